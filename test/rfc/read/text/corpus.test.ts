import { expect, test } from 'vitest';
import { describeCorpus, readRfc } from '../../../support/read';
import { blocksOf, outline } from './reading';

const numbersOf = (rfc) => readRfc(rfc).sections.flatMap(({ number }) => number ?? []);
const termsOf = (blocks) => blocks.flatMap((block) => block.hanging ?? []);

describeCorpus('headings of real RFCs', () => {
  test('RFC 793: centred chapters, and no section from the rows of its figures', () => {
    const sections = outline(readRfc(793));
    expect(sections.filter((name) => /^\d /.test(name))).toEqual([
      '1 INTRODUCTION',
      '2 PHILOSOPHY',
      '3 FUNCTIONAL SPECIFICATION',
    ]);
    expect(sections.filter((name) => /^\d\./.test(name))).toHaveLength(24);
    expect(sections.slice(-3)).toEqual(['3.9 Event Processing', '> GLOSSARY', '> REFERENCES']);
  });

  test('RFC 1034 and 1035: steps and table rows are no sections', () => {
    expect(numbersOf(1034).filter((number) => !number.includes('.'))).toEqual([...'1234567']);
    expect(numbersOf(1035).filter((number) => !number.includes('.'))).toEqual([...'123456789']);
  });

  test.each([
    [791, 'A Examples & Scenarios'],
    [1035, '6.4.2 Inverse query and response example'],
    [1122, '4.2.2.9 Initial Sequence Number Selection: RFC-793 Section 3.3, page 27'],
    [2616, '10.4.18 417 Expectation Failed'],
    [3261, 'A Table of Timer Values'],
    [1812, '10.3.2 Out Of Band Access'],
    [1812, '10.3.2 Router O&M Functions'],
  ])('RFC %i has "%s" once', (rfc, heading) => {
    expect(outline(readRfc(rfc)).filter((name) => name === heading)).toHaveLength(1);
  });

  test('RFC 1812: ids stay unique under a number used twice', () => {
    const ids = readRfc(1812).requirements.flatMap(({ id }) => (id.startsWith('R-10.3') ? id : []));
    expect(ids.length).toBeGreaterThan(1);
    expect(ids).toEqual([...new Set(ids)]);
  });

  test.each([
    [792, '> Echo or Echo Reply Message'],
    [854, '> THE NETWORK VIRTUAL TERMINAL'],
  ])('RFC %i has no numbers', (rfc, heading) => {
    expect(numbersOf(rfc)).toEqual([]);
    expect(outline(readRfc(rfc))).toContain(heading);
  });
});

describeCorpus('blocks of real RFCs', () => {
  test('RFC 7871: MUST NOT across a page', () => {
    const text = JSON.stringify(blocksOf(readRfc(7871), '7.2.2'));
    expect(text).toContain('MUST NOT');
    expect(text).not.toMatch(/MUST"|\[Page|Informational/);
  });

  test('RFC 2131: Table 3 is a table', () => {
    const table = blocksOf(readRfc(2131), '4.3.1').find(({ caption }) => caption?.startsWith('Table 3'));
    expect(table.headers).toEqual(['Option', 'DHCPOFFER', 'DHCPACK', 'DHCPNAK']);
    expect(table.rows).toContainEqual(['Client identifier', 'MUST NOT', 'MUST NOT', 'MAY']);
  });

  test.each([
    [6455, '5.2', 'RSV1, RSV2, RSV3:', 'MUST be 0 unless'],
    [6749, '4.1.1', 'response_type', 'REQUIRED. Value'],
    [6749, '4.1.1', 'state', 'RECOMMENDED. An opaque'],
    [2616, '1.3', 'connection', 'A transport layer'],
    [793, 'GLOSSARY', 'ACK', 'A control bit'],
  ])('RFC %i %s: "%s" is a term', (rfc, section, term, words) => {
    expect(
      termsOf(blocksOf(readRfc(rfc), section))
        .find(([name]) => name === term)
        .join(' '),
    ).toContain(words);
  });

  test.each([
    [5545, '3.6.2', 'abnf'],
    [8343, '5', 'yang'],
    [5280, '4.2.1.1', 'asn.1'],
  ])('RFC %i %s holds %s', (rfc, section, language) => {
    expect(JSON.stringify(blocksOf(readRfc(rfc), section))).toContain(`"language":"${language}"`);
  });
});

describeCorpus('references and bytes of real RFCs', () => {
  test('RFC 2616: one unsplit list', () => {
    const { references } = readRfc(2616);
    expect(references.map(({ kind }) => kind)).toEqual(Array(49).fill('unclassified'));
    expect(references).toContainEqual(expect.objectContaining({ anchor: '34', rfcNumber: 2119 }));
    expect(references).toContainEqual(expect.objectContaining({ anchor: '1', rfcNumber: 1766 }));
  });

  test('RFC 6455: split by kind', () => {
    expect(readRfc(6455).references.map(({ kind }) => kind)).toEqual([
      ...Array(18).fill('normative'),
      ...Array(9).fill('informative'),
    ]);
  });

  test.each([
    [2557, /É/],
    [2166, /“\w.{0,40}”/],
  ])('RFC %i keeps its characters beyond ASCII', (rfc, characters) => {
    expect(JSON.stringify(readRfc(rfc).sections)).toMatch(characters);
  });
});

describeCorpus('a stray blank line', () => {
  test('does not cut a sentence inside its brackets (RFC 2616, Section 2.1)', () => {
    const requirements = readRfc(2616).requirements.filter(({ id }) => /^R-2\.1-\d/.test(id));
    expect(requirements.at(-1).text).toMatch(/^At least one delimiter \(LWS and\/or separators\) MUST/);
  });
});
