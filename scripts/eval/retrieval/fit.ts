/** Fits weights so that, among each case's candidates, the right ones get the most of a softmax. */

import { weighted } from '../../../src/rfc/support/collections';

export type Table = Record<string, number>;

export interface Example {
  /** How much this case counts. */
  weight: number;
  candidates: { evidence: Table; isRight: boolean }[];
}

export interface Schedule {
  rounds: number;
  step: number;
  /** Pulls each weight towards 0, as a few cases that said so would. */
  shrinkage: number;
  /** No weight goes below this. */
  least?: number;
}

const MOMENTUM = 0.85;

/** By Adam, on all the examples at once. */
export function fit(
  names: string[],
  all: Example[],
  { rounds, step, shrinkage, least = -Infinity }: Schedule,
): Table {
  const examples = all.filter(({ candidates }) => candidates.some(({ isRight }) => isRight));
  const table: Table = Object.fromEntries(names.map((name) => [name, 0.1]));
  const states = new Map<string, { mean: number; square: number }>();
  for (let round = 0; round < rounds; round++) {
    const slopes = names.map((name) => 2 * shrinkage * table[name]!);
    for (const { weight, candidates } of examples) {
      const scores = candidates.map(({ evidence }) => weighted(table, evidence));
      const best = Math.max(...scores);
      const odds = scores.map((score) => Math.exp(score - best) + Number.MIN_VALUE);
      const [total, right] = [sum(odds), sum(odds.filter((_, at) => candidates[at]!.isRight))];
      candidates.forEach(({ evidence, isRight }, at) => {
        const slope = weight * (odds[at]! / total - (isRight ? odds[at]! / right : 0));
        names.forEach((name, place) => (slopes[place]! += slope * evidence[name]!));
      });
    }
    names.forEach((name, place) => {
      const slope = slopes[place]!;
      const before = states.get(name) ?? { mean: slope, square: slope ** 2 };
      const mean = MOMENTUM * before.mean + (1 - MOMENTUM) * slope;
      const square = MOMENTUM * before.square + (1 - MOMENTUM) * slope ** 2;
      states.set(name, { mean, square });
      table[name] = Math.max(
        least,
        table[name]! - (step * (1 - round / rounds) * mean) / (Math.sqrt(square) || 1),
      );
    });
  }
  return Object.fromEntries(names.map((name) => [name, Number(table[name]!.toFixed(2))]));
}

export function sum(values: number[]): number {
  return values.reduce((a, b) => a + b, 0);
}
