/** A choice among candidates by weighted clues. `npm run moves -- --fit` writes the weights to weights.json. */

/** Each runs from 0 to 1. */
export type Clues = Record<string, number>;

export interface Candidate<Item> {
  item: Item;
  clues: Clues;
}

export function weigh(clues: Clues, weights: Clues): number {
  let sum = 0;
  for (const name in clues) sum += (clues[name] ?? 0) * (weights[name] ?? 0);
  return sum;
}

/** How likely each is, the likeliest first. A weighted sum is the log of the odds against "none of them". */
export function chancesOf<Item>(candidates: Candidate<Item>[], weights: Clues): Map<Item, number> {
  const odds = candidates.map(({ item, clues }) => [item, Math.exp(weigh(clues, weights))] as const);
  const total = odds.reduce((sum, [, own]) => sum + own, 1);
  return new Map(odds.sort((a, b) => b[1] - a[1]).map(([item, own]) => [item, own / total]));
}

/** The likeliest, if the chance that any of them is right is at least `least`. */
export function choose<Item>(chances: Map<Item, number>, least: number): Item | undefined {
  const [best] = chances.keys();
  return [...chances.values()].reduce((sum, chance) => sum + chance, 0) >= least ? best : undefined;
}
