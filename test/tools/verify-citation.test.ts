import { beforeAll, describe, expect, it } from 'vitest';
import { describeCorpus, useRealCatalog } from '../support/corpus';
import { textRfc, xmlRfc, xmlSection } from '../support/documents';
import { call, refusal } from '../support/mcp';
import { publish, reportErratum } from '../support/upstream';
import { refreshCatalog } from '../support/worker';

const RULE = 'A keeper MUST NOT trim the "well-oiled" wick while it burns, unless its length is > 10.5 mm.';
const xml = xmlRfc(
  xmlSection(
    '1',
    'Lamps',
    `<t>Lamps are old. A visitor is not a keeper.</t>${xmlSection('1.1', 'Wicks', `<t>${RULE} The keeper's scissors SHOULD be sharp.</t>`)}`,
  ) +
    xmlSection(
      '2',
      'Lighting',
      `<t>To light it:</t><ol><li>Fill the tank.</li><li>Strike a match.</li></ol>
       <sourcecode type="abnf">flame = 1*DIGIT\n   ; The height MUST be given\n   ; in whole inches.</sourcecode>
       <t>It is NOT RECOMMENDED to send &lt;CRLF&gt; first.</t>`,
    ),
);
const text = textRfc(`1.  Lamps

   Lamps are old.  A visitor is not a keeper.

1.1.  Wicks

   A keeper MUST NOT trim the "well-
   oiled" wick while it burns, unless its length is > 10.5 mm.  The
   keeper's scissors SHOULD be sharp.

2.  Lighting

   To light it:

   1.  Fill the tank.

   2.  Strike a match.

     flame = 1*DIGIT
        ; The height MUST be given
        ; in whole inches.

   It is NOT RECOMMENDED to send <CRLF> first.
`);

describe.each([
  ['XML', { xml }],
  ['text', { text }],
])('against %s', (_, files) => {
  const rfc = publish(files);
  const verify = (quote, section?) => call('verify_citation', { rfc, quote, section });

  it.each([
    ['a sentence', RULE],
    ['wrapped lines', 'A keeper MUST\n   NOT trim the "well-\n   oiled" wick while\u00A0it burns'],
    ['a word divided at the margin', "The keeper's scis-\nsors SHOULD be sharp."],
    ['other quotation marks', '“A keeper MUST NOT trim the ‘well-oiled’ wick”'],
    ['a curly apostrophe', 'keeper’s scissors'],
    ['gaps', 'A keeper MUST NOT ... wick […] unless its length'],
    ['another first letter', 'a keeper MUST NOT trim'],
    ['a bracketed first letter', "[t]he keeper's scissors"],
    ['emphasis', 'A keeper **MUST NOT** trim'],
    ['two sentences', "is > 10.5 mm.  The keeper's scissors"],
    [
      'a page break',
      'A keeper MUST\n\nExample   Standards Track   [Page 3]\n\f\nRFC 20000   Lanterns   March 2021\n\n   NOT trim',
    ],
    ['a list with its counters', 'To light it:\n1. Fill the tank.\n2. Strike a match.'],
    ['a list on one line', 'To light it: 1. Fill the tank. 2. Strike a match.'],
    ['a comment without its marks', 'The height MUST be given in whole inches.'],
    ['a comment with them', 'The height MUST be given\n ; in whole inches.'],
    ["get_section's escapes", 'to send \\<CRLF> first'],
  ])('finds %s', async (_, quote) => {
    expect((await verify(quote)).verdict).toBe('exact');
  });

  it.each([
    ['another keyword', 'A keeper SHOULD NOT trim'],
    ['a keyword in lower case', 'A keeper must not trim'],
    ['a keyword in lower case at the start', 'should be sharp'],
    ['a dropped NOT', 'A keeper MUST trim'],
    ['a NOT hidden in a gap', 'A keeper MUST ... trim'],
    ['a NOT cut off after', 'A keeper MUST'],
    ['a NOT cut off before', 'RECOMMENDED to send'],
    ['another number', 'its length is > 10.6 mm'],
    ['part of a number', 'its length is > 10.'],
    ['another operator', 'its length is >= 10.5 mm'],
    ['a dropped operator', 'flame = 1 DIGIT'],
    ['part of a word', 'eper MUST NOT trim'],
    ['words run together', 'Lamps areold'],
    ['stretches out of order', 'while it burns ... A keeper'],
  ])('does not find %s', async (_, quote) => {
    expect(await verify(quote)).toMatchObject({ verdict: 'not_found', foundIn: [] });
  });

  it.each([
    ['A visitor is ... a keeper.', 'leaves out a negation ("not")'],
    ['trim the "well-oiled" wick', 'leaves out a negation ("NOT")'],
    ['A keeper MUST NOT trim the "well-oiled" wick while it burns.', 'leaves out a condition ("unless")'],
    ['A keeper MUST NOT ... be sharp.', 'joins parts of different sentences'],
  ])('warns of %s', async (quote, warning) => {
    expect(await verify(quote)).toMatchObject({
      verdict: 'exact',
      _verdictNote: expect.stringContaining(warning),
    });
  });

  it('has no warning for a whole sentence or a harmless gap', async () => {
    expect((await verify(RULE))._verdictNote).toBeUndefined();
    expect((await verify('A visitor is not ... keeper.'))._verdictNote).toBeUndefined();
  });

  it('gives the real sentence, and the word that differs', async () => {
    const { nearest, _verdictNote } = await verify("The keeper's scissors MUST be sharp.");
    expect(nearest[0]).toEqual({
      section: '1.1',
      text: "The keeper's scissors SHOULD be sharp.",
      url: `https://www.rfc-editor.org/rfc/rfc${rfc}.html#section-1.1`,
    });
    expect(_verdictNote).toBe('The quotation has "scissors MUST be" where the RFC has "scissors SHOULD be".');
  });

  it.each([
    ['1.1', 'exact'],
    ['1', 'exact'],
    ['2', 'elsewhere'],
    ['1.2', 'no_such_section'],
  ])('judges the rule, cited as section %s, %s', async (section, verdict) => {
    expect(await verify('MUST NOT trim', section)).toMatchObject({
      verdict,
      foundIn: ['1.1'],
      nearest: [{ text: RULE }],
    });
  });

  it('checks a section without a quote', async () => {
    expect(await verify(undefined, '2')).toMatchObject({
      verdict: 'exact',
      foundIn: ['2'],
      nearest: [{ text: 'Lighting' }],
    });
    expect(await verify(undefined, '3')).toMatchObject({ verdict: 'no_such_section', foundIn: [] });
  });

  it('refuses a quote without a word', async () => {
    expect(await refusal('verify_citation', { rfc, quote: '"..."' })).toContain('holds no word');
  });
});

it('attaches the errata that change the quoted sentence, and knows their corrections', async () => {
  const rfc = publish({ xml });
  const id = reportErratum({
    rfc,
    section: '1.1',
    original: `${RULE} The keeper's scissors SHOULD be sharp.`,
    corrected: `${RULE} The keeper's scissors MUST be sharp.`,
  });
  await refreshCatalog();
  const verify = (quote) => call('verify_citation', { rfc, quote });
  expect(await verify('scissors SHOULD be sharp')).toMatchObject({ verdict: 'exact', errata: [{ id }] });
  expect(await verify('scissors MUST be sharp')).toMatchObject({ verdict: 'not_found', errata: [{ id }] });
  expect((await verify(RULE)).errata).toBeUndefined();
});

describeCorpus('real citations', () => {
  beforeAll(useRealCatalog);

  it('knows that RFC 9396 has no section 5.1', async () => {
    const { verdict, nearest } = await call('verify_citation', { rfc: 9396, section: '5.1' });
    expect(verdict).toBe('no_such_section');
    expect(nearest.map(({ section }) => section)).toEqual(expect.arrayContaining(['5', '6', '6.1']));
  });

  it('knows that RFC 9113 does not say "count the padding"', async () => {
    const { verdict, nearest } = await call('verify_citation', { rfc: 9113, quote: 'count the padding' });
    expect(verdict).toBe('not_found');
    expect(nearest[0].text).toMatch(/^(?=.*padding).{20,}\.$/i);
  });

  it('prefers the sentence with the same words in the same order', async () => {
    const quote = 'A client SHOULD mask all frames that it sends to the server';
    expect((await call('verify_citation', { rfc: 6455, quote })).nearest[0].text).toContain(
      'a client MUST mask',
    );
  });

  it('attaches the erratum that makes a MUST NOT of RFC 6455 a MAY', async () => {
    const quote = 'MUST NOT appear more than once in an HTTP response';
    const { verdict, errata } = await call('verify_citation', { rfc: 6455, section: '11.3.2', quote });
    expect([verdict, errata.map(({ id }) => id)]).toEqual(['exact', [3433]]);
  });
});
