/** The passages that bear most on some words. BM25 picks candidates, and their traits then add or take. */
import { lengthPenalty, saturated } from '../../language/bm25';
import { countIn, highest, type Numbers, type Spread } from '../../language/term-index';
import { weighted } from '../../support/collections';
import type { Collection } from './collection';
import type { Passage } from './passage';
import type { PassageTerm } from './query-terms';
import { type PassageEvidence, traitsFor, WEIGHTS } from './weights';

export interface Retrieved {
  passage: Passage;
  /** Its strength, on a scale from 0 to 1. */
  score: number;
  /** The logarithm of its odds against the others: 1 more is about three times as likely to be the answer. */
  strength: number;
  /** The query's words, in lower case, that it holds itself, in any form or as a synonym. */
  words: string[];
  /** What its strength is the weighted sum of. */
  evidence?: PassageEvidence;
}

interface RetrieveOptions {
  limit?: number;
  /** So many more are taken by their words alone, since their traits may yet put them first. */
  spare?: number;
  keep?: (index: number) => boolean;
  /** Added to a passage's strength. */
  gain?: (index: number) => number;
}

/** Best first. For several selections of passages on the same words. Their scores can be compared. */
type Retriever = (options?: RetrieveOptions) => Retrieved[];

const SPARE_CANDIDATES = 60;
/** In words, as RFCs have them. */
const USUAL_LENGTH = { passage: 22, paragraph: 60, section: 250 };
/** Of a word that one passage in fifty holds. BM25 is counted in these. */
const USUAL_RARITY = 4;
/** A word or two are all that was asked, so they count as a short question does, and outweigh a passage's traits. */
const LEAST_WORDS = 4;
/** Of a passage that answers. It scores 0.5. */
const USUAL_STRENGTH = 10;
/** What a word counts for in a passage when it stands in its lead-in, or in the list that it introduces. */
const NEARBY = { leadIn: 0.3, list: 0.05 };

export function retrieverFor(collection: Collection, text: string, terms: PassageTerm[]): Retriever {
  const { index, passages } = collection;
  const { starts } = index.data.lists;
  const { from, to, sectionIndex, sectionStarts } = passages.lists;
  const inPassage = index.scores(terms, withNeighbours(collection));
  const inParagraph = index.scores(terms, pooled(starts, USUAL_LENGTH.paragraph, from, to));
  const inSection = index.scores(
    terms,
    pooled(starts, USUAL_LENGTH.section, sectionStarts, sectionStarts.subarray(1), sectionIndex),
  );
  const { indexes, byWords } = candidatesOf(collection, inPassage, inParagraph, inSection);

  const worth = terms.reduce((sum, { share, rarity }) => sum + share * rarity, 0);
  const scale = Math.max(1 / USUAL_RARITY, LEAST_WORDS / (worth || 1));
  const traitsOf = traitsFor(passages, text);
  const evidenceOf = (passage: Passage): PassageEvidence => {
    const { index: at } = passage;
    const title = sectionStarts[passage.sectionIndex] ?? 0;
    return {
      passage: scale * (inPassage[at] ?? 0),
      paragraph: scale * (inParagraph[passage.from] ?? 0),
      section: scale * (inSection[title] ?? 0),
      title: scale * (inPassage[title] ?? 0),
      length: Math.log(1 + ((starts[at + 1] ?? 0) - (starts[at] ?? 0)) / USUAL_LENGTH.passage),
      ...traitsOf(passage),
    };
  };
  const wordsAt = (at: number): string[] =>
    terms
      .filter(({ words, found }) => words.length > 0 && found.some(({ postings }) => countIn(postings, at)))
      .flatMap(({ words }) => words);
  return ({ limit = 10, spare = SPARE_CANDIDATES, keep, gain } = {}) =>
    highest(indexes, byWords, limit + spare, keep)
      .map(({ index: at }) => {
        const passage = passages.at(at);
        const evidence = evidenceOf(passage);
        return { passage, evidence, strength: weighted(WEIGHTS, evidence) + (gain?.(at) ?? 0) };
      })
      .sort((a, b) => b.strength - a.strength || a.passage.index - b.passage.index)
      .slice(0, limit)
      .map(({ passage, evidence, strength }) => ({
        passage,
        evidence,
        strength,
        score: saturated(Math.max(0, strength), USUAL_STRENGTH),
        words: [...new Set(wordsAt(passage.index))],
      }));
}

/** The passages with a word in themselves, their paragraph or their title, and what each scores by words alone. */
function candidatesOf(
  { passages: { lists } }: Collection,
  inPassage: Float64Array,
  inParagraph: Float64Array,
  inSection: Float64Array,
): { indexes: number[]; byWords: number[] } {
  const { from, sectionStarts } = lists;
  const indexes: number[] = [];
  const byWords: number[] = [];
  for (let section = 1; section < sectionStarts.length; section++) {
    const first = sectionStarts[section - 1] as number;
    const ofSection = WEIGHTS.section * (inSection[first] as number);
    const ofTitle = WEIGHTS.title * (inPassage[first] as number);
    for (let at = first, end = ofSection ? (sectionStarts[section] as number) : 0; at < end; at++) {
      const own = inPassage[at] as number;
      const ofParagraph = inParagraph[from[at] as number] as number;
      if (!own && !ofParagraph && !ofTitle) continue;
      indexes.push(at);
      byWords.push(WEIGHTS.passage * own + WEIGHTS.paragraph * ofParagraph + ofTitle + ofSection);
    }
  }
  return { indexes, byWords };
}

/** A word counts for its passage, for the list that this introduces, and for its lead-in. */
function withNeighbours({ index, passages }: Collection): Spread {
  const { starts } = index.data.lists;
  const { leadIn, to, introducesUntil } = passages.lists;
  return (postings, counts) => {
    const counted: number[] = [];
    const add = (at: number, amount: number): void => {
      if (counts[at] === 0) counted.push(at);
      (counts[at] as number) += amount;
    };
    for (let at = 0; at < postings.length; at += 2) {
      const holder = postings[at] as number;
      const count = postings[at + 1] as number;
      const length = (starts[holder + 1] as number) - (starts[holder] as number);
      add(holder, count / lengthPenalty(length / USUAL_LENGTH.passage, 0.75));
      for (let item = to[holder] as number; item < (introducesUntil[holder] as number); item++)
        add(item, NEARBY.leadIn * count);
      if (leadIn[holder]) add(leadIn[holder], NEARBY.list * count);
    }
    return counted;
  };
}

/** A paragraph or a section is scored as one text, at its first passage. `from` and `to` go by `rangeAt`, or by passage. */
function pooled(starts: Numbers, usualLength: number, from: Numbers, to: Numbers, rangeAt?: Numbers): Spread {
  return (postings, counts) => {
    const counted: number[] = [];
    for (let at = 0; at < postings.length;) {
      const range = rangeAt?.[postings[at] as number] ?? (postings[at] as number);
      const first = from[range] as number;
      const end = to[range] as number;
      let count = 0;
      for (; at < postings.length && (postings[at] as number) < end; at += 2)
        count += postings[at + 1] as number;
      counts[first] =
        count / lengthPenalty(((starts[end] as number) - (starts[first] as number)) / usualLength);
      counted.push(first);
    }
    return counted;
  };
}
