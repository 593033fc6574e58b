/** The table `rfcs`: the RFC Editor's index of all RFCs. */
import { ifAvailable } from '../../platform/availability';
import type { IndexEntry } from '../upstream/index-entry';
import { LIST, rowsOf, selectNumbers, selectRows } from './database';
import { overwriting, upsertAll, type Upserted, whereChanged } from './upsert';

// The text index has no stream, group, abstract, draft or keywords, and must not erase those of the XML index.
const UPSERT = `INSERT INTO rfcs (
    number, title, status, date, stream, abstract, draft, authors, keywords, formats, series,
    obsoletes, obsoleted_by, updates, updated_by, is_new, working_group
  ) ${rowsOf(17)} ${whereChanged('number', {
    ...overwriting('title', 'status', 'date', 'authors', 'formats', 'series'),
    ...overwriting('obsoletes', 'obsoleted_by', 'updates', 'updated_by'),
    stream: 'coalesce(excluded.stream, stream)',
    working_group: 'coalesce(excluded.working_group, working_group)',
    abstract: 'coalesce(excluded.abstract, abstract)',
    draft: 'coalesce(excluded.draft, draft)',
    keywords: `coalesce(nullif(excluded.keywords, '[]'), keywords)`,
  })}`;

export function saveEntries(
  env: Env,
  entries: AsyncIterable<IndexEntry>,
  areNew: boolean,
): Promise<Upserted> {
  return upsertAll(env, UPSERT, entries, (entry) => [
    ...[entry.number, entry.title, entry.status, entry.date, entry.stream, entry.abstract, entry.draft],
    ...[entry.authors, entry.keywords, entry.formats, entry.series],
    ...[entry.obsoletes, entry.obsoletedBy, entry.updates, entry.updatedBy, areNew, entry.group],
  ]);
}

/** Followed by a list of numbers. */
export const ENTRIES = `SELECT json_object(
    'number', number, 'title', title, 'status', status, 'date', date, 'stream', stream,
    'abstract', abstract, 'draft', draft, 'authors', json(authors), 'keywords', json(keywords),
    'formats', json(formats), 'series', json(series), 'obsoletes', json(obsoletes),
    'obsoletedBy', json(obsoleted_by), 'updates', json(updates), 'updatedBy', json(updated_by)
  ) AS entry FROM rfcs WHERE number IN`;

export function entryOf({ entry }: { entry: string }): IndexEntry {
  return JSON.parse(entry, (_, value: unknown) => value ?? undefined) as IndexEntry;
}

/** The entries of those numbers that the index has. */
export async function findEntries(env: Env, numbers: number[]): Promise<IndexEntry[]> {
  return (await selectRows<{ entry: string }>(env, `${ENTRIES} ${LIST}`, JSON.stringify(numbers))).map(
    entryOf,
  );
}

export type IndexSummary = Pick<IndexEntry, 'title' | 'status' | 'obsoletedBy'>;

/** For thousands of RFCs at once, whose whole entries would be megabytes. Empty when the catalogue is out of reach. */
export async function findListed(env: Env, numbers: number[]): Promise<Map<number, IndexSummary>> {
  const sql = `SELECT json_object('number', number, 'title', title, 'status', status, 'obsoletedBy', json(obsoleted_by))
    AS entry FROM rfcs WHERE number IN ${LIST}`;
  const rows = await ifAvailable('read index', () =>
    selectRows<{ entry: string }>(env, sql, JSON.stringify(numbers)),
  );
  return new Map(rows?.map(entryOf).map(({ number, ...summary }) => [number, summary]));
}

const IS_INDEX_WHOLE = `EXISTS (SELECT 1 FROM listings WHERE name = 'index')`;

/** Undefined until the index has been read to its end. */
export async function highestNumber(env: Env): Promise<number | undefined> {
  const sql = `SELECT number FROM rfcs WHERE ${IS_INDEX_WHOLE} ORDER BY number DESC LIMIT 1`;
  return (await selectNumbers(env, sql))[0];
}

/** Empty until the index has been read to its end. */
export function listedNumbers(env: Env): Promise<number[]> {
  return selectNumbers(env, `SELECT number FROM rfcs WHERE ${IS_INDEX_WHOLE} ORDER BY number`);
}

/** The RFCs of "BCP14" or "STD7". One that is obsolete counts only where none is in force. */
export async function findMembers(env: Env, series: string): Promise<Pick<IndexEntry, 'number' | 'title'>[]> {
  const rows = await selectRows<{ number: number; title: string; successors: string }>(
    env,
    'SELECT number, title, obsoleted_by AS successors FROM rfcs WHERE instr(series, ?) ORDER BY number',
    JSON.stringify(series),
  );
  const current = rows.filter(({ successors }) => successors === '[]');
  return current.length > 0 ? current : rows;
}
