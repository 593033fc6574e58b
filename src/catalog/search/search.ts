import type { Env } from '../../env';
import type { Query } from '../../rfc/search/query';
import { selectRows } from '../database';

export interface Found {
  rfc: number;
  title: string;
  status: string;
  abstract: string | null;
}

export function searchCatalog(env: Env, { terms }: Query, limit: number): Promise<Found[]> {
  const expression = terms.flatMap(({ forms }) => forms.map((form) => `"${form.join(' ')}"`)).join(' OR ');
  const sql = `SELECT number AS rfc, rfcs.title, status, rfcs.abstract FROM rfc_search JOIN rfcs ON number = rfc_search.rowid
    WHERE rfc_search MATCH ? AND obsoleted_by = '[]' ORDER BY bm25(rfc_search, 5, 3, 1) LIMIT ?`;
  return selectRows(env, sql, expression, limit);
}

export async function findCoverage(env: Env): Promise<{ documents: number; fullText: number }> {
  const sql = `SELECT (SELECT count(*) FROM rfcs) AS documents, count(*) AS fullText FROM documents WHERE searchable`;
  const [row] = await selectRows<{ documents: number; fullText: number }>(env, sql);
  return row ?? { documents: 0, fullText: 0 };
}
