import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { call, connect } from '../../scripts/support/server';
import {
  FIRST_RULE,
  firstRule,
  overStdio,
  ownerOf,
  PREFETCH,
  run,
  SAMPLES,
  sampleUpstream,
  serving,
  temporaryFolder,
} from './support';

const summary = ({ code, stdout }) => [code, stdout.trimEnd().split('\n').at(-1)];

describe('rfcxml-prefetch', () => {
  it('fills the cache of a running assistant, skips what is there, and fetches again when forced', async () => {
    const cacheDir = temporaryFolder();
    const { client } = await overStdio(cacheDir);
    const prefetch = async (...args) =>
      summary(await run(PREFETCH, ['--cache-dir', cacheDir, '--mirror', SAMPLES, ...args]));
    expect(await prefetch('--range', '98998-99001')).toEqual([0, 'Done: 2 fetched, 2 skipped, 0 failed']);
    expect(await prefetch('--all')).toEqual([0, 'Done: 1 fetched, 2 skipped, 0 failed']);
    expect(await prefetch('--rfc', '99000', '--rfc', '99002', '--force')).toEqual([
      0,
      'Done: 2 fetched, 0 skipped, 0 failed',
    ]);
    expect((await call(client, 'search_rfcs', { query: 'wick token' })).coverage).toMatchObject({
      documents: 3,
      fullText: 3,
    });
  });

  it("loads a mirror's drafts and registries, which then serve without it", async () => {
    const [mirror, cacheDir] = [temporaryFolder(), temporaryFolder()];
    const draft = (title) =>
      `\nLighting${' '.repeat(50)}Example Group\nInternet-Draft${' '.repeat(47)}March 2024\n\n\n${' '.repeat(28)}${title}\n\n1.  Beacons\n\n   A server MUST flash.\n`;
    const registry =
      '<registry id="tls-parameters"><record><value>9</value><name>lit</name></record></registry>';
    for (const [path, text] of Object.entries({
      'drafts/draft-example-beacon-00.txt': draft('Early Lights'),
      'drafts/draft-example-beacon-01.txt': draft('Harbour Lights').replaceAll('\n', '\r\n'),
      'iana/tls-parameters/tls-parameters.xml': registry,
      'iana/quic/quic.xml': registry.replace('tls-parameters', 'quic').slice(0, -20),
    })) {
      mkdirSync(dirname(join(mirror, path)), { recursive: true });
      writeFileSync(join(mirror, path), text);
    }
    const names = [
      '--drafts',
      '--draft',
      'draft-example-beacon-00',
      '--registry',
      'TLS-Parameters',
      '--registry',
      'quic',
    ];
    const result = await run(PREFETCH, ['--cache-dir', cacheDir, '--mirror', mirror, ...names]);
    expect(summary(result)).toEqual([1, 'Done: 3 fetched, 0 skipped, 1 failed']);
    expect(result.stdout).toContain('quic failed');

    const client = await connect((await serving({ flags: ['--mirror', SAMPLES], cacheDir })).url);
    const found = await call(client, 'search_rfcs', { query: 'harbour lights', includeDrafts: true });
    expect(found.results[0]).toMatchObject({ rfc: 'draft-example-beacon-01', title: 'Harbour Lights' });
    expect(await firstRule(client, 'draft-example-beacon')).toBe('A server MUST flash.');
    expect((await call(client, 'lookup_registry', { query: '0x09' })).entries[0].name).toBe('lit');
  });

  it('exits 1 and names an RFC that failed', async () => {
    const upstream = await sampleUpstream((name) => (name === 'rfc99002.txt' ? 500 : undefined));
    const result = await run(PREFETCH, ['--all', '--cache-dir', temporaryFolder(), '--upstream', upstream]);
    expect(summary(result)).toEqual([1, 'Done: 2 fetched, 0 skipped, 1 failed']);
    expect(result.stdout).toMatch(/RFC 99002 failed: .*HTTP 500/);
    expect(result.stderr).toContain('] 3/3');
  });

  it('fills a Worker by its URL, with its token', async () => {
    const { url } = await serving({ flags: ['--mirror', SAMPLES], env: { ADMIN_TOKEN: 'right' } });
    const withToken = (ADMIN_TOKEN) =>
      run(PREFETCH, ['--all', '--url', `${url}/mcp`], { env: { ...process.env, ADMIN_TOKEN } });
    expect(await withToken('wrong')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('answered 401'),
    });
    expect(summary(await withToken('right'))).toEqual([0, 'Done: 3 fetched, 0 skipped, 0 failed']);
  });

  it('leaves a store that serves and resumes when its runtime is killed midway', async () => {
    const cacheDir = temporaryFolder();
    const text = readFileSync(join(SAMPLES, 'rfc99000.txt'), 'utf8');
    const asked = new Set();
    const upstream = await sampleUpstream((name) =>
      /^rfc991\d\d\.txt$/.test(name) ? asked.add(name) && text.replace('99000', name.slice(3, 8)) : undefined,
    );
    const args = ['--range', '99100-99159', '--cache-dir', cacheDir, '--upstream', upstream];
    const prefetch = execFile(PREFETCH, args);
    await vi.waitFor(() => expect(asked.size).toBeGreaterThan(15), { timeout: 60_000, interval: 5 });
    // The host leads the process group that holds workerd.
    process.kill(-ownerOf(cacheDir).pid, 'SIGKILL');
    prefetch.kill('SIGKILL');
    await once(prefetch, 'exit');

    const server = await serving({ flags: ['--upstream', upstream], cacheDir });
    const client = await connect(server.url);
    const [code, last] = summary(await run(PREFETCH, args));
    const [fetched, skipped, failed] = last.match(/\d+/g).map(Number);
    expect([code, fetched + skipped, failed]).toEqual([0, 60, 0]);
    expect(Math.min(fetched, skipped)).toBeGreaterThan(10);
    for (let rfc = 99100; rfc < 99160; rfc++) expect(await firstRule(client, rfc)).toBe(FIRST_RULE);
  });

  it.each([
    [['--rfc', '9110abc'], '--rfc cannot be "9110abc"'],
    [['--range', '9114-9110'], 'the lower first'],
    [['--all', '--concurrency', '0'], 'from 1 to 16'],
    [['--draft', '../draft-a'], '--draft cannot be'],
    [['--registry', '../quic'], '--registry cannot be'],
    [[], 'Name the RFCs'],
  ])('refuses %j', async (args, words) => {
    expect(await run(PREFETCH, args)).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining(words),
    });
  });
});
