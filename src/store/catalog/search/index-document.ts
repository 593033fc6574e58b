import { MemoryCache } from '../../../platform/memory-cache';
import { MINUTE } from '../../../platform/time';
import type { Document } from '../../../rfc/document/document';
import { joinedPairs } from '../../../rfc/language/terms';
import { descriptionsIn, outlineOf } from '../../../rfc/search/outline';
import { type Chunk, requirementChunks, sectionChunks } from '../../../rfc/search/chunks';
import { ROWID_BETWEEN, rowsOf, withCatalog, asValues, inTransaction, type SqlQuery } from '../database';
import { levelTag, rfcTag, ROWS_PER_RFC } from './schema';

const PASSAGE_COLUMNS = ['heading', 'context', 'text', 'joined', 'tags', 'section', 'url', 'id', 'level'];

/** While the database is far from its limit, its size is asked for only once a minute. */
const sizeMemory = new MemoryCache<'catalog', number>(MINUTE);
/** In that minute, with room to spare: the whole series takes 1,200 MB, and several minutes. */
const MOST_GROWTH = 1000e6;

type IndexRow = [place: number, ...values: unknown[]];

/** Replaces what the search index holds of a document, in one transaction. Where there is no room, only that is recorded. */
export async function indexDocument(env: Env, rfc: number, document: Document): Promise<void> {
  const record = 'UPDATE documents SET searchable = ? WHERE rfc = ?';
  if (!(await hasRoomFor(env, rfc))) return inTransaction(env, [[record, 0, rfc]]);

  const first = rfc * ROWS_PER_RFC;
  const replace = (table: string, columns: string[], rows: IndexRow[]): SqlQuery[] => {
    const remove = `DELETE FROM ${table} WHERE ${ROWID_BETWEEN}`;
    const insert = `INSERT INTO ${table} (rowid, ${columns.join()}) ${rowsOf(columns.length + 1)}`;
    const numbered = rows.map(([place, ...values]) => JSON.stringify([first + place, ...values]));
    return [
      [remove, first, first + ROWS_PER_RFC - 1],
      ...asValues(numbered).map((value): SqlQuery => [insert, value]),
    ];
  };
  const passages = sectionChunks(document);
  // Among other RFCs' keywords, a lower-case "must" would pass for one.
  const stated = document.requirements.filter(({ inferred }) => !inferred);
  const rules = requirementChunks(document, stated);
  const { headings, vocabulary } = outlineOf(passages);
  const list = 'INSERT INTO indexed_rfcs VALUES (?, ?) ON CONFLICT DO UPDATE SET title = excluded.title';
  await inTransaction(env, [
    [list, rfc, document.front.title || document.id.label],
    ...replace('outline_search', ['headings', 'vocabulary'], [[0, headings, vocabulary]]),
    ...replace('description_search', ['words', 'joined'], descriptionRows(document)),
    ...replace('passage_search', PASSAGE_COLUMNS, passageRows(rfc, document, passages)),
    ...replace('requirement_search', PASSAGE_COLUMNS, passageRows(rfc, document, rules)),
    [record, 1, rfc],
  ]);
}

async function hasRoomFor(env: Env, rfc: number): Promise<boolean> {
  const limit = Number(env.SEARCH_INDEX_MB) * 1e6;
  if ((sizeMemory.get('catalog') ?? Infinity) + MOST_GROWTH < limit) return true;
  const { results, meta } = await withCatalog(env, (db) =>
    db.prepare('SELECT 1 FROM indexed_rfcs WHERE number = ?').bind(rfc).all(),
  );
  sizeMemory.set('catalog', meta.size_after);
  // New rows in the place of old ones take no more room.
  return results.length > 0 || meta.size_after < limit;
}

function descriptionRows(document: Document): IndexRow[] {
  // FTS5 writes out a segment whenever a rowid is lower than the one before.
  const inOrder = [...descriptionsIn(document)].sort(([a], [b]) => a - b);
  return inOrder
    .filter(([rfc]) => rfc < ROWS_PER_RFC)
    .map(([rfc, words]) => [rfc, words, joinedPairs(words).join(' ')]);
}

function passageRows(rfc: number, { front }: Document, passages: Chunk[]): IndexRow[] {
  return passages.slice(0, ROWS_PER_RFC).map(({ heading, context, text, section, url, id, level }, place) => {
    const tags = level ? `${rfcTag(rfc)} ${levelTag(level)}` : rfcTag(rfc);
    const around = `${front.title ?? ''}\n${context}`;
    const joined = joinedPairs(`${around}\n${heading}\n${text}`).join(' ');
    return [place, heading, around, text, joined, tags, section, url, id, level];
  });
}
