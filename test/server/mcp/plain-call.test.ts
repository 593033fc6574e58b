import { describe, expect, it } from 'vitest';
import { LAMP } from '../../support/documents';
import { openSession, post } from '../../support/rpc';
import { publish } from '../../support/upstream';
import { request } from '../../support/worker';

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
