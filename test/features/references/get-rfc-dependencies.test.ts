import { describe, expect, it } from 'vitest';
import { LAMP, textRfc, xmlReferences, xmlRfc, xmlSection } from '../../support/documents';
import { call, collect } from '../../support/mcp';
import { publish, upstream } from '../../support/upstream';
import { admin, forgetMemory, refreshCatalog } from '../../support/worker';

function citing(number, normative, informative = [], entry = {}) {
  const back =
    xmlReferences('2', 'Normative References', normative) +
    xmlReferences('3', 'Informative References', informative);
  return publish({ number, xml: xmlRfc(xmlSection('1', 'Lamps', '<t>Light.</t>'), back), ...entry });
}
const dependencies = (args) => call('get_rfc_dependencies', args);

// 30001 → 30002 → 30003 → 30004 → 30005, and 30003 → 30001.
citing(30001, [30002], [30005]);
citing(30002, [30003], [], { title: 'A "Quoted" <b>Title</b> #1', obsoletedBy: [30005] });
citing(30003, [30001, 30004]);
citing(30004, [30005]);
citing(30005, []);

describe('get_rfc_dependencies', () => {
  it('lists references, and marks those that have been replaced', async () => {
    expect(await dependencies({ rfc: 30001 })).toEqual({
      rfc: 30001,
      normative: [{ rfcNumber: 30002, title: 'Cited 30002', anchor: 'RFC30002', obsoletedBy: [30005] }],
      informative: [{ rfcNumber: 30005, title: 'Cited 30005', anchor: 'RFC30005' }],
      ...{ _referencesSource: 'xml', _source: 'xml', _standing: { status: 'PROPOSED STANDARD' } },
    });
  });

  it('follows normative references to the depth asked, round a cycle, into safe Mermaid text', async () => {
    expect((await dependencies({ rfc: 30001, depth: 2 })).graph.nodes.map(({ rfc }) => rfc)).toEqual([
      30001, 30002, 30003,
    ]);
    const { graph } = await dependencies({ rfc: 30001, depth: 3 });
    expect(graph.edges.map(({ from, to }) => [from - 30000, to - 30000])).toEqual([
      [1, 2],
      [2, 3],
      [3, 1],
      [3, 4],
    ]);
    expect(graph.truncated).toBeUndefined();
    expect(graph.mermaid).toContain(
      'RFC30002["RFC 30002 (obsolete): A #34;Quoted#34; #60;b#62;Title#60;/b#62; #35;1"]',
    );
    expect(graph.mermaid).toContain('RFC30003 --> RFC30001');
  });

  it("takes referencedBy from the Datatracker's pages, until the catalogue holds the series", async () => {
    upstream.citations = [1, 2, 3, 4, 5].map((source) => [
      source,
      30005,
      source === 2 ? 'refinfo' : 'refnorm',
    ]);
    const ask = () => dependencies({ rfc: 30005, includeReferencedBy: true });
    const tracked = (await ask()).referencedBy;
    expect(tracked.map(({ rfcNumber }) => rfcNumber)).toEqual([1, 3, 4, 5, 2]);
    expect(tracked[4]).toEqual({ rfcNumber: 2, name: 'RFC2', title: 'RFC 2', relationship: 'refinfo' });

    forgetMemory();
    upstream.fault = (url) => url.includes('datatracker') && '429';
    expect((await ask())._sourceNote).toContain('only the RFCs that this server has loaded');

    await admin('prefetch', { rfcs: [30001, 30002, 30003, 30004, 30005] });
    const reply = await ask();
    expect(reply.referencedBy.map(({ rfcNumber, relationship }) => [rfcNumber, relationship])).toEqual([
      [30004, 'refnorm'],
      [30001, 'refinfo'],
    ]);
    expect(reply._warnings.map(({ code }) => code)).toEqual(['references_unknown']);
  });

  it('lists current standards that depend on it first, with titles, and old RFCs of unknown kind too', async () => {
    const rfc = publish(LAMP);
    const [replaced, old, unknown, memo, standard] = [
      { title: 'Replaced', obsoletedBy: [30005] },
      { title: 'Old' },
      { title: 'Unknown' },
      { title: 'Memo', status: 'INFORMATIONAL' },
      { title: 'Standard' },
    ].map((entry) => publish({ ...LAMP, ...entry }));
    await refreshCatalog();
    upstream.citations = [
      ...[replaced, memo, standard].map((source) => [source, rfc, 'refnorm']),
      [old, rfc, 'refold'],
      [unknown, rfc, 'refunk'],
    ];
    const { referencedBy } = await dependencies({ rfc, includeReferencedBy: true });
    expect(
      referencedBy.map(({ title, relationship, obsoletedBy }) => [title, relationship, obsoletedBy]),
    ).toEqual([
      ['Standard', 'refnorm', undefined],
      ['Memo', 'refnorm', undefined],
      ['Old', 'refinfo', undefined],
      ['Unknown', 'refinfo', undefined],
      ['Replaced', 'refnorm', [30005]],
    ]);
  });

  it('puts an unsplit list under informative, as unclassified', async () => {
    const rfc = publish({
      text: textRfc(
        '1.  Lamps\n\n   See [1].\n\n2.  References\n\n   [1]  Example Group, "Wicks", RFC 30004, March 2020.',
      ),
    });
    expect(await dependencies({ rfc })).toMatchObject({
      normative: [],
      informative: [{ rfcNumber: 30004, title: 'Wicks', anchor: '1', unclassified: true }],
      _referencesSource: 'text',
    });
  });

  it('asks the Datatracker about a document that yields no list', async () => {
    const rfc = publish(LAMP);
    upstream.citations = [
      [rfc, 30004, 'refnorm'],
      [rfc, 30005, 'refold'],
    ];
    expect(await dependencies({ rfc })).toMatchObject({
      normative: [{ rfcNumber: 30004, title: 'The Lantern Protocol' }],
      informative: [{ rfcNumber: 30005, unclassified: true }],
      _referencesSource: 'api',
    });
    const hits = upstream.hits(/relateddocument/);
    await dependencies({ rfc });
    expect(upstream.hits(/relateddocument/)).toBe(hits);
  });

  it('draws the whole graph in the first call, and names what is out of reach', async () => {
    const cited = Array.from({ length: 26 }, (_, step) => citing(41000 + step, []));
    expect((await dependencies({ rfc: citing(30011, cited), depth: 2 })).graph.truncated).toBeUndefined();
    upstream.fault = (url) => url.includes('rfc41030.') && 'reset';
    const reply = await dependencies({ rfc: citing(30012, [citing(41030, [])]), depth: 2 });
    expect([reply.graph.truncated, reply._sourceNote]).toEqual([
      true,
      expect.stringContaining('lacks the references of RFC 41030,'),
    ]);
  });

  it('bounds a large graph, says so, and pages a long list', async () => {
    const cited = Array.from({ length: 700 }, (_, step) => 40000 + step);
    citing(30010, cited);
    await refreshCatalog();
    const { graph, _sourceNote, nextCursor } = await dependencies({ rfc: 30010, depth: 3 });
    expect([graph.nodes.length, graph.truncated, Boolean(nextCursor)]).toEqual([60, true, true]);
    expect(_sourceNote).toContain('stops at its size limit');
    expect(upstream.hits(/rfc-editor.org\/rfc\/rfc40\d{3}\.xml/)).toBe(0);
    expect(
      (await collect('normative', 'get_rfc_dependencies', { rfc: 30010, depth: 3 })).map(
        ({ rfcNumber }) => rfcNumber,
      ),
    ).toEqual(cited);
  });
});
