/** An index of any items by the terms of their texts. It ranks them for a query, and tells how like a text they are. */
import { derived } from '../support/derived';
import { countInto, firstFrom, tally } from '../support/collections';
import { lengthPenalty, rarityOf, saturated } from './bm25';
import { stems, termsOf } from './terms';

/** A part of an item, such as its title, and what each occurrence of a term counts for there. */
export interface Field {
  terms: string[];
  weight: number;
}

export interface QueryTerm {
  /** One term, or several that stand in a row, with spaces between. */
  term: string;
  /** 1 unless given. */
  share?: number;
  /** The terms that count as it, itself too, each with how fully it counts. */
  forms?: Map<string, number>;
}

/** Says for which items, and how fully, a term in one item counts: a word of a title may count for all below it. */
export type Spread = (holder: number, add: (index: number, worth: number) => void) => void;

/** By the items' indexes. */
type Scores = Float64Array | Map<number, number>;

/** All that an index holds, in a form that can be stored. A place counts the terms of all items, in their order. */
export interface IndexData {
  /** A term's id is its index here. */
  terms: string[];
  /** For each item, the place of its first term. One more entry ends the last item. */
  starts: Int32Array;
  /** For each place, the id of its term. */
  termAt: Int32Array;
  /** The places in the order of their terms' ids, and where each term's begin. */
  places: Int32Array;
  offsets: Int32Array;
  /** For each place, the weight of its field. Absent when all are 1. */
  weightAt?: number[];
}

export interface Scored {
  index: number;
  score: number;
}

export interface Found<Item> extends Scored {
  item: Item;
}

/** Scores run from 0 (no term shared) to 1 (the same terms). */
export interface Likeness<Item> {
  best(limit: number): Found<Item>[];
  scoreOf(index: number): number;
  /** One for each item. */
  scores(): number[];
}

/** How much rarity counts in a likeness. A section is known by its rare words; a sentence may swap one and stay itself. */
export const RARITY = { sentences: { power: 0.5 }, sections: { power: 1 } };
/** The most alike come from the rarest terms only, so that a look-up costs the same in a document of any size. */
const MAX_POSTINGS_READ = 1000;
const CANDIDATES_PER_RESULT = 4;

/** A field in which a term counts for `weight` at `usualLength` terms, and for less in a longer one. */
export function field(terms: string[], weight: number, usualLength: number, length = terms.length): Field {
  return { terms, weight: weight / lengthPenalty(Math.max(length / usualLength, 0.5)) };
}

export class TextIndex<Item> {
  readonly data: IndexData;
  readonly #termIds: Map<string, number>;
  /** For each place: the index of its item. */
  readonly #itemAt: Int32Array;
  /** For each term that was looked up: an item's index, then the term's weighted count in it, and so on. */
  readonly #postings = new Map<string, number[]>();

  /** Fields are for ranking. A string is for likeness: its stems, since a compound would count twice as terms. */
  constructor(
    readonly items: Item[],
    source: ((item: Item) => string | Field[]) | IndexData,
  ) {
    this.data = typeof source === 'function' ? indexData(items, source) : source;
    const { terms, starts, termAt } = this.data;
    this.#termIds = new Map(terms.map((term, id) => [term, id]));
    this.#itemAt = new Int32Array(termAt.length);
    starts.forEach((start, index) => this.#itemAt.fill(index, start, starts[index + 1]));
  }

  has(term: string): boolean {
    return this.#termIds.has(term) || this.#listOf(term).length > 0;
  }

  /** Without a term, the rarity of one that no item holds. */
  rarity(term = ''): number {
    return rarityOf(this.#listOf(term).length / 2, this.items.length);
  }

  count(term: string, index: number): number {
    return countIn(this.#listOf(term), index);
  }

  /** The indexes of the items that hold a term, in order. */
  holders(term: string): number[] {
    return this.#listOf(term).filter((_, at) => at % 2 === 0);
  }

  /** How many terms the items of [from, to) have. */
  lengthOf(from: number, to = from + 1): number {
    return (this.data.starts[to] ?? 0) - (this.data.starts[from] ?? 0);
  }

  /** In order, the places at which these terms begin to stand in a row, within one item. */
  #placesOf(terms: string[]): Int32Array {
    const { termAt, places, offsets } = this.data;
    const ids = terms.map((term) => this.#termIds.get(term) ?? -1);
    if (ids.length === 0 || ids.includes(-1)) return new Int32Array();
    const lists = ids.map((id) => places.subarray(offsets[id], offsets[id + 1]));
    const rarest = lists.reduce((a, b) => (b.length < a.length ? b : a));
    if (ids.length === 1) return rarest;
    const shift = lists.indexOf(rarest);
    const isRun = (start: number): boolean =>
      ids.every((id, at) => termAt[start + at] === id) &&
      this.#itemAt[start] === this.#itemAt[start + ids.length - 1];
    return rarest.map((place) => place - shift).filter(isRun);
  }

  /** By BM25, best first. */
  rank(query: string | QueryTerm[], limit: number, keep?: (item: Item) => boolean): Found<Item>[] {
    const terms = typeof query === 'string' ? [...new Set(termsOf(query))].map((term) => ({ term })) : query;
    return this.best(this.scores(terms), limit, keep);
  }

  /** BM25, for each item. One occurrence of a term in a field of weight 1 scores the term's rarity. */
  scores(query: QueryTerm[], spread: Spread = (index, add) => add(index, 1)): Float64Array {
    const zeros = (): Float64Array => new Float64Array(this.items.length);
    // `counts` are those of the form in hand, and `best` is the most that a form of the term has scored.
    const [scores, counts, best] = [zeros(), zeros(), zeros()];
    const counted: number[] = [];
    let count = 0;
    const add = (index: number, worth: number): void => {
      if (counts[index] === 0) counted.push(index);
      counts[index] = (counts[index] ?? 0) + worth * count;
    };
    for (const { term, share = 1, forms = new Map([[term, 1]]) } of query) {
      const rarity = this.rarity(term);
      best.fill(0);
      for (const [form, fullness] of forms) {
        const list = this.#listOf(form);
        for (let at = 0; at < list.length; at += 2) {
          count = list[at + 1] ?? 0;
          spread(list[at] ?? 0, add);
        }
        // A rare synonym of a common word says no more than that word.
        const weight = (share * fullness * Math.min(rarity, this.rarity(form))) / saturated(1);
        for (const index of counted.splice(0)) {
          const gain = Math.max(0, weight * saturated(counts[index] ?? 0) - (best[index] ?? 0));
          counts[index] = 0;
          best[index] = (best[index] ?? 0) + gain;
          scores[index] = (scores[index] ?? 0) + gain;
        }
      }
    }
    return scores;
  }

  /** The items with the highest scores above 0, best first. */
  best(scores: Scores, limit: number, keep?: (item: Item) => boolean): Found<Item>[] {
    const found: Found<Item>[] = [];
    scores.forEach((score, index) => {
      if (score <= 0 || score < (found[limit - 1]?.score ?? 0)) return;
      const entry = { item: this.items[index] as Item, index, score };
      if (keep && !keep(entry.item)) return;
      found.splice(found.findLastIndex((other) => bestFirst(other, entry) < 0) + 1, 0, entry);
      if (found.length > limit) found.pop();
    });
    return found;
  }

  /** The cosine of a text's stems and an item's, rare ones weighing more. */
  likenessTo(text: string, rarity = RARITY.sentences): Likeness<Item> {
    const norms = this.#normsOf(rarity);
    const terms = Array.from(tally(stems(text)), ([term, count]) => {
      const list = this.#listOf(term);
      const worth = this.#worthOf(list, rarity);
      return { list, worth, weight: dampened(count) * worth };
    }).sort((a, b) => b.weight - a.weight);
    const norm = Math.sqrt(terms.reduce((sum, { weight }) => sum + weight * weight, 0));
    const scoreOf = (index: number): number => {
      let sum = 0;
      for (const { list, worth, weight } of terms) sum += weight * worth * dampened(countIn(list, index));
      return sum && sum / norm / (norms[index] ?? 1);
    };
    const sumsOver = (mostPostings: number): Map<number, number> => {
      const sums = new Map<number, number>();
      let unread = 2 * mostPostings;
      for (const { list, worth, weight } of terms) {
        if (list.length > unread && sums.size > 0) continue;
        for (let at = 0; at < list.length && unread > 0; at += 2, unread -= 2) {
          const index = list[at] ?? 0;
          countInto(sums, index, (weight * worth * dampened(list[at + 1] ?? 0)) / norm / (norms[index] ?? 1));
        }
      }
      return sums;
    };
    const best = (limit: number): Found<Item>[] =>
      this.best(sumsOver(MAX_POSTINGS_READ), limit * CANDIDATES_PER_RESULT)
        .map((found) => ({ ...found, score: scoreOf(found.index) }))
        .sort(bestFirst)
        .slice(0, limit);
    const scores = (): number[] => {
      const sums = sumsOver(Infinity);
      return this.items.map((_, index) => sums.get(index) ?? 0);
    };
    return { best, scoreOf, scores };
  }

  readonly #normsOf = derived((rarity: { power: number }): Float64Array => {
    const squares = new Float64Array(this.items.length);
    for (const term of this.data.terms) {
      const list = this.#listOf(term);
      const worth = this.#worthOf(list, rarity);
      for (let at = 0; at < list.length; at += 2) {
        const index = list[at] ?? 0;
        squares[index] = (squares[index] ?? 0) + (worth * dampened(list[at + 1] ?? 0)) ** 2;
      }
    }
    return squares.map(Math.sqrt);
  });

  /** Unlike BM25's rarity it stays well above 0, so that two texts of common words can be alike. */
  #worthOf(list: number[], { power }: { power: number }): number {
    return Math.log(2 + this.items.length / (list.length / 2 || 1)) ** power;
  }

  #listOf(term: string): number[] {
    const known = this.#postings.get(term);
    if (known) return known;
    const list: number[] = [];
    for (const place of this.#placesOf(term.split(' '))) {
      const [index, weight] = [this.#itemAt[place] ?? 0, this.data.weightAt?.[place] ?? 1];
      if (list.at(-2) === index) list.push((list.pop() ?? 0) + weight);
      else list.push(index, weight);
    }
    // Only the index's own terms are kept, so that queries cannot make it grow without end.
    if (this.#termIds.has(term)) this.#postings.set(term, list);
    return list;
  }
}

function indexData<Item>(items: Item[], fieldsOf: (item: Item) => string | Field[]): IndexData {
  const termIds = new Map<string, number>();
  const ids: number[] = [];
  const weights: number[] = [];
  const starts = new Int32Array(items.length + 1);
  items.forEach((item, index) => {
    const text = fieldsOf(item);
    for (const { terms, weight } of typeof text === 'string' ? [{ terms: stems(text), weight: 1 }] : text) {
      for (const term of terms) {
        ids.push(termIds.get(term) ?? termIds.set(term, termIds.size).size - 1);
        weights.push(weight);
      }
    }
    starts[index + 1] = ids.length;
  });
  // A counting sort of the places by their terms.
  const offsets = new Int32Array(termIds.size + 1);
  for (const id of ids) offsets[id] = (offsets[id] ?? 0) + 1;
  for (let id = 1; id <= termIds.size; id++) offsets[id] = (offsets[id] ?? 0) + (offsets[id - 1] ?? 0);
  const places = new Int32Array(ids.length);
  for (let place = ids.length - 1; place >= 0; place--) {
    const id = ids[place] ?? 0;
    places[(offsets[id] = (offsets[id] ?? 0) - 1)] = place;
  }
  const weightAt = weights.some((weight) => weight !== 1) ? weights : undefined;
  return { terms: [...termIds.keys()], starts, termAt: new Int32Array(ids), places, offsets, weightAt };
}

function bestFirst(a: Scored, b: Scored): number {
  return b.score - a.score || a.index - b.index;
}

function dampened(count: number): number {
  return count > 1 ? 1 + Math.log(count) : count;
}

function countIn(list: number[], index: number): number {
  const at = firstFrom(list, index, 2);
  return list[at] === index ? (list[at + 1] ?? 0) : 0;
}
