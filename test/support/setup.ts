/** Runs before each file. Files follow each other in one workerd, so each leaves it as it found it. */
import { reset, runInDurableObject } from 'cloudflare:test';
import { env } from 'cloudflare:workers';
import { afterAll, afterEach, beforeAll, expect, vi } from 'vitest';
import { clearMemoryCaches } from '../../src/platform/memory-cache';
import { upstream } from './upstream';

const [bindings, { log }] = [{ ...env }, console];

// The Worker and its objects run in the tests' own isolate, so this is their fetch too.
globalThis.fetch = (input, init) => upstream.fetch(new Request(input, init));

// The Worker logs a JSON line for every call. `logsOf` still sees them.
console.log = (...values) => String(values[0]).startsWith('{"event"') || log(...values);

// As in a local run. The tests of the limits put them back.
export const RATE_LIMITS = Object.fromEntries(
  Object.entries(env).filter(([name]) => name.endsWith('_LIMIT')),
);
for (const name of Object.keys(RATE_LIMITS)) delete env[name];

beforeAll(async () => {
  const tables = await env.CATALOG.prepare(
    "SELECT name FROM sqlite_master WHERE name NOT GLOB '_cf_*'",
  ).all();
  const left = [
    ...tables.results,
    ...(await env.RAW_FILES.list()).keys,
    ...(await env.DOCUMENTS.list()).objects,
  ];
  expect(left, 'what an earlier file left in the stores').toEqual([]);
});

afterEach(() => {
  upstream.fault = () => undefined;
  vi.restoreAllMocks();
});

afterAll(async () => {
  // Miniflare's KV, R2, D1 and queues are Durable Objects too, so this ends their work and empties them all.
  await reset();
  // What our own objects have stored outlasts that, and a refresh that was just tried is not tried again.
  await runInDurableObject(env.REFRESHER.getByName('catalog'), (_, { storage }) => storage.deleteAll());
  clearMemoryCaches();
  Object.assign(env, bindings);
  console.log = log;
  // The next file gets a new stand-in upstream and a new client.
  vi.resetModules();
});
