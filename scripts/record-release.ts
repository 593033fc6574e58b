/** Records what a released build answers and stores, for test/e2e/releases.test.ts. See docs/development.md. */
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { DAY } from '../src/platform/time';
import { ADMIN, askRoute, CALLS, ROUTES } from './release/questions';
import { readArguments, usageError } from './support/corpus';
import { call, connect, startServer } from './support/server';

const USAGE = 'npx tsx scripts/record-release.ts BUILT_CHECKOUT';
const YEAR = 365 * DAY;

const checkout = resolve(readArguments(USAGE, {}).positionals[0] ?? usageError(`Usage: ${USAGE}`));
if (!existsSync(join(checkout, 'dist/worker.js'))) usageError(`${checkout} has no build: run npm ci there.`);
const read = (path: string): string => readFileSync(join(checkout, path), 'utf8');
const archive = `test/releases/${JSON.parse(read('package.json')).version}.tar.gz`;
if (existsSync(archive)) usageError(`${archive} exists, and a release's record is never changed.`);
const work = mkdtempSync(join(tmpdir(), 'rfcxml-release-'));

/** Runs a copy of the build whose Worker has its clock moved, and nothing else changed. */
async function withClockMoved<T>(by: number, use: (url: string) => Promise<T>): Promise<T> {
  const clock = `Date.now = ((now) => () => now() + ${by})(Date.now);\n`;
  writeFileSync(join(work, 'dist/worker.js'), clock + read('dist/worker.js'));
  const server = await startServer({
    command: join(work, 'dist/rfcxml-mcp.js'),
    cacheDir: join(work, 'cache'),
    flags: ['--mirror', join(work, 'documents')],
    env: ADMIN,
  });
  try {
    await askRoute(server.url, { path: '/admin/refresh', method: 'POST' });
    return await use(server.url);
  } finally {
    await server.stop();
  }
}

async function recordAnswers(url: string, client: Client): Promise<object> {
  await askRoute(url, { path: '/admin/prefetch', method: 'POST', body: '{"rfcs": [99000, 99001, 99002]}' });
  const calls = [];
  for (const [tool, args] of CALLS) calls.push({ tool, args, reply: await call(client, tool, args) });
  const routes = [];
  for (const route of ROUTES) routes.push({ ...route, answer: await askRoute(url, route) });
  const { tools } = await client.listTools();
  const { prompts } = await client.listPrompts();
  const { resources } = await client.listResources();
  const { resourceTemplates } = await client.listResourceTemplates();
  return { tools, prompts, resources, resourceTemplates, calls, routes };
}

function helpOf(command: string): string {
  return execFileSync(process.execPath, [join(work, `dist/${command}.js`), '--help'], { encoding: 'utf8' });
}

try {
  cpSync(join(checkout, 'dist'), join(work, 'dist'), { recursive: true });
  cpSync(join(checkout, 'samples'), join(work, 'documents'), { recursive: true });
  symlinkSync(join(checkout, 'node_modules'), join(work, 'node_modules'));
  writeFileSync(join(work, 'package.json'), read('package.json'));

  // An idle session lives for a day, so it is opened far ahead. The rest is stored as if long ago.
  const sessionId = await withClockMoved(
    100 * YEAR,
    async (url) => (await connect(url)).transport?.sessionId,
  );
  const answers = await withClockMoved(-YEAR, async (url) =>
    recordAnswers(url, await connect(url, sessionId)),
  );
  const help = Object.fromEntries(['rfcxml-mcp', 'rfcxml-prefetch'].map((name) => [name, helpOf(name)]));
  const bindings = JSON.parse(read('dist/bindings.json'));
  writeFileSync(join(work, 'release.json'), JSON.stringify({ sessionId, help, bindings, ...answers }));

  const anonymous = ['--owner=0', '--group=0', '--numeric-owner'];
  execFileSync('tar', [
    '-czf',
    archive,
    ...anonymous,
    '-C',
    work,
    'release.json',
    'documents',
    'cache/store',
  ]);
  console.log(`Wrote ${archive}.`);
} finally {
  rmSync(work, { recursive: true, force: true });
}
