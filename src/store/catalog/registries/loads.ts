/** The refresher's loads of registries: callers who want the same one share its download. */
import pLimit from 'p-limit';
import { InFlight } from '../../../platform/durable-objects';
import { refreshRegistry, type RegistryMode, type RegistryOutcome } from './refresh';

/** IANA never sees more, and the entries of no more are in memory. */
const AT_ONCE = 3;

export class RegistryLoads {
  readonly #limit = pLimit(AT_ONCE);
  readonly #running = new InFlight<string, RegistryOutcome>();

  constructor(private readonly env: Env) {}

  refresh(id: string, mode: RegistryMode): Promise<RegistryOutcome> {
    const load = (): Promise<RegistryOutcome> => this.#limit(() => refreshRegistry(this.env, id, mode));
    return mode === 'force' ? this.#running.enqueue(id, load) : this.#running.join(id, load);
  }

  withinPatience(ids: string[]): Promise<RegistryOutcome[]> {
    return Promise.all(ids.map((id) => this.refresh(id, 'fill')));
  }
}
