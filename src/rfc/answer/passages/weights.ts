/** What each kind of evidence is worth. `npm run retrieval -- --fit` prints these three tables. */

/** How fully a sought word is present, from 0 to 1. Each is multiplied by the word's worth. */
export const PRESENCE = {
  /** In the passage itself. */
  held: 0.33,
  /** There, or in its lead-ins, its list, its section's title, or the sentence that it points back to. */
  close: 0.27,
  /** There, or in its paragraph, the sentences just before, or the outer titles. */
  around: 0.05,
  title: 0.55,
  /** The next three are BM25's saturated counts. */
  passage: 0.49,
  paragraph: 0.97,
  section: 0.64,
};

/** The logarithm of a sought word's worth. */
export const WORD = {
  rarity: 1.11,
  /** It comes many times in few sections, as a subject does and a chance word does not. */
  clustered: 0.25,
  /** Of a compound, which would else count for several words. */
  part: -0.58,
  /** It was typed with a capital. */
  name: 0.29,
  smallTalk: -0.35,
  /** It is two words that stand together, each of which counts too. */
  pair: -1.51,
};

/** See traits.ts. The last three are the shares of those words that the question has. */
export const PASSAGE = {
  binding: 1.66,
  ruleAsked: 0.83,
  numberAsked: 1.86,
  boundAsked: 0.79,
  measureGiven: 0.66,
  sameDimension: 1,
  opensParagraph: 0.71,
  opensSection: 0.3,
  announces: -0.45,
  fragment: -0.79,
  example: -0.46,
  background: -0.77,
  appendix: -1.27,
  length: -1.56,
  titleAsked: 0.86,
  leadInAsked: 0.8,
  openingAsked: 0.96,
};

export type Presence = typeof PRESENCE;
export type WordTraits = typeof WORD;
export type PassageTraits = typeof PASSAGE;
