/** The pages that answer a form. */
import { beforeAll, describe, expect, it } from 'vitest';
import { xmlRfc, xmlSection } from '../support/documents';
import { cites, publishRegistry, record, table } from '../support/registries';
import { publish } from '../support/upstream';
import { refreshCatalog } from '../support/worker';
import { publishDraft } from '../support/drafts';
import { follow, MARKUP, open, post } from '../support/pages';

const inXml = MARKUP.replaceAll('<', '&lt;');
const ABNF = `greeting = "HELLO" SP count [tail] CRLF
count = 1*3DIGIT
tail = "&lt;img src=x onerror=alert(1)>" ; ${inXml}`;

const rfc = publish({
  xml: xmlRfc(
    xmlSection(
      '1',
      'Opening',
      `<t>A server MUST NOT reuse a wick token. A client MUST show ${inXml} to the keeper within ten seconds. A client MUST wait.</t>`,
    ) + xmlSection('2', 'Syntax', `<t>This is ABNF.</t><sourcecode type="abnf">${ABNF}</sourcecode>`),
  ),
});
const old = publish({
  obsoletedBy: [rfc],
  xml: xmlRfc(
    xmlSection(
      '1',
      'Opening',
      `<t>A server SHOULD NOT reuse a wick token. A client MUST show ${inXml} to the keeper within five seconds. A client MUST wait.</t>`,
    ),
  ),
});
const registry = publishRegistry(
  'lantern-parameters',
  table('alerts', `Lantern Alerts ${inXml}`, [
    record(11, 'wick_short', cites(rfc, 'Section 2')),
    record(12, inXml, `<note>${inXml}!</note><xref type="uri" data="javascript:alert(1)"/>`),
    record('13-99', 'Unassigned'),
    ...Array.from({ length: 120 }, (_, n) => record(100 + n, `spare_${n}`)),
  ]),
);

const draft = publishDraft(
  'draft-example-answers',
  ['SHOULD NOT', 'MUST NOT'].map((level) => `1.  Opening\n\n   A server ${level} reuse a wick token.`),
  { header: `Obsoletes: ${old} (if approved)\n` },
);

beforeAll(refreshCatalog);

async function expectAsText(page, ...places) {
  expect(await page.all('[onerror]')).toEqual([]);
  for (const place of places) expect(await page.text(place), place).toContain(MARKUP);
}

describe('a comparison', () => {
  it('marks the words that differ, and links both rules', async () => {
    const page = await follow(`/compare?rfc=${old}&to=`);
    expect(await page.all('.section-heading')).toEqual(['Level changed', 'Reworded']);
    expect([await page.all('del'), await page.all('ins')]).toEqual([
      ['SHOULD', 'five'],
      ['MUST', 'ten'],
    ]);
    expect((await page.all('.pair a', 'href')).slice(0, 2)).toEqual([
      `/rfc/${old}/rule/R-1-1`,
      `/rfc/${rfc}/rule/R-1-1`,
    ]);
    expect(await page.text()).toContain('1 requirement unchanged');
    await expectAsText(page, '.pair');
  });

  it('keeps to one kind, and takes any other document', async () => {
    const page = await open(`/rfc/${rfc}/compare?to=${old}&kind=reworded`);
    expect(await page.all('ins')).toEqual(['five']);
  });

  it.each([old, `${draft}-00`])(
    "goes from the older to the newer, where a draft's tab names %s",
    async (older) => {
      const address = `/rfc/${older}/compare?to=${draft}-01`;
      expect(await (await follow(`/rfc/${draft}/compare`)).all('.row a', 'href')).toContain(address);
      const page = await follow(`/rfc/${draft}/compare?to=${older}`);
      expect([page.address, await page.all('del'), await page.all('ins')]).toEqual([
        address,
        ['SHOULD'],
        ['MUST'],
      ]);
    },
  );

  it('leaves the order alone where the draft is the older', async () => {
    const address = `/rfc/${draft}-00/compare?to=${draft}-01`;
    expect((await follow(address)).address).toBe(address);
  });

  it('asks for a document where nothing replaces this one', async () => {
    const page = await open(`/rfc/${rfc}/compare`);
    expect([page.status, await page.text('.empty')]).toEqual([
      200,
      expect.stringContaining('Name a document'),
    ]);
  });
});

describe('a grammar', () => {
  const path = `/rfc/${rfc}/grammar`;

  it('draws each rule, with links to the rules in it and without a style', async () => {
    const page = await open(path);
    expect(await page.all('.grammar h3')).toEqual(['greeting', 'count', 'tail']);
    expect(await page.all(`#rfc${rfc}-greeting svg text`)).toEqual([
      '"HELLO"',
      'SP',
      'count',
      'tail',
      'CRLF',
    ]);
    expect(await page.all(`#rfc${rfc}-count svg text`)).toEqual(['DIGIT', 'up to 3 times']);
    expect(await page.all('svg a', 'href')).toContain(`#rfc${rfc}-count`);
    expect(await page.all('[style], style, main img')).toEqual([]);
    expect(await page.text('svg text')).toContain('img src=x');
    await expectAsText(page, '.grammar pre');
  });

  it.each([
    ['hello 12\r\n', 'It matches greeting.'],
    ['HELLO 1234\r\n', 'It fails at character 10.'],
    ['HELLO 12', 'It ends too early. Expected there:'],
    ['', 'It ends too early.'],
  ])('tests %j', async (input, words) => {
    const page = await post(path, { rule: 'Greeting', input });
    expect(await page.text('#verdict')).toContain(words);
    expect(page.headers.get('Cache-Control')).toBe('private, no-cache');
  });

  it('shows a tested string as text', async () => {
    await expectAsText(
      await post(path, { rule: 'count', input: `</textarea>${MARKUP}` }),
      '#verdict',
      'textarea',
    );
  });

  it('names the nearest rules, or says that there is no grammar', async () => {
    expect(await (await open(`${path}?rule=greting`)).text('[role=alert]')).toMatch(
      /nearest are: greeting[^_]*$/,
    );
    expect(await (await open(`/rfc/${old}/grammar`)).text('.empty')).toContain('No ABNF was found');
  });
});

describe('a registry', () => {
  it('gives a value its name and a link to its section', async () => {
    const page = await open(`/registry?q=11&registry=${registry}`);
    expect((await page.all('.registered b'))[0]).toBe('wick_short');
    expect((await page.all('.registered a', 'href'))[0]).toBe(`/rfc/${rfc}/section/2`);
  });

  it('says that a value is unassigned', async () => {
    expect(await (await open(`/registry?q=50&registry=${registry}`)).text('.banner')).toContain('unassigned');
  });

  it('is listed in pages, as text, and with no address that runs', async () => {
    const page = await open(`/registry?registry=${registry}`);
    const [next] = await page.all('a[rel=next]', 'href');
    expect(await page.all('.registered')).toHaveLength(100);
    expect(await (await open(next)).all('.registered')).toHaveLength(23);
    expect(await page.all('a[href^=javascript]')).toEqual([]);
    await expectAsText(page, 'h2', '.registered b', '.registered .facts');
  });
});

describe('a statement', () => {
  it.each([
    ['The server reuses a wick token.', `It conflicts with RFC ${rfc}.`],
    ['The server never reuses a wick token.', `It is allowed by RFC ${rfc}.`],
    ['The server paints its wick token green.', 'It cannot be told.'],
  ])('%s', async (statement, verdict) => {
    const page = await post('/statement', { rfc: String(rfc), section: '', statement });
    expect(await page.text('#verdict strong')).toBe(verdict);
    expect(await page.all('.requirement', 'id')).toContain('R-1-1');
    // A rule that decides nothing is only a lead.
    expect((await page.all('h2'))[0]).toBe(
      verdict === 'It cannot be told.' ? 'The nearest rules Lead' : 'The rules that decide it',
    );
  });

  it('stays text, and tells that its RFC is obsolete', async () => {
    const page = await post('/statement', {
      rfc: String(old),
      statement: `A client shows ${MARKUP} to the keeper.`,
    });
    expect(await page.text('.standing')).toBe(`Obsolete. In its place today: RFC ${rfc}.`);
    await expectAsText(page, 'textarea', '.requirement');
  });

  it('is kept in its box where the RFC cannot be used', async () => {
    const page = await post('/statement', { rfc: 'lamp', statement: 'It shines.' });
    expect([page.status, await page.text('textarea')]).toEqual([400, 'It shines.']);
  });
});

describe('citations', () => {
  it('each get their line, their verdict and the way on', async () => {
    const text = [
      `RFC ${rfc}, Section 2`,
      `RFC ${rfc} §1: "A server MUST reuse a wick token."`,
      `RFC ${rfc}, Section 7`,
      `RFC ${old}, Section 1`,
      `</textarea>${MARKUP}`,
    ].join('\r\n\r\n');
    const page = await post('/citations', { text });
    expect(await page.all('.citation .level')).toEqual(['Found', 'Misquoted', 'No such section', 'Obsolete']);
    expect(await page.text('#verdict')).toBe('4 citations: 2 wrong, 1 of an obsolete RFC.');
    expect(await page.all('ins')).toEqual(['NOT']);
    expect(await page.text('.citation .amendment.is-lead')).toContain('MUST NOT reuse');
    expect((await page.all('.citation'))[3]).toMatch(new RegExp(`in line 7.*Today: RFC ${rfc} §1`));
    await expectAsText(page, 'textarea');
  });

  it.each([
    ['no citation', 'Lamps shine.', 200, 'No citation of an RFC was found'],
    ['too long a text', 'x'.repeat(50_001), 400, '50,000 characters'],
  ])('answer %s with a page', async (_, text, status, words) => {
    const page = await post('/citations', { text });
    expect([page.status, await page.text('#verdict, [role=alert]')]).toEqual([
      status,
      expect.stringContaining(words),
    ]);
  });

  it('answer too large a request with a page', async () => {
    const page = await post('/citations', { text: 'x'.repeat(600_000) });
    expect([page.status, await page.text('h1')]).toEqual([413, 'That is too much text']);
  });
});

describe('a form that a browser posts', () => {
  const send = (path, fields) =>
    open(path, { method: 'POST', headers: { Accept: 'text/html' }, body: new URLSearchParams(fields) });

  it.each([
    ['/statement', { rfc: String(rfc), statement: 'The server reuses a wick token.' }, 'It conflicts'],
    ['/citations', { text: `RFC ${rfc}, Section 7 & #8` }, '1 wrong'],
    [`/rfc/${rfc}/grammar`, { rule: 'greeting', input: 'HELLO 1\r\n' }, 'It matches'],
    [`/rfc/${rfc}/grammar`, { rule: 'greeting', input: '' }, 'It ends too early'],
  ])('to %s leads to an address with the same answer', async (path, fields, words) => {
    const { status, headers } = await send(path, fields);
    expect([status, headers.get('Location')]).toEqual([303, `${path}?${new URLSearchParams(fields)}`]);
    expect(await (await follow(headers.get('Location'))).text('#verdict')).toContain(words);
  });

  it('is answered in place where it is too long for one', async () => {
    const page = await send('/citations', { text: `RFC ${rfc}, Section 7. ${'Lamps shine. '.repeat(200)}` });
    expect([page.status, await page.text('#verdict')]).toEqual([200, '1 citation: 1 wrong.']);
  });
});
