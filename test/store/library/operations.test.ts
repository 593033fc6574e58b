/** What a call is billed for. The costs in docs/deployment.md come from these counts, and change with them. */
import { env } from 'cloudflare:workers';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import { describeCorpus, useRealCatalog } from '../../support/corpus';
import { LAMP } from '../../support/documents';
import { call, client } from '../../support/mcp';
import { openSession, post } from '../../support/rpc';
import { publish } from '../../support/upstream';
import { admin, forgetMemory, refreshCatalog } from '../../support/worker';

async function operationsOf(action) {
  const spies = {
    sessionRequests: vi.spyOn(env.SESSIONS, 'get'),
    loaderRequests: vi.spyOn(env.LOADERS, 'getByName'),
    kvReads: vi.spyOn(env.RAW_FILES, 'getWithMetadata'),
    kvWrites: vi.spyOn(env.RAW_FILES, 'put'),
    r2Reads: vi.spyOn(env.DOCUMENTS, 'get'),
    r2Writes: vi.spyOn(env.DOCUMENTS, 'put'),
    statements: vi.spyOn(Object.getPrototypeOf(env.CATALOG.prepare('SELECT 1')), 'all'),
    batches: vi.spyOn(env.CATALOG, 'batch'),
  };
  await action();
  const { statements, batches, ...others } = spies;
  const results = (
    await Promise.all([...statements.mock.results, ...batches.mock.results].map(({ value }) => value))
  ).flat();
  const rows = (kind) => results.reduce((sum, { meta }) => sum + meta[kind], 0);
  const counts = {
    ...Object.fromEntries(Object.entries(others).map(([name, spy]) => [name, spy.mock.calls.length])),
    ...{
      d1Queries: statements.mock.calls.length + batches.mock.calls.length,
      rowsRead: rows('rows_read'),
      rowsWritten: rows('rows_written'),
    },
  };
  vi.restoreAllMocks();
  return Object.fromEntries(Object.entries(counts).filter(([, count]) => count > 0));
}

describe('billed operations', () => {
  const rfc = publish(LAMP);
  const ask = () => call('get_requirements', { rfc });
  beforeAll(() => Promise.all([client(), refreshCatalog()]));

  it('of a prefetch', async () => {
    const { rowsRead, rowsWritten, ...counts } = await operationsOf(() => admin('prefetch', { rfcs: [rfc] }));
    expect(counts).toEqual({ loaderRequests: 1, kvReads: 1, kvWrites: 1, r2Writes: 1, d1Queries: 4 });
  });

  it('of a call in a new isolate, and of a warm one', async () => {
    forgetMemory();
    const { rowsRead, ...counts } = await operationsOf(ask);
    expect(counts).toEqual({ sessionRequests: 1, r2Reads: 1, d1Queries: 1 });
    expect(rowsRead).toBeLessThan(20);
    expect(await operationsOf(ask)).toEqual({ sessionRequests: 1 });
  });

  it('of a statement: the first stores the passage index, and later isolates read it', async () => {
    const check = () => call('validate_statement', { rfc, statement: 'Our client lights the lamp.' });
    forgetMemory();
    expect(await operationsOf(check)).toMatchObject({ r2Reads: 2, r2Writes: 1 });
    forgetMemory();
    const { rowsRead, ...counts } = await operationsOf(check);
    expect(counts).toEqual({ sessionRequests: 1, r2Reads: 2, d1Queries: 1 });
  });

  it('of a search that is repeated', async () => {
    const search = () => call('search_rfcs', { query: 'lamp' });
    expect((await operationsOf(search)).d1Queries).toBeLessThanOrEqual(7);
    expect(await operationsOf(search)).toEqual({ sessionRequests: 1 });
  });

  it('of a session that is opened for one call', async () => {
    const { rowsRead, ...counts } = await operationsOf(async () => {
      const session = await openSession();
      await post({ method: 'notifications/initialized', id: undefined }, session);
      await post({ method: 'tools/call', params: { name: 'get_errata', arguments: { rfc } } }, session);
    });
    expect(counts).toEqual({ sessionRequests: 2 });
  });
});

describeCorpus(
  'rows that D1 writes',
  () => {
    it(
      "for the catalogue and for every 200th RFC; a refresh fits in the free plan's 50 queries",
      { timeout: 300_000 },
      async () => {
        const catalogue = await operationsOf(useRealCatalog);
        const rfcs = Array.from({ length: 48 }, (_, step) => 200 * (step + 1) + 20);
        const documents = await operationsOf(async () => {
          for (const rfc of rfcs) await admin('prefetch', { rfcs: [rfc] });
        });
        const perDocument = Math.round(documents.rowsWritten / documents.r2Writes);
        console.info(
          `Rows written: ${catalogue.rowsWritten} for the catalogue, in ${catalogue.d1Queries} queries; ${perDocument} a document.`,
        );
        expect(catalogue.d1Queries).toBeLessThan(50);
        expect(perDocument).toBeLessThan(1000);
      },
    );
  },
  { withFullText: true },
);
