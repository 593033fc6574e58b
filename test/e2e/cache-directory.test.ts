import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, rmSync, truncateSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { call, connect } from '../../scripts/support/server';
import {
  FIRST_RULE,
  firstRule,
  MCP,
  ownerOf,
  PREFETCH,
  run,
  SAMPLES,
  serving,
  temporaryFolder,
} from './support';

const MIRROR = ['--mirror', SAMPLES];
const PATIENTLY = { timeout: 30_000, interval: 300 };

const prefetch = (cacheDir) => run(PREFETCH, ['--all', '--cache-dir', cacheDir, ...MIRROR]);
const filesIn = (cacheDir, part, name) =>
  readdirSync(join(cacheDir, 'store', part), { recursive: true })
    .filter((path) => name.test(path))
    .map((path) => join(cacheDir, 'store', part, path));
const DATABASE = /[\da-f]{64}\.sqlite$/;

const hasPython = spawnSync('python3', ['-c', 'import sqlite3']).status === 0;
if (!hasPython) console.warn('There is no python3, so the test of deep damage is skipped.');

describe('a damaged cache directory', () => {
  it('has its broken databases named and set aside at the start, and keeps the others', async () => {
    const cacheDir = temporaryFolder();
    await prefetch(cacheDir);
    const [catalog] = filesIn(cacheDir, 'd1', DATABASE);
    const [documents] = filesIn(cacheDir, 'r2', DATABASE);
    writeFileSync(catalog, 'Not a database. '.repeat(600));
    truncateSync(documents, 10);
    // Or else SQLite would read every page from the write-ahead logs.
    for (const path of [catalog, documents]) truncateSync(`${path}-wal`);

    const { code, stdout, stderr } = await prefetch(cacheDir);
    expect(stderr).toContain(`${cacheDir}/store/d1 was damaged`);
    expect(readdirSync(join(cacheDir, 'damaged'))).toEqual(['d1', 'r2']);
    // The files are still in KV.
    expect([code, stdout]).toEqual([0, expect.stringContaining('0 fetched, 3 skipped, 0 failed')]);
    const client = await connect((await serving({ flags: MIRROR, cacheDir })).url);
    expect((await call(client, 'search_rfcs', { query: 'wick token' })).coverage.fullText).toBe(3);
  });

  it('loses no store when the damage keeps the runtime from starting', async () => {
    const cacheDir = temporaryFolder();
    await prefetch(cacheDir);
    const [alarms] = filesIn(cacheDir, 'd1', /metadata\.sqlite$/);
    writeFileSync(alarms, 'Not a database. '.repeat(600));
    truncateSync(`${alarms}-wal`);
    expect(await prefetch(cacheDir)).toEqual({
      code: 0,
      stdout: expect.stringContaining('index: unchanged'),
      stderr: expect.stringContaining(`A metadata.sqlite in ${cacheDir}/store was damaged`),
    });
    expect(readdirSync(join(cacheDir, 'damaged'))).toEqual(['alarms']);
  });

  it('serves again with every database damaged, and keeps what it set aside before', async () => {
    const cacheDir = temporaryFolder();
    await prefetch(cacheDir);
    mkdirSync(join(cacheDir, 'damaged/kv'), { recursive: true });
    writeFileSync(join(cacheDir, 'damaged/kv/earlier'), '');
    for (const path of filesIn(cacheDir, '', /\.sqlite(?:-wal)?$/))
      writeFileSync(path, 'Not a database. '.repeat(600));
    const { code, stdout, stderr } = await prefetch(cacheDir);
    expect([code, stdout]).toEqual([0, expect.stringContaining('3 fetched')]);
    for (const store of ['d1', 'r2', 'kv', 'do']) expect(stderr).toContain(`store/${store} was damaged`);
    expect(readdirSync(join(cacheDir, 'damaged/kv'))).toEqual(['earlier']);
  });

  it.runIf(hasPython)('is mended while it serves, when the damage lies deep in a database', async () => {
    const cacheDir = temporaryFolder();
    await prefetch(cacheDir);
    // Python's SQLite moves the log into the database, and finds the page of one table. The rest stays readable.
    const [catalog] = filesIn(cacheDir, 'd1', DATABASE);
    const spoil = `import sqlite3, sys
db = sqlite3.connect(sys.argv[1])
pages = db.execute("SELECT rootpage FROM sqlite_master WHERE tbl_name = 'errata'").fetchall()
db.close()
with open(sys.argv[1], 'r+b') as file:
  for (page,) in pages: file.seek((page - 1) * 4096); file.write(b'\\xab' * 4096)`;
    expect(spawnSync('python3', ['-c', spoil, catalog]).status).toBe(0);

    const { url } = await serving({ flags: MIRROR, cacheDir });
    await vi.waitFor(async () => {
      const { errata } = await (await fetch(`${url}/api/get_errata?rfc=99001`)).json();
      expect(errata).toHaveLength(1);
    }, PATIENTLY);
    expect(readdirSync(join(cacheDir, 'damaged'))).toEqual(['d1']);
    expect(await firstRule(await connect(url))).toBe(FIRST_RULE);
  });
});

describe('the files of sessions', () => {
  it('are removed after a day, and an ended session stays ended', async () => {
    const cacheDir = temporaryFolder();
    const { url, stop } = await serving({ flags: MIRROR, cacheDir });
    const clients = [await connect(url), await connect(url)];
    const [idle, ended] = clients.map(({ transport }) => transport.sessionId);
    await clients[1].transport.terminateSession();
    await stop();
    const old = filesIn(cacheDir, 'do', new RegExp(idle));
    const twoDaysAgo = Date.now() / 1000 - 2 * 24 * 3600;
    for (const path of old) utimesSync(path, twoDaysAgo, twoDaysAgo);

    const again = await serving({ flags: MIRROR, cacheDir });
    expect([old.length > 0, old.some(existsSync)]).toEqual([true, false]);
    expect(await firstRule(await connect(again.url, idle))).toBe(FIRST_RULE);
    await expect(firstRule(await connect(again.url, ended))).rejects.toMatchObject({ code: 404 });
  });
});

/** Runs a script in a mount namespace of its own, where "$0" is a folder on a disk of 12 MB. */
const onSmallDisk = (script, ...args) => [
  'unshare',
  ['-rm', 'sh', '-c', `mount -t tmpfs -o size=12m none "$0" && { ${script}; }`, ...args],
];
const canMount = spawnSync(...onSmallDisk('true', SAMPLES)).status === 0;
if (!canMount) console.warn('No tmpfs can be mounted here, so the tests of a full disk are skipped.');

describe.runIf(canMount)('a full disk', () => {
  it('is named by a command that cannot start', async () => {
    const cacheDir = temporaryFolder();
    const script = 'cat /dev/zero > "$0/zeros"; "$1" --cache-dir "$0" --mirror "$2"';
    expect(await run(...onSmallDisk(script, cacheDir, MCP, SAMPLES))).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(`the cache directory ${cacheDir} is full`),
    });
  });

  it('is named by /health and by the calls that fail, while others answer', async () => {
    const cacheDir = temporaryFolder();
    const script = 'exec "$1" serve --port 0 --cache-dir "$0" --mirror "$2"';
    const server = spawn(...onSmallDisk(script, cacheDir, MCP, SAMPLES));
    onTestFinished(async () => void (server.kill() && (await once(server, 'exit'))));
    let output = '';
    server.stdout.on('data', (chunk) => (output += chunk));
    const url = await vi.waitUntil(() => /MCP endpoint: (\S+)\/mcp/.exec(output)?.[1], PATIENTLY);
    const get = async (path) => (await fetch(url + path)).json();
    await get('/api/get_errata?rfc=99001');
    expect(await get('/health')).toMatchObject({ status: 'ok' });

    const zeros = `/proc/${server.pid}/root${cacheDir}/zeros`;
    expect(() => writeFileSync(zeros, Buffer.alloc(12 * 1024 * 1024))).toThrow('ENOSPC');
    const isFull = `the cache directory ${cacheDir} is full`;
    expect(await get('/health')).toMatchObject({
      status: 'degraded',
      problem: expect.stringContaining(isFull),
    });
    expect((await get('/api/get_requirements?rfc=99001')).requirements[0].text).toBe(FIRST_RULE);
    expect((await get('/api/get_requirements?rfc=99002')).error).toContain(isFull);
    const body = JSON.stringify({ rfcs: [99000] });
    const headers = { Authorization: `Bearer ${ownerOf(`/proc/${server.pid}/root${cacheDir}`).token}` };
    expect(await (await fetch(`${url}/admin/prefetch`, { method: 'POST', headers, body })).text()).toContain(
      isFull,
    );
    expect(await connect(url).then(firstRule).catch(String)).toMatch(new RegExp(`${FIRST_RULE}|${isFull}`));

    rmSync(zeros);
    expect(await firstRule(await connect(url))).toBe(FIRST_RULE);
    expect(await get('/health')).toMatchObject({ status: 'ok' });
  });
});
