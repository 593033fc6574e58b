/** Finds the stores of a cache directory that Miniflare cannot read, and moves them aside to be rebuilt. */
import { existsSync, mkdirSync, readdirSync, renameSync, statfsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Miniflare } from 'miniflare';
import { messageOf } from '../platform/errors';

/** Less than one large document takes. */
const MIN_FREE_BYTES = 2 * 1024 * 1024;
/** Miniflare's errors for a database that it cannot open, and for a damaged page. No other error may cost a store. */
export const UNREADABLE = /internal error|SQLITE_CORRUPT/;

/** Miniflare's folders. A database and the files that it lists go together, so a folder is moved whole. */
const AFTER_REPAIR = {
  d1: 'The index and the errata are loaded again; "rfcxml-prefetch --all" rebuilds the search index.',
  r2: 'Documents are analysed again as they are asked for.',
  kv: 'Files are downloaded again when they are needed.',
  do: 'It held only sessions and waiting work.',
};
export type StoreName = keyof typeof AFTER_REPAIR;

export function diskProblem(cacheDir: string): string | undefined {
  if (!existsSync(cacheDir))
    return `The cache directory ${cacheDir} has been removed. Start the command again.`;
  const { bavail, bsize, blocks } = statfsSync(cacheDir);
  // Some network file systems report no size at all.
  return blocks > 0 && bavail * bsize < MIN_FREE_BYTES
    ? `The disk that holds the cache directory ${cacheDir} is full. Make room, or name another with --cache-dir.`
    : undefined;
}

export function namesIn(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder) : [];
}

export function storesIn(cacheDir: string): StoreName[] {
  return namesIn(join(cacheDir, 'store')).filter((name): name is StoreName => name in AFTER_REPAIR);
}

/** Opens each store. To read them through takes seconds for a full D1. */
export async function unreadableStores(
  worker: Miniflare,
  cacheDir: string,
  stores: StoreName[],
  { readThrough }: { readThrough: boolean },
): Promise<StoreName[]> {
  const reads: Record<StoreName, () => Promise<void>> = {
    async d1() {
      const pragma = readThrough ? 'quick_check(1)' : 'table_list';
      const row = await (await worker.getD1Database('CATALOG')).prepare(`PRAGMA ${pragma}`).first();
      if ((row?.quick_check ?? 'ok') !== 'ok') throw new Error('SQLITE_CORRUPT');
    },
    async r2() {
      const bucket = await worker.getR2Bucket('DOCUMENTS');
      let page = await bucket.list({ limit: 1 });
      while (readThrough && page.truncated) page = await bucket.list({ cursor: page.cursor });
    },
    async kv() {
      const files = await worker.getKVNamespace('RAW_FILES');
      let page = await files.list({ limit: 1 });
      while (readThrough && !page.list_complete) page = await files.list({ cursor: page.cursor });
    },
    async do() {
      for (const [binding, name] of Object.entries({ LOADERS: 'Loader', REFRESHER: 'Refresher' })) {
        const objects = await worker.getDurableObjectNamespace(binding);
        for (const file of namesIn(join(cacheDir, `store/do/rfcxml-mcp-${name}`))) {
          const id = /^([\da-f]{64})\.sqlite$/.exec(file)?.[1];
          // An object opens its database before it finds that it has no such method.
          const stub = id && (objects.get(objects.idFromString(id)) as unknown as { open(): Promise<void> });
          if (stub && (await isUnreadable(() => stub.open()))) throw new Error('SQLITE_CORRUPT');
        }
      }
    },
  };
  const failed = await Promise.all(stores.map((store) => isUnreadable(reads[store])));
  // A full disk gives the same errors.
  return stores.filter((_, index) => failed[index] && !diskProblem(cacheDir));
}

async function isUnreadable(read: () => Promise<void>): Promise<boolean> {
  return UNREADABLE.test(await read().then(() => '', messageOf));
}

/** Only while no runtime has the store open. */
export function setAside(cacheDir: string, store: StoreName): void {
  const aside = moveToDamaged(cacheDir, store);
  console.error(
    `${join(cacheDir, 'store', store)} was damaged, and has been moved to ${aside}, which can be deleted. ${AFTER_REPAIR[store]}`,
  );
}

/** workerd reads its lists of alarms as it starts. An alarm only starts work that the next call or refresh starts again. */
export function setAlarmsAside(cacheDir: string): void {
  const below = (path: string): string[] =>
    namesIn(join(cacheDir, 'store', path)).map((name) => join(path, name));
  for (const path of [...storesIn(cacheDir), 'cache'].flatMap(below).flatMap(below))
    if (/metadata\.sqlite[^/\\]*$/.test(path)) moveToDamaged(cacheDir, path, join('alarms', path));
}

function moveToDamaged(cacheDir: string, path: string, name = path): string {
  let aside = join(cacheDir, 'damaged', name);
  if (existsSync(aside)) aside += `.${Date.now()}`;
  mkdirSync(dirname(aside), { recursive: true });
  renameSync(join(cacheDir, 'store', path), aside);
  return aside;
}
