/** An index of any items by the terms of their texts. It ranks them for a query, and tells how like a text they are. */
import { derived } from '../support/derived';
import { tally } from '../support/collections';
import { lengthPenalty, rarityOf, saturated } from './bm25';
import { stems, termsOf } from './terms';

/** A part of an item, such as its title, and what each occurrence of a term counts for there. */
export interface Field {
  terms: string[];
  weight: number;
}

export interface QueryTerm {
  term: string;
  /** 1 unless given. */
  share?: number;
  /** The terms that count as it, itself too, each with how fully it counts. */
  forms?: Map<string, number>;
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
  /** For each term: an item's index, then the term's weighted count in it, and so on. */
  readonly #postings = new Map<string, number[]>();
  /** The scores of the look-up in hand, all zero between look-ups, and the items that have one. */
  readonly #scores: Float64Array;
  #scored: number[] = [];

  /** Fields are for ranking. A string is for likeness: its stems, since a compound would count twice as terms. */
  constructor(
    readonly items: Item[],
    fieldsOf: (item: Item) => string | Field[],
  ) {
    this.#scores = new Float64Array(items.length);
    items.forEach((item, index) => {
      const text = fieldsOf(item);
      for (const { terms, weight } of typeof text === 'string' ? [{ terms: stems(text), weight: 1 }] : text) {
        for (const term of terms) {
          const list = this.#postings.get(term);
          if (!list) this.#postings.set(term, [index, weight]);
          else if (list.at(-2) === index) list.push((list.pop() ?? 0) + weight);
          else list.push(index, weight);
        }
      }
    });
  }

  has(term: string): boolean {
    return this.#postings.has(term);
  }

  /** Without a term, the rarity of one that no item holds. */
  rarity(term = ''): number {
    return rarityOf(this.#listOf(term).length / 2, this.items.length);
  }

  count(term: string, index: number): number {
    return countIn(this.#listOf(term), index);
  }

  /** By BM25, best first. One occurrence of a term in a field of weight 1 scores the term's rarity. */
  rank(query: string | QueryTerm[], limit: number, keep?: (item: Item) => boolean): Found<Item>[] {
    const sought: QueryTerm[] =
      typeof query === 'string' ? [...new Set(termsOf(query))].map((term) => ({ term })) : query;
    const best = new Float64Array(this.items.length);
    for (const { term, share = 1, forms = new Map([[term, 1]]) } of sought) {
      best.fill(0);
      for (const [form, fullness] of forms) {
        // A rare synonym of a common word says no more than that word.
        const weight = (share * fullness * Math.min(this.rarity(term), this.rarity(form))) / saturated(1);
        const list = this.#listOf(form);
        for (let at = 0; at < list.length; at += 2) {
          const index = list[at] ?? 0;
          const gain = weight * saturated(list[at + 1] ?? 0) - (best[index] ?? 0);
          if (gain <= 0) continue;
          best[index] = (best[index] ?? 0) + gain;
          this.#score(index, gain);
        }
      }
    }
    return this.#takeBest(limit, keep);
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
    const best = (limit: number): Found<Item>[] => {
      let unread = 2 * MAX_POSTINGS_READ;
      for (const { list, worth, weight } of terms) {
        if (list.length > unread && this.#scored.length > 0) continue;
        for (let at = 0; at < list.length && unread > 0; at += 2, unread -= 2) {
          const index = list[at] ?? 0;
          this.#score(index, (weight * worth * dampened(list[at + 1] ?? 0)) / (norms[index] ?? 1));
        }
      }
      const candidates = this.#takeBest(limit * CANDIDATES_PER_RESULT);
      for (const candidate of candidates) candidate.score = scoreOf(candidate.index);
      return candidates.sort(bestFirst).slice(0, limit);
    };
    const scores = (): number[] => {
      const sums = new Float64Array(this.items.length);
      for (const { list, worth, weight } of terms) {
        for (let at = 0; at < list.length; at += 2) {
          const index = list[at] ?? 0;
          sums[index] = (sums[index] ?? 0) + weight * worth * dampened(list[at + 1] ?? 0);
        }
      }
      return Array.from(sums, (sum, index) => sum && sum / norm / (norms[index] ?? 1));
    };
    return { best, scoreOf, scores };
  }

  readonly #normsOf = derived((rarity: { power: number }): Float64Array => {
    const squares = new Float64Array(this.items.length);
    for (const list of this.#postings.values()) {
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
    return this.#postings.get(term) ?? [];
  }

  #score(index: number, gain: number): void {
    const score = this.#scores[index] ?? 0;
    if (score === 0 && gain > 0) this.#scored.push(index);
    this.#scores[index] = score + gain;
  }

  #takeBest(limit: number, keep?: (item: Item) => boolean): Found<Item>[] {
    const found: Found<Item>[] = [];
    for (const index of this.#scored) {
      const score = this.#scores[index] ?? 0;
      this.#scores[index] = 0;
      if (score < (found[limit - 1]?.score ?? 0)) continue;
      const entry = { item: this.items[index] as Item, index, score };
      if (keep && !keep(entry.item)) continue;
      found.splice(found.findLastIndex((other) => bestFirst(other, entry) < 0) + 1, 0, entry);
      if (found.length > limit) found.pop();
    }
    this.#scored = [];
    return found;
  }
}

export function bestFirst(a: Scored, b: Scored): number {
  return b.score - a.score || a.index - b.index;
}

function dampened(count: number): number {
  return count > 1 ? 1 + Math.log(count) : count;
}

function countIn(list: number[], index: number): number {
  let low = 0;
  for (let high = list.length / 2; low < high;) {
    const middle = (low + high) >> 1;
    if ((list[2 * middle] ?? 0) < index) low = middle + 1;
    else high = middle;
  }
  return list[2 * low] === index ? (list[2 * low + 1] ?? 0) : 0;
}
