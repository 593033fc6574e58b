import { DurableObject } from 'cloudflare:workers';
import { ifAvailable } from '../../platform/availability';
import { callObject } from '../../platform/objects';
import { DAY, MINUTE, SECOND } from '../../platform/time';
import {
  findListings,
  type ListingOutcome,
  type Listings,
  refreshCatalog,
  refreshDraftList,
  type RefreshReport,
} from './refresh';
import { RegistryLoads } from './registries/loads';
import type { RegistryOutcome } from './registries/refresh';

/** How long one call waits for a catalogue that is being filled. */
const PATIENCE = 4 * SECOND;
/** A refresh that has taken this long is stuck, and calls stop waiting for it. */
const STUCK_AFTER = 20 * SECOND;
/** While the upstream is down, calls must not turn into one download of the index each. It doubles with each failure. */
const RETRY_AFTER = MINUTE;
const MAX_DOUBLINGS = 6;
const RETRY_DRAFTS_AFTER = 5 * MINUTE;
/** A local run has no cron, and a deployment may miss a night. */
const STALE_AFTER = 1.5 * DAY;

/** The one object that refreshes the catalogue, so that concurrent callers share one download. */
export class Refresher extends DurableObject<Env> {
  #running?: Promise<RefreshReport>;
  #readingDrafts?: Promise<ListingOutcome>;
  readonly #registries = new RegistryLoads(this.env);

  refresh(): Promise<RefreshReport> {
    if (!this.#running) {
      this.ctx.storage.kv.put('startedAt', Date.now());
      this.#running = this.#refreshAndCount().finally(() => (this.#running = undefined));
    }
    return this.#running;
  }

  /** Starts a refresh unless one has just been tried; the refresh outlives this call. */
  async nudge(wait: boolean): Promise<void> {
    const doublings = Math.min(Math.max(this.#failures() - 1, 0), MAX_DOUBLINGS);
    if (this.#sinceStart() > RETRY_AFTER * 2 ** doublings) void this.refresh();
    if (!wait || !this.#running || this.#sinceStart() > STUCK_AFTER) return;
    await Promise.race([this.#running, scheduler.wait(PATIENCE)]);
  }

  refreshDrafts(): Promise<ListingOutcome> {
    if (!this.#readingDrafts) {
      this.ctx.storage.kv.put('draftsStartedAt', Date.now());
      this.#readingDrafts = refreshDraftList(this.env).finally(() => (this.#readingDrafts = undefined));
    }
    return this.#readingDrafts;
  }

  /** As nudge, for the list of drafts. */
  async nudgeDrafts(wait: boolean): Promise<void> {
    if (this.#sinceStart('draftsStartedAt') > RETRY_DRAFTS_AFTER) void this.refreshDrafts();
    if (wait && this.#readingDrafts && this.#sinceStart('draftsStartedAt') <= STUCK_AFTER)
      await Promise.race([this.#readingDrafts, scheduler.wait(PATIENCE)]);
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

  async #refreshAndCount(): Promise<RefreshReport> {
    const report = await refreshCatalog(this.env);
    const hasFailed = Object.values(report).some(({ outcome }) => outcome === 'failed');
    this.ctx.storage.kv.put('failures', hasFailed ? this.#failures() + 1 : 0);
    return report;
  }

  #failures(): number {
    return this.ctx.storage.kv.get<number>('failures') ?? 0;
  }

  #sinceStart(key = 'startedAt'): number {
    return Date.now() - (this.ctx.storage.kv.get<number>(key) ?? 0);
  }
}

export function askRefresher<T>(
  env: Env,
  ask: (refresher: DurableObjectStub<Refresher>) => Promise<T>,
): Promise<T> {
  return callObject(() => ask(env.REFRESHER.getByName('catalog')));
}

/** Which lists the catalogue holds whole. */
export interface Readiness {
  index: boolean;
  errata: boolean;
}

/**
 * Starts the refresh of an empty or stale catalogue, and waits a little for an empty one. Returns whether it waited, so
 * that what was read before may be out of date.
 */
export async function refreshIfDue(env: Env, { index, errata }: Listings): Promise<boolean> {
  const isEmpty = !index || !errata;
  if (isEmpty || Date.now() - Math.min(index.refreshedAt, errata.refreshedAt) > STALE_AFTER)
    await ifAvailable('start refresh', () => askRefresher(env, (refresher) => refresher.nudge(isEmpty)));
  return isEmpty;
}

/** A catalogue that is out of reach holds neither. */
export async function awaitCatalog(env: Env): Promise<Readiness> {
  const listings = await ifAvailable('open catalogue', async () => {
    const before = await findListings(env);
    return (await refreshIfDue(env, before)) ? findListings(env) : before;
  });
  return { index: listings?.index !== undefined, errata: listings?.errata !== undefined };
}

/** The same for the list of drafts: whether the catalogue holds it whole. */
export async function awaitDraftList(env: Env): Promise<boolean> {
  const { drafts } = await findListings(env);
  if (!drafts || Date.now() - drafts.refreshedAt > STALE_AFTER)
    await ifAvailable('start refresh', () =>
      askRefresher(env, async (refresher) => refresher.nudgeDrafts(!drafts)),
    );
  return (drafts ?? (await findListings(env)).drafts) !== undefined;
}
