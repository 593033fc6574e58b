/** Which RFCs cite one, or are cited by it, where no document's own list can tell. */
import { ifAvailable } from '../../platform/availability';
import { MemoryCache } from '../../platform/memory-cache';
import { enforceRateLimit } from '../../platform/rate-limit';
import { HOUR } from '../../platform/time';
import type { Reference } from '../../rfc/document/model';
import { findCitationsOf, hasWholeSeries } from '../../store/catalog/documents';
import type { Library } from '../../store/library/library';
import { type Citation, fetchCitations } from '../../store/upstream/datatracker';

const memory = new MemoryCache<string, Citation[]>(HOUR);

/** Every citation with this RFC at that end: from the catalogue once that holds the series, else from the Datatracker. */
async function citationsAt(
  { env, caller }: Library,
  end: 'source' | 'target',
  rfc: number,
): Promise<Citation[] | undefined> {
  const key = `${end} ${rfc}`;
  if (memory.has(key)) return memory.get(key);
  const citations =
    (await ifAvailable('read citations', async () =>
      end === 'target' && (await hasWholeSeries(env)) ? findCitationsOf(env, rfc) : undefined,
    )) ??
    (await ifAvailable('fetch citations', () =>
      enforceRateLimit(env, caller, 'cold').then(() => fetchCitations(env, end, rfc)),
    ));
  if (citations) memory.set(key, citations);
  return citations;
}

/** One citation for each citing RFC. When the Datatracker fails, only the documents loaded so far can be asked. */
export async function citedBy(
  library: Library,
  rfc: number,
): Promise<{ citations: Citation[]; isComplete: boolean }> {
  const all = await citationsAt(library, 'target', rfc);
  const found = all ?? (await ifAvailable('read citations', () => findCitationsOf(library.env, rfc))) ?? [];
  const bySource = new Map<number, Citation>();
  // An RFC that lists another in both of its lists depends on it.
  for (const citation of found)
    if (bySource.get(citation.source)?.relationship !== 'refnorm') bySource.set(citation.source, citation);
  return { citations: [...bySource.values()], isComplete: all !== undefined };
}

/** The Datatracker's list, without titles, for a document that yields none. Undefined when it is out of reach. */
export async function trackedReferences(library: Library, rfc: number): Promise<Reference[] | undefined> {
  return (await citationsAt(library, 'source', rfc))?.map(({ target, relationship, unclassified }) => ({
    anchor: `RFC${target}`,
    title: '',
    rfcNumber: target,
    kind: relationship === 'refnorm' ? 'normative' : unclassified ? 'unclassified' : 'informative',
  }));
}
