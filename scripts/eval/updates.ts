/** Reads RFCs against those that they update: the labelled cases, or every pair of the index. See docs/updates.md. */
import { createReadStream, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import type { Document } from '../../src/rfc/document/document';
import { BASES, type Update } from '../../src/rfc/document/update';
import { THRESHOLDS } from '../../src/rfc/updates/by-rules';
import { readUpdates } from '../../src/rfc/updates/read';
import type { IndexEntry } from '../../src/store/upstream/index-entry';
import { readIndexText } from '../../src/store/upstream/index-text';
import { record } from '../accuracy/tally';
import { corpusFolder, hasRfc, loadRfc, readArguments, sample, wholeNumber } from '../support/corpus';

interface Case {
  rfc: number;
  section: string;
  /** The RFC that changes it; null for a section that none does. */
  by: number | null;
  set: 'tuning' | 'held-out';
}

const SWEEP = [0.13, 0.15, 0.165, 0.18, 0.21];
const SHOWN_CHARACTERS = 300;

const { values, positionals } = readArguments(
  'npm run eval updates -- [DIR] [--sweep | --all [--sample N] | --show N [--seed N]]',
  {
    sweep: { type: 'boolean' },
    all: { type: 'boolean' },
    sample: { type: 'string', default: '0' },
    show: { type: 'string' },
    seed: { type: 'string', default: '1' },
  },
);
const folder = corpusFolder(positionals[0]);
const index = new Map<number, IndexEntry>();
for await (const entry of readIndexText(createReadStream(join(folder, 'rfc-index.txt'))))
  index.set(entry.number, entry);
const documents = new LRUCache<number, Document>({ max: 400, memoMethod: (rfc) => loadRfc(folder, rfc) });
const pairs = [...index.values()]
  .flatMap(({ number, updates }) => updates.map((earlier) => ({ later: number, earlier })))
  .filter(({ later, earlier }) => hasRfc(folder, later, 'text') && hasRfc(folder, earlier, 'text'));

function updatesOf(later: number, earlier: number): Update[] {
  const updated = index.get(later)?.updates ?? [];
  return readUpdates(documents.memo(later), documents.memo(earlier), updated).updates;
}

function report(measure: string, results: boolean[]): void {
  const right = results.filter(Boolean).length;
  console.log(`${measure}: ${((100 * right) / results.length).toFixed(1)}% (${right}/${results.length})`);
  record(measure, right, results.length);
}

function measureCases(): void {
  const cases = readFileSync('test/cases/updates.jsonl', 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Case);
  const read = new LRUCache<string, Update[], [number, number]>({
    max: 1000,
    memoMethod: (_, __, { context }) => updatesOf(...context),
  });
  const isMarked = ({ rfc, section, by }: Case): boolean =>
    (by ? [by] : (index.get(rfc)?.updatedBy ?? []))
      .flatMap((later) => read.memo(`${later} ${rfc}`, { context: [later, rfc] }))
      .some(({ affects }) => affects.some((name) => `${name}.`.startsWith(`${section}.`)));
  for (const set of ['tuning', 'held-out']) {
    report(
      `updates, ${set}: placed at the section`,
      cases.filter((each) => each.by && each.set === set).map(isMarked),
    );
  }
  report(
    'updates, tuning: other sections left alone',
    cases.filter(({ by }) => !by).map((each) => !isMarked(each)),
  );
}

function auditAll(): void {
  const drawn = sample([...pairs.keys()], wholeNumber('--sample', values.sample)).flatMap(
    (at) => pairs[at] ?? [],
  );
  const readings = drawn.map(({ later, earlier }) =>
    updatesOf(later, earlier).map(({ basis, affects, requirementIds }) => ({
      basis,
      isPlaced: affects.length > 0,
      changesRule: requirementIds.length > 0,
    })),
  );
  const share = (what: string, holds: (update: (typeof readings)[number][number]) => boolean): void =>
    report(
      `pairs with ${what}`,
      readings.map((updates) => updates.some(holds)),
    );
  share('a change found', () => true);
  share('a change placed', ({ isPlaced }) => isPlaced);
  for (const basis of BASES)
    share(`one placed by ${basis}`, (update) => update.isPlaced && update.basis === basis);
  share('a requirement changed', ({ changesRule }) => changesRule);
}

/** For reading beside both RFCs. */
function show(count: number, seed: number): void {
  for (const { later, earlier } of sample([...pairs.keys()], count, seed).flatMap((at) => pairs[at] ?? [])) {
    const updates = updatesOf(later, earlier);
    console.log(
      `\nRFC ${later} (${index.get(later)?.title}) on RFC ${earlier} (${index.get(earlier)?.title}): ${updates.length}`,
    );
    for (const { basis, section, affects, text } of updates.slice(0, 2)) {
      const titles = affects.map(
        (name) =>
          `${name} ${documents.memo(earlier).sections.find(({ number }) => number === name)?.title ?? ''}`,
      );
      console.log(
        `  ${basis}, §${section} on ${titles.join('; ')}: ${text.slice(0, SHOWN_CHARACTERS).replaceAll('\n', ' ')}`,
      );
    }
  }
}

if (values.all) auditAll();
else if (values.show) show(wholeNumber('--show', values.show), wholeNumber('--seed', values.seed));
else if (!values.sweep) measureCases();
else {
  for (THRESHOLDS.subject of SWEEP) {
    console.log(`\nWith a threshold of ${THRESHOLDS.subject}:`);
    measureCases();
  }
}
