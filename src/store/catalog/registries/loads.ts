/** The refresher's loads of registries: callers who want the same one share its download. */
import pLimit from 'p-limit';
import { withTimeout } from '../../../platform/availability';
import { InFlight } from '../../../platform/durable-objects';
import { SECOND } from '../../../platform/time';
import { derived } from '../../../rfc/support/derived';
import { refreshRegistry, type RegistryMode, type RegistryOutcome } from './refresh';

/** IANA never sees more, and the entries of no more are in memory. */
const AT_ONCE = 3;
/** Calls wait this long for a load, counted from when the first of them began to. */
const MAX_WAIT = 25 * SECOND;

export class RegistryLoads {
  readonly #limit = pLimit(AT_ONCE);
  readonly #running = new InFlight<string, RegistryOutcome>();
  readonly #deadlineOf = derived<Promise<RegistryOutcome>, number>(() => Date.now() + MAX_WAIT);

  constructor(private readonly env: Env) {}

  refresh(id: string, mode: RegistryMode): Promise<RegistryOutcome> {
    const load = (): Promise<RegistryOutcome> => this.#limit(() => refreshRegistry(this.env, id, mode));
    return mode === 'force' ? this.#running.enqueue(id, load) : this.#running.join(id, load);
  }

  /** The outcomes of those that end in time. The others go on. */
  async withinPatience(ids: string[]): Promise<RegistryOutcome[]> {
    const loads = ids.map((id) => this.refresh(id, 'fill'));
    const waits = loads.map((load) =>
      withTimeout(load, this.#deadlineOf(load) - Date.now(), () => undefined),
    );
    return (await Promise.all(waits)).filter((outcome) => outcome !== undefined);
  }
}
