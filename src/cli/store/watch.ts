/** Watches a cache directory while its runtime runs, and says what is wrong with it. */
import { existsSync, statfsSync } from 'node:fs';
import type { Miniflare } from 'miniflare';
import { SECOND } from '../../platform/time';
import { findDamaged, markDamaged, partFolder, SQLITE_DAMAGE } from './damage';

/** Less than one large document takes. */
const MIN_FREE_BYTES = 2 * 1024 * 1024;
/** For the calls under way to get their answers. */
const RESTART_AFTER = SECOND / 2;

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
  #damage?: Promise<string>;

  constructor(private readonly cacheDir: string) {}

  /** A database cannot be replaced under workerd, so damage ends this process. The next one sets it aside. */
  readLog(line: string, worker: Miniflare): void {
    if (this.#damage || !SQLITE_DAMAGE.test(line)) return;
    this.#damage = findDamaged(worker).then((parts) => {
      for (const part of parts) markDamaged(this.cacheDir, part);
      setTimeout(() => process.exit(1), RESTART_AFTER);
      const folders = parts.map((part) => partFolder(this.cacheDir, part)).join(' and ');
      return `A database in ${folders} is damaged. It is being set aside; try again in a few seconds.`;
    });
  }

  async problem(): Promise<string | undefined> {
    return diskProblem(this.cacheDir) ?? this.#damage;
  }
}
