/** What each kind of evidence is worth. `npm run retrieval -- --fit` prints these three tables. */

/** How fully a sought word is present, from 0 to 1. Each is multiplied by the word's worth. */
export const PRESENCE = {
  /** In the passage itself. */
  held: 0.36,
  /** There, or in its lead-ins, its list, its section's title, or the sentence that it points back to. */
  close: 0.53,
  /** There, or in its paragraph, the sentences just before, or the outer titles. */
  around: 0.13,
  title: 0.05,
  /** The next three are BM25's saturated counts. */
  passage: 0.89,
  paragraph: 0.94,
  section: 0.59,
};

/** The logarithm of a sought word's worth. */
export const WORD = {
  rarity: 0.81,
  /** It comes many times in few sections, as a subject does and a chance word does not. */
  clustered: 0.22,
  /** Of a compound, which would else count for several words. */
  part: -0.41,
  /** It was typed with a capital. */
  name: 0.15,
  smallTalk: -0.56,
  /** It is two words that stand together, each of which counts too. */
  pair: -1.93,
};

/** See traits.ts. The last three are the shares of those words that the question has. */
export const PASSAGE = {
  binding: 1.57,
  ruleAsked: 0.94,
  numberAsked: 2.13,
  boundAsked: 0.77,
  measureGiven: 0.86,
  sameDimension: 1.19,
  opensParagraph: 0.4,
  opensSection: 0.35,
  announces: -0.81,
  fragment: -0.75,
  example: -0.18,
  background: -0.38,
  appendix: -1.26,
  length: -2.15,
  titleAsked: 1.89,
  leadInAsked: 0.99,
  openingAsked: 1.12,
};

export type Presence = typeof PRESENCE;
export type WordTraits = typeof WORD;
export type PassageTraits = typeof PASSAGE;
