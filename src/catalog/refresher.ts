import { DurableObject } from 'cloudflare:workers';
import { attempt } from '../platform/log';
import { DAY, MINUTE, SECOND } from '../platform/time';
import { findListings, refreshCatalog, type RefreshReport } from './refresh';

/** How long one call waits for a catalogue that is being filled. */
const PATIENCE = 4 * SECOND;
/** A refresh that has taken this long is stuck, and calls stop waiting for it. */
const STUCK_AFTER = 20 * SECOND;
/** While the upstream is down, calls must not turn into one download of the index each. It doubles with each failure. */
const RETRY_AFTER = MINUTE;
const MAX_DOUBLINGS = 6;
/** A local run has no cron, and a deployment may miss a night. */
const STALE_AFTER = 1.5 * DAY;

/** The one object that refreshes the catalogue, so that concurrent callers share one download. */
export class Refresher extends DurableObject<Env> {
  #running?: Promise<RefreshReport>;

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

  async #refreshAndCount(): Promise<RefreshReport> {
    const report = await refreshCatalog(this.env);
    const hasFailed = Object.values(report).some(({ outcome }) => outcome === 'failed');
    this.ctx.storage.kv.put('failures', hasFailed ? this.#failures() + 1 : 0);
    return report;
  }

  #failures(): number {
    return this.ctx.storage.kv.get<number>('failures') ?? 0;
  }

  #sinceStart(): number {
    return Date.now() - (this.ctx.storage.kv.get<number>('startedAt') ?? 0);
  }
}

export function refresher(env: Env): DurableObjectStub<Refresher> {
  return env.REFRESHER.getByName('catalog');
}

/** Which lists the catalogue holds whole. */
export interface Readiness {
  index: boolean;
  errata: boolean;
}

/** Starts the refresh of an empty or stale catalogue, and waits a little for an empty one. Throws if D1 fails. */
export async function awaitCatalog(env: Env): Promise<Readiness> {
  let { index, errata } = await findListings(env);
  if (!index || !errata) {
    await attempt('start refresh', () => refresher(env).nudge(true));
    ({ index, errata } = await findListings(env));
  } else if (Date.now() - Math.min(index.refreshedAt, errata.refreshedAt) > STALE_AFTER) {
    await attempt('start refresh', () => refresher(env).nudge(false));
  }
  return { index: index !== undefined, errata: errata !== undefined };
}
