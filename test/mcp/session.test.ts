import { abortAllDurableObjects, runDurableObjectAlarm, runInDurableObject } from 'cloudflare:test';
import { env } from 'cloudflare:workers';
import { describe, expect, it } from 'vitest';
import { HOUR } from '../../src/platform/time';
import { skipAhead } from '../support/clock';
import { INITIALIZE, openSession, post } from '../support/rpc';
import { request } from '../support/worker';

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

  it('expires by its alarm and leaves no storage', async () => {
    const session = await openSession();
    expect(await runDurableObjectAlarm(objectOf(session))).toBe(true);
    expect(await ping(session)).toBe(404);
    await abortAllDurableObjects();
    expect(await ping(session)).toBe(404);
    expect(await storageOf(session)).toEqual({ alarm: null, keys: 0 });
  });

  it('lives longer when it is used, without a write for every request', async () => {
    const session = await openSession();
    const { alarm } = await storageOf(session);
    await ping(session);
    expect((await storageOf(session)).alarm).toBe(alarm);
    skipAhead(2 * HOUR);
    await ping(session);
    expect((await storageOf(session)).alarm).toBeGreaterThan(alarm + HOUR);
  });

  it('ends on DELETE', async () => {
    const session = await openSession();
    expect((await request('/mcp', { method: 'DELETE', headers: session })).status).toBe(200);
    expect(await ping(session)).toBe(404);
    expect(await storageOf(session)).toEqual({ alarm: null, keys: 0 });
  });

  it('is not created by an unknown id', async () => {
    for (const id of ['nonsense', '0'.repeat(64), ''])
      expect(await ping({ 'Mcp-Session-Id': id })).toBe(id ? 404 : 400);
    const neverOpened = { 'Mcp-Session-Id': env.SESSIONS.newUniqueId().toString() };
    expect(await ping(neverOpened)).toBe(404);
    expect(await storageOf(neverOpened)).toEqual({ alarm: null, keys: 0 });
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
    ['a request without a session', () => post({ method: 'ping' }), 400, 'send initialize first'],
    ['a second initialize', async () => post(INITIALIZE, await openSession()), 400, 'already initialized'],
    ['a body that is not JSON', () => post('{"jsonrpc":'), 400, 'not JSON'],
    ['a long batch', async () => post(batch, await openSession()), 400, 'at most 10'],
    [
      'a large body',
      () => post({ method: 'ping', params: { pad: 'x'.repeat(70_000) } }),
      413,
      'larger than 64 KB',
    ],
    ['GET', () => request('/mcp'), 405, 'POST to it'],
  ])('%s', async (_, send, status, words) => {
    const response = await send();
    expect(response.status).toBe(status);
    expect((await response.json()).error.message).toContain(words);
  });
});
