import { LRUCache } from 'lru-cache';

/**
 * Values kept in the isolate, each until its own time, the least recently used dropped first.
 * It holds values only: a promise shared between requests hangs when the request that made it ends.
 */
export class MemoryCache<Key extends string | number, Value> {
  readonly #entries: LRUCache<Key, { value: Value; until: number }>;

  /** `maxSize` is in the unit of the sizes given to `set`; without those it counts entries. */
  constructor(maxSize: number) {
    this.#entries = new LRUCache({ maxSize });
  }

  get(key: Key): Value | undefined {
    const entry = this.#entries.get(key);
    return entry && entry.until > Date.now() ? entry.value : undefined;
  }

  set(key: Key, value: Value, lifetimeMs: number, size = 1): void {
    this.#entries.set(key, { value, until: Date.now() + lifetimeMs }, { size });
  }

  delete(key: Key): void {
    this.#entries.delete(key);
  }

  clear(): void {
    this.#entries.clear();
  }
}
