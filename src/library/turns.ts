import { SECOND } from '../platform/time';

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
