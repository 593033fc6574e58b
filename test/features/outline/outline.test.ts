import { describe, expect, it } from 'vitest';
import { xmlReferences, xmlRfc, xmlSection } from '../../support/documents';
import { call, pages } from '../../support/mcp';
import { publish } from '../../support/upstream';

const link = (number) => `<xref target="s-${number}" derivedContent="Section ${number}"/>`;
const TERMS =
  '<dl><dt>Lamp oil:</dt><dd>What a lamp burns.</dd><dt>Wick:</dt><dd>The cord in a lamp.</dd><dt>Lamp:</dt><dd>A vessel that gives light.</dd></dl>';
const rfc = publish({
  xml: xmlRfc(
    [
      xmlSection('1', 'Terminology', `${TERMS}<t>See ${link('2.1')}.</t>`),
      xmlSection(
        '2',
        'Lighting',
        `<t>First read ${link('2.2')}.</t>` +
          xmlSection(
            '2.1',
            'Matches',
            `<t>The wick is in ${link('1')} and ${link('3')}, and in Section 4.2 of [RFC793].</t>`,
          ) +
          xmlSection('2.2', 'Flint', '<ol><li><t>Strike.</t><ul><li>Hard.</li></ul></li></ol>'),
      ),
      xmlSection('3', 'Dousing', '<sourcecode type="abnf">douse = "off"</sourcecode>'),
      xmlSection('4', 'Safety', `<t>Mind ${link('2')}.</t>`),
    ].join(''),
    xmlReferences('5', 'Normative References', [793, 2119]) +
      xmlReferences('6', 'Informative References', [1149]),
  ),
});
const flatten = (sections = []) => sections.flatMap((section) => [section, ...flatten(section.subsections)]);
const numbers = async (args) =>
  flatten((await call('get_rfc_structure', { rfc, ...args })).sections).map(({ number }) => number);

describe('get_rfc_structure', () => {
  it('gives the front page and counts the references', async () => {
    const { metadata, referenceCount } = await call('get_rfc_structure', { rfc });
    expect(metadata).toEqual({
      title: 'The Lantern Protocol',
      docName: 'draft-example-lantern-07',
      number: rfc,
      date: '2021-03',
      category: 'std',
      stream: 'IETF',
    });
    expect(referenceCount).toEqual({ normative: 2, informative: 1 });
    const { authors } = (await call('get_rfc_structure', { rfc, includeAuthors: true })).metadata;
    expect(authors).toEqual([{ fullname: 'Example Group', role: 'editor', organization: 'Example' }]);
  });

  it('narrows by section and depth', async () => {
    expect(await numbers({})).toEqual(['1', '2', '2.1', '2.2', '3', '4', '5', '6']);
    expect(await numbers({ depth: 1 })).toEqual(['1', '2', '3', '4', '5', '6']);
    expect(await numbers({ section: '2' })).toEqual(['2', '2.1', '2.2']);
    expect(await numbers({ section: '2.1', depth: 1 })).toEqual(['2.1']);
  });

  it('gives content as blocks', async () => {
    const sections = flatten((await call('get_rfc_structure', { rfc, includeContent: true })).sections);
    expect(sections[3].content).toMatchObject([
      {
        type: 'list',
        items: [
          {
            marker: '1.',
            content: 'Strike.',
            blocks: [{ type: 'list', style: 'symbols', items: [{ content: 'Hard.' }] }],
          },
        ],
      },
    ]);
    expect(sections[4].content).toEqual([{ type: 'sourcecode', language: 'abnf', content: 'douse = "off"' }]);
  });

  it('repeats ancestors on each page, and loses nothing of a block that is longer than a page', async () => {
    const lines = Array.from({ length: 6000 }, (_, n) => `leaf "l${n}";`);
    const code = `<sourcecode type="yang">${lines.join('\n')}</sourcecode>`;
    const long = publish({
      xml: xmlRfc(
        xmlSection('1', 'Model', xmlSection('1.1', 'Module', code)) + xmlSection('2', 'End', '<t>Done.</t>'),
      ),
    });
    const replies = await pages('get_rfc_structure', { rfc: long, includeContent: true });
    expect(replies.length).toBeGreaterThan(2);
    const modules = replies.map(({ sections }) => sections[0].subsections[0]);
    expect(modules.map(({ number }) => number)).toEqual(replies.map(() => '1.1'));
    expect(modules.flatMap(({ content }) => content.flatMap((block) => block.content.split('\n')))).toEqual(
      lines,
    );
  });
});

describe('get_definitions', () => {
  it('puts the exact term first, then names, then definitions that hold it', async () => {
    const reply = await call('get_definitions', { rfc, term: 'LAMP' });
    expect(reply).toMatchObject({ searchTerm: 'LAMP', count: 3 });
    expect(reply.definitions.map(({ term }) => term)).toEqual(['Lamp', 'Lamp oil', 'Wick']);
    expect(reply.definitions[2]).toMatchObject({
      definition: 'The cord in a lamp.',
      section: '1',
      scope: 'document',
      usedIn: expect.arrayContaining(['2.1']),
    });
  });

  it('takes the term as text, not as a pattern', async () => {
    expect((await call('get_definitions', { rfc, term: '.*(' })).count).toBe(0);
  });
});

describe('get_related_sections', () => {
  it("covers subsections, in both directions, and keeps other RFCs' sections apart", async () => {
    const { title, relatedSections, external } = await call('get_related_sections', { rfc, section: '2' });
    expect(title).toBe('Lighting');
    expect(relatedSections).toEqual([
      { number: '1', title: 'Terminology', relation: 'both' },
      { number: '2.2', title: 'Flint', relation: 'references' },
      { number: '3', title: 'Dousing', relation: 'references' },
      { number: '4', title: 'Safety', relation: 'referencedBy' },
    ]);
    expect(external).toEqual([
      { rfc: 793, section: '4.2', url: 'https://www.rfc-editor.org/rfc/rfc793.html#section-4.2' },
    ]);
  });
});
