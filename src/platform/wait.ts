/** How long one call waits for what its answer depends on, and how it tells its client meanwhile. */
import { withTimeout } from './availability';
import { SECOND } from './time';

/** Well within the minute after which clients give up. */
const WAIT_LIMIT = 25 * SECOND;
/** What is stored comes sooner, and is worth no notification. */
const FIRST_PROGRESS_MS = 200;
const PROGRESS_EVERY = 2 * SECOND;
const STILL_RUNNING = Symbol();

/** One for each call. The limit counts from its start, for all of its waits together. */
export class Wait {
  /** What was still loading when the time ran out. It goes on loading, so a later call may have it. */
  readonly unfinished = new Set<string>();
  readonly #deadline: number;

  constructor(
    limitMs = WAIT_LIMIT,
    private readonly onProgress?: (message: string) => void,
  ) {
    this.#deadline = Date.now() + limitMs;
  }

  /** Undefined when the time runs out first. `what` completes "Loading …". A failure is thrown on at once. */
  async for<T>(what: string, work: Promise<T>): Promise<T | undefined> {
    // Even past the limit, what needs no more than a read of a store is not given up.
    const left = Math.max(this.#deadline - Date.now(), FIRST_PROGRESS_MS);
    const giveUp = (): undefined => void this.unfinished.add(what);
    return this.withProgress(what, left === Infinity ? work : withTimeout(work, left, giveUp));
  }

  /** Without the limit, for what no answer can do without. */
  async withProgress<T>(what: string, work: Promise<T>): Promise<T> {
    if (!this.onProgress) return work;
    for (let pause = FIRST_PROGRESS_MS; ; pause = PROGRESS_EVERY) {
      const result = await withTimeout<T, typeof STILL_RUNNING>(work, pause, () => STILL_RUNNING);
      if (result !== STILL_RUNNING) return result;
      this.onProgress(`Loading ${what}`);
    }
  }
}
