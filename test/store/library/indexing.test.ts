import { runInDurableObject } from 'cloudflare:test';
import { env } from 'cloudflare:workers';
import { expect, it, vi } from 'vitest';
import { indexPending } from '../../../src/store/library/indexing';

it("a loader's alarm drops a document that always fails, and reaches the next", async () => {
  const read = vi
    .spyOn(env.DOCUMENTS, 'get')
    .mockImplementation(async (key) => (key.includes('rfc1.') ? undefined.bug : null));
  await runInDurableObject(env.LOADERS.getByName('alarm'), async (_, { storage }) => {
    for (const rfc of [1, 2]) storage.kv.put(`index/${rfc}`, rfc);
    const ring = () =>
      indexPending(env, storage).then(
        () => 'done',
        () => 'failed',
      );
    expect([await ring(), await ring(), await ring()]).toEqual(['failed', 'failed', 'done']);
    expect([...storage.kv.list()]).toEqual([]);
  });
  expect(read.mock.lastCall[0]).toContain('rfc2.');
});
