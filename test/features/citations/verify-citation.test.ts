import { beforeAll, describe, expect, it } from 'vitest';
import { describeCorpus, useRealCatalog } from '../../support/corpus';
import { textRfc, xmlRfc, xmlSection } from '../../support/documents';
import { call, refusal } from '../../support/mcp';
import { publish, reportErratum } from '../../support/upstream';
import { refreshCatalog } from '../../support/worker';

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
    ...['//', '///', '//#', '#', ';', ';;', '--', '%'].map((mark) => [
      `lines behind ${mark}`,
      `  ${mark} A keeper MUST NOT trim\r\n  ${mark}\r\n  ${mark} the "well-oiled" wick`,
    ]),
    ['one line of comment', '# A keeper MUST NOT trim'],
    ['marks without a space', '//A keeper MUST\n//NOT trim'],
    ['words cut from a comment', 'A keeper MUST\n  // NOT trim'],
    ['a block comment', '/* A keeper MUST NOT trim */'],
    ['a block comment with stars', '/**\n * A keeper MUST\n * NOT trim\n */'],
    ['a comment of HTML', '<!-- A keeper MUST NOT trim -->'],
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
    ['a comment mark among the words', 'A keeper MUST NOT // trim'],
    ['a comment mark on one line of several', 'A keeper\n# MUST NOT\ntrim'],
    ['a bar among words of no note or table', 'A keeper | MUST NOT trim'],
    ['a sign of a grammar that is not there', '#flame = 1*DIGIT'],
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

describe('marks that are layout in one place and text in another', () => {
  const rfc = publish({
    xml: xmlRfc(
      xmlSection(
        '1',
        'Oil Levels',
        `<sourcecode type="abnf">level = amount "/" ( size / "*" )\nempty = "*/" size\nfuel = oil\n  | wax</sourcecode>
         <table><thead><tr><th>Code</th><th>Meaning</th></tr></thead>
           <tbody><tr><td>0x00</td><td>The tank is dry</td></tr><tr><td>0x01</td><td>Full</td></tr></tbody></table>
         <aside><t>Note: Oil does not keep for ever.</t></aside>
         <t>Every gauge sends a type value of 0x01, followed by the level and the size of the tank in any unit that it likes.</t>`,
      ) + xmlSection('2', 'Wicks', '<t>Wicks are cotton.</t>'),
    ),
  });
  const address = `https://www.rfc-editor.org/rfc/rfc${rfc}.html`;

  it.each([
    ['empty = "*/" size', 'exact'],
    ['/* empty = "*/" size */', 'exact'],
    ['empty = "/" size', 'not_found'],
    ['fuel = oil | wax', 'exact'],
    ['fuel = oil wax', 'not_found'],
    ['| 0x00 | The tank is dry |', 'exact'],
    ['0x00 | The tank is dry', 'exact'],
    ['| Code | Meaning |\n| --- | --- |\n| 0x00 | The tank is dry |', 'exact'],
    ['| 0x00 | The tank |\n|      | is dry   |\n+------+----------+\n| 0x01 | Full     |', 'exact'],
    ['| 0x00 | The tank | is dry |', 'not_found'],
    ['| 0x01 | The tank is dry |', 'not_found'],
    ['Oil does not | keep for ever.', 'exact'],
    ['Oil does | keep for ever.', 'not_found'],
  ])('judges %j %s', async (quote, verdict) => {
    expect((await call('verify_citation', { rfc, section: '1', quote })).verdict).toBe(verdict);
  });

  it.each([
    ['a type value of 0x1', '"of 0x1" where the RFC has "of 0x01"'],
    ['Each gauge sends a type value', '"Each gauge" where the RFC has "Every gauge"'],
    ['// gauge sends a kind\n// value of 0x01', '"a kind value" where the RFC has "a type value"'],
  ])('names the wrong word of %j', async (quote, difference) => {
    expect((await call('verify_citation', { rfc, quote }))._verdictNote).toContain(difference);
  });

  it.each([
    [{ section: '1. Oil Levels' }, 'exact'],
    [{ section: 'Section 2 (Wicks)' }, 'elsewhere'],
    [{ section: '1. Wicks' }, 'no_such_section'],
    [{ section: 'section-1-4' }, 'exact'],
    [{ section: '#name-oil-levels' }, 'exact'],
    [{ section: `Section 2 of RFC ${rfc}` }, 'elsewhere'],
    [{ rfc: `${address}#section-2` }, 'elsewhere'],
    [{ rfc: `${address}#name-wicks` }, 'elsewhere'],
    [{ rfc: `${address}#section-3` }, 'no_such_section'],
    [{ rfc: `${address}#page-3` }, 'exact'],
    [{ rfc: `${address}#section-2`, section: '1' }, 'exact'],
    [{ rfc: `RFC ${rfc} §2` }, 'elsewhere'],
    [{ rfc: `[RFC${rfc}], Section 2`, section: 2 }, 'elsewhere'],
    [{ rfc: `Section 1 of RFC ${rfc}` }, 'exact'],
    [{ rfc: `rfc${rfc}.txt` }, 'exact'],
  ])('takes %j as %s', async (args, verdict) => {
    expect((await call('verify_citation', { rfc, quote: 'Oil does not keep', ...args })).verdict).toBe(
      verdict,
    );
  });

  it('refuses two sections that disagree, and a section of another RFC', async () => {
    expect(await refusal('verify_citation', { rfc: `RFC ${rfc} §2`, section: '1' })).toContain(
      'different sections',
    );
    expect(await refusal('get_section', { rfc, section: 'Section 1 of RFC 20' })).toContain('one of RFC 20');
  });

  it('reads a fragment only in the tools that are about one section', async () => {
    const [linked, named] = [`${address}#section-2`, `RFC ${rfc}, Section 2`];
    expect((await call('get_section', { rfc: linked })).title).toBe('Wicks');
    expect((await call('get_related_sections', { rfc: linked })).section).toBe('2');
    expect((await call('get_requirements', { rfc: linked })).filter.section).toBe('all');
    expect((await call('get_requirements', { rfc: named })).filter.section).toBe('2');
    expect((await call('get_definitions', { rfc: named })).rfc).toBe(rfc);
  });

  it('takes "3" for a chapter that is numbered "3.0"', async () => {
    const old = publish({
      text: textRfc('1.0  Lamps\n\n   Lamps are old.\n\n2.0  Wicks\n\n   Wicks are cotton.'),
    });
    expect((await call('get_section', { rfc: old, section: '2' })).title).toBe('Wicks');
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

  it.each([
    [9110, '14.4', 'unsatisfied-range = "*/" complete-length', 'exact'],
    [9110, '14.4', 'unsatisfied-range = "/" complete-length', 'not_found'],
    [9000, '2.1', '| 0x00 | Client-Initiated, Bidirectional  |', 'exact'],
    [9110, '5.6.6', '(not even "bad" | whitespace) around', 'exact'],
    [6455, '5.1. Overview', 'a client MUST mask', 'exact'],
    [9110, 'section-15.5.6-1', '405 (Method Not Allowed)', 'exact'],
    [2024, '3', undefined, 'exact'],
  ])('judges RFC %i, %s, %j %s', async (rfc, section, quote, verdict) => {
    expect((await call('verify_citation', { rfc, section, quote })).verdict).toBe(verdict);
  });

  it('names a number that is written otherwise', async () => {
    const check = await call('verify_citation', {
      rfc: 9000,
      section: '17.2.3',
      quote: 'a type value of 0x1',
    });
    expect(check._verdictNote).toContain('"of 0x1" where the RFC has "of 0x01"');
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
