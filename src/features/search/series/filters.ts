/** Which RFCs a search can reach: those that are indexed, and that its filters let through. */
import type { FrontPage } from '../../../rfc/document/model';
import { selectRows } from '../../../store/catalog/database';

export const STATUSES = [
  'STANDARDS TRACK',
  'INTERNET STANDARD',
  'DRAFT STANDARD',
  'PROPOSED STANDARD',
  'BEST CURRENT PRACTICE',
  'INFORMATIONAL',
  'EXPERIMENTAL',
  'HISTORIC',
  'UNKNOWN',
] as const;

export interface RfcFilters {
  status?: (typeof STATUSES)[number];
  stream?: FrontPage['stream'];
  group?: string;
  /** A year. */
  since?: number;
}

export interface IndexCoverage {
  documents: number;
  fullText: number;
}

export const NO_COVERAGE: IndexCoverage = { documents: 0, fullText: 0 };

const SELECT = `SELECT json_group_array(number) AS numbers FROM rfcs
  WHERE status LIKE ?1 AND (?2 IS NULL OR stream = ?2) AND (?3 IS NULL OR working_group = ?3) AND (?4 IS NULL OR date >= ?4)`;

export async function findCoverage(env: Env): Promise<IndexCoverage> {
  const sql = 'SELECT max(documents, full_text) AS documents, full_text AS fullText FROM coverage';
  return (await selectRows<IndexCoverage>(env, sql))[0] ?? NO_COVERAGE;
}

export function hasFilters({ status, stream, group, since }: RfcFilters): boolean {
  return Boolean(status ?? stream ?? group ?? since);
}

/** Undefined without a filter. */
export async function findAllowed(env: Env, filters: RfcFilters): Promise<Set<number> | undefined> {
  if (!hasFilters(filters)) return undefined;
  const { status = '%', stream = null, group, since } = filters;
  const pattern = status === 'STANDARDS TRACK' ? '% STANDARD' : status;
  const parameters = [pattern, stream, group?.toLowerCase() ?? null, since?.toString() ?? null];
  const [row] = await selectRows<{ numbers: string }>(env, SELECT, ...parameters);
  return new Set(JSON.parse(row?.numbers ?? '[]') as number[]);
}
