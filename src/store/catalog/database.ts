/** Queries to D1. The Worker applies its own migrations, so no deployment or local run has a step for it. */
import { reportStoreFailure } from '../../platform/cache-directory';
import { messageOf, rethrowBug } from '../../platform/errors';
import { log } from '../../platform/log';
import { MIGRATIONS } from './schema';

const RETRY_AFTER_MS = 50;
/** Those that Cloudflare's list of D1 errors says to retry. A second query would only add to an overload. */
const TRANSIENT =
  /Network connection lost|storage caused object to be reset|code was updated|transient issue|Replica disconnected/;
/** "no such table: rfcs", "table rfcs has no column named draft", "table runs has 2 columns but 3 values" */
const SCHEMA_IS_BEHIND = /no such (?:table|column)|has no column|has \d+ columns/;

/**
 * A query may be run once more, so it has to be safe to repeat. Only a failure has the schema looked at: D1 runs one
 * query at a time, and a check by each new isolate would be paid for by everyone.
 */
export async function withCatalog<T>(env: Env, query: (db: D1Database) => Promise<T>): Promise<T> {
  try {
    return await query(env.CATALOG);
  } catch (error) {
    rethrowBug(error);
    if (SCHEMA_IS_BEHIND.test(messageOf(error))) await migrate(env).catch(reportStoreFailure(env));
    else if (TRANSIENT.test(messageOf(error))) {
      log('retry', { step: 'query catalogue', error: messageOf(error) });
      await scheduler.wait(RETRY_AFTER_MS);
    } else return reportStoreFailure(env)(error);
    return query(env.CATALOG).catch(reportStoreFailure(env));
  }
}

async function countApplied(db: D1Database): Promise<number> {
  const [, applied] = await db.batch<{ count: number }>([
    db.prepare('CREATE TABLE IF NOT EXISTS migrations (version INTEGER PRIMARY KEY)'),
    db.prepare('SELECT count(*) AS count FROM migrations'),
  ]);
  return applied?.results[0]?.count ?? 0;
}

/** Each refresh calls it too, for a migration whose absence makes no query fail. */
export async function migrate({ CATALOG: db }: Env): Promise<void> {
  const applied = await countApplied(db);
  for (const [index, statements] of MIGRATIONS.entries()) {
    if (index < applied) continue;
    const record = db.prepare('INSERT INTO migrations VALUES (?)').bind(index + 1);
    // A batch is one transaction. Of several requests that start at once, all but one are refused, and find it done.
    await db
      .batch([record, ...statements.map((statement) => db.prepare(statement))])
      .catch(async (error: unknown) => {
        if ((await countApplied(db)) <= index) throw error;
      });
  }
}

export type SqlQuery = [sql: string, ...parameters: unknown[]];

function prepare(db: D1Database, [sql, ...parameters]: SqlQuery): D1PreparedStatement {
  return db.prepare(sql).bind(...parameters);
}

export async function selectRows<Row>(env: Env, ...query: SqlQuery): Promise<Row[]> {
  return (await withCatalog(env, (db) => prepare(db, query).all<Row>())).results;
}

export async function inTransaction(env: Env, queries: SqlQuery[]): Promise<void> {
  await withCatalog(env, (db) => db.batch(queries.map((query) => prepare(db, query))));
}

/** For a query whose one column is `number`. */
export async function selectNumbers(env: Env, ...query: SqlQuery): Promise<number[]> {
  return (await selectRows<{ number: number }>(env, ...query)).map(({ number }) => number);
}

/** D1 binds at most 100 parameters, so a list travels as one: `WHERE number IN ${LIST}`. */
export const LIST = '(SELECT value FROM json_each(?))';

/** D1 binds numbers as floats, and FTS5 reads the whole table when the ends of a range are not integers. */
export const ROWID_BETWEEN = 'rowid BETWEEN CAST(? AS INTEGER) AND CAST(? AS INTEGER)';

/** Rows travel the same way, as one array of arrays: `INSERT INTO citations ${rowsOf(3)}`. */
export function rowsOf(columns: number): string {
  const values = Array.from({ length: columns }, (_, column) => `value ->> ${column}`);
  // SQLite needs a WHERE between FROM and ON CONFLICT.
  return `SELECT ${values.join(', ')} FROM json_each(?) WHERE true`;
}

/** The most rows to send as one such array: under D1's 2 MB for a value even as UTF-8. */
export const VALUE_CHARACTERS = 600_000;

/** Rows, each already JSON, as arrays that D1 can bind. */
export function asValues(rows: string[]): string[] {
  const values: string[][] = [];
  let characters = Infinity;
  for (const row of rows) {
    characters += row.length;
    if (characters > VALUE_CHARACTERS) {
      values.push([]);
      characters = row.length;
    }
    values.at(-1)?.push(row);
  }
  return values.map((value) => `[${value.join()}]`);
}
