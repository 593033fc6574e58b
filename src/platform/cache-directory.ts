/** In a local run, a store fails for a reason that only the command can see: a full disk, or a damaged file. */
import { Refusal, type RefusalCode } from './errors';
import { ifAvailable } from './availability';

const OF_STORES: RefusalCode[] = ['server_fault', 'store_failed', 'not_yet_known'];

/** One or more sentences; undefined when all is well, and in a deployment. */
export function cacheDirectoryProblem(env: Env): Promise<string | undefined> {
  return ifAvailable('check cache directory', async () => {
    const response = await env.CACHE_DIRECTORY?.fetch('http://cache/');
    return (await response?.text()) || undefined;
  });
}

/** The same error, unless the cache directory explains it. */
export async function withLocalCause<Thrown>(env: Env, error: Thrown): Promise<Thrown | Refusal> {
  const isOfStore = !(error instanceof Refusal) || OF_STORES.includes(error.failure.code);
  const problem = isOfStore && (await cacheDirectoryProblem(env));
  return problem ? new Refusal('store_failed', problem) : error;
}
