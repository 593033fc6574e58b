import { abortAllDurableObjects, runDurableObjectAlarm, runInDurableObject } from 'cloudflare:test';
import { env } from 'cloudflare:workers';
import { describe, expect, it, vi } from 'vitest';
import { DAY } from '../../../src/platform/time';
import { skipAhead } from '../../support/clock';
import { INITIALIZE, openSession, post } from '../../support/rpc';
import { request } from '../../support/worker';

const ping = async (headers) => (await post({ method: 'ping' }, headers)).status;
const objectOf = (headers) => env.SESSIONS.get(env.SESSIONS.idFromString(headers['Mcp-Session-Id']));
const storageOf = (headers) =>
  runInDurableObject(objectOf(headers), async (_, { storage }) => ({
    alarm: await storage.getAlarm(),
    keys: (await storage.list()).size,
  }));

describe('a session', () => {
  it('has an object of its own, and survives its eviction', async () => {
    const [first, second] = [await openSession(), await openSession()];
    expect(first['Mcp-Session-Id']).not.toBe(second['Mcp-Session-Id']);
    await abortAllDurableObjects();
    const reply = await (await post({ method: 'tools/list' }, first)).json();
    expect(reply.result.tools[0].name).toBe('get_rfc_structure');
  });

  it('stores nothing while it lives, and so outlasts any pause', async () => {
    const session = await openSession();
    await ping(session);
    expect(await storageOf(session)).toEqual({ alarm: null, keys: 0 });
    skipAhead(30 * DAY);
    await abortAllDurableObjects();
    expect(await ping(session)).toBe(200);
  });

  it('of the first release goes on after its alarm', async () => {
    const session = await openSession();
    await runInDurableObject(objectOf(session), (_, { storage }) => storage.setAlarm(Date.now() + DAY));
    expect(await runDurableObjectAlarm(objectOf(session))).toBe(true);
    expect(await ping(session)).toBe(200);
  });

  it('ends on DELETE, and after a day nothing is kept of it', async () => {
    const session = await openSession();
    expect((await request('/mcp', { method: 'DELETE', headers: session })).status).toBe(200);
    await abortAllDurableObjects();
    expect(await ping(session)).toBe(404);
    expect((await storageOf(session)).alarm - Date.now()).toBeCloseTo(DAY, -5);
    await runDurableObjectAlarm(objectOf(session));
    expect(await storageOf(session)).toEqual({ alarm: null, keys: 0 });
  });

  it('is not created by an id that this server never made', async () => {
    for (const id of ['nonsense', '0'.repeat(64), env.LOADERS.newUniqueId().toString()])
      expect(await ping({ 'Mcp-Session-Id': id })).toBe(404);
  });

  it('is opened anew by an initialize that brings an old id', async () => {
    const old = await openSession();
    const fresh = await openSession(old);
    expect(fresh['Mcp-Session-Id']).toMatch(/^[0-9a-f]{64}$/);
    expect(fresh).not.toEqual(old);
  });

  it('is not needed', async () => {
    const response = await post({ method: 'tools/list' });
    expect(response.headers.get('Mcp-Session-Id')).toBeNull();
    expect((await response.json()).result.tools[0].name).toBe('get_rfc_structure');
  });

  it.each([
    [{ retryable: true }, 2],
    [{ retryable: true, overloaded: true }, 1],
    [{}, 1],
  ])('whose object fails with %o is still answered, after %i tries of it', async (flags, tries) => {
    const session = await openSession();
    const get = vi.spyOn(env.SESSIONS, 'get');
    get.mockReturnValueOnce({ fetch: () => Promise.reject(Object.assign(new Error('reset'), flags)) });
    expect([await ping(session), get.mock.calls.length]).toEqual([200, tries]);
  });

  it('answers a batch that cancels its own request', async () => {
    const batch = [
      {
        jsonrpc: '2.0',
        id: 7,
        method: 'tools/call',
        params: { name: 'get_errata', arguments: { rfc: 70000 } },
      },
      { jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: 7 } },
    ];
    expect(await (await post(JSON.stringify(batch), await openSession())).json()).toMatchObject({ id: 7 });
  });

  it('is not opened by an initialize that is refused', async () => {
    const response = await post(INITIALIZE, { Accept: 'text/html' });
    expect([response.status, response.headers.get('Mcp-Session-Id')]).toEqual([406, null]);
  });
});

describe('/mcp refuses', () => {
  const batch = JSON.stringify(
    Array.from({ length: 11 }, (_, id) => ({ jsonrpc: '2.0', id, method: 'ping' })),
  );

  it.each([
    ['a body that is not JSON', () => post('{"jsonrpc":'), 400, 'not JSON'],
    ['a long batch', async () => post(batch, await openSession()), 400, 'at most 10'],
    [
      'a large body',
      () => post({ method: 'ping', params: { pad: 'x'.repeat(600_000) } }),
      413,
      'larger than 512 KB',
    ],
    ['GET', () => request('/mcp'), 405, 'POST to it'],
  ])('%s', async (_, send, status, words) => {
    const response = await send();
    expect(response.status).toBe(status);
    const { id, error } = await response.json();
    expect(error.message).toContain(words);
    // The SDK rejects a null id, and takes -32000 and -32001 for errors of its own.
    expect([id, error.code]).toEqual([undefined, expect.toBeOneOf([-32600, -32700])]);
  });
});

it('takes the longest text of check_citations, even with every character escaped', async () => {
  const params = { name: 'check_citations', arguments: { text: '灯'.repeat(50_000) } };
  const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params });
  const { result } = await (await post(body.replaceAll('灯', '\\u706f'))).json();
  expect(result.structuredContent.count).toBe(0);
});
