/** Pairs each requirement of an old document with the one that says it now. */
import { groupBy } from '../support/collections';
import { forbids, sameForce } from '../language/keywords';
import { TextIndex } from '../language/text-index';
import { wordingOf } from '../language/wording';
import { isAmong, type Pause, type SectionNode, withoutPointers } from './side';
import { clauseOf, type ComparedRule, nameDifferentThings, sentenceOf } from './rules';

export interface RulePair {
  before: ComparedRule;
  after: ComparedRule;
  /** By how much their likeness exceeds what it must be. */
  margin: number;
  keepsForce: boolean;
}

const CANDIDATES = 4;
/** In corresponding sections and at one level, two fifths of the words are enough. */
const SAME_RULE = 0.4;
/** A lower-case rule and a new one with its verb are paired on a third. */
const SAME_VERB = 1 / 3;
/** Each reason for doubt asks for this much more: another section, another level, a NOT, other names, a rule that is taken. */
const DOUBT = 0.2;

/** One more reason for doubt would have undone it. */
export function isUnsure({ margin }: RulePair): boolean {
  return margin < DOUBT;
}

type Pairs = Map<ComparedRule, RulePair>;

/** By the old rule. One with no pair was removed. */
export async function pairRules(before: ComparedRule[], after: ComparedRule[], pause: Pause): Promise<Pairs> {
  const pairs: Pairs = new Map();
  const taken = new Set<ComparedRule>();
  const pair = (found: RulePair): void => {
    pairs.set(found.before, found);
    taken.add(found.after);
  };
  const pairEqual = (keyOf: (rule: ComparedRule, newSection?: SectionNode) => string): void => {
    const free = groupBy(after.filter((rule) => !taken.has(rule)).reverse(), (rule) =>
      keyOf(rule, rule.node),
    );
    for (const old of before) {
      const current = pairs.has(old) ? undefined : free.get(keyOf(old, old.node.wentTo[0]))?.pop();
      if (current) pair({ before: old, after: current, margin: 1, keepsForce: true });
    }
  };

  // "It MUST be zero." may stand in many sections: first pair those whose sections correspond.
  pairEqual(({ wording }, newSection) => `${newSection?.index} ${wording}`);
  pairEqual(({ wording, context = '' }) => `${wordingOf(withoutPointers(context))} ${wording}`);

  const unpaired = before.filter((rule) => !pairs.has(rule));
  const likely = await likelyPairs(unpaired, after, pause);
  const pairWhere = (accepts: (candidate: RulePair) => boolean): void => {
    for (const candidate of likely) if (!pairs.has(candidate.before) && accepts(candidate)) pair(candidate);
  };
  // A change of level is the gravest finding, so a doubtful one comes after every other explanation.
  pairWhere((each) => !taken.has(each.after) && (each.keepsForce || !isUnsure(each)));
  pairWhere((each) => each.keepsForce && !isUnsure(each));
  pairWhere((each) => !taken.has(each.after));
  return pairs;
}

/**
 * "Keys must be sorted lowest first" became "Keys MUST be sorted bytewise": that rule changed, and was not added.
 * One may have become two, the new way and the old as an option, unless one of them is much more like it.
 */
export async function pairRaised(
  lowerCase: ComparedRule[],
  added: ComparedRule[],
  pause: Pause,
): Promise<Pairs> {
  const likely = (await likelyPairs(lowerCase, added, pause, SAME_VERB)).filter(
    ({ before, after, keepsForce }) =>
      keepsForce && before.verb === after.verb && !after.requirement.inferred,
  );
  const best = new Map(likely.toReversed().map(({ before, margin }) => [before, margin]));
  const close = likely.filter(({ before, margin }) => margin + 2 * DOUBT >= (best.get(before) ?? 0));
  return new Map(close.reverse().map((pair) => [pair.after, pair]));
}

/** The pairs that could be one rule, likeliest first. */
async function likelyPairs(
  before: ComparedRule[],
  after: ComparedRule[],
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
    const likeliest = [...sentence.best(CANDIDATES), ...clause.best(CANDIDATES)].map(({ index }) => index);
    for (const index of new Set(likeliest)) {
      const current = after[index] as ComparedRule;
      const keepsForce = sameForce(old.requirement.level, current.requirement.level);
      const isReversed = forbids(old.requirement.level) !== forbids(current.requirement.level);
      const isMoved = !isAmong(current.node, old.node.wentTo);
      const doubts = [!keepsForce, isReversed, isMoved, nameDifferentThings(old, current)].filter(Boolean);
      const likeness = (sentence.scoreOf(index) + clause.scoreOf(index)) / 2;
      const margin = likeness - least - doubts.length * DOUBT;
      if (margin >= 0) pairs.push({ before: old, after: current, margin, keepsForce });
    }
    await pause(text.length);
  }
  return pairs.sort((a, b) => b.margin - a.margin);
}
