/** Reads chunks from the index. */
import type { Level } from '../../../rfc/language/keywords';
import type { Chunk } from '../../../rfc/search/chunks';
import type { Query } from '../../../rfc/search/query';
import { LIST, selectRows } from '../../../store/catalog/database';
import { passageTable, ROWS_PER_RFC } from '../../../store/catalog/search/schema';

/** Enough to find the definition among the uses of a rule's name. */
const MAX_USES = 400;

/** The chunks that define a grammar rule with a name of several words, newest first. One word is rather a subject. */
export async function findDefining(env: Env, { name, terms: [term] }: Query): Promise<number[]> {
  if (!name?.includes('-') || !term) return [];
  const rows = await selectRows<{ row: number }>(
    env,
    `SELECT row FROM (
      SELECT rowid AS row, text FROM passage_search WHERE passage_search MATCH ? ORDER BY rowid DESC LIMIT ${MAX_USES}
    ) WHERE instr(' ' || replace(lower(text), char(9), ' '), ?)`,
    `text: "${term.forms[0]?.join(' ')}"`,
    ` ${name} = `,
  );
  return rows.map(({ row }) => row);
}

export async function readChunks(
  env: Env,
  rows: number[],
  levels?: Level[],
): Promise<(Chunk & { rfc: number })[]> {
  if (rows.length === 0) return [];
  const chunks = await selectRows<Chunk & { rfc: number }>(
    env,
    `SELECT rowid / ${ROWS_PER_RFC} AS rfc, section, heading, context, url, text, id, level
      FROM ${passageTable(levels)} WHERE rowid IN ${LIST} ORDER BY rowid`,
    JSON.stringify(rows),
  );
  return chunks.map((chunk) => ({ ...chunk, id: chunk.id ?? undefined, level: chunk.level ?? undefined }));
}
