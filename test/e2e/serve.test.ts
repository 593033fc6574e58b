import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { call, connect } from '../../scripts/support/server';
import { isListening } from '../../src/cli/lock';
import {
  FIRST_RULE,
  firstRule,
  MCP,
  onLoopback,
  overStdio,
  ownerOf,
  run,
  SAMPLES,
  sampleUpstream,
  serving,
  temporaryFolder,
} from './support';

const MIRROR = ['--mirror', SAMPLES];
const PATIENTLY = { timeout: 20_000 };

async function statusWithHost(url, host) {
  const [response] = await once(get(`${url}/health`, { headers: { host } }), 'response');
  return response.resume().statusCode;
}

describe('rfcxml-mcp serve', () => {
  it('keeps what it loaded, catalogue and all, for a later run with no upstream', async () => {
    const cacheDir = temporaryFolder();
    const first = await serving({ flags: ['--upstream', await sampleUpstream()], cacheDir });
    expect(await firstRule(await connect(first.url))).toBe(FIRST_RULE);
    await first.stop();

    const second = await serving({ flags: ['--upstream', await sampleUpstream(() => 503)], cacheDir });
    const reply = await call(await connect(second.url), 'get_requirements', { rfc: 99001, section: '3.2' });
    expect(reply.requirements[1].errata[0].corrected).toContain('error 5');
    expect(await statusWithHost(second.url, 'rebound.example')).toBe(403);
  });

  it('uses the files that the stdio rfcxml-mcp left, before the network', async () => {
    const cacheDir = temporaryFolder();
    mkdirSync(join(cacheDir, 'xml'));
    cpSync(join(SAMPLES, 'rfc99001.xml'), join(cacheDir, 'xml/rfc99001.xml'));
    const asked = [];
    const server = await serving({
      flags: ['--upstream', await sampleUpstream((name) => void asked.push(name))],
      cacheDir,
    });
    expect(await firstRule(await connect(server.url))).toBe(FIRST_RULE);
    expect(asked).toContain('errata.json');
    expect(asked).not.toContain('rfc99001.xml');
  });

  it('does not take a gap in a mirror for an RFC that was never published', async () => {
    const client = await connect((await serving({ flags: MIRROR })).url);
    await expect(firstRule(client, 9293)).rejects.toThrow('in the mirror folder: 9293');
  });

  it('takes the longest quotation in a URL, in any script, and says what to do with a longer URL', async () => {
    const { url } = await serving({ flags: MIRROR });
    const verify = async (quote) => {
      const response = await fetch(
        `${url}/api/verify_citation?${new URLSearchParams({ rfc: '99001', quote })}`,
      );
      return [response.status, await response.json()];
    };
    expect(await verify('灯火 '.repeat(1333))).toMatchObject([200, { verdict: 'not_found' }]);
    expect(await verify('灯'.repeat(8000))).toEqual([
      431,
      { error: expect.stringContaining('POST the arguments') },
    ]);
  });

  it('names a file of the mirror that is another RFC', async () => {
    const mirror = temporaryFolder();
    cpSync(join(SAMPLES, 'rfc99000.txt'), join(mirror, 'rfc99002.txt'));
    const client = await connect((await serving({ flags: ['--mirror', mirror] })).url);
    await expect(firstRule(client, 99002)).rejects.toThrow(
      'rfc99002.txt in the mirror folder cannot be used (the file is RFC 99000, not RFC 99002)',
    );
  });

  it('ends when `npm start` alone is told to', async () => {
    const cacheDir = temporaryFolder();
    const npm = spawn('npm', ['start', '--', '--port', '0', '--cache-dir', cacheDir, ...MIRROR]);
    let output = '';
    npm.stdout.on('data', (chunk) => (output += chunk));
    await vi.waitFor(() => expect(output).toContain('MCP endpoint'), PATIENTLY);
    const { port } = ownerOf(cacheDir);
    npm.kill();
    await vi.waitFor(async () => expect(await isListening(port)).toBe(false), PATIENTLY);
  });

  it('names a port that is taken', async () => {
    const { port } = new URL(await onLoopback(() => undefined));
    const { code, stderr } = await run(MCP, [
      'serve',
      '--port',
      port,
      '--cache-dir',
      temporaryFolder(),
      ...MIRROR,
    ]);
    expect([code, stderr]).toEqual([1, expect.stringContaining(`Port ${port} is in use`)]);
  });

  it.each([
    [['serve', '--port', 'http'], '--port cannot be "http"'],
    [['serve', '--mirror', 'no-such-folder'], 'is not a folder'],
    [['serve', '--upstream', 'localhost'], 'starts with http://'],
    [['start'], 'no command "start"'],
    [['--colour'], "Unknown option '--colour'"],
  ])('refuses %j', async (args, words) => {
    expect(await run(MCP, args)).toEqual({ code: 1, stdout: '', stderr: expect.stringContaining(words) });
  });
});

describe('one cache directory', () => {
  it('gets one runtime from commands that start at once, and each may end first', async () => {
    const cacheDir = temporaryFolder();
    const assistants = await Promise.all([overStdio(cacheDir), overStdio(cacheDir), overStdio(cacheDir)]);
    const { pid } = ownerOf(cacheDir);
    for (const { client } of assistants) expect(await firstRule(client)).toBe(FIRST_RULE);
    expect(ownerOf(cacheDir).pid).toBe(pid);
    while (assistants.length > 1) {
      await assistants.shift().client.close();
      for (const { client } of assistants) expect(await firstRule(client)).toBe(FIRST_RULE);
    }
  });

  it('is taken over, with its sessions, by a server that was attached to its owner', async () => {
    const cacheDir = temporaryFolder();
    const owner = await overStdio(cacheDir);
    const { pid, port } = ownerOf(cacheDir);
    const server = await serving({ flags: MIRROR, cacheDir });
    const client = await connect(server.url);
    expect(await firstRule(client)).toBe(FIRST_RULE);
    expect(await statusWithHost(server.url, 'rebound.example')).toBe(403);

    await owner.client.close();
    await vi.waitFor(async () => expect(await isListening(port)).toBe(false), PATIENTLY);
    expect(await firstRule(client)).toBe(FIRST_RULE);
    expect(ownerOf(cacheDir).pid).not.toBe(pid);
  });

  it('is not shared with a command that names another source', async () => {
    const cacheDir = temporaryFolder();
    await overStdio(cacheDir);
    const { code, stderr } = await run(MCP, ['--cache-dir', cacheDir, '--upstream', await sampleUpstream()]);
    expect([code, stderr]).toEqual([1, expect.stringContaining(`reads RFCs from ${SAMPLES}`)]);
  });
});

describe('the demo', () => {
  it('says that RFC 9293 is out of reach, and tours the sample', async () => {
    const { code, stdout } = await run('npx', [
      'tsx',
      'scripts/demo.ts',
      '--upstream',
      await sampleUpstream(() => 503),
    ]);
    expect(code).toBe(0);
    expect(stdout).toMatch(
      /RFC 9293 is out of reach.*SAMPLE DOCUMENT.*isValid: false.*- \[ \] \*\*MUST\*\* A client MUST send a HELLO/s,
    );
  });
});
