import { beforeAll, describe, expect, it } from 'vitest';
import { xmlRfc, xmlSection } from '../support/documents';
import { call, client, refusal } from '../support/mcp';
import { publish } from '../support/upstream';
import { refreshCatalog, request } from '../support/worker';

const RULES = [
  xmlSection('1', 'Lamps', '<t>A client <bcp14>MUST</bcp14> light the lamp.</t>'),
  xmlSection('2', 'Wicks', '<t>A server <bcp14>MUST</bcp14> trim the wick.</t>'),
].join('');
const rfc = publish({ xml: xmlRfc(RULES), series: ['STD0007'] });
const replaced = publish({ xml: xmlRfc(RULES), series: ['STD7'], obsoletedBy: [rfc] });
const pair = ['Keywords', 'Capitals'].map((title) =>
  publish({ xml: xmlRfc(RULES), title, series: ['BCP14'] }),
);
publish({ xml: xmlRfc(RULES), series: ['STD70', 'BCP140'] });
const address = `https://www.rfc-editor.org/rfc/rfc${rfc}.html#section-2`;

const ids = async (args) =>
  (await call('get_requirements', { rfc, ...args })).requirements.map(({ id }) => id);

beforeAll(refreshCatalog);

describe('rfc', () => {
  it.each([
    'STD 7',
    'std7',
    '[STD0007]',
    'https://www.rfc-editor.org/info/std7',
    `rfc${rfc}.txt`,
    `RFC${rfc}.XML`,
  ])('takes %j', async (name) => {
    expect((await call('get_requirements', { rfc: name })).rfc).toBe(rfc);
  });

  it('lists the members of a series that has several, and names one that has none', async () => {
    expect(await refusal('get_requirements', { rfc: 'BCP 14' })).toBe(
      `BCP 14 is 2 RFCs: RFC ${pair[0]} (Keywords), RFC ${pair[1]} (Capitals). Send one of them.`,
    );
    expect(await refusal('get_errata', { rfc: 'STD 8' })).toBe('The index lists no RFC as STD 8.');
  });

  it("is a series' member in a list of documents too", async () => {
    expect((await call('compare_rfcs', { from: replaced, to: ['STD 7'] })).to).toEqual([rfc]);
  });

  it.each([`RFC ${rfc} §2`, `Section 2 of RFC ${rfc}`, 'STD 7, Section 2'])(
    'gives its section in %j',
    async (name) => {
      expect(await ids({ rfc: name })).toEqual(['R-2-1']);
      expect(await ids({ rfc: name, section: '§2' })).toEqual(['R-2-1']);
      expect((await call('generate_checklist', { rfc: name })).stats.total).toBe(1);
      expect(await refusal('get_section', { rfc: name, section: '1' })).toContain('name different sections');
    },
  );

  it('gives its fragment to three tools, where section is missing, and to no other', async () => {
    expect((await call('get_section', { rfc: address })).title).toBe('Wicks');
    expect((await call('get_section', { rfc: address, section: '1' })).title).toBe('Lamps');
    expect((await call('get_related_sections', { rfc: address })).title).toBe('Wicks');
    expect((await call('verify_citation', { rfc: address, quote: 'MUST light the lamp' })).verdict).toBe(
      'elsewhere',
    );
    expect(await ids({ rfc: address })).toEqual(['R-1-1', 'R-2-1']);
  });
});

describe('"all"', () => {
  it('means no filter as a section or a role', async () => {
    expect(await ids({ section: 'All', role: 'all', level: 'all' })).toEqual(['R-1-1', 'R-2-1']);
    expect(
      await call('generate_checklist', { rfc, sections: ['all'], role: 'ALL', format: 'md' }),
    ).toMatchObject({
      role: 'both',
      stats: { total: 2 },
      markdown: expect.stringContaining('trim the wick'),
    });
    expect((await call('get_rfc_structure', { rfc, section: 'all' })).sections).toHaveLength(2);
  });

  it('still names a section that has that title', async () => {
    const titled = publish({ xml: xmlRfc(RULES.replace('Wicks', '"all"')) });
    expect(await ids({ rfc: titled, section: 'all' })).toEqual(['R-2-1']);
  });
});

describe('every argument', () => {
  it('advertises one plain JSON type', async () => {
    const isPlain = ({ type, items, anyOf, oneOf, allOf, $ref }) =>
      typeof type === 'string' && !(anyOf ?? oneOf ?? allOf ?? $ref) && (type !== 'array' || isPlain(items));
    const { tools } = await (await client()).listTools();
    const unions = tools.flatMap(({ name, inputSchema }) =>
      Object.entries(inputSchema.properties).flatMap(([key, schema]) =>
        isPlain(schema) ? [] : `${name}.${key}`,
      ),
    );
    expect(unions).toEqual([]);
  });

  it('fits in a POST, also the longest quotation with each character escaped', async () => {
    const body = `{"rfc": ${rfc}, "quote": "${'\\u706f\\u706b '.repeat(1333)}"}`;
    const response = await request('/api/verify_citation', { method: 'POST', body });
    expect([response.status, (await response.json()).verdict]).toEqual([200, 'not_found']);
  });
});
