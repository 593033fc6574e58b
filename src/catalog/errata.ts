import type { Erratum } from '../rfc/document/erratum';
import { rowsOf, selectRows } from './database';
import { replaced, upsertAll, type Upserted, whereChanged } from './upsert';

const COLUMNS = ['rfc', 'status', 'type', 'section', 'original', 'corrected', 'notes'] as const;
const UPSERT = `INSERT INTO errata (id, ${COLUMNS.join(', ')}) ${rowsOf(COLUMNS.length + 1)} ${whereChanged('id', replaced(...COLUMNS))}`;

export function saveErrata(env: Env, errata: AsyncIterable<Erratum>): Promise<Upserted> {
  return upsertAll(env, UPSERT, errata, (erratum) => [
    erratum.id,
    ...COLUMNS.map((column) => erratum[column]),
  ]);
}

export function findErrata(env: Env, rfc: number): Promise<Erratum[]> {
  return selectRows<Erratum>(env, 'SELECT * FROM errata WHERE rfc = ? ORDER BY id', rfc);
}
