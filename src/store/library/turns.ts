import { SECOND } from '../../platform/time';

const LOOK_AGAIN_MS = 10;

// A time and not a promise, since requests cannot share one; and should its holder die, the turn still ends.
let takenUntil = 0;

/**
 * Lets one heavy step of the isolate run for each round of its event loop. workerd reads only a few sockets a
 * round, so with hundreds of parses waiting, other connections would time out before they were read.
 */
export async function awaitTurn(): Promise<void> {
  while (Date.now() < takenUntil) await scheduler.wait(LOOK_AGAIN_MS);
  takenUntil = Date.now() + SECOND;
  setTimeout(() => (takenUntil = 0), 1);
}

/** Far longer than a step of any work. It matters only when a request ends while it holds a lease. */
const LEASE = 5 * SECOND;

/** Lets one request of the isolate at a time do some kind of work. */
export class Lease {
  #heldUntil = 0;

  /** Work that takes long calls `renew` between its steps. */
  async hold<T>(work: (renew: () => void) => Promise<T>): Promise<T> {
    while (Date.now() < this.#heldUntil) await scheduler.wait(LOOK_AGAIN_MS);
    const renew = (): void => void (this.#heldUntil = Date.now() + LEASE);
    renew();
    try {
      return await work(renew);
    } finally {
      this.#heldUntil = 0;
    }
  }
}

/** Between the steps of long work: other requests are answered meanwhile. */
export async function giveWay(): Promise<void> {
  await scheduler.wait(1);
  await awaitTurn();
}

/** A caller who asks several things in a row leaves less than this between them. */
const LULL_MS = 30;
const LONGEST_DEFERRAL = SECOND;
let lastCallAt = 0;

export function noteCall(): void {
  lastCallAt = Date.now();
}

/** Work that nobody waits for lets a run of calls pass first, though not for long. */
export async function awaitLull(): Promise<void> {
  const until = Date.now() + LONGEST_DEFERRAL;
  while (Date.now() < Math.min(lastCallAt + LULL_MS, until)) await scheduler.wait(LULL_MS);
}
