/** Pairs each requirement of an old document with the one that says it now. */
import { groupBy } from '../../support/collections';
import { forbids, itemTexts, type Level, type Requirement, strengthOf } from '../../document/document';
import { TextIndex } from '../../language/text-index';
import { splitSentences } from '../../language/sentences';
import { stems } from '../../language/terms';
import { wordingOf } from '../../language/wording';
import { withoutPointers, type Place } from './prose';

export interface Rule {
  requirement: Requirement;
  place: Place;
  /** Equal for two rules that say the same in the same words. */
  wording: string;
  /** The stem of the first word that counts after its keyword. */
  verb?: string;
  /** The sentence before it, where it points back: "An endpoint MUST treat this as a stream error". */
  context?: string;
}

interface Candidate {
  before: Rule;
  after: Rule;
  score: number;
  keepsForce: boolean;
}

const POINTS_BACK =
  /^(?:It|They|These|Such|This (?:MUST|SHOULD|SHALL|MAY)|If (?:so|not),)|\b(?:this|that) as\b|\bdo so\b/;
const MAX_CONTEXT_LENGTH = 1000;
const VERB_REACH = 40;
const CANDIDATES = 6;
/** Of the rules in the sections that an old one went to, only so many are tried. */
const MAX_NEIGHBOURS = 80;
const WEIGHTS = { sentence: 0.55, clause: 0.35, verb: 0.1, section: 0.25, force: 0.15, reversal: -0.1 };
/** In corresponding sections and at one level a third of the words is enough; elsewhere it takes two thirds. */
const SAME_RULE = 0.76;
/** Two old rules became one new one only if each is very like it. */
const MERGED_RULE = 0.95;
const SURE_CHANGE = 0.9;

export function ruleOf(requirement: Requirement, place: Place): Rule {
  const { text, keywordSpan, level, inferred = '' } = requirement;
  const parts = [
    text.slice(0, keywordSpan[0]),
    text.slice(keywordSpan[1]),
    itemTexts(requirement.items).join(' '),
  ];
  const wording = [level, inferred, ...parts.map((part) => wordingOf(withoutPointers(part)))].join('|');
  const [verb] = stems(text.slice(keywordSpan[1], keywordSpan[1] + VERB_REACH));
  return { requirement, place, wording, verb, context: contextOf(requirement) };
}

function contextOf({ text, fullContext }: Requirement): string | undefined {
  const start = POINTS_BACK.test(text) ? fullContext.indexOf(text) : -1;
  if (start <= 0) return undefined;
  return splitSentences(fullContext.slice(Math.max(0, start - MAX_CONTEXT_LENGTH), start).trim()).at(-1)
    ?.text;
}

/** BCP 14 gives one meaning to MUST, SHALL and REQUIRED, and to SHOULD and RECOMMENDED. */
export function sameForce(a: Level, b: Level): boolean {
  return strengthOf(a) === strengthOf(b) && forbids(a) === forbids(b);
}

/** `destinations` has, for each old place, the new ones that it went to. An old rule with no pair was removed. */
export function pairRules(before: Rule[], after: Rule[], destinations: number[][]): Map<Rule, Rule> {
  const pairs = new Map<Rule, Rule>();
  const taken = new Set<Rule>();
  const pair = (old: Rule, current: Rule): void => {
    pairs.set(old, current);
    taken.add(current);
  };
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
  const inContext = ({ wording, context = '' }: Rule): string =>
    `${wordingOf(withoutPointers(context))} ${wording}`;
  pairEqual(inContext, inContext);

  const unpaired = before.filter((rule) => !pairs.has(rule));
  const candidates = unpaired.length > 0 ? candidatesFor(unpaired, after, destinations) : [];
  const pairWhere = (accepts: (candidate: Candidate) => boolean): void => {
    for (const candidate of candidates) {
      if (!pairs.has(candidate.before) && accepts(candidate)) pair(candidate.before, candidate.after);
    }
  };
  // A change of level is the gravest finding, so a doubtful one comes after every other explanation.
  pairWhere(
    ({ after: current, score, keepsForce }) => !taken.has(current) && (keepsForce || score >= SURE_CHANGE),
  );
  pairWhere(({ score, keepsForce }) => keepsForce && score >= MERGED_RULE);
  pairWhere(({ after: current }) => !taken.has(current));
  return pairs;
}

/** The pairs that could be one rule, likeliest first. */
function candidatesFor(before: Rule[], after: Rule[], destinations: number[][]): Candidate[] {
  const sentences = new TextIndex(after, sentenceOf);
  const clauses = new TextIndex(after, clauseOf);
  const byPlace = groupBy([...after.keys()], (index) => after[index]?.place.index);
  return before
    .flatMap((old) => {
      const [sentence, clause] = [sentences.likenessTo(sentenceOf(old)), clauses.likenessTo(clauseOf(old))];
      const wentTo = destinations[old.place.index] ?? [];
      const neighbours = wentTo.flatMap((place) => byPlace.get(place)?.slice(0, MAX_NEIGHBOURS) ?? []);
      const likeliest = [...sentence.best(CANDIDATES), ...clause.best(CANDIDATES)].map(({ index }) => index);
      return [...new Set([...likeliest, ...neighbours])].flatMap((index) => {
        const current = after[index];
        if (!current) return [];
        const keepsForce = sameForce(old.requirement.level, current.requirement.level);
        const score =
          WEIGHTS.sentence * sentence.scoreOf(index) +
          WEIGHTS.clause * clause.scoreOf(index) +
          WEIGHTS.section *
            Number(wentTo.some((place) => place === current.place.index || place === current.place.parent)) +
          WEIGHTS.verb * Number(old.verb === current.verb) +
          WEIGHTS.force * Number(keepsForce) +
          WEIGHTS.reversal * Number(forbids(old.requirement.level) !== forbids(current.requirement.level));
        return score >= SAME_RULE ? [{ before: old, after: current, score, keepsForce }] : [];
      });
    })
    .sort((a, b) => b.score - a.score);
}

function sentenceOf({ requirement: { term = '', text, items }, context = '' }: Rule): string {
  return withoutPointers(`${term} ${context} ${text} ${itemTexts(items).join(' ')}`);
}

/** Tells apart the keywords of one sentence. */
function clauseOf({ requirement: { subject = '', action, text } }: Rule): string {
  return withoutPointers(action ? `${subject} ${action}` : text);
}
