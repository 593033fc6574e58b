/** Tests on real RFCs, which the stand-in upstream serves from the folder that RFC_CORPUS names. */
import { env } from 'cloudflare:workers';
import { afterAll, beforeAll, describe, expect } from 'vitest';
import { upstream } from './upstream';
import { refreshCatalog } from './worker';

/** D1's full-text index takes a seventh of the time, so a suite that searches the series has to ask for it. */
export function describeCorpus(name: string, tests: () => void, { withFullText = false } = {}) {
  if (!env.HAS_CORPUS) return void describe.skip(`${name} (skipped: RFC_CORPUS is not set)`, tests);
  describe(name, () => {
    const { SEARCH_INDEX_MB } = env;
    beforeAll(() => void (env.SEARCH_INDEX_MB = withFullText ? SEARCH_INDEX_MB : '0'));
    afterAll(() => void (env.SEARCH_INDEX_MB = SEARCH_INDEX_MB));
    tests();
  });
}

/** For beforeAll. Fills the catalogue with the real index and errata, which takes a few seconds. */
export async function useRealCatalog() {
  upstream.hasRealCatalog = true;
  await refreshCatalog();
  // The first may have joined a refresh that was already under way.
  const { index, errata } = await refreshCatalog();
  expect([index.outcome, errata.outcome]).not.toContain('failed');
}
