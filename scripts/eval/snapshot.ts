/** Compares counts and hashes of the output for a fixed set of RFCs with those on record. */
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { collectionOf } from '../../src/rfc/search/passages/collection';
import { pack } from '../../src/rfc/search/passages/packed';
import { documentId } from '../../src/rfc/document/id';
import { allBlocks } from '../../src/rfc/document/blocks';
import type { Format } from '../../src/rfc/document/model';
import {
  corpusFolder,
  fileName,
  hasRfc,
  readArguments,
  readDocument,
  rfcBytes,
  usageError,
} from '../support/corpus';

/** For each part of a document, "count hash". */
type Fingerprint = Record<string, string>;

const RECORD = new URL('./snapshot.json', import.meta.url);
const HASH_LENGTH = 8;

/** Much-used RFCs and hard ones, from every decade. */
const FIXED_SET: Record<Format, number[]> = {
  text: [
    1, 20, 354, 768, 791, 792, 793, 822, 854, 959, 1034, 1035, 1122, 1812, 2119, 2131, 2616, 2865, 3261, 3986,
    4271, 5246, 5280, 5321, 5545, 6455, 6749, 7231, 7871, 8343, 8446, 9000, 9110, 9293,
  ],
  xml: [8659, 8881, 8949, 9000, 9110, 9111, 9113, 9114, 9293],
};

function fingerprintOf(folder: string, rfc: number, format: Format): Fingerprint {
  const document = readDocument(documentId(rfc), format, rfcBytes(folder, rfc, format));
  const { front, sections, references, requirements, roles, definitions, crossReferences, grammar } =
    document;
  const parts: Record<string, unknown[]> = {
    front: Object.entries(front),
    sections: sections.map(({ blocks, requirements, ...heading }) => heading),
    blocks: sections.flatMap(({ blocks }) => [...allBlocks(blocks)]),
    references,
    requirements,
    roles,
    definitions,
    grammar: grammar.definitions,
    // When only this moves, raise PACKED_VERSION.
    passages: [Buffer.from(pack(collectionOf(document))).toString('base64')],
    crossReferences: crossReferences.flatMap(({ local, external }, from) =>
      [...local, ...external].map((to) => [from, to]),
    ),
  };
  const hashOf = (values: unknown[]): string =>
    createHash('sha256').update(JSON.stringify(values)).digest('hex').slice(0, HASH_LENGTH);
  return Object.fromEntries(
    Object.entries(parts).map(([part, values]) => [part, `${values.length} ${hashOf(values)}`]),
  );
}

function changesOf(before: Fingerprint | undefined, now: Fingerprint): string[] {
  if (!before) return ['not on record'];
  return Object.entries(now)
    .filter(([part, value]) => before[part] !== value)
    .map(([part, value]) => {
      const [was, is] = [parseInt(before[part] ?? '0'), parseInt(value)];
      return was === is ? `${part} changed (still ${is})` : `${part} ${was} -> ${is}`;
    });
}

const { values, positionals } = readArguments('npm run eval snapshot -- [DIR] [--update] | --list', {
  update: { type: 'boolean' },
  list: { type: 'boolean' },
});
const files = (['text', 'xml'] as const).flatMap((format) =>
  FIXED_SET[format].map((rfc) => ({ rfc, format, name: fileName(rfc, format) })),
);

if (values.list) {
  console.log(files.map(({ name }) => name).join('\n'));
} else {
  const folder = corpusFolder(positionals[0]);
  const missing = files.filter(({ rfc, format }) => !hasRfc(folder, rfc, format));
  if (missing.length > 0) usageError(`${folder} lacks ${missing.map(({ name }) => name).join(', ')}.`);

  const recorded: Record<string, Fingerprint> = existsSync(RECORD)
    ? JSON.parse(readFileSync(RECORD, 'utf8'))
    : {};
  const current = Object.fromEntries(
    files.map(({ rfc, format, name }) => [name, fingerprintOf(folder, rfc, format)]),
  );
  const moved = Object.entries(current)
    .map(([name, now]) => ({ name, changes: changesOf(recorded[name], now) }))
    .filter(({ changes }) => changes.length > 0);
  for (const { name, changes } of moved) console.log(`${name}: ${changes.join(', ')}`);
  console.log(`${moved.length} of ${files.length} files moved.`);

  if (values.update) {
    writeFileSync(RECORD, `${JSON.stringify(current, null, 2)}\n`);
  } else if (moved.length > 0) {
    console.log('If that was meant, raise MODEL_VERSION and run: npm run eval snapshot -- --update');
    process.exitCode = 1;
  }
}
