/** One call's way to IANA's registries: what is stored, after loading what the call needs. */
import { askRefresher } from '../../store/catalog/refresher';
import {
  type Directory,
  directoryMemory,
  findDirectory,
  type StoredRegistry,
} from '../../store/catalog/registries/directory';
import type { RegistryOutcome } from '../../store/catalog/registries/refresh';
import { messageOf, rethrowBug } from '../../platform/errors';
import { ifAvailable } from '../../platform/availability';
import { MemoryCache } from '../../platform/memory-cache';
import { enforceRateLimit } from '../../platform/rate-limit';
import { DAY, HOUR, MINUTE } from '../../platform/time';
import type { Library } from '../../store/library/library';

/** A local run has no cron, and a deployment may miss a night. */
const STALE_AFTER = 2 * DAY;

/** While IANA is down, or has no such file, calls must not each ask it again. */
const attemptMemory = new MemoryCache<string, RegistryOutcome>(MINUTE);

export interface OpenRegistries {
  directory: Directory;
  /** Those of the wanted ones that are not stored, and why. */
  missing: RegistryOutcome[];
}

export async function openRegistries(
  { env, caller, wait }: Library,
  wanted: string[],
): Promise<OpenRegistries> {
  let directory = await findDirectory(env);
  const lacking = (): string[] => wanted.filter((id) => !directory.registries.has(id));
  const untried = lacking().filter((id) => !attemptMemory.has(id));
  let reason = 'it is still being loaded';
  if (untried.length > 0) {
    try {
      await enforceRateLimit(env, caller, 'cold');
      const loading = askRefresher(env, async (refresher) => refresher.awaitRegistries(untried));
      for (const outcome of (await wait.for('the registries of IANA', loading)) ?? [])
        if (outcome.outcome === 'absent' || outcome.outcome === 'failed')
          attemptMemory.set(outcome.registry, outcome);
      directoryMemory.delete('directory');
    } catch (error) {
      rethrowBug(error);
      reason = messageOf(error);
    }
    directory = await findDirectory(env);
  }
  const missing = lacking().map(
    (id) => attemptMemory.get(id) ?? { registry: id, outcome: 'failed' as const, reason },
  );
  return { directory, missing };
}

export function isStale({ checkedAt }: StoredRegistry): boolean {
  return Date.now() - checkedAt > STALE_AFTER;
}

/** Behind the call, which answers from what is stored. */
export async function revalidateStale(env: Env, registries: StoredRegistry[]): Promise<void> {
  const ids = registries.flatMap((each) =>
    (isStale(each) || each.isOutdated) && !attemptMemory.has(each.id) ? each.id : [],
  );
  if (ids.length === 0) return;
  for (const registry of ids) attemptMemory.set(registry, { registry, outcome: 'unchanged' }, { ttl: HOUR });
  await ifAvailable('start refresh', () =>
    askRefresher(env, async (refresher) => refresher.nudgeRegistries(ids)),
  );
}
