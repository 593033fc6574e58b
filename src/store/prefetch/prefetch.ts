/** Loads one RFC, draft or registry ahead of any call. */
import { explainError } from '../../platform/cache-directory';
import { refusalOf } from '../../platform/errors';
import type { DocumentId } from '../../rfc/document/id';
import { findProgress } from '../catalog/documents';
import { askRefresher } from '../catalog/refresher';
import { highestNumber } from '../catalog/rfcs';
import { withRevision } from '../library/drafts';
import { factsMemory } from '../library/facts';
import { documentMemory } from '../library/library';
import { askLoader } from '../library/loader';
import { hasReadableFile } from '../upstream/index-entry';
import type { PrefetchResult } from '../../platform/local';
import type { Mode } from '../upstream/request';

/** The most loads that the queue, or one request to /admin/prefetch, has under way. */
export const LOADS_AT_ONCE = 3;

/** A number that was never issued, or an RFC that exists only as PDF, is skipped. An unknown draft fails. */
export async function prefetchDocument(env: Env, id: DocumentId, mode: Mode): Promise<PrefetchResult> {
  try {
    return await load(env, await withRevision(env, id), mode);
  } catch (error) {
    const { kind, failure } = await explainError(env, 'The prefetch', error);
    const outcome = id.rfc && kind === 'absent' ? 'skipped' : 'failed';
    return { outcome, reason: failure.text, retryAfterSeconds: failure.retryAfterSeconds };
  }
}

async function load(env: Env, id: DocumentId, mode: Mode): Promise<PrefetchResult> {
  const { rfc, name } = id;
  // A draft's revision never changes, so one that is stored has nothing left to do.
  const { entry, isSettled } = rfc ? await findProgress(env, rfc) : { isSettled: true };
  if (entry && !hasReadableFile(entry)) return { outcome: 'skipped', reason: 'it has neither text nor XML' };
  // Above the index's last number it may have been published today.
  if (rfc && !entry && mode !== 'force' && rfc < ((await highestNumber(env)) ?? 0))
    return { outcome: 'skipped', reason: 'not issued' };

  const result = await askLoader(env, id, async (loader) =>
    loader.prefetch(name, mode, { isSettled, updaters: entry?.updatedBy }),
  );
  // Only in this isolate, which in a local run is the only one.
  if (mode !== 'fill') documentMemory.delete(name);
  if (rfc) factsMemory.delete(rfc);
  if ('code' in result) throw refusalOf(result);
  return { outcome: result.outcome };
}

export async function prefetchRegistry(env: Env, id: string, force: boolean): Promise<PrefetchResult> {
  const { outcome, reason, retryAfterSeconds } = await askRefresher(env, async (refresher) =>
    refresher.refreshRegistry(id, force ? 'force' : 'revalidate'),
  );
  if (outcome === 'absent') return { outcome: 'skipped', reason: 'there is no such registry upstream' };
  return { outcome: outcome === 'unchanged' ? 'skipped' : outcome, reason, retryAfterSeconds };
}
