/** The refresher's loads of registries: callers who want the same one share its download. */
import pLimit from 'p-limit';
import { SECOND } from '../../../platform/time';
import { refreshRegistry, type RegistryMode, type RegistryOutcome } from './refresh';

/** IANA never sees more, and the entries of no more are in memory. */
const AT_ONCE = 3;
/** Calls wait this long for a load, counted from when it was first asked for. */
const PATIENCE = 25 * SECOND;

export class RegistryLoads {
  readonly #limit = pLimit(AT_ONCE);
  readonly #running = new Map<string, { outcome: Promise<RegistryOutcome>; askedAt: number }>();

  constructor(private readonly env: Env) {}

  refresh(id: string, mode: RegistryMode): Promise<RegistryOutcome> {
    const running = this.#running.get(id) ?? {
      outcome: this.#limit(() => refreshRegistry(this.env, id, mode)).finally(() => this.#running.delete(id)),
      askedAt: Date.now(),
    };
    this.#running.set(id, running);
    return running.outcome;
  }

  /** The outcomes of those that end in time. The others go on. */
  async withinPatience(ids: string[]): Promise<RegistryOutcome[]> {
    const outcomes: RegistryOutcome[] = [];
    const all = Promise.all(ids.map(async (id) => outcomes.push(await this.refresh(id, 'fill'))));
    const askedAt = Math.max(...ids.map((id) => this.#running.get(id)?.askedAt ?? 0));
    let timer: ReturnType<typeof setTimeout> | null = null;
    await Promise.race([
      all,
      new Promise((resolve) => (timer = setTimeout(resolve, askedAt + PATIENCE - Date.now()))),
    ]);
    clearTimeout(timer);
    return [...outcomes];
  }
}
