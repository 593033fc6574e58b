/** What the catalogue knows of the RFCs that a search considers, and of those that replaced them. */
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
  /** How many RFCs cite or update it, or one that it replaced. */
  citationCount: number;
}

/** Counting on to RFC 2119's thousands would read rows and change no order. */
const MAX_CITATIONS = 1000;

const SELECT = `SELECT chain.rfc, coalesce(rfcs.title, indexed_rfcs.title) AS title, coalesce(status, 'UNKNOWN') AS status,
    coalesce(abstract, '') AS abstract, coalesce(keywords, '') AS keywords,
    indexed_rfcs.title IS NOT NULL AS isIndexed, coalesce(obsoleted_by, '[]') AS obsoletedBy,
    coalesce(json_array_length(updated_by), 0) + (
      WITH RECURSIVE line (number) AS (
        SELECT chain.rfc UNION SELECT value FROM line JOIN rfcs USING (number), json_each(obsoletes)
      )
      SELECT count(*) FROM (SELECT 1 FROM citations WHERE target IN line LIMIT ${MAX_CITATIONS})
    ) AS citationCount
  FROM ${WITH_SUCCESSORS} AS chain
  LEFT JOIN rfcs ON rfcs.number = chain.rfc LEFT JOIN indexed_rfcs ON indexed_rfcs.number = chain.rfc
  WHERE coalesce(rfcs.title, indexed_rfcs.title) IS NOT NULL`;

type CandidateRow = Omit<RfcCandidate, 'isIndexed' | 'obsoletedBy' | 'successors'> & {
  isIndexed: number;
  obsoletedBy: string;
};

/** Those of the numbers that are known, and their successors. */
export async function findCandidates(env: Env, rfcs: number[]): Promise<RfcCandidate[]> {
  const rows = await selectRows<CandidateRow>(env, SELECT, JSON.stringify(rfcs));
  const replacements = new Map(
    rows.map(({ rfc, obsoletedBy }) => [rfc, JSON.parse(obsoletedBy) as number[]]),
  );
  return Promise.all(
    rows.map(async (row) => {
      const { obsoletedBy = [], all = [] } =
        (await followSuccessors(row.rfc, (rfc) => replacements.get(rfc) ?? [])) ?? {};
      return { ...row, isIndexed: Boolean(row.isIndexed), obsoletedBy, successors: all };
    }),
  );
}
