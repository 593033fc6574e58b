/** One draft or one registry, for rfcxml-prefetch. */
import { askRefresher } from '../catalog/refresher';
import { withRevision } from '../library/drafts';
import { askLoader } from '../library/loader';
import { Refusal } from '../../platform/errors';
import { documentId } from '../../rfc/document/id';
import type { PrefetchResult } from './prefetch-rfc';

type Result = Omit<PrefetchResult, 'rfc'>;

export async function prefetchDraft(env: Env, name: string, force: boolean): Promise<Result> {
  try {
    const id = await withRevision(env, documentId(name));
    const result = await askLoader(env, id, async (loader) => loader.prefetchDraft(id.label, force));
    if ('outcome' in result) return { outcome: result.outcome };
    return { outcome: 'failed', reason: result.text, retryAfterSeconds: result.retryAfterSeconds };
  } catch (error) {
    if (error instanceof Refusal) return { outcome: 'failed', reason: error.failure.text };
    throw error;
  }
}

export async function prefetchRegistry(env: Env, id: string, force: boolean): Promise<Result> {
  const { outcome, reason, retryAfterSeconds } = await askRefresher(env, async (refresher) =>
    refresher.refreshRegistry(id, force),
  );
  if (outcome === 'absent') return { outcome: 'skipped', reason: 'there is no such registry upstream' };
  return { outcome: outcome === 'unchanged' ? 'skipped' : outcome, reason, retryAfterSeconds };
}
