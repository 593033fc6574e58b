import { env } from 'cloudflare:workers';
import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { xmlRfc, xmlSection } from '../../support/documents';
import { publishDraft } from '../../support/drafts';
import { call, collect, refusal } from '../../support/mcp';
import { cites, publishRegistry, record, table } from '../../support/registries';
import { publish, upstream } from '../../support/upstream';
import { refreshCatalog } from '../../support/worker';

const prose = (number, title, text) => xmlSection(number, title, `<t>${text}</t>`);
const current = publish({
  draft: 'draft-example-lantern-07',
  xml: xmlRfc(
    prose('1', 'Introduction', 'It has the alerts wick_short, oil_low and glass_hot.') +
      prose('2', 'The wick_short Alert', 'Its code is 11.') +
      prose('3', 'The oil_low Alert', 'Its code is 12.') +
      prose('4', 'Care', 'After glass_hot, wait.') +
      prose('5', 'IANA Considerations', 'IANA has registered wick_short (11), oil_low (12) and glass_hot.'),
  ),
});
const old = publish({ obsoletedBy: [current], xml: xmlRfc(prose('7', 'oil_low', 'Its code is 12.')) });
const draft = publishDraft('draft-example-lantern', ['1.  Lamps\n\n   They shine.'], { becameRfc: current });

const LANTERN = publishRegistry(
  'lantern-parameters',
  `<expert>Keeper Ofthelight</expert>
  ${table('alerts', 'Lantern Alerts', [
    record('0x0b', 'wick_short', cites(current)),
    record(12, 'oil_low', cites(old)),
    record(13, 'glass_hot', cites(current)),
    record(14, 'soot', cites(current, 'RFC 20000, Section 4')),
    record(15, 'smoke', `<spec>${cites(current)}, Sections 2 and 3</spec>`),
    record(16, 'flicker', '<xref type="draft" data="RFC-example-lantern-07"/>'),
    record('17-99', 'Unassigned'),
  ])}
  ${table('modes', 'Lantern Modes', [record(11, 'dim'), record(-7, 'dark'), record('a', 'small'), record('A', 'large')])}
  ${table('arcs', 'Flames', ['<description>iso.org.lantern (1.3.6.1.99)</description>', record(4, 'Bright Blue Flame')])}
  ${table('suites', 'Lantern Cipher Suites', [record('0x13,0x01', 'LANTERN_WITH_OIL'), record('0x13,0x02-FF', 'Reserved')])}
  ${table('keepers', 'Lantern Keepers', [
    record(1, 'Kept by Sample Keeper', '<xref type="person" data="Sample_Keeper"/>'),
    record(
      2,
      'harbour',
      '<contact>Other Keeper</contact><note>Ask Third Keeper, third&amp;example.org</note>',
    ),
    record(
      3,
      'label@example.org',
      '<xref type="uri" data="mailto:keeper&amp;example.org"/><xref type="text">[Fourth Keeper]</xref>',
    ),
  ])}
  <people><person id="Sample_Keeper"><name>Sample Keeper</name><uri>mailto:keeper&amp;example.org</uri></person></people>`,
);
publishRegistry(
  'http-status-codes',
  table('codes', 'HTTP Status Codes', [record(11, 'Aglow'), record(700, 'Lit', cites(current, 'Section 1'))]),
  'Status Codes',
);
publishRegistry(
  'media-types',
  table('text', 'text', ['<record><name>lantern+json</name></record>']),
  'Media Types',
);
publishRegistry(
  'iana-ipv6-special-registry',
  `<record><address>2001::/16</address><name>Wide</name></record>
  <record><address>2001:db8::/32 <xref type="note" data="1"/></address><name>Narrow</name></record>
  <record><address>192.0.2.0/25, 198.51.100.0/24</address><name>Twofold</name></record>
  <footnote anchor="1">For examples only.</footnote>`,
  'Special Addresses',
);

const look = (args) => call('lookup_registry', args);
const first = async (query, more = {}) => (await look({ query, ...more })).entries[0];
const codes = ({ _warnings = [] }) => _warnings.map(({ code }) => code);

beforeAll(refreshCatalog);

describe('on an empty store', () => {
  it('loads the most used registries once for callers who ask together, and says which it searched', async () => {
    const [reply] = await Promise.all([look({ query: 'HTTP status 700' }), look({ query: 'Aglow' })]);
    expect(reply).toMatchObject({
      count: 1,
      registries: [{ id: 'http-status-codes', title: 'Status Codes', updated: '2024-05-06' }],
      searched: { count: 3, registries: ['http-status-codes', 'iana-ipv6-special-registry', 'media-types'] },
    });
    expect(reply.entries).toEqual([
      {
        registry: 'http-status-codes',
        table: 'codes',
        tableTitle: 'HTTP Status Codes',
        value: '700',
        name: 'Lit',
        fields: { description: 'Lit' },
        references: [{ rfc: current, section: '1', url: expect.stringMatching(/rfc20000.*#section-1$/) }],
        url: 'https://www.iana.org/assignments/http-status-codes/http-status-codes.xhtml#codes',
      },
    ]);
    expect(codes(reply)).toEqual(['partial_index']);
    expect(upstream.hits(/http-status-codes/)).toBe(1);
  });

  it('loads a registry that is named, and lists it with its tables', async () => {
    const reply = await look({ registry: LANTERN });
    expect(reply.count).toBe(17);
    expect(reply.registries[0].tables[1]).toEqual({ id: 'modes', title: 'Lantern Modes', count: 4 });
  });
});

describe('a query', () => {
  it.each([
    ['lantern alert 11', 'wick_short'],
    ['What is Lantern alert 0x0C?', 'oil_low'],
    ['lantern mode 11', 'dim'],
    ['lantern mode -7', 'dark'],
    ['11', 'Aglow'],
    ['WICK-SHORT', 'wick_short'],
    ['ciphersuite 0x1301', 'LANTERN_WITH_OIL'],
    ['{0x13, 0x01}', 'LANTERN_WITH_OIL'],
    ['cipher suite 4865', 'LANTERN_WITH_OIL'],
    ['lantern cipher suite 0x1380', 'Reserved'],
    ['the alert for hot glass', 'glass_hot'],
    ['text/lantern+json', 'text/lantern+json'],
    ['2001:DB8:0::1', 'Narrow'],
    ['2001:db9::/32', 'Wide'],
    ['198.51.100.7', 'Twofold'],
    ['OID 1.3.6.1.99.4', 'Bright Blue Flame'],
    ['lantern BBF', 'Bright Blue Flame'],
  ])('%s finds %s', async (query, name) => {
    expect((await first(query)).name).toBe(name);
  });

  it('tells values apart by their case within a table, and keeps a footnote', async () => {
    const registry = `${LANTERN}/modes`;
    expect([(await first('a', { registry })).name, (await first('A', { registry })).name]).toEqual([
      'small',
      'large',
    ]);
    expect((await first('2001:db8::1')).fields.footnotes).toBe('[1] For examples only.');
  });

  it('says that a value in an unassigned range is unassigned', async () => {
    const reply = await look({ query: 'lantern alert 42' });
    expect(reply.entries[0]).toMatchObject({ value: '17-99', unassigned: true });
    expect(codes(reply)).toContain('unassigned');
  });

  it("does not give another table's entry for a value that the named table lacks", async () => {
    const reply = await look({ query: 'lantern alert 700' });
    expect(reply.entries).toEqual([]);
    expect(reply._sourceNote).toContain(
      '"Lantern Alerts" (lantern-parameters/alerts) has no entry for "700"',
    );
  });

  it('lists a table that it names, and finds nothing for an address in no prefix', async () => {
    expect((await look({ query: 'lantern modes' })).count).toBe(4);
    expect(codes(await look({ query: '192.0.2.200' }))).toContain('nothing_found');
  });

  it('stays text, whatever it holds', async () => {
    const pieces = [
      '"',
      '*',
      ':',
      '(',
      ')',
      ' OR ',
      'NEAR',
      '0x',
      '-',
      '/',
      '::',
      '9'.repeat(50),
      'é',
      '\u0000',
      '11',
      'alert',
      ' ',
    ];
    const queries = fc
      .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 4 })
      .map((list) => `${list.join('')}`);
    for (const query of fc.sample(
      queries.filter((each) => each.trim() !== ''),
      { seed: 1, numRuns: 60 },
    ))
      expect((await look({ query })).count, query).toBeGreaterThanOrEqual(0);
  });
});

describe('references', () => {
  const referencesOf = async (query) => (await first(query)).references.map(({ url, ...rest }) => rest);

  it('have the sections that IANA names', async () => {
    expect(await referencesOf('soot')).toEqual([{ rfc: current, section: '4' }]);
    expect((await referencesOf('smoke')).map(({ section }) => section)).toEqual(['2', '3']);
  });

  it('get the defining section from the RFC, and none where it is only mentioned', async () => {
    expect(await referencesOf('wick_short')).toEqual([{ rfc: current, section: '2', inferred: true }]);
    expect(await referencesOf('glass_hot')).toEqual([{ rfc: current }]);
  });

  it('lead from an obsolete RFC, and from a draft, to the RFC in force', async () => {
    expect(await referencesOf('oil_low')).toEqual([
      { rfc: old, section: '7', inferred: true, current: [current] },
      { rfc: current, section: '3', inferred: true, replaces: old },
    ]);
    expect(await referencesOf('flicker')).toEqual([
      { draft: `${draft}-07` },
      { rfc: current, replaces: `${draft}-07` },
    ]);
  });

  it('are given without a section, and with a warning, while the RFC is out of reach', async () => {
    const rfc = publish({ xml: xmlRfc(prose('1', 'The gust Signal', 'It is 1.')) });
    const registry = publishRegistry(
      'wind-parameters',
      table('signals', 'Signals', [record(1, 'gust', cites(rfc))]),
    );
    upstream.fault = (url) => url.includes(`rfc${rfc}.`) && '503';
    const reply = await look({ registry, query: 'gust' });
    expect([reply.entries[0].references[0].section, codes(reply)]).toEqual([
      undefined,
      ['references_unknown'],
    ]);
    upstream.fault = () => undefined;
    expect((await first('gust', { registry })).references[0].section).toBe('1');
  });
});

describe('listings', () => {
  it('give what an RFC or a draft registered, with the sections', async () => {
    const { entries } = await look({ rfc: current, registry: LANTERN });
    expect(entries.map(({ name, references }) => [name, references[0].section])).toEqual([
      ['wick_short', '2'],
      ['glass_hot', undefined],
      ['soot', '4'],
      ['smoke', '2'],
    ]);
    expect((await look({ rfc: current })).count).toBe(5);
    expect((await first('11', { rfc: current })).name).toBe('wick_short');
    expect((await look({ rfc: draft })).entries.map(({ name }) => name)).toEqual(['flicker']);
  });

  it('page a long table in its order, and refuse a cursor of another call', async () => {
    const values = Array.from({ length: 330 }, (_, at) => String(at));
    const registry = publishRegistry(
      'long-parameters',
      table(
        'all',
        'All',
        values.map((value) => record(value, 'x'.repeat(300))),
      ),
    );
    expect((await collect('entries', 'lookup_registry', { registry })).map(({ value }) => value)).toEqual(
      values,
    );
    const { nextCursor: cursor } = await look({ registry });
    expect(await refusal('lookup_registry', { registry: LANTERN, cursor })).toContain('does not belong');
  });

  it.each([
    'Lantern-Parameters/MODES',
    'https://www.iana.org/assignments/lantern-parameters/lantern-parameters.xhtml#modes',
  ])('take %s', async (registry) => {
    expect((await look({ registry })).count).toBe(4);
  });

  it('follow a registry that has moved', async () => {
    upstream.paths.set('/assignments/lamps/lamps.xml', `<redirect registry="${LANTERN}"/>`);
    expect((await look({ registry: 'lamps/modes' })).entries[0].registry).toBe(LANTERN);
  });
});

it('neither shows nor stores a person', async () => {
  const { entries } = await look({ registry: `${LANTERN}/keepers` });
  expect(entries.map(({ name }) => name)).toEqual([
    'Kept by [name left out]',
    'harbour',
    'label@example.org',
  ]);
  const { results } = await env.CATALOG.prepare('SELECT keys, words, entry FROM registry_entries').all();
  expect(JSON.stringify([entries, results])).not.toMatch(
    /sampl|other|third|fourth|ofthelight|keeper&|mailto/i,
  );
});

describe('refusals', () => {
  it.each(['../rfc', 'a/b/c', 'lantern parameters', 'a%2fb', 'a?b=c', '.', 'x'.repeat(101)])(
    'of the id %s come before any request',
    async (registry) => {
      const before = upstream.requests.length;
      expect(await refusal('lookup_registry', { registry })).toContain('Send the id of a registry');
      expect(upstream.requests.length).toBe(before);
    },
  );

  it('name what there is', async () => {
    expect(await refusal('lookup_registry', {})).toContain('Send query');
    expect(await refusal('lookup_registry', { registry: 'http-status' })).toMatch(
      /no registry "http-status".*http-status-codes/,
    );
    expect(await refusal('lookup_registry', { registry: `${LANTERN}/alarms` })).toContain(
      'alerts (Lantern Alerts)',
    );
  });
});
