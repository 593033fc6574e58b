import { expect, it } from 'vitest';
import { sectionName } from '../../../src/rfc/document/sections';
import { xmlRfc, xmlSection } from '../../support/documents';
import { describeCorpus, readFixture, readRfc } from '../../support/read';

const TARGETS = ['3', '3.1', '3.2', '3.3', '4'].map((number) =>
  xmlSection(number, 'Wicks', `<t anchor="p${number}">.</t>`),
);
const BACK = `<references pn="section-5"><name>Normative References</name>
  <reference anchor="RFC0793" derivedAnchor="7"><front><title>T</title></front><seriesInfo name="RFC" value="793"/></reference>
  <reference anchor="ABNF"><front><title>A</title></front><seriesInfo name="RFC" value="5234"/></reference>
  <reference anchor="BOOK"><front><title>B</title></front></reference>
</references>${xmlSection('B', 'Oils', '')}`;

/** Local links as "3.1", external ones as "793" or "793#3.3". */
function linksOf({ sections, crossReferences }, section: string) {
  const { local, external } = crossReferences[sections.map(sectionName).indexOf(section)];
  return [
    ...local.map((index) => sections[index].number),
    ...external.map((link) => [link.rfc, link.section].filter(Boolean).join('#')),
  ];
}

it.each([
  ['See Section 3.1.', '3.1'],
  ['See Sections 3.1, 3.2 and 4.', '3.1 3.2 4'],
  ['See sections 3.1 through 3.3.', '3.1 3.2 3.3'],
  ['See Section 3 (Wicks) and Appendix B.', '3 B'],
  ['See Section 4.0.', '4'],
  ['See <xref target="p3.2" format="none">that paragraph</xref>.', '3.2'],
  ['Its Section <xref target="ABNF" section="3" sectionFormat="bare"/> is replaced.', '5234#3'],
  ['See Section 9, and the section Below.', ''],
  ['See Section 3.3 of [7].', '793#3.3'],
  ['See Sections 3.1 and 4, respectively, of RFC 793.', '793#3.1 793#4'],
  ['See [ABNF], Appendix B.1.', '5234#B.1'],
  ['See [ABNF, Section 3].', '5234#3'],
  ['See RFC 793 Section 3.3.', '793#3.3'],
  ['See RFC 793: Control and More, Section 3.', '793#3'],
  ['See Section 3, paragraph 2, of the Syntax and Grammar Notation [ABNF].', '5234#3'],
  ['RFC 793 has more; see Section 4 of that document.', '793#4'],
  ['See Section 3 of [BOOK] and Section 4.e of the Legal Provisions.', ''],
  ['Unlike [ABNF], Section 3 of this document allows it.', '3 5234'],
  ['It uses [ABNF] (see Section 3).', '3 5234'],
  ['See Section 3. [ABNF] agrees.', '3 5234'],
  ['See Section 3, in addition to [ABNF].', '3 5234'],
  ['See RFCs 1034 and 1035, not buffer[7].', '1034 1035'],
])('%s', (sentence, links) => {
  const xml = xmlRfc(xmlSection('1', 'Lamps', `<t>${sentence}</t>`) + TARGETS.join(''), BACK);
  expect(linksOf(readFixture({ xml }), '1').join(' ')).toBe(links);
});

describeCorpus("other RFCs' sections in published RFCs", () => {
  it.each([
    [7817, 'Abstract', ['2595#2.4', '3207#4.1', '3501#11.1', '5804#2.2.1']],
    [1122, '4.2.2.9', ['793#3.3']],
  ])('RFC %i, %s', (rfc, section, links) => {
    expect(linksOf(readRfc(rfc), section)).toEqual(links);
  });

  it('RFC 5322, 3.1', () => {
    expect(linksOf(readRfc(5322), '3.1')).toContain('5234#B.1');
  });
});
