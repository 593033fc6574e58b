import { env } from 'cloudflare:workers';
import { afterEach, beforeAll, describe, expect, it } from 'vitest';
import { textRfc, xmlReferences, xmlRfc, xmlSection } from '../support/documents';
import { call, pages, untilUpdatesRead } from '../support/mcp';
import { publish, reportErratum, upstream } from '../support/upstream';
import { ORIGIN, refreshCatalog, request } from '../support/worker';
import { publishDraft } from '../support/drafts';
import { follow, MARKUP, open, post } from '../support/pages';

const times = (count, make) => Array.from({ length: count }, (_, n) => make(n + 1));
const citing = (cited, middle = xmlSection('1', 'Rules', '')) =>
  xmlRfc(middle, xmlReferences('9', 'Normative References', cited));

const wire = publish({ xml: citing([]), title: 'Wire' });
const framing = publish({ xml: citing([wire]), title: 'Framing', obsoletedBy: [wire] });
const rfc = publish({
  title: 'The Lantern Protocol',
  updatedBy: [wire],
  xml: citing(
    [framing],
    xmlSection('1', 'Terminology', '<dl><dt>Wick:</dt><dd>A random value that names one session.</dd></dl>') +
      xmlSection(
        '2',
        'Opening',
        '<t>A client MUST greet the lamp and MUST wait. A server MUST NOT shout.</t>' +
          xmlSection(
            '2.1',
            'Refusal',
            '<t>A server SHOULD refuse in these cases:</t><ul><li>it is dark;</li><li>it is late.</li></ul>',
          ),
      ) +
      xmlSection('3', 'Closing, at Last', '<t>A client MAY wave 3 times.</t>'),
  ),
});
const erratum = reportErratum({
  rfc,
  section: '3',
  original: 'A client MAY wave 3 times.',
  corrected: 'A client MAY wave 4 times.',
});
const ancient = publish({ text: textRfc('1.  Rules\n\n   A host must answer.'), obsoletedBy: [framing] });

const standard = publish({
  xml: citing([]),
  title: 'Wicks',
  updatedBy: [framing, wire],
  series: ['STD0031'],
});
const historic = publish({ xml: citing([]), status: 'HISTORIC' });
const informational = publish({ xml: citing([]), status: 'INFORMATIONAL' });
const BEAMS = '1.  Beams\n\n   A beacon MUST shine.';
const draft = publishDraft('draft-example-standing', [BEAMS, BEAMS], {
  header: `Obsoletes: ${wire} (if approved)\n`,
});
const summarised = publish({
  xml: xmlRfc(
    xmlSection(
      '1',
      'Rules',
      '<t>A lamp MUST be lit at dusk.</t><t>A lamp MUST be dry.</t><t>A keeper must rest.</t>',
    ) + xmlSection('2', 'Summary', '<t>A lamp MUST be lit at dusk.</t>'),
  ),
});

const LONG = 900;
const long = publish({
  xml: xmlRfc(
    xmlSection(
      '1',
      'Frames',
      times(LONG, (n) =>
        xmlSection(`1.${n}`, `Frame ${n}`, `<t>A client MUST send frame number ${n} in good time.</t>`),
      ).join(''),
    ),
  ),
});

const inXml = MARKUP.replaceAll('<', '&lt;');
const hostileCited = publish({ xml: citing([]), title: MARKUP });
const hostile = publish({
  title: `Beacon ${MARKUP}`,
  abstract: `A beacon ${MARKUP}`,
  xml: citing(
    [hostileCited],
    xmlSection('1', 'Terminology', `<dl><dt>Flare:</dt><dd>A frame that holds ${inXml} alone.</dd></dl>`) +
      xmlSection('2', inXml, `<t>A client MUST send ${inXml} as follows:</t><ul><li>${inXml}</li></ul>`),
  )
    .replace('The Lantern Protocol', inXml)
    .replace(/Cited \d+/, inXml),
});
reportErratum({
  rfc: hostile,
  section: '2',
  original: `A client MUST send ${MARKUP} as follows:`,
  corrected: `A client MUST NOT send ${MARKUP} as follows:`,
  notes: MARKUP,
});

beforeAll(async () => {
  await refreshCatalog();
  await untilUpdatesRead(rfc);
});
afterEach(() => {
  upstream.fault = () => undefined;
  delete env.CALL_LIMIT;
});

describe('every page', () => {
  it.each([
    '/',
    '/search',
    '/search?q=lantern',
    '/nowhere',
    ...['/updates', '/compare', '/grammar', '/registry', '/statement', '/citations'],
    ...['/text', '/updates', '/compare', '/grammar'].map((part) => `/rfc/${rfc}${part}`),
    ...['', '/definitions', '/dependencies?depth=2', '/errata'].map((part) => `/rfc/${rfc}${part}`),
  ])('%s keeps to its policy, and has one heading and named fields', async (path) => {
    const page = await open(path);
    const policy = page.headers.get('Content-Security-Policy');
    expect(policy).toContain("default-src 'none'");
    expect(policy).not.toMatch(/unsafe|http|\*/);
    expect(await page.all('[style], style, script:not([src])')).toEqual([]);
    for (const address of [...(await page.all('[src]', 'src')), ...(await page.all('link', 'href'))]) {
      expect(address).toMatch(/^\/\w/);
      expect((await request(address)).status).toBe(200);
    }
    expect(await page.all('h1')).toHaveLength(1);
    expect(await page.all('input[id], select, textarea', 'id')).toEqual(await page.all('label[for]', 'for'));
  });

  it('is revalidated by its ETag', async () => {
    const { headers } = await request(`/rfc/${rfc}`);
    expect(headers.get('Cache-Control')).toBe('public, max-age=300');
    const again = await request(`/rfc/${rfc}`, { headers: { 'If-None-Match': headers.get('ETag') } });
    expect(again.status).toBe(304);
  });

  const query = encodeURIComponent(MARKUP);
  it.each([
    [
      `/rfc/${hostile}`,
      ['h1', 'title', '.requirement p', '.requirement ul.quoted', '.passage', '.outline', 'dd'],
    ],
    [
      `/rfc/${hostile}/text/2?quote=${query}&q=${query}`,
      ['title', '.text h2', '.text > section > p', '.text li', '.text dd', '.amendment'],
    ],
    [`/rfc/${hostile}/errata`, ['.passage', '.as-written']],
    [`/rfc/${hostile}/definitions?term=${query}`, ['dd']],
    [`/rfc/${hostile}/dependencies?depth=2`, ['.graph', '.references']],
    [`/rfc/${rfc}?role=${query}&query=${query}&level=${query}`, ['option']],
    [`/search?q=beacon+${query}`, ['title']],
    ['/search?q=beacon', ['.result h2', '.result .quoted']],
  ])('shows markup as text in %s', async (path, places) => {
    const page = await open(path);
    expect(await page.all('[onerror]')).toEqual([]);
    for (const place of places) expect(await page.text(place), place).toContain(MARKUP);
  });

  it('shows markup as text in an error', async () => {
    const page = await open(`/rfc/${query}`);
    expect(await page.all('[onerror]')).toEqual([]);
    expect(await page.text()).toContain('<img src=x onerror=alert(1)>');
  });
});

describe('/', () => {
  it("gives this deployment's own URL in each set-up", async () => {
    const page = await open('/');
    const [url, command, cursor, code] = await page.all('.copyable code');
    expect(url).toBe(`${ORIGIN}/mcp`);
    expect(command).toBe(`claude mcp add --transport http rfc ${url}`);
    expect(JSON.parse(cursor)).toEqual({ mcpServers: { rfc: { url } } });
    expect(JSON.parse(code)).toEqual({ servers: { rfc: { type: 'http', url } } });
    expect(await page.all('.cards a', 'href')).toEqual(
      expect.arrayContaining([6455, 9293, 7540].map((number) => `/rfc/${number}/checklist.md`)),
    );
  });

  it('says that claude.ai needs a public URL on localhost only', async () => {
    expect(await (await open('http://localhost:8787/')).text()).toContain('needs a public URL');
    expect(await (await open('/')).text()).not.toContain('needs a public URL');
  });

  it('keeps crawlers from RFCs and searches', async () => {
    expect(await (await request('/robots.txt')).text()).toMatch(/Disallow: \/rfc\/\nDisallow: \/search/);
  });
});

describe('/rfc/{number}', () => {
  it.each([
    ['', ['R-2-1', 'R-2-2', 'R-2-3', 'R-2.1-1', 'R-3-1']],
    ['level=&role=&section=&query=&utm_source=mail', ['R-2-1', 'R-2-2', 'R-2-3', 'R-2.1-1', 'R-3-1']],
    ['level=mandatory', ['R-2-1', 'R-2-2', 'R-2-3']],
    ['role=server', ['R-2-3', 'R-2.1-1']],
    ['section=2&role=client', ['R-2-1', 'R-2-2']],
    ['query=wave', ['R-3-1']],
    ['ids=R-2.1-1', ['R-2.1-1']],
    ['section=1', []],
  ])('lists for ?%s', async (filters, ids) => {
    expect(await (await open(`/rfc/${rfc}?${filters}`)).all('.requirement', 'id')).toEqual(ids);
  });

  it('shows the filters in force, however they were written', async () => {
    const page = await open(`/rfc/${rfc}?level=mandatory&role=Servers&section=Section+2.`);
    expect(await page.all('option[selected]')).toEqual(['Mandatory (1)', 'server', '2 Opening']);
    expect(await page.all('.downloads a', 'href')).toEqual(
      ['md', 'csv'].map(
        (extension) => `/rfc/${rfc}/checklist.${extension}?role=server&section=2&level=mandatory`,
      ),
    );
  });

  it("counts each section's requirements in the outline, whichever section is chosen", async () => {
    const page = await open(`/rfc/${rfc}?section=3&role=server`);
    expect(await page.all('.outline li a')).toEqual(
      expect.arrayContaining(['2 Opening 2', '2.1 Refusal 1', '3 Closing, at Last']),
    );
  });

  it('gives a requirement its link, its list and its errata', async () => {
    const page = await open(`/rfc/${rfc}`);
    expect(await page.all('[id="R-2.1-1"] ul.quoted li')).toEqual(['it is dark;', 'it is late.']);
    expect(await page.all('[id="R-3-1"] .outward', 'href')).toEqual([
      `https://www.rfc-editor.org/errata/eid${erratum}`,
      `https://www.rfc-editor.org/rfc/rfc${rfc}.html#section-3`,
    ]);
    expect(await page.all('.requirement .passage code')).toEqual(['A client MAY wave 4 times.']);
  });

  it('marks only its own keyword where a sentence has two', async () => {
    const html = await (await request(`/rfc/${rfc}?ids=R-2-2`)).text();
    expect(html).toContain('A client MUST greet the lamp and <mark>MUST</mark> wait.');
  });

  it.each([
    [wire, 'Current. This is still the one to implement.'],
    [standard, `Current. This is still the one to implement. Read it with the changes of RFC ${wire}.`],
    [ancient, `Obsolete. In its place today: RFC ${wire}.`],
    [historic, 'Historic. No RFC replaces it, but it is no longer recommended.'],
    [informational, 'Not replaced. But the index does not list it as a standard.'],
    [draft, `A draft. It is work in progress: no standard, and it may change. It would revise RFC ${wire}.`],
    [`${draft}-00`, `Overtaken. This draft was followed by ${draft}-01.`],
  ])('says whether %s is the one to implement', async (name, words) => {
    expect(await (await follow(`/rfc/${name}`)).all('main > .banner')).toEqual([words]);
  });

  it('gives the titles of its successors and updates, and says which of them have been replaced', async () => {
    const replaced = `RFC ${framing} Framing Replaced by RFC ${wire}`;
    const old = await open(`/rfc/${ancient}`);
    expect(await old.all('.successor, .family p')).toEqual([
      `RFC ${wire} Wire`,
      `Earlier successor: ${replaced}`,
    ]);
    const current = await open(`/rfc/${standard}`);
    expect((await current.all('.family p')).sort()).toEqual([
      `Update: RFC ${wire} Wire`,
      `Update: ${replaced}`,
    ]);
    expect(await current.all('main > .facts a')).toContain('STD 31');
  });

  it('does not call an RFC current while the index says nothing of it', async () => {
    const unlisted = publish({ xml: citing([]) });
    upstream.fault = (url) => !url.endsWith(`rfc${unlisted}.xml`) && '503';
    expect(await (await open(`/rfc/${unlisted}`)).text('main > .banner')).toMatch(/^Not known/);
  });

  it('shows each note once', async () => {
    const notes = await (await open(`/rfc/${ancient}`)).text('.note');
    expect(notes.match(/Read from plain text|inferred from lower-case/g)).toHaveLength(2);
  });

  it('reaches every requirement once through its pages, keeping the filters', async () => {
    const ids = [];
    for (let path = `/rfc/${long}?role=client`; path;) {
      expect(path).toContain('role=client');
      const page = await open(path);
      ids.push(...(await page.all('.requirement', 'id')));
      [path] = await page.all('a[rel=next]', 'href');
    }
    expect(ids).toEqual(times(LONG, (n) => `R-1.${n}-1`));
  });

  it('joins an outline that the tool gives in several pages', async () => {
    expect((await pages('get_rfc_structure', { rfc: long })).length).toBeGreaterThan(1);
    const numbers = async (path) => (await open(path)).all('.outline .number');
    expect(await numbers(`/rfc/${long}`)).toEqual(['1']);
    expect(await numbers(`/rfc/${long}?section=1.5`)).toEqual(['1', ...times(LONG, (n) => `1.${n}`)]);
  });

  it('gives the definitions, and looks one up', async () => {
    const terms = async (path) => (await open(path)).all('.definitions dt');
    expect(await terms(`/rfc/${rfc}`)).toEqual(['Wick']);
    expect(await terms(`/rfc/${rfc}/definitions?term=random`)).toEqual(['Wick']);
    expect(await terms(`/rfc/${rfc}/definitions?term=zebra`)).toEqual([]);
  });

  it('draws the direct references without loading them, and deeper ones on request', async () => {
    const far = publish({ xml: citing([]) });
    const near = publish({ xml: citing([far]) });
    const root = publish({ xml: citing([near, near, framing]) });
    const drawn = async (path) => (await open(path)).all('.graph a', 'href');
    const links = (...numbers) => numbers.map((number) => `/rfc/${number}`);
    expect(await drawn(`/rfc/${root}`)).toEqual(links(root, framing, near));
    expect(upstream.hits(new RegExp(`rfc${near}\\.`))).toBe(0);
    expect(await drawn(`/rfc/${root}/dependencies?depth=2`)).toEqual(links(root, framing, near, wire, far));
    expect(await (await open(`/rfc/${root}`)).all('.graph .obsolete', 'href')).toEqual(links(framing));
  });

  it('draws a cycle', async () => {
    publish({ number: 30001, xml: citing([30002, 30001]) });
    publish({ number: 30002, xml: citing([30001]) });
    const page = await open('/rfc/30001/dependencies?depth=3');
    expect(await page.all('.graph a', 'href')).toEqual(['/rfc/30001', '/rfc/30002']);
    expect(await page.text('details')).toContain('RFC 30002 citesRFC 30001');
  });

  it('is not stored while text stands in for XML', async () => {
    const number = publish({ xml: citing([]), text: textRfc('1.  Rules\n\n   A host MUST answer.') });
    upstream.fault = (url) => url.endsWith('.xml') && '503';
    for (const path of [`/rfc/${number}`, `/rfc/${number}/checklist.csv`]) {
      const { status, headers } = await request(path);
      expect([status, headers.get('Cache-Control')]).toEqual([200, 'no-store']);
    }
  });
});

describe('the checklist download', () => {
  it.each([
    ['md', 'markdown', 'text/markdown'],
    ['csv', 'csv', 'text/csv'],
  ])('as .%s is whole where the tool takes several pages', async (extension, format, type) => {
    expect((await pages('generate_checklist', { rfc: long, format })).length).toBeGreaterThan(1);
    const response = await request(`/rfc/${long}/checklist.${extension}`);
    expect(response.headers.get('Content-Type')).toBe(`${type}; charset=utf-8`);
    expect(response.headers.get('Content-Disposition')).toBe(
      `attachment; filename="rfc${long}-checklist.${extension}"`,
    );
    expect((await response.text()).match(/frame number \d+/g)).toEqual(
      times(LONG, (n) => `frame number ${n}`),
    );
  });

  it('keeps to the level and the words of the filters', async () => {
    const page = await open(`/rfc/${rfc}?level=MUST+NOT&query=server`);
    for (const address of await page.all('.downloads a', 'href')) {
      const text = await (await request(address)).text();
      expect(text).toContain('shout');
      expect(text).not.toMatch(/SHOULD refuse|greet the lamp and|wave/);
    }
    expect(await (await request(`/rfc/${rfc}/checklist.md?query=wave`)).text()).not.toContain('shout');
  });

  it.each([
    ['R-1-2', ['be dry']],
    ['r-2-1', ['be lit']],
    ['R-1-1,R-1-2', ['be lit', 'be dry']],
  ])('holds only the rules %s', async (ids, words) => {
    const addresses = await (await open(`/rfc/${summarised}?ids=${ids}`)).all('.downloads a', 'href');
    expect(addresses).toHaveLength(2);
    for (const address of addresses) {
      const text = await (await request(address)).text();
      expect([...new Set(text.match(/be lit|be dry|must rest/g))], address).toEqual(words);
    }
  });

  it.each(['md', 'csv'])("holds the page's warnings as .%s", async (extension) => {
    const text = await (await request(`/rfc/${ancient}/checklist.${extension}`)).text();
    for (const words of ['Read from plain text', 'inferred from lower-case', `RFC ${framing}`])
      expect(text).toContain(words);
  });

  it('is for the chosen role and section', async () => {
    const section = 'Closing, at Last';
    const response = await request(
      `/rfc/${rfc}/checklist.md?${new URLSearchParams({ role: 'client', section })}`,
    );
    const { markdown } = await call('generate_checklist', { rfc, role: 'client', sections: [section] });
    expect(await response.text()).toBe(markdown);
    expect(response.headers.get('Content-Disposition')).toContain(
      `"rfc${rfc}-client-closing-at-last-checklist.md"`,
    );
  });
});

describe('/search', () => {
  it.each([
    ['/search?q=9293', '/rfc/9293'],
    ['/search?q=+RFC+0793+&rfc=&level=', '/rfc/793'],
    ['/search?q=https://www.rfc-editor.org/rfc/rfc6455.html', '/rfc/6455'],
    ['/rfc/rfc0793/errata?a=b', '/rfc/793/errata?a=b'],
  ])('leads from %s to %s', async (path, target) => {
    expect((await request(path, { redirect: 'manual' })).headers.get('Location')).toBe(target);
  });

  it('finds an RFC by its words', async () => {
    expect(await (await open('/search?q=wire')).all('.result h2 a', 'href')).toContain(`/rfc/${wire}/text`);
  });

  it('looks for a number within one RFC, and marks it', async () => {
    const page = await open(`/search?q=417&rfc=${long}&level=MUST`);
    expect(await page.all('.result mark')).toEqual(['417']);
    expect(await page.all('.result a', 'href')).toContain(`/rfc/${long}?ids=R-1.417-1#requirements`);
  });

  it('says how much is indexed, without the advice that is meant for a model', async () => {
    for (let unread = 0; unread < 20; unread++) publish({ xml: citing([]) });
    await refreshCatalog();
    expect((await call('search_rfcs', { query: 'wire' }))._sourceNote).toContain('Send rfc');
    const note = await (await open('/search?q=wire')).text('.note');
    expect(note).toContain('are indexed');
    expect(note).not.toContain('Send rfc');
  });

  it.each(['98765', 'RFC 0', '1234567'])('says that %s is no RFC', async (q) => {
    expect(await (await follow(`/search?q=${q}`)).text()).toMatch(/No such RFC|There is no RFC \d+/);
  });

  it('says when nothing was found', async () => {
    expect(await (await open('/search?q=zyzzyva')).text()).toContain('Nothing was found');
  });
});

describe('errors', () => {
  it.each([
    ['/nowhere', 404, 'No such page', '/'],
    ['/rfc/9110abc', 404, '"9110abc" is not an RFC number', '/'],
    ['/rfc/98765', 404, 'No such RFC', '/'],
    ['/rfc/19999', 404, 'Only a PDF exists', 'https://www.rfc-editor.org/rfc/rfc19999.pdf'],
    [`/rfc/${rfc}?section=2.7`, 400, '2.1 (Refusal)', `/rfc/${rfc}#requirements`],
    [`/rfc/${rfc}?role=baker`, 400, 'no role "baker"', `/rfc/${rfc}#requirements`],
    [`/rfc/${rfc}?level=OUGHT`, 400, 'MUST NOT', `/rfc/${rfc}#requirements`],
    [`/rfc/${rfc}?page=2`, 400, 'the last is 1', `/rfc/${rfc}#requirements`],
    [`/rfc/${rfc}/checklist.csv?role=baker`, 400, 'no role "baker"', `/rfc/${rfc}`],
    [`/rfc/${rfc}/dependencies?depth=9`, 400, 'from 1 to 3', `/rfc/${rfc}`],
    ['/search?q=lamp&rfc=x', 400, '"x" cannot be used as the RFC', undefined],
    ['/search?q=lamp&includeObsolete=perhaps', 400, 'Give true or false', undefined],
    [`/rfc/${rfc}/section/2.7`, 400, '2.1 (Refusal)', `/rfc/${rfc}/text/2.1#section-2.1`],
    [`/rfc/${rfc}/rule/R-2-9`, 400, 'No such requirement', `/rfc/${rfc}`],
    [`/rfc/${rfc}/compare?to=x`, 400, 'cannot be used as the newer documents', undefined],
    [`/rfc/${rfc}/updates?section=9.9`, 400, 'has no section "9.9"', undefined],
    ['/grammar?rfc=', 400, 'Fill in the RFC', undefined],
    ['/statement?rfc=98765&statement=Lamps+shine', 404, '98765', undefined],
    ['/registry?registry=two+words!', 400, 'cannot be used as the registry', undefined],
  ])('%s is a %i page that helps', async (path, status, words, link) => {
    const page = await open(path);
    expect([page.status, page.headers.get('Cache-Control')]).toEqual([status, 'no-store']);
    expect(page.headers.get('Content-Disposition')).toBeNull();
    expect(await page.text()).toContain(words);
    expect(await page.text()).not.toMatch(
      /[a-z]_[a-z]|include[A-Z]|argument|(?:rfc|level|depth|query) cannot/,
    );
    if (link) expect(await page.all('main a', 'href')).toContain(link);
  });

  it('offers the RFC Editor and another try while the upstream is down', async () => {
    const number = publish({ xml: citing([]) });
    upstream.fault = () => '503';
    const page = await open(`/rfc/${number}?role=client`);
    expect(page.status).toBe(503);
    expect(await page.all('main a', 'href')).toEqual([
      `/rfc/${number}?role=client`,
      `https://www.rfc-editor.org/rfc/rfc${number}.html`,
      '/',
    ]);
  });

  it('keeps a posted text for another try', async () => {
    const fields = { text: `${MARKUP}\r\nRFC ${rfc}, Section 2` };
    env.CALL_LIMIT = { limit: async () => ({ success: false }) };
    const page = await post('/citations', fields);
    expect([page.status, await page.all('main [method=post]', 'action')]).toEqual([429, ['/citations']]);
    expect(await page.all('[method=post] [name=text]', 'value')).toEqual([fields.text]);
    expect(await page.all('[method=post] button, [onerror]')).toEqual(['Try again']);
  });

  it('tells how long to wait at the rate limit, in a page that still has its style', async () => {
    env.CALL_LIMIT = { limit: async () => ({ success: false }) };
    const page = await open(`${ORIGIN}//elsewhere.example/`);
    expect([page.status, page.headers.get('Retry-After')]).toEqual([429, '60']);
    expect(await page.text()).toContain('Try again in 60 seconds');
    expect(await page.all('main a', 'href')).toEqual(['/elsewhere.example/', '/']);
    expect((await request('/style.css')).status).toBe(200);
  });
});
