import { describe, expect, it } from 'vitest';
import { LAMP, xmlReferences, xmlRfc, xmlSection } from '../support/documents';
import { logsOf } from '../support/logs';
import { call, refusal } from '../support/mcp';
import { INITIALIZE, openSession, post } from '../support/rpc';
import { RATE_LIMITS } from '../support/setup';
import { publish, upstream } from '../support/upstream';
import { forgetMemory, refreshCatalog, request, withVariables } from '../support/worker';

const from = (address) => ({ 'CF-Connecting-IP': address });

/** Repeats until refused. The limiter's minute may turn over once meanwhile, so it allows for two of them. */
async function untilRefused(limit, attempt, isRefused = (response) => response.status === 429) {
  for (let count = 0; count <= 2 * limit + 1; count++) {
    const response = await attempt(count);
    if (isRefused(response)) return { response, count };
  }
  throw new Error('It was never refused');
}

describe('rate limits', () => {
  it('refuse one address with 429, however many sessions it opens, and no other', async () => {
    withVariables(RATE_LIMITS);
    const { response, count } = await untilRefused(240, (count) =>
      count % 20 ? request('/mcp', { headers: from('192.0.2.1') }) : post(INITIALIZE, from('192.0.2.1')),
    );
    expect(count).toBeGreaterThanOrEqual(240);
    expect(response.headers.get('Retry-After')).toBe('60');
    expect((await response.json()).error.message).toContain('Too many requests');
    expect((await post(INITIALIZE, from('192.0.2.1'))).status).toBe(429);
    expect((await post(INITIALIZE, from('192.0.2.2'))).status).toBe(200);
  });

  it('count a whole IPv6 /64 as one caller', async () => {
    withVariables(RATE_LIMITS);
    await untilRefused(240, (count) =>
      request('/mcp', { headers: from(`2001:db8:0:1::${count.toString(16)}`) }),
    );
    expect((await request('/mcp', { headers: from('2001:db8:0:2::1') })).status).toBe(405);
  });

  it('do not let users behind a shared address throttle each other', async () => {
    withVariables(RATE_LIMITS);
    const [greedy, neighbour] = [
      await openSession(from('160.79.111.9')),
      await openSession(from('160.79.111.9')),
    ];
    await untilRefused(240, () => post({ method: 'ping' }, greedy));
    expect((await post({ method: 'ping' }, neighbour)).status).toBe(200);
  });

  it("tell ChatGPT's users apart, but believe its header only from OpenAI's addresses", async () => {
    const keys = [];
    const limiter = { limit: async ({ key }) => ({ success: keys.push(key) > 0 }) };
    withVariables({ CALL_LIMIT: limiter, SHARED_CALL_LIMIT: limiter });
    const prefixes = [{ ipv6Prefix: '2001:db8::/32' }, { ipv4Prefix: '198.51.100.16/28' }];
    upstream.paths.set('/chatgpt-connectors.json', JSON.stringify({ prefixes }));
    const countedAs = async (address, headers) => {
      await post(INITIALIZE, { ...from(address), ...headers });
      return keys.splice(0);
    };
    expect(await countedAs('198.51.100.17', { 'X-OpenAI-Subject': 'a' })).toEqual(['user a', 'shared']);
    forgetMemory();
    expect(await countedAs('198.51.100.17', { 'User-Agent': 'openai-mcp/1.0.0' })).toEqual(['shared']);
    expect(await countedAs('198.51.100.32', { 'X-OpenAI-Subject': 'a' })).toEqual(['198.51.100.32']);
    expect(upstream.hits(/openai/)).toBe(1);
  });

  it('hold shared addresses to their ceiling, whatever sessions they open', async () => {
    withVariables({ ...RATE_LIMITS, SHARED_CALL_LIMIT: RATE_LIMITS.COLD_LIMIT });
    const { count } = await untilRefused(40, (count) =>
      post(INITIALIZE, from(`153.61.${208 + (count % 16)}.1`)),
    );
    expect(count).toBeGreaterThanOrEqual(40);
    expect((await post(INITIALIZE, from('153.61.224.1'))).status).toBe(200);
  });

  it('are tighter on searches of the series, but not on one that is repeated', async () => {
    await refreshCatalog();
    withVariables(RATE_LIMITS);
    const search = (query) => request(`/api/search_rfcs?query=${query}`, { headers: from('192.0.2.44') });
    const { count } = await untilRefused(60, (at) => search(`lamp+${at}`));
    expect(count).toBeGreaterThanOrEqual(60);
    expect((await search('lamp+1')).status).toBe(200);
  });

  it('are tighter on cold loads, while cached RFCs still answer', async () => {
    const cached = publish(LAMP);
    await call('get_rfc_structure', { rfc: cached });
    withVariables(RATE_LIMITS);
    // A client cannot name itself as another caller.
    const session = await openSession({ ...from('192.0.2.3'), 'X-Rfcxml-Caller': '{}' });
    const ask = async (rfc) => {
      const response = await post(
        { method: 'tools/call', params: { name: 'get_rfc_structure', arguments: { rfc } } },
        session,
      );
      return (await response.json()).result.content[0].text;
    };
    const { count } = await untilRefused(
      40,
      (count) => ask(71000 + count),
      (text) => text.includes('not cached yet'),
    );
    expect(count).toBeGreaterThanOrEqual(40);
    expect(upstream.hits(new RegExp(`rfc${71000 + count}`))).toBe(0);
    expect(await ask(cached)).toContain('Lantern');
  });

  it('leave a caller its cold loads after it has drawn graphs', async () => {
    const many = () => Array.from({ length: 24 }, () => publish(LAMP));
    const roots = [many(), many()].map((cited) =>
      publish({
        xml: xmlRfc(xmlSection('1', 'Lamps', ''), xmlReferences('2', 'Normative References', cited)),
      }),
    );
    const rfc = publish(LAMP);
    withVariables(RATE_LIMITS);
    const ask = (path) => request(`/api/${path}`, { headers: from('192.0.2.4') });
    for (const root of roots)
      expect((await ask(`get_rfc_dependencies?rfc=${root}&depth=3`)).status).toBe(200);
    expect((await ask(`get_rfc_structure?rfc=${rfc}`)).status).toBe(200);
  });
});

describe('origins', () => {
  it('a deployed server lets any page call it and read the session id', async () => {
    const headers = {
      Origin: 'https://app.example',
      'Access-Control-Request-Method': 'POST',
      'Access-Control-Request-Headers': 'mcp-session-id',
    };
    const preflight = await request('/mcp', { method: 'OPTIONS', headers });
    expect([preflight.status, preflight.headers.get('Access-Control-Allow-Headers')]).toEqual([
      204,
      'mcp-session-id',
    ]);
    const response = await post(INITIALIZE, { Origin: 'https://app.example' });
    expect(response.headers.get('Access-Control-Allow-Origin')).toBe('*');
    expect(response.headers.get('Access-Control-Expose-Headers')).toContain('Mcp-Session-Id');
  });

  it.each([
    ['http://127.0.0.1:8787', undefined, 200],
    ['http://localhost:8787', 'http://localhost:6274', 200],
    ['http://rebound.example:8787', undefined, 403],
    ['http://localhost.example', undefined, 403],
    ['http://127.0.0.1:8787', 'https://app.example', 403],
    ['http://127.0.0.1:8787', 'null', 403],
  ])('a local server answers %s from %s with %i', async (host, origin, status) => {
    withVariables({ RFCXML_LOCAL: 'true' });
    expect((await post(INITIALIZE, origin ? { Origin: origin } : {}, `${host}/mcp`)).status).toBe(status);
  });

  it("a local server can be linked to from another site, but not loaded by that site's images", async () => {
    withVariables({ RFCXML_LOCAL: 'true' });
    const as = (destination) =>
      request('http://localhost/health', {
        headers: { 'Sec-Fetch-Site': 'cross-site', 'Sec-Fetch-Dest': destination },
      });
    expect([(await as('document')).status, (await as('image')).status]).toEqual([200, 403]);
  });

  it('OAuth discovery finds nothing, so clients connect without signing in', async () => {
    for (const name of [
      'oauth-protected-resource',
      'oauth-protected-resource/mcp',
      'oauth-authorization-server',
    ]) {
      expect((await request(`/.well-known/${name}`)).status).toBe(404);
    }
  });
});

describe.each(['/admin/refresh', '/admin/prefetch'])('%s', (path) => {
  const status = async (token) =>
    (
      await request(path, {
        method: 'POST',
        headers: token === undefined ? {} : { Authorization: `Bearer ${token}` },
      })
    ).status;

  it('wants the token', async () => {
    expect([await status(undefined), await status('test-toke'), await status('test-token!')]).toEqual([
      401, 401, 401,
    ]);
  });

  it.each([undefined, ''])('is closed while the token is %j', async (ADMIN_TOKEN) => {
    withVariables({ ADMIN_TOKEN });
    expect([await status(''), await status('undefined')]).toEqual([403, 403]);
  });
});

describe('logs', () => {
  it('have one line a call, with nothing that the user typed', async () => {
    const rfc = publish(LAMP);
    await call('get_requirements', { rfc });
    const logs = await logsOf(async () => {
      await call('get_requirements', { rfc, query: 'our secret plan' });
      await refusal('get_requirements', { rfc, section: 'our secret plan' });
    });
    const line = { event: 'call', tool: 'get_requirements', rfc, tier: 'memory', ms: expect.any(Number) };
    expect(logs).toEqual([
      { ...line, outcome: 'ok' },
      { ...line, outcome: 'argument' },
    ]);
  });
});
