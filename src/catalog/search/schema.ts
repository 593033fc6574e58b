export const SEARCH_TABLES = [
  // The rowid is the RFC's number times SECTIONS_PER_RFC, plus the section's index.
  `CREATE VIRTUAL TABLE section_search USING fts5(title, body, tokenize = 'porter unicode61')`,
];

export const SECTIONS_PER_RFC = 10_000;
