/** Finds the damaged databases in a cache directory, and sets them aside. All that they held can be rebuilt. */
import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Miniflare } from 'miniflare';
import { messageOf } from '../../platform/errors';

/** How SQLite says so, in an error or in a line of the log. */
export const SQLITE_DAMAGE = /: SQLITE_(?:CORRUPT|NOTADB)/;
/** Until a line that workerd wrote has been read, in milliseconds. */
export const LOG_DELAY = 200;

/** Miniflare's folders. A database and the files that it lists go together, so a part is set aside whole. */
const PARTS = {
  d1: 'The index and the errata are loaded again; "rfcxml-prefetch --all" rebuilds the search index.',
  r2: 'Documents are analysed again as they are asked for.',
  kv: 'Files are downloaded again when they are needed.',
  do: 'It held only sessions and waiting work.',
  cache: 'It held nothing.',
};
type Part = keyof typeof PARTS;

/** Left in a part that proved damaged while the runtime had it open. */
const MARK = 'DAMAGED';
/** workerd's list of alarms, beside each kind of object. It reads them all as it starts. */
const ALARMS = 'metadata.sqlite';
const MAGIC = 'SQLite format 3\0';
const HEADER_BYTES = 32;

export function partFolder(cacheDir: string, part: Part): string {
  return join(cacheDir, 'store', part);
}

/** For the owner of the directory, before it starts the runtime. Returns a line for the user on each repair. */
export function setDamagedAside(cacheDir: string): string[] {
  return (Object.keys(PARTS) as Part[]).flatMap((part) => {
    const folder = partFolder(cacheDir, part);
    const damaged = existsSync(join(folder, MARK))
      ? folder
      : databasesIn(folder).find((path) => basename(path) !== ALARMS && isBroken(path));
    if (!damaged) return [];
    const aside = join(cacheDir, 'damaged', part);
    rmSync(aside, { recursive: true, force: true });
    mkdirSync(dirname(aside), { recursive: true });
    renameSync(folder, aside);
    return `${damaged} was damaged, so ${relative(cacheDir, folder)} has been moved to ${aside}, which can be deleted. ${PARTS[part]}`;
  });
}

/** For a runtime that damage kept from starting. An alarm only starts work that the next call or refresh starts again. */
export function removeAlarms(cacheDir: string): string {
  const store = join(cacheDir, 'store');
  for (const path of databasesIn(store).filter((each) => basename(each) === ALARMS))
    for (const suffix of ['', '-wal', '-shm']) rmSync(path + suffix, { force: true });
  return `A ${ALARMS} in ${store} was damaged. These files have been made anew; no RFC was lost.`;
}

/** Not by a recursive listing, which would read the names of 20,000 blobs. */
function databasesIn(folder: string): string[] {
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  return entries.flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return entry.name === 'blobs' ? [] : databasesIn(path);
    return entry.name.endsWith('.sqlite') ? path : [];
  });
}

/** By its header alone (sqlite.org/fileformat.html). A write-ahead log may hold the pages that a file lacks. */
function isBroken(path: string): boolean {
  const { size } = statSync(path);
  if (size === 0) return false;
  const header = Buffer.alloc(HEADER_BYTES);
  const file = openSync(path, 'r');
  readSync(file, header);
  closeSync(file);
  if (header.toString('latin1', 0, MAGIC.length) !== MAGIC) return true;
  return !existsSync(`${path}-wal`) && size < header.readUInt16BE(16) * header.readUInt32BE(28);
}

/** Once SQLite has reported damage, which it does without naming the file: reads each store through to find it. */
export async function findDamaged(worker: Miniflare, countReports: () => number): Promise<Part[]> {
  const probes = {
    async d1() {
      const catalog = await worker.getD1Database('CATALOG');
      if ((await catalog.prepare('PRAGMA quick_check(1)').first('quick_check')) !== 'ok')
        throw new Error('quick_check: SQLITE_CORRUPT');
    },
    async r2() {
      const bucket = await worker.getR2Bucket('DOCUMENTS');
      for (let page = await bucket.list(); page.truncated;) page = await bucket.list({ cursor: page.cursor });
    },
    async kv() {
      const files = await worker.getKVNamespace('RAW_FILES');
      for (let page = await files.list(); !page.list_complete;)
        page = await files.list({ cursor: page.cursor });
    },
  };
  const damaged: Part[] = [];
  for (const part of ['d1', 'r2', 'kv'] as const) {
    const before = countReports();
    const failure = await probes[part]().catch(messageOf);
    // KV and R2 fail with "internal error", and give the reason in the log. No other failure may cost a store.
    if (failure) await sleep(LOG_DELAY);
    if (failure && (SQLITE_DAMAGE.test(failure) || countReports() > before)) damaged.push(part);
  }
  // The objects' own databases cannot be read from outside.
  return damaged.length > 0 ? damaged : ['do'];
}

export function markDamaged(cacheDir: string, part: Part): void {
  writeFileSync(join(partFolder(cacheDir, part), MARK), '');
}
