import { createMessageBatch } from 'cloudflare:test';
import { env } from 'cloudflare:workers';
import { describe, expect, it, vi } from 'vitest';
import worker from '../../../src/index';
import { directoryMemory } from '../../../src/store/catalog/registries/directory';
import { DAY } from '../../../src/platform/time';
import { skipAhead } from '../../support/clock';
import { xmlRfc, xmlSection } from '../../support/documents';
import { call, refusal } from '../../support/mcp';
import { publishRegistry, record, table } from '../../support/registries';
import { publish, upstream } from '../../support/upstream';
import { admin, forgetMemory, request, withVariables } from '../../support/worker';

const withNames = (id, ...names) =>
  publishRegistry(
    id,
    table(
      'codes',
      'Codes',
      names.map((name, at) => record(at, name)),
    ),
  );
const load = (name) => admin('registry', { name });
const namesIn = async (registry) =>
  (await call('lookup_registry', { registry })).entries.map(({ name }) => name);
const health = async () => (await (await request('/health')).json()).registries;

describe('a registry that changes', () => {
  it('is an error, not an empty answer, while nothing can be loaded', async () => {
    upstream.fault = (url) => url.includes('iana.org') && '503';
    expect(await refusal('lookup_registry', { query: 'port 22' })).toContain('HTTP 503');
    const asked = upstream.hits(/iana\.org/);
    await refusal('lookup_registry', { query: 'port 23' });
    expect(upstream.hits(/iana\.org/)).toBe(asked);
    forgetMemory();
  });

  it('is asked for by its date, and replaced whole', async () => {
    const id = withNames('oil', 'one', 'two', 'three');
    expect([(await load(id)).outcome, (await load(id)).outcome]).toEqual(['fetched', 'skipped']);
    expect(await namesIn(id)).toEqual(['one', 'two', 'three']);
    await load(withNames(id, 'uno'));
    expect(await namesIn(id)).toEqual(['uno']);
    expect((await call('lookup_registry', { registry: id, query: 'three' })).count).toBe(0);
  });

  it('is read rightly by an isolate that remembers its old tables', async () => {
    const id = withNames('wick', 'one');
    await namesIn(id);
    const remembered = directoryMemory.get('directory');
    await load(
      publishRegistry(
        id,
        table('new', 'New', [record(5, 'five')]) + table('codes', 'Codes', [record(0, 'one')]),
      ),
    );
    directoryMemory.set('directory', remembered);
    expect((await call('lookup_registry', { registry: id, query: 'five' })).entries[0].table).toBe('new');
  });

  const path = '/assignments/glass/glass.xml';
  const whole = () => upstream.paths.get(path);
  it.each([
    ['cut short', () => (upstream.fault = () => 'cut'), /cut short/],
    ['an error page', () => (upstream.fault = () => 'html'), /no registry/],
    ['empty', () => (upstream.fault = () => 'empty'), /root/],
    ['refused', () => (upstream.fault = () => '429'), /429/],
    [
      'half a file, served whole',
      () => upstream.paths.set(path, whole().split('</record>')[0] + '</record>'),
      /unclosed/,
    ],
    [
      'another registry',
      () => upstream.paths.set(path, whole().replace('id="glass"', 'id="oil"')),
      /another/,
    ],
    ['without entries', () => publishRegistry('glass', ''), /lost all/],
    ['too much for D1 midway', () => withNames('glass', 'new', 'x'.repeat(3_000_000)), /too ?big/i],
  ])('stays as it was when the new file is %s', async (_, spoil, reason) => {
    await load(withNames('glass', 'clear', 'frosted'));
    withNames('glass', 'new', 'newer');
    spoil();
    expect(await load('glass')).toMatchObject({ outcome: 'failed', reason: expect.stringMatching(reason) });
    forgetMemory();
    expect(await namesIn('glass')).toEqual(['clear', 'frosted']);
    expect(await health()).toEqual({ stored: 3, failing: 1 });
  });

  it('is checked behind a call once it is stale, which says so', async () => {
    withNames('oil', 'fresh');
    skipAhead(3 * DAY);
    forgetMemory();
    const reply = await call('lookup_registry', { registry: 'oil' });
    expect([reply.entries[0].name, reply._warnings[0].code]).toEqual(['uno', 'standing_unknown']);
    await vi.waitFor(async () => expect(await namesIn('oil')).toEqual(['fresh']));
  });
});

describe('the nightly run', () => {
  async function queuedIds(setting) {
    withVariables({ PREFETCH_REGISTRIES: setting, PREFETCH_RFCS: '', PREFETCH_BUDGET: '0' });
    const sent = vi.spyOn(env.PREFETCH, 'sendBatch').mockResolvedValue();
    await admin('prefetch');
    return sent.mock.calls.flatMap(([batch]) => batch.flatMap(({ body }) => body.registries ?? []));
  }

  it('keeps stored registries fresh through the queue', async () => {
    withVariables({ PREFETCH_RFCS: '', PREFETCH_BUDGET: '0' });
    withNames('wick', 'trimmed');
    await admin('prefetch');
    await vi.waitFor(async () => expect(await namesIn('wick')).toEqual(['trimmed']), {
      timeout: 30_000,
      interval: 100,
    });
  });

  it('queues the shipped ids and those that an RFC links to', async () => {
    const link = '<t>See https://www.iana.org/assignments/brand-new-codes/.</t>';
    await call('get_requirements', {
      rfc: publish({ xml: xmlRfc(xmlSection('1', 'IANA Considerations', link)) }),
    });
    expect(await queuedIds('all')).toEqual(
      expect.arrayContaining(['tls-parameters', 'brand-new-codes', 'oil']),
    );
  });

  it('queues only stored ones when set to', async () => {
    expect(await queuedIds('stored')).toEqual(['glass', 'oil', 'wick']);
  });

  it('goes on after a registry that fails, and tries the message again', async () => {
    withNames('wick', 'long');
    upstream.fault = (url) => url.includes('/oil/') && '503';
    const batch = createMessageBatch('rfcxml-mcp-prefetch', [
      { id: '1', timestamp: new Date(), attempts: 2, body: { registries: ['oil', 'wick'] } },
    ]);
    const retry = (batch.messages[0].retry = vi.fn());
    await worker.queue(batch, env);
    expect(retry).toHaveBeenCalledWith({ delaySeconds: 60 });
    expect(await namesIn('wick')).toEqual(['long']);
  });
});

it.each([
  ['registry', '../oil'],
  ['draft', 'draft-../x'],
])('/admin/%s refuses %s', async (route, name) => {
  expect((await admin(route, { name })).code).toBe('bad_argument');
});
