/** Whether every real file is accepted, and how many cut and swapped ones are refused. See docs/accuracy.md. */
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../../src/platform/errors';
import { type DocumentId, documentId, fileName } from '../../src/rfc/document/id';
import type { Format } from '../../src/rfc/document/model';
import { validateFile } from '../../src/store/upstream/rfc-file';
import { record } from '../accuracy/tally';
import { corpusFolder, readArguments, rfcNumbers, wholeNumber } from '../support/corpus';

const { values, positionals } = readArguments('npm run eval integrity -- [DIR] [--seed N] [--misses]', {
  seed: { type: 'string', default: '1' },
  misses: { type: 'boolean' },
});
const folder = corpusFolder(positionals[0]);
const seed = wholeNumber('--seed', values.seed);
const drafts = join(folder, 'drafts');
const tallies = new Map<string, { right: number; total: number }>();

function refusal(id: DocumentId, format: Format, bytes: Uint8Array): string | undefined {
  try {
    validateFile(id, format, bytes);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

function count(measure: string, isRight: boolean, miss: string): void {
  const { right, total } = tallies.get(measure) ?? { right: 0, total: 0 };
  tallies.set(measure, { right: right + Number(isRight), total: total + 1 });
  if (!isRight && (values.misses || measure.endsWith('accepted'))) console.log(`${measure}: ${miss}`);
}

/** A whole number below `limit`, the same for each seed and file. */
function draw(id: DocumentId, purpose: string, limit: number): number {
  return createHash('sha256').update(`${seed}:${purpose}:${id.name}`).digest().readUInt32BE() % limit;
}

function measure(kind: string, ids: DocumentId[], format: Format, from: string): void {
  for (const id of ids) {
    const bytes = readFileSync(join(from, fileName(id, format)));
    const reason = refusal(id, format, bytes);
    count(`${kind}: whole ones accepted`, !reason, `${id.label}, ${reason}`);
    const refuses = (what: string, as: DocumentId, end?: number): void =>
      count(
        `${kind}: ${what} refused`,
        Boolean(refusal(as, format, bytes.subarray(0, end))),
        `${id.label} ${end ?? as.label}`,
      );
    const end = draw(id, 'cut', bytes.length);
    // Blank lines at the end are no loss.
    if (/[!-~]/.test(bytes.toString('latin1', end))) refuses('cut anywhere', id, end);
    const pageEnd = bytes.lastIndexOf('\f', end);
    if (pageEnd > 0 && /[!-~]/.test(bytes.toString('latin1', pageEnd)))
      refuses('cut between pages', id, pageEnd);
    const other = ids[draw(id, 'swap', ids.length)];
    if (other && (other.draft?.name ?? other.rfc) !== (id.draft?.name ?? id.rfc))
      refuses('under another name', other);
  }
}

for (const format of ['text', 'xml'] as const)
  measure(`integrity, ${format}`, rfcNumbers(folder, format).map(documentId), format, folder);
const names = existsSync(drafts)
  ? readdirSync(drafts).flatMap((file) => /^(draft-.+)\.txt$/.exec(file)?.[1] ?? [])
  : [];
measure('integrity, drafts', names.sort().map(documentId), 'text', drafts);

for (const [name, { right, total }] of tallies) {
  console.log(`${name}: ${((100 * right) / total).toFixed(1)}% (${right}/${total})`);
  if (!name.includes('drafts')) record(name, right, total);
  if (name.endsWith('accepted') && right < total) process.exitCode = 1;
}
