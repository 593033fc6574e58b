import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { fill, PLAIN_FORMS, QUOTING_FORMS } from '../../support/citation-forms';
import { describeCorpus, useRealCatalog } from '../../support/corpus';
import { textRfc, xmlRfc, xmlSection } from '../../support/documents';
import { publishDraft } from '../../support/drafts';
import { call, refusal } from '../../support/mcp';
import { post } from '../../support/pages';
import { publish, reportErratum, upstream } from '../../support/upstream';
import { refreshCatalog } from '../../support/worker';

const RULE = 'A keeper MUST NOT trim the wick while it burns, unless the lamp smokes.';
const OTHER = 'A visitor SHOULD wipe the glass before the lamp is lit.';
const LONG_TITLE = 'Trimming the Wick of a Burning Lantern';
const rfc = publish({
  xml: xmlRfc(
    xmlSection(
      '1',
      'Lamps',
      `<t>Lamps are old.</t>${xmlSection('1.1', LONG_TITLE, `<t>${RULE}</t>`, 'trim')}`,
    ) +
      xmlSection(
        '2',
        'Lamps',
        `<t>${OTHER}</t><ol><li derivedCounter="1.">Fill it.</li><li derivedCounter="2.">Light it.</li></ol>`,
      ),
    xmlSection('A', 'Oils', '<t>Any oil will do, until Fri, 31 Dec 1999 23:59:59 GMT.</t>'),
  ),
});
const address = `https://www.rfc-editor.org/rfc/rfc${rfc}.html`;
const check = async (text) => (await call('check_citations', { text })).citations;
const verdicts = async (text) => (await check(text)).map(({ section, verdict }) => `${section} ${verdict}`);

describe('the forms that people write', () => {
  it.each(PLAIN_FORMS)('reads %j', async (form) => {
    const text = ['1.1', '1.7'].map((section) => fill(form, rfc, section)).join('\n\nlet size = 9110;\n\n');
    expect(await verdicts(text)).toEqual(['1.1 ok', '1.7 no_such_section']);
  });

  it.each(QUOTING_FORMS)('reads the quotation of %j', async (form, margin) => {
    const text = [RULE, RULE.replace(' NOT', '')].map((quote) => fill(form, rfc, '1.1', quote, margin));
    const [right, wrong, more] = await check(text.join('\n\nlet size = 9110;\n\n'));
    expect(right).toMatchObject({ section: '1.1', quote: RULE, verdict: 'ok', requirementIds: ['R-1.1-1'] });
    expect(wrong).toMatchObject({
      verdict: 'misquoted',
      nearest: expect.arrayContaining([expect.objectContaining({ text: RULE })]),
    });
    expect(more).toBeUndefined();
  });

  it('gives the same with any line end, a byte-order mark, and no last line end', async () => {
    const text = QUOTING_FORMS.map(([form, margin]) => fill(form, rfc, '1.1', RULE, margin)).join(
      '\n\nf();\n\n',
    );
    const clean = await check(`${text}\n`);
    expect(clean).toHaveLength(QUOTING_FORMS.length);
    for (const end of ['\r\n', '\r'])
      expect(await check(`\uFEFF${text.replaceAll('\n', end)}`)).toEqual(clean);
  });

  it.each([
    [`${address}#name-trimming-the-wick-of-a-burn`, ['1.1 ok']],
    [`${address}#name-lamps-2`, ['2 ok']],
    [`${address}#name-candles`, ['#name-candles no_such_section']],
    [`${address}#trim`, ['1.1 ok']],
    [`${address}#appendix-A`, ['A ok']],
    [`${address}#page-12`, ['undefined ok']],
    [`RFC ${rfc}, Appendix B`, ['B no_such_section']],
    [`RFC ${rfc}, Sections 1.1, 2 and 3`, ['1.1 ok', '2 ok', '3 no_such_section']],
    [`RFC ${rfc} §2.2, the second step; RFC ${rfc} §2.3`, ['2.2 ok', '2.3 no_such_section']],
    [`RFC ${rfc} §1.1: "${OTHER}"`, ['1.1 elsewhere']],
    [`RFC ${rfc} §1.1 and §2: "${OTHER}"`, ['1.1 ok', '2 ok']],
    ['RFC 98765 §2', ['2 no_such_rfc']],
  ])('judges %s', async (text, expected) => {
    expect(await verdicts(text)).toEqual(expected);
  });

  it('counts lines from 1, and gives a quotation between two citations to one', async () => {
    const text = `\n// RFC ${rfc} §1.1: "${RULE}"\n// RFC ${rfc} §2\n`;
    expect((await check(text)).map(({ line, quote }) => [line, quote])).toEqual([
      [2, RULE],
      [3, undefined],
    ]);
  });

  it('names only the rule whose keyword is quoted', async () => {
    const both = publish({
      xml: xmlRfc(
        xmlSection('1', 'Wicks', '<t>A keeper MUST trim the wick, and a visitor MUST wipe the glass.</t>'),
      ),
    });
    const halves = [
      'A keeper MUST trim the wick',
      'a visitor MUST wipe the glass',
      'trim the wick, and a visitor',
    ];
    const found = await check(halves.map((half) => `RFC ${both} §1 says "${half}"`).join('\n'));
    expect(found.map(({ requirementIds }) => requirementIds)).toEqual([['R-1-1'], ['R-1-2'], undefined]);
  });

  it('takes words without marks for a quotation where they are the words of the RFC', async () => {
    const [below, above] = await check(
      `// RFC ${rfc} §1.1: ${RULE}\nf();\n// ${OTHER}\n// ${address}#section-2`,
    );
    expect([below.requirementIds, above.requirementIds]).toEqual([['R-1.1-1'], ['R-2-1']]);
  });
});

describe('false alarms', () => {
  it.each([
    `// RFC ${rfc} §1.1: a keeper must never cut a burning wick`,
    `// RFC ${rfc} §1.1: A keeper MUST NOT cut the wick while it burns.`,
    `// RFC ${rfc} §1.1:\n//     A keeper MUST leave a burning wick alone.`,
    `// RFC ${rfc} §1.1 "${LONG_TITLE}"`,
    `// RFC ${rfc} §1.1: "wick too long"`,
    `// RFC ${rfc} §1.1 says "A keeper MUST NOT trim (sic) the wick"`,
    `// RFC ${rfc} §1.1 says "[we] MUST NOT trim the wick while [the wick] burns"`,
    `// RFC ${rfc} §1.1\nfail("A wick MUST be left alone when it is hot.");`,
    `it("RFC ${rfc} §1.1", "A wick MUST be left alone when it is hot.")`,
    `rule: RFC ${rfc} §1.1\nmessage: "A wick MUST be left alone when it is hot."`,
    `See RFC ${rfc} §1.1.\n\n> **Note:** We MUST NOT do this in tests.`,
    `Wait, as in RFC ${rfc} 2.5 seconds at most`,
    `RFC ${rfc} 10.0.0.0/8`,
    `RFC ${rfc}, Section 1.1, 404 is the answer`,
    `Unlike RFC ${rfc}, Section 9.9 of the Fetch standard allows it`,
    `"Fri, 31 Dec 2027 23:59:59 GMT" (RFC ${rfc}, Appendix A)`,
    `its label (RFC ${rfc}, Section 2), which says "Oil name: whale"`,
    `version 3.1 of RFC ${rfc}`,
  ])('has no complaint about %j', async (text) => {
    expect((await check(text)).map(({ verdict }) => verdict)).toEqual(['ok']);
  });

  it.each([
    'const size = 9110; // section 2.5',
    'time.Format(time.RFC3339); parseRfc850Date(x); rfc2047(x); format = RFC3339;',
    '"message/rfc822", RFC822.SIZE, rfc822Name',
    'RFC 6265bis, Section 5.2',
    'draft-js, draft-07 section 2, class="draft-post-title-01", draft-ietf-quic-*, draft-ietf-oauth-v2-\n1',
    'Rust RFC 2119, https://github.com/rust-lang/rfcs/pull/2119',
    `RFC ${rfc} §7 // rfcxml-ignore`,
    `# rfcxml-ignore-next-line\n# RFC ${rfc} §7`,
    '',
    '[Frames](#rfc-6455-section-52)',
  ])('finds nothing in %j', async (text) => {
    expect(await check(`${text} `)).toEqual([]);
  });

  it('does not pair an unclosed mark with one of a later citation', async () => {
    const text = `RFC ${rfc}: "A keeper MUST read it\n\nRFC ${rfc} §2 is shorter than 5".`;
    expect(await verdicts(text)).toEqual(['undefined ok', '2 ok']);
  });

  it('silences one line only', async () => {
    expect(await verdicts(`RFC ${rfc} §7 rfcxml-ignore\nRFC ${rfc} §8`)).toEqual(['8 no_such_section']);
  });

  it('does not overlook a negation in brackets', async () => {
    expect(await verdicts(`RFC ${rfc} §2 says "A visitor SHOULD [not] wipe the glass"`)).toEqual([
      '2 misquoted',
    ]);
  });

  it('holds no anchor against plain text', async () => {
    const old = publish({ text: textRfc('1.  Lamps\n\n   Lamps are old.') });
    expect(await verdicts(`https://httpwg.org/specs/rfc${old}.html#name-candles`)).toEqual(['undefined ok']);
  });
});

it('names the erratum on the quoted words', async () => {
  const id = reportErratum({
    rfc,
    section: '2',
    original: OTHER,
    corrected: OTHER.replace('SHOULD', 'MUST'),
  });
  await refreshCatalog();
  expect(await check(`RFC ${rfc} §2: "${OTHER}"`)).toMatchObject([{ verdict: 'ok', errata: [{ id }] }]);
});

it('gives the title of each RFC, so that a mistyped number shows', async () => {
  const other = publish({ text: textRfc('1.  Oils\n\n   Any oil will do.'), title: 'A Survey of Oils' });
  await refreshCatalog();
  const titles = async (text) => (await check(text)).map(({ title }) => title);
  expect(await titles(`RFC ${other}, and RFC ${rfc} §2`)).toEqual([
    'A Survey of Oils',
    'The Lantern Protocol',
  ]);
  expect((await call('verify_citation', { rfc: other })).title).toBe('A Survey of Oils');
  expect(await (await post('/citations', { text: `Lanterns, RFC ${other}` })).text('.citation')).toContain(
    'A Survey of Oils',
  );
});

it.each([
  ['Lantern Protocol Version 1.2', 'Lantern Protocol Version 1.3', false],
  ['Lantern Protocol', 'Lantern Protocol Version 2', false],
  ['Lantern/1.1 Messages', 'Lantern Semantics', true],
])('offers a replacement from %j to %j: %s', async (oldTitle, newTitle, isOffered) => {
  const titled = (title) =>
    xmlRfc(xmlSection('1', 'Wicks', `<t>${RULE}</t>`)).replace('The Lantern Protocol', title);
  const now = publish({ xml: titled(newTitle) });
  const old = publish({ xml: titled(oldTitle), obsoletedBy: [now] });
  await refreshCatalog();
  const [{ current, replacement }] = await check(`RFC ${old} §1`);
  expect(current).toMatchObject([{ rfc: now, section: '1' }]);
  expect(replacement).toEqual(isOffered ? current[0] : undefined);
});

it.each(['check_citations', 'verify_citation'])('%s names an update in its first answer', async (tool) => {
  const old = publish({ xml: xmlRfc(xmlSection('1', 'Wicks', `<t>${OTHER}</t>`)) });
  const change = `1.  Changes\n\n   Section 1 of RFC ${old} is changed as follows.\n\n   OLD:\n\n      ${OTHER}\n\n   NEW:\n\n      ${OTHER.replace('SHOULD', 'MUST')}`;
  const later = publish({ text: textRfc(change), number: old + 5000, updates: [old] });
  upstream.entries.get(old).updatedBy = [later];
  await refreshCatalog();
  const { updates } =
    tool === 'verify_citation'
      ? await call(tool, { rfc: old, quote: OTHER })
      : (await check(`RFC ${old} §1 says "${OTHER}"`))[0];
  expect(updates[0]).toMatchObject({ rfc: later, text: OTHER.replace('SHOULD', 'MUST') });
});

it('refuses a text past its limits', async () => {
  expect(await refusal('check_citations', { text: 'x'.repeat(50_001) })).toContain('50,000 characters');
  const many = Array.from({ length: 41 }, (_, at) => `RFC ${at + 1}`).join('\n');
  expect(await refusal('check_citations', { text: many })).toContain('41 different RFCs; the limit is 40');
});

it('answers for any mixture of the pieces of citations, with lines that exist', async () => {
  const pieces = [
    `RFC ${rfc}`,
    address,
    '#section-',
    '§',
    '1.1',
    ' of ',
    '"',
    "'",
    '\n',
    '> ',
    '// ',
    '//= ',
    ':',
    ' ',
    '(',
    RULE,
  ];
  await fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 30 }), async (parts) => {
      const text = parts.join('');
      for (const { line } of await check(text))
        expect(text.split('\n')[line - 1]).toMatch(/rfc|1\.1|§|section/i);
    }),
    { seed: 1, numRuns: 40 },
  );
});

describeCorpus('real RFCs', () => {
  beforeAll(useRealCatalog);

  it('says where an obsolete section is today, and offers it only where the quotation still holds', async () => {
    const [moved, reworded, bare] = await check(
      'RFC 7231 §6.5.4\nRFC 7231 §6.5.4 says "see Section 4.2.2 of [RFC7234]"\nRFC 2616',
    );
    const today = { rfc: 9110, section: '15.5.5' };
    expect(moved).toMatchObject({ obsoletedBy: [9110], current: [today], replacement: today });
    expect([reworded.verdict, reworded.current, reworded.replacement]).toMatchObject([
      'ok',
      [today],
      undefined,
    ]);
    expect(bare.current.map(({ rfc }) => rfc)).toEqual([9110, 9111, 9112]);
  });

  it('offers no replacement where only the title is left', async () => {
    expect((await check('RFC 7234 §5.5'))[0]).not.toHaveProperty('replacement');
  });

  it('does not take the rest of a name for a part of its section', async () => {
    expect((await check('def test_rfc6455_section_5_2_16bit_length():'))[0].verdict).toBe('ok');
  });

  it('offers no replacement for a chapter whose subsections were scattered', async () => {
    expect((await check('RFC 7231 §7'))[0]).not.toHaveProperty('replacement');
  });
});

describe('drafts', () => {
  const body = (section) => `${section}.  Wicks\n\n   A keeper MUST trim the wick at dusk.`;
  const name = publishDraft('draft-ietf-lamp-wicks', [body(1), `1.  Oil\n\n   Any will do.\n\n${body(2)}`]);
  const own = publishDraft('draft-keeper-wicks', [body(1)], { becameRfc: rfc });

  it.each([
    [`${name}-00, Section 1: "A keeper MUST trim the wick at dusk."`, `${name}-00`, 'ok'],
    [`${name}-00 §1: "A keeper MAY trim the wick at dusk."`, `${name}-00`, 'misquoted'],
    [`https://datatracker.ietf.org/doc/html/${name}-00#section-2`, `${name}-00`, 'no_such_section'],
    [`[${name}-01](https://www.ietf.org/archive/id/${name}-01.html#section-2)`, `${name}-01`, 'ok'],
    ['Section 2 of [I-D.ietf-lamp-wicks]', name, 'ok'],
    [`See ${name}-07.`, `${name}-07`, 'no_such_rfc'],
  ])('are checked in %j', async (text, cited, verdict) => {
    expect(await check(text)).toMatchObject([{ rfc: cited, verdict }]);
  });

  it('lead to the RFC that they became, and are never rewritten', async () => {
    const [citation] = await check(`${own}-00, Section 1`);
    expect(citation).toMatchObject({ verdict: 'ok', obsoletedBy: [rfc], current: [{ rfc }] });
    expect(citation.replacement).toBeUndefined();
  });
});
