/** What stands in the place of obsolete RFCs today, for many RFCs at once. */
import { awaitCatalog } from '../catalog/refresher';
import { findListed } from '../catalog/rfcs';
import { MemoryCache } from '../../platform/memory-cache';
import { MINUTE } from '../../platform/time';

const MAX_SUCCESSIONS = 8;

export const successorMemory = new MemoryCache<number, number[]>(5 * MINUTE);

/** For each of them that is obsolete, where its chain of successors ends. Undefined without the index. */
export async function findCurrent(env: Env, rfcs: number[]): Promise<Map<number, number[]> | undefined> {
  const successors = new Map<number, number[]>();
  for (let next = rfcs, step = 0; next.length > 0 && step < MAX_SUCCESSIONS; step++) {
    if (
      !(await remember(
        env,
        next.filter((rfc) => !successorMemory.has(rfc)),
      ))
    )
      return undefined;
    for (const rfc of next) successors.set(rfc, successorMemory.get(rfc) ?? []);
    next = [...new Set(next.flatMap((rfc) => successors.get(rfc) ?? []))].filter(
      (rfc) => !successors.has(rfc),
    );
  }
  const endsOf = (rfc: number): number[] => {
    // A Set visits what is added while it is walked, and each number once.
    const chain = new Set(successors.get(rfc));
    for (const each of chain) for (const later of successors.get(each) ?? []) chain.add(later);
    return [...chain].filter((each) => !successors.get(each)?.length).sort((a, b) => a - b);
  };
  return new Map(rfcs.filter((rfc) => successors.get(rfc)?.length).map((rfc) => [rfc, endsOf(rfc)]));
}

/** False when the index has not been loaded. */
async function remember(env: Env, rfcs: number[]): Promise<boolean> {
  if (rfcs.length === 0) return true;
  let listed = await findListed(env, rfcs);
  if (listed.size < rfcs.length) {
    if (!(await awaitCatalog(env)).index) return false;
    listed = await findListed(env, rfcs);
  }
  for (const rfc of rfcs) successorMemory.set(rfc, listed.get(rfc)?.obsoletedBy ?? []);
  return true;
}
