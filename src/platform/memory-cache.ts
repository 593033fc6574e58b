import { LRUCache } from 'lru-cache';

/**
 * Values kept in the isolate. It holds values only: a promise shared between requests hangs when the request that
 * made it ends. `maxSize` is in the unit of the sizes given to `set`; without those it counts entries.
 */
export function memoryCache<Key extends string | number, Value extends object>(
  maxSize: number,
  ttl: number,
): LRUCache<Key, Value> {
  // A resolution above 0 sets timers, which belong to the request that set them.
  return new LRUCache({
    maxSize,
    sizeCalculation: () => 1,
    ttl,
    ttlResolution: 0,
    perf: { now: () => Date.now() },
  });
}
