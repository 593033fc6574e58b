/** The passages that bear most on some words, by BM25 over each passage and what stands around it. */
import type { Document } from '../../document/document';
import { lengthPenalty, rarityOf, saturated } from '../../language/bm25';
import { type Collection, collectionOf } from './collection';
import { type Term, termsIn } from './expand';
import type { Passage } from './passage';

export interface Retrieved {
  passage: Passage;
  /** From 0 to 1: how much of the query stands in and around it. */
  score: number;
  /** The query's words, in lower case, that it holds itself, in any form or as a synonym. */
  words: string[];
}

export interface Options {
  limit?: number;
  keep?: (passage: Passage) => boolean;
}

export const WEIGHTS = {
  paragraph: 0.3,
  previous: 0.1,
  leadIn: 0.5,
  items: 0.4,
  title: 0.6,
  outerTitle: 0.2,
  section: 0.1,
  synonyms: 0.4,
  pair: 0.3,
  saturation: 0.9,
  length: 0.4,
};
const USUAL_WORDS = { passage: 22, paragraph: 60, section: 200 };
/** "length of a label" */
const PAIR_REACH = 3;

interface Sought {
  places: Int32Array;
  share: number;
}

/** Best first. A section's title counts for its passages, and is none itself. */
export function retrieve(document: Document, text: string, { limit, keep }: Options = {}): Retrieved[] {
  const collection = collectionOf(document);
  return rank(collection, termsIn(collection, text), {
    limit,
    keep: (passage) =>
      (passage.kind !== 'title' || passage.requirements.length > 0) && (keep?.(passage) ?? true),
  });
}

export function rank(collection: Collection, terms: Term[], { limit = 10, keep }: Options): Retrieved[] {
  const { passages, concordance } = collection;
  const placesOf = (forms: string[][]): Int32Array =>
    Int32Array.from(new Set(forms.flatMap((form) => [...concordance.placesOf(form)]))).sort();
  const located = terms.map((term) => ({
    ...term,
    own: placesOf(term.forms),
    any: placesOf([...term.forms, ...term.synonyms]),
  }));
  const distinct = [...new Map(located.map((term) => [term.stem, term])).values()];
  const sought: Sought[] = distinct.flatMap(({ own, any }) =>
    any.length > own.length
      ? [
          { places: own, share: 1 - WEIGHTS.synonyms },
          { places: any, share: WEIGHTS.synonyms },
        ]
      : [{ places: own, share: 1 }],
  );
  located.forEach(({ any, stem }, at) => {
    const next = located[at + 1];
    const places = next && next.stem !== stem ? near(any, next.any) : undefined;
    if (places?.length) sought.push({ places, share: WEIGHTS.pair });
  });
  const scores = new Float64Array(passages.length);
  const most = sought.reduce((sum, each) => sum + addScores(collection, each, scores), 0);
  const best: Passage[] = [];
  const scoreOf = (passage?: Passage): number => (passage ? (scores[passage.index] ?? 0) : 0);
  for (const passage of passages) {
    if (scoreOf(passage) <= scoreOf(best[limit - 1]) || (keep && !keep(passage))) continue;
    best.splice(best.findLastIndex((other) => scoreOf(other) >= scoreOf(passage)) + 1, 0, passage);
    if (best.length > limit) best.pop();
  }
  return best.map((passage) => ({
    passage,
    score: scoreOf(passage) / most,
    words: distinct
      .filter(({ any }) => any.some((place) => concordance.textAt(place) === passage.index))
      .map(({ word }) => word),
  }));
}

function near(first: Int32Array, second: Int32Array): Int32Array {
  let at = 0;
  return first.filter((place) => {
    while ((second[at] ?? Infinity) < place - PAIR_REACH) at++;
    return (second[second[at] === place ? at + 1 : at] ?? Infinity) <= place + PAIR_REACH;
  });
}

/** Returns the most that a passage could have gained. */
function addScores(collection: Collection, { places, share }: Sought, scores: Float64Array): number {
  const { passages, sections, concordance } = collection;
  const before = new Int32Array(passages.length + 1);
  let holders = 0;
  let counted = 0;
  places.forEach((place, count) => {
    const next = concordance.textAt(place) + 1;
    if (next > counted) holders++;
    before.fill(count, counted, next);
    counted = next;
  });
  before.fill(places.length, counted);
  const count = (from: number, to = from + 1): number => (before[to] ?? 0) - (before[from] ?? 0);
  const density = (from: number, to: number, usual: number): number => {
    const words = (concordance.starts[to] ?? 0) - (concordance.starts[from] ?? 0);
    return count(from, to) / lengthPenalty(words / usual, WEIGHTS.length);
  };
  const worth = share * rarityOf(holders, passages.length);
  for (const section of sections) {
    let around = WEIGHTS.title * count(section.from);
    for (let outer = sections[section.parent]; outer; outer = sections[outer.parent])
      around += WEIGHTS.outerTitle * count(outer.from);
    around += WEIGHTS.section * saturated(density(section.from, section.to, USUAL_WORDS.section));
    if (around === 0) continue;
    for (let index = section.from; index < section.to; index++) {
      const { from, to, introducesUntil, leadIn } = passages[index] as Passage;
      let frequency = around + density(index, index + 1, USUAL_WORDS.passage);
      frequency += WEIGHTS.paragraph * saturated(density(from, to, USUAL_WORDS.paragraph));
      if (index > from) frequency += WEIGHTS.previous * count(index - 1);
      if (leadIn) frequency += WEIGHTS.leadIn * count(leadIn.index);
      frequency += WEIGHTS.items * saturated(density(to, introducesUntil, USUAL_WORDS.passage));
      scores[index] = (scores[index] ?? 0) + worth * saturated(frequency, WEIGHTS.saturation);
    }
  }
  return worth;
}
