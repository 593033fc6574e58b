/** Keeps the heavy work of an isolate's requests from running all at once. */
import { SECOND } from './time';

const POLL_MS = 10;

/**
 * Lets one request at a time do some kind of work. Waiters poll, since requests cannot share a promise. A lease
 * expires, since a request can end while it holds one.
 */
export class Lease {
  #holder = { since: -Infinity };

  /** The default is far longer than a step of any work. */
  constructor(private readonly duration = 5 * SECOND) {}

  /** Long work calls `renew` between its steps. */
  async hold<T>(work: (renew: () => void) => Promise<T>): Promise<T> {
    // A clock that is set back must not prolong it.
    while (Math.abs(Date.now() - this.#holder.since) < this.duration) await scheduler.wait(POLL_MS);
    // Each holder writes only to its own record, so one that has expired cannot disturb the next.
    const holder = (this.#holder = { since: Date.now() });
    try {
      return await work(() => (holder.since = Date.now()));
    } finally {
      holder.since = -Infinity;
    }
  }
}

const turn = new Lease(SECOND);

/**
 * Call it before a heavy synchronous step: one runs for each round of the event loop. workerd reads only a few
 * sockets a round, so with hundreds of parses waiting, other connections would time out before they were read.
 */
export function awaitTurn(): Promise<void> {
  return new Promise((start) => {
    void turn.hold(() => {
      start();
      return scheduler.wait(1);
    });
  });
}

/** Between the steps of long work: other requests are answered meanwhile. */
export async function giveWay(): Promise<void> {
  await scheduler.wait(1);
  await awaitTurn();
}
