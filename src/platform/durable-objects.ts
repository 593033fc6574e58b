/** Calling Durable Objects, and sharing work inside one. */
import { messageOf } from './errors';
import { log } from './log';

const TRIES = 3;
const FIRST_WAIT_MS = 50;

/**
 * A deployment resets every object, and a call that was under way then fails. `call` has to be safe to repeat, and to
 * make its own stub: one that has failed stays broken.
 */
export async function callObject<T>(call: () => Promise<T>): Promise<T> {
  for (let tried = 1; ; tried++) {
    try {
      return await call();
    } catch (error) {
      const { retryable, overloaded } = Object(error) as { retryable?: boolean; overloaded?: boolean };
      if (!retryable || overloaded || tried === TRIES) throw error;
      log('retry', { step: 'call object', error: messageOf(error) });
      await scheduler.wait(FIRST_WAIT_MS * tried ** 2);
    }
  }
}

/** The work that is under way, by key. Only for a Durable Object: a promise that a Worker's requests share can hang. */
export class InFlight<Key, Result> extends Map<Key, Promise<Result>> {
  /** The result of the work under way, or else of `work`. */
  join(key: Key, work: () => Promise<Result>): Promise<Result> {
    return this.get(key) ?? this.enqueue(key, work);
  }

  /** Runs `work` in any case, once the work under way has ended. */
  enqueue(key: Key, work: () => Promise<Result>): Promise<Result> {
    const running: Promise<Result> = (this.get(key)?.then(work, work) ?? work()).finally(() => {
      if (this.get(key) === running) this.delete(key);
    });
    this.set(key, running);
    return running;
  }
}
