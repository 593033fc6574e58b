import { env } from 'cloudflare:workers';
import { describe, expect, it, vi } from 'vitest';
import { MODEL_VERSION } from '../../../src/rfc/document/document';
import { MemoryCache } from '../../../src/platform/memory-cache';
import { HOUR } from '../../../src/platform/time';
import { skipAhead } from '../../support/clock';
import { LAMP } from '../../support/documents';
import { logsOf } from '../../support/logs';
import { call, connect, refusal } from '../../support/mcp';
import { publish, upstream } from '../../support/upstream';
import { admin, forgetMemory, refreshCatalog, request } from '../../support/worker';

const SENTENCE = 'A client MUST light the lamp before it sends a command.';
const r2Key = (rfc) => `v${MODEL_VERSION}/rfc${rfc}.json`;
const downloads = (rfc) => upstream.hits(new RegExp(`rfc-editor.org/rfc/rfc${rfc}\\.(xml|txt)`));

/** Asks for the RFC, checks the answer, and says which tier gave it. */
async function tierOf(rfc) {
  const logs = await logsOf(async () =>
    expect((await call('get_requirements', { rfc })).requirements[0].text).toBe(SENTENCE),
  );
  return logs.find(({ event }) => event === 'call').tier;
}

describe('tiers', () => {
  it('serves from each tier when those above it are empty', async () => {
    const rfc = publish({ xml: LAMP.xml });
    expect(await tierOf(rfc)).toBe('upstream');
    expect(await tierOf(rfc)).toBe('memory');
    forgetMemory();
    expect(await tierOf(rfc)).toBe('r2');
    forgetMemory();
    await env.DOCUMENTS.delete(r2Key(rfc));
    expect(await tierOf(rfc)).toBe('kv');
    expect(downloads(rfc)).toBe(1);
  });

  it('gives an outline before the analysis is stored, and the whole document to the next call', async () => {
    const rfc = publish({ xml: LAMP.xml });
    const { promise: isAllowed, resolve: allow } = Promise.withResolvers();
    const put = env.DOCUMENTS.put.bind(env.DOCUMENTS);
    vi.spyOn(Object.getPrototypeOf(env.DOCUMENTS), 'put').mockImplementation(async (...args) => {
      await isAllowed;
      return put(...args);
    });
    const outline = await call('get_rfc_structure', { rfc });
    expect(await env.RAW_FILES.get(`xml/rfc${rfc}.xml`)).toContain('light the lamp');
    expect(await env.DOCUMENTS.head(r2Key(rfc))).toBeNull();
    allow();
    await tierOf(rfc);
    expect(await call('get_rfc_structure', { rfc })).toEqual(outline);
    expect(downloads(rfc)).toBe(1);
  });

  it('stores a document that only an outline was asked of', async () => {
    const rfc = publish({ text: LAMP.text });
    await call('get_rfc_structure', { rfc });
    await vi.waitFor(async () => expect(await env.DOCUMENTS.head(r2Key(rfc))).not.toBeNull(), 30_000);
    expect(await tierOf(rfc)).toBe('r2');
  });

  it('keeps the file as it came, with its ETag', async () => {
    const rfc = publish({ text: LAMP.text });
    await tierOf(rfc);
    const { value, metadata } = await env.RAW_FILES.getWithMetadata(`text/rfc${rfc}.txt`);
    expect(value).toBe(LAMP.text.replace('20000', String(rfc)));
    expect(metadata.etag).toMatch(/^"\d+"$/);
  });

  it.each([
    ['half of its JSON', (json) => json.slice(0, 200)],
    ['JSON of another shape', () => '{"sections": 3}'],
    ['null', () => 'null'],
    ["another RFC's document", (json) => json.replace(/"id":\d+/, '"id":7')],
  ])('heals an R2 entry that holds %s', async (_, damage) => {
    const rfc = publish({ xml: LAMP.xml });
    await tierOf(rfc);
    await env.DOCUMENTS.put(r2Key(rfc), damage(await (await env.DOCUMENTS.get(r2Key(rfc))).text()));
    forgetMemory();
    expect(await tierOf(rfc)).toBe('kv');
    forgetMemory();
    expect(await tierOf(rfc)).toBe('r2');
  });

  it('heals a KV entry that was cut short, though it would still parse', async () => {
    const rfc = publish({ text: LAMP.text });
    const key = `text/rfc${rfc}.txt`;
    await tierOf(rfc);
    const { metadata } = await env.RAW_FILES.getWithMetadata(key);
    await env.RAW_FILES.put(key, LAMP.text.slice(0, -20), { metadata });
    await env.DOCUMENTS.delete(r2Key(rfc));
    forgetMemory();
    expect(await tierOf(rfc)).toBe('upstream');
    expect(await env.RAW_FILES.get(key)).toBe(LAMP.text.replace('20000', String(rfc)));
  });

  it('drops the least recently used document when memory is full', async () => {
    const [old, recent] = [publish(LAMP), publish(LAMP)];
    const others = new MemoryCache(HOUR, () => 4_000_000);
    await tierOf(old);
    others.set(1, {});
    await tierOf(recent);
    others.set(2, {});
    expect([await tierOf(recent), await tierOf(old)]).toEqual(['memory', 'r2']);
  });

  it('shares one fetch between twenty sessions that ask at once', async () => {
    const rfc = publish({ xml: LAMP.xml });
    const clients = await Promise.all(Array.from({ length: 20 }, () => connect()));
    const put = vi.spyOn(env.DOCUMENTS, 'put');
    const replies = await Promise.all(
      clients.map((client) => client.callTool({ name: 'get_requirements', arguments: { rfc } })),
    );
    expect(replies.map((reply) => reply.structuredContent.stats.total)).toEqual(Array(20).fill(1));
    expect(downloads(rfc)).toBe(1);
    // Its passage index may have been written too by now.
    expect(put.mock.calls.filter(([key]) => key === r2Key(rfc))).toHaveLength(1);
  });

  it('fetches anew with force while an ordinary load of that RFC runs', async () => {
    const rfc = publish({ xml: LAMP.xml });
    await tierOf(rfc);
    await env.DOCUMENTS.delete(r2Key(rfc));
    forgetMemory();
    publish({ number: rfc, xml: LAMP.xml.replace('light the lamp', 'trim the wick') });

    const read = env.RAW_FILES.getWithMetadata.bind(env.RAW_FILES);
    let isHeld = true;
    const reads = vi.spyOn(env.RAW_FILES, 'getWithMetadata').mockImplementation(async (...args) => {
      while (isHeld) await scheduler.wait(5);
      return read(...args);
    });
    const loaders = vi.spyOn(env.LOADERS, 'getByName');
    const ordinary = call('get_requirements', { rfc });
    await vi.waitFor(() => expect(reads).toHaveBeenCalled(), 20_000);
    const forced = admin('prefetch', { rfcs: [rfc], force: true });
    await vi.waitFor(() => expect(loaders).toHaveBeenCalledTimes(2), 20_000);
    await scheduler.wait(200);
    isHeld = false;

    expect((await ordinary).requirements[0].text).toBe(SENTENCE);
    expect(await forced).toEqual({ results: [{ rfc, outcome: 'fetched' }] });
    expect((await call('get_requirements', { rfc })).requirements[0].text).toContain('trim the wick');
  });

  it('lets text stand in for unreachable XML for less than an hour', async () => {
    const rfc = publish(LAMP);
    upstream.fault = (url) => url.endsWith(`rfc${rfc}.xml`) && '503';
    expect(await call('get_requirements', { rfc })).toMatchObject({
      _source: 'text',
      _sourceNote: expect.stringContaining('may be temporary'),
    });
    upstream.fault = () => undefined;
    expect((await call('get_requirements', { rfc }))._source).toBe('text');
    skipAhead(HOUR);
    expect((await call('get_requirements', { rfc }))._source).toBe('xml');
  });
});

describe('a store that fails', () => {
  const CORE_CALLS = {
    get_rfc_structure: {},
    get_requirements: {},
    get_definitions: {},
    get_rfc_dependencies: { includeReferencedBy: true, depth: 2 },
    get_related_sections: { section: '1' },
    validate_statement: { statement: 'Our client lights the lamp before it sends a command.' },
    generate_checklist: {},
  };

  function breakStore(binding, methods) {
    return methods.map((method) =>
      vi.spyOn(env[binding], method).mockImplementation(() => {
        throw new Error(`${binding} is down`);
      }),
    );
  }

  async function coreReplies(rfc) {
    const replies = [];
    for (const [tool, args] of Object.entries(CORE_CALLS)) {
      forgetMemory();
      replies.push(await call(tool, { rfc, ...args }));
    }
    expect(replies[1].requirements[0].text).toBe(SENTENCE);
    return replies;
  }

  it.each([
    ['RAW_FILES', ['getWithMetadata', 'put']],
    ['DOCUMENTS', ['get', 'put', 'head']],
  ])('%s: the seven core tools answer in full', async (binding, methods) => {
    const rfc = publish({ xml: LAMP.xml });
    await refreshCatalog();
    const [read, write] = breakStore(binding, methods);
    for (const reply of await coreReplies(rfc)) expect(reply._standing.status).toBe('PROPOSED STANDARD');
    expect(read).toHaveBeenCalled();
    expect(write).toHaveBeenCalled();
  });

  it('CATALOG: the seven core tools answer, and say that errata are missing', async () => {
    const rfc = publish({ xml: LAMP.xml, status: 'HISTORIC' });
    breakStore('CATALOG', ['prepare', 'batch']);
    for (const reply of await coreReplies(rfc)) {
      expect(reply._sourceNote).toContain('Errata are not yet known: the catalogue is out of reach');
      expect(reply._standing.status).toBe('HISTORIC');
    }
    expect(await refusal('get_errata', { rfc })).toContain('the catalogue is out of reach');
    expect(await (await request('/health')).json()).toMatchObject({ status: 'degraded' });
  });
});

describe('a bug', () => {
  it.each([
    ['RAW_FILES', 'getWithMetadata'],
    ['CATALOG', 'prepare'],
  ])('in the use of %s fails the call, and does not pass for an outage', async (binding, method) => {
    vi.spyOn(env[binding], method).mockImplementation(() => undefined.missing);
    expect(await refusal('get_requirements', { rfc: publish(LAMP) })).toContain('a fault in the server');
  });
});

describe('a passing fault', () => {
  it('of a loader is tried again', async () => {
    const reset = Object.assign(new Error('reset'), { retryable: true });
    vi.spyOn(env.LOADERS, 'getByName').mockReturnValueOnce({ load: () => Promise.reject(reset) });
    expect((await call('get_rfc_structure', { rfc: publish(LAMP) }))._source).toBe('xml');
  });

  it('of D1 is tried again, a write too', async () => {
    const rfc = publish(LAMP);
    await refreshCatalog();
    vi.spyOn(env.CATALOG, 'batch').mockRejectedValueOnce(new Error('D1_ERROR: Network connection lost.'));
    expect(await admin('prefetch', { rfcs: [rfc] })).toEqual({ results: [{ rfc, outcome: 'fetched' }] });
  });

  it('of D1, which does not answer, leaves a reply with a warning', async () => {
    const rfc = publish(LAMP);
    await refreshCatalog();
    await admin('prefetch', { rfcs: [rfc] });
    vi.spyOn(env.CATALOG, 'batch').mockReturnValue(new Promise(() => {}));
    const { sections, _warnings } = await call('get_rfc_structure', { rfc });
    expect(sections.length).toBeGreaterThan(0);
    expect(_warnings.map(({ code }) => code)).toContain('errata_unknown');
  });
});

describe('the passage index', () => {
  const check = (rfc) => call('validate_statement', { rfc, statement: 'Our client never lights the lamp.' });

  it('gives a new isolate the same answer, also when it is damaged', async () => {
    const rfc = publish(LAMP);
    await refreshCatalog();
    const first = await check(rfc);
    expect(first.matchingRequirements).not.toEqual([]);
    const key = `passages/rfc${rfc}`;
    const stored = await env.DOCUMENTS.get(key);
    const bytes = await stored.bytes();
    forgetMemory();
    expect(await check(rfc)).toEqual(first);

    await env.DOCUMENTS.put(key, bytes.slice(0, -40), { customMetadata: stored.customMetadata });
    forgetMemory();
    expect(await check(rfc)).toEqual(first);
    expect((await env.DOCUMENTS.head(key)).size).toBe(bytes.length);
  });

  it('goes with the document that it was made from', async () => {
    const rfc = publish(LAMP);
    await admin('prefetch', { rfcs: [rfc] });
    await check(rfc);
    await admin('prefetch', { rfcs: [rfc], force: true });
    expect(await env.DOCUMENTS.head(`passages/rfc${rfc}`)).toBeNull();
  });
});
