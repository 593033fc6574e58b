/** Tests on real RFCs, which the stand-in upstream serves from the folder that RFC_CORPUS names. */
import { env } from 'cloudflare:workers';
import { describe, expect } from 'vitest';
import { upstream } from './upstream';
import { refreshCatalog } from './worker';

export function describeCorpus(name: string, tests: () => void) {
  if (env.HAS_CORPUS) describe(name, tests);
  else describe.skip(`${name} (skipped: RFC_CORPUS is not set)`, tests);
}

/** For beforeAll. Fills the catalogue with the real index and errata, which takes a few seconds. */
export async function useRealCatalog() {
  upstream.hasRealCatalog = true;
  await refreshCatalog();
  // The first may have joined a refresh that was already under way.
  const { index, errata } = await refreshCatalog();
  expect([index.outcome, errata.outcome]).not.toContain('failed');
}
