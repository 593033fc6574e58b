import { env } from 'cloudflare:workers';
import { beforeAll, describe, expect, it } from 'vitest';
import { describeCorpus, useRealCatalog } from '../../support/corpus';
import { LAMP, textRfc } from '../../support/documents';
import { call, collect, pages, refusal } from '../../support/mcp';
import { publish, reportErratum, upstream } from '../../support/upstream';
import { forgetMemory, refreshCatalog } from '../../support/worker';

const TEXT = textRfc(`1.  Wicks

   A client MUST trim the wick before it lights the lamp.  A server MUST
   NOT report a flame that is higher than 9 units.  The lamp is usually
   made of brass.

2.  Oil

   A client SHOULD send the level of oil with every command.

2.1.  Refills

   A server MUST refuse a refill in these cases:

   o  the lamp is still burning brightly;

   o  the oil is of an unknown grade.

3.  Gas

   A client SHOULD send the level of oil with every command.`);

const FIRST = 'A client MUST trim the wick before it lights the lamp.';
const PARAGRAPH = `   ${FIRST}  A server MUST\r\n   NOT report a flame that is higher than 9 units.  The lamp is usually\r\n   made of brass.`;
const OIL = 'A client SHOULD send the level of oil with every command.';

/** The ids of the requirements that carry the erratum, and the erratum as get_errata lists it. */
async function place(erratum) {
  const rfc = publish({ text: TEXT });
  reportErratum({ rfc, ...erratum });
  await refreshCatalog();
  const { requirements } = await call('get_requirements', { rfc, detail: 'brief' });
  const { errata } = await call('get_errata', { rfc, status: 'all' });
  return {
    rfc,
    carriers: requirements.filter((requirement) => requirement.errata).map(({ id }) => id),
    listed: errata[0],
  };
}

describe("an erratum's placement", () => {
  const carriersIn = async (rfc) =>
    (await call('get_requirements', { rfc })).requirements.filter(({ errata }) => errata).map(({ id }) => id);
  const stored = (rfc) =>
    env.CATALOG.prepare('SELECT placement FROM errata WHERE rfc = ?').bind(rfc).first('placement');

  it('is stored for other isolates, and outlasts a refresh', async () => {
    const { rfc } = await place({ original: FIRST, corrected: 'Deleted.' });
    reportErratum({ rfc: 19999, original: 'adn', corrected: 'and' });
    await refreshCatalog();
    expect(JSON.parse(await stored(rfc)).requirementIds).toEqual(['R-1-1']);
    forgetMemory();
    expect(await carriersIn(rfc)).toEqual(['R-1-1']);
  });

  it('is worked out again when the erratum is edited', async () => {
    const { rfc } = await place({ original: FIRST, corrected: 'Deleted.' });
    Object.assign(upstream.errata.at(-1), { section: '3', original: OIL });
    expect((await refreshCatalog()).errata.changed).toBe(1);
    expect(await carriersIn(rfc)).toEqual(['R-3-1']);
  });

  it('is not believed when another analysis made it', async () => {
    const { rfc } = await place({ original: FIRST, corrected: 'Deleted.' });
    const placement = JSON.stringify({ analysis: '2,text,1', requirementIds: ['R-2-1'] });
    await env.CATALOG.prepare('UPDATE errata SET placement = ? WHERE rfc = ?').bind(placement, rfc).run();
    forgetMemory();
    expect(await carriersIn(rfc)).toEqual(['R-1-1']);
  });
});

describe('an erratum lands', () => {
  it.each([
    [
      'on the one sentence of its paragraph that it changes',
      { original: PARAGRAPH, corrected: PARAGRAPH.replace('9', '8') },
      ['R-1-2'],
    ],
    [
      'on a sentence that it lengthens',
      { original: PARAGRAPH, corrected: PARAGRAPH.replace('lamp.', 'lamp, unless it is new.') },
      ['R-1-1'],
    ],
    [
      'by its words, when its section is wrong',
      { section: '3', original: FIRST, corrected: 'Deleted.' },
      ['R-1-1'],
    ],
    [
      'by its section, when its words stand twice',
      { section: '3, pg. 2', original: OIL, corrected: 'x' },
      ['R-3-1'],
    ],
    [
      'in both of the sections that it names',
      { section: '2 and 3', original: OIL, corrected: 'x' },
      ['R-2-1', 'R-3-1'],
    ],
    [
      'on a few words that stand once in its section',
      { section: '1.', original: '9 units', corrected: '8 units' },
      ['R-1-2'],
    ],
    ['nowhere, for a few words that stand twice', { section: '1', original: 'MUST', corrected: 'MAY' }, []],
    [
      'on the lead-in of the item that it changes',
      { original: 'o  the oil is of an unknown grade.', corrected: 'o  the oil is dirty.' },
      ['R-2.1-1'],
    ],
    [
      'despite change bars and remarks',
      {
        original: `Page 3 says:\n|  ${FIRST}\n         ^^^^\n[...]`,
        corrected: FIRST.replace('trim', 'cut'),
      },
      ['R-1-1'],
    ],
    [
      'when it is held for an update',
      { status: 'Held for Document Update', original: FIRST, corrected: 'x' },
      ['R-1-1'],
    ],
    ['nowhere while it is only reported', { status: 'Reported', original: FIRST, corrected: 'x' }, []],
    [
      'on the sentence that it adds a rule to',
      { original: FIRST, corrected: `${FIRST}  It MUST be dry.` },
      ['R-1-1'],
    ],
    ['nowhere once it is rejected', { status: 'Rejected', original: FIRST, corrected: 'x' }, []],
  ])('%s', async (_, erratum, ids) => {
    expect((await place(erratum)).carriers).toEqual(ids);
  });

  it('on no sentence that it only quotes, though get_errata names those', async () => {
    const { carriers, listed } = await place({
      original: PARAGRAPH,
      corrected: PARAGRAPH.replace('brass', 'tin'),
    });
    expect(carriers).toEqual([]);
    expect(listed.requirementIds).toEqual(['R-1-1', 'R-1-2']);
  });
});

describe('get_errata', () => {
  it('filters by status and by where the words stand, and names nobody', async () => {
    const rfc = publish({ text: TEXT });
    const verified = reportErratum({
      rfc,
      section: 'GLOBAL',
      original: FIRST,
      corrected: 'Trim it.',
      notes: 'Shorter.',
      type: 'Editorial',
    });
    const held = reportErratum({
      rfc,
      section: '2.1',
      original: '',
      corrected: 'Add a figure.',
      status: 'Held for Document Update',
    });
    const rejected = reportErratum({ rfc, original: FIRST, corrected: 'x', status: 'Rejected' });
    const unplaced = reportErratum({
      rfc,
      section: 'Figure 1',
      original: 'lmap',
      corrected: 'lamp',
      status: 'Reported',
    });
    await refreshCatalog();
    const ids = async (args) => (await call('get_errata', { rfc, ...args })).errata.map(({ id }) => id);

    expect(await ids({})).toEqual([verified, held, unplaced]);
    expect(await ids({ status: 'Rejected' })).toEqual([rejected]);
    expect(await ids({ status: 'Held for Document Update' })).toEqual([held]);
    expect(await ids({ section: '2' })).toEqual([held]);
    const inOne = await call('get_errata', { rfc, section: '1' });
    expect(inOne._sourceNote).toContain('could not be placed in any section are left out (1)');
    expect(inOne.errata).toEqual([
      {
        ...{
          id: verified,
          status: 'verified',
          type: 'editorial',
          section: 'GLOBAL',
          original: FIRST,
          corrected: 'Trim it.',
        },
        ...{
          notes: 'Shorter.',
          requirementIds: ['R-1-1'],
          url: `https://www.rfc-editor.org/errata/eid${verified}`,
        },
      },
    ]);
    expect(await refusal('get_errata', { rfc, status: 'open' })).toContain(
      'verified, held, reported, rejected',
    );
  });

  it('pages, and marks an erratum that no page could hold', async () => {
    const rfc = publish({ text: TEXT });
    for (const length of [20_000, 20_000, 90_000])
      reportErratum({ rfc, original: FIRST, corrected: 'x'.repeat(length) });
    await refreshCatalog();
    const replies = await pages('get_errata', { rfc });
    expect(replies.flatMap(({ errata }) => errata.map(({ truncated }) => truncated))).toEqual([
      undefined,
      undefined,
      true,
    ]);
    expect(replies.map(({ count }) => count)).toEqual([3, 3]);
  });
});

describe('later RFCs', () => {
  it('are followed to the end of the chain, even round a cycle', async () => {
    const chain = {
      22010: [22011, 22012],
      22011: [22013],
      22012: [22010, 22013, 22014],
      22013: [],
      22014: [],
    };
    for (const [number, obsoletedBy] of Object.entries(chain))
      publish({ ...LAMP, number: Number(number), obsoletedBy });
    await refreshCatalog();
    expect((await call('get_definitions', { rfc: 22010 }))._standing).toMatchObject({
      obsoletedBy: [22011, 22012],
      current: [22013, 22014],
    });
  });
});

describeCorpus('real RFCs over time', () => {
  beforeAll(useRealCatalog);
  const carrying = async (rfc, id) =>
    (await collect('requirements', 'get_requirements', { rfc })).filter(({ errata }) =>
      errata?.some((erratum) => erratum.id === id),
    );

  it('RFC 793 is still a standard, has been replaced, and serves', async () => {
    const { _standing, metadata, sections } = await call('get_rfc_structure', { rfc: 793 });
    expect(_standing).toMatchObject({ status: 'INTERNET STANDARD', obsoletedBy: [9293], current: [9293] });
    expect(metadata).toMatchObject({
      title: 'Transmission Control Protocol',
      date: '1981-09',
      category: 'std',
    });
    expect(sections.map(({ title }) => title)).toContain('INTRODUCTION');
  });

  it('RFC 2616 leads to three', async () => {
    expect((await call('get_definitions', { rfc: 2616, term: 'proxy' }))._standing.current).toEqual([
      9110, 9111, 9112,
    ]);
  });

  it("RFC 6455's header that must not appear twice carries the erratum that lets it", async () => {
    const [requirement, ...others] = await carrying(6455, 3433);
    expect(requirement).toMatchObject({
      section: '11.3.2',
      level: 'MUST NOT',
      errata: [{ status: 'verified', corrected: expect.stringContaining('MAY appear') }],
    });
    expect(others).toEqual([]);
  });

  it('an erratum on "3.1 and 3.2" of RFC 6749 is in both', async () => {
    expect([...new Set((await carrying(6749, 5708)).map(({ section }) => section))]).toEqual(['3.1', '3.2']);
  });

  it('RFC 1 has no category, and RFC 8 only a PDF', async () => {
    const { metadata, _sourceNote } = await call('get_rfc_structure', { rfc: 1 });
    expect(metadata).toEqual({ title: 'Host Software', number: 1, date: '1969-04' });
    expect(_sourceNote).toContain('category');
    expect(await refusal('get_rfc_structure', { rfc: 8 })).toContain('only as a PDF');
  });
});
