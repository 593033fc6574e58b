/**
 * The child process that owns a cache directory and runs workerd on it. workerd outlives a parent that is
 * killed outright; this process notices the closed channel, and ends it.
 */
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../platform/errors';
import { MINUTE, SECOND } from '../platform/time';
import {
  diskProblem,
  setAlarmsAside,
  setAside,
  type StoreName,
  storesIn,
  UNREADABLE,
  unreadableStores,
} from './damage';
import { createLocalWorker } from './local-worker';
import { claim, isListening, type RuntimeOwner } from './lock';
import { systemProblem } from './minimum-versions';
import type { RuntimeOptions } from './options';
import { removeSessionFiles } from './session-files';

const WATCH_EVERY = 2 * SECOND;
const TIDY_EVERY = 5 * MINUTE;
/** For the calls under way to get their answers. */
const RESTART_AFTER = SECOND / 2;

/** With neither field, the command tries again: another process claimed the directory, or a store was set aside. */
export type HostReport = { owner?: RuntimeOwner; error?: string };

async function host(options: RuntimeOptions): Promise<HostReport> {
  const error = systemProblem();
  if (error) return { error };
  const { cacheDir, upstream, mirror } = options;
  const token = process.env.ADMIN_TOKEN || randomUUID();
  const starting = (): RuntimeOwner => ({
    pid: process.pid,
    since: Date.now(),
    token,
    source: upstream ?? mirror,
  });
  const writeLock = await claim(cacheDir, starting());
  if (!writeLock) return {};
  removeSessionFiles(cacheDir, { isRunning: false });
  const existingStores = storesIn(cacheDir);
  let checking: Promise<string | undefined> | undefined;
  let watchdog: NodeJS.Timeout | undefined = undefined;

  /** A database cannot be replaced under workerd. */
  const stopAndSetAside = async (damaged: StoreName[]): Promise<HostReport> => {
    clearInterval(watchdog);
    // Without a port in the lock, other commands wait instead of taking the directory over.
    writeLock(starting());
    await sleep(RESTART_AFTER);
    await worker.dispose();
    for (const store of damaged) setAside(cacheDir, store);
    return {};
  };
  const checkStores = async (): Promise<string | undefined> => {
    const damaged = await unreadableStores(worker, cacheDir, storesIn(cacheDir), { readThrough: true });
    if (damaged.length === 0) return (checking = undefined);
    void stopAndSetAside(damaged).finally(() => process.exit(1));
    return `A database in ${cacheDir}/store (${damaged.join(', ')}) is damaged. It is being set aside; try again in a few seconds.`;
  };
  /** What the Worker is told when it reports a failure, or asks for /health. */
  const findProblem = async (failure: string): Promise<string | undefined> =>
    diskProblem(cacheDir) ?? (watchdog && UNREADABLE.test(failure) ? (checking ??= checkStores()) : checking);

  let worker = createLocalWorker(options, token, findProblem);
  await worker.ready.catch(async (error: unknown) => {
    if (diskProblem(cacheDir)) throw error;
    setAlarmsAside(cacheDir);
    await (worker = createLocalWorker(options, token, findProblem)).ready;
    console.error(
      `A metadata.sqlite in ${cacheDir}/store was damaged. These files are new; no RFC was lost.`,
    );
  });
  // After Miniflare's own listener, which ends workerd.
  process.on('exit', () => writeLock(null));
  const damaged = await unreadableStores(worker, cacheDir, existingStores, { readThrough: false });
  if (damaged.length > 0) return stopAndSetAside(damaged);

  const owner = { ...starting(), port: Number((await worker.unsafeGetDirectURL()).port) };
  writeLock(owner);
  // Miniflare does not say when workerd has crashed.
  watchdog = setInterval(async () => (await isListening(owner.port)) || process.exit(1), WATCH_EVERY);
  setInterval(() => removeSessionFiles(cacheDir, { isRunning: true }), TIDY_EVERY);
  return { owner };
}

process.on('disconnect', () => process.exit(0));
process.once('message', (options: RuntimeOptions) => {
  void host(options)
    .catch((error: unknown) => ({ error: diskProblem(options.cacheDir) ?? messageOf(error) }))
    .then((report) => process.send?.(report));
});
