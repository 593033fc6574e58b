/**
 * Measures lookup_registry on the model-labelled questions of test/cases/registries.jsonl, through the server.
 *
 *   npm run eval registries -- [FOLDER] [--cache-dir DIR] [--misses] [--held-out] [--sections RFCS]
 *
 * --misses lists those of the tuning cases. The held-out ones are only ever counted. Without --cache-dir the store
 * starts empty, and has what the questions make it load. --sections measures the finding of sections instead.
 */
import { readFileSync } from 'node:fs';
import type { RegistryAnswer } from '../../src/features/registries/registry';
import { record } from '../accuracy/tally';
import { BareSession } from '../bench/support/session';
import { measureSections } from './registries/sections';
import { corpusFolder, readArguments, wholeNumber } from '../support/corpus';
import { startServer } from '../support/server';

interface Case {
  query: string;
  registry: string;
  /** Words that the first entry has. */
  shows: string;
  rfc?: number;
  sections?: string[];
  heldOut?: true;
}

const { values, positionals } = readArguments(
  'npm run eval registries -- [FOLDER] [--cache-dir DIR] [--misses] [--held-out] [--sections RFCS]',
  {
    'cache-dir': { type: 'string' },
    misses: { type: 'boolean' },
    sections: { type: 'string' },
    'held-out': { type: 'boolean' },
  },
);
const folder = corpusFolder(positionals[0]);

async function measureQuestions(session: BareSession, part: string, cases: Case[]): Promise<void> {
  const counts = { first: 0, placed: 0, misplaced: 0 };
  for (const { query, registry, shows, rfc, sections = [], heldOut } of cases) {
    const { entries, _sourceNote } = await session.call<RegistryAnswer & { _sourceNote?: string }>(
      'lookup_registry',
      { query },
    );
    const [entry] = entries;
    const isFirst =
      entry?.registry === registry && JSON.stringify([entry.value, entry.name, entry.fields]).includes(shows);
    const named = isFirst ? entry.references.filter((each) => each.rfc === rfc && each.section) : [];
    const isPlaced = named.some(({ section = '' }) => sections.includes(section));
    counts.first += Number(isFirst);
    counts.placed += Number(isPlaced);
    counts.misplaced += Number(!isPlaced && named.some(({ inferred }) => inferred));
    if (!values.misses || heldOut) continue;
    const cited = entry?.references.map(
      (each) => `${each.rfc} ${each.section ?? ''}${each.inferred ? '?' : ''}`,
    );
    if (!isFirst)
      console.log(
        `  ${query}: ${entry ? [entry.registry, entry.tableTitle, entry.value, entry.name].join(' | ') : _sourceNote}`,
      );
    else if (rfc && !isPlaced)
      console.log(`  ${query}: not ${rfc} ${sections.join()} but ${cited?.join(', ')}`);
  }
  const placeable = cases.filter(({ rfc }) => rfc).length;
  record(`registries, ${part}: right entry first`, counts.first, cases.length);
  record(`registries, ${part}: defining section named`, counts.placed, placeable);
  console.log(
    `${part}: right entry first ${counts.first}/${cases.length}; defining section named ${counts.placed}/${placeable}, another inferred ${counts.misplaced}`,
  );
}

if (values.sections) {
  await measureSections(folder, wholeNumber('--sections', values.sections), Boolean(values.misses));
} else {
  const cases = readFileSync(new URL('../../test/cases/registries.jsonl', import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Case);
  const server = await startServer({ flags: ['--mirror', folder], cacheDir: values['cache-dir'] });
  const session = await BareSession.open(server.url);
  try {
    if (!values['held-out'])
      await measureQuestions(
        session,
        'tuning',
        cases.filter(({ heldOut }) => !heldOut),
      );
    await measureQuestions(
      session,
      'held-out',
      cases.filter(({ heldOut }) => heldOut),
    );
  } finally {
    session.close();
    await server.stop();
  }
}
