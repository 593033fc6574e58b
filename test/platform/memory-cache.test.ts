import { describe, expect, it } from 'vitest';
import { MemoryCache } from '../../src/platform/memory-cache';
import { MINUTE } from '../../src/platform/time';

describe('the memory cache', () => {
  it('keeps its kinds of value apart', () => {
    const [one, other] = [new MemoryCache(MINUTE), new MemoryCache(MINUTE)];
    one.set(7, 'wick');
    other.set(7, 'oil');
    one.clear();
    expect([one.get(7), other.get(7)]).toEqual([undefined, 'oil']);
  });

  it('holds them all to one budget', () => {
    const caches = [1, 2, 3].map(() => new MemoryCache(MINUTE, () => 2_500_000));
    for (const cache of caches) cache.set('key', {});
    expect(caches.map((cache) => cache.has('key'))).toEqual([false, true, true]);
  });
});
