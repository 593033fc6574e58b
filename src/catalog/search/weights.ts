/** What each kind of evidence for an RFC is worth. `npm run search -- --fit` prints this table. */

export const EVIDENCE = {
  /** The shares of the query that its title has; its title, abstract and keywords; its headings. */
  title: -1.3,
  front: 0.81,
  heading: 0.02,
  /** The same for its headings and most frequent words, and again with synonyms. */
  outline: 1.93,
  synonym: 2.06,
  /** How often others cite it beside each word, and how much of all that word's citations it gets. */
  described: 2.4,
  knownFor: 2.92,
  /** The same for two neighbouring words as a phrase, and for all the words. */
  frontPair: 1.35,
  headingPair: 2.83,
  knownForPair: 3.84,
  knownForWhole: 1.35,
  /** Its part of all the passages that have a rare word, and of those that have every word. */
  rareWord: 2.84,
  complete: 2.79,

  /** Its title and abstract have the whole query. */
  isAbout: 2.62,
  /** The query is its title. */
  isTitle: 0.58,
  /** The share of its title that the query has. An extension's title has words that nobody asked for. */
  titleAsked: 3.86,
  /** The logarithm of how many RFCs cite or update it, or one that it replaced. */
  renown: 0.03,
  standard: 0.96,
  dated: -0.59,
  obsolete: -0,

  /** The share of the query that it has anywhere, and the most that one of its chunks has. */
  anywhere: 2.3,
  chunk: 3.19,
  /** The retriever's strength for its best passage, less that of the best of all. */
  passage: 0.35,
};

export type Evidence = typeof EVIDENCE;

const NONE = Object.fromEntries(Object.keys(EVIDENCE).map((kind) => [kind, 0])) as Evidence;

export function noEvidence(): Evidence {
  return { ...NONE };
}
