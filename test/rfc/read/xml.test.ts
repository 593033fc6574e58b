import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { presentBlock } from '../../../src/features/outline/content-blocks';
import { documentId } from '../../../src/rfc/document/id';
import { UnreadableError } from '../../../src/rfc/document/model';
import { readXml } from '../../../src/rfc/read/xml/read';
import { xmlReferences, xmlRfc, xmlSection } from '../../support/documents';
import { describeCorpus, readFixture, readRfc } from '../../support/read';
import { readDocument } from '../../../scripts/support/corpus';

const REFERENCES = xmlReferences('2', 'Normative References', [793]);
const withContent = (content: string) => xmlRfc(xmlSection('1', 'Lamps', content), REFERENCES);

function contentOf(xml: string, name = '1') {
  const { blocks } = readFixture({ xml }).sections.find(({ number, title }) => (number ?? title) === name);
  return blocks.flatMap(presentBlock);
}

describe('inline markup', () => {
  const tcp = (attributes: string, content = '') =>
    `<xref target="RFC793" derivedContent="TCP" ${attributes}>${content}</xref>`;

  it.each([
    ['<xref target="s-1" derivedContent="Section 1"/>', 'Section 1'],
    ['<xref target="s-1" derivedContent="Section 1">lamps</xref>', 'lamps (Section 1)'],
    ['<xref target="s-1" format="none" derivedContent="">lamps</xref>', 'lamps'],
    ['<xref target="s-1" format="counter" derivedContent="1">1</xref>', '1'],
    ['<xref target="RFC793"/>', '[RFC793]'],
    ['"<xref target="RFC793" format="title" derivedContent="A Title"/>"', '"A Title"'],
    [tcp('', 'the transport'), 'the transport [TCP]'],
    [tcp('', 'TCP'), 'TCP [TCP]'],
    [tcp('section="3.3" sectionFormat="of"'), 'Section 3.3 of [TCP]'],
    [tcp('section="B.1" sectionFormat="comma"'), '[TCP], Appendix B.1'],
    [tcp('section="3" sectionFormat="parens"'), '[TCP] (Section 3)'],
    [tcp('section="3" sectionFormat="bare"'), '3'],
    ['<relref target="RFC793" section="3" displayFormat="comma"/>', '[RFC793], Section 3'],
    ['<eref target="https://example.com/"/>', 'https://example.com/'],
    ['<eref target="https://example.com/" brackets="angle"/>', '<https://example.com/>'],
    ['<eref target="https://example.com/">here</eref>', 'here (https://example.com/)'],
    ['by <contact fullname="Åsa Exempel" asciiFullname="Asa Exempel"/>', 'by Åsa Exempel'],
    ['<contact fullname="例" asciiFullname="Li"/>', '例 (Li)'],
    ['<u format="lit-num">ü</u>', '"ü" (U+00FC)'],
    ['2<sup>14</sup>, 2<sup>n-1</sup>, K<sub>a</sub>', '2^14, 2^(n-1), K_a'],
    ['<em>a</em> <strong>b</strong> <tt>c</tt>', '_a_ *b* c'],
    ['a<br/>b<iref item="x"/><cref>to do</cref><!-- no -->', 'a b'],
    ['no\u00a0break\u2011hyphen\u200b\n   <![CDATA[<x>]]> &amp;', 'no break-hyphen <x> &'],
  ])('prints %s', (markup, printed) => {
    expect(contentOf(withContent(`<t>${markup}</t>`))).toEqual([{ type: 'text', content: printed }]);
  });

  it('prints an early file as the formatter of its day did', () => {
    const xml = withContent('<t><tt>n</tt> is 2<sup>8</sup> <xref target="RFC793">RFC793</xref></t>');
    const [{ content }] = contentOf(xml.replace('<rfc ', '<rfc prepTime="2020-06-01T00:00:00" '));
    expect(content).toBe('"n" is 2^(8) [RFC793]');
  });
});

describe('blocks', () => {
  it.each([['<ol>', ['1.', '2.']]])('marks the items of %s', (open, markers) => {
    const [list] = contentOf(withContent(`${open}<li>a</li><li>b</li></${open.slice(1, 3)}>`));
    expect(list.items.map(({ marker }) => marker)).toEqual(markers);
  });

  it('nests lists, and prefers the published counter', () => {
    const inner = '<dl><dt>Wick:</dt><dd>short</dd><dt/><dd>or long</dd></dl>';
    const [list] = contentOf(withContent(`<ol><li derivedCounter="7."><t>Trim</t>${inner}</li></ol>`));
    const entry = { term: 'Wick:', content: 'short', blocks: [{ content: 'or long' }] };
    expect(list.items).toMatchObject([{ marker: '7.', content: 'Trim', blocks: [{ items: [entry] }] }]);
  });

  it('gives a table one cell per column', () => {
    const table = `<table pn="table-2"><name>Fuels</name>
      <thead><tr><th>Kind</th><th colspan="2">Use</th></tr></thead>
      <tbody><tr><td rowspan="2">oil</td><td>a</td><td><t>b</t><ul><li>c</li></ul></td></tr><tr><td>d</td></tr></tbody>
    </table>`;
    expect(contentOf(withContent(table))).toEqual([
      {
        type: 'table',
        caption: 'Table 2: Fuels',
        headers: ['Kind', 'Use', ''],
        rows: [
          ['oil', 'a', 'b * c'],
          ['', 'd', ''],
        ],
      },
    ]);
  });

  it('keeps the layout of code, and the ASCII drawing of a figure', () => {
    const svg = '<artwork type="svg"><svg><text>vector</text></svg></artwork>';
    const content = `<figure pn="figure-1"><name>Lamp</name><artset>${svg}<artwork>\n  (_)\n   |\n</artwork></artset></figure>
      <sourcecode type="abnf">lamp = wick</sourcecode>${svg}`;
    expect(contentOf(withContent(content))).toEqual([
      { type: 'artwork', content: '(_)\n |', caption: 'Figure 1: Lamp' },
      { type: 'sourcecode', content: 'lamp = wick', language: 'abnf' },
      { type: 'artwork', content: expect.stringContaining('SVG only') },
    ]);
  });

  it('sets off asides and quotations', () => {
    const content = '<aside><t>Hot.</t></aside><blockquote quotedFrom="a manual">Cool.</blockquote>';
    expect(contentOf(withContent(content))).toMatchObject(
      ['Hot.', 'Cool.', '-- a manual'].map((text) => ({ content: text, aside: true })),
    );
  });
});

const WHOLE = xmlRfc(
  `<section><name>Lamps</name><t>A lamp MUST glow:</t><ol type="a"><li>at <xref target="BCP9"/></li></ol>
    <section><name>Wicks</name><table><tbody><tr><td colspan="2">MAY</td></tr></tbody></table></section></section>`,
  `<displayreference target="RFC5" to="FIVE"/>
  <references><name>References</name>
    <references><name>Normative References</name>
      <referencegroup anchor="BCP9">
        <reference anchor="RFC3"><front><title>Three</title></front><seriesInfo name="RFC" value="3"/></reference>
        <reference anchor="RFC4"><front><title>Four</title></front><seriesInfo name="RFC" value="4"/></reference>
      </referencegroup></references>
    <references><name>Informative References</name>
      <reference anchor="RFC5" target="https://example.com/5"><front><title>Five</title>
        <author initials="A" surname="One" role="editor"/><author initials="B." surname="Two"/>
        <date month="Jun" year="1969"/></front><seriesInfo name="RFC" value="5"/></reference>
      <reference anchor="BOOK" derivedAnchor="7"><front><title>A Book</title></front></reference>
    </references></references>
  <section pn="section-appendix.a"><name>Oils</name><section pn="section-a.1"><name>Olive</name></section></section>
  <section numbered="false" pn="section-appendix.b"><name slugifiedName="name-thanks">Thanks</name>
    <t>You MAY rest.</t><contact fullname="Example Group"><address><email>a@example.com</email></address></contact></section>`,
).replace(
  '</front>',
  '<abstract><t>One.</t><t>Two.</t></abstract><note><name>Note</name><t>Hm.</t></note></front>',
);

describe('a whole document', () => {
  it('has its front page and its outline', () => {
    const { front, sections } = readFixture({ xml: `\uFEFF${WHOLE}` });
    expect(front).toMatchObject({
      docName: 'draft-example-lantern-07',
      date: '2021-03',
      abstract: 'One. Two.',
      authors: [{ fullname: 'Example Group', role: 'editor' }],
    });
    expect(sections.map(({ number, title }) => number ?? title)).toEqual(
      'Abstract Note 1 1.1 2 2.1 2.2 A A.1 Thanks'.split(' '),
    );
  });

  it('links to an unnumbered section by its published name', () => {
    const { id, sections, requirements } = readFixture({ xml: WHOLE });
    expect(requirements.at(-1).id).toBe('R-thanks-1');
    expect(id.url(sections.at(-1))).toMatch(/#name-thanks$/);
    expect(contentOf(WHOLE, 'Thanks').at(-1).content).toBe('Example Group\nEmail: a@example.com');
  });

  it('lists every member of a reference group, and entries as printed', () => {
    expect(readFixture({ xml: WHOLE }).references).toMatchObject([
      ...[3, 4].map((rfcNumber) => ({ anchor: 'BCP9', rfcNumber, kind: 'normative' })),
      { anchor: 'FIVE', rfcNumber: 5, title: 'Five', kind: 'informative' },
      { anchor: 'BOOK', kind: 'informative' },
    ]);
    expect(contentOf(WHOLE, '2.2')[0].items).toEqual([
      {
        term: '[FIVE]',
        content: 'One, A., Ed. and B. Two, "Five", RFC 5, June 1969, <https://example.com/5>.',
      },
      { term: '[7]', content: '"A Book".' },
    ]);
  });
});

describe('text that looks like markup', () => {
  const sample = '<toc><td align="left" colspan="1"/></toc>';

  it.each([
    ['character data', `<![CDATA[${sample}]]>`],
    ['escaped text', sample.replaceAll('<', '&lt;')],
  ])('is kept where it is %s', (_, written) => {
    const { sections } = readXml(withContent(`<!-- <toc> --><artwork align="left">${written}</artwork>`));
    expect(sections.find(({ number }) => number === '1')?.blocks).toEqual([
      { type: 'artwork', text: sample },
    ]);
  });
});

describe('unreadable XML', () => {
  const nested = (open: string, close: string, count: number) =>
    withContent(open.repeat(count) + close.repeat(count));

  it.each([
    ['an empty file', '', /malformed or cut/],
    ['a cut file', WHOLE.slice(0, 900), /malformed or cut/],
    ['crossed tags', withContent('<t><em></t></em>'), /mismatch/],
    ['another root', '<html><body/></html>', /<html>, not <rfc>/],
    ['no sections', '<rfc/>', /no sections/],
    ['deep nesting', nested('<ul><li>', '</li></ul>', 20_000), /more than 100 deep/],
    ['nested namespaces', nested('<a xmlns:b="c">', '</a>', 6000), /more than 100 deep/],
    ['plain text', 'Not Found', /missing root element/],
    ['text after the root', `${WHOLE} more`, /Extra content/],
    ['a second root', `${WHOLE}<rfc/>`, /second root/],
    ['a huge span', withContent('<table><tbody><tr><td colspan="1e9"/></tr></tbody></table>'), /columns/],
    ['a declared entity', '<!DOCTYPE rfc [<!ENTITY e "words">]><rfc>&e;</rfc>', /entity/],
  ])('names the cause for %s', (_, xml, cause) => {
    expect(() => readXml(xml)).toThrow(UnreadableError);
    expect(() => readXml(xml)).toThrow(cause);
  });

  it('gives a document or that error, however the file is damaged', () => {
    const position = fc.nat(WHOLE.length);
    const junk = fc.oneof(
      fc.constantFrom('', '<', '&', '"', '<t>', '</t>', '<section/>', ' MUST ', '\0'),
      fc.string(),
    );
    const edit = fc.tuple(position, fc.oneof(fc.nat(3), position), junk);
    const outcomes = new Set();
    const property = fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
      const xml = edits.reduce(
        (text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut),
        WHOLE,
      );
      try {
        const { requirements } = readDocument(documentId(1), 'xml', new TextEncoder().encode(xml));
        expect(new Set(requirements.map(({ id }) => id)).size).toBe(requirements.length);
        outcomes.add('read');
      } catch (error) {
        if (!(error instanceof UnreadableError)) throw error;
        outcomes.add('refused');
      }
    });
    fc.assert(property, { seed: 7991, numRuns: 600 });
    expect(outcomes).toEqual(new Set(['read', 'refused']));
  });
});

describeCorpus('published XML', () => {
  it('numbers only the appendices of RFC 9110, not its index', () => {
    const sections = readRfc(9110).sections.filter(({ depth }) => depth === 1);
    expect(sections.slice(-5).map(({ number }) => number)).toEqual([
      'A',
      'B',
      undefined,
      undefined,
      undefined,
    ]);
  });

  it('counts and names the references of RFC 9293', () => {
    const { references } = readRfc(9293);
    expect(references.map(({ kind }) => kind)).toEqual([
      ...Array(15).fill('normative'),
      ...Array(85).fill('informative'),
    ]);
    expect(references[0].anchor).toBe('RFC0791');
  });
});
