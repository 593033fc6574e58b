import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { describe, expect, it } from 'vitest';
import { escapeMarkdown } from '../../../src/rfc/document/escape-markdown';
import { describeCorpus } from '../../support/corpus';
import { textRfc, xmlRfc, xmlSection } from '../../support/documents';
import { call, pages, refusal } from '../../support/mcp';
import { publish, reportErratum } from '../../support/upstream';
import { refreshCatalog } from '../../support/worker';

const markdownIt = new MarkdownIt({ html: true });
const html = (markdown) =>
  markdownIt
    .render(markdown)
    .replace(/>\n+/g, '>')
    .replace(/\n+<(?!\/code)/g, '<');
const withSection = (content) => publish({ xml: xmlRfc(xmlSection('1', 'Lamps', content)) });
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

async function rendered(content) {
  const { markdown } = await call('get_section', { rfc: withSection(content), section: '1' });
  return html(markdown).replace('<h1>1. Lamps</h1>', '');
}

describe('blocks', () => {
  it.each([
    [
      'text that looks like Markdown',
      '<t># Send &lt;CRLF&gt; and *wick* to [a](b).</t>',
      '<p># Send &lt;CRLF&gt; and *wick* to [a](b).</p>',
    ],
    [
      'a nested list',
      '<ul><li><t>oil</t><ul><li>olive</li></ul></li><li>wick</li></ul>',
      '<ul><li><p>oil</p><ul><li>olive</li></ul></li><li><p>wick</p></li></ul>',
    ],
    [
      'steps that start late',
      '<ol><li derivedCounter="9.">fill</li><li derivedCounter="10.">light</li></ol>',
      '<ol start="9"><li>fill</li><li>light</li></ol>',
    ],
    [
      'lettered steps',
      '<ol><li derivedCounter="(a)">fill</li><li derivedCounter="(b)">light</li></ol>',
      '<ul><li>(a) fill</li><li>(b) light</li></ul>',
    ],
    [
      'a second list of steps, which is not renumbered',
      '<ol><li>fill</li></ol><ol><li>light</li></ol>',
      '<ol><li>fill</li></ol><ul><li>1. light</li></ul>',
    ],
    [
      'a definition list',
      '<dl><dt>Wick*:</dt><dd>A cord.</dd></dl>',
      '<ul><li><strong>Wick*:</strong> A cord.</li></ul>',
    ],
    [
      'a table with a bar in a cell',
      '<table><thead><tr><th>Bit</th><th>Use</th></tr></thead><tbody><tr><td>1</td><td>a|b</td></tr></tbody></table>',
      '<table><thead><tr><th>Bit</th><th>Use</th></tr></thead><tbody><tr><td>1</td><td>a|b</td></tr></tbody></table>',
    ],
    [
      'an aside',
      '<aside><t>Hot.</t><t>Very.</t></aside>',
      '<blockquote><p>Hot.</p><p>Very.</p></blockquote>',
    ],
    [
      'code that holds a fence',
      '<sourcecode type="abnf">a = b\n```\n  *c</sourcecode>',
      '<pre><code class="language-abnf">a = b\n```\n  *c\n</code></pre>',
    ],
    [
      'artwork in a list',
      '<ul><li><t>So:</t><artwork>+-+\n\n| |</artwork></li></ul>',
      '<ul><li><p>So:</p><pre><code>+-+\n\n| |\n</code></pre></li></ul>',
    ],
  ])('renders %s', async (_, content, expected) => {
    expect(await rendered(content)).toBe(expected);
  });

  it('renders the same from text', async () => {
    const text = textRfc(`1.  Lamps

   A lamp that is to burn for the whole of a winter night needs these
   things:

   o  oil

   o  a wick

   It stands so:

      +------+------+
      | lamp | ---> |
      +------+--+---+
                |
`);
    const { markdown } = await call('get_section', { rfc: publish({ text }), section: '1' });
    expect(markdown).toContain(
      '# 1. Lamps\n\nA lamp that is to burn for the whole of a winter night needs these things:\n\n- oil\n- a wick\n\nIt stands so:\n\n```\n+------+',
    );
  });
});

describe('escapes', () => {
  it.each(['See [RFC2119], Section 3.', 'max_age < 2 * n & m', 'a "\\n" or C#'])(
    'leaves %s alone',
    (text) => {
      expect(escapeMarkdown(text)).toBe(text);
    },
  );

  it('escapes marks of different kinds that flank each other', () => {
    expect(markdownIt.render(escapeMarkdown('a ~~*~~ b'))).toBe('<p>a ~~*~~ b</p>\n');
  });

  it('keeps any text as text', () => {
    const marks = fc.constantFrom(...'*_~`\\[]()<>&#;:!-+=.|@/ "a1', 'amp', 'http:');
    const texts = fc
      .array(marks, { maxLength: 12 })
      .map((parts) => parts.join('').replace(/ +/g, ' ').trim());
    fc.assert(
      fc.property(texts.filter(Boolean), (text) => {
        expect(markdownIt.render(escapeMarkdown(text))).toBe(`<p>${markdownIt.utils.escapeHtml(text)}</p>\n`);
      }),
      { seed: 1, numRuns: 3000 },
    );
  });
});

describe('sections', () => {
  const xml = xmlRfc(
    xmlSection(
      '1',
      'Lamps',
      `<t>A lamp burns teh oil.</t>${xmlSection('1.1', 'Wicks', '<t>A wick is cut at nine.</t>')}`,
    ) + xmlSection('2', 'Shades', '<t>A shade is green.</t>'),
  );

  it('includes subsections unless asked not to', async () => {
    const rfc = publish({ xml });
    expect(await call('get_section', { rfc, section: '§1' })).toMatchObject({
      section: '1',
      title: 'Lamps',
      markdown: '# 1. Lamps\n\nA lamp burns teh oil.\n\n## 1.1. Wicks\n\nA wick is cut at nine.',
      url: `https://www.rfc-editor.org/rfc/rfc${rfc}.html#section-1`,
    });
    expect(await call('get_section', { rfc, section: '1', includeSubsections: false })).toMatchObject({
      markdown: '# 1. Lamps\n\nA lamp burns teh oil.',
      _sourceNote: expect.stringContaining('subsections are left out'),
    });
    expect(await refusal('get_section', { rfc, section: '1.2' })).toContain('1.1 (Wicks)');
  });

  it("gives the section's errata, but not rejected ones", async () => {
    const rfc = publish({ xml });
    const id = reportErratum({ rfc, section: '1.1', original: 'cut at nine', corrected: 'cut at ten' });
    reportErratum({
      rfc,
      section: '1',
      original: 'burns teh oil',
      corrected: 'burns gas',
      status: 'Rejected',
    });
    await refreshCatalog();
    expect((await call('get_section', { rfc, section: '1' })).errata).toMatchObject([
      { id, original: 'cut at nine', corrected: 'cut at ten' },
    ]);
    expect((await call('get_section', { rfc, section: '2' })).errata).toBeUndefined();
  });

  it('gives only the words that a long erratum changes, where get_errata gives all', async () => {
    const opening = 'The keeper climbs the stairs at dusk, and looks at the glass and at the tank. '.repeat(
      2,
    );
    const original = `${opening}The wick is cut at nine by the clock in the hall below.`;
    const rfc = publish({ xml: xmlRfc(xmlSection('1', 'Wicks', `<t>${original}</t>`)) });
    reportErratum({ rfc, section: '1', original, corrected: original.replace('nine', 'ten') });
    await refreshCatalog();
    expect((await call('get_section', { rfc, section: '1' })).errata).toMatchObject([
      {
        original: '[…] wick is cut at nine by the clock in […]',
        corrected: '[…] wick is cut at ten by the clock in […]',
      },
    ]);
    expect((await call('get_errata', { rfc })).errata[0].original).toBe(original);
  });
});

describe('pages', () => {
  const words = times(9000, (at) => `w${at}x`);
  const each = (make) => words.map(make).join('');

  it.each([
    ['many paragraphs', each((word) => `<t>${word}</t>`), '<p>'],
    ['one paragraph', `<t>${each((word) => `*${word}* `)}</t>`, '<p>'],
    [
      'one module',
      `<sourcecode type="yang">${each((word) => `leaf "${word}";\n`)}</sourcecode>`,
      'language-yang',
    ],
    [
      'one table',
      `<table><thead><tr><th>Name</th></tr></thead><tbody>${each((word) => `<tr><td>${word}</td></tr>`)}</tbody></table>`,
      '<th>Name</th>',
    ],
    ['one list', `<ul>${each((word) => `<li>${word}</li>`)}</ul>`, '<li>'],
    ['one item', `<ul><li><artwork>${each((word) => `${word}\n`)}</artwork></li></ul>`, '<li><pre>'],
    ['one term', `<dl><dt>${words.join(' ')}</dt><dd>Long.</dd></dl>`, '<p>'],
  ])('loses nothing of %s, and each page renders alone', async (_, content, onEachPage) => {
    const replies = await pages('get_section', { rfc: withSection(content), section: '1' });
    expect(replies.length).toBeGreaterThan(1);
    for (const { markdown } of replies) expect(html(markdown)).toContain(onEachPage);
    expect(html(replies.map(({ markdown }) => markdown).join('')).match(/w\d+x/g)).toEqual(words);
  });
});

describeCorpus('real sections', () => {
  it.each([
    [9110, '9.1', '<td>CONNECT</td>'],
    [6455, '5.2', '|F|R|R|R|'],
    [793, 'Glossary', '<strong>socket</strong>'],
  ])('renders RFC %i, %s', async (rfc, section, expected) => {
    expect(html((await call('get_section', { rfc, section })).markdown)).toContain(expected);
  });
});
