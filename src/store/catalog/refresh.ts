/** Brings the index, the errata and the list of drafts up to date. Only errata are ever removed. */
import { messageOf } from '../../platform/errors';
import { ifAvailable } from '../../platform/availability';
import { log } from '../../platform/log';
import { fetchDraftList } from '../upstream/drafts';
import { fetchErrata, fetchIndex } from '../upstream/listings';
import type { Fetched } from '../upstream/request';
import { migrate, selectRows } from './database';
import { saveDrafts } from './drafts/drafts';
import { saveErrata } from './errata';
import { saveEntries } from './rfcs';
import { searchMemory } from './search/memory';
import type { Upserted } from './upsert';

type ListingName = 'index' | 'errata' | 'drafts';

export interface Listing {
  name: ListingName;
  etag: string | null;
  refreshedAt: number;
}

export type ListingOutcome =
  | ({ outcome: 'refreshed' } & Upserted)
  | { outcome: 'unchanged' | 'absent' }
  | { outcome: 'failed'; reason: string };

export type RefreshReport = Record<'index' | 'errata', ListingOutcome>;

/** The lists that have been read whole at least once. */
export type Listings = Partial<Record<ListingName, Listing>>;

export const LISTINGS = 'SELECT name, etag, refreshed_at AS refreshedAt FROM listings';

export function listingsOf(rows: Listing[]): Listings {
  return Object.fromEntries(rows.map((row) => [row.name, row]));
}

export async function findListings(env: Env): Promise<Listings> {
  return listingsOf(await selectRows<Listing>(env, LISTINGS));
}

export async function refreshCatalog(env: Env): Promise<RefreshReport> {
  await ifAvailable('migrate', () => migrate(env));
  const [index, errata] = await Promise.all([
    refreshListing(env, 'index', (known) =>
      fetchIndex(env, known?.etag ?? undefined, (entries) => saveEntries(env, entries, known !== undefined)),
    ),
    refreshListing(env, 'errata', (known) =>
      fetchErrata(env, known?.etag ?? undefined, (records, listed) => saveErrata(env, records, listed)),
    ),
  ]);
  searchMemory.clear();
  log('refresh', { index: JSON.stringify(index), errata: JSON.stringify(errata) });
  return { index, errata };
}

/** Apart from the other two, since no call about an RFC has to wait for it. */
export async function refreshDraftList(env: Env): Promise<ListingOutcome> {
  const drafts = await refreshListing(env, 'drafts', (known) =>
    fetchDraftList(env, known?.etag ?? undefined, (listed) => saveDrafts(env, listed)),
  );
  log('refresh', { drafts: JSON.stringify(drafts) });
  return drafts;
}

async function refreshListing(
  env: Env,
  name: ListingName,
  fetchAndSave: (known?: Listing) => Promise<Fetched<Upserted>>,
): Promise<ListingOutcome> {
  try {
    const known = (await findListings(env))[name];
    const fetched = await fetchAndSave(known);
    if (fetched.status === 'absent') return { outcome: 'absent' };
    // The ETag is kept last: after half a list, the next run asks for all of it again.
    const etag = fetched.status === 'found' ? fetched.etag : known?.etag;
    await selectRows(env, 'INSERT OR REPLACE INTO listings VALUES (?, ?, ?)', name, etag ?? null, Date.now());
    return fetched.status === 'found' ? { outcome: 'refreshed', ...fetched.value } : { outcome: 'unchanged' };
  } catch (error) {
    return { outcome: 'failed', reason: messageOf(error) };
  }
}
