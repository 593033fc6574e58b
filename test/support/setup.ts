import { env } from 'cloudflare:workers';
import { afterEach, vi } from 'vitest';
import { upstream } from './upstream';

// The Worker and its objects run in the tests' own isolate, so this is their fetch too.
globalThis.fetch = (input, init) => upstream.fetch(new Request(input, init));

// The Worker logs a JSON line for every call. `logsOf` still sees them.
const { log } = console;
console.log = (...values) => String(values[0]).startsWith('{"event"') || log(...values);

// As in a local run. The tests of the limits put them back.
export const RATE_LIMITS = Object.fromEntries(
  Object.entries(env).filter(([name]) => name.endsWith('_LIMIT')),
);
for (const name of Object.keys(RATE_LIMITS)) delete env[name];

afterEach(() => {
  upstream.fault = () => undefined;
  vi.restoreAllMocks();
});
