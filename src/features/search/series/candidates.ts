/** What the catalogue knows of the RFCs that a search names or considers, and of those that replaced them. */
import type { QueryNames } from '../../../rfc/search/names';
import { selectRows } from '../../../store/catalog/database';
import { followSuccessors, WITH_SUCCESSORS } from '../../../store/catalog/successors';

export interface RfcCandidate {
  rfc: number;
  title: string;
  status: string;
  abstract: string;
  keywords: string;
  /** Its full text is in the index. */
  isIndexed: boolean;
  obsoletedBy: number[];
  /** Every RFC down the chain from `obsoletedBy`. */
  successors: number[];
}

const SELECT = `SELECT chain.rfc, coalesce(rfcs.title, indexed_rfcs.title) AS title, coalesce(status, 'UNKNOWN') AS status,
    coalesce(abstract, '') AS abstract, coalesce(keywords, '') AS keywords,
    indexed_rfcs.title IS NOT NULL AS isIndexed, coalesce(obsoleted_by, '[]') AS next
  FROM ${WITH_SUCCESSORS} AS chain
  LEFT JOIN rfcs ON rfcs.number = chain.rfc LEFT JOIN indexed_rfcs ON indexed_rfcs.number = chain.rfc
  WHERE coalesce(rfcs.title, indexed_rfcs.title) IS NOT NULL`;

/** Those of the numbers that are known, and their successors. */
export async function findCandidates(env: Env, rfcs: number[]): Promise<RfcCandidate[]> {
  const rows = await selectRows<RfcCandidate & { next: string }>(env, SELECT, JSON.stringify(rfcs));
  const links = new Map(rows.map(({ rfc, next }) => [rfc, JSON.parse(next) as number[]]));
  return Promise.all(
    rows.map(async (row) => {
      const { obsoletedBy = [], all = [] } =
        (await followSuccessors(row.rfc, (rfc) => links.get(rfc) ?? [])) ?? {};
      return { ...row, isIndexed: Boolean(row.isIndexed), obsoletedBy, successors: all };
    }),
  );
}

/** The index names a draft's last revision: "draft-ietf-quic-transport-34". The range uses an index; a pattern holds 50 bytes. */
const NAMED = `SELECT 'RFC' || value AS name, value AS number FROM json_each(?1)
    WHERE value IN (SELECT number FROM rfcs) OR value IN (SELECT number FROM indexed_rfcs)
  UNION ALL SELECT member.value, number FROM rfcs, json_each(series) AS member
    WHERE ?2 != '[]' AND member.value IN (SELECT value FROM json_each(?2))
  UNION ALL SELECT value, number FROM json_each(?3) CROSS JOIN rfcs WHERE draft BETWEEN value AND value || '-99'
    AND (draft = value OR substr(draft, length(value) + 1) GLOB '-[0-9][0-9]')`;

/** The RFCs behind the names in a query, and the names that stand for none: "BCP 999". */
export async function resolveNames(
  env: Env,
  { rfcs, series, drafts }: QueryNames,
): Promise<{ named: number[]; unknown: string[] }> {
  const names = new Set([...series, ...drafts, ...rfcs.map((rfc) => `RFC${rfc}`)]);
  const lists = [rfcs, series, drafts].map((list) => JSON.stringify(list));
  const rows = names.size > 0 ? await selectRows<{ name: string; number: number }>(env, NAMED, ...lists) : [];
  for (const { name } of rows) names.delete(name);
  return {
    named: rows.map(({ number }) => number),
    unknown: [...names].map((name) => name.replace(/^[A-Z]+/, '$& ')),
  };
}
