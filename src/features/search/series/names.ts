/** The RFCs behind the names in a query. */
import type { QueryNames } from '../../../rfc/search/names';
import { LIST, selectRows } from '../../../store/catalog/database';

interface ResolvedNames {
  named: number[];
  /** The names that stand for no known RFC: "BCP 999". */
  unknown: string[];
}

const MEMBERS = `SELECT member.value AS name, number FROM rfcs, json_each(series) AS member
  WHERE member.value IN ${LIST} ORDER BY number`;
const KNOWN = `SELECT 'RFC' || value AS name, value AS number FROM json_each(?)
  WHERE value IN (SELECT number FROM rfcs) OR value IN (SELECT number FROM indexed_rfcs)`;

/** The index names the last revision: "draft-ietf-quic-transport-34". The range uses an index; a pattern holds 50 bytes. */
const BECAME = `SELECT value AS name, number FROM json_each(?) CROSS JOIN rfcs
  WHERE draft BETWEEN value AND value || '-99'
    AND (draft = value OR substr(draft, length(value) + 1) GLOB '-[0-9][0-9]')`;

export async function resolveNames(env: Env, { rfcs, series, drafts }: QueryNames): Promise<ResolvedNames> {
  const select = async (sql: string, list: unknown[]): Promise<{ name: string; number: number }[]> =>
    list.length > 0 ? selectRows(env, sql, JSON.stringify(list)) : [];
  const rows = (
    await Promise.all([select(KNOWN, rfcs), select(MEMBERS, series), select(BECAME, drafts)])
  ).flat();
  const names = new Set([...series, ...drafts, ...rfcs.map((rfc) => `RFC${rfc}`)]);
  for (const { name } of rows) names.delete(name);
  return {
    named: rows.map(({ number }) => number),
    unknown: [...names].map((name) => name.replace(/^[A-Z]+/, '$& ')),
  };
}
