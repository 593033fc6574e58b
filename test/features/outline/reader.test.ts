import { beforeAll, describe, expect, it } from 'vitest';
import { textRfc, xmlReferences, xmlRfc, xmlSection } from '../../support/documents';
import { publishDraft } from '../../support/drafts';
import { untilUpdatesRead } from '../../support/mcp';
import { publish, reportErratum, upstream } from '../../support/upstream';
import { refreshCatalog } from '../../support/worker';
import { follow, MARKUP, open, post } from '../../support/pages';

const [OLD, NEW, UPDATER, OTHER] = [31001, 31002, 31003, 31004];
const OPENING =
  'A client MUST send a HELLO frame before any command. The frame names the lamp that is meant.';

publish({
  number: OLD,
  obsoletedBy: [NEW],
  text: textRfc(`1.  Opening a Session

   ${OPENING}
   A server SHOULD NOT reuse a wick token.

2.  Smoke Signals

   A chimney MUST puff thrice at dawn.

3.  Hints

   Stay warm.

3.  More Hints

   Stay dry.`),
});
publish({
  number: NEW,
  series: ['STD0031'],
  updatedBy: [UPDATER],
  abstract: 'Lanterns glimmer over harbours.',
  xml: xmlRfc(
    xmlSection(
      '1',
      'Introduction',
      `<t>Lanterns glimmer over harbours.</t>
      <t>The key words "MUST" and "MAY" are to be interpreted as described in BCP 14.</t>
      <t>See Sections 2 and 3.1. Frames follow Section 2 of [RFC${OTHER}]. Fuel follows Section 9 of the Oil Standard. Names follow RFCs 1034 and 1035.</t>`,
    ) +
      xmlSection('2', 'Opening a Session', `<t>${OPENING} A server MUST NOT reuse a wick token.</t>`) +
      xmlSection(
        '3',
        'Commands',
        xmlSection(
          '3.1',
          'Dimming',
          `<dl><dt>level:</dt><dd>It MUST be even.</dd><dt>speed:</dt><dd>It MUST be even.</dd></dl>
          <t>An unknown command is answered with error 4 by the lamp.</t>
          <t>A server MUST refuse in these cases:</t><ol><li>it is dark;</li><li>it is late.</li></ol>
          <t>The lamp stays lit for thirty seconds after the last command.</t>
          <table><name>Codes</name><thead><tr><th>Code</th><th>Use</th></tr></thead><tbody><tr><td>1</td><td>MAY be sent</td></tr></tbody></table>
          <artwork>+--+\n|  | buffer[4]\n+--+</artwork>`,
        ),
      ),
    xmlReferences('9', 'Normative References', [OTHER]),
  ),
});
publish({
  number: UPDATER,
  updates: [NEW],
  title: `Longer Light ${MARKUP}`,
  text: textRfc(`1.  Update to RFC ${NEW}

   This document replaces the following text in Section 3.1 of RFC ${NEW}.

   OLD:

      The lamp stays lit for thirty seconds after the last command.

   NEW:

      The lamp stays lit for <b>ninety</b> seconds after the last command.`),
});
const erratum = reportErratum({
  rfc: NEW,
  section: '3.1',
  original: 'An unknown command is answered with\n   error 4 by the lamp.',
  corrected: 'An unknown command is answered with\n   error 5 by the lamp.',
});
const draft = publishDraft('draft-example-beacon', [
  `1.  Beams\n\n   A beacon MUST show ${MARKUP} at night.`,
]);

const CHAPTERS = 60;
const long = publish({
  xml: xmlRfc(
    Array.from({ length: CHAPTERS }, (_, n) =>
      xmlSection(
        String(n + 1),
        `Chapter ${n + 1}`,
        `<t>See Section 60. ${'The lamp burns on. '.repeat(200)}</t>`,
      ),
    ).join(''),
  ),
});

beforeAll(async () => {
  await refreshCatalog();
  await untilUpdatesRead(NEW);
});

describe('the text', () => {
  it('has paragraphs, lists, tables and drawings', async () => {
    const page = await open(`/rfc/${NEW}/text`);
    expect(await page.text('[id="section-2"] > p')).toBe(`${OPENING} A server MUST NOT reuse a wick token.`);
    expect(await page.all('[id="section-3.1"] dt')).toEqual(['level:', 'speed:']);
    expect(await page.all('.text ol li')).toEqual(['1.it is dark;', '2.it is late.']);
    expect(await page.all('.text th, .text td')).toEqual(['Code', 'Use', '1', 'MAY be sent']);
    expect(await page.all('.text section > figure > pre')).toEqual(['+--+\n|  | buffer[4]\n+--+']);
  });

  it('marks the keywords in use, each with the address of its rule', async () => {
    const page = await open(`/rfc/${NEW}/text`);
    expect(await page.all('.keyword')).toEqual(['MUST', 'MUST NOT', 'MUST', 'MUST', 'MUST', 'MAY']);
    expect(await page.all('.keyword', 'href')).toEqual(
      ['2-1', '2-2', '3.1-1', '3.1-2', '3.1-3', '3.1-4'].map((id) => `/rfc/${NEW}/rule/R-${id}`),
    );
  });

  it("links its own sections and other RFCs', but not those of another work", async () => {
    const page = await open(`/rfc/${NEW}/text`);
    expect(await page.all('[id="section-1"] > p a', 'href')).toEqual([
      ...['#section-2', '#section-3.1', `/rfc/${OTHER}/section/2`],
      ...[OTHER, 1034, 1035].map((rfc) => `/rfc/${rfc}/text`),
    ]);
  });

  it('puts an erratum and a later change right after the words that they touch', async () => {
    const page = await open(`/rfc/${NEW}/text/3.1`);
    const [error, lamp, ...rest] = await page.all('.amended');
    expect([error, lamp, rest]).toEqual([
      expect.stringContaining('error 4'),
      expect.stringContaining('thirty'),
      [],
    ]);
    expect(page.html).toMatch(
      new RegExp(`by the lamp.</span></p><details[^>]* open=""><summary><strong>Erratum ${erratum}`),
    );
    expect(page.html).toMatch(
      new RegExp(`last command.</span></p><details[^>]* open=""><summary><strong>RFC ${UPDATER}`),
    );
    expect([await page.all('del'), await page.all('ins')]).toEqual([['4'], ['5']]);
    expect(await page.text('.amendment')).toContain('<b>ninety</b>');
    expect(await page.all('.amendment .grade')).toEqual(['Quoted', 'Quoted']);
  });

  it('reaches every section of a long RFC once, through pages of a bounded size', async () => {
    const ids = [];
    for (let path = `/rfc/${long}/text`; path;) {
      const page = await open(path);
      expect((await page.text('.text')).length).toBeLessThan(41_000);
      ids.push(...(await page.all('.text section', 'id')));
      [path] = await page.all('a[rel=next]', 'href');
    }
    expect(ids).toEqual(Array.from({ length: CHAPTERS }, (_, n) => `section-${n + 1}`));
    const [link] = await (await open(`/rfc/${long}/text`)).all('.text p a', 'href');
    expect(link).toBe(`/rfc/${long}/text/60#section-60`);
  });

  it('shows a draft, and its markup as text', async () => {
    const page = await follow(`/rfc/${draft}/rule/R-1-1`);
    expect(await page.text('mark')).toBe(`A beacon MUST show ${MARKUP} at night.`);
    expect(await page.text('.banner')).toContain('work in progress');
    expect(await page.all('[onerror]')).toEqual([]);
  });
});

describe('an address', () => {
  it.each([
    [`/rfc/${NEW}/section/3.1`, `/rfc/${NEW}/text/3.1#section-3.1`],
    [`/rfc/rfc${NEW}/section/Section%203.1.`, `/rfc/${NEW}/text/3.1#section-3.1`],
    [`/rfc/${NEW}/section/dimming`, `/rfc/${NEW}/text/3.1#section-3.1`],
    [`/rfc/${NEW}/rule/r-2-2`, `/rfc/${NEW}/text/2?rule=R-2-2#found`],
    ['/rfc/STD%2031/section/2', `/rfc/${NEW}/text/2#section-2`],
    [`/rfc/RFC%20${NEW}%20%C2%A73.1/text`, `/rfc/${NEW}/text?section=%C2%A73.1`],
    ['/updates?rfc=std+31', `/rfc/${NEW}/updates`],
    [`/grammar?rfc=RFC+${NEW},+Section+2`, `/rfc/${NEW}/grammar?section=Section+2`],
    [`/rfc/${OLD}/compare?to=STD+31`, `/rfc/${OLD}/compare?to=${NEW}`],
    ['/search?q=wick&rfc=STD+31', `/search?q=wick&rfc=${NEW}`],
  ])('%s leads to %s', async (path, address) => {
    expect((await follow(path)).address).toBe(address);
  });

  it('is one of its own for every section', async () => {
    const page = await open(`/rfc/${OLD}/text`);
    const ids = await page.all('.text section', 'id');
    const ends = await Promise.all((await page.all('.section-head h2 a', 'href')).map(follow));
    expect(ends.map(({ address }) => address.split('#')[1])).toEqual([...new Set(ids)]);
  });

  it('marks a rule with its list, and the right one of two that read the same', async () => {
    expect(await (await follow(`/rfc/${NEW}/rule/R-3.1-3`)).all('mark')).toEqual([
      ...['A server MUST refuse in these cases:', 'it is dark;', 'it is late.'],
    ]);
    expect((await follow(`/rfc/${NEW}/rule/R-3.1-2`)).html).toMatch(/speed:.{0,40}<mark[^>]*>It <a/);
  });

  it.each([
    [`/search?q=names+the+lamp+meant&rfc=${NEW}`, 'The frame names the lamp that is meant.'],
    [`/search?q=wick+token&rfc=${NEW}&level=mandatory`, 'A server MUST NOT reuse a wick token.'],
    ['/search?q=glimmer+harbours', 'Lanterns glimmer over harbours.'],
  ])('of the first result of %s marks its passage', async (search, passage) => {
    const [link] = await (await open(search)).all('.result h2 a', 'href');
    const page = await follow(link);
    expect(page.address).toMatch(/#found$/);
    expect(await page.text('mark#found')).toContain(passage);
  });

  it('marks neighbouring sentences as one, by their units', async () => {
    expect(await (await follow(`/rfc/${NEW}/section/2?units=1-3`)).all('mark')).toEqual([OPENING]);
  });

  it('marks the cell of a table that a quotation names', async () => {
    expect(await (await follow(`/rfc/${NEW}/section/3.1?quote=may+be+sent`)).all('mark')).toEqual([
      'MAY be sent',
    ]);
  });

  it('lands on the heading where the section lacks the words', async () => {
    const page = await follow(`/rfc/${NEW}/section/2?quote=nothing+of+the+kind`);
    expect([await page.all('mark'), await page.all('#found')]).toEqual([[], ['2 Opening a Session']]);
  });
});

describe('an obsolete RFC', () => {
  it('opens without its successor, and links each section and rule to where it is now', async () => {
    const successor = publish({ text: textRfc('1.  Rules\n\n   A host MUST answer.') });
    const rfc = publish({ text: textRfc('1.  Rules\n\n   A host MUST answer.'), obsoletedBy: [successor] });
    await refreshCatalog();
    expect(await (await open(`/rfc/${rfc}/text`)).all('.section-head > a', 'href')).toContain(
      `/rfc/${rfc}/section/1/now`,
    );
    expect(await (await open(`/rfc/${rfc}`)).all('.requirement a', 'href')).toContain(
      `/rfc/${rfc}/rule/R-1-1/now`,
    );
    expect(upstream.hits(new RegExp(`rfc${successor}\\.(?:txt|xml)`))).toBe(0);
  });

  it.each([
    ['section/1', `/rfc/${NEW}/text/2#section-2`, 'Opening a Session'],
    ['section/2', `/rfc/${OLD}/compare?section=2`, 'No successor was found'],
    ['rule/R-1-1', `/rfc/${NEW}/text/2?rule=R-2-1#found`, 'send a HELLO frame'],
    ['rule/R-1-2', `/rfc/${OLD}/compare?section=1&rule=R-1-2`, 'A server MUST NOT reuse'],
    ['rule/R-2-1', `/rfc/${OLD}/compare?section=2&rule=R-2-1`, 'Nothing like it was found'],
  ])('leads from %s to %s', async (place, address, words) => {
    const page = await follow(`/rfc/${OLD}/${place}/now`);
    expect(page.address).toBe(address);
    expect(await page.text()).toContain(words);
  });
});

it('takes a subseries as the RFC of a posted form', async () => {
  const page = await post('/statement', { rfc: 'STD 31', statement: 'A server reuses a wick token.' });
  expect(await page.text('.requirement')).toContain('MUST NOT reuse a wick token');
});

it('shows a rule in the list with the term that it stands under', async () => {
  expect(await (await open(`/rfc/${NEW}?ids=R-3.1-2`)).text('.requirement')).toMatch(
    /speed.*It MUST be even/,
  );
});

describe('the page of updates', () => {
  it('quotes a later RFC under the section that it changes, as text', async () => {
    const page = await follow(`/updates?rfc=RFC+${NEW}`);
    expect(await page.all('.section-heading')).toEqual(['3.1 Dimming']);
    expect(await page.text('.amendment')).toMatch(/thirty seconds[^]*<b>ninety<\/b>/);
    expect(await page.text('.amendment')).toContain(MARKUP);
    expect(await page.all('[onerror], .amendment b')).toEqual([]);
  });

  it('says when there is nothing', async () => {
    expect(await (await open(`/rfc/${NEW}/updates?section=2`)).text('.empty')).toBe(
      'No change was found here.',
    );
    expect(await (await open(`/rfc/${long}/updates`)).text('.empty')).toBe(`No RFC updates RFC ${long}.`);
  });
});
