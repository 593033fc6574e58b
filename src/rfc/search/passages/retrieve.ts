/** The passages that bear most on some words. BM25 picks candidates, and their traits then add or take. */
import { lengthPenalty, saturated } from '../../language/bm25';
import { weighted } from '../../support/collections';
import type { CollectedSection, Collection } from './collection';
import type { Passage } from './passage';
import { type PassageTerm, termsHeld } from './query-terms';
import { traitsFor } from './traits';
import { type PassageEvidence, WEIGHTS } from './weights';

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
  keep?: (passage: Passage) => boolean;
  /** Added to a passage's strength. */
  gain?: (passage: Passage) => number;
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

export function retrieverFor(
  { index, passages, sections }: Collection,
  text: string,
  terms: PassageTerm[],
): Retriever {
  const worth = terms.reduce((sum, { term, share }) => sum + share * index.rarity(term), 0);
  const scale = Math.max(1 / USUAL_RARITY, LEAST_WORDS / (worth || 1));
  const sectionOf = ({ sectionIndex }: Passage): CollectedSection =>
    sections[sectionIndex] as CollectedSection;
  // A paragraph or a section is scored as one text, at the index of its first passage.
  const scoresOf = (
    usualLength: number,
    rangeOf: (passage: Passage) => { from: number; to: number },
  ): Float64Array =>
    index.scores(terms, (holder, add) => {
      const { from, to } = rangeOf(passages[holder] as Passage);
      add(from, 1 / lengthPenalty(index.lengthOf(from, to) / usualLength));
    });
  const inParagraph = scoresOf(USUAL_LENGTH.paragraph, (passage) => passage);
  const inSection = scoresOf(USUAL_LENGTH.section, sectionOf);
  const inPassage = index.scores(terms, (holder, add) => {
    const { leadIn, to, introducesUntil } = passages[holder] as Passage;
    add(holder, 1 / lengthPenalty(index.lengthOf(holder) / USUAL_LENGTH.passage, 0.75));
    for (let introduced = to; introduced < introducesUntil; introduced++) add(introduced, NEARBY.leadIn);
    if (leadIn) add(leadIn.index, NEARBY.list);
  });
  const byWords = inPassage.map((own, at) => {
    const passage = passages[at] as Passage;
    const first = sectionOf(passage).from;
    const near =
      WEIGHTS.passage * own +
      WEIGHTS.paragraph * (inParagraph[passage.from] ?? 0) +
      WEIGHTS.title * (inPassage[first] ?? 0);
    return near && near + WEIGHTS.section * (inSection[first] ?? 0);
  });

  const traitsOf = traitsFor(text);
  const evidenceOf = (passage: Passage, section: CollectedSection): PassageEvidence => ({
    passage: scale * (inPassage[passage.index] ?? 0),
    paragraph: scale * (inParagraph[passage.from] ?? 0),
    section: scale * (inSection[section.from] ?? 0),
    title: scale * (inPassage[section.from] ?? 0),
    length: Math.log(1 + index.lengthOf(passage.index) / USUAL_LENGTH.passage),
    ...traitsOf(passage, section),
  });
  return ({ limit = 10, spare = SPARE_CANDIDATES, keep, gain } = {}) =>
    index
      .best(byWords, limit + spare, keep)
      .map(({ item: passage }) => {
        const evidence = evidenceOf(passage, sectionOf(passage));
        return { passage, evidence, strength: weighted(WEIGHTS, evidence) + (gain?.(passage) ?? 0) };
      })
      .sort((a, b) => b.strength - a.strength || a.passage.index - b.passage.index)
      .slice(0, limit)
      .map((each) => ({
        ...each,
        score: saturated(Math.max(0, each.strength), USUAL_STRENGTH),
        words: [...new Set(termsHeld(each.passage.text, terms).flatMap(({ words }) => words))],
      }));
}
