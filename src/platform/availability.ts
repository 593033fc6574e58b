/** Steps that a call can do without when a store or the network fails. */
import { messageOf, rethrowBug } from './errors';
import { log } from './log';

/** Undefined when the step fails, is refused, or takes longer than `timeoutMs`; that is logged. A bug is thrown on. */
export async function ifAvailable<T>(
  step: string,
  action: () => Promise<T>,
  timeoutMs?: number,
): Promise<T | undefined> {
  const late = (): never => {
    throw new Error(`no answer within ${timeoutMs} ms`);
  };
  try {
    return await (timeoutMs === undefined ? action() : withTimeout(action(), timeoutMs, late));
  } catch (error) {
    rethrowBug(error);
    log('fault', { step, error: messageOf(error) });
    return undefined;
  }
}

/** The result of `work`, or after `ms` that of `late`. The work goes on. */
export function withTimeout<T, Late>(work: Promise<T>, ms: number, late: () => Late): Promise<T | Late> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const timeout = new Promise((resolve) => (timer = setTimeout(resolve, ms))).then(late);
  // A pending timer keeps a Durable Object awake and billed.
  return Promise.race([work, timeout]).finally(() => clearTimeout(timer));
}
