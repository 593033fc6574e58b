/** Replaces a stored registry in one transaction, so that a reader sees the old one or the new one, whole. */
import { splitDraftName } from '../../../rfc/document/draft';
import { termsOf } from '../../../rfc/language/terms';
import { type StoredEntry, type Registry, REGISTRY_VERSION } from '../../../rfc/registries/registry';
import { isAddressPoint } from '../../../rfc/registries/values';
import type { Validators } from '../../upstream/request';
import { rowsOf, VALUE_CHARACTERS, withCatalog } from '../database';
import { citationTag, ROWS_PER_REGISTRY, type StoredTable, tableTag } from './schema';

/** Of each cell; the rest of a long one is remarks. */
const INDEXED_CHARACTERS = 200;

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
  const entryRows = new Values();
  const rangeRows = new Values();
  let row = start;
  const tables = registry.tables.map(({ entries, ...described }) => {
    const table: StoredTable = { ...described, first: row, count: entries.length };
    for (const entry of entries) {
      const { keys, aliases = [], references, ranges = [] } = entry;
      const cited = references.flatMap(({ rfc, draft = '', ofTable }) =>
        ofTable ? [] : (rfc ?? splitDraftName(draft)?.name ?? []),
      );
      const tokens = [[...keys, ...aliases], entryTerms(entry), [tableTag(table), ...cited.map(citationTag)]];
      entryRows.add([row, ...tokens.map((list) => [...new Set(list)].join(' ')), entry]);
      for (const range of ranges) rangeRows.add([row, ...range]);
      if (ranges.some(([low]) => isAddressPoint(low))) table.hasAddresses = true;
      row++;
    }
    return table;
  });
  if (row > end) throw new Error('the registry has too many entries');

  const { title, updated, movedTo } = registry;
  const about = [etag, lastModified, title, updated, movedTo].map((each) => each ?? null);
  await withCatalog(env, (db) =>
    db.batch([
      db.prepare('DELETE FROM registry_entries WHERE rowid BETWEEN ? AND ?').bind(start, end),
      db.prepare('DELETE FROM registry_ranges WHERE entry BETWEEN ? AND ?').bind(start, end),
      ...entryRows
        .all()
        .map((rows) =>
          db
            .prepare(`INSERT INTO registry_entries (rowid, keys, words, tags, entry) ${rowsOf(5)}`)
            .bind(rows),
        ),
      ...rangeRows.all().map((rows) => db.prepare(`INSERT INTO registry_ranges ${rowsOf(3)}`).bind(rows)),
      db
        .prepare(
          `UPDATE registries SET edition = (SELECT coalesce(max(edition), 0) + 1 FROM registries), problem = NULL,
            (version, checked_at, etag, last_modified, title, updated, moved_to, tables) = (?, ?, ?, ?, ?, ?, ?, ?)
          WHERE number = ?`,
        )
        .bind(REGISTRY_VERSION, Date.now(), ...about, JSON.stringify(tables), number),
    ]),
  );
}

/** Rows as JSON arrays, each within what D1 takes as one value. */
class Values {
  readonly #full: string[] = [];
  #rows: string[] = [];
  #characters = 0;

  add(row: unknown[]): void {
    const json = JSON.stringify(row);
    this.#rows.push(json);
    this.#characters += json.length;
    if (this.#characters >= VALUE_CHARACTERS) this.#close();
  }

  all(): string[] {
    if (this.#rows.length > 0) this.#close();
    return this.#full;
  }

  #close(): void {
    this.#full.push(`[${this.#rows.join()}]`);
    this.#rows = [];
    this.#characters = 0;
  }
}
