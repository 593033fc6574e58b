import { env } from 'cloudflare:workers';
import fc from 'fast-check';
import { afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { describeCorpus, useRealCatalog } from '../../support/corpus';
import { textRfc, xmlReferences, xmlRfc, xmlSection } from '../../support/documents';
import { call, refusal } from '../../support/mcp';
import { publish, upstream } from '../../support/upstream';
import { admin, forgetMemory, refreshCatalog } from '../../support/worker';

const search = (query: string, args = {}) => call('search_rfcs', { query, ...args });
const found = async (query: string, args = {}) => (await search(query, args)).results.map(({ rfc }) => rfc);
const sections = (...contents: [title: string, content: string][]) =>
  contents.map(([title, content], place) => xmlSection(String(place + 1), title, content)).join('');
const saying = (paragraph: string) => xmlRfc(sections(['Rules', `<t>${paragraph}</t>`]));

async function load(rfc: number, force = false) {
  const { results } = await admin('prefetch', { rfcs: [rfc], force });
  expect(results[0].outcome).toBe('fetched');
}

/** Publishes an RFC, and has it listed and indexed. */
async function indexed(entry: object) {
  const rfc = publish(entry);
  await refreshCatalog();
  await load(rfc);
  return rfc;
}

const { CATALOG, SEARCH_INDEX_MB } = env;
afterEach(() => {
  Object.assign(env, { CATALOG, SEARCH_INDEX_MB });
  upstream.fault = () => undefined;
});

describe('before any document is loaded', () => {
  it('says so while the list of RFCs cannot be had', async () => {
    upstream.fault = (url) => url.includes('rfc-index') && '503';
    expect(await search('lantern')).toEqual({
      _warnings: [{ code: 'index_not_loaded', text: expect.any(String) }],
      results: [],
      coverage: { documents: 0, fullText: 0 },
      _sourceNote: expect.stringContaining('The list of RFCs could not be loaded'),
    });
    // Nor does it claim that the list lacks something.
    expect((await search('BCP 14', { since: 1990 }))._warnings).toMatchObject([{ code: 'index_not_loaded' }]);
  });

  it('finds titles first, then abstracts and keywords', async () => {
    const inAbstract = publish({ title: 'Night Work', abstract: 'It is dark. Beacons guide ships.' });
    const inKeywords = publish({ title: 'Coastal Lights', keywords: ['beacon'] });
    const inTitle = publish({ title: 'The Beacon Format' });
    await refreshCatalog();
    const { results, coverage, _sourceNote } = await search('beacons');
    expect(results.map(({ rfc }) => rfc)).toEqual([inTitle, inAbstract, inKeywords]);
    expect(results[1]).toEqual({
      rfc: inAbstract,
      title: 'Night Work',
      status: 'PROPOSED STANDARD',
      snippet: 'Beacons guide ships.',
      url: `https://www.rfc-editor.org/rfc/rfc${inAbstract}.html`,
    });
    expect(coverage).toEqual({ documents: 4, fullText: 0 });
    expect(_sourceNote).toContain('of 0 of 4 RFCs are indexed');
  });

  it('follows a change in the index', async () => {
    const number = publish({ title: 'Semaphore Flags' });
    await refreshCatalog();
    publish({ number, title: 'Pennant Flags' });
    await refreshCatalog();
    expect([await found('semaphore'), await found('pennant')]).toEqual([[], [number]]);
  });
});

describe('the text of loaded documents', () => {
  let rfc;
  beforeAll(async () => {
    rfc = await indexed({
      xml: xmlRfc(
        sections(
          ['Wicks', '<t>Wicks are cotton. The maximum length of a wick is 63 inches.</t>'],
          ['Versions', '<t>GLOW/2 replaces GLOW/1.1 and hashes with SHA-256.</t><t>GLOW has 3 colours.</t>'],
          ['Probes', '<t>A keep-alive flickers. The If-Lit field carries RST_FLAME in LUX 1.3.</t>'],
          ['Bindings', '<t>A binding exists for C++ only.</t>'],
          ['Letters', '<t>Plan C is a near miss, and a wick has no title.</t>'],
          ['Smoke', '<t>A lamp MUST NOT smoke indoors. A lamp MAY smoke outdoors. Smoke is grey.</t>'],
          ['Fuel', '<t>A lamp MUST NOT:</t><ul><li>burn petrol</li><li>burn whale oil</li></ul>'],
          ['Soot', '<t>A keeper MUST never do this:</t><t>Sweep the chimney while hot.</t>'],
          ['Frame', '<artwork>+--------+\n| Mantle |\n+--------+</artwork><t>The mantle glows.</t>'],
          ['Terms', '<dl><dt>Snuffer:</dt><dd>A cone on a handle. It is brass.</dd></dl>'],
          ['Range', '<t>Lamps vary. The beam carries 20 miles. This is the nominal reach.</t>'],
          ['Run-on', `<t>A keeper SHALL NOT ${'wait and '.repeat(150)}polish the lens.</t>`],
          ['Dump', `<t>A keeper SHALL NOT ${'sit and '.repeat(900)}wind the clockwork.</t>`],
        ),
      ),
    });
  });

  describe.each([
    ['in the index', () => ({})],
    ['in one RFC', () => ({ rfc })],
  ])('%s', (_, scope) => {
    it.each([
      ['what is the maximum length of a wick?', '1'],
      ['GLOW/2', '2'],
      ['glow2', '2'],
      ['GLOW/1.1', '2'],
      ['sha256', '2'],
      ['keepalives', '3'],
      ['if-lit', '3'],
      ['RST_FLAME', '3'],
      ['lux1.3', '3'],
      ['C++', '4'],
      ['"C++"', '4'],
      ['"wick has no title"', '5'],
      ['“near miss” wick', '5'],
      ['"a miss near', '5'],
      ['NEAR(miss plan)', '5'],
      ['title:plan* OR -^miss', '5'],
      ['"is a near miss, and a wick has no title"', '5'],
      ['"and a"', '5'],
    ])('finds %s in section %s', async (query, section) => {
      expect((await search(query, scope())).results[0]).toMatchObject({ rfc, section });
    });

    it.each([
      'GLOW/3',
      'C#',
      '"title has no wick"',
      '"is a near miss, and a wick has no colour"',
      '"cotton" "petrol"',
    ])('finds nothing for %s', async (query) => expect(await found(query, scope())).toEqual([]));

    it.each([
      ['inches', 'The maximum length of a wick is 63 inches.'],
      ['whale', 'A lamp MUST NOT: […] burn whale oil'],
      ['chimney', 'A keeper MUST never do this: […] Sweep the chimney while hot.'],
      ['nominal', 'The beam carries 20 miles. This is the nominal reach.'],
      ['mantle', 'The mantle glows.'],
      ['snuffer', 'Snuffer: […] A cone on a handle. It is brass.'],
      ['lens', expect.stringMatching(/^\[…\] SHALL NOT \[…\] (wait |and )+polish the lens\.$/)],
      ['clockwork', expect.stringMatching(/^\[…\] SHALL NOT \[…\] (sit |and )+wind the clockwork\.$/)],
    ])('quotes the words around %s, and hides no negation', async (query, snippet) => {
      expect((await search(query, scope())).results[0].snippet).toEqual(snippet);
    });

    it('searches only the requirements of a level', async () => {
      const snippets = async (level) => (await search('smoke', { level, ...scope() })).results;
      expect(await snippets('must_not')).toMatchObject([
        { rfc, id: 'R-6-1', level: 'MUST NOT', section: '6', snippet: 'A lamp MUST NOT smoke indoors.' },
      ]);
      expect(await snippets('MUST')).toEqual([]);
      expect((await snippets(['MAY', 'mandatory'])).map(({ id }) => id).sort()).toEqual(['R-6-1', 'R-6-2']);
      expect((await search('petrol', { level: 'mandatory', ...scope() })).results[0].snippet).toBe(
        'A lamp MUST NOT: […] burn petrol […] burn whale oil',
      );
    });

    it('answers any query', async () => {
      const pieces = [
        ...'"\'*^:()+-{},.\\%\0#/ “',
        'AND',
        'OR',
        'NOT',
        'NEAR',
        'wick',
        'RFC ',
        '1',
        'İ',
        '灯',
        '🕯',
        'Ⅷ',
        '\u{1E4D0}',
      ];
      const queries = fc
        .array(fc.constantFrom(...pieces), { maxLength: 14 })
        .map((parts) => `${parts.join('')}!`);
      for (const query of fc.sample(queries, { seed: 6, numRuns: 80 })) {
        expect((await search(query, scope())).results).toBeInstanceOf(Array);
      }
    });

    it.each([
      ['***', 'The query has no word to search for.'],
      [Array.from({ length: 40 }, (_, place) => `word${place}`).join(' '), 'Only the first 20 words'],
    ])('says what it could not search for', async (query, note) => {
      expect((await search(query, scope()))._sourceNote).toContain(note);
    });
  });

  it('lists an RFC once, but in one RFC each section, up to the limit', async () => {
    expect(await found('keeper')).toEqual([rfc]);
    expect(await found('keeper', { rfc })).toEqual([rfc, rfc, rfc]);
    expect(await found('keeper', { rfc, limit: 2 })).toHaveLength(2);
  });

  it('indexes a document that another tool loaded', async () => {
    const number = publish({ xml: saying('Heliographs flash.') });
    await call('get_rfc_structure', { rfc: number });
    // It is not in the list of RFCs yet, so the title is the document's own.
    await expect
      .poll(async () => (await search('heliograph')).results, { timeout: 20_000 })
      .toMatchObject([{ rfc: number, title: 'The Lantern Protocol', status: 'UNKNOWN', section: '1' }]);
  });

  it('stores the passage index once when the search itself loads the document', async () => {
    const number = publish({ xml: saying('Maroons bang.') });
    const put = vi.spyOn(env.DOCUMENTS, 'put');
    await search('maroons', { rfc: number });
    await expect.poll(() => found('maroons'), { timeout: 20_000 }).toEqual([number]);
    expect(put.mock.calls.filter(([key]) => key === `passages/rfc${number}`)).toHaveLength(1);
    put.mockRestore();
  });

  it('replaces the rows of a document that is loaded again', async () => {
    const number = await indexed({ xml: saying('Keepers MUST burn tallow.') });
    const { coverage } = await search('tallow');
    publish({ number, xml: saying('Keepers MUST burn paraffin.') });
    await load(number, true);
    expect([await found('tallow'), await found('tallow', { level: 'MUST' })]).toEqual([[], []]);
    expect(await search('paraffin')).toMatchObject({ results: [{ rfc: number }], coverage });
  });

  it('indexes a section that is larger than any value of D1', async () => {
    const paragraphs = `<t>${'The fog is thick and the night is long. '.repeat(30)}</t>`.repeat(1900);
    const number = await indexed({
      xml: xmlRfc(sections(['Fog', `${paragraphs}<t>Sound the diaphone.</t>`])),
    });
    expect((await search('diaphone')).results).toMatchObject([
      { rfc: number, snippet: 'Sound the diaphone.' },
    ]);
  });

  it('shows lower-case rules only within their own RFC, with a note', async () => {
    const number = await indexed({ text: textRfc('1.  Rules\n\n   A host must douse the brazier.') });
    expect(await found('brazier', { level: 'MUST' })).toEqual([]);
    expect(await search('brazier', { level: 'MUST', rfc: number })).toMatchObject({
      results: [{ id: 'R-1-i1' }],
      _sourceNote: expect.stringContaining('inferred from lower-case words'),
    });
  });

  it('leaves out results that the reply has no room for', async () => {
    const many = Array.from({ length: 50 }, () => ['Oil', `<t>Pour ${'more oil and '.repeat(58)}stop.</t>`]);
    const { results, _sourceNote } = await search('oil', {
      rfc: publish({ xml: xmlRfc(sections(...many)) }),
      limit: 50,
    });
    expect(results.length).toBeGreaterThan(30);
    expect(_sourceNote).toContain(`Only ${results.length} results fit`);
  });
});

describe('ranking', () => {
  it('puts standards before notes, and notes before history', async () => {
    const [historic, standard, note] = ['HISTORIC', 'INTERNET STANDARD', 'INFORMATIONAL'].map((status) =>
      publish({ title: 'Foghorn Signals', status }),
    );
    await refreshCatalog();
    expect(await found('foghorn')).toEqual([standard, note, historic]);
  });

  it('finds a cited RFC by what others call it', async () => {
    const cited = publish({ title: 'Buoy Markings' });
    const citing = await indexed({
      xml: xmlRfc(
        sections(['Use', `<t>Ships follow the cardinal scheme [RFC${cited}].</t>`]),
        xmlReferences('2', 'Normative References', [cited]),
      ),
    });
    expect((await found('cardinal scheme')).sort()).toEqual([cited, citing]);
  });

  it('reads an acronym in a title as standing for its words', async () => {
    const longer = publish({ title: 'HLS Merge Patch' });
    const exact = publish({ title: 'Harbour Light Signalling (HLS) Patch' });
    await refreshCatalog();
    expect(await found('hls patch')).toEqual([exact, longer]);
  });

  it('picks the section by the words that the title lacks', async () => {
    const xml = xmlRfc(
      sections(['Lightships', '<t>Lightships are lightships.</t>'], ['Mooring', '<t>Chains hold.</t>']),
    );
    await indexed({ title: 'Lightships', abstract: 'They float.', xml });
    expect((await search('lightship chains')).results[0]).toMatchObject({
      section: '2',
      snippet: 'Chains hold.',
    });
    expect((await search('lightship')).results[0].snippet).toBe('They float.');
  });

  it('prefers the requirement that has the words to one under a heading with them', async () => {
    const xml = xmlRfc(
      sections(
        ['Davit Winches', '<t>Crews MUST grease each davit.</t>'],
        ['Other', '<t>Crews MUST lock the davit winch.</t>'],
      ),
    );
    await indexed({ xml });
    const { results } = await search('davit winch', { level: 'MUST' });
    expect(results.map(({ id }) => id)).toEqual(['R-2-1', 'R-1-1']);
  });

  it('does not prefer an RFC for having been loaded', async () => {
    const about = publish({ title: 'Tide Tables' });
    const loaded = await indexed({ xml: saying('Keepers note the tide. The tide matters. See the tables.') });
    expect(await found('tide tables')).toEqual([about, loaded]);
  });
});

describe('obsolete and named RFCs', () => {
  const [oldest, old, current] = [30001, 30002, 30003];
  beforeAll(async () => {
    publish({ number: oldest, title: 'Cresset Baskets', obsoletedBy: [old] });
    publish({ number: current, title: 'Open Flames', obsoletes: [old], series: ['STD0907'] });
    publish({ number: 30004, title: 'Flame Safety', series: ['STD0907', 'BCP0907'] });
    const xml = saying('Keepers MUST heap the embers high.');
    await indexed({ number: old, title: 'Iron Fire Pots', obsoletes: [oldest], obsoletedBy: [current], xml });
  });

  it('leads from an obsolete title to the end of its chain', async () => {
    const { results, _sourceNote } = await search('cresset baskets');
    expect(results).toMatchObject([{ rfc: current, title: 'Open Flames' }]);
    expect(_sourceNote).toContain(`RFC ${oldest} (replaced by ${old})`);
  });

  it('lists obsolete RFCs on request, each after its successors', async () => {
    const { results } = await search('cresset baskets', { includeObsolete: true });
    expect(results.map(({ rfc, obsoletedBy }) => [rfc, obsoletedBy])).toEqual([
      [current, undefined],
      [old, [current]],
      [oldest, [old]],
    ]);
  });

  it('finds a phrase that only an obsolete RFC has, but its requirements only on request', async () => {
    expect(await found('"heap the embers"')).toEqual([old]);
    expect(await found('embers', { level: 'MUST' })).toEqual([]);
    expect(await found('embers', { level: 'MUST', includeObsolete: true })).toEqual([old]);
  });

  it('gives the standing of the one RFC that is searched', async () => {
    expect(await search('embers', { rfc: old })).toMatchObject({
      results: [{ rfc: old, obsoletedBy: [current] }],
      _source: 'xml',
      _standing: { current: [current] },
    });
  });

  it('keeps RFCs that the index says replace each other', async () => {
    publish({ number: 30010, title: 'Ouroboros', obsoletes: [30011], obsoletedBy: [30011] });
    publish({ number: 30011, title: 'Ouroboros', obsoletes: [30010], obsoletedBy: [30010] });
    await refreshCatalog();
    expect((await found('ouroboros')).sort()).toEqual([30010, 30011]);
  });

  it.each([
    ['STD 907', [current, 30004]],
    ['bcp0907', [30004]],
    ['"BCP 907"', [30004]],
    ['RFC 30001', [oldest, current]],
    ['30004', [30004]],
    ['https://www.rfc-editor.org/rfc/rfc30004.html', [30004]],
    ['rfc30004 open', [30004, current]],
  ])('finds what %s names', async (query, rfcs) => {
    expect(await found(query)).toEqual(rfcs);
  });

  it('says when a name is not in the index', async () => {
    const { results, _sourceNote } = await search('BCP 90, RFC 39999');
    expect(results).toEqual([]);
    expect(_sourceNote).toMatch(/The index lists nothing as BCP 90, RFC 39999\.$/);
  });
});

describe('a query that names a place', () => {
  let rfc;
  beforeAll(async () => {
    const grammar = 'signal = 1*FLASH-CHAR\nFLASH-CHAR = %x2A / %x2E\npause = 2SP';
    rfc = await indexed({
      draft: 'draft-ietf-light-aldis-lamps-for-ships-in-radio-silence-07',
      xml: xmlRfc(
        sections(
          ['FLASH-CHAR Use', '<t>Each FLASH-CHAR is sent alone. A FLASH-CHAR MUST be short.</t>'],
          ['Shutters', '<t>Shutters are slats.</t><t>A shutter MUST be oiled.</t>'],
          ['Syntax', `<sourcecode type="abnf">${grammar}</sourcecode>`],
        ),
      ),
    });
  });

  it.each([
    'RFC # Section 2',
    'rfc# §2',
    'section 2 of RFC #',
    'https://www.rfc-editor.org/rfc/rfc#.html#section-2',
  ])('finds %s first', async (form) => {
    const { results } = await search(form.replace('#', rfc));
    expect(results).toMatchObject([{ rfc, section: '2', snippet: 'Shutters are slats.' }]);
  });

  it('quotes what that section says of the other words, also within the RFC', async () => {
    const expected = { rfc, section: '2', snippet: 'A shutter MUST be oiled.' };
    expect((await search(`RFC ${rfc} section 2 oiled`)).results[0]).toMatchObject(expected);
    expect((await search('Section 2 oiled', { rfc })).results).toMatchObject([expected]);
  });

  it('reads a named RFC that was never loaded', async () => {
    const number = publish({ xml: saying('Sextants measure angles.') });
    await refreshCatalog();
    expect((await search(`RFC ${number} sextant`)).results).toMatchObject([
      { rfc: number, section: '1', snippet: 'Sextants measure angles.' },
    ]);
  });

  it('says when the RFC has no such section', async () => {
    expect(await search(`RFC ${rfc} Section 9.9`)).toMatchObject({
      results: [{ rfc }],
      _sourceNote: expect.stringContaining(`RFC ${rfc} has no section 9.9.`),
    });
  });

  it.each([
    'draft-ietf-light-aldis-lamps-for-ships-in-radio-silence',
    'Draft-IETF-light-aldis-lamps-for-ships-in-radio-silence-03.txt',
    'https://datatracker.ietf.org/doc/draft-ietf-light-aldis-lamps-for-ships-in-radio-silence/',
  ])('finds the RFC that %s became', async (query) => expect(await found(query)).toEqual([rfc]));

  it('takes no draft for one whose name begins alike', async () => {
    expect(await search('draft-ietf-light')).toMatchObject({
      results: [],
      _sourceNote: expect.stringContaining('lists nothing as draft-ietf-light.'),
    });
  });

  it('finds the definition of a grammar rule before its uses', async () => {
    for (const scope of [{}, { rfc }]) {
      const [{ section, snippet }] = (await search('flash-char', scope)).results;
      expect([section, snippet]).toEqual(['3', expect.stringContaining('FLASH-CHAR = %x2A / %x2E')]);
    }
  });
});

describe('filters', () => {
  const [note, standard] = [30021, 30022];
  beforeAll(async () => {
    publish({
      number: note,
      title: 'Klaxon Notes',
      status: 'INFORMATIONAL',
      stream: 'IRTF',
      group: 'NON WORKING GROUP',
    });
    publish({ number: standard, title: 'Klaxon Tones', stream: 'IETF', group: 'horns' });
    await refreshCatalog();
  });

  it.each([
    [{ status: 'informational' }, [note]],
    [{ status: 'Standards Track' }, [standard]],
    [{ stream: 'irtf' }, [note]],
    [{ group: 'HORNS' }, [standard]],
    [{ since: 2021 }, [standard, note]],
    [{ since: '2022' }, []],
    [{ stream: 'IRTF', group: 'horns' }, []],
  ])('%j', async (filters, rfcs) => expect(await found('klaxon', filters)).toEqual(rfcs));

  it('says when they let no RFC through, and refuses an unknown status', async () => {
    expect((await search('klaxon', { group: 'bells' }))._sourceNote).toContain('no RFC that these filters');
    expect(await refusal('search_rfcs', { query: 'klaxon', status: 'final' })).toContain('INFORMATIONAL');
  });
});

describe('without room, or without D1', () => {
  it('stops indexing at SEARCH_INDEX_MB, and still searches the RFC on its own', async () => {
    const held = await indexed({ xml: saying('Gannets dive.') });
    const { fullText } = (await search('gannets')).coverage;
    env.SEARCH_INDEX_MB = '0.01';
    const rfc = await indexed({ title: 'Seabirds', xml: saying('Puffins burrow.') });
    expect(await search('puffins')).toMatchObject({ results: [], coverage: { fullText } });
    expect([await found('seabirds'), await found('puffins', { rfc })]).toEqual([[rfc], [rfc]]);

    publish({ number: held, xml: saying('Petrels skim.') });
    await load(held, true);
    expect(await found('petrels')).toEqual([held]);
  });

  it('says that the series was not searched, and answers for one RFC', async () => {
    const rfc = publish({ xml: saying('Cormorants perch.') });
    const fail = () => {
      throw new Error('D1_ERROR: internal');
    };
    env.CATALOG = { prepare: fail, batch: fail };
    forgetMemory();
    expect(await search('cormorants')).toMatchObject({
      results: [],
      _warnings: [{ code: 'index_not_loaded', text: expect.stringContaining('Nothing was searched') }],
    });
    expect(await search('cormorants', { rfc })).toMatchObject({
      results: [{ rfc, snippet: 'Cormorants perch.' }],
      _sourceNote: expect.stringContaining('The coverage is not known'),
    });
  });
});

describeCorpus(
  'real RFCs',
  () => {
    beforeAll(useRealCatalog);

    it.each([
      ['BCP 14', [2119, 8174]],
      ['STD 7', [9293]],
      ['HTTP/2', [9113]],
      ['Simple Mail Transfer Protocol', [5321]],
    ])('finds %s in the index', async (query, rfcs) => {
      expect((await found(query)).slice(0, rfcs.length)).toEqual(rfcs);
    });

    it.each([
      [9110, 'maximum URL length', '4.1'],
      [9110, 'are header names case sensitive', '5.1'],
      [3986, 'IPv6 address in a URL', '3.2.2'],
    ])('lists the answer among three where RFC %i has other words: %s', async (rfc, query, section) => {
      const { results } = await search(query, { rfc, limit: 3 });
      expect(results.map((result) => result.section)).toContain(section);
    });

    it('quotes the sentence with the number that was asked for', async () => {
      const { results } = await search('minimum size of a QUIC Initial packet', { rfc: 9000 });
      expect(results[0].snippet).toContain('1200');
    });

    it.each([
      [9110, 'which methods are idempotent', '9.2.2'],
      [9110, 'may a GET request have a body', '9.3.1'],
      [5321, 'is the local part of an email address case sensitive', '2.4'],
      [3501, 'TEXT-CHAR', '9'],
      [9000, 'variable-length integer encoding', '16'],
      [6455, 'A server MUST NOT mask any frames that it sends to the client.', '5.1'],
    ])('finds in RFC %i: %s', async (rfc, query, section) => {
      expect((await search(query, { rfc })).results[0].section).toBe(section);
    });
  },
  { withFullText: true },
);
