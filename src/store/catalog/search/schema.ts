/** The search index: a row for each RFC's front, outline and description by others, each chunk and each requirement. */
import { LEVELS, type Level } from '../../../rfc/language/keywords';
import { HIGHEST_RFC_NUMBER } from '../../../rfc/document/numbers';

const TOKENS = `tokenize = 'porter unicode61 remove_diacritics 0'`;

const FRONT = 'title, keywords, abstract';
const ADD_FRONT = `INSERT INTO front_search (rowid, ${FRONT})
  VALUES (new.number, new.title, new.keywords, new.abstract);`;
const DROP_FRONT = `INSERT INTO front_search (front_search, rowid, ${FRONT})
  VALUES ('delete', old.number, old.title, old.keywords, old.abstract);`;

/** `tags` holds the tokens of rfcTag and levelTag, so that FTS5 itself skips the rows that are not wanted. */
const PASSAGE = `heading, context, text, joined, tags,
  section UNINDEXED, url UNINDEXED, id UNINDEXED, level UNINDEXED`;

export const SEARCH_TABLES = [
  // One row of running counts: D1 charges count(*) as a read of every row.
  `CREATE TABLE coverage AS SELECT 0 AS documents, 0 AS full_text`,
  // The title serves for an RFC that the RFC Editor's index does not list yet.
  `CREATE TABLE indexed_rfcs (number INTEGER PRIMARY KEY, title TEXT NOT NULL)`,
  `CREATE TRIGGER rfc_indexed AFTER INSERT ON indexed_rfcs BEGIN UPDATE coverage SET full_text = full_text + 1; END`,
  `CREATE VIRTUAL TABLE front_search USING fts5(${FRONT}, content = rfcs, content_rowid = number, ${TOKENS})`,
  `CREATE TRIGGER front_added AFTER INSERT ON rfcs BEGIN ${ADD_FRONT} UPDATE coverage SET documents = documents + 1; END`,
  `CREATE TRIGGER front_changed AFTER UPDATE ON rfcs BEGIN ${DROP_FRONT} ${ADD_FRONT} END`,
  `CREATE TRIGGER front_removed AFTER DELETE ON rfcs BEGIN ${DROP_FRONT} UPDATE coverage SET documents = documents - 1; END`,
  `CREATE VIRTUAL TABLE outline_search USING fts5(headings, vocabulary, ${TOKENS})`,
  `CREATE VIRTUAL TABLE description_search USING fts5(words, joined, ${TOKENS})`,
  `CREATE VIRTUAL TABLE passage_search USING fts5(${PASSAGE}, ${TOKENS})`,
  `CREATE VIRTUAL TABLE requirement_search USING fts5(${PASSAGE}, ${TOKENS})`,
];

/**
 * A document's rows have the rowids from its number times this: a passage adds its place in the document,
 * and a description the number of the RFC described.
 */
export const ROWS_PER_RFC = HIGHEST_RFC_NUMBER + 1;

export function rfcOf(row: number): number {
  return Math.floor(row / ROWS_PER_RFC);
}

export function rfcTag(rfc: number): string {
  return `0rfc${rfc}`;
}

export function levelTag(level: Level): string {
  return `0level${LEVELS.indexOf(level)}`;
}

/** `levels` turns a search of passages into one of requirements. */
export function passageTable(levels: Level[] | undefined): string {
  return levels ? 'requirement_search' : 'passage_search';
}
