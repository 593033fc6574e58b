/** Brings the index, the errata or the list of drafts up to date. Only errata are ever removed. */
import { messageOf, rethrowBug } from '../../platform/errors';
import { fetchDraftList, fetchErrata, fetchIndex } from '../upstream/listings';
import type { Fetched } from '../upstream/request';
import { migrate, selectRows } from './database';
import { saveDrafts } from './drafts/drafts';
import { saveErrata } from './errata';
import { saveEntries } from './rfcs';
import type { Upserted } from './upsert';

export type ListingName = 'index' | 'errata' | 'drafts';

/** A list that has been read whole at least once. */
export interface Listing {
  name: ListingName;
  etag: string | null;
  refreshedAt: number;
}

export type ListingOutcome =
  | ({ outcome: 'refreshed' } & Upserted)
  | { outcome: 'unchanged' | 'absent' }
  | { outcome: 'failed'; reason: string };

export const LISTINGS = 'SELECT name, etag, refreshed_at AS refreshedAt FROM listings';

function fetchAndSave(env: Env, name: ListingName, known?: Listing): Promise<Fetched<Upserted>> {
  const etag = known?.etag ?? undefined;
  if (name === 'index')
    return fetchIndex(env, etag, (entries) => saveEntries(env, entries, known !== undefined));
  if (name === 'errata') return fetchErrata(env, etag, (records, listed) => saveErrata(env, records, listed));
  return fetchDraftList(env, etag, (drafts) => saveDrafts(env, drafts));
}

export async function refreshListing(env: Env, name: ListingName): Promise<ListingOutcome> {
  try {
    await migrate(env);
    const [known] = await selectRows<Listing>(env, `${LISTINGS} WHERE name = ?`, name);
    const fetched = await fetchAndSave(env, name, known);
    if (fetched.status === 'absent') return { outcome: 'absent' };
    // The ETag is kept last: after half a list, the next run asks for all of it again.
    const etag = fetched.status === 'found' ? fetched.etag : known?.etag;
    await selectRows(env, 'INSERT OR REPLACE INTO listings VALUES (?, ?, ?)', name, etag ?? null, Date.now());
    return fetched.status === 'found' ? { outcome: 'refreshed', ...fetched.value } : { outcome: 'unchanged' };
  } catch (error) {
    rethrowBug(error);
    return { outcome: 'failed', reason: messageOf(error) };
  }
}
