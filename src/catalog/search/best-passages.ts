/** The passages of a few RFCs that BM25 likes best, for a closer reading in memory. */
import type { Level } from '../../rfc/document/document';
import type { Passage } from '../../rfc/answer/search/passages';
import type { Weighted } from '../../rfc/answer/search/relevance';
import { LIST, selectRows } from '../database';
import { allOf, anyOf, inRfcs, ofLevels, rankingTerms, requiredTerms } from './expressions';
import { passageTable, ROWS_PER_RFC } from './schema';

/** The likeliest RFCs are read more closely than the rest. */
const LIKELIEST = 5;
const PASSAGES = { likeliest: 8, others: 2 };
/** Of heading, context, text, joined and tags. */
const WEIGHTS = '3, 0.7, 1, 1, 0';

/** `rfcs` come likeliest first. */
export async function findBestPassages(
  env: Env,
  weighted: Weighted,
  rfcs: number[],
  levels?: Level[],
): Promise<(Passage & { rfc: number })[]> {
  if (rfcs.length === 0) return [];
  const table = passageTable(levels);
  const [words, required] = [rankingTerms(weighted), requiredTerms(weighted)];
  const scope = [inRfcs(rfcs), ...ofLevels(levels)];
  const ranking = [...scope, ...(words.length > 0 ? [anyOf(words)] : [])].join(' AND ');
  const filter = required.length > 0 ? [[...scope, allOf(required)].join(' AND ')] : [];
  // The + keeps SQLite from running the ranking expression anew for each row that has the phrases.
  const hasPhrases = `AND +rowid IN (SELECT rowid FROM ${table} WHERE ${table} MATCH ?)`;
  const sql = `SELECT passage / ${ROWS_PER_RFC} AS rfc, section, heading, context, url, text, id, level FROM (
      SELECT passage, row_number() OVER (PARTITION BY passage / ${ROWS_PER_RFC} ORDER BY score) AS place FROM (
        SELECT rowid AS passage, bm25(${table}, ${WEIGHTS}) AS score FROM ${table}
        WHERE ${table} MATCH ? ${filter.length > 0 ? hasPhrases : ''}
      )
    ) CROSS JOIN ${table} ON ${table}.rowid = passage
    WHERE place <= iif(passage / ${ROWS_PER_RFC} IN ${LIST}, ${PASSAGES.likeliest}, ${PASSAGES.others}) ORDER BY passage`;
  const rows = await selectRows<Passage & { rfc: number }>(
    env,
    sql,
    ranking,
    ...filter,
    JSON.stringify(rfcs.slice(0, LIKELIEST)),
  );
  return rows.map((row) => ({ ...row, id: row.id ?? undefined, level: row.level ?? undefined }));
}
