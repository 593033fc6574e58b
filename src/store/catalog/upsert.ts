import { selectRows, VALUE_CHARACTERS } from './database';

export interface Upserted {
  read: number;
  changed: number;
}

/** Runs an upsert, which takes `rowsOf` and returns one row for each that it wrote, over a stream of records. */
export async function upsertAll<T>(
  env: Env,
  sql: string,
  records: AsyncIterable<T>,
  toRow: (record: T) => unknown[],
): Promise<Upserted> {
  const total = { read: 0, changed: 0 };
  let rows: string[] = [];
  let characters = 0;
  const flush = async (): Promise<void> => {
    total.changed += (await selectRows(env, sql, `[${rows.join()}]`)).length;
    rows = [];
    characters = 0;
  };
  for await (const record of records) {
    const row = JSON.stringify(toRow(record));
    rows.push(row);
    total.read++;
    characters += row.length;
    if (characters >= VALUE_CHARACTERS) await flush();
  }
  if (total.read === 0) throw new Error('the list holds no entry');
  if (rows.length > 0) await flush();
  return total;
}

/** The end of an upsert that leaves a row unwritten when the given values are what it holds. */
export function whereChanged(key: string, values: Record<string, string>): string {
  const columns = `(${Object.keys(values).join(', ')})`;
  const updated = `(${Object.values(values).join(', ')})`;
  return `ON CONFLICT (${key}) DO UPDATE SET ${columns} = ${updated} WHERE ${columns} IS NOT ${updated} RETURNING ${key}`;
}

export function overwriting(...columns: string[]): Record<string, string> {
  return Object.fromEntries(columns.map((column) => [column, `excluded.${column}`]));
}
