/** Asks the built Worker for the replies that the stdio command gives by itself. See src/cli/greetings.ts. */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SUPPORTED_PROTOCOL_VERSIONS } from '@modelcontextprotocol/sdk/types.js';
import { CAPABILITIES_KEY, greetingKey, GREETINGS_FILE, VERSION_KEY } from '../../src/cli/greetings';

const STATELESS_VERSION = '2026-07-28';
const LISTS = ['tools/list', 'prompts/list', 'resources/list', 'resources/templates/list'];
const CLIENT = { capabilities: {}, clientInfo: { name: 'build', version: '1' } };
const META = { [VERSION_KEY]: STATELESS_VERSION, [CAPABILITIES_KEY]: {} };

export const GREETING_REQUESTS = [
  ...[STATELESS_VERSION, ...SUPPORTED_PROTOCOL_VERSIONS].map((protocolVersion) => ({
    method: 'initialize',
    params: { protocolVersion, ...CLIENT },
  })),
  ...['ping', ...LISTS].map((method) => ({ method })),
  ...['server/discover', ...LISTS].map((method) => ({ method, params: { _meta: META } })),
].map((request, id) => ({ jsonrpc: '2.0', id, ...request }));

/** Where workerd does not run, the Worker can still be deployed, so that is no reason to fail the build. */
export function recordGreetings(): void {
  const path = join('dist', GREETINGS_FILE);
  writeFileSync(path, '{}');
  const folder = mkdtempSync(join(tmpdir(), 'rfcxml-build-'));
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['dist/rfcxml-mcp.js', '--cache-dir', folder, '--mirror', folder],
    { input: GREETING_REQUESTS.map((request) => JSON.stringify(request)).join('\n'), encoding: 'utf8' },
  );
  rmSync(folder, { recursive: true, maxRetries: 5 });
  if (status !== 0) return console.error(`The Worker does not run on this machine:\n${stderr}`);
  const replies = stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line) as { id: number; result?: object });
  const greetings = replies.map(({ id, result }) => [greetingKey(GREETING_REQUESTS[id]), result]);
  writeFileSync(path, JSON.stringify(Object.fromEntries(greetings)));
}
