/** Pairs each requirement of an old document with the one that says it now. */
import { groupBy } from '../support/collections';
import { forbids, sameForce } from '../language/keywords';
import { TextIndex } from '../language/text-index';
import { wordingOf } from '../language/wording';
import { type Destinations, isAmong, type Pause, withoutPointers } from './side';
import { clauseOf, type ComparedRule, sentenceOf } from './rules';

interface RulePair {
  before: ComparedRule;
  after: ComparedRule;
  /** By how much their likeness exceeds what it must be. */
  margin: number;
  keepsForce: boolean;
}

const CANDIDATES = 4;
/** In corresponding sections and at one level, two fifths of the words are enough. */
const SAME_RULE = 0.4;
/** Each reason for doubt asks for this much more: another section, another level, a NOT, a new rule that is taken. */
const DOUBT = 0.2;

/** An old rule with no pair was removed. */
export async function pairRules(
  before: ComparedRule[],
  after: ComparedRule[],
  destinations: Destinations,
  pause: Pause,
): Promise<Map<ComparedRule, ComparedRule>> {
  const pairs = new Map<ComparedRule, ComparedRule>();
  const taken = new Set<ComparedRule>();
  const pair = (old: ComparedRule, current: ComparedRule): void => {
    pairs.set(old, current);
    taken.add(current);
  };
  const pairEqual = (
    oldKey: (rule: ComparedRule) => string,
    newKey: (rule: ComparedRule) => string,
  ): void => {
    const free = groupBy(after.filter((rule) => !taken.has(rule)).reverse(), newKey);
    for (const old of before) {
      const current = pairs.has(old) ? undefined : free.get(oldKey(old))?.pop();
      if (current) pair(old, current);
    }
  };

  // "It MUST be zero." may stand in many sections: first pair those whose sections correspond.
  pairEqual(
    ({ node, wording }) => `${destinations[node.index]?.[0]?.index} ${wording}`,
    ({ node, wording }) => `${node.index} ${wording}`,
  );
  const inContext = ({ wording, context = '' }: ComparedRule): string =>
    `${wordingOf(withoutPointers(context))} ${wording}`;
  pairEqual(inContext, inContext);

  const unpaired = before.filter((rule) => !pairs.has(rule));
  const likely = await likelyPairs(unpaired, after, destinations, pause);
  const pairWhere = (accepts: (candidate: RulePair) => boolean): void => {
    for (const candidate of likely) {
      if (!pairs.has(candidate.before) && accepts(candidate)) pair(candidate.before, candidate.after);
    }
  };
  // A change of level is the gravest finding, so a doubtful one comes after every other explanation.
  pairWhere(
    ({ after: current, margin, keepsForce }) => !taken.has(current) && (keepsForce || margin >= DOUBT),
  );
  pairWhere(({ margin, keepsForce }) => keepsForce && margin >= DOUBT);
  pairWhere(({ after: current }) => !taken.has(current));
  return pairs;
}

/** The pairs that could be one rule, likeliest first. */
export async function likelyPairs(
  before: ComparedRule[],
  after: ComparedRule[],
  destinations: Destinations,
  pause: Pause,
  least = SAME_RULE,
): Promise<RulePair[]> {
  if (before.length === 0 || after.length === 0) return [];
  const sentences = new TextIndex(after, sentenceOf);
  const clauses = new TextIndex(after, clauseOf);
  const pairs: RulePair[] = [];
  for (const old of before) {
    const text = sentenceOf(old);
    const [sentence, clause] = [sentences.likenessTo(text), clauses.likenessTo(clauseOf(old))];
    const wentTo = destinations[old.node.index] ?? [];
    const likeliest = [...sentence.best(CANDIDATES), ...clause.best(CANDIDATES)].map(({ index }) => index);
    for (const index of new Set(likeliest)) {
      const current = after[index] as ComparedRule;
      const keepsForce = sameForce(old.requirement.level, current.requirement.level);
      const isReversed = forbids(old.requirement.level) !== forbids(current.requirement.level);
      const doubts = Number(!keepsForce) + Number(isReversed) + Number(!isAmong(current.node, wentTo));
      const likeness = (sentence.scoreOf(index) + clause.scoreOf(index)) / 2;
      const margin = likeness - least - doubts * DOUBT;
      if (margin >= 0) pairs.push({ before: old, after: current, margin, keepsForce });
    }
    await pause(text.length);
  }
  return pairs.sort((a, b) => b.margin - a.margin);
}
