import { DurableObject } from 'cloudflare:workers';
import { ifAvailable, withTimeout } from '../../platform/availability';
import { callObject, InFlight } from '../../platform/durable-objects';
import { log } from '../../platform/log';
import { DAY, MINUTE, SECOND } from '../../platform/time';
import { selectRows } from './database';
import { type Listing, type ListingName, type ListingOutcome, LISTINGS, refreshListing } from './refresh';
import { RegistryLoads } from './registries/loads';
import type { RegistryOutcome } from './registries/refresh';
import { searchMemory } from './search/memory';

/** How long one call waits for a catalogue that is being filled. */
const CALLER_WAITS = 4 * SECOND;
/** A refresh that has taken this long is stuck, and calls stop waiting for it. */
const STUCK_AFTER = 20 * SECOND;
/** While the upstream is down, calls must not turn into one download of the index each. It doubles with each failure. */
const RETRY_AFTER = MINUTE;
const MAX_DOUBLINGS = 6;
/** A local run has no cron, and a deployment may miss a night. */
const STALE_AFTER = 1.5 * DAY;

/** The one object that refreshes the catalogue, so that concurrent callers share one download. */
export class Refresher extends DurableObject<Env> {
  readonly #refreshes = new InFlight<ListingName, ListingOutcome>();
  readonly #registries = new RegistryLoads(this.env);

  refresh(name: ListingName): Promise<ListingOutcome> {
    return this.#refreshes.join(name, async () => {
      const tried = { startedAt: Date.now(), failures: this.#lastTry(name).failures + 1 };
      this.ctx.storage.kv.put(name, tried);
      const result = await refreshListing(this.env, name);
      if (result.outcome !== 'failed') this.ctx.storage.kv.put(name, { ...tried, failures: 0 });
      searchMemory.clear();
      log('refresh', { [name]: JSON.stringify(result) });
      return result;
    });
  }

  /** Starts a refresh unless one has just been tried; the refresh outlives this call. */
  async refreshUnlessTried(name: ListingName, wait: boolean): Promise<void> {
    const { startedAt, failures } = this.#lastTry(name);
    const doublings = Math.min(Math.max(failures - 1, 0), MAX_DOUBLINGS);
    if (Date.now() - startedAt > RETRY_AFTER * 2 ** doublings) void this.refresh(name);
    const running = this.#refreshes.get(name);
    if (wait && running && Date.now() - this.#lastTry(name).startedAt <= STUCK_AFTER)
      await withTimeout(running, CALLER_WAITS, () => undefined);
  }

  refreshRegistry(id: string, force = false): Promise<RegistryOutcome> {
    return this.#registries.refresh(id, force ? 'force' : 'revalidate');
  }

  /** For a caller who is waiting. */
  awaitRegistries(ids: string[]): Promise<RegistryOutcome[]> {
    return this.#registries.withinPatience(ids);
  }

  /** Returns at once. */
  nudgeRegistries(ids: string[]): void {
    for (const id of ids) void this.#registries.refresh(id, 'revalidate');
  }

  #lastTry(name: ListingName): { startedAt: number; failures: number } {
    return this.ctx.storage.kv.get(name) ?? { startedAt: 0, failures: 0 };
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

/** Refreshes those of the lists that are missing or stale, and waits a little for the missing. Returns whether it waited. */
export async function refreshIfDue(env: Env, names: ListingName[], listings: Listing[]): Promise<boolean> {
  const waits = names.map(async (name) => {
    const known = listings.find((listing) => listing.name === name);
    if (!known || Date.now() - known.refreshedAt > STALE_AFTER)
      await ifAvailable('start refresh', () =>
        askRefresher(env, (each) => each.refreshUnlessTried(name, !known)),
      );
    return !known;
  });
  return (await Promise.all(waits)).includes(true);
}

/** Those that the catalogue holds whole, after waiting for `names`; none when it is out of reach. */
async function awaitListings(env: Env, names: ListingName[]): Promise<ListingName[]> {
  const listings = await ifAvailable('open catalogue', async () => {
    const before = await selectRows<Listing>(env, LISTINGS);
    return (await refreshIfDue(env, names, before)) ? selectRows<Listing>(env, LISTINGS) : before;
  });
  return listings?.map(({ name }) => name) ?? [];
}

export async function awaitCatalog(env: Env): Promise<{ index: boolean; errata: boolean }> {
  const whole = await awaitListings(env, ['index', 'errata']);
  return { index: whole.includes('index'), errata: whole.includes('errata') };
}

export async function awaitDraftList(env: Env): Promise<boolean> {
  return (await awaitListings(env, ['drafts'])).includes('drafts');
}
