import type { Erratum } from '../../rfc/document/erratum';
import { inTransaction, LIST, rowsOf, selectRows } from './database';
import { overwriting, upsertAll, type Upserted, whereChanged } from './upsert';

const COLUMNS = ['rfc', 'status', 'type', 'section', 'original', 'corrected', 'notes'] as const;
/** What a placement is worked out from. */
const WORDS = '(rfc, section, original, corrected)';
const UPSERT = `INSERT INTO errata (id, ${COLUMNS.join(', ')}) ${rowsOf(COLUMNS.length + 1)} ${whereChanged(
  'id',
  {
    ...overwriting(...COLUMNS),
    placement: `iif(${WORDS} = ${WORDS.replace(/\w+/g, 'excluded.$&')}, placement, NULL)`,
  },
)}`;

// The RFC Editor deletes a little spam. A list that lacks over a twentieth of what is stored is at fault itself.
const REMOVE = `WITH gone AS (SELECT id FROM errata WHERE id NOT IN ${LIST})
  DELETE FROM errata WHERE id IN gone
    AND (SELECT count(*) FROM gone) <= (SELECT max(2, count(*) / 20) FROM errata) RETURNING id`;

/** Those that the list no longer has are removed, and count as changed. A list that ends early throws before that. */
export async function saveErrata(
  env: Env,
  errata: AsyncIterable<Erratum>,
  listed: Set<number>,
): Promise<Upserted> {
  const { read, changed } = await upsertAll(env, UPSERT, errata, (erratum) => [
    erratum.id,
    ...COLUMNS.map((column) => erratum[column]),
  ]);
  const removed = await selectRows(env, REMOVE, JSON.stringify([...listed]));
  return { read, changed: changed + removed.length };
}

/** One that a refresh has changed since it was read is left unplaced. */
export function savePlacements(env: Env, errata: Erratum[]): Promise<void> {
  const sql = `UPDATE errata SET placement = ? WHERE id = ? AND ${WORDS} = (?, ?, ?, ?)`;
  return inTransaction(
    env,
    errata.map(({ placement, id, rfc, section, original, corrected }) => [
      sql,
      JSON.stringify(placement),
      id,
      rfc,
      section,
      original,
      corrected,
    ]),
  );
}

export type ErratumRow = Omit<Erratum, 'placement'> & { placement?: string | null };

export function erratumOf(row: ErratumRow): Erratum {
  return {
    ...row,
    placement: row.placement ? (JSON.parse(row.placement) as Erratum['placement']) : undefined,
  };
}

export const ERRATA_OF_RFC = 'SELECT * FROM errata WHERE rfc = ? ORDER BY id';
