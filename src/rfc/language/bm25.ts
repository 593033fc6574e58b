/** The three parts of BM25. The defaults of k1 and b are those usual for short passages. */

/** Inverse document frequency, for a term that `holders` of `total` texts hold. */
export function rarityOf(holders: number, total: number): number {
  return Math.log(1 + (Math.max(total - holders, 0) + 0.5) / (holders + 0.5));
}

/** From 0 to 1: each further occurrence of a term says less. */
export function saturated(count: number, k1 = 0.9): number {
  return count / (count + k1);
}

/** What a count is divided by, in a text of `ratio` times the usual length. */
export function lengthPenalty(ratio: number, b = 0.4): number {
  return 1 - b + b * ratio;
}
