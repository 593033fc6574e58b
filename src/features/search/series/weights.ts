/** What each kind of evidence for an RFC is worth. `npm run eval search -- --fit` prints this table. */

export const EVIDENCE = {
  /** The shares of the query that its title has, and its title, abstract and keywords. They count through others. */
  title: 0,
  front: 0,
  /** The same for its headings and most frequent words. */
  outline: 4.03,
  /** How often others cite it beside each word, and how much of all that word's citations it gets. */
  described: 2.29,
  knownFor: 3.17,
  /** The same for two neighbouring words as a phrase. */
  frontPair: 0.7,
  headingPair: 2.93,
  knownForPair: 4.67,
  /** Its part of all the passages that have a rare word, and of those that have every word. */
  rareWord: 2.46,
  complete: 2.51,
  /** The same for a run of the expected sentence's words. It is set apart from the fit, whose cases expect none. */
  expectedRun: 40,

  /** Its title and abstract have the whole query. */
  isAbout: 2.44,
  /** The share of its title that the query has. An extension's title has words that nobody asked for. */
  titleAsked: 3.4,
  standard: 0.77,
  /** Counts against an RFC that is historic, or from before there were statuses. */
  dated: 0.65,

  /** The most of the query that one of its chunks has. */
  chunk: 3.44,
  /** The retriever's strength for its best passage, less that of the best of all. */
  passage: 0.3,
};

export type RfcEvidence = typeof EVIDENCE;

export const NO_EVIDENCE = Object.fromEntries(Object.keys(EVIDENCE).map((kind) => [kind, 0])) as RfcEvidence;
