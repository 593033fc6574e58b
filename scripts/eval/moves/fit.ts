/** Fits the weights of the section clues: a softmax over each case's candidates and "none". */
import { sectionCandidates } from '../../../src/rfc/compare/section-clues';
import { matchSentences } from '../../../src/rfc/compare/sentence-matches';
import { Side } from '../../../src/rfc/compare/side';
import { isRight, type Revision } from './cases';

type Clues = Record<string, number>;
type Example = { clues: Clues; right: boolean }[];

const ROUNDS = 300;
const STEP = 0.5;
const MOMENTUM = 0.95;
/** Holds weights near 0, as if each were drawn from a normal distribution of this variance. */
const PRIOR_VARIANCE = 5;

export async function fitWeights(revisions: Revision[]): Promise<Clues> {
  const pause = (): Promise<void> => Promise.resolve();
  const examples: Example[] = [];
  for (const { from, to, cases } of revisions) {
    const [before, after] = [new Side([from]), new Side(to)];
    await matchSentences(before, after, pause);
    const candidates = await sectionCandidates(before, after, pause);
    for (const each of cases.filter(({ section, heldOut }) => section && !heldOut)) {
      const old = before.nodes.find(({ section }) => section.number === each.section);
      const found = old && candidates.get(old);
      if (!found) continue;
      const choices = found.map(({ node, clues }) => ({ clues, right: isRight(each, node.address) }));
      examples.push([{ clues: {}, right: isRight(each) }, ...choices]);
    }
  }
  return fit(examples);
}

function weigh(clues: Clues, weights: Clues): number {
  return Object.entries(clues).reduce((sum, [name, amount]) => sum + amount * (weights[name] ?? 0), 0);
}

/** Gradient ascent on the likelihood that a right candidate is chosen. */
function fit(all: Example[]): Clues {
  const examples = all.filter((example) => example.some(({ right }) => right));
  const names = [...new Set(examples.flat().flatMap(({ clues }) => Object.keys(clues)))];
  const zeros = (): Clues => Object.fromEntries(names.map((name) => [name, 0]));
  const [weights, speeds] = [zeros(), zeros()];
  for (let round = 0; round < ROUNDS; round++) {
    const slopes = zeros();
    for (const example of examples) {
      const odds = example.map(({ clues }) => Math.exp(weigh(clues, weights)));
      const total = odds.reduce((sum, each) => sum + each);
      const rightTotal = odds.reduce((sum, each, at) => sum + (example[at]?.right ? each : 0), 0);
      example.forEach(({ clues, right }, at) => {
        const pull = (odds[at] ?? 0) * ((right ? 1 / rightTotal : 0) - 1 / total);
        for (const name in clues) slopes[name] = (slopes[name] ?? 0) + pull * (clues[name] ?? 0);
      });
    }
    for (const name of names) {
      const slope = ((slopes[name] ?? 0) - (weights[name] ?? 0) / PRIOR_VARIANCE) / examples.length;
      speeds[name] = MOMENTUM * (speeds[name] ?? 0) + STEP * slope;
      weights[name] = (weights[name] ?? 0) + speeds[name];
    }
  }
  return Object.fromEntries(names.map((name) => [name, Number(weights[name]?.toFixed(2))]));
}
