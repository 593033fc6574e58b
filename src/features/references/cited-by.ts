/** Which RFCs cite this one: from the catalogue once that holds the series, else from the Datatracker. */
import { findCitationsOf, holdsSeries } from '../../store/catalog/documents';
import { findListed, type Listed } from '../../store/catalog/rfcs';
import { attempt } from '../../platform/log';
import { memoryCache } from '../../platform/memory-cache';
import { admit } from '../../platform/rate-limit';
import { HOUR, MINUTE } from '../../platform/time';
import { type Citation, fetchCitations, type Relationship } from '../../store/upstream/datatracker';
import type { Library } from '../../store/library/library';

/** About 150 bytes each. The most cited RFC has 7,000. */
const CITATIONS_KEPT = 20_000;
/** Without the index there are no titles, so the list is made again soon. */
const UNTITLED_FOR = MINUTE;
const STANDARD = /STANDARD|BEST CURRENT PRACTICE/;

/** An RFC that cites another. The index gives its title and successors. */
export interface Citing extends Partial<Listed> {
  source: number;
  relationship: Relationship;
}

export const citedByMemory = memoryCache<number, Citing[]>(CITATIONS_KEPT, HOUR);

export interface CitedBy {
  citations: Citing[];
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
  const sources = oneForEachSource(found);
  const listed = await attempt('read index', () =>
    findListed(
      env,
      sources.map(({ source }) => source),
    ),
  );
  const citations = sources
    .map(({ source, relationship }): Citing => ({ source, relationship, ...listed?.get(source) }))
    .sort((a, b) => rankOf(a) - rankOf(b) || a.source - b.source);
  const ttl = listed?.size || sources.length === 0 ? HOUR : UNTITLED_FOR;
  if (whole) citedByMemory.set(rfc, citations, { ttl, size: citations.length + 1 });
  return { citations, complete: whole !== undefined };
}

/** An RFC that lists another in both of its lists depends on it. */
function oneForEachSource(citations: Citation[]): Citation[] {
  const bySource = new Map<number, Citation>();
  for (const citation of citations) {
    if (bySource.get(citation.source)?.relationship !== 'refnorm') bySource.set(citation.source, citation);
  }
  return [...bySource.values()];
}

/** Current before replaced; then normative before informative; then standards before the rest. */
function rankOf({ obsoletedBy = [], relationship, status = '' }: Citing): number {
  const isPast = obsoletedBy.length > 0 || status === 'HISTORIC';
  return 4 * Number(isPast) + 2 * Number(relationship !== 'refnorm') + Number(!STANDARD.test(status));
}
