/** What each kind of evidence is worth. `npm run retrieval -- --fit` prints these three tables. */

/** How fully a sought word is present, from 0 to 1. Each is multiplied by the word's worth. */
export const PRESENCE = {
  /** In the passage itself. */
  held: 0.35,
  /** There, or in its lead-ins, its list, its section's title, or the sentence that it points back to. */
  close: 0.34,
  /** There, or in its paragraph, the sentences just before, or the outer titles. */
  around: 0.08,
  title: 0.56,
  /** The next three are BM25's saturated counts. */
  passage: 0.5,
  paragraph: 0.95,
  section: 0.64,
};

/** The logarithm of a sought word's worth. */
export const WORD = {
  rarity: 1.02,
  /** It comes many times in few sections, as a subject does and a chance word does not. */
  clustered: 0.22,
  /** Of a compound, which would else count for several words. */
  part: -0.59,
  /** It was typed with a capital. */
  name: 0.27,
  smallTalk: -0.38,
  /** It is two words that stand together, each of which counts too. */
  pair: -1.49,
};

/** See traits.ts. The last three are the shares of those words that the question has. */
export const PASSAGE = {
  binding: 1.63,
  ruleAsked: 0.84,
  numberAsked: 1.85,
  boundAsked: 0.78,
  measureGiven: 0.61,
  sameDimension: 1.08,
  opensParagraph: 0.68,
  opensSection: 0.32,
  announces: -0.49,
  fragment: -0.8,
  example: -0.46,
  background: -0.75,
  appendix: -1.28,
  length: -1.62,
  titleAsked: 0.81,
  leadInAsked: 0.83,
  openingAsked: 0.95,
};

export type Presence = typeof PRESENCE;
export type WordTraits = typeof WORD;
export type PassageTraits = typeof PASSAGE;
