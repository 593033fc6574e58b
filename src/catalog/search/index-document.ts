import type { Env } from '../../env';
import { passages } from '../../rfc/blocks';
import type { Document } from '../../rfc/document';
import { rowsOf, withCatalog } from '../database';
import { SECTIONS_PER_RFC } from './schema';

/** Replaces what the search index holds of a document. False when the index has no room for it. */
export function indexDocument(env: Env, document: Document): Promise<boolean> {
  const first = document.number * SECTIONS_PER_RFC;
  const rows = document.sections.map(({ title, blocks }, index) => [
    first + index,
    title,
    [...passages(blocks)].join('\n'),
  ]);
  return withCatalog(env, async (db) => {
    const { meta } = await db
      .prepare('DELETE FROM section_search WHERE rowid BETWEEN ? AND ?')
      .bind(first, first + SECTIONS_PER_RFC - 1)
      .run();
    if (meta.size_after > Number(env.SEARCH_INDEX_MB) * 1e6) return false;
    await db
      .prepare(`INSERT INTO section_search (rowid, title, body) ${rowsOf(3)}`)
      .bind(JSON.stringify(rows))
      .run();
    return true;
  });
}
