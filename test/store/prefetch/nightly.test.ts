import { createExecutionContext, createMessageBatch, createScheduledController } from 'cloudflare:test';
import { env } from 'cloudflare:workers';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import worker from '../../../src/index';
import { DAY } from '../../../src/platform/time';
import { skipAhead } from '../../support/clock';
import { LAMP } from '../../support/documents';
import { call } from '../../support/mcp';
import { publish, reportErratum, upstream } from '../../support/upstream';
import { admin, forgetMemory, refreshCatalog, request, withVariables } from '../../support/worker';

const DOCUMENT = /rfc\d+\.(xml|txt)$/;
const lastRun = async () => (await (await request('/health')).json()).lastRun;
const isCached = async (rfc) =>
  Boolean(await env.CATALOG.prepare('SELECT 1 FROM documents WHERE rfc = ?').bind(rfc).first());

let night = Date.now();

function fire(scheduledTime = (night += DAY)) {
  return worker.scheduled(createScheduledController({ scheduledTime }), env, createExecutionContext());
}

/** Fires the cron trigger, and waits for the real queue to drain. */
async function runNight(scheduledTime?) {
  await fire(scheduledTime);
  await vi.waitFor(async () => expect((await lastRun()).pending).toBe(0), { timeout: 30_000, interval: 100 });
  return lastRun();
}

beforeEach(() => withVariables({ PREFETCH_RFCS: '', PREFETCH_BUDGET: '100' }));

describe('the nightly run', () => {
  it('has not happened on a new deployment', async () => {
    expect(await lastRun()).toBeNull();
  });

  it('loads the wanted RFCs and a budget of others, those in force first', async () => {
    const [wanted, old, current, replaced] = [
      publish(LAMP),
      publish(LAMP),
      publish(LAMP),
      publish({ ...LAMP, obsoletedBy: [20000] }),
    ];
    withVariables({ PREFETCH_RFCS: `19990-${wanted}`, PREFETCH_BUDGET: '1' });
    expect(await runNight()).toEqual({
      startedAt: expect.any(String),
      fetched: 2,
      skipped: 0,
      failed: 0,
      pending: 0,
    });
    expect(await Promise.all([wanted, old, current, replaced].map(isCached))).toEqual([
      true,
      false,
      true,
      false,
    ]);
  });

  it('leaves answers that need no upstream, and fetches nothing twice', async () => {
    const rfc = publish(LAMP);
    const erratum = reportErratum({
      rfc,
      original: 'MUST light the lamp before it sends',
      corrected: 'MAY light the lamp before it sends',
    });
    await runNight();
    const hits = upstream.hits(DOCUMENT);
    expect(await runNight()).toMatchObject({ fetched: 0, failed: 0 });
    expect(upstream.hits(DOCUMENT)).toBe(hits);

    upstream.fault = () => 'reset';
    forgetMemory();
    const reply = await call('get_requirements', { rfc });
    expect(reply.requirements[0].errata[0].id).toBe(erratum);
    expect(reply._standing.status).toBe('PROPOSED STANDARD');
  });

  it('caches an RFC that was added to the index, even with no budget', async () => {
    withVariables({ PREFETCH_BUDGET: '0' });
    const rfc = publish(LAMP);
    expect((await runNight()).fetched).toBe(1);
    expect(await isCached(rfc)).toBe(true);
  });

  it('rebuilds from KV what an older model parsed', async () => {
    await env.CATALOG.prepare('UPDATE documents SET model_version = 0 WHERE rfc = 20000').run();
    const hits = upstream.hits(DOCUMENT);
    expect((await runNight()).skipped).toBe(1);
    expect(
      await env.CATALOG.prepare('SELECT min(model_version) AS oldest FROM documents').first('oldest'),
    ).toBeGreaterThan(0);
    expect(upstream.hits(DOCUMENT)).toBe(hits);
  });

  it('is one run when it fires twice', async () => {
    publish(LAMP);
    await fire();
    expect(await runNight(night)).toMatchObject({ fetched: 1, skipped: 0 });
  });

  it('makes good a run that died before it queued', async () => {
    const rfc = publish(LAMP);
    vi.spyOn(env.PREFETCH, 'sendBatch').mockRejectedValueOnce(new Error('The queue is down'));
    await expect(fire()).rejects.toThrow('The queue is down');
    expect((await lastRun()).problem).toContain('not finished');
    await runNight();
    expect(await isCached(rfc)).toBe(true);
  });

  it('reports half an index and bad settings, and still loads', async () => {
    const rfc = publish(LAMP);
    await refreshCatalog();
    publish(LAMP);
    withVariables({ PREFETCH_RFCS: '9110abc', PREFETCH_BUDGET: 'many' });
    upstream.fault = (url) => url.endsWith('rfc-index.xml') && 'cut';
    expect((await runNight()).problem).toMatch(
      /index could not be refreshed.*PREFETCH_RFCS holds \["9110abc"\].*PREFETCH_BUDGET is "many"/,
    );
    expect(await isCached(rfc)).toBe(true);
  });

  it('revalidates old documents, and takes one that was reissued', async () => {
    await runNight();
    upstream.files.set('rfc20000.xml', new TextEncoder().encode(LAMP.xml.replace('the lamp', 'the lantern')));
    skipAhead(40 * DAY);
    const { fetched, skipped } = await runNight();
    expect(fetched).toBe(1);
    expect(skipped).toBeGreaterThan(3);
    expect((await call('get_requirements', { rfc: 20000 })).requirements[0].text).toContain('the lantern');
  });
});

describe('the consumer', () => {
  /** Hands it one batch, since a real retry waits half a minute and more. Gives each message's delay, or "ack". */
  async function deliver(rfcs, { attempts = 1, queue = 'rfcxml-mcp-prefetch', mode = 'fill' } = {}) {
    const batch = createMessageBatch(
      queue,
      rfcs.map((rfc) => ({
        id: String(rfc),
        timestamp: new Date(),
        attempts,
        body: { run: night, rfc, mode },
      })),
    );
    const fates = rfcs.map(() => undefined);
    for (const [index, message] of batch.messages.entries()) {
      message.ack = () => (fates[index] = 'ack');
      message.retry = ({ delaySeconds }) => (fates[index] = delaySeconds);
    }
    await worker.queue(batch, env);
    return fates;
  }

  it('backs off further with each attempt, and retries text that stood in for XML', async () => {
    const [broken, standIn, fine] = [publish({ text: LAMP.text }), publish(LAMP), publish(LAMP)];
    upstream.fault = (url) => (url.includes(`rfc${broken}.`) || url.includes(`rfc${standIn}.xml`)) && '503';
    expect(await deliver([broken, standIn, fine])).toEqual([30, 30, 'ack']);
    expect(await deliver([broken], { attempts: 4 })).toEqual([240]);
  });

  it('keeps a good document when its revalidation fails', async () => {
    upstream.fault = (url) => url.endsWith('.xml') && '503';
    expect(await deliver([20001], { mode: 'revalidate' })).toEqual([30]);
    forgetMemory();
    expect((await call('get_requirements', { rfc: 20001 }))._source).toBe('xml');
  });

  it('counts a dead letter as failed', async () => {
    const rfc = publish(LAMP);
    vi.spyOn(env.PREFETCH, 'sendBatch').mockResolvedValue();
    await fire();
    await deliver([rfc], { queue: 'rfcxml-mcp-prefetch-dead' });
    expect((await lastRun()).failed).toBe(1);
  });

  // Last, since the consumer goes on waiting.
  it('has three loads under way at most, and stops asking after a Retry-After', async () => {
    const rfcs = Array.from({ length: 6 }, () => publish(LAMP));
    upstream.fault = () => '429';
    const delays = [...(await deliver(rfcs.slice(0, 5))), ...(await deliver(rfcs.slice(5)))];
    expect(delays.map((seconds) => Math.round(seconds / 100))).toEqual(Array(6).fill(9));
    expect(rfcs.map((rfc) => upstream.hits(new RegExp(`rfc${rfc}\\.`)) > 0)).toEqual([
      true,
      true,
      true,
      false,
      false,
      false,
    ]);
  });
});

describe('/admin/prefetch', () => {
  const outcomes = async (body) => (await admin('prefetch', body)).results.map(({ outcome }) => outcome);

  it('skips what is cached unless forced, and what was never issued or has no text', async () => {
    const rfc = publish(LAMP);
    await refreshCatalog();
    expect(await outcomes({ rfcs: [rfc, 19000, 19999, 80000] })).toEqual([
      'fetched',
      'skipped',
      'skipped',
      'skipped',
    ]);
    expect(upstream.hits(/rfc19000|rfc19999/)).toBe(0);
    expect(await outcomes({ rfcs: [rfc] })).toEqual(['skipped']);
    expect(await outcomes({ rfcs: [rfc], force: true })).toEqual(['fetched']);
  });

  it('fails an RFC that could not be saved', async () => {
    vi.spyOn(env.DOCUMENTS, 'put').mockRejectedValue(new Error('R2 is down'));
    expect(await outcomes({ rfcs: [publish(LAMP)] })).toEqual(['failed']);
  });

  it.each([{ rfcs: ['9110abc'] }, { rfcs: [] }, { rfc: 1 }])('refuses %j', async (body) => {
    expect((await admin('prefetch', body)).error).toContain('1 to 15 RFC numbers');
  });
});
