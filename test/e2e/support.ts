/** The built commands, run as a user runs them, on the sample documents. */
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { onTestFinished } from 'vitest';
import { call, startServer } from '../../scripts/support/server';

export const SAMPLES = resolve('samples');
export const MCP = resolve('dist/rfcxml-mcp.js');
export const PREFETCH = resolve('dist/rfcxml-prefetch.js');
export const FIRST_RULE = 'A client MUST send a HELLO frame before any command.';

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'rfcxml-e2e-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export function run(command, args, options = {}) {
  return new Promise((done) => {
    const child = execFile(command, args, options, (_, stdout, stderr) =>
      done({ code: child.exitCode, stdout, stderr }),
    );
    child.stdin.end(options.input);
  });
}

export async function serving(options) {
  const server = await startServer(options);
  onTestFinished(server.stop);
  return server;
}

export async function overStdio(cacheDir, command = MCP, source = { RFCXML_MIRROR: SAMPLES }) {
  const transport = new StdioClientTransport({
    command,
    env: { RFCXML_CACHE_DIR: cacheDir, ...source },
    stderr: 'ignore',
  });
  const client = new Client({ name: 'e2e', version: '1' });
  await client.connect(transport);
  onTestFinished(() => client.close());
  return { client, pid: transport.pid };
}

export async function firstRule(client, rfc = 99001) {
  return (await call(client, 'get_requirements', { rfc })).requirements[0].text;
}

/** What the lock file says of the runtime on a cache directory. */
export function ownerOf(cacheDir) {
  const [lock] = readdirSync(cacheDir).filter((name) => name.endsWith('.lock'));
  return JSON.parse(readFileSync(join(cacheDir, lock), 'utf8'));
}

export async function onLoopback(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** An upstream that serves the samples. `override` may give a file's body, or a status, or a promise of either. */
export function sampleUpstream(override = () => undefined) {
  return onLoopback(async (request, response) => {
    const name = basename(request.url);
    const path = join(SAMPLES, name);
    const answer = (await override(name)) ?? (existsSync(path) ? readFileSync(path) : 404);
    if (typeof answer === 'number') response.writeHead(answer).end();
    else response.end(answer);
  });
}
