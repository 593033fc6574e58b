import { DurableObject } from 'cloudflare:workers';
import pLimit from 'p-limit';
import { ifAvailable } from '../../platform/availability';
import { callObject, InFlight } from '../../platform/durable-objects';
import { log } from '../../platform/log';
import { DAY, MINUTE } from '../../platform/time';
import type { Wait } from '../../platform/wait';
import { selectRows } from './database';
import { type Listing, type ListingName, type ListingOutcome, LISTINGS, refreshListing } from './refresh';
import { refreshRegistry, type RegistryOutcome } from './registries/refresh';
import { searchMemory } from './search/memory';
import type { Mode } from '../upstream/request';

/** While the upstream is down, calls must not turn into one download of the index each. It doubles with each failure. */
const RETRY_AFTER = MINUTE;
const MAX_DOUBLINGS = 2;
/** A local run has no cron, and a deployment may miss a night. */
const STALE_AFTER = 1.5 * DAY;
/** IANA never sees more, and the entries of no more are in memory. */
const REGISTRIES_AT_ONCE = 3;

const LISTING_LABELS = { index: 'the index of RFCs', errata: 'the errata', drafts: 'the list of drafts' };

/** The one object that refreshes the catalogue, so that concurrent callers share one download. */
export class Refresher extends DurableObject<Env> {
  readonly #refreshes = new InFlight<ListingName, ListingOutcome>();
  readonly #registries = new InFlight<string, RegistryOutcome>();
  readonly #limit = pLimit(REGISTRIES_AT_ONCE);

  refresh(name: ListingName): Promise<ListingOutcome> {
    return this.#refreshes.join(name, async () => {
      const result = await refreshListing(this.env, name);
      // Noted only at the end: a refresh that a restart cut off must not hold up the next.
      const failures = result.outcome === 'failed' ? this.#lastTry(name).failures + 1 : 0;
      this.ctx.storage.kv.put(name, { endedAt: Date.now(), failures });
      searchMemory.clear();
      log('refresh', { [name]: JSON.stringify(result) });
      return result;
    });
  }

  /** Starts a refresh unless one has just been tried; the refresh outlives this call. */
  async refreshUnlessTried(name: ListingName, wait: boolean): Promise<void> {
    const { endedAt, failures } = this.#lastTry(name);
    const doublings = Math.min(Math.max(failures - 1, 0), MAX_DOUBLINGS);
    if (Date.now() - endedAt > RETRY_AFTER * 2 ** doublings) void this.refresh(name);
    if (wait) await this.#refreshes.get(name);
  }

  refreshRegistry(id: string, mode: Mode = 'revalidate'): Promise<RegistryOutcome> {
    const load = (): Promise<RegistryOutcome> => this.#limit(refreshRegistry, this.env, id, mode);
    return mode === 'force' ? this.#registries.enqueue(id, load) : this.#registries.join(id, load);
  }

  /** For a caller who is waiting. */
  awaitRegistries(ids: string[]): Promise<RegistryOutcome[]> {
    return Promise.all(ids.map((id) => this.refreshRegistry(id, 'fill')));
  }

  /** Returns at once. */
  nudgeRegistries(ids: string[]): void {
    for (const id of ids) void this.refreshRegistry(id);
  }

  #lastTry(name: ListingName): { endedAt: number; failures: number } {
    return this.ctx.storage.kv.get(name) ?? { endedAt: 0, failures: 0 };
  }
}

export function askRefresher<T>(
  env: Env,
  ask: (refresher: DurableObjectStub<Refresher>) => Promise<T>,
): Promise<T> {
  return callObject(() => ask(env.REFRESHER.getByName('catalog')));
}

export function refreshNow(env: Env, name: ListingName): Promise<ListingOutcome> {
  return askRefresher(env, async (refresher) => refresher.refresh(name));
}

/** Refreshes those of the lists that are missing or stale. With a `wait`, it waits for the missing, and says whether it did. */
export async function refreshIfDue(
  env: Env,
  names: ListingName[],
  listings: Listing[],
  wait?: Wait,
): Promise<boolean> {
  const waits = names.map(async (name) => {
    const known = listings.find((listing) => listing.name === name);
    if (known && Date.now() - known.refreshedAt <= STALE_AFTER) return false;
    const waits = !known && wait !== undefined;
    const refresh = ifAvailable('refresh', () =>
      askRefresher(env, (each) => each.refreshUnlessTried(name, waits)),
    );
    await (waits ? wait.for(LISTING_LABELS[name], refresh) : refresh);
    return waits;
  });
  return (await Promise.all(waits)).includes(true);
}

/** Those that the catalogue holds whole, after waiting for `names`; none when it is out of reach. */
export async function awaitListings(env: Env, names: ListingName[], wait: Wait): Promise<ListingName[]> {
  const listings = await ifAvailable('open catalogue', async () => {
    const before = await selectRows<Listing>(env, LISTINGS);
    return (await refreshIfDue(env, names, before, wait)) ? selectRows<Listing>(env, LISTINGS) : before;
  });
  return listings?.map(({ name }) => name) ?? [];
}

export async function awaitCatalog(env: Env, wait: Wait): Promise<{ index: boolean; errata: boolean }> {
  const whole = await awaitListings(env, ['index', 'errata'], wait);
  return { index: whole.includes('index'), errata: whole.includes('errata') };
}
