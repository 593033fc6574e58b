/** Reads the RFCs that update one, in the background. It counts against no caller's allowance. */
import pLimit from 'p-limit';
import { findEntries } from '../catalog/rfcs';
import { findUpdaters, recordFailedReading, recordReading, type Updater } from '../catalog/updates';
import { ifAvailable } from '../../platform/availability';
import { HOUR, SECOND } from '../../platform/time';
import type { Document } from '../../rfc/document/document';
import { readUpdates } from '../../rfc/updates/read';
import { awaitTurn } from '../../platform/lease';

/** The wait doubles with each failure, so that calls do not turn into one download each while the upstream is down. */
const RETRY_AFTER = 2 * SECOND;
const LONGEST_WAIT = HOUR;

interface ReadingOptions {
  open(rfc: number): Promise<Document>;
  /** Called after each updater, read or not. */
  onProgress(): void;
  atOnce: number;
}

export function isDue({ updates, isOutdated, failures, failedAt }: Updater): boolean {
  return (
    (!updates || Boolean(isOutdated)) &&
    Date.now() - failedAt >= Math.min(RETRY_AFTER * 2 ** (failures - 1), LONGEST_WAIT)
  );
}

/** Those in force first, and of those the newest. */
export async function readUpdaters(
  env: Env,
  target: number,
  sources: number[],
  reader: ReadingOptions,
): Promise<void> {
  const due = (await findUpdaters(env, target, sources))
    .filter(isDue)
    .sort((a, b) => Number(a.obsoletedBy.length > 0) - Number(b.obsoletedBy.length > 0) || b.rfc - a.rfc);
  if (due.length === 0) return;
  const earlier = await reader.open(target);
  const entries = await findEntries(env, sources);
  const read = async (source: number): Promise<true> => {
    const later = await reader.open(source);
    const listed = entries.find(({ number }) => number === source)?.updates ?? later.front.updates ?? [];
    await awaitTurn();
    const reading = readUpdates(later, earlier, [...new Set([target, ...listed])]);
    await recordReading(env, target, source, later.front.title ?? later.id.label, reading);
    return true;
  };
  const readOrRecord = async (source: number): Promise<void> => {
    if (!(await ifAvailable('read updater', () => read(source))))
      await recordFailedReading(env, target, source);
    reader.onProgress();
  };
  const limit = pLimit(reader.atOnce);
  await Promise.all(due.map(({ rfc }) => limit(readOrRecord, rfc)));
}
