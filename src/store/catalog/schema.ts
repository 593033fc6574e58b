/** The catalogue's tables. A released migration is never edited: add another to the end of the list. */
import { DRAFT_TABLES } from './drafts/schema';
import { REGISTRY_TABLES } from './registries/schema';
import { SEARCH_TABLES } from './search/schema';

const CATALOGUE = [
  // The lists are JSON arrays. is_new marks an RFC that appeared after the index was first read whole.
  `CREATE TABLE rfcs (
    number INTEGER PRIMARY KEY, title TEXT NOT NULL, status TEXT NOT NULL,
    date TEXT, stream TEXT, abstract TEXT, draft TEXT,
    authors TEXT NOT NULL, keywords TEXT NOT NULL, formats TEXT NOT NULL, series TEXT NOT NULL,
    obsoletes TEXT NOT NULL, obsoleted_by TEXT NOT NULL, updates TEXT NOT NULL, updated_by TEXT NOT NULL,
    is_new INTEGER NOT NULL
  )`,
  `CREATE TABLE errata (
    id INTEGER PRIMARY KEY, rfc INTEGER NOT NULL, status TEXT NOT NULL, type TEXT NOT NULL,
    section TEXT NOT NULL, original TEXT NOT NULL, corrected TEXT NOT NULL, notes TEXT NOT NULL
  )`,
  `CREATE INDEX errata_by_rfc ON errata (rfc)`,
  // A row for "index" and one for "errata", written only once that list has been read to its end.
  `CREATE TABLE listings (name TEXT PRIMARY KEY, etag TEXT, refreshed_at INTEGER NOT NULL)`,
  // What R2 holds. searchable is NULL until indexing was tried, and 0 where the index had no room.
  `CREATE TABLE documents (
    rfc INTEGER PRIMARY KEY, model_version INTEGER NOT NULL, provisional INTEGER NOT NULL,
    checked_at INTEGER NOT NULL, searchable INTEGER
  )`,
  `CREATE TABLE citations (
    source INTEGER NOT NULL, target INTEGER NOT NULL, relationship TEXT NOT NULL,
    PRIMARY KEY (source, target, relationship)
  ) WITHOUT ROWID`,
  `CREATE INDEX citations_by_target ON citations (target)`,
  // "Section 3.1.1 of [RFC7525]", and the section of the source that says it.
  `CREATE TABLE section_mentions (
    source INTEGER NOT NULL, target INTEGER NOT NULL, target_section TEXT NOT NULL,
    source_section TEXT NOT NULL, url TEXT NOT NULL,
    PRIMARY KEY (source, target, target_section, source_section)
  ) WITHOUT ROWID`,
  `CREATE TABLE runs (id INTEGER PRIMARY KEY, started_at INTEGER NOT NULL, problem TEXT)`,
  // outcome is NULL while the RFC waits in the queue.
  `CREATE TABLE run_items (
    run INTEGER NOT NULL, rfc INTEGER NOT NULL, outcome TEXT, PRIMARY KEY (run, rfc)
  ) WITHOUT ROWID`,
];

const UPDATES = [
  // What source changes in target, as JSON. changes and rules are NULL while reading it has only failed.
  `CREATE TABLE updates (
    target INTEGER NOT NULL, source INTEGER NOT NULL, model_version INTEGER, title TEXT,
    failures INTEGER NOT NULL, failed_at INTEGER NOT NULL, changes TEXT, rules TEXT,
    PRIMARY KEY (target, source)
  )`,
  // It was derived from the documents, and so is what takes its place.
  `DROP TABLE section_mentions`,
];

const GROUPS_AND_DRAFTS = [
  `ALTER TABLE rfcs ADD COLUMN working_group TEXT`,
  `CREATE INDEX rfcs_by_draft ON rfcs (draft)`,
  // Without its ETag the index is read whole at the next refresh, which fills the new column.
  `UPDATE listings SET etag = NULL WHERE name = 'index'`,
];

const REVIEWS = [
  `ALTER TABLE updates ADD COLUMN additions TEXT`,
  // The hash of the source's review, and whether that covers this target.
  `ALTER TABLE updates ADD COLUMN review TEXT`,
  `ALTER TABLE updates ADD COLUMN is_reviewed INTEGER`,
];

const PLACEMENTS = [`ALTER TABLE errata ADD COLUMN placement TEXT`];

export const MIGRATIONS: string[][] = [
  CATALOGUE,
  SEARCH_TABLES,
  UPDATES,
  GROUPS_AND_DRAFTS,
  DRAFT_TABLES,
  REGISTRY_TABLES,
  REVIEWS,
  PLACEMENTS,
];
