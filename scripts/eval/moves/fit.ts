/** Fits the weights of src/rfc/compare/choice.ts: a softmax over each case's candidates and "none". */
import { type Candidate, type Clues, weigh } from '../../../src/rfc/compare/choice';
import { findCounterparts } from '../../../src/rfc/compare/counterparts';
import { nameOf, type Place, Prose } from '../../../src/rfc/compare/prose';
import { rulesOf } from '../../../src/rfc/compare/rules';
import { sectionCandidates } from '../../../src/rfc/compare/section-clues';
import { mapSections, sectionChances } from '../../../src/rfc/compare/sections';
import { similarCandidates } from '../../../src/rfc/compare/similar';
import { defaultRules } from '../../../src/rfc/document/document';
import { type Case, isRight, type Revision } from './cases';

type Example = { clues: Clues; right: boolean }[];

const ROUNDS = 300;
const STEP = 0.5;
const MOMENTUM = 0.95;
/** Holds weights near 0, as if each were drawn from a normal distribution of this variance. */
const PRIOR_VARIANCE = 5;

export async function fitWeights(revisions: Revision[]): Promise<Record<'sections' | 'similar', Clues>> {
  const pace = (): Promise<void> => Promise.resolve();
  const read = [];
  for (const { from, to, cases } of revisions) {
    const [before, after] = [await Prose.of([from], pace), await Prose.of(to, pace)];
    const counterparts = await findCounterparts(before, after, pace);
    const candidates = await sectionCandidates(before, after, counterparts, pace);
    read.push({
      from,
      before,
      after,
      counterparts,
      candidates,
      cases: cases.filter(({ heldOut }) => !heldOut),
    });
  }
  const sections = fit(
    read.flatMap(({ before, candidates, cases }) =>
      cases.flatMap((each) => {
        const found = candidates[before.places.findIndex(({ section }) => section.number === each.section)];
        return each.section && Array.isArray(found) ? [exampleOf(each, found, (place) => place)] : [];
      }),
    ),
  );
  const similar = fit(
    read.flatMap(({ from, before, after, counterparts, candidates, cases }) => {
      const destinations = mapSections(before, candidates, counterparts, sections);
      const similarTo = similarCandidates(
        before,
        after,
        counterparts,
        destinations,
        sectionChances(candidates, sections),
      );
      return rulesOf([from], before, defaultRules).flatMap((rule) =>
        cases
          .filter((each) => each.rule === rule.requirement.id)
          .map((each) => exampleOf(each, similarTo(rule), ({ place }) => place)),
      );
    }),
  );
  return { sections, similar };
}

function exampleOf<Item>(each: Case, candidates: Candidate<Item>[], placeOf: (item: Item) => Place): Example {
  return [
    { clues: {}, right: isRight(each) },
    ...candidates.map(({ item, clues }) => ({ clues, right: isRight(each, nameOf(placeOf(item))) })),
  ];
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
