/** In a local run, a store fails for a reason that only the command can see: a full disk, or a damaged file. */
import { ifAvailable } from './availability';
import { messageOf, Refusal, type RefusalCode } from './errors';
import { log } from './log';

const STORE_FAILURES: RefusalCode[] = ['server_fault', 'store_failed', 'not_yet_known'];

/** Undefined when all is well, and in a deployment. Told of a `failure`, the command checks the stores. */
export function cacheDirectoryProblem(env: Env, failure: unknown = ''): Promise<string | undefined> {
  return ifAvailable('check cache directory', async () => {
    const response = await env.CACHE_DIRECTORY?.fetch('http://cache/', {
      method: 'POST',
      body: messageOf(failure),
    });
    return (await response?.text()) || undefined;
  });
}

/** What the caller is told of an error: the cache directory's problem, a Refusal's own words, or else no detail. */
export async function explainError(env: Env, step: string, error: unknown): Promise<Refusal> {
  const isRefusal = error instanceof Refusal;
  if (!isRefusal) log('fault', { step, error: messageOf(error) });
  const mayBeStore = !isRefusal || STORE_FAILURES.includes(error.failure.code);
  const problem = mayBeStore && (await cacheDirectoryProblem(env, error));
  if (problem) return new Refusal('store_failed', problem);
  return isRefusal
    ? error
    : new Refusal('server_fault', `${step} failed because of a fault in the server. Try again.`);
}

/** For the `catch` of a store's promise: tells the command, and throws the error on. */
export function reportStoreFailure(env: Env): (error: unknown) => Promise<never> {
  return (error) => cacheDirectoryProblem(env, error).then(() => Promise.reject(error));
}
