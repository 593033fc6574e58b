/** Where each word stands in some texts. Built in one pass, into a few typed arrays, since a first call waits for it. */
import { namesIn, stem } from './terms';

export const NOWHERE: Int32Array = new Int32Array();

/** All that a concordance holds. */
export interface Parts {
  stems: string[];
  lists: Int32Array[];
}

export function concordanceOf(texts: string[]): Concordance {
  const [wordIds, stemIds] = [new Map<string, number>(), new Map<string, number>()];
  const idOf = (wordStem: string): number =>
    stemIds.get(wordStem) ?? stemIds.set(wordStem, stemIds.size).size - 1;
  const ids: number[] = [];
  const starts = new Int32Array(texts.length + 1);
  texts.forEach((text, index) => {
    for (const word of namesIn(text)) {
      let id = wordIds.get(word);
      if (id === undefined) wordIds.set(word, (id = idOf(stem(word))));
      ids.push(id);
    }
    starts[index + 1] = ids.length;
  });
  const stemAt = new Int32Array(ids);
  return new Concordance({
    stems: [...stemIds.keys()],
    lists: [starts, stemAt, ...sortedByValue(stemAt, stemIds.size)],
  });
}

export class Concordance {
  /** For each text, the place of its first word. One more entry ends the last text. */
  readonly starts: Int32Array;
  readonly #stemIds = new Map<string, number>();
  /** For each place: the id of its stem, and the index of its text. */
  readonly #stemAt: Int32Array;
  readonly #textAt: Int32Array;
  /** The places in the order of their stems' ids, and where each stem's begin. */
  readonly #places: Int32Array;
  readonly #offsets: Int32Array;

  constructor({ stems, lists }: Parts) {
    [this.starts = NOWHERE, this.#stemAt = NOWHERE, this.#places = NOWHERE, this.#offsets = NOWHERE] = lists;
    stems.forEach((each, id) => this.#stemIds.set(each, id));
    this.#textAt = new Int32Array(this.#stemAt.length);
    this.starts.forEach((start, index) => this.#textAt.fill(index, start, this.starts[index + 1]));
  }

  parts(): Parts {
    return {
      stems: [...this.#stemIds.keys()],
      lists: [this.starts, this.#stemAt, this.#places, this.#offsets],
    };
  }

  has(wordStem: string): boolean {
    return this.#stemIds.has(wordStem);
  }

  textAt(place: number): number {
    return this.#textAt[place] ?? -1;
  }

  /** In order, the places at which these stems begin to stand in a row. */
  placesOf(stems: string[]): Int32Array {
    const ids = stems.map((each) => this.#stemIds.get(each) ?? -1);
    if (ids.length === 0 || ids.includes(-1)) return NOWHERE;
    const lists = ids.map((id) => this.#places.subarray(this.#offsets[id], this.#offsets[id + 1]));
    const rarest = lists.reduce((a, b) => (b.length < a.length ? b : a));
    if (ids.length === 1) return rarest;
    const shift = lists.indexOf(rarest);
    const found: number[] = [];
    for (const place of rarest) {
      const start = place - shift;
      let matched = 0;
      while (matched < ids.length && this.#stemAt[start + matched] === ids[matched]) matched++;
      if (matched === ids.length) found.push(start);
    }
    return new Int32Array(found);
  }
}

/** A counting sort: the indexes of the values in their order, and where each value's indexes begin. */
function sortedByValue(values: Int32Array, distinct: number): [Int32Array, Int32Array] {
  const offsets = new Int32Array(distinct + 1);
  values.forEach((value) => (offsets[value] = (offsets[value] ?? 0) + 1));
  for (let value = 1; value <= distinct; value++)
    offsets[value] = (offsets[value] ?? 0) + (offsets[value - 1] ?? 0);
  const sorted = new Int32Array(values.length);
  for (let index = values.length - 1; index >= 0; index--) {
    const value = values[index] ?? 0;
    sorted[(offsets[value] = (offsets[value] ?? 0) - 1)] = index;
  }
  return [sorted, offsets];
}
