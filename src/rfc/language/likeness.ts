/** Finds, among many texts, those most like another: the cosine of their word stems, rare ones weighing more. */
import { tally } from '../support/collections';
import { stems } from './words';

export interface Like {
  index: number;
  /** From 0 (no word shared) to 1 (the same words). */
  score: number;
}

interface Probe {
  /** The texts most like it, best first. */
  best(limit: number): Like[];
  scoreOf(index: number): number;
}

/** A text's words by id, and their weights, scaled to a length of 1. */
interface Vector {
  words: number[];
  weights: number[];
}

/** How much rarity counts. A section is known by its rare words; a sentence may swap one and stay itself. */
export const RARITY = { sentences: 0.5, sections: 1 };
/** Candidates come from the rarest words only, so that a look-up costs the same in a document of any size. */
const MAX_POSTINGS_READ = 1000;
const CANDIDATES_PER_RESULT = 4;

export class LikenessIndex {
  readonly #wordIds = new Map<string, number>();
  /** For each word, the texts that hold it. */
  readonly #postings: number[][] = [];
  readonly #rarities: number[];
  /** A word that no text holds weighs as much as the rarest. */
  readonly #unknownRarity: number;
  readonly #vectors: Vector[];
  /** Scratch space for one look-up, all zero between them. */
  readonly #sums: Float64Array;

  constructor(texts: string[], rarity = RARITY.sentences) {
    const counted = texts.map((text, index) => {
      const counts = tally(stems(text));
      return {
        words: [...counts.keys()].map((word) => this.#add(word, index)),
        weights: [...counts.values()],
      };
    });
    const rarityOf = (holders: number): number => Math.log(2 + texts.length / holders) ** rarity;
    this.#rarities = this.#postings.map((holders) => rarityOf(holders.length));
    this.#unknownRarity = rarityOf(1);
    this.#vectors = counted.map((counts) => this.#weigh(counts));
    this.#sums = new Float64Array(texts.length);
  }

  probe(text: string): Probe {
    const counts = tally(stems(text));
    const ids = [...counts.keys()].map((word) => this.#wordIds.get(word) ?? -1);
    const { words, weights } = this.#weigh({ words: ids, weights: [...counts.values()] });
    const query = new Map(words.map((word, at) => [word, weights[at] ?? 0]));
    const scoreOf = (index: number): number => {
      const other = this.#vectors[index];
      return (
        other?.words.reduce((sum, word, at) => sum + (query.get(word) ?? 0) * (other.weights[at] ?? 0), 0) ??
        0
      );
    };
    const best = (limit: number): Like[] =>
      this.#candidates(query, limit * CANDIDATES_PER_RESULT)
        .map((index) => ({ index, score: scoreOf(index) }))
        .sort(bestFirst)
        .slice(0, limit);
    return { best, scoreOf };
  }

  #candidates(query: Map<number, number>, limit: number): number[] {
    const sums = this.#sums;
    const touched: number[] = [];
    let unread = MAX_POSTINGS_READ;
    for (const [word, weight] of [...query].sort((a, b) => b[1] - a[1])) {
      const holders = this.#postings[word] ?? [];
      if (holders.length > unread && touched.length > 0) continue;
      for (const index of holders.slice(0, unread)) {
        if (sums[index] === 0) touched.push(index);
        sums[index] = (sums[index] ?? 0) + weight * weight;
      }
      unread -= Math.min(unread, holders.length);
    }
    const scores = Float64Array.from(
      touched,
      (index) => (sums[index] ?? 0) / (this.#vectors[index]?.words.length ?? 1) ** 0.25,
    );
    for (const index of touched) sums[index] = 0;
    const least = scores.toSorted().at(-limit) ?? 0;
    const above = touched.filter((_, at) => (scores[at] ?? 0) > least);
    return [...above, ...touched.filter((_, at) => scores[at] === least)].slice(0, limit);
  }

  #add(word: string, index: number): number {
    let id = this.#wordIds.get(word);
    if (id === undefined) this.#wordIds.set(word, (id = this.#postings.push([]) - 1));
    this.#postings[id]?.push(index);
    return id;
  }

  #weigh({ words, weights: counts }: Vector): Vector {
    const weights = words.map(
      (word, at) => (1 + Math.log(counts[at] ?? 1)) * (this.#rarities[word] ?? this.#unknownRarity),
    );
    const length = Math.sqrt(weights.reduce((sum, weight) => sum + weight * weight, 0));
    return { words, weights: weights.map((weight) => weight / length) };
  }
}

export function bestFirst(a: Like, b: Like): number {
  return b.score - a.score || a.index - b.index;
}
