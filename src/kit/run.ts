import { Library } from '../store/library/library';
import { explainError } from '../platform/cache-directory';
import { log } from '../platform/log';
import type { Caller } from '../platform/rate-limit';
import type { Wait } from '../platform/wait';

/** Runs one tool call, resource or page: logs it as one line, and lets only Refusals out. */
export async function runCall<Result>(
  name: string,
  env: Env,
  caller: Caller,
  run: (library: Library) => Promise<Result>,
  wait?: Wait,
): Promise<Result> {
  const started = Date.now();
  const library = new Library(env, caller, wait);
  let outcome = 'ok';
  try {
    return await run(library);
  } catch (error) {
    const refusal = await explainError(env, name, error);
    outcome = refusal.kind;
    throw refusal;
  } finally {
    log('call', { tool: name, ...library.first, ms: Date.now() - started, outcome });
  }
}
