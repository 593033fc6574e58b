/**
 * Measures compare_rfcs on model-labelled cases: where a section went, and what became of a rule.
 * With --fit it writes the weights that fit the tuning cases instead.
 *
 *   npm run eval moves -- [FOLDER] [--misses] [--fit]
 */
import { writeFileSync } from 'node:fs';
import { compareDocuments, type Comparison } from '../../src/rfc/compare/compare';
import { groupBy } from '../../src/rfc/support/collections';
import { record } from '../accuracy/tally';
import { type Case, isRight, readRevisions } from './moves/cases';
import { fitWeights } from './moves/fit';
import { corpusFolder, readArguments } from '../support/corpus';

const WEIGHTS_FILE = 'src/rfc/compare/weights.json';

interface Outcome {
  measure: string;
  right: boolean;
  answer: unknown;
}

function outcomesOf(each: Case, { sections, clearMoves, changes }: Comparison): Outcome[] {
  if (each.section) {
    const index = sections.findIndex(({ from }) => from === each.section);
    const [answer] = sections[index]?.to ?? [];
    const outcome = { right: isRight(each, answer), answer };
    const isClear = clearMoves.includes(index);
    return [
      { measure: 'sections followed', ...outcome },
      ...(each.now.length === 0
        ? [
            {
              measure: 'dropped sections without a sure successor',
              answer,
              right: !answer || !!answer.unsure,
            },
          ]
        : []),
      ...(answer && !answer.unsure ? [{ measure: 'sure successors', ...outcome }] : []),
      ...(isClear ? [{ measure: 'clear successors', ...outcome }] : []),
    ];
  }
  const change = changes.find(({ before }) => before?.id === each.rule);
  const answer = change?.after ?? change?.similar;
  const right = change !== undefined && isRight(each, answer);
  if (each.now.length > 0) return [{ measure: 'surviving rules found', right, answer }];
  return [
    { measure: 'dropped rules called removed', right: change?.kind === 'removed', answer },
    { measure: 'dropped rules without a pointer', right, answer },
  ];
}

const { values, positionals } = readArguments('npm run eval moves -- [FOLDER] [--misses] [--fit]', {
  misses: { type: 'boolean' },
  fit: { type: 'boolean' },
});
const revisions = readRevisions(corpusFolder(positionals[0]));

if (values.fit) {
  writeFileSync(WEIGHTS_FILE, `${JSON.stringify(await fitWeights(revisions), undefined, 2)}\n`);
  console.log(`Wrote ${WEIGHTS_FILE}.`);
} else {
  const outcomes: Outcome[] = [];
  for (const { from, to, cases } of revisions) {
    const comparison = await compareDocuments(from, to, () => Promise.resolve());
    for (const each of cases) {
      for (const { measure, right, answer } of outcomesOf(each, comparison)) {
        outcomes.push({
          measure: `moves, ${each.heldOut ? 'held-out' : 'tuning'}: ${measure}`,
          right,
          answer,
        });
        // The misses of held-out cases stay unseen.
        if (values.misses && !right && !each.heldOut) {
          console.log(
            `${from.id.label} ${each.section ?? each.rule}: wanted ${JSON.stringify(each.now)}, got ${JSON.stringify(answer)}`,
          );
        }
      }
    }
  }
  for (const [measure, own] of [...groupBy(outcomes, (outcome) => outcome.measure)].sort()) {
    const right = own.filter((outcome) => outcome.right).length;
    record(measure, right, own.length);
    console.log(`${measure}: ${((100 * right) / own.length).toFixed(1)}% (${right}/${own.length})`);
  }
}
