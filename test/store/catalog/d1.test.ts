import { env } from 'cloudflare:workers';
import { describe, expect, it, vi } from 'vitest';
import { migrate, selectRows } from '../../../src/store/catalog/database';
import { saveRegistry } from '../../../src/store/catalog/registries/save';
import { readIndexXml } from '../../../src/store/upstream/index-xml';

// Every test's queries run on this database, so each is held to these limits.
describe("the tests' database has D1's limit on", () => {
  const marks = (count) => Array(count).fill('?').join();
  it.each([
    ['a LIKE pattern', 50, (size) => [`SELECT 'a' LIKE ?`, 'a'.repeat(size)], /too complex/],
    ['a GLOB pattern', 50, (size) => [`SELECT 'a' GLOB ?`, 'a'.repeat(size)], /too complex/],
    ['parameters', 100, (size) => [`SELECT 1 IN (${marks(size)})`, ...Array(size).fill(1)], /too many/],
    ['a statement', 100_000, (size) => [`SELECT 1 IN ('${'a'.repeat(size - 16)}')`], /too long|TOOBIG/],
  ])('%s', async (_, limit, query, message) => {
    expect(await selectRows(env, ...query(limit))).toHaveLength(1);
    await expect(selectRows(env, ...query(limit + 1))).rejects.toThrow(message);
  });
});

it.each([
  ['Network connection lost.', 2],
  ['D1 DB reset because its code was updated.', 2],
  ['Cannot resolve D1 DB due to transient issue on remote node.', 2],
  ['D1 DB is overloaded. Too many requests queued.', 1],
  ['D1 DB storage operation exceeded timeout which caused object to be reset.', 1],
  ['Exceeded maximum DB size.', 1],
])('a query that fails with %j is sent %i times in all', async (message, times) => {
  const prepare = vi.spyOn(env.CATALOG, 'prepare').mockImplementation(() => {
    throw new Error(`D1_ERROR: ${message}`);
  });
  await expect(selectRows(env, 'SELECT 1')).rejects.toThrow(message);
  expect(prepare).toHaveBeenCalledTimes(times);
});

it('saving a registry does not read the entries of the others', async () => {
  await migrate(env);
  const entries = Array.from({ length: 300 }, (_, at) => ({ keys: [`k${at}`], fields: {}, references: [] }));
  await saveRegistry(env, 1, { tables: [{ id: 'many', entries }] }, {});
  const batch = vi.spyOn(env.CATALOG, 'batch');
  await saveRegistry(env, 2, { tables: [] }, {});
  const [removal] = await batch.mock.results[0].value;
  expect(removal.meta.rows_read).toBeLessThan(10);
});

it('a research group is taken from the draft, since the index names none', async () => {
  const entry = (number, more) => `<rfc-entry><doc-id>RFC${number}</doc-id>${more}</rfc-entry>`;
  const xml = [
    entry(1, '<draft>draft-irtf-cfrg-lamps-03</draft><stream>IRTF</stream>'),
    entry(2, '<draft>draft-irtf-cfrg-wicks-01</draft><wg_acronym>tls</wg_acronym>'),
    entry(3, '<draft>draft-keeper-cfrg-oil-01</draft><wg_acronym>NON WORKING GROUP</wg_acronym>'),
  ];
  const entries = await Array.fromAsync(
    readIndexXml(new Response(`<rfc-index>${xml.join('')}</rfc-index>`).body),
  );
  expect(entries.map(({ group }) => group)).toEqual(['cfrg', 'tls', undefined]);
});
