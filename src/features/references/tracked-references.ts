import { attempt } from '../../platform/log';
import { memoryCache } from '../../platform/memory-cache';
import { admit } from '../../platform/rate-limit';
import type { Reference } from '../../rfc/document/model';
import { DAY } from '../../platform/time';
import { fetchCitations } from '../../store/upstream/datatracker';
import type { Library } from '../../store/library/library';

const REFERENCES_KEPT = 5000;

const memory = memoryCache<number, Reference[]>(REFERENCES_KEPT, DAY);

/** The Datatracker's list, without titles, for a document that yields none. Undefined when it is out of reach. */
export async function trackedReferences(
  { env, caller }: Library,
  rfc: number,
): Promise<Reference[] | undefined> {
  const fetchAndRemember = async (): Promise<Reference[]> => {
    await admit(env, caller, 'cold');
    const references = (await fetchCitations(env, 'source', rfc)).map(
      ({ target, relationship, unclassified }): Reference => ({
        anchor: `RFC${target}`,
        title: '',
        rfcNumber: target,
        kind: relationship === 'refnorm' ? 'normative' : unclassified ? 'unclassified' : 'informative',
      }),
    );
    memory.set(rfc, references, { size: references.length + 1 });
    return references;
  };
  return memory.get(rfc) ?? attempt('fetch references', fetchAndRemember);
}
