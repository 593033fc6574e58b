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

/** Neighbours that belong together. `goesOn` tells whether a value joins the run that ends with the one before it. */
export function runsOf<T>(values: T[], goesOn: (value: T, before: T, run: T[]) => boolean): T[][] {
  const runs: T[][] = [];
  for (const value of values) {
    const run = runs.at(-1);
    if (run && goesOn(value, run.at(-1) as T, run)) run.push(value);
    else runs.push([value]);
  }
  return runs;
}

/** Returns the new count. */
export function countInto<Key>(counts: Map<Key, number>, key: Key, by = 1): number {
  const count = (counts.get(key) ?? 0) + by;
  counts.set(key, count);
  return count;
}

/** How often each value occurs, in the order in which they first do. */
export function tally<Value>(values: Value[]): Map<Value, number> {
  const counts = new Map<Value, number>();
  for (const value of values) countInto(counts, value);
  return counts;
}

export function share<Item>(items: Item[], holds: (item: Item, at: number) => boolean): number {
  return items.reduce((count, item, at) => (holds(item, at) ? count + 1 : count), 0) / (items.length || 1);
}

/** The value that this share of the values does not exceed. They are whole numbers, none negative. */
export function quantile(values: number[], rank: number): number | undefined {
  return new Uint32Array(values).sort()[Math.floor((values.length - 1) * rank)];
}

/** The index of the first of some sorted values, `step` apart, that is at least `value`, or else the length. */
export function firstFrom<Value extends number | string>(
  sorted: ArrayLike<Value>,
  value: Value,
  step = 1,
): number {
  let low = 0;
  for (let high = sorted.length / step; low < high;) {
    const middle = (low + high) >> 1;
    if ((sorted[step * middle] as Value) < value) low = middle + 1;
    else high = middle;
  }
  return step * low;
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
