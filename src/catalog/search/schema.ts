const TOKENS = `tokenize = 'porter unicode61 remove_diacritics 0'`;
const INDEX_ENTRY = `INSERT OR REPLACE INTO rfc_search (rowid, title, keywords, abstract)
  VALUES (new.number, new.title, new.keywords, new.abstract);`;

export const SEARCH_TABLES = [
  `CREATE VIRTUAL TABLE rfc_search USING fts5(title, keywords, abstract, ${TOKENS})`,
  `CREATE TRIGGER rfc_added AFTER INSERT ON rfcs BEGIN ${INDEX_ENTRY} END`,
  `CREATE TRIGGER rfc_changed AFTER UPDATE ON rfcs BEGIN DELETE FROM rfc_search WHERE rowid = new.number; ${INDEX_ENTRY} END`,
  // The rowid is the RFC's number times SECTIONS_PER_RFC, plus the section's index.
  `CREATE VIRTUAL TABLE section_search USING fts5(title, body, ${TOKENS})`,
];

export const SECTIONS_PER_RFC = 10_000;
