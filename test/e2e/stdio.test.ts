import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { JSONRPCMessageSchema } from '@modelcontextprotocol/sdk/types.js';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { isListening } from '../../src/cli/lock';
import {
  FIRST_RULE,
  firstRule,
  MCP,
  overStdio,
  ownerOf,
  run,
  SAMPLES,
  serving,
  temporaryFolder,
} from './support';

const MIRROR = ['--mirror', SAMPLES];
const PATIENTLY = { timeout: 20_000 };
const CALL = { name: 'get_requirements', arguments: { rfc: 99001 } };
const STATELESS = {
  'io.modelcontextprotocol/protocolVersion': '2026-07-28',
  'io.modelcontextprotocol/clientCapabilities': {},
};

const request = (id, method, params?) => ({ jsonrpc: '2.0', id, method, params });
const INITIALIZED = request(undefined, 'notifications/initialized');
const INITIALIZE = request('opening', 'initialize', {
  protocolVersion: '2025-03-26',
  capabilities: {},
  clientInfo: { name: 'e2e', version: '1' },
});

/** The replies to these lines in a session. The input ends at once, and with no line end. */
async function repliesTo(...lines) {
  const input = [INITIALIZE, INITIALIZED, ...lines]
    .map((line) => (typeof line === 'string' ? line : JSON.stringify(line)))
    .join('\r\n');
  const { code, stdout } = await run(MCP, ['--cache-dir', temporaryFolder(), ...MIRROR], { input });
  expect(code).toBe(0);
  const replies = stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  return replies.filter(({ id }) => id !== INITIALIZE.id);
}

const ruleIn = ({ result }) => result.structuredContent.requirements[0].text;
const byId = (replies) => Object.fromEntries(replies.map((reply) => [reply.id, reply]));

describe('rfcxml-mcp on stdio', () => {
  it('writes nothing but the protocol, in both generations, and answers before it ends', async () => {
    const replies = await repliesTo(
      request(1, 'tools/call', CALL),
      '',
      'not JSON',
      request(2, 'tools/call', { ...CALL, _meta: STATELESS }),
      request(3, 'resources/read', { uri: 'rfc://99001/Opening a Session', _meta: STATELESS }),
      request(4, 'ping', { pad: 'x'.repeat(600_000) }),
      { id: 5, method: 'ping' },
    );
    const reply = byId(replies);
    expect(replies).toHaveLength(6);
    expect([ruleIn(reply[1]), ruleIn(reply[2])]).toEqual([FIRST_RULE, FIRST_RULE]);
    expect(reply[3].result.contents[0].text).toContain('HELLO');
    expect(reply[4].error.message).toContain('larger than');
    expect([reply[4].error.code, reply[5].error.code]).toEqual([-32600, -32600]);
    for (const each of replies) expect(JSONRPCMessageSchema.safeParse(each).error).toBeUndefined();
    expect(reply.undefined.error.code).toBe(-32700);
  });

  it('acknowledges a subscription and ends it, since no list ever changes', async () => {
    const params = { notifications: { toolsListChanged: true }, _meta: STATELESS };
    expect(await repliesTo(request(1, 'subscriptions/listen', params))).toMatchObject([
      { method: 'notifications/subscriptions/acknowledged' },
      { id: 1, result: { resultType: 'complete' } },
    ]);
  });

  it('sends nothing more for a request that was cancelled', async () => {
    const replies = await repliesTo(
      request(1, 'tools/call', { ...CALL, _meta: { progressToken: 1 } }),
      request(undefined, 'notifications/cancelled', { requestId: 1 }),
      request(2, 'ping'),
    );
    expect(replies).toEqual([{ jsonrpc: '2.0', id: 2, result: {} }]);
  });

  it('answers a batch with a batch, and one of notifications with nothing', async () => {
    const replies = await repliesTo([request(1, 'tools/call', CALL), request(2, 'ping')], [INITIALIZED]);
    expect(replies).toHaveLength(1);
    const reply = byId(replies[0]);
    expect([ruleIn(reply[1]), reply[2].result]).toEqual([FIRST_RULE, {}]);
  });

  it('answers a bad batch with an error, for each request that it can make out', async () => {
    const tooLong = Array.from({ length: 11 }, (_, id) => request(id, 'ping'));
    const replies = await repliesTo([], [1, null], tooLong);
    const unreadable = { jsonrpc: '2.0', error: { code: expect.any(Number) } };
    expect(replies.filter((reply) => !Array.isArray(reply))).toMatchObject([unreadable, unreadable]);
    expect(replies.find(Array.isArray)).toMatchObject(
      tooLong.map(({ id }) => ({ id, error: { message: expect.stringContaining('at most 10') } })),
    );
  });

  it('outlives the owner of its cache directory, and leaves no file of a session', async () => {
    const cacheDir = temporaryFolder();
    const owner = await serving({ flags: MIRROR, cacheDir });
    const { client } = await overStdio(cacheDir);
    // From the second on, calls go over the socket that then closes.
    for (let call = 0; call < 3; call++) expect(await firstRule(client)).toBe(FIRST_RULE);
    await owner.stop();
    expect(await Promise.all([firstRule(client), firstRule(client)])).toEqual([FIRST_RULE, FIRST_RULE]);
    expect(readdirSync(join(cacheDir, 'store/do/rfcxml-mcp-Session')).join()).not.toMatch(/[\da-f]{64}/);
  });

  it('answers later calls as it does the first: side by side, refused, unknown or too large', async () => {
    const { client } = await overStdio(temporaryFolder());
    const first = await client.callTool(CALL);
    const [again, refused, unknown, large] = await Promise.allSettled([
      client.callTool(CALL),
      client.callTool({ ...CALL, arguments: { rfc: 'é' } }),
      client.callTool({ name: 'get_nothing' }),
      client.callTool({ ...CALL, arguments: { rfc: 'x'.repeat(600_000) } }),
    ]);
    expect(again.value).toEqual(first);
    expect(refused.value).toMatchObject({ isError: true, content: [{ text: expect.stringContaining('é') }] });
    expect(unknown.reason.message).toContain('There is no tool');
    expect(large.reason.message).toContain('larger than');
  });

  it('ends quietly when nobody reads its output any more', async () => {
    const bridge = spawn(MCP, ['--cache-dir', temporaryFolder(), ...MIRROR]);
    onTestFinished(() => void bridge.kill());
    bridge.stdout.destroy();
    bridge.stdin.write(`${JSON.stringify(INITIALIZE)}\n`);
    const [stderr, [code]] = await Promise.all([text(bridge.stderr), once(bridge, 'exit')]);
    expect([code, stderr]).toEqual([0, expect.not.stringContaining('EPIPE')]);
  });

  it('takes its runtime with it, even when it is killed outright', async () => {
    const cacheDir = temporaryFolder();
    const { pid } = await overStdio(cacheDir);
    const { port } = ownerOf(cacheDir);
    expect(await isListening(port)).toBe(true);
    process.kill(pid, 'SIGKILL');
    await vi.waitFor(async () => expect(await isListening(port)).toBe(false), PATIENTLY);
  });
});
