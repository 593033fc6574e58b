/** The first step of a search: which RFCs may be meant, by evidence that needs no passage to be read. */
import type { Level } from '../../rfc/document/document';
import type { Query, Term } from '../../rfc/answer/search/query';
import { weigh, type Weighted } from '../../rfc/answer/search/relevance';
import { selectRows, withCatalog } from '../database';
import { allOf, ofLevels, rankingTerms, requiredTerms, spelledOut } from './expressions';
import { passageTable, ROWS_PER_RFC } from './schema';

/** Each kind gives RFCs a strength from 0 to 1. */
export interface Leads {
  /** BM25 over title, keywords and abstract. */
  front: Map<number, number>;
  /** BM25 over headings and most frequent words. */
  outline: Map<number, number>;
  /** How many RFCs cite it in the query's words. */
  described: Map<number, number>;
  /** How many of its passages have every word, or every quoted phrase. */
  complete: Map<number, number>;
}

export interface Coverage {
  documents: number;
  fullText: number;
}

const RANKED_RFCS = 150;
/** A query that more rows than this match is a common subject, which the other leads find. Newest first. */
const MAX_DESCRIPTIONS = 600;
const MAX_PASSAGES = 2000;
/** A description with half of the query counts for a sixteenth. */
const DESCRIPTION_STRICTNESS = 4;
const DESCRIBING_TERMS = 6;

export async function findCoverage(env: Env): Promise<Coverage> {
  const sql = 'SELECT max(documents, full_text) AS documents, full_text AS fullText FROM coverage';
  const [coverage] = await selectRows<Coverage>(env, sql);
  return coverage ?? { documents: 0, fullText: 0 };
}

/** A term's rarity is taken from the two short tables, which have a row for each RFC. */
export async function weighInSeries(env: Env, query: Query, coverage: Coverage): Promise<Weighted> {
  const count = (table: string): string => `(SELECT count(*) FROM ${table} WHERE ${table} MATCH value)`;
  const rows = await selectRows<{ holders: number }>(
    env,
    `SELECT ${count('front_search')} + ${count('outline_search')} AS holders FROM json_each(?)`,
    JSON.stringify(query.terms.map(spelledOut)),
  );
  const holders = rows.map((row) => row.holders);
  return weigh(query, holders, coverage.documents + coverage.fullText);
}

interface Row {
  rfc: number;
  amount: number;
}

export async function findLeads(env: Env, weighted: Weighted, levels?: Level[]): Promise<Leads> {
  const [words, required] = [rankingTerms(weighted), requiredTerms(weighted)];
  const anyTerm = weighted.query.terms.map(spelledOut).join(' OR ');
  const table = passageTable(levels);
  const complete = [allOf(required.length > 0 ? required : words), ...ofLevels(levels)].join(' AND ');
  const [front, outline, described, completed] = await withCatalog(env, (db) =>
    db.batch<Row>([
      db.prepare(ranked('front_search', '4, 3, 1', 'rowid')).bind(anyTerm),
      db.prepare(ranked('outline_search', '2, 1', `rowid / ${ROWS_PER_RFC}`)).bind(anyTerm),
      db.prepare(DESCRIBED).bind(JSON.stringify(wordings(weighted, words))),
      db
        .prepare(
          `SELECT rowid / ${ROWS_PER_RFC} AS rfc, count(*) AS amount FROM (
            SELECT rowid FROM ${table} WHERE ${table} MATCH ? ORDER BY rowid DESC LIMIT ${MAX_PASSAGES}
          ) GROUP BY rfc ORDER BY amount DESC LIMIT ${RANKED_RFCS}`,
        )
        .bind(complete),
    ]),
  );
  return {
    front: relative(front?.results),
    outline: relative(outline?.results),
    described: dampened(described?.results),
    complete: dampened(completed?.results),
  };
}

function ranked(table: string, weights: string, rfc: string): string {
  return `SELECT ${rfc} AS rfc, -bm25(${table}, ${weights}) AS amount FROM ${table}
    WHERE ${table} MATCH ? ORDER BY amount DESC LIMIT ${RANKED_RFCS}`;
}

/** Each description votes for the RFC that it describes, with the worth of the best wording that it matches. */
const DESCRIBED = `SELECT description % ${ROWS_PER_RFC} AS rfc, sum(worth) AS amount FROM (
    SELECT matched.value AS description, max(wording.value ->> 1) AS worth
    FROM json_each(?) AS wording, json_each((
      SELECT json_group_array(rowid) FROM (
        SELECT rowid FROM description_search WHERE description_search MATCH wording.value ->> 0
        ORDER BY rowid DESC LIMIT ${MAX_DESCRIPTIONS}
      )
    )) AS matched GROUP BY description
  ) GROUP BY rfc ORDER BY amount DESC LIMIT ${RANKED_RFCS}`;

/** All the words, all but one, and the rarest few: each as an expression and its worth. */
function wordings({ query, shares }: Weighted, rarestFirst: Term[]): [string, number][] {
  const words = rarestFirst.slice(0, DESCRIBING_TERMS);
  const subsets = words.flatMap((word, place) => [
    words.slice(0, place + 1),
    words.filter((other) => other !== word),
  ]);
  const worthOf = (terms: Term[]): number =>
    terms.reduce((sum, term) => sum + (shares[query.terms.indexOf(term)] ?? 0), 0) ** DESCRIPTION_STRICTNESS;
  return [
    ...new Map(subsets.filter(({ length }) => length > 0).map((terms) => [allOf(terms), worthOf(terms)])),
  ];
}

/** Against the best. */
function relative(rows: Row[] = []): Map<number, number> {
  return new Map(rows.map(({ rfc, amount }) => [rfc, amount / (rows[0]?.amount || 1)]));
}

/** Counts against the highest, but so that one vote is weak evidence even where there are no others. */
function dampened(rows: Row[] = []): Map<number, number> {
  return new Map(rows.map(({ rfc, amount }) => [rfc, Math.sqrt(amount / ((rows[0]?.amount ?? 0) + 1))]));
}
