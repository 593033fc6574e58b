/**
 * Scores the client and server checklists against the model-labelled cases in test/cases/roles.jsonl.
 *
 *   npm run eval roles -- [FOLDER] [--misses]
 *
 * --misses lists those of the tuning cases. The held-out ones are only ever counted.
 */
import { readFileSync } from 'node:fs';
import { selectEntries } from '../../src/rfc/checklist/entries';
import { itemMarkdown } from '../../src/rfc/checklist/markdown';
import { letters } from '../../src/rfc/language/wording';
import { roleFilter } from '../../src/rfc/requirements/roles/filter';
import { type Side, SIDES } from '../../src/rfc/requirements/roles/sides';
import { record } from '../accuracy/tally';
import { corpusFolder, loadRfc, readArguments } from '../support/corpus';

interface Case {
  rfc: number;
  section: string;
  quote: string;
  binds: Side | 'both' | 'other';
  heldOut?: true;
}

const { values, positionals } = readArguments('npm run eval roles -- [FOLDER] [--misses]', {
  misses: { type: 'boolean' },
});
const folder = corpusFolder(positionals[0]);
const cases = readFileSync(new URL('../../test/cases/roles.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line) as Case);

const documents = new Map(
  [...new Set(cases.map(({ rfc }) => rfc))].map((rfc) => [rfc, loadRfc(folder, rfc)]),
);

/** Whether the quotation stands anywhere in that side's checklist of its section. */
function isListed({ rfc, section, quote }: Case, side: Side): boolean {
  const document = documents.get(rfc);
  const bindsSide = document && roleFilter(document, side);
  if (!bindsSide) return false;
  const isInScope = (index: number): boolean =>
    `${document.sections[index]?.number}.`.startsWith(`${section}.`);
  return selectEntries(document, bindsSide, isInScope).some((entry) =>
    letters(itemMarkdown({ entry, document }, { main: document })).includes(letters(quote)),
  );
}

function share(results: boolean[]): string {
  const right = results.filter(Boolean).length;
  return `${right}/${results.length} (${((100 * right) / results.length).toFixed(1)}%)`;
}

for (const heldOut of [undefined, true]) {
  const part = cases.filter((one) => one.heldOut === heldOut);
  const checks = part.flatMap((one) =>
    SIDES.map((side) => {
      const isOwn = one.binds === side || one.binds === 'both';
      return { ...one, side, isOwn, isRight: isListed(one, side) === isOwn };
    }),
  );
  const results = (own: boolean): boolean[] =>
    checks.filter(({ isOwn }) => isOwn === own).map(({ isRight }) => isRight);
  const name = `roles, ${heldOut ? 'held-out' : 'tuning'}`;
  record(`${name}: own rules kept`, results(true).filter(Boolean).length, results(true).length);
  record(`${name}: others' left out`, results(false).filter(Boolean).length, results(false).length);
  const rfcs = new Set(part.map(({ rfc }) => rfc)).size;
  console.log(
    `${heldOut ? 'Held out' : 'Tuning'}, ${part.length} cases in ${rfcs} RFCs: own rules kept ${share(results(true))}, others' left out ${share(results(false))}`,
  );
  for (const { rfc, section, quote, side, isOwn } of checks.filter(
    ({ isRight }) => values.misses && !heldOut && !isRight,
  )) {
    console.log(
      `  RFC ${rfc} §${section}, ${isOwn ? 'missing from' : 'not left out of'} the ${side} checklist: ${quote}`,
    );
  }
}
