/** The sentences without a keyword that were reworded, dropped or added. */
import type { Document } from '../document/document';
import { TextIndex } from '../language/text-index';
import { wordingOf } from '../language/wording';
import { sentencesOf } from '../citations/sentences';
import { type Counterpart, type Counterparts, heirAmong, SAME_ELSEWHERE } from './counterparts';
import {
  type Destinations,
  KEYWORD,
  nameOf,
  type Pace,
  type Place,
  type Prose,
  type Quoted,
  type Sentence,
  withoutPointers,
} from './prose';
import type { Rule } from './rules';

/** The index of a place, and of a sentence in it. The words are not kept: they would double a comparison's size. */
type Position = [number, number];

export interface ChangedSentence {
  before?: Position;
  after?: Position;
}

export interface ProseChange {
  before?: Quoted;
  after?: Quoted;
}

/** Of the sentences where its section went, only so many are tried. */
const MAX_NEIGHBOURS = 400;

/** The old ones in their order, then the new ones. */
export async function changedSentences(
  [before, after]: [Prose, Prose],
  counterparts: Counterparts,
  destinations: Destinations,
  rules: Rule[],
  pace: Pace,
): Promise<ChangedSentence[]> {
  const stated = new Set(rules.map(({ requirement }) => requirement.text));
  const isRule = ({ text }: Sentence): boolean => stated.has(text) || KEYWORD.test(text);
  const isProse = (sentence: Sentence): boolean => !sentence.isDrawn && !isRule(sentence);
  const lackedBy = (other: Prose, { sentences }: Place): Sentence[] =>
    sentences.filter(({ text }) => other.copiesOf(text).length === 0);
  const position = ({ place, at }: Sentence): Position => [place.index, at];

  const fresh = after.places.map((place) => lackedBy(before, place));
  const explained = new Set<Sentence>();
  const changes: ChangedSentence[] = [];
  for (const place of before.places) {
    const wentTo = destinations[place.index] ?? [];
    const changed = lackedBy(after, place);
    if (changed.length === 0) continue;
    const near = wentTo.flatMap(({ index }) => fresh[index] ?? []).slice(0, MAX_NEIGHBOURS);
    const heirs = heirsOf(changed, near, counterparts, wentTo);
    for (const old of changed) {
      const heir = heirs.get(old);
      if (heir) explained.add(heir);
      // Where either side is a rule, the list of changed rules has it.
      if (!isProse(old) || (heir && (isRule(heir) || wordsOf(heir) === wordsOf(old)))) continue;
      changes.push({ before: position(old), after: heir && position(heir) });
    }
    await pace([...changed, ...near].reduce((sum, { text }) => sum + text.length, 0));
  }
  const added = fresh.flat().filter((sentence) => !explained.has(sentence) && isProse(sentence));
  return [...changes, ...added.map((sentence) => ({ after: position(sentence) }))];
}

/** For the changed sentences of one section. `near` has the new sentences of where it went. */
function heirsOf(
  changed: Sentence[],
  near: Sentence[],
  counterparts: Counterparts,
  wentTo: Place[],
): Map<Sentence, Sentence> {
  let nearIndex: TextIndex<Sentence> | undefined;
  // Short sentences, and some of a very long RFC, were not looked up in the whole successor.
  const lookNear = ({ text }: Sentence): Counterpart[] =>
    (nearIndex ??= new TextIndex(near, (sentence) => withoutPointers(sentence.text)))
      .likenessTo(withoutPointers(text))
      .best(1)
      .map(({ item, score }) => ({ sentence: item, score }));
  const found = changed.flatMap((old) => {
    const heir = heirAmong(counterparts.get(old) ?? (old.isDrawn ? [] : lookNear(old)), wentTo);
    return heir ? { old, ...heir } : [];
  });
  const heirs = new Map<Sentence, Sentence>();
  const taken = new Set<Sentence>();
  for (const { old, sentence, score } of found.sort((a, b) => b.score - a.score)) {
    // Two sentences became one only if both are very like it.
    if (!taken.has(sentence) || score >= SAME_ELSEWHERE) heirs.set(old, sentence);
    taken.add(sentence);
  }
  return heirs;
}

function wordsOf({ text }: Sentence): string {
  return wordingOf(withoutPointers(text));
}

/** The words at the positions. */
export function quoteSentences(changed: ChangedSentence[], from: Document, to: Document[]): ProseChange[] {
  const reader = (documents: Document[]): ((position?: Position) => Quoted | undefined) => {
    const places = documents.flatMap(({ id, sections }) => sections.map((section) => ({ id, section })));
    const read: string[][] = [];
    return ([index, at] = [-1, -1]) => {
      const place = places[index];
      const text = place && (read[index] ??= sentencesOf(place.section))[at];
      return place && text ? { ...nameOf(place), text } : undefined;
    };
  };
  const [old, current] = [reader([from]), reader(to)];
  return changed.map(({ before, after }) => ({ before: old(before), after: current(after) }));
}
