import { describe, expect, it } from 'vitest';
import { LAMP } from '../../support/documents';
import { openSession, post } from '../../support/rpc';
import { publish } from '../../support/upstream';
import { request, withVariables } from '../../support/worker';

const callOf = (args, more = {}) => ({
  method: 'tools/call',
  params: { name: 'get_requirements', arguments: args, ...more },
});

describe('a plain call of a tool', () => {
  it.each([
    ['an answer', () => ({ rfc: publish(LAMP) })],
    ['a refusal', () => ({ rfc: 'no "RFC"' })],
    ['no arguments', () => undefined],
  ])('gets what the SDK gives for %s', async (_, argumentsOf) => {
    const args = argumentsOf();
    for (const headers of [{}, await openSession()]) {
      const plain = await post({ ...callOf(args), id: 'a"b' }, headers);
      // With _meta it is not plain.
      const bySdk = await post({ ...callOf(args, { _meta: {} }), id: 'a"b' }, headers);
      expect(Object.fromEntries(plain.headers)).toEqual(Object.fromEntries(bySdk.headers));
      expect(await plain.json()).toEqual(await bySdk.json());
    }
  });

  it.each([
    [{ Accept: 'text/html' }, 406],
    [{ 'Content-Type': 'text/plain' }, 415],
    [{ 'MCP-Protocol-Version': '1999-01-01' }, 400],
    [{ 'MCP-Protocol-Version': '2026-07-28' }, 400],
  ])('is refused with the headers %j', async (headers, status) => {
    expect((await post(callOf({ rfc: publish(LAMP) }), headers)).status).toBe(status);
  });

  it('is refused in a session that has ended', async () => {
    const session = await openSession();
    await request('/mcp', { method: 'DELETE', headers: session });
    expect((await post(callOf({ rfc: publish(LAMP) }), session)).status).toBe(404);
  });
});

describe('the socket for plain calls', () => {
  const upgrade = (headers = {}) =>
    request('http://127.0.0.1/mcp', { headers: { Upgrade: 'websocket', ...headers } });

  it('is not offered by a deployment, nor to a page on the web', async () => {
    expect((await upgrade()).status).toBe(405);
    withVariables({ RFCXML_LOCAL: 'true' });
    expect((await upgrade({ Origin: 'https://site.example' })).status).toBe(403);
  });

  it('answers a call as /mcp does, and declines anything else', async () => {
    const call = { jsonrpc: '2.0', id: 1, ...callOf({ rfc: publish(LAMP) }) };
    const expected = await (await post(call)).text();
    withVariables({ RFCXML_LOCAL: 'true' });
    const { webSocket } = await upgrade();
    webSocket.accept();
    const ask = (message) =>
      new Promise((resolve) => {
        webSocket.addEventListener('message', ({ data }) => resolve(data), { once: true });
        webSocket.send(message);
      });
    expect(await ask(`7 ${JSON.stringify(call)}`)).toBe(`7 ${expected}`);
    expect(await ask('8 {"jsonrpc":"2.0","id":1,"method":"ping"}')).toBe('8 ');
    expect(await ask('9 {')).toBe('9 ');
    webSocket.close();
  });
});
