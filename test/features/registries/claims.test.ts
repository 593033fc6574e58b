/** What a lookup may claim. The tables are made up, under the ids and titles of real ones. */
import { beforeAll, describe, expect, it } from 'vitest';
import { xmlRfc, xmlSection } from '../../support/documents';
import { call } from '../../support/mcp';
import { cites, publishRegistry, record, table } from '../../support/registries';
import { publish, upstream } from '../../support/upstream';
import { forgetMemory, refreshCatalog, request } from '../../support/worker';

const rfc = publish({ xml: xmlRfc(xmlSection('1', '486 Lamp Busy', '<t>The lamp is busy.</t>')) });

publishRegistry(
  'dhcpv6-parameters',
  table('dhcpv6-parameters-2', 'Option Codes', [record(12, 'OPTION_WICK')]),
  'DHCPv6',
);
publishRegistry(
  'core-parameters',
  table('option-numbers', 'CoAP Option Numbers', [record(12, 'Wick-Format'), record(24, 'Oil-Format')]),
  'CoRE',
);
publishRegistry('aaa-parameters', table('aaa-parameters-1', 'AVP Codes', [record(263, 'Lamp-Id')]), 'AAA');
publishRegistry(
  'srtp-protection',
  table('profiles', 'DTLS-SRTP Protection Profiles', [
    record('{0x00, 0x01}', 'SRTP_LAMP'),
    record('{0x00, 0x02}', 'SRTP_OIL'),
  ]),
  'DTLS-SRTP',
);
publishRegistry(
  'bgp-parameters',
  table('errors', 'BGP Error (Notification) Codes', [record(6, 'Cease'), record('9-255', 'Unassigned')]) +
    table('cease', 'BGP Cease NOTIFICATION message subcodes', [record(2, 'Lights Out')]) +
    table('refresh', 'BGP ROUTE-REFRESH Message Error subcodes', [
      record(1, 'Short'),
      record('2-255', 'Unassigned'),
    ]) +
    table('spare', 'BGP Spare Bits', [record(1, 'Lit'), record('10xxxx', 'Dim')]) +
    table('wide', 'BGP Wide Marks', [
      record('less than -9', 'Low'),
      record('>=70000', 'High'),
      record(4, 'Four'),
    ]),
  'BGP',
);
publishRegistry(
  'tls-parameters',
  table('tls-signaturescheme', 'TLS SignatureScheme', [
    record('0x0204-0x0400', 'Reserved'),
    record('0x0401', 'lamp'),
  ]) + table('tls-parameters-4', 'TLS Cipher Suites', [record('0x01-12,*', 'Unassigned')]),
  'TLS',
);
publishRegistry(
  'cose',
  table('headers', 'COSE Header Parameters', [
    '<record><name>wick</name><label>4</label><value>bstr</value></record>',
  ]),
  'COSE',
);
publishRegistry(
  'dns-parameters',
  table('dns-parameters-4', 'Resource Record (RR) TYPEs', [record(1, 'A')]),
  'DNS',
);
publishRegistry(
  'iana-ipv6-special-registry',
  '<record><address>::1/128</address><name>Loopback</name></record>',
  'IPv6',
);
publishRegistry(
  'ipv6-multicast-addresses',
  table('variable', 'Variable Scope', [record('FF0X:0:0:0:0:0:0:101', 'Clocks')]),
  'IPv6',
);
publishRegistry(
  'ospf-opaque-types',
  table('opaque', 'Opaque Link-State Advertisements (LSA) Option Types', [record(5, 'Lamp LSA')]),
  'OSPF',
);
publishRegistry(
  'ospfv2-parameters',
  table('ospfv2-parameters-5', 'OSPFv2 Link State (LS) Type', [record(5, 'AS-external-LSA')]) +
    table('packets', 'OSPF Packet Type', [record(5, 'Link State Ack')]),
  'OSPFv2',
);
publishRegistry(
  'sip-parameters',
  table('responses', 'Response Codes', [
    cites(rfc),
    record(486, 'Lamp Busy'),
    record(487, 'Lamp Out', cites(1)),
  ]),
  'SIP',
);

const range = (value: string, rule: string) =>
  `<range><value>${value}</value><registration_rule>${rule}</registration_rule></range>`;
publishRegistry(
  'quic',
  table('frames', 'QUIC Frame Types', [
    range('0x00-0x3f', 'Standards Action'),
    range('values 0x1f * N + 0x21 (for non-negative integer values of N)', 'Reserved'),
    range('0xf000-0xffff', 'Private Use'),
    record('0x0a', 'WICK'),
    record('0x10', 'OIL'),
    record('0x11-0xff', 'Unassigned'),
    record('0x0100', 'FLAME'),
  ]) +
    table('options', 'QUIC Lamp Options (24 bits)', [record('0x000400', 'GLOW')]) +
    table('versions', 'QUIC Versions', [range('value 0x?a?a?a?a', 'Reserved'), record('0x01', 'One')]),
  'QUIC',
);
publishRegistry(
  'service-names-port-numbers',
  '<record><name>lamp</name><protocol>tcp</protocol><number>22</number></record>',
  'Port Numbers',
);
publishRegistry('tcp-parameters', table('tcp-parameters-1', 'TCP Option Kinds', [record(22, 'Dim')]), 'TCP');

const look = (query: string, more = {}) => call('lookup_registry', { query, ...more });
const codes = ({ _warnings = [] }) => _warnings.map(({ code }) => code);

beforeAll(refreshCatalog);

describe('the first lookup', () => {
  it('does not answer from another table while the one that is named cannot be loaded', async () => {
    upstream.fault = (url) => url.includes('core-parameters') && '503';
    const reply = await look('CoAP option 12');
    expect([reply.entries, codes(reply)]).toEqual([[], expect.arrayContaining(['index_not_loaded'])]);
    expect(await (await request('/registry?q=CoAP+option+12')).text()).not.toContain('No entry was found');
    upstream.fault = () => undefined;
    forgetMemory();
  });

  it.each([
    ['CoAP option 12', 'Wick-Format'],
    ['AVP code 263', 'Lamp-Id'],
  ])('of %s loads the registry, whose id has none of those words', async (query, name) => {
    expect((await look(query)).entries[0].name).toBe(name);
  });
});

describe('a value', () => {
  it.each([
    ['DTLS-SRTP protection profile 0x0001', 'SRTP_LAMP'],
    ['DTLS-SRTP protection profile {0x00, 0x02}', 'SRTP_OIL'],
    ['BGP wide mark -10', 'Low'],
    ['BGP wide mark 70000', 'High'],
    ['COSE header parameter 4', 'wick'],
    ['::1', 'Loopback'],
    ['ff05::101', 'Clocks'],
    ['OSPF LSA type 5', 'AS-external-LSA'],
  ])('%s is %s', async (query, name) => {
    expect((await look(query)).entries[0].name).toBe(name);
  });

  it.each([
    'BGP error code 99',
    'BGP wide mark 5',
    'DTLS-SRTP protection profile 0x0009',
    'cipher suite 0x0303',
  ])('is unassigned in a table that is named: %s', async (query) => {
    expect(codes(await look(query))).toContain('unassigned');
  });

  it.each(['BGP error 6 subcode 2', 'TLS version 0x0303', 'BGP 99', '0x0303', 'BGP spare bit 33'])(
    'gets no claim from a table that is guessed, or not read whole: %s',
    async (query) => {
      const reply = await look(query);
      expect([reply.entries, codes(reply).filter((code) => code !== 'partial_index')]).toEqual([
        [],
        ['nothing_found'],
      ]);
    },
  );

  it('that is not found comes with the tables that may be meant', async () => {
    expect((await look('BGP error 6 subcode 2'))._sourceNote).toContain('It may be about "BGP ');
  });
});

describe('a number without 0x', () => {
  it.each([
    ['QUIC frame type 100', ['FLAME hex']],
    ['QUIC frame type 10', ['WICK decimal', 'OIL hex']],
    ['QUIC frame type 0010', ['OIL hex', 'WICK decimal']],
    ['QUIC frame type 256', ['FLAME undefined']],
    ['TLS signature scheme 401', ['lamp hex']],
    ['QUIC lamp options (24 bits) 400', ['GLOW hex']],
    ['AVP code 0107', ['Lamp-Id hex']],
  ])('%s is %j', async (query, expected) => {
    const reply = await look(query);
    expect(reply.entries.map(({ name, readAs }) => `${name} ${readAs}`)).toEqual(expected);
    expect(codes(reply)).not.toContain('unassigned');
  });

  it.each(['QUIC frame type 50', 'CoAP option 18'])(
    'is unassigned where no reading fits: %s',
    async (query) => {
      expect(codes(await look(query))).toContain('unassigned');
    },
  );
});

describe('a value that its table keeps back', () => {
  it.each([
    ['QUIC frame type 0x21', 'Reserved'],
    ['QUIC frame type 64', 'Reserved'],
    ['QUIC frame type 0x119', 'Reserved'],
    ['QUIC frame type 0xf001', 'Private Use'],
    ['QUIC version 0x1a2a3a4a', 'Reserved'],
    ['QUIC version 0x0a0a0a0a', 'Reserved'],
  ])('%s is %s', async (query, name) => {
    const reply = await look(query);
    expect(reply.entries.map((entry) => entry.name)).toEqual([name]);
    expect(codes(reply)).not.toContain('unassigned');
  });

  it.each(['QUIC frame type 0x22', 'QUIC frame type 2', 'QUIC version 0x1a2a', 'QUIC version 0x11a2a3a4a'])(
    'is not %s',
    async (query) => expect(codes(await look(query))).toContain('unassigned'),
  );
});

it.each([
  ['BGP wide mark −10', 'Low'],
  ['BGP wide mark –10', 'Low'],
  ['BGP wide mark －１０', 'Low'],
  ['BGP wide mark(-10)', 'Low'],
  ['BGP wide mark 70,000', 'High'],
  ['DTLS-SRTP protection profile \\x00\\x02', 'SRTP_OIL'],
  ['DNS TYPE1', 'A'],
  ['tcp/22', 'lamp'],
])('reads the value in %s', async (query, name) => {
  expect((await look(query)).entries[0].name).toBe(name);
});

it("an entry that cites nothing has its table's RFC, and a section that is marked as inferred", async () => {
  expect((await look('SIP 486')).entries[0].references).toMatchObject([
    { rfc, ofTable: true, section: '1', inferred: true },
  ]);
  expect((await look('SIP 487')).entries[0].references.map((each) => [each.rfc, each.ofTable])).toEqual([
    [1, undefined],
  ]);
});
