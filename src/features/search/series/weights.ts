/** What each kind of evidence for an RFC is worth. `npm run search -- --fit` prints this table. */

export const EVIDENCE = {
  /** The shares of the query that its title has, and its title, abstract and keywords. */
  title: 0, // It counts through isTitle and titleAsked.
  front: 0.41,
  /** The same for its headings and most frequent words, and again with synonyms. */
  outline: 1.81,
  synonym: 2.38,
  /** How often others cite it beside each word, and how much of all that word's citations it gets. */
  described: 2.17,
  knownFor: 3.05,
  /** The same for two neighbouring words as a phrase, and for all the words. */
  frontPair: 1.45,
  headingPair: 2.83,
  knownForPair: 3.96,
  knownForWhole: 1.64,
  /** Its part of all the passages that have a rare word, and of those that have every word. */
  rareWord: 2.36,
  complete: 2.44,

  /** Its title and abstract have the whole query. */
  isAbout: 2.52,
  /** The query is its title. */
  isTitle: 0.38,
  /** The share of its title that the query has. An extension's title has words that nobody asked for. */
  titleAsked: 3.56,
  /** The logarithm of how many RFCs cite or update it, or one that it replaced. */
  renown: 0.06,
  standard: 0.83,
  /** Counts against an RFC that is historic, or from before there were statuses. */
  dated: 0.86,

  /** The share of the query that it has anywhere, and the most that one of its chunks has. */
  anywhere: 2.13,
  chunk: 2.39,
  /** The retriever's strength for its best passage, less that of the best of all. */
  passage: 0.28,
};

export type Evidence = typeof EVIDENCE;

const NONE = Object.fromEntries(Object.keys(EVIDENCE).map((kind) => [kind, 0])) as Evidence;

export function noEvidence(): Evidence {
  return { ...NONE };
}
