/** What claude.ai is reported to send, replayed against the built server. */
import { describe, expect, it } from 'vitest';
import { FIRST_RULE, SAMPLES, serving, temporaryFolder } from './support';

const FLAGS = ['--mirror', SAMPLES];
const HELLO = {
  protocolVersion: '2025-06-18',
  capabilities: {},
  clientInfo: { name: 'hosted', version: '1' },
};

function send(url, message, session) {
  return fetch(`${url}/mcp`, {
    method: 'POST',
    headers: {
      'Content-Type': 'application/json',
      Accept: 'application/json, text/event-stream',
      'MCP-Protocol-Version': HELLO.protocolVersion,
      ...(session && { 'Mcp-Session-Id': session }),
    },
    body: JSON.stringify({ jsonrpc: '2.0', ...message }),
  });
}

async function open(url, { sendsIdBack = true } = {}) {
  const session = (await send(url, { id: 0, method: 'initialize', params: HELLO })).headers.get(
    'Mcp-Session-Id',
  );
  const told = await send(url, { method: 'notifications/initialized' }, sendsIdBack && session);
  expect(told.status).toBe(202);
  return session;
}

async function firstRule(url, session) {
  const params = { name: 'get_requirements', arguments: { rfc: 99001 } };
  const { result } = await (await send(url, { id: 1, method: 'tools/call', params }, session)).json();
  return result.structuredContent.requirements[0].text;
}

describe('a hosted client is answered', () => {
  it('when it never sends its session id back, and when it opens a session for every call', async () => {
    const { url } = await serving({ flags: FLAGS });
    await open(url, { sendsIdBack: false });
    expect(await firstRule(url)).toBe(FIRST_RULE);

    const sessions = await Promise.all(Array.from({ length: 20 }, () => open(url)));
    expect(new Set(sessions).size).toBe(20);
    expect(await Promise.all(sessions.map((session) => firstRule(url, session)))).toEqual(
      Array(20).fill(FIRST_RULE),
    );
  });

  it('when it sends an id of which nothing is kept any more', async () => {
    const first = await serving({ flags: FLAGS, cacheDir: temporaryFolder() });
    const session = await open(first.url);
    await first.stop();
    const { url } = await serving({ flags: FLAGS, cacheDir: temporaryFolder() });
    expect(await firstRule(url, session)).toBe(FIRST_RULE);
    expect((await send(url, { id: 1, method: 'ping' }, '0'.repeat(64))).status).toBe(404);
  });
});
