import type { Env } from '../env';
import { attempt } from '../platform/log';
import { MemoryCache } from '../platform/memory-cache';
import { admit, type Caller } from '../platform/rate-limit';
import type { Reference } from '../rfc/document/model';
import { DAY } from '../platform/time';
import { fetchCitations } from '../upstream/datatracker';

const REFERENCES_KEPT = 5000;

const memory = new MemoryCache<number, Reference[]>(REFERENCES_KEPT);

/** The Datatracker's list, without titles, for a document that yields none. Undefined when it is out of reach. */
export async function trackedReferences(
  env: Env,
  caller: Caller,
  rfc: number,
): Promise<Reference[] | undefined> {
  const fetchAndRemember = async (): Promise<Reference[]> => {
    await admit(env, caller, 'cold');
    const references = (await fetchCitations(env, 'source', rfc)).map(
      ({ target, relationship }): Reference => ({
        anchor: `RFC${target}`,
        title: '',
        rfcNumber: target,
        kind: relationship === 'refnorm' ? 'normative' : 'informative',
      }),
    );
    memory.set(rfc, references, DAY, references.length + 1);
    return references;
  };
  return memory.get(rfc) ?? attempt('fetch references', fetchAndRemember);
}
