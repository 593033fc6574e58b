/** Calls to Durable Objects. A deployment resets every object, and a call that was under way then fails. */
import { messageOf } from './errors';
import { log } from './log';

const TRIES = 3;
const FIRST_WAIT_MS = 50;

interface ObjectError {
  retryable?: boolean;
  overloaded?: boolean;
}

/** `call` has to be safe to repeat, and to make its own stub: one that has failed stays broken. */
export async function callObject<T>(call: () => Promise<T>): Promise<T> {
  for (let tried = 1; ; tried++) {
    try {
      return await call();
    } catch (error) {
      const { retryable, overloaded } = Object(error) as ObjectError;
      if (!retryable || overloaded || tried === TRIES) throw error;
      log('retry', { step: 'call object', error: messageOf(error) });
      await scheduler.wait(FIRST_WAIT_MS * tried ** 2);
    }
  }
}
