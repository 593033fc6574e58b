/** Follows "obsoleted by" from an RFC to those that are in force today. */
import { ifAvailable } from '../../platform/availability';
import { selectRows } from './database';

export interface Successors {
  obsoletedBy: number[];
  /** Every RFC down the chain, nearest first. */
  all: number[];
  /** Those of `all` that nothing has replaced, by number. */
  current: number[];
}

type MaybeNumbers = number[] | undefined;

/** Undefined when `obsoletedByOf` does not know one of the chain. */
export async function followSuccessors(
  rfc: number,
  obsoletedByOf: (rfc: number) => MaybeNumbers | Promise<MaybeNumbers>,
): Promise<Successors | undefined> {
  const obsoletedBy = await obsoletedByOf(rfc);
  if (!obsoletedBy) return undefined;
  const current: number[] = [];
  // A Set visits what is added while it is walked, and each number once.
  const all = new Set(obsoletedBy);
  for (const each of all) {
    const next = await obsoletedByOf(each);
    if (!next) return undefined;
    if (next.length === 0) current.push(each);
    for (const later of next) all.add(later);
  }
  return { obsoletedBy, all: [...all], current: current.sort((a, b) => a - b) };
}

/** A subquery: the numbers of a JSON array, which is its parameter, and all of their successors. */
export const WITH_SUCCESSORS = `(WITH RECURSIVE chain (rfc) AS (
    SELECT value FROM json_each(?)
    UNION SELECT value FROM chain JOIN rfcs ON number = chain.rfc, json_each(obsoleted_by)
  ) SELECT rfc FROM chain)`;

/** For each of these RFCs that the index lists, and for each successor. Empty when the catalogue is out of reach. */
export async function findSuccessors(env: Env, rfcs: number[]): Promise<Map<number, Successors>> {
  const sql = `SELECT number, obsoleted_by AS next FROM rfcs WHERE number IN ${WITH_SUCCESSORS}`;
  const rows = await ifAvailable('read index', () =>
    selectRows<{ number: number; next: string }>(env, sql, JSON.stringify(rfcs)),
  );
  const links = new Map(rows?.map(({ number, next }) => [number, JSON.parse(next) as number[]]));
  const found = new Map<number, Successors>();
  for (const rfc of links.keys()) {
    const successors = await followSuccessors(rfc, (each) => links.get(each) ?? []);
    if (successors) found.set(rfc, successors);
  }
  return found;
}
