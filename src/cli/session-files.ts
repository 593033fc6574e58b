/** workerd makes a database for each session's object, and never removes one. */
import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { DAY } from '../platform/time';
import { namesIn } from './damage';

const DATABASE = /^[\da-f]{64}\.sqlite$/;
/** A database with nothing but its header. */
const EMPTY_BYTES = 4096;

/**
 * A live session needs nothing stored, and one that was ended keeps its mark for a day. While the runtime runs, a
 * database that has a write-ahead log is open.
 */
export function removeSessionFiles(cacheDir: string, { isRunning }: { isRunning: boolean }): void {
  const folder = join(cacheDir, 'store/do/rfcxml-mcp-Session');
  for (const name of namesIn(folder).filter((each) => DATABASE.test(each))) {
    const paths = ['', '-wal', '-shm'].map((suffix) => join(folder, name + suffix));
    const [database, log] = paths.map((path) => statSync(path, { throwIfNoEntry: false }));
    if (!database || (log && isRunning)) continue;
    const isOld = Date.now() - Math.max(database.mtimeMs, log?.mtimeMs ?? 0) > DAY;
    if (isOld || (!log && database.size <= EMPTY_BYTES))
      for (const path of paths) rmSync(path, { force: true });
  }
}
