/** What each kind of evidence for a passage is worth. `npm run eval retrieval -- --fit` prints this table. */

export const WEIGHTS = {
  /** BM25 of the passage with its lead-ins, of its paragraph, its section, and its section's title. */
  passage: 1.05,
  paragraph: 0.64,
  section: 0.49,
  title: 0.74,
  /** The logarithm of its length. */
  length: -1.18,
  /** The rest are 1 where they hold, else 0. See traits.ts. */
  binding: 1.56,
  ruleAsked: 1.13,
  numberAsked: 2.27,
  boundAsked: 1.15,
  opensParagraph: 0.59,
  fragment: -1.17,
  background: -1.03,
  appendix: -1.18,
};

export type PassageEvidence = typeof WEIGHTS;
