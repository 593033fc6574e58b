/** Which RFCs cite this one: from the catalogue once that holds the series, else from the Datatracker. */
import { findCitationsOf, holdsSeries } from '../catalog/documents';
import { attempt } from '../platform/log';
import { memoryCache } from '../platform/memory-cache';
import { admit } from '../platform/rate-limit';
import { HOUR } from '../platform/time';
import { type Citation, fetchCitations } from '../upstream/datatracker';
import type { Library } from './library';

const CITATIONS_KEPT = 30_000;

export const citedByMemory = memoryCache<number, Citation[]>(CITATIONS_KEPT, HOUR);

export interface CitedBy {
  citations: Citation[];
  /** False when the Datatracker failed, and only the documents loaded so far could be asked. */
  complete: boolean;
}

export async function citedBy({ env, caller }: Library, rfc: number): Promise<CitedBy> {
  const remembered = citedByMemory.get(rfc);
  if (remembered) return { citations: remembered, complete: true };
  const whole =
    (await attempt('read citations', async () =>
      (await holdsSeries(env)) ? findCitationsOf(env, rfc) : undefined,
    )) ??
    (await attempt('fetch citations', () =>
      admit(env, caller, 'cold').then(() => fetchCitations(env, 'target', rfc)),
    ));
  const found = whole ?? (await attempt('read citations', () => findCitationsOf(env, rfc))) ?? [];
  const citations = oneForEachSource(found);
  if (whole) citedByMemory.set(rfc, citations, { size: citations.length + 1 });
  return { citations, complete: whole !== undefined };
}

/** An RFC that lists another in both of its lists depends on it. */
function oneForEachSource(citations: Citation[]): Citation[] {
  const bySource = new Map<number, Citation>();
  for (const citation of citations) {
    if (bySource.get(citation.source)?.relationship !== 'refnorm') bySource.set(citation.source, citation);
  }
  return [...bySource.values()].sort((a, b) => a.source - b.source);
}
