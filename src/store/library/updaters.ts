/** Reads the RFCs that update one. That counts against no caller's allowance. */
import pLimit from 'p-limit';
import { findReview } from '../catalog/reviews';
import { findEntries } from '../catalog/rfcs';
import { findUpdaters, recordFailedReading, recordReading, type Updater } from '../catalog/updates';
import { ifAvailable } from '../../platform/availability';
import { MINUTE, SECOND } from '../../platform/time';
import type { Document } from '../../rfc/document/document';
import { readUpdates } from '../../rfc/updates/read';
import { awaitTurn } from '../../platform/lease';

/** The wait doubles with each failure, so that calls do not turn into one download each while the upstream is down. */
const RETRY_AFTER = 2 * SECOND;
const LONGEST_WAIT = 4 * MINUTE;

export interface ReadingPace {
  atOnce: number;
  /** The upstream does not answer, so the other updaters may take as long. */
  onTimeout?(): void;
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
  open: (rfc: number) => Promise<Document>,
  { atOnce, onTimeout }: ReadingPace,
): Promise<void> {
  const due = (await findUpdaters(env, target, sources))
    .filter(isDue)
    .sort((a, b) => Number(a.obsoletedBy.length > 0) - Number(b.obsoletedBy.length > 0) || b.rfc - a.rfc);
  if (due.length === 0) return;
  const earlier = await open(target);
  const entries = await findEntries(env, sources);
  const read = async (source: number): Promise<true> => {
    const later = await open(source);
    const listed = entries.find(({ number }) => number === source)?.updates ?? later.front.updates ?? [];
    const review = await findReview(source, target);
    await awaitTurn();
    const reading = readUpdates(later, earlier, [...new Set([target, ...listed])], review);
    await recordReading(env, target, source, later.front.title ?? later.id.label, reading);
    return true;
  };
  const readOrRecord = async (source: number): Promise<void> => {
    const timeoutAt = Date.now() + Number(env.UPSTREAM_TIMEOUT_SECONDS) * SECOND;
    if (await ifAvailable('read updater', () => read(source))) return;
    await recordFailedReading(env, target, source);
    if (Date.now() >= timeoutAt) onTimeout?.();
  };
  const limit = pLimit(atOnce);
  await Promise.all(due.map(({ rfc }) => limit(readOrRecord, rfc)));
}
