/** Reads entries from the store: those that may answer a question, or a run of a listing. */
import type { StoredEntry } from '../../rfc/registries/registry';
import { rangeOf } from '../../rfc/registries/values';
import { selectRows, type SqlQuery } from '../../store/catalog/database';
import {
  type Directory,
  directoryMemory,
  type ListedTable,
  tableOfRow,
} from '../../store/catalog/registries/directory';
import type { ParsedQuestion, QuestionPart } from './question';
import { citationTag, tableTag } from '../../store/catalog/registries/schema';

export interface FoundEntry {
  row: number;
  table: ListedTable;
  entry: StoredEntry;
  readAs?: 'decimal' | 'hex';
}

/** What a question is confined to. */
export interface EntryScope {
  tables?: ListedTable[];
  /** An RFC's number, or a draft's name without its revision. */
  citing?: number | string;
}

/** A registry was saved since the directory was read, so its rows are no longer where that says. */
export class OutdatedDirectory extends Error {}

/** How many of the likeliest tables are asked for keys, for ranges and for words. */
const TABLES = { keys: 80, ranges: 24, words: 6 };
const ROWS = { keys: 200, anywhere: 60, ranges: 100, words: 40 };
/** Most tables have these values, so only the likeliest tables are asked for them. */
const COMMON_VALUES = 256n;

interface EntryRow {
  row: number;
  entry: string;
}

const EDITION = `SELECT coalesce(max(edition), 0) AS row, '' AS entry FROM registries`;
const IN_RANGES = `SELECT entry AS row FROM json_each(?) AS part CROSS JOIN json_each(?) AS span CROSS JOIN registry_ranges
  WHERE entry BETWEEN part.value ->> 0 AND part.value ->> 1 AND low <= span.value ->> 0 AND high >= span.value ->> 1
  LIMIT ${ROWS.ranges}`;

/** Tokens hold only letters and digits, so nothing of a question can end the quotation. */
function anyOf(column: string, tokens: string[]): string {
  return `${column}:(${[...new Set(tokens)].map((token) => `"${token}"`).join(' OR ')})`;
}

/** `likeliest` are the tables of the scope, the best fit first. */
export async function findCandidates(
  env: Env,
  directory: Directory,
  { parts, keys }: ParsedQuestion,
  likeliest: ListedTable[],
  { tables, citing }: EntryScope,
  by: 'keys' | 'words',
): Promise<FoundEntry[]> {
  const inTables = (listed: ListedTable[]): string => anyOf('tags', listed.map(tableTag));
  const confined = tables ? [inTables(tables)] : [];
  if (citing !== undefined) confined.push(`tags:${citationTag(citing)}`);
  const matching = (column: string, any: string[], limit: number, within?: ListedTable[]): SqlQuery[] => {
    if (any.length === 0) return [];
    const match = [anyOf(column, any), ...confined, ...(within ? [inTables(within)] : [])].join(' AND ');
    const best = `SELECT rowid AS row FROM registry_entries(?) ORDER BY bm25(registry_entries, 1, 1, 0) LIMIT ${limit}`;
    return [[best, match]];
  };
  const tokens = keys.map(({ key }) => key);
  const isCommon = ({ spans, isOptional }: QuestionPart): boolean =>
    isOptional || spans.some(({ low }) => low >= 0 && low < COMMON_VALUES);
  const rare = keys.flatMap(({ key, parts }) => (confined.length > 0 || !parts.every(isCommon) ? key : []));
  const words = parts.flatMap(({ terms, spans, isOptional }) =>
    isOptional || spans.length > 0 ? [] : terms,
  );
  const spans = parts.flatMap((part) => part.spans);
  const ranged = spans.some(({ kind }) => kind !== 'number')
    ? likeliest.filter(({ hasAddresses }) => hasAddresses)
    : likeliest.slice(0, confined.length > 0 ? undefined : TABLES.ranges);
  const bounds = ranged.map(({ first, count }) => [first, first + count - 1]);
  const inRanges: SqlQuery = [IN_RANGES, JSON.stringify(bounds), JSON.stringify(spans.map(rangeOf))];
  const statements =
    by === 'words'
      ? [
          ...matching('words', words, ROWS.words, likeliest.slice(0, TABLES.words)),
          ...matching('words', words, ROWS.words),
        ]
      : [
          // By themselves, so that the many with the same value in other tables cannot crowd them out.
          ...matching('keys', tokens, ROWS.anywhere, likeliest.slice(0, TABLES.words)),
          ...matching('keys', tokens, ROWS.keys, likeliest.slice(0, TABLES.keys)),
          ...matching('keys', rare, ROWS.anywhere),
          ...(spans.length > 0 ? [inRanges] : []),
        ];
  const found = statements.length > 0 ? await read(env, directory, statements) : [];
  const cites = ({ entry }: FoundEntry): boolean =>
    entry.references.some(({ rfc, draft }) => rfc === citing || draft?.replace(/-\d\d$/, '') === citing);
  return citing === undefined ? found : found.filter(cites);
}

/** The rows of a scope, in IANA's order. */
export async function findRows(env: Env, directory: Directory, scope: EntryScope): Promise<number[]> {
  const { tables = directory.tables, citing } = scope;
  if (citing === undefined)
    return tables.flatMap(({ first, count }) => Array.from({ length: count }, (_, at) => first + at));
  const sql = `SELECT rowid AS row, '' FROM registry_entries(?)`;
  const rows = (await select(env, directory, [sql, `tags:${citationTag(citing)}`])).map(({ row }) => row);
  const inScope = new Set<ListedTable | undefined>(tables);
  return rows.filter((row) => inScope.has(tableOfRow(directory, row))).sort((a, b) => a - b);
}

export async function findEntriesAt(env: Env, directory: Directory, rows: number[]): Promise<FoundEntry[]> {
  const found = await read(env, directory, [['SELECT value AS row FROM json_each(?)', JSON.stringify(rows)]]);
  return found.sort((a, b) => a.row - b.row);
}

/** The entries whose rows any of the statements select. D1 joins at most five with UNION, so each gives an array. */
async function read(env: Env, directory: Directory, statements: SqlQuery[]): Promise<FoundEntry[]> {
  const lists = statements.map(([sql]) => `(SELECT json_group_array(row) FROM (${sql}))`);
  const rows = await select(env, directory, [
    `SELECT rowid, entry FROM registry_entries WHERE rowid IN (
      SELECT item.value FROM json_each(json_array(${lists.join()})) AS list, json_each(list.value) AS item)`,
    ...statements.flatMap(([, ...parameters]) => parameters),
  ]);
  return rows.flatMap(({ row, entry }) => {
    const table = tableOfRow(directory, row);
    return table ? { row, table, entry: JSON.parse(entry) as StoredEntry } : [];
  });
}

/** The first row of the same query tells whether the directory still holds. */
async function select(env: Env, directory: Directory, [sql, ...parameters]: SqlQuery): Promise<EntryRow[]> {
  const [edition, ...rows] = await selectRows<EntryRow>(env, `${EDITION} UNION ALL ${sql}`, ...parameters);
  if (edition?.row === directory.edition) return rows;
  directoryMemory.delete('directory');
  throw new OutdatedDirectory();
}
