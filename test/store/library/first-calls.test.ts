/** A first call waits for what its answer depends on. */
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { env } from 'cloudflare:workers';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { Wait } from '../../../src/platform/wait';
import { openDocument } from '../../../src/kit/open-document';
import { documentId } from '../../../src/rfc/document/id';
import { Library } from '../../../src/store/library/library';
import { LAMP, textRfc } from '../../support/documents';
import { call, connect } from '../../support/mcp';
import { post } from '../../support/rpc';
import { publish, reportErratum, upstream } from '../../support/upstream';
import { ORIGIN, refreshCatalog, request, withVariables } from '../../support/worker';

const codesOf = ({ _warnings = [] }) => _warnings.map(({ code }) => code);
let next = 30000;

function publishUpdated(count) {
  const rfc = next;
  const later = Array.from({ length: count }, (_, at) => rfc + at + 1);
  next += count + 1;
  publish({ xml: LAMP.xml, number: rfc, updatedBy: later });
  const text = textRfc(`1.  Lamps\n\n   This changes Section 1 of RFC ${rfc}: a lamp MUST be green.`);
  for (const number of later) publish({ text, number, updates: [rfc] });
  return { rfc, later, files: new RegExp(`rfc(${later.join('|')})\\.(xml|txt)`) };
}

/** Holds the answers to some addresses back until `release`, and counts how many wait at once. */
function holdBack(pattern) {
  const gate = { waiting: 0, most: 0, isOpen: false, release: () => void (gate.isOpen = true) };
  onTestFinished(gate.release);
  const answer = upstream.fetch.bind(upstream);
  vi.spyOn(upstream, 'fetch').mockImplementation(async (asked) => {
    if (!pattern.test(asked.url)) return answer(asked);
    gate.most = Math.max(gate.most, ++gate.waiting);
    while (!gate.isOpen) await scheduler.wait(5);
    gate.waiting--;
    return answer(asked);
  });
  return gate;
}

describe('on an empty store', () => {
  it('an outline waits for nothing, and any other call for the index, the errata and the updaters', async () => {
    const { rfc } = publishUpdated(2);
    reportErratum({ rfc, original: 'MUST light the lamp', corrected: 'SHOULD light the lamp' });
    const lists = holdBack(/rfc-index|errata\.json/);
    const waits = [];
    const { structuredContent: outline } = await (
      await connect()
    ).callTool(
      { name: 'get_rfc_structure', arguments: { rfc } },
      { onprogress: ({ message }) => waits.push(message) },
    );
    expect(waits.filter((message) => message !== `Loading RFC ${rfc}`)).toEqual([]);
    expect([outline.sections.length > 0, codesOf(outline)]).toEqual([
      true,
      expect.arrayContaining(['errata_unknown']),
    ]);

    const asked = call('get_updates', { rfc });
    await scheduler.wait(300);
    lists.release();
    const reply = await asked;
    expect(reply).toMatchObject({ coverage: { updaters: 2, read: 2 }, _standing: { verifiedErrata: 1 } });
    expect(reply.count).toBeGreaterThan(0);
    expect(codesOf(reply).filter((code) => code.endsWith('_unknown'))).toEqual([]);
  });
});

describe('the wait for updaters', () => {
  it('fetches them side by side, four at a time, once for all callers and for one cold load', async () => {
    const { rfc, later, files } = publishUpdated(30);
    await refreshCatalog();
    await call('get_definitions', { rfc: publish(LAMP) });
    withVariables({ FILE_HOSTS: 'www.rfc-editor.org' });
    const limit = vi.fn(async () => ({ success: true }));
    withVariables({ COLD_LIMIT: { limit } });
    const gate = holdBack(files);
    const first = call('get_updates', { rfc });
    await vi.waitFor(() => expect(gate.waiting).toBe(4), 20_000);
    const second = call('get_updates', { rfc });
    await scheduler.wait(200);
    gate.release();
    for (const reply of [await first, await second])
      expect(reply.coverage).toMatchObject({ updaters: 30, read: 30 });
    expect(gate.most).toBe(4);
    expect(upstream.hits(new RegExp(`rfc${later[0]}\\.txt`))).toBe(1);
    expect(limit).toHaveBeenCalledTimes(1);
  });

  it('ends at its limit, and the next call has what has come since', async () => {
    const { rfc, files } = publishUpdated(1);
    await refreshCatalog();
    const gate = holdBack(files);
    const library = new Library(env, {}, new Wait(300));
    expect((await openDocument(library, documentId(rfc))).isComplete).toBe(false);
    expect([...library.wait.unfinished]).toEqual([`the RFCs that update RFC ${rfc}`]);
    gate.release();
    expect((await openDocument(new Library(env, {}), documentId(rfc))).isComplete).toBe(true);
  });

  it.each(['503', 'reset'])('ends when they fail with %s, and the reply names them', async (fault) => {
    const { rfc, later, files } = publishUpdated(2);
    await refreshCatalog();
    upstream.fault = (url) => files.test(url) && fault;
    const library = new Library(env, {});
    expect((await openDocument(library, documentId(rfc))).isComplete).toBe(false);
    expect(library.wait.unfinished.size).toBe(0);
    const { _warnings } = await call('get_updates', { rfc });
    expect(_warnings.find(({ code }) => code === 'updates_unknown').text).toContain(later.join(', '));
  });

  it('ends at the first download that times out, without trying the others', async () => {
    const { rfc, later, files } = publishUpdated(12);
    await refreshCatalog();
    await call('get_definitions', { rfc: publish(LAMP) });
    withVariables({ UPSTREAM_TIMEOUT_SECONDS: '1', FILE_HOSTS: 'www.rfc-editor.org' });
    upstream.fault = (url) => files.test(url) && 'hang';
    expect(codesOf(await call('get_updates', { rfc }))).toContain('updates_unknown');
    expect(upstream.hits(new RegExp(`rfc${later[0]}\\.`))).toBe(0);
  });
});

describe('the documents that an answer leads to', () => {
  it('count as one cold load together', async () => {
    let allowed = 1;
    withVariables({ COLD_LIMIT: { limit: async () => ({ success: allowed-- > 0 }) } });
    const library = new Library(env, { key: 'one caller' });
    await library.get(documentId(publish(LAMP)));
    for (const rfc of [publish(LAMP), publish(LAMP)])
      expect((await library.getDependency(documentId(rfc))).document.id.rfc).toBe(rfc);
    await expect(library.get(documentId(publish(LAMP)))).rejects.toThrow('Too many RFCs');
  });
});

describe('progress', () => {
  async function withoutSession() {
    const forget = (url, { headers, ...init }) => {
      const others = [...new Headers(headers)].filter(([name]) => name !== 'mcp-session-id');
      return request(url, { ...init, headers: others });
    };
    const client = new Client({ name: 'test', version: '1' });
    await client.connect(new StreamableHTTPClientTransport(new URL('/mcp', ORIGIN), { fetch: forget }));
    return client;
  }

  it.each([
    ['in a session', () => connect()],
    ['without its session', withoutSession],
    ['of 2026-07-28', () => connect({ versionNegotiation: { mode: { pin: '2026-07-28' } } })],
  ])('reaches a client %s while it waits', async (_, open) => {
    const { rfc, files } = publishUpdated(1);
    await refreshCatalog();
    const gate = holdBack(files);
    const steps = [];
    const onprogress = ({ progress, message }) => {
      steps.push(progress);
      if (message === `Loading the RFCs that update RFC ${rfc}`) gate.release();
    };
    const reply = await (await open()).callTool({ name: 'get_updates', arguments: { rfc } }, { onprogress });
    expect(reply.structuredContent.coverage).toMatchObject({ read: 1 });
    expect(steps).toEqual(steps.map((_, at) => at + 1));
    expect(steps).not.toEqual([]);
  });

  it('is not sent unasked: the reply is plain JSON', async () => {
    const params = { name: 'get_updates', arguments: { rfc: publish(LAMP) } };
    expect((await post({ method: 'tools/call', params })).headers.get('Content-Type')).toBe(
      'application/json',
    );
  });
});

it('takes the argument that Gemini CLI adds', async () => {
  const rfc = publish(LAMP);
  expect(await call('get_requirements', { rfc, wait_for_previous: true })).toEqual(
    await call('get_requirements', { rfc }),
  );
});
