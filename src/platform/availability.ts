/** Steps that a call can do without when a store or the network fails. */
import { isBug, messageOf } from './errors';
import { log } from './log';

/** Undefined when the step fails, is refused, or takes longer than `timeoutMs`; that is logged. A bug is thrown on. */
export async function ifAvailable<T>(
  step: string,
  action: () => Promise<T>,
  timeoutMs?: number,
): Promise<T | undefined> {
  try {
    return await (timeoutMs === undefined ? action() : withTimeout(action(), timeoutMs));
  } catch (error) {
    if (isBug(error)) throw error;
    log('fault', { step, error: messageOf(error) });
    return undefined;
  }
}

function withTimeout<T>(work: Promise<T>, ms: number): Promise<T> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error(`no answer within ${ms} ms`)), ms);
  });
  // A pending timer keeps a Durable Object awake and billed.
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}
