/** Which chunks of a few RFCs hold most of a query. */
import type { Level } from '../../../rfc/language/keywords';
import type { Query } from '../../../rfc/search/query';
import { rarityOf } from '../../../rfc/language/bm25';
import { stem } from '../../../rfc/language/terms';
import { countInto, groupBy } from '../../../rfc/support/collections';
import { selectRows } from '../../../store/catalog/database';
import { expressionOf, inRfcs, ofLevels, synonymsAlone } from '../../../store/catalog/search/expressions';
import { passageTable, rfcOf, ROWS_PER_RFC } from '../../../store/catalog/search/schema';

export interface Matching {
  /** The most of the query that one of its chunks has. */
  covered: number;
  /** The share of the query that it has anywhere. */
  anywhere: number;
  /** The rowids of its chunks, best first. */
  rows: number[];
}

export interface Matched {
  matching: Map<number, Matching>;
  /** Of each term in these RFCs, by its stems. */
  rarities: Map<string, number>;
}

/** A synonym counts for half of the word itself, and the word in a heading counts this much again. */
const SYNONYM = 0.5;
const IN_HEADING = 0.7;
/** For each sentence of a chunk that has a word, about this many lack it. */
const SENTENCES_PER_CHUNK = 4;

/**
 * FTS5's own bm25 would count each word in the whole table first, which takes longer than all the rest. So it only
 * lists the rows of these RFCs, and a word's rarity is that within each of them.
 */
export async function matchChunks(
  env: Env,
  { terms }: Query,
  shares: number[],
  rfcs: number[],
  levels?: Level[],
): Promise<Matched> {
  if (rfcs.length === 0) return { matching: new Map(), rarities: new Map() };
  const table = passageTable(levels);
  const rowsWith = (expression: string): string =>
    `json((SELECT json_group_array(rowid) FROM ${table} WHERE ${table} MATCH ${expression} || ' AND ' || ?1))`;
  const found = await selectRows<{ lists: string }>(
    env,
    `SELECT json_array(${rowsWith('(value ->> 0)')}, ${rowsWith(`'heading: ' || (value ->> 0)`)},
      iif(value ->> 1 = '("")', json('[]'), ${rowsWith('(value ->> 1)')})) AS lists FROM json_each(?2)`,
    [inRfcs(rfcs), ...ofLevels(levels)].join(' AND '),
    JSON.stringify(terms.map((term) => [expressionOf(term), synonymsAlone(term)])),
  );
  const held = found.map(({ lists }) => {
    const [own = [], heading = [], synonym = []] = JSON.parse(lists) as number[][];
    return { own, heading, any: [...new Set([...own, ...synonym])] };
  });
  // The last row that matches tells about how many an RFC has.
  const sizes = new Map<number, number>();
  for (const row of held.flatMap(({ any }) => any))
    sizes.set(rfcOf(row), Math.max(sizes.get(rfcOf(row)) ?? 0, (row % ROWS_PER_RFC) + 1));

  const scores = new Map<number, number>();
  const covered = new Map<number, number>();
  const anywhere = new Map<number, number>();
  held.forEach(({ own, heading, any }, term) => {
    const share = shares[term] ?? 0;
    for (const [list, worth] of [
      [own, 1 - SYNONYM],
      [any, SYNONYM],
      [heading, IN_HEADING],
    ] as const) {
      for (const [rfc, rows] of groupBy(list, rfcOf)) {
        if (list !== heading) countInto(anywhere, rfc, worth * share);
        const score = worth * rarityOf(rows.length, sizes.get(rfc) ?? 0) * Math.sqrt(share);
        for (const row of rows) {
          countInto(scores, row, score);
          countInto(covered, row, (worth * share) / (1 + IN_HEADING));
        }
      }
    }
  });
  const required = held.filter((_, term) => terms[term]?.required).map(({ own }) => new Set(own));
  const ranked = [...scores]
    .filter(([row]) => required.every((rows) => rows.has(row)))
    .sort((a, b) => b[1] - a[1] || a[0] - b[0])
    .map(([row]) => row);
  const matching = Array.from(groupBy(ranked, rfcOf), ([rfc, rows]): [number, Matching] => {
    const most = rows.reduce((best, row) => Math.max(best, covered.get(row) ?? 0), 0);
    return [rfc, { rows, covered: most, anywhere: anywhere.get(rfc) ?? 0 }];
  });
  const sentences = SENTENCES_PER_CHUNK * [...sizes.values()].reduce((a, b) => a + b, 0);
  const rarities = held.map(({ own, any }, term): [string, number] => [
    terms[term]?.forms[0]?.map(stem).join(' ') ?? '',
    rarityOf(own.length || any.length, sentences),
  ]);
  return { matching: new Map(matching), rarities: new Map(rarities) };
}
