/** For a store that has become slow: a call goes on without it, and says so. */
import { attempt } from './log';
import { SECOND } from './time';

/** A query takes milliseconds, unless D1 is busy with others. */
const PATIENCE = 3 * SECOND;

/** As `attempt`, and a step that takes too long has failed too. */
export function attemptBriefly<T>(
  step: string,
  action: () => Promise<T>,
  patience = PATIENCE,
): Promise<T | undefined> {
  return attempt(step, () => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const late = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new Error(`no answer within ${patience} ms`)), patience);
    });
    // A pending timer keeps a Durable Object awake and billed.
    return Promise.race([action(), late]).finally(() => clearTimeout(timer));
  });
}
