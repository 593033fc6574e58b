/** The chunks of a few RFCs that hold most of a query, for the retriever to read. */
import type { Level } from '../../rfc/document/document';
import type { Chunk } from '../../rfc/answer/search/chunks';
import type { Query } from '../../rfc/answer/search/query';
import { rarityOf } from '../../rfc/language/bm25';
import { stem } from '../../rfc/language/terms';
import { countInto, groupBy } from '../../rfc/support/collections';
import { LIST, selectRows } from '../database';
import { expressionOf, inRfcs, ofLevels, withSynonyms } from './expressions';
import { passageTable, rfcOf, ROWS_PER_RFC } from './schema';

export interface Matching {
  /** The most of the query that one of its chunks has. */
  covered: number;
  /** The share of the query that it has anywhere. */
  anywhere: number;
  /** The rowids of its chunks, best first. */
  rows: number[];
}

/** A word counts once in a chunk's text, and this much more in its heading. A synonym counts for half. */
const IN_HEADING = 0.7;
const SYNONYM = 0.5;
/** For each sentence of a chunk that has a word, about this many lack it. */
const SENTENCES_PER_CHUNK = 4;
/** Enough to find the definition among the uses of a rule's name. */
const MAX_USES = 400;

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
): Promise<{ matching: Map<number, Matching>; rarities: Map<string, number> }> {
  if (rfcs.length === 0) return { matching: new Map(), rarities: new Map() };
  const table = passageTable(levels);
  const scope = [inRfcs(rfcs), ...ofLevels(levels)].join(' AND ');
  const expressions = terms.flatMap((term) => [
    expressionOf(term),
    withSynonyms(term, expressionOf),
    `heading: ${withSynonyms(term, expressionOf)}`,
  ]);
  const distinct = [...new Set(expressions)];
  const found = await selectRows<{ rows: string }>(
    env,
    `SELECT (SELECT json_group_array(rowid) FROM ${table} WHERE ${table} MATCH value || ' AND ' || ?) AS rows FROM json_each(?)`,
    scope,
    JSON.stringify(distinct),
  );
  const lists = expressions.map(
    (each) => JSON.parse(found[distinct.indexOf(each)]?.rows ?? '[]') as number[],
  );
  const sizes = new Map(
    lists
      .flat()
      .sort((a, b) => a - b)
      .map((row) => [rfcOf(row), (row % ROWS_PER_RFC) + 1]),
  );
  const scores = new Map<number, number>();
  const covered = new Map<number, number>();
  const anywhere = new Map<number, number>();
  terms.forEach((_, term) => {
    [1 - SYNONYM, SYNONYM, IN_HEADING].forEach((worth, kind) => {
      for (const [rfc, rows] of groupBy(lists[3 * term + kind] ?? [], rfcOf)) {
        if (kind < 2) countInto(anywhere, rfc, worth * (shares[term] ?? 0));
        const rarity = rarityOf(rows.length, sizes.get(rfc) ?? 0);
        for (const row of rows) {
          countInto(scores, row, worth * rarity * Math.sqrt(shares[term] ?? 0));
          countInto(covered, row, (worth * (shares[term] ?? 0)) / (1 + IN_HEADING));
        }
      }
    });
  });
  const required = terms.flatMap((term, at) => (term.required ? new Set(lists[3 * at]) : []));
  const ranked = [...scores]
    .filter(([row]) => required.every((rows) => rows.has(row)))
    .sort((a, b) => b[1] - a[1] || a[0] - b[0])
    .map(([row]) => row);
  const matching = new Map(
    Array.from(groupBy(ranked, rfcOf), ([rfc, rows]) => [
      rfc,
      {
        rows,
        anywhere: anywhere.get(rfc) ?? 0,
        covered: rows.reduce((most, row) => Math.max(most, covered.get(row) ?? 0), 0),
      },
    ]),
  );
  const sentences = SENTENCES_PER_CHUNK * [...sizes.values()].reduce((a, b) => a + b, 0);
  const rarities = terms.map(({ forms: [words = []] }, term): [string, number] => {
    const holders = lists[3 * term]?.length || (lists[3 * term + 1]?.length ?? 0);
    return [words.map(stem).join(' '), rarityOf(holders, sentences)];
  });
  return { matching, rarities: new Map(rarities) };
}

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

export async function readChunks(
  env: Env,
  rows: number[],
  levels?: Level[],
): Promise<(Chunk & { rfc: number })[]> {
  if (rows.length === 0) return [];
  const chunks = await selectRows<Chunk & { rfc: number }>(
    env,
    `SELECT rowid / ${ROWS_PER_RFC} AS rfc, section, heading, context, url, text, id, level
      FROM ${passageTable(levels)} WHERE rowid IN ${LIST} ORDER BY rowid`,
    JSON.stringify(rows),
  );
  return chunks.map((chunk) => ({ ...chunk, id: chunk.id ?? undefined, level: chunk.level ?? undefined }));
}
