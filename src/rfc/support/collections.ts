/** Grouping, counting and measuring values of any kind. */

/** Map.groupBy, which Node 20 lacks. */
export function groupBy<T, Key>(values: T[], keyOf: (value: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const value of values) {
    const key = keyOf(value);
    if (!groups.get(key)?.push(value)) groups.set(key, [value]);
  }
  return groups;
}

export function countInto<Key>(counts: Map<Key, number>, key: Key, by = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + by);
}

/** How often each value occurs, in the order in which they first do. */
export function tally<Value>(values: Value[]): Map<Value, number> {
  const counts = new Map<Value, number>();
  for (const value of values) countInto(counts, value);
  return counts;
}

export function share<Item>(items: Item[], holds: (item: Item, at: number) => boolean): number {
  return items.length ? items.filter(holds).length / items.length : 0;
}

/** The value that this share of the values does not exceed. They are whole numbers, none negative. */
export function quantile(values: number[], rank: number): number | undefined {
  return Uint32Array.from(values).sort()[Math.floor((values.length - 1) * rank)];
}

/** The index of the first of some sorted numbers that is at least `value`, or else their count. */
export function firstFrom(sorted: Int32Array, value: number): number {
  let low = 0;
  for (let high = sorted.length; low < high;) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] ?? 0) < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The sum of each amount times the weight of its name. */
export function weighted<Name extends string>(
  weights: Record<Name, number>,
  amounts: Record<Name, number>,
): number {
  let sum = 0;
  for (const name in weights) sum += weights[name] * amounts[name];
  return sum;
}
