/** The isolate's one cache. Every kind of value shares its budget, and the least recently used goes first. */
import { LRUCache } from 'lru-cache';

/**
 * In characters of JSON. Cut into units and indexed, a document takes up to six times that of the isolate's 128 MB,
 * and the code and busy calls need the rest. The longest RFC has to fit.
 */
const BUDGET = 6 * 1024 * 1024;
/** What an entry costs besides its key and value. */
const ENTRY_SIZE = 200;

// A resolution above 0 sets timers, which belong to the request that set them.
const entries = new LRUCache<string, { value: unknown }>({
  maxSize: BUDGET,
  ttlResolution: 0,
  perf: { now: () => Date.now() },
});
let kinds = 0;

/** One kind of value in the cache. Never a promise: one that requests share hangs when the request that made it ends. */
export class MemoryCache<Key extends string | number, Value> {
  readonly #prefix = `${kinds++}/`;

  /** `sizeOf` is for values that are large, or are not plain JSON. */
  constructor(
    private readonly ttl: number,
    private readonly sizeOf: (value: Value) => number = (value) => JSON.stringify(value).length,
  ) {}

  get(key: Key): Value | undefined {
    return entries.get(this.#prefix + key)?.value as Value | undefined;
  }

  has(key: Key): boolean {
    return entries.has(this.#prefix + key);
  }

  set(key: Key, value: Value, { ttl = this.ttl, size = this.sizeOf(value) } = {}): void {
    const name = this.#prefix + key;
    entries.set(name, { value }, { ttl, size: ENTRY_SIZE + name.length + Math.ceil(size) });
  }

  delete(key: Key): void {
    entries.delete(this.#prefix + key);
  }

  clear(): void {
    for (const name of [...entries.keys()]) if (name.startsWith(this.#prefix)) entries.delete(name);
  }
}

/** Leaves the isolate as a new one would be. */
export function clearMemoryCaches(): void {
  entries.clear();
}
