import { findProgress } from '../catalog/documents';
import { highestNumber } from '../catalog/rfcs';
import type { Outcome } from '../catalog/runs';
import { withLocalCause } from '../../platform/cache-directory';
import { messageOf, refusalOf } from '../../platform/errors';
import type { Mode } from '../library/build';
import { factsMemory } from '../library/facts-memory';
import { documentMemory } from '../library/library';
import { askLoader } from '../library/loader';
import { documentId } from '../../rfc/document/id';
import { hasReadableFile } from '../upstream/index-entry';

/** The most loads that the queue, or one request to /admin/prefetch, has under way. */
export const LOADS_AT_ONCE = 3;

export interface PrefetchResult {
  rfc: number;
  outcome: Outcome;
  reason?: string;
  retryAfterSeconds?: number;
}

/** Never throws. A number that was never issued, or an RFC that exists only as PDF, is skipped. */
export async function prefetchRfc(env: Env, rfc: number, mode: Mode): Promise<PrefetchResult> {
  try {
    const { entry, isSettled } = await findProgress(env, rfc);
    if (entry && !hasReadableFile(entry))
      return { rfc, outcome: 'skipped', reason: 'it has neither text nor XML' };
    // Above the index's last number it may have been published today.
    if (!entry && mode !== 'force' && rfc < ((await highestNumber(env)) ?? 0))
      return { rfc, outcome: 'skipped', reason: 'not issued' };

    const result = await askLoader(env, documentId(rfc), async (loader) =>
      loader.prefetch(rfc, mode, { isSettled, updaters: entry?.updatedBy ?? [] }),
    );
    // Only in this isolate, which in a local run is the only one.
    if (mode !== 'fill') for (const memory of [documentMemory, factsMemory]) memory.delete(rfc);
    if ('outcome' in result) return { rfc, outcome: result.outcome };
    const { kind, message } = await withLocalCause(env, refusalOf(result));
    return {
      rfc,
      outcome: kind === 'absent' ? 'skipped' : 'failed',
      reason: message,
      retryAfterSeconds: result.retryAfterSeconds,
    };
  } catch (error) {
    return { rfc, outcome: 'failed', reason: messageOf(await withLocalCause(env, error)) };
  }
}
