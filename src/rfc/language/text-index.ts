/** An index of any items by the terms of their texts. It ranks them for a query, and tells how like a text they are. */
import { derived } from '../support/derived';
import { countInto, tally } from '../support/collections';
import { lengthPenalty } from './bm25';
import {
  countIn,
  highest,
  indexTerms,
  type Postings,
  type QueryTerm,
  type Scored,
  TermIndex,
} from './term-index';
import { stems } from './terms';

/** A part of an item, such as its title, and what each occurrence of a term counts for there. */
export interface Field {
  terms: string[];
  weight: number;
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

export class TextIndex<Item> extends TermIndex {
  /** Fields are for ranking. A string is for likeness: its stems, since a compound would count twice as terms. */
  constructor(
    readonly items: Item[],
    fieldsOf: ((item: Item) => string) | ((item: Item) => Field[]),
  ) {
    const weights: number[] = [];
    const data = indexTerms(items, (item) => {
      const text = fieldsOf(item);
      if (typeof text === 'string') return stems(text);
      for (const { terms, weight } of text) terms.forEach(() => weights.push(weight));
      return text.flatMap(({ terms }) => terms);
    });
    super({ ...data, weightAt: weights });
  }

  /** By BM25, best first. */
  rank(query: QueryTerm[], limit: number): Found<Item>[] {
    const scores = this.scores(query.map((term) => this.lookUp(term)));
    return highest([...scores.keys()], scores, limit).map((found) => ({
      item: this.items[found.index] as Item,
      ...found,
    }));
  }

  /** The cosine of a text's stems and an item's, rare ones weighing more. */
  likenessTo(text: string, rarity = RARITY.sentences): Likeness<Item> {
    const norms = this.#normsOf(rarity);
    const terms = Array.from(tally(stems(text)), ([term, count]) => {
      const list = this.postingsOf(term);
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
    const best = (limit: number): Found<Item>[] => {
      const sums = sumsOver(MAX_POSTINGS_READ);
      return highest([...sums.keys()], [...sums.values()], limit * CANDIDATES_PER_RESULT)
        .map(({ index }) => ({ item: this.items[index] as Item, index, score: scoreOf(index) }))
        .sort((a, b) => b.score - a.score || a.index - b.index)
        .slice(0, limit);
    };
    const scores = (): number[] => {
      const sums = sumsOver(Infinity);
      return this.items.map((_, index) => sums.get(index) ?? 0);
    };
    return { best, scoreOf, scores };
  }

  readonly #normsOf = derived((rarity: { power: number }): Float64Array => {
    const squares = new Float64Array(this.items.length);
    for (const term of this.data.terms) {
      const list = this.postingsOf(term);
      const worth = this.#worthOf(list, rarity);
      for (let at = 0; at < list.length; at += 2) {
        const index = list[at] ?? 0;
        squares[index] = (squares[index] ?? 0) + (worth * dampened(list[at + 1] ?? 0)) ** 2;
      }
    }
    return squares.map(Math.sqrt);
  });

  /** Unlike BM25's rarity it stays well above 0, so that two texts of common words can be alike. */
  #worthOf(list: Postings, { power }: { power: number }): number {
    return Math.log(2 + this.items.length / (list.length / 2 || 1)) ** power;
  }
}

function dampened(count: number): number {
  return count > 1 ? 1 + Math.log(count) : count;
}
