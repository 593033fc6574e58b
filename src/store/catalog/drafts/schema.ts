/** Internet-Drafts, a row for each name, and the index of their names and titles. */

const ADD = `INSERT INTO draft_search (rowid, name, title) VALUES (new.id, new.name, new.title);`;
const DROP = `INSERT INTO draft_search (draft_search, rowid, name, title) VALUES ('delete', old.id, old.name, old.title);`;

export const DRAFT_TABLES = [
  // revision is the last that is known. checked_at is when the Datatracker was last asked about this one draft.
  `CREATE TABLE drafts (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, revision TEXT NOT NULL, state TEXT, title TEXT,
    became_rfc INTEGER, replaced_by TEXT, checked_at INTEGER NOT NULL DEFAULT 0
  )`,
  `CREATE VIRTUAL TABLE draft_search USING fts5(name, title, content = drafts, content_rowid = id,
    tokenize = 'porter unicode61 remove_diacritics 0')`,
  `CREATE TRIGGER draft_added AFTER INSERT ON drafts BEGIN ${ADD} END`,
  `CREATE TRIGGER draft_changed AFTER UPDATE OF title ON drafts WHEN old.title IS NOT new.title BEGIN ${DROP} ${ADD} END`,
];
