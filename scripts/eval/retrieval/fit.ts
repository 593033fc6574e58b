/** Fits weights so that, among each case's candidates, the right ones get the most of a softmax. */

export type Table = Record<string, number>;

export interface Example {
  /** How much this case counts. */
  weight: number;
  /** Whether each candidate is right. */
  rights: boolean[];
  /** Each candidate's score under the weights as they are now. */
  scores(): number[];
  /** Adds to each weight's slope, given that of the loss by each candidate's score. */
  blame(slopes: number[], add: (table: Table, name: string, slope: number) => void): void;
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

/** By Adam, on all the examples at once. The tables are changed in place. Returns the mean loss. */
export function fit(
  tables: Table[],
  all: Example[],
  { rounds, step, shrinkage, least = -Infinity }: Schedule,
): number {
  const examples = all.filter(({ rights }) => rights.includes(true));
  const states = new Map(tables.map((table) => [table, new Map<string, { mean: number; square: number }>()]));
  for (const table of tables) for (const name in table) table[name] = 0.1;
  let loss = 0;
  for (let round = 0; round < rounds; round++) {
    const slopes = new Map(tables.map((table): [Table, Table] => [table, {}]));
    loss = 0;
    for (const example of examples) {
      const { weight, rights } = example;
      const scores = example.scores();
      const best = Math.max(...scores);
      const odds = scores.map((score) => Math.exp(score - best) + Number.MIN_VALUE);
      const [total, right] = [sum(odds), sum(odds.filter((_, at) => rights[at]))];
      loss += weight * Math.log(total / right);
      const byScore = odds.map((each, at) => weight * (each / total - (rights[at] ? each / right : 0)));
      example.blame(byScore, (table, name, slope) => {
        const own = slopes.get(table) ?? {};
        own[name] = (own[name] ?? 0) + slope;
      });
    }
    for (const [table, own] of states) {
      for (const [name, value] of Object.entries(table)) {
        const slope = (slopes.get(table)?.[name] ?? 0) + 2 * shrinkage * value;
        const before = own.get(name) ?? { mean: slope, square: slope ** 2 };
        const mean = MOMENTUM * before.mean + (1 - MOMENTUM) * slope;
        const square = MOMENTUM * before.square + (1 - MOMENTUM) * slope ** 2;
        own.set(name, { mean, square });
        table[name] = Math.max(
          least,
          value - (step * (1 - round / rounds) * mean) / (Math.sqrt(square) || 1),
        );
      }
    }
  }
  for (const table of tables)
    for (const [name, value] of Object.entries(table)) table[name] = Number(value.toFixed(2));
  return loss / sum(examples.map(({ weight }) => weight));
}

export function sum(values: number[]): number {
  return values.reduce((a, b) => a + b, 0);
}
