/** Finds, among many texts, those most like another: the cosine of their word stems, rare ones weighing more. */
import { stems } from '../words';

export interface Like {
  index: number;
  /** From 0 (no word shared) to 1 (the same words). */
  score: number;
}

export interface Probe {
  /** The texts most like it, best first. */
  best(limit: number): Like[];
  scoreOf(index: number): number;
}

/** Candidates come from the rarest words only, so that a look-up costs the same in a document of any size. */
const MAX_POSTINGS_READ = 1500;
const CANDIDATES_PER_RESULT = 4;

export class LikenessIndex {
  readonly #wordIds = new Map<string, number>();
  /** For each word, the texts that hold it. */
  readonly #postings: number[][] = [];
  readonly #texts: number[][];
  readonly #weights: number[];
  readonly #norms: number[];

  constructor(texts: string[]) {
    this.#texts = texts.map((text, index) => [...new Set(stems(text))].map((word) => this.#add(word, index)));
    this.#weights = this.#postings.map((holders) => this.#weightFor(holders.length));
    this.#norms = this.#texts.map((words) => Math.sqrt(this.#weigh(words)));
  }

  probe(text: string): Probe {
    const words = [...new Set(stems(text))];
    const known = new Set(words.flatMap((word) => this.#wordIds.get(word) ?? []));
    // A word that no text holds weighs as much as the rarest.
    const norm = Math.sqrt(this.#weigh([...known]) + (words.length - known.size) * this.#weightFor(1));
    const scoreOf = (index: number): number => {
      const shared = this.#weigh(this.#texts[index]?.filter((word) => known.has(word)) ?? []);
      return shared && shared / norm / (this.#norms[index] ?? 1);
    };
    const best = (limit: number): Like[] =>
      this.#candidates([...known])
        .slice(0, limit * CANDIDATES_PER_RESULT)
        .map(({ index }) => ({ index, score: scoreOf(index) }))
        .sort(bestFirst)
        .slice(0, limit);
    return { best, scoreOf };
  }

  #candidates(words: number[]): Like[] {
    const shared = new Map<number, number>();
    let unread = MAX_POSTINGS_READ;
    for (const word of words.sort((a, b) => this.#weigh([b]) - this.#weigh([a]))) {
      const holders = this.#postings[word] ?? [];
      if (holders.length > unread && shared.size > 0) break;
      const weight = this.#weigh([word]);
      for (const index of holders.slice(0, unread)) shared.set(index, (shared.get(index) ?? 0) + weight);
      unread -= holders.length;
    }
    return Array.from(shared, ([index, sum]) => ({ index, score: sum / (this.#norms[index] ?? 1) })).sort(
      bestFirst,
    );
  }

  #add(word: string, index: number): number {
    const id = this.#wordIds.get(word) ?? this.#postings.push([]) - 1;
    this.#wordIds.set(word, id);
    this.#postings[id]?.push(index);
    return id;
  }

  /** Never zero, and not far apart in a short document, where counts say little. */
  #weightFor(holders: number): number {
    return 1 + Math.log(1 + this.#texts.length / holders) * 2;
  }

  #weigh(words: number[]): number {
    return words.reduce((sum, word) => sum + (this.#weights[word] ?? 0), 0);
  }
}

export function bestFirst(a: Like, b: Like): number {
  return b.score - a.score || a.index - b.index;
}
