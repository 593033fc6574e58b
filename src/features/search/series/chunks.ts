/** The chunks of the index: which of them hold most of a query, which define a grammar rule, and their text. */
import type { Level } from '../../../rfc/language/keywords';
import type { Query } from '../../../rfc/search/query';
import { rarityOf } from '../../../rfc/language/bm25';
import { countInto, groupBy } from '../../../rfc/support/collections';
import { selectNumbers, selectRows, LIST } from '../../../store/catalog/database';
import { expressionOf, ofLevels } from '../../../store/catalog/search/expressions';
import { passageTable, rfcOf, ROWS_PER_RFC, rfcTag } from '../../../store/catalog/search/schema';
import type { Chunk } from '../../../rfc/search/chunks';

export interface ChunkMatches {
  /** The most of the query that one of an RFC's chunks has. */
  covered: number;
  /** The rowids of its chunks, best first. */
  rows: number[];
}

/** A word in a heading counts this much again. */
const IN_HEADING = 0.7;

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
): Promise<Map<number, ChunkMatches>> {
  if (rfcs.length === 0) return new Map();
  const table = passageTable(levels);
  const found = await selectRows<{ rows: string }>(
    env,
    `SELECT (SELECT json_group_array(rowid) FROM ${table} WHERE ${table} MATCH value || ' AND ' || ?1) AS rows
      FROM json_each(?2)`,
    [`(${rfcs.map(rfcTag).join(' OR ')})`, ...ofLevels(levels)].join(' AND '),
    JSON.stringify(terms.map(expressionOf).flatMap((expression) => [expression, `heading: ${expression}`])),
  );
  // Two lists for each term: the rows that have it, and those that have it in their heading.
  const held = found.map(({ rows }) => JSON.parse(rows) as number[]);
  // The last row that matches tells about how many an RFC has.
  const sizes = new Map<number, number>();
  for (const row of held.flat())
    sizes.set(rfcOf(row), Math.max(sizes.get(rfcOf(row)) ?? 0, (row % ROWS_PER_RFC) + 1));

  const [scores, covered] = [new Map<number, number>(), new Map<number, number>()];
  for (const [at, list] of held.entries()) {
    const [worth, share] = [at % 2 ? IN_HEADING : 1, shares[at >> 1] ?? 0];
    for (const [rfc, rows] of groupBy(list, rfcOf)) {
      const score = worth * rarityOf(rows.length, sizes.get(rfc) ?? 0) * Math.sqrt(share);
      for (const row of rows) {
        countInto(scores, row, score);
        countInto(covered, row, (worth * share) / (1 + IN_HEADING));
      }
    }
  }
  const required = terms.flatMap((term, at) => (term.required ? new Set(held[2 * at]) : []));
  const ranked = [...scores]
    .filter(([row]) => required.every((rows) => rows.has(row)))
    .sort((a, b) => b[1] - a[1] || a[0] - b[0])
    .map(([row]) => row);
  const mostCovered = (rows: number[]): number =>
    rows.reduce((most, row) => Math.max(most, covered.get(row) ?? 0), 0);
  return new Map(
    Array.from(groupBy(ranked, rfcOf), ([rfc, rows]) => [rfc, { rows, covered: mostCovered(rows) }]),
  );
}

/** Enough to find the definition among the uses of a rule's name. */
const MAX_USES = 400;

/** The chunks that define a grammar rule with a name of several words, newest first. One word is rather a subject. */
export async function findDefining(env: Env, { name, terms: [term] }: Query): Promise<number[]> {
  if (!name?.includes('-') || !term) return [];
  const rows = await selectRows<{ row: number }>(
    env,
    `SELECT row FROM (
      SELECT rowid AS row, text FROM passage_search WHERE passage_search MATCH ? ORDER BY rowid DESC LIMIT ${MAX_USES}
    ) WHERE instr(' ' || replace(lower(text), char(9), ' '), ?)`,
    `text: "${term.forms[0]?.join(' ')}"`,
    ` ${name} = `,
  );
  return rows.map(({ row }) => row);
}

/** The first `limit` rows that have these words in a row, in any of their inflections. */
export function findPhraseRows(
  env: Env,
  words: string[],
  limit: number,
  allowed?: Set<number>,
  levels?: Level[],
): Promise<number[]> {
  const table = passageTable(levels);
  return selectNumbers(
    env,
    `SELECT rowid AS number FROM ${table} WHERE ${table} MATCH ?1
      AND (?2 IS NULL OR rowid / ${ROWS_PER_RFC} IN (SELECT value FROM json_each(?2))) LIMIT ${limit}`,
    [`{heading text}: "${words.join(' ')}"`, ...ofLevels(levels)].join(' AND '),
    allowed ? JSON.stringify([...allowed]) : null,
  );
}

export async function readChunks(
  env: Env,
  rows: number[],
  levels?: Level[],
): Promise<(Chunk & { rfc: number })[]> {
  if (rows.length === 0) return [];
  const sql = `SELECT rowid / ${ROWS_PER_RFC} AS rfc, section, heading, context, url, text ${levels ? ', id, level' : ''}
    FROM ${passageTable(levels)} WHERE rowid IN ${LIST} ORDER BY rowid`;
  return selectRows(env, sql, JSON.stringify(rows));
}
