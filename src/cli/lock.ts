/**
 * One runtime per cache directory: two on the same SQLite files lose writes. The owner is named by the lock
 * file with the highest number. Taking over creates the next number, which only one process can do; removing a
 * stale file instead could remove the lock of whoever took over a moment before.
 */
import { linkSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { messageOf } from '../platform/errors';
import { SECOND } from '../platform/time';

const LOCK_NAME = /^runtime\.(\d+)\.lock$/;
/** An owner that has no port after this long is dead, and its process id belongs to something else. */
const START_TIME = 30 * SECOND;

export interface RuntimeOwner {
  pid: number;
  since: number;
  /** Absent while it starts. */
  port?: number;
  /** For the /admin routes. Only the user can read the file. */
  token: string;
  /** Its upstream or mirror, if it has one. */
  source?: string;
}

function generations(cacheDir: string): number[] {
  return readdirSync(cacheDir).flatMap((name) => LOCK_NAME.exec(name)?.slice(1).map(Number) ?? []);
}

function latest(cacheDir: string): number {
  return Math.max(0, ...generations(cacheDir));
}

function pathOf(cacheDir: string, generation: number): string {
  return join(cacheDir, `runtime.${generation}.lock`);
}

export function isListening(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(port, '127.0.0.1', () => {
      socket.destroy();
      resolve(true);
    });
    socket.on('error', () => resolve(false));
  });
}

export async function liveOwner(
  cacheDir: string,
  generation = latest(cacheDir),
): Promise<RuntimeOwner | undefined> {
  let owner: RuntimeOwner;
  try {
    owner = JSON.parse(readFileSync(pathOf(cacheDir, generation), 'utf8')) as RuntimeOwner;
    // Signal 0 only asks whether the process exists.
    process.kill(owner.pid, 0);
  } catch {
    return undefined;
  }
  const isAlive = owner.port ? await isListening(owner.port) : Date.now() - owner.since < START_TIME;
  return isAlive ? owner : undefined;
}

/** Returns the function that rewrites the lock, or undefined when another process owns the directory. */
export async function claim(
  cacheDir: string,
  owner: RuntimeOwner,
): Promise<((owner: RuntimeOwner | null) => void) | undefined> {
  const previous = latest(cacheDir);
  if (await liveOwner(cacheDir, previous)) return undefined;
  const path = pathOf(cacheDir, previous + 1);
  const draft = `${path}.${process.pid}`;
  const writeDraft = (content: RuntimeOwner | null): void =>
    writeFileSync(draft, JSON.stringify(content), { mode: 0o600 });

  writeDraft(owner);
  try {
    // A link appears with its content, and fails if the name is taken.
    linkSync(draft, path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return undefined;
    throw error;
  } finally {
    rmSync(draft);
  }
  if (latest(cacheDir) !== previous + 1) return undefined;
  for (const old of generations(cacheDir))
    if (old <= previous) whenUnused(() => rmSync(pathOf(cacheDir, old), { force: true }));
  return (content) => {
    writeDraft(content);
    whenUnused(() => renameSync(draft, path));
  };
}

/** Windows refuses to replace or remove a file while another command, or a virus scanner, is reading it. */
function whenUnused(change: () => void, triesLeft = 100): void {
  try {
    change();
  } catch (error) {
    if (triesLeft === 0 || !/^(?:EPERM|EACCES|EBUSY)/.test(messageOf(error))) throw error;
    // The lock is also written as the process exits, when no timer runs.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, SECOND / 100);
    whenUnused(change, triesLeft - 1);
  }
}
