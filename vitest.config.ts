import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { cloudflareTest } from '@cloudflare/vitest-pool-workers';
import { defineConfig } from 'vitest/config';
import { QUIET } from './scripts/support/wrangler.ts';
import { BUNDLE_RULE, fromBundle } from './test/support/worker-bundle.ts';

Object.assign(process.env, QUIET);
const corpus = process.env.RFC_CORPUS;
if (!corpus)
  console.warn('RFC_CORPUS is not set, so the tests on real RFCs are skipped; see docs/development.md.');

/** workerd has no file system; the stand-in upstream reads real RFCs through this binding. */
function corpusFile(request: { url: string }): Response {
  const path = corpus && join(corpus, basename(new URL(request.url).pathname));
  return path && existsSync(path) ? new Response(readFileSync(path)) : new Response(null, { status: 404 });
}

const worker = cloudflareTest({
  wrangler: { configPath: './wrangler.toml' },
  remoteBindings: false,
  miniflare: {
    bindings: { HAS_CORPUS: Boolean(corpus), ADMIN_TOKEN: 'test-token', PREFETCH_REGISTRIES: 'stored' },
    modulesRules: [BUNDLE_RULE],
    serviceBindings: { CORPUS: corpusFile },
    // The stand-in replaces fetch; whatever gets past it must still not leave the machine.
    outboundService: () => new Response('No network in tests', { status: 502 }),
  },
});

export default defineConfig({
  test: {
    // Vitest would leave one core to itself, and it has little to do.
    maxWorkers: '100%',
    projects: [
      {
        test: {
          name: 'node',
          include: ['test/rfc/**/*.test.ts', 'test/docs.test.ts'],
          pool: 'threads',
          isolate: false,
          testTimeout: 60_000,
        },
      },
      {
        plugins: [worker, fromBundle],
        test: {
          name: 'worker',
          include: ['test/**/*.test.{ts,tsx}'],
          exclude: ['test/rfc/**', 'test/docs.test.ts', 'test/e2e/**', 'test/browser/**'],
          isolate: false,
          setupFiles: ['test/support/setup.ts'],
          globalSetup: ['test/support/worker-bundle.ts'],
          testTimeout: 60_000,
          hookTimeout: 60_000,
        },
      },
      {
        test: { name: 'e2e', include: ['test/e2e/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 120_000 },
      },
      {
        test: {
          name: 'browser',
          include: ['test/browser/**/*.test.ts'],
          testTimeout: 120_000,
          hookTimeout: 120_000,
        },
      },
    ],
  },
});
