import { Library } from '../store/library/library';
import { withLocalCause } from '../platform/cache-directory';
import { messageOf, Refusal } from '../platform/errors';
import { log } from '../platform/log';
import type { Caller } from '../platform/rate-limit';

/** Runs the queries of one tool call, resource or page: logs it as one line, and lets only Refusals out. */
export async function runQueries<Result>(
  name: string,
  env: Env,
  caller: Caller,
  run: (library: Library) => Promise<Result>,
): Promise<Result> {
  const started = Date.now();
  const library = new Library(env, caller);
  let outcome = 'ok';
  try {
    return await run(library);
  } catch (error) {
    if (!(error instanceof Refusal)) log('fault', { step: name, error: messageOf(error) });
    const refusal =
      error instanceof Refusal
        ? error
        : new Refusal('server_fault', `${name} failed because of a fault in the server. Try again.`);
    outcome = refusal.kind;
    throw await withLocalCause(env, refusal);
  } finally {
    log('call', { tool: name, ...library.first, ms: Date.now() - started, outcome });
  }
}
