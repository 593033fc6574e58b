/** IANA's registries: a row for each, and a row of the full-text index for each entry. */
import { keyOf } from '../../../rfc/registries/values';
import type { RegistryTable } from '../../../rfc/registries/registry';

export const REGISTRY_TABLES = [
  // A row without an edition is an id that is known, and not stored. Each save takes the next edition of all.
  // problem is why the last check failed. tables is JSON: see StoredTable.
  `CREATE TABLE registries (
    number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, edition INTEGER, version INTEGER,
    checked_at INTEGER NOT NULL DEFAULT 0, problem TEXT, etag TEXT, last_modified TEXT,
    title TEXT, updated TEXT, moved_to TEXT, tables TEXT
  )`,
  `CREATE INDEX registries_by_edition ON registries (edition)`,
  // The first three hold finished tokens. tags has those of tableTag and citationTag.
  `CREATE VIRTUAL TABLE registry_entries USING fts5(keys, words, tags, entry UNINDEXED, tokenize = ascii)`,
  `CREATE TABLE registry_ranges (
    entry INTEGER NOT NULL, low TEXT NOT NULL, high TEXT NOT NULL, PRIMARY KEY (entry, low)
  ) WITHOUT ROWID`,
];

/** A registry's entries have the rowids from its number times this, table after table, in IANA's order. */
export const ROWS_PER_REGISTRY = 1_000_000;

/** `isNumeric` is absent where release 1.1.0 stored the table. */
export interface StoredTable extends Omit<RegistryTable, 'entries'> {
  /** The rowid of its first entry. */
  first: number;
  count: number;
  hasAddresses?: true;
}

export function tableTag({ first }: Pick<StoredTable, 'first'>): string {
  return `t${first}`;
}

/** An RFC's number, or a draft's name without its revision. */
export function citationTag(document: number | string): string {
  return `c${keyOf(String(document))}`;
}
