/** Watches a cache directory while its runtime runs, and says what is wrong with it. */
import { existsSync, statfsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Miniflare } from 'miniflare';
import { SECOND } from '../../platform/time';
import { findDamaged, LOG_DELAY, markDamaged, partFolder, SQLITE_DAMAGE } from './damage';

/** Less than one large document takes. */
const MIN_FREE_BYTES = 2 * 1024 * 1024;
/** For the calls under way to get their answers. */
const RESTART_AFTER = SECOND / 2;
/** Within a virtual table, which only the catalogue has. */
const SEARCH_INDEX_DAMAGE = /SQLITE_CORRUPT_VTAB/;

export function diskProblem(cacheDir: string): string | undefined {
  if (!existsSync(cacheDir))
    return `The cache directory ${cacheDir} has been removed. Start the command again.`;
  const { bavail, bsize, blocks } = statfsSync(cacheDir);
  // Some network file systems report no size at all.
  return blocks > 0 && bavail * bsize < MIN_FREE_BYTES
    ? `The disk that holds the cache directory ${cacheDir} is full. Make room, or name another with --cache-dir.`
    : undefined;
}

export class StoreWatch {
  #damage?: Promise<string | undefined>;
  #reports = 0;

  constructor(private readonly cacheDir: string) {}

  readLog(lines: string, worker: Miniflare): void {
    if (!SQLITE_DAMAGE.test(lines)) return;
    this.#reports++;
    this.#damage ??= worker.ready.then(
      () => this.#restartWithout(worker, lines),
      () => undefined,
    );
  }

  async hasSeenDamage(): Promise<boolean> {
    await sleep(LOG_DELAY);
    return this.#reports > 0;
  }

  async problem(): Promise<string | undefined> {
    return diskProblem(this.cacheDir) ?? this.#damage;
  }

  /** A database cannot be replaced under workerd, so damage ends this process. The next one sets it aside. */
  async #restartWithout(worker: Miniflare, report: string): Promise<string> {
    const parts = SEARCH_INDEX_DAMAGE.test(report)
      ? (['d1'] as const)
      : await findDamaged(worker, () => this.#reports);
    for (const part of parts) markDamaged(this.cacheDir, part);
    setTimeout(() => process.exit(1), RESTART_AFTER);
    const folders = parts.map((part) => partFolder(this.cacheDir, part)).join(' and ');
    return `A database in ${folders} is damaged. It is being set aside; try again in a few seconds.`;
  }
}
