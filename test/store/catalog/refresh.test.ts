import { env } from 'cloudflare:workers';
import { describe, expect, it, vi } from 'vitest';
import { DAY, MINUTE } from '../../../src/platform/time';
import { readIndexText } from '../../../src/store/upstream/index-text';
import { skipAhead } from '../../support/clock';
import { LAMP } from '../../support/documents';
import { call, refusal } from '../../support/mcp';
import { publish, reportErratum, upstream } from '../../support/upstream';
import { refreshCatalog } from '../../support/worker';

const LISTS = /rfc-index|errata\.json/;
const count = (table) => env.CATALOG.prepare(`SELECT count(*) AS count FROM ${table}`).first('count');
const ERRATUM = { original: 'A client MUST light the lamp', corrected: 'A client SHOULD light the lamp' };

// These share one deployment, which starts empty.
describe('an empty catalogue', () => {
  const [oldest, middle, newest] = [21001, 21002, 21003];

  it('that cannot be filled gives standing from the per-RFC calls, and says what is not known', async () => {
    publish({ ...LAMP, number: oldest, obsoletedBy: [middle] });
    publish({ ...LAMP, number: middle, obsoletedBy: [newest] });
    publish({ ...LAMP, number: newest });
    reportErratum({ rfc: oldest, ...ERRATUM });
    upstream.fault = (url) => LISTS.test(url) && '503';

    const reply = await call('get_requirements', { rfc: oldest });
    expect(reply._standing).toEqual({
      status: 'PROPOSED STANDARD',
      obsoletedBy: [middle],
      current: [newest],
    });
    expect(reply._sourceNote).toBe('Errata are not yet known: their list has not been loaded.');
    expect(await refusal('get_errata', { rfc: middle })).toContain('Errata are not yet known');
    expect(upstream.hits(LISTS)).toBe(2);

    upstream.fault = (url) => url.endsWith('.json') && '503';
    expect((await call('get_requirements', { rfc: publish(LAMP) }))._sourceNote).toContain(
      'Whether it was replaced or updated is not known',
    );
  });

  it('is tried less and less often while it fails', async () => {
    upstream.fault = (url) => LISTS.test(url) && '503';
    const triesAfter = async (minutes) => {
      skipAhead(minutes * MINUTE);
      await call('get_requirements', { rfc: oldest });
      return upstream.hits(LISTS) / 2;
    };
    expect([await triesAfter(1.5), await triesAfter(1.5), await triesAfter(1)]).toEqual([2, 2, 3]);
  });

  it('is filled by the first call that needs it', async () => {
    skipAhead(10 * MINUTE);
    const reply = await call('get_requirements', { rfc: oldest });
    expect(reply.requirements[0].errata).toHaveLength(1);
    expect(reply._sourceNote).toBeUndefined();
  });
});

describe('a refresh', () => {
  it('downloads nothing when the ETags hold, and writes only what changed', async () => {
    await refreshCatalog();
    expect(await refreshCatalog()).toMatchObject({
      index: { outcome: 'unchanged' },
      errata: { outcome: 'unchanged' },
    });
    upstream.entries.get(21003).status = 'INTERNET STANDARD';
    reportErratum({ rfc: 21003, ...ERRATUM });
    expect(await refreshCatalog()).toMatchObject({
      index: { read: upstream.entries.size, changed: 1 },
      errata: { changed: 1 },
    });
    expect((await call('get_requirements', { rfc: 21003 }))._standing).toEqual({
      status: 'INTERNET STANDARD',
      verifiedErrata: 1,
    });
  });

  it.each(['cut', 'html', 'empty', 'reset'])(
    'that gets %s removes nothing, and the next one is whole',
    async (fault) => {
      const before = [await count('rfcs'), await count('errata')];
      reportErratum({ rfc: publish(LAMP), ...ERRATUM });
      upstream.fault = () => fault;
      expect(await refreshCatalog()).toMatchObject({
        index: { outcome: 'failed' },
        errata: { outcome: 'failed' },
      });
      expect([await count('rfcs'), await count('errata')]).toEqual(before);
      upstream.fault = () => undefined;
      await refreshCatalog();
      expect([await count('rfcs'), await count('errata')]).toEqual(before.map((rows) => rows + 1));
    },
  );

  it('removes an erratum that the upstream deleted, but none on the word of a faulty list', async () => {
    const rfc = publish(LAMP);
    const ids = Array.from({ length: 60 }, () => reportErratum({ rfc, ...ERRATUM }));
    const whole = upstream.errata;
    const listedAfter = async (errata) => {
      upstream.errata = errata;
      await refreshCatalog();
      return (await call('get_errata', { rfc })).errata.map(({ id }) => id);
    };
    expect(await listedAfter(whole)).toEqual(ids);
    expect(await listedAfter(whole.slice(0, -10))).toEqual(ids);
    expect(await listedAfter([...whole.slice(0, -1), { ...whole.at(-1), status: 'Puzzling' }])).toEqual(ids);
    upstream.fault = (url) => url.endsWith('errata.json') && 'cut';
    expect(await listedAfter(whole.slice(0, -1))).toEqual(ids);
    upstream.fault = () => undefined;
    expect(await listedAfter(whole.slice(0, -1))).toEqual(ids.slice(0, -1));
  });

  it("reads an erratum's status and type in any letter case, and with spaces", async () => {
    const rfc = publish(LAMP);
    reportErratum({ rfc, ...ERRATUM, status: ' VERIFIED ', type: 'editorial ' });
    await refreshCatalog();
    expect((await call('get_errata', { rfc })).errata).toMatchObject([
      { status: 'verified', type: 'editorial' },
    ]);
  });

  it.each(['\n', '\r\n', '\r'])('reads an rfc-index.txt whose lines end in %j', async (end) => {
    const index = [
      '  RFC INDEX',
      '',
      '21 Wicks. A. Roe. May 1970. (Format: TXT) (Obsoleted by RFC22)',
      '     (Status: UNKNOWN)',
      '',
      '22 Better Wicks. A. Roe. June 1970. (Format: TXT) (Obsoletes RFC21)',
      '     (Status: HISTORIC)',
    ].join(end);
    const entries = await Array.fromAsync(readIndexText(new Blob([index]).stream()));
    expect(entries).toMatchObject([
      { number: 21, title: 'Wicks', status: 'UNKNOWN', obsoletes: [], obsoletedBy: [22] },
      { number: 22, title: 'Better Wicks', status: 'HISTORIC', obsoletes: [21] },
    ]);
  });

  it('starts by itself when the catalogue has gone stale', async () => {
    const before = await count('rfcs');
    publish(LAMP);
    skipAhead(2 * DAY);
    await call('get_requirements', { rfc: 21003 });
    await vi.waitFor(async () => expect(await count('rfcs')).toBe(before + 1), { timeout: 10_000 });
  });
});
