import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { describe, expect, it } from 'vitest';
import { itemMarkdown } from '../../../src/rfc/checklist/markdown';
import { describeCorpus } from '../../support/corpus';
import { textRfc, xmlRfc, xmlSection } from '../../support/documents';
import { call, pages, refusal, untilUpdatesRead } from '../../support/mcp';
import { publish, reportErratum } from '../../support/upstream';
import { refreshCatalog } from '../../support/worker';

const renderer = new MarkdownIt({ html: true });
const t = (...texts: string[]) => texts.map((text) => `<t>${text}</t>`).join('');
const ul = (...items: string[]) => `<ul>${items.map((item) => `<li>${item}</li>`).join('')}</ul>`;
const rfcOf = (...sections: [string, string][]) =>
  publish({
    xml: xmlRfc(sections.map(([title, content], at) => xmlSection(`${at + 1}`, title, content)).join('')),
  });
const checklist = (rfc: number, more = {}) => call('generate_checklist', { rfc, ...more });
const itemsIn = (markdown: string) => markdown.split('\n').filter((line) => /^ *- /.test(line));
const items = async (rfc: number, more = {}) => itemsIn((await checklist(rfc, more)).markdown);
const rowsIn = (csv: string) =>
  csv
    .split('"\r\n')
    .slice(0, -1)
    .map((row) => [...`${row}"`.matchAll(/"((?:[^"]|"")*)"/g)].map(([, cell]) => cell.replaceAll('""', '"')));

describe('a checklist', () => {
  const rfc = rfcOf(
    [
      'Lighting',
      t('A client MAY knock.', 'A server MUST glow and MUST NOT smoke, and SHOULD hum.') +
        xmlSection('1.1', 'Wicks', t('A client SHALL trim the wick.')),
    ],
    ['Dimming', t('A lamp should dim. Wicks MUST be dry.')],
  );

  it('has the heading, then one item for each sentence and strength', async () => {
    const { markdown, stats, role } = await checklist(rfc);
    expect([role, stats]).toEqual(['both', { must: 3, should: 1, may: 1, total: 5 }]);
    expect(markdown.replace(/\d{4}-\d\d-\d\d/, 'DATE')).toBe(`# RFC ${rfc} Implementation Checklist

**The Lantern Protocol**

Role: both

Generated: DATE

Not listed: 1 sentence with a lower-case "must" or "should", or with a limit, in §2.

## Mandatory Requirements (MUST / REQUIRED / SHALL)

- [ ] **MUST** A server MUST glow and MUST NOT smoke, and SHOULD hum. (§1)
- [ ] **SHALL** A client SHALL trim the wick. (§1.1)
- [ ] **MUST** Wicks MUST be dry. (§2)

## Recommended Requirements (SHOULD / RECOMMENDED)

- [ ] **SHOULD** A server MUST glow and MUST NOT smoke, and SHOULD hum. (§1)

## Optional Requirements (MAY / OPTIONAL)

- [ ] **MAY** A client MAY knock. (§1)
`);
  });

  it.each([
    [{ role: 'Clients' }, 3],
    [{ sections: ['1'] }, 4],
    [{ sections: ['1'], includeSubsections: false }, 3],
    [{ sections: ['1', '§1.1', '2'] }, 5],
    [{ sections: [] }, 5],
  ])('narrows by %j', async (more, total) => expect((await checklist(rfc, more)).stats.total).toBe(total));

  it('says so when nothing matches', async () => {
    const { markdown } = await checklist(rfc, { role: 'server', sections: ['1.1'] });
    expect(markdown).toContain('Role: server\n\nSections: 1.1\n');
    expect(markdown).toContain('No requirement matches.');
  });

  it('refuses an unknown section or format', async () => {
    expect(await refusal('generate_checklist', { rfc, sections: ['1', '7'] })).toContain('no section "7"');
    expect(await refusal('generate_checklist', { rfc, format: 'pdf' })).toContain('markdown, csv');
  });

  it('labels an item with the keyword that binds the role', async () => {
    const mixed = rfcOf(['Oil', t('A client MUST send oil, and a server MUST NOT send wax.')]);
    expect((await items(mixed, { role: 'server' }))[0]).toMatch(/^- \[ \] \*\*MUST NOT\*\* A client/);
  });

  it('infers, and marks, the rules of an RFC without keywords', async () => {
    const old = publish({ text: textRfc('1.  Wicks\n\n   The wick must be dry.') });
    const { markdown, _sourceNote } = await checklist(old);
    expect(itemsIn(markdown)).toEqual([
      '- [ ] **MUST** The wick must be dry. (§1) — *Inferred:* the RFC has this word in lower case',
    ]);
    for (const text of [markdown, _sourceNote]) expect(text).toContain('no upper-case BCP 14 keyword');
  });
});

describe('an item', () => {
  it.each([
    [
      t('A lamp MUST have:') + ul('a wick', t('fuel:') + ul('oil', 'wax')),
      ['(§1)', '  - a wick', '  - fuel:', '    - oil', '    - wax'],
    ],
    [t('A server has oil. It MUST glow.'), ['(§1) — *Subject:* server — *After:* A server has oil.']],
    [t('If a server has oil, it MUST glow.'), ['(§1)']],
    ['<dl><dt>Wick:</dt><dd>MUST be 0.</dd></dl>', ['(§1) — *Subject:* wick — *Section:* Lamps']],
    ['<dl><dt>idle:</dt><dd>A lamp MUST be cold.</dd></dl>', ['(§1) — *Under:* idle']],
    [t('If it is dark:') + ul('A lamp MUST glow.'), ['(§1) — *Listed after:* If it is dark:']],
    [t('These rules apply:') + ul('A lamp MUST glow.'), ['(§1)']],
    [
      t('A wick cannot be wet. A lamp MUST treat this as an error.'),
      ['(§1) — *After:* A wick cannot be wet.'],
    ],
    [t('The wick is dry. Otherwise, a lamp MUST wait.'), ['(§1) — *After:* The wick is dry.']],
    [
      t('A lamp MAY NOT smoke.'),
      ['(§1) — *Ambiguous:* BCP 14 does not define "MAY NOT"; it may mean MUST NOT'],
    ],
  ])('%s', async (content, expected) => {
    const lines = await items(rfcOf(['Lamps', content]));
    expect(lines.map((line) => line.replace(/^- .*(?=\(§)/, ''))).toEqual(expected);
  });

  it('has the errata that change it nested below, once each', async () => {
    const original = 'A lamp MUST glow and MUST hum.';
    const rfc = rfcOf(['Lamps', t(original, 'A wick MUST be dry.')]);
    const id = reportErratum({ rfc, section: '1', original, corrected: 'A lamp MAY\n  *glow*.' });
    await refreshCatalog();
    expect(await items(rfc)).toEqual([
      `- [ ] **MUST** ${original} (§1)`,
      `  - [Erratum ${id}](https://www.rfc-editor.org/errata/eid${id}) (verified, technical) corrects the passage to: A lamp MAY \\*glow\\*.`,
      '- [ ] **MUST** A wick MUST be dry. (§1)',
    ]);
  });

  it('names the later RFC that updates its section', async () => {
    const later = 29000;
    const rfc = publish({
      xml: xmlRfc(xmlSection('1', 'Lamps', t('A lamp MUST glow.'))),
      updatedBy: [later],
    });
    const xml = xmlRfc(xmlSection('4', 'Changes', t(`This document updates Section 1 of RFC ${rfc}.`)));
    publish({ xml, number: later, updates: [rfc] });
    await refreshCatalog();
    await untilUpdatesRead(rfc);
    expect((await items(rfc))[1]).toContain(
      `  - Updated by [RFC ${later} §4](https://www.rfc-editor.org/rfc/rfc${later}.html#section-4): This document updates Section 1`,
    );
  });

  it('renders as the words of the RFC, whatever they hold', () => {
    const pieces = [
      '*',
      '_',
      '`',
      '<b>',
      '[a](b)',
      '\\',
      '&amp;',
      '# ',
      '1. ',
      '- ',
      '> ',
      '~~',
      '|',
      '!',
      ' ',
      'oil',
    ];
    const words = fc
      .array(fc.constantFrom(...pieces), { maxLength: 6 })
      .map((parts) => `${parts.join('')}x`.replace(/ +/g, ' ').trim());
    fc.assert(
      fc.property(words, words, words, (text, item, title) => {
        const rule = {
          level: 'MUST',
          text,
          fullContext: text,
          keywordSpan: [0, 0],
          sectionIndex: 0,
          unit: 0,
          units: [0, 1],
          items: [{ text: item }],
        };
        const [entry, document] = [
          { strength: 'must', rules: [rule], repeats: [] },
          { sections: [{ title, blocks: [] }] },
        ];
        const markdown = itemMarkdown({ entry, document }, { main: document });
        const [sentence, nested, section] = [text, item, title].map(renderer.utils.escapeHtml);
        expect(renderer.render(markdown).replaceAll('\n', '')).toBe(
          `<ul><li>[ ] <strong>MUST</strong> ${sentence} (§${section})<ul><li>${nested}</li></ul></li></ul>`,
        );
      }),
      { seed: 7, numRuns: 500 },
    );
  });
});

describe('repeats', () => {
  const [glow, dry, oil] = ['A lamp MUST glow.', 'A wick MUST be dry.', 'Oil MUST be clean.'];
  const places = async (rfc: number, more = {}) =>
    (await items(rfc, more)).map((line) => line.slice(line.indexOf('(§')));

  it("merges a summary's, and finds them under either section", async () => {
    const rfc = rfcOf(['Summary of Requirements', t(glow, oil)], ['Lamps', t(glow)]);
    expect(await places(rfc)).toEqual(['(§1)', '(§2, §1)']);
    expect(await places(rfc, { sections: ['1'] })).toEqual(['(§1)', '(§2, §1)']);
  });

  it('knows a summary by what it repeats', async () => {
    const rfc = rfcOf(
      ['Lamps', t(glow)],
      ['Wicks', t(dry)],
      ['Oil', t(oil)],
      ['Requirements', t(glow, dry, oil)],
    );
    expect(await places(rfc)).toEqual(['(§1, §4)', '(§2, §4)', '(§3, §4)']);
  });

  it('keeps the same words about different things apart', async () => {
    const padding = t('Padding MUST be zero.');
    const rfc = rfcOf(['GLOW', padding], ['DIM', padding], ['Summary', padding]);
    expect(await places(rfc)).toEqual([
      '(§1) — *Section:* GLOW',
      '(§2) — *Section:* DIM',
      '(§3) — *Section:* Summary',
    ]);
  });

  it('keeps a summary whose words or list differ', async () => {
    const has = (part: string) => t('A lamp MUST have:') + ul(part);
    const rfc = rfcOf(['Lamps', t(glow) + has('oil')], ['Summary', t('A lamp MUST NOT glow.') + has('wax')]);
    expect((await checklist(rfc)).stats.total).toBe(4);
  });
});

describe('pages', () => {
  const rule = (n: number) =>
    t(`Lamp ${n} ${n % 3 ? 'MUST' : 'MAY'} have "${'very '.repeat(30)}much" of:`) + ul('oil', 'wax');
  const rfc = rfcOf(['Lamps', Array.from({ length: 500 }, (_, n) => rule(n)).join('')]);

  it('hold whole items, each under its own headings', async () => {
    const replies = await pages('generate_checklist', { rfc });
    expect(replies.length).toBeGreaterThan(2);
    for (const { markdown, stats } of replies) {
      expect(stats.total).toBe(500);
      expect(markdown).toMatch(/^# RFC[^]*Items \d+ to \d+ of 500\.\n\n## .*\n\n- \[ \][^]* {2}- wax\n$/);
    }
    expect(new Set(replies.flatMap(({ markdown }) => markdown.match(/Lamp \d+/g))).size).toBe(500);
  });

  it('of CSV each have the header', async () => {
    const tables = (await pages('generate_checklist', { rfc, format: 'csv' })).map(({ csv }) => rowsIn(csv));
    expect(tables.map(([header]) => header[0])).toEqual(tables.map(() => 'id'));
    expect(tables.flatMap((rows) => rows.slice(1))).toHaveLength(500);
  });

  it.each(['markdown', 'csv'])('of %s cut an item that none could hold, and say so', async (format) => {
    const long = rfcOf([
      'Oils',
      t('A lamp MUST take:') + ul(...Array.from({ length: 3000 }, (_, n) => `the oil of number ${n}`)),
    ]);
    expect((await checklist(long, { format }))[format]).toMatch(/number 100\n[^]*Too long for one reply/);
  });
});

describe('CSV', () => {
  it('has a row for each item, in place of the Markdown', async () => {
    const rfc = rfcOf(['Lamps', t('A server MUST send "oil", and MUST send:') + ul('wax', 'gas')]);
    const { csv, markdown } = await checklist(rfc, { format: 'CSV' });
    const [header, row] = rowsIn(csv);
    expect(markdown).toBeUndefined();
    expect(Object.fromEntries(header.map((name, at) => [name, row[at]]))).toEqual({
      id: 'R-1-1 R-1-2',
      level: 'MUST',
      section: '§1',
      sectionTitle: 'Lamps',
      roles: 'server',
      text: 'A server MUST send "oil", and MUST send:',
      items: '• wax\n• gas',
      notes: '',
      errata: '',
      updatedBy: '',
      document: expect.stringMatching(/^RFC \d+$/),
      updates: '',
      context: '',
      extension: '',
      url: `https://www.rfc-editor.org/rfc/rfc${rfc}.html#section-1`,
    });
  });

  it.each(['=', '+', '-', '@'])('has no cell that starts with %s', async (mark) => {
    const rfc = rfcOf([`${mark}SUM(A1)`, t(`${mark}SUM(A2) MUST have:`) + ul(`${mark}SUM(A3)`)]);
    const cells = rowsIn((await checklist(rfc, { format: 'csv' })).csv)
      .flat()
      .filter((cell) => cell.includes('SUM'));
    expect(cells).toEqual([`'${mark}SUM(A1)`, `'${mark}SUM(A2) MUST have:`, `• ${mark}SUM(A3)`]);
  });
});

describe('a note that the page already has', () => {
  it('is named under the next item, and cut short further down', async () => {
    const leadIn =
      'If the keeper has climbed the stairs and the night is clear, these rules apply to the lamp:';
    const rules = ul('It MUST be lit.', 'It MUST be turned.', 'It MAY be polished.');
    const { markdown } = await checklist(rfcOf(['Lamps', t(leadIn) + rules]));
    expect(markdown.match(/Listed after:\* [^—\n]*/g).map((note) => note.trim())).toEqual(
      [leadIn, 'as above', 'If the keeper has climbed the […]'].map((words) => `Listed after:* ${words}`),
    );
  });
});

describeCorpus('real RFCs', () => {
  it('counts the worked example', async () => {
    const { stats } = await checklist(9293, { role: 'client', sections: ['3.5', '3.7.1'] });
    expect(stats).toEqual({ must: 6, should: 2, may: 1, total: 9 });
  });

  it('nests a list within a list', async () => {
    const lines = await items(9111, { sections: ['3'], includeSubsections: false });
    expect([/^ {2}-/, /^ {4}-/].map((depth) => lines.filter((line) => depth.test(line)).length)).toEqual([
      7, 7,
    ]);
  });

  it('keeps the padding of three frame types apart', async () => {
    const lines = await items(9113, { sections: ['6'] });
    expect(lines.filter((line) => line.includes('Padding octets MUST be set to zero'))).toHaveLength(3);
  });

  it('keeps each bare REQUIRED', async () => {
    const lines = (await pages('generate_checklist', { rfc: 6749 })).flatMap(({ markdown }) =>
      itemsIn(markdown),
    );
    expect(lines.filter((line) => /^- \[ \] \*\*REQUIRED\*\* \w+ REQUIRED\./.test(line))).toHaveLength(23);
  });

  it('merges a summary that has no such title', async () => {
    const [first] = await items(4787, { sections: ['4.1'] });
    expect(first).toMatch(/Endpoint-Independent Mapping.*\(§4\.1, §12\)/);
  });

  it("keeps a header field's rule from an IANA section in the server's checklist", async () => {
    expect((await checklist(6455, { role: 'server', sections: ['11.3.2'] })).markdown).toContain(
      'MUST NOT appear more than once',
    );
  });
});
