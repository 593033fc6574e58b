/**
 * The child process that owns a cache directory and runs workerd on it. workerd outlives a parent that is
 * killed outright; this process notices the closed channel, and ends it.
 */
import { randomUUID } from 'node:crypto';
import { messageOf } from '../platform/errors';
import { MINUTE, SECOND } from '../platform/time';
import { VERSION } from '../platform/version';
import { createLocalWorker } from './local-worker';
import { claim, isListening, type Owner } from './lock';
import type { RuntimeOptions } from './options';
import { removeAlarms, setDamagedAside } from './store/damage';
import { removeSessionFiles } from './store/sessions';
import { diskProblem, StoreWatch } from './store/watch';

const WATCH_EVERY = 2 * SECOND;
const TIDY_EVERY = 5 * MINUTE;

export type HostReport = { owner: Owner; repairs: string[] } | { taken: true } | { error: string };

async function host(options: RuntimeOptions): Promise<HostReport> {
  const token = process.env.ADMIN_TOKEN || randomUUID();
  const starting: Owner = {
    pid: process.pid,
    since: Date.now(),
    token,
    source: options.upstream ?? options.mirror,
    version: VERSION,
  };
  const lock = await claim(options.cacheDir, starting);
  if (!lock) return { taken: true };
  removeSessionFiles(options.cacheDir, { isRunning: false });
  const repairs = setDamagedAside(options.cacheDir);
  const watch = new StoreWatch(options.cacheDir);
  let { ready } = createLocalWorker(options, token, watch);
  if (
    await ready.then(
      () => false,
      () => watch.hasSeenDamage(),
    )
  ) {
    repairs.push(removeAlarms(options.cacheDir));
    ({ ready } = createLocalWorker(options, token, new StoreWatch(options.cacheDir)));
  }
  // After Miniflare's own listener, which ends workerd.
  process.on('exit', () => lock.update(null));
  const port = Number((await ready).port);
  const owner = { ...starting, port };
  lock.update(owner);
  // Miniflare does not say when workerd has crashed.
  setInterval(() => void isListening(port).then((isUp) => isUp || process.exit(1)), WATCH_EVERY);
  setInterval(() => removeSessionFiles(options.cacheDir, { isRunning: true }), TIDY_EVERY);
  return { owner, repairs };
}

process.on('disconnect', () => process.exit(0));
process.once('message', (options: RuntimeOptions) => {
  void host(options)
    .catch((error: unknown) => ({ error: diskProblem(options.cacheDir) ?? messageOf(error) }))
    .then((report) => process.send?.(report));
});
