/** Replaces a stored registry in one transaction, so that a reader sees the old one or the new one, whole. */
import { splitDraftName } from '../../../rfc/document/draft';
import { termsOf } from '../../../rfc/language/terms';
import { type StoredEntry, type Registry, REGISTRY_VERSION } from '../../../rfc/registries/registry';
import { isAddressPoint } from '../../../rfc/registries/values';
import type { Validators } from '../../upstream/request';
import { ROWID_BETWEEN, rowsOf, asValues, inTransaction, type SqlQuery } from '../database';
import { citationTag, ROWS_PER_REGISTRY, type StoredTable, tableTag } from './schema';

/** Of each cell; the rest of a long one is remarks. */
const INDEXED_CHARACTERS = 200;
const DESCRIBE = `UPDATE registries SET edition = (SELECT coalesce(max(edition), 0) + 1 FROM registries), problem = NULL,
  (version, checked_at, etag, last_modified, title, updated, moved_to, tables) = (?, ?, ?, ?, ?, ?, ?, ?)
  WHERE number = ?`;

/** The terms by which an entry is found when no key fits. */
export function entryTerms({ value = '', name = '', fields }: StoredEntry): string[] {
  const { footnotes, ...own } = fields;
  const cells = new Set([value, name, ...Object.values(own)]);
  return termsOf([...cells].map((text) => text.slice(0, INDEXED_CHARACTERS)).join(' '));
}

export async function saveRegistry(
  env: Env,
  number: number,
  registry: Registry,
  { etag, lastModified }: Validators,
): Promise<void> {
  const start = number * ROWS_PER_REGISTRY;
  const end = start + ROWS_PER_REGISTRY - 1;
  const entryRows: string[] = [];
  const rangeRows: string[] = [];
  let row = start;
  const tables = registry.tables.map(({ entries, ...described }) => {
    const table: StoredTable = { ...described, first: row, count: entries.length };
    for (const entry of entries) {
      const { keys, aliases = [], references, ranges = [] } = entry;
      const cited = references.flatMap(({ rfc, draft = '', ofTable }) =>
        ofTable ? [] : (rfc ?? splitDraftName(draft)?.name ?? []),
      );
      const tokens = [[...keys, ...aliases], entryTerms(entry), [tableTag(table), ...cited.map(citationTag)]];
      entryRows.push(JSON.stringify([row, ...tokens.map((list) => [...new Set(list)].join(' ')), entry]));
      for (const range of ranges) rangeRows.push(JSON.stringify([row, ...range]));
      if (ranges.some(([low]) => isAddressPoint(low))) table.hasAddresses = true;
      row++;
    }
    return table;
  });
  if (row > end) throw new Error('the registry has too many entries');

  const { title, updated, movedTo } = registry;
  const about = [etag, lastModified, title, updated, movedTo].map((each) => each ?? null);
  const insert = (sql: string, rows: string[]): SqlQuery[] => asValues(rows).map((value) => [sql, value]);
  await inTransaction(env, [
    [`DELETE FROM registry_entries WHERE ${ROWID_BETWEEN}`, start, end],
    ['DELETE FROM registry_ranges WHERE entry BETWEEN ? AND ?', start, end],
    ...insert(`INSERT INTO registry_entries (rowid, keys, words, tags, entry) ${rowsOf(5)}`, entryRows),
    ...insert(`INSERT INTO registry_ranges ${rowsOf(3)}`, rangeRows),
    [DESCRIBE, REGISTRY_VERSION, Date.now(), ...about, JSON.stringify(tables), number],
  ]);
}
