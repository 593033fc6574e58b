/** Pairs each requirement of an old document with the one that says it now. */
import { strengthOf, type Item, type Level, type Requirement } from '../document';
import { LikenessIndex } from './likeness';
import { withoutPointers, wordingOf, type Place } from './prose';

export interface Rule {
  requirement: Requirement;
  place: Place;
  /** Equal for two rules that say the same in the same words. */
  wording: string;
}

interface Candidate {
  before: Rule;
  after: Rule;
  score: number;
}

const CANDIDATES = 6;
/** Of the rules in the sections that an old one went to, only so many are tried. */
const MAX_NEIGHBOURS = 80;
const WEIGHTS = { sentence: 0.6, clause: 0.4, section: 0.15, force: 0.1 };
const SAME_RULE = 0.6;
/** Two old rules became one new one only if each is very like it. */
const MERGED_RULE = 0.8;

export function ruleOf(requirement: Requirement, place: Place): Rule {
  const { text, keywordSpan, level, inferred = '' } = requirement;
  const parts = [text.slice(0, keywordSpan[0]), text.slice(keywordSpan[1]), itemText(requirement.items)];
  return { requirement, place, wording: [level, inferred, ...parts.map(wordingOf)].join('|') };
}

/** BCP 14 gives one meaning to MUST, SHALL and REQUIRED, and to SHOULD and RECOMMENDED. */
export function sameForce(a: Level, b: Level): boolean {
  return strengthOf(a) === strengthOf(b) && a.includes('NOT') === b.includes('NOT');
}

/** `destinations` has, for each old place, the new ones that it went to. An old rule with no pair was removed. */
export function pairRules(before: Rule[], after: Rule[], destinations: number[][]): Map<Rule, Rule> {
  const pairs = new Map<Rule, Rule>();
  const taken = new Set<Rule>();
  const pair = (old: Rule, current: Rule): void => void taken.add(pairs.set(old, current) && current);
  const pairEqual = (oldKey: (rule: Rule) => string, newKey: (rule: Rule) => string): void => {
    const free = groupBy(after.filter((rule) => !taken.has(rule)).reverse(), newKey);
    for (const old of before) {
      const current = pairs.has(old) ? undefined : free.get(oldKey(old))?.pop();
      if (current) pair(old, current);
    }
  };

  // "It MUST be zero." may stand in many sections: first pair those whose sections correspond.
  pairEqual(
    ({ place, wording }) => `${destinations[place.index]?.[0]} ${wording}`,
    ({ place, wording }) => `${place.index} ${wording}`,
  );
  const wordingOnly = ({ wording }: Rule): string => wording;
  pairEqual(wordingOnly, wordingOnly);

  const unpaired = before.filter((rule) => !pairs.has(rule));
  const candidates = unpaired.length > 0 ? candidatesFor(unpaired, after, destinations) : [];
  for (const { before: old, after: current } of candidates) {
    if (!pairs.has(old) && !taken.has(current)) pair(old, current);
  }
  for (const { before: old, after: current, score } of candidates) {
    const keepsForce = sameForce(old.requirement.level, current.requirement.level);
    if (!pairs.has(old) && keepsForce && score >= MERGED_RULE) pair(old, current);
  }
  return pairs;
}

/** The pairs that could be one rule, likeliest first. */
function candidatesFor(before: Rule[], after: Rule[], destinations: number[][]): Candidate[] {
  const sentences = new LikenessIndex(after.map(sentenceOf));
  const clauses = new LikenessIndex(after.map(clauseOf));
  const byPlace = groupBy([...after.keys()], (index) => after[index]?.place.index);
  return before
    .flatMap((old) => {
      const [sentence, clause] = [sentences.probe(sentenceOf(old)), clauses.probe(clauseOf(old))];
      const wentTo = destinations[old.place.index] ?? [];
      const neighbours = wentTo.flatMap((place) => byPlace.get(place)?.slice(0, MAX_NEIGHBOURS) ?? []);
      const likeliest = [...sentence.best(CANDIDATES), ...clause.best(CANDIDATES)].map(({ index }) => index);
      return [...new Set([...likeliest, ...neighbours])].flatMap((index) => {
        const current = after[index];
        if (!current) return [];
        const score =
          WEIGHTS.sentence * sentence.scoreOf(index) +
          WEIGHTS.clause * clause.scoreOf(index) +
          WEIGHTS.section * Number(wentTo.includes(current.place.index)) +
          WEIGHTS.force * Number(sameForce(old.requirement.level, current.requirement.level));
        return score >= SAME_RULE ? [{ before: old, after: current, score }] : [];
      });
    })
    .sort((a, b) => b.score - a.score);
}

function sentenceOf({ requirement: { term = '', text, items } }: Rule): string {
  return withoutPointers(`${term} ${text} ${itemText(items)}`);
}

/** Tells apart the keywords of one sentence. */
function clauseOf({ requirement: { subject = '', action, text } }: Rule): string {
  return withoutPointers(action ? `${subject} ${action}` : text);
}

function itemText(items: Item[] = []): string {
  return items.map((item) => `${item.text} ${itemText(item.items)}`).join('');
}

function groupBy<T, Key>(values: T[], keyOf: (value: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const value of values) {
    const key = keyOf(value);
    if (!groups.get(key)?.push(value)) groups.set(key, [value]);
  }
  return groups;
}
