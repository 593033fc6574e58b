/** Scores the model-labelled statements in test/cases/. */
import { readFileSync } from 'node:fs';
import { type Document, itemTexts } from '../../../src/rfc/document/document';
import { letters } from '../../../src/rfc/language/wording';
import { isValid, validateStatement } from '../../../src/rfc/statements/validate';
import { record } from '../../accuracy/tally';
import { loadRfc } from '../../support/corpus';

const EXPECTED = { consistent: true, conflict: false, unrelated: null };

interface Case {
  rfc: number;
  statement: string;
  expect: keyof typeof EXPECTED;
  evidence: { section: string; quote: string }[];
}

interface Result extends Case {
  verdict: boolean | null;
  isRight: boolean;
  isWrong: boolean;
  inTopThree: boolean;
}

export function share(part: number, whole: number): string {
  return `${part} of ${whole} (${whole === 0 ? '-' : ((100 * part) / whole).toFixed(1)}%)`;
}

function check(document: Document, labelled: Case): Result {
  const { matches, verdicts } = validateStatement(document, labelled.statement);
  const verdict = isValid(verdicts);
  const isRight = verdict === EXPECTED[labelled.expect];
  const inTopThree = matches.slice(0, 3).some(({ requirement: { text, items } }) => {
    const wording = letters([text, ...itemTexts(items)].join(''));
    return labelled.evidence.some(({ quote }) => wording.includes(letters(quote)));
  });
  return { ...labelled, verdict, isRight, isWrong: !isRight && verdict !== null, inTopThree };
}

function line(label: string, results: Result[], counts: (result: Result) => boolean): void {
  console.log(`  ${label.padEnd(40)}${share(results.filter(counts).length, results.length)}`);
}

export function scoreCases(folder: string, set: string, showsMisses: boolean): void {
  const file = new URL(`../../../test/cases/statements-${set}.jsonl`, import.meta.url);
  const cases: Case[] = readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((row) => JSON.parse(row));
  const rfcs = [...new Set(cases.map(({ rfc }) => rfc))];
  const results = rfcs.flatMap((rfc) => {
    const document = loadRfc(folder, rfc);
    return cases.filter((labelled) => labelled.rfc === rfc).map((labelled) => check(document, labelled));
  });
  const answered = (verdict: boolean | null): Result[] =>
    results.filter((result) => result.verdict === verdict);

  console.log(`${set}: ${cases.length} statements on ${rfcs.length} RFCs`);
  line(
    'deciding rule in the top three',
    results.filter(({ evidence }) => evidence.length > 0),
    ({ inTopThree }) => inTopThree,
  );
  const decidable = results.filter(({ evidence }) => evidence.length > 0);
  line('decided, and rightly', decidable, ({ isRight }) => isRight);
  line('verdicts wrong', results, ({ isWrong }) => isWrong);
  line('false, but no conflict', answered(false), ({ isWrong }) => isWrong);
  line('true, but a conflict or unrelated', answered(true), ({ isWrong }) => isWrong);
  const measure = (name: string, among: Result[], counts: (result: Result) => boolean): void =>
    record(`statements, ${set}: ${name}`, among.filter(counts).length, among.length);
  measure('rule in the top three', decidable, ({ inTopThree }) => inTopThree);
  // Words as far from the RFC's as these are meant to be found, and not to be decided.
  if (set !== 'paraphrased') measure('decided', decidable, ({ isRight }) => isRight);
  measure('right or withheld', results, ({ isWrong }) => !isWrong);
  if (!showsMisses) return;
  for (const { rfc, expect, verdict, statement } of results.filter(({ isRight }) => !isRight)) {
    console.log(`  RFC ${rfc}, ${expect}, got ${verdict}: ${statement}`);
  }
}
