import { describe, expect, it } from 'vitest';
import { lookUpTerm } from '../../../src/rfc/definitions/look-up';
import { sectionName } from '../../../src/rfc/document/sections';
import { textRfc, xmlRfc, xmlSection } from '../../support/documents';
import { describeCorpus, readFixture, readRfc } from '../../support/read';

function definitionsIn(document, term?: string) {
  const name = (index) => sectionName(document.sections[index]);
  return (term ? lookUpTerm(document, term) : document.definitions).map((each) => ({
    ...each,
    section: name(each.sectionIndex),
    scope: each.scopeIndex === undefined ? 'document' : name(each.scopeIndex),
    usedIn: each.usedIn.map(name),
  }));
}
const definitionsOf = (files) => definitionsIn(readFixture(files));
const inSections = (...sections) =>
  definitionsOf({
    xml: xmlRfc(sections.map(([title, content], at) => xmlSection(String(at + 1), title, content)).join('')),
  });
const termsIn = (...sections) => inSections(...sections).map(({ term }) => term);
const list = (...entries) =>
  `<dl>${entries.map(([term, text]) => `<dt>${term}</dt><dd>${text}</dd>`).join('')}</dl>`;
const USES = ['Use', '<t>Trim the wick. Light the wick. Snuff all wicks.</t>'];

describe('glossaries in text', () => {
  it.each([
    ['a bare term over a paragraph', '   wick\n      A cord that burns.\n\n   shade\n      A glass cover.'],
    ['a term and a colon', '   wick: A cord that burns.\n\n   shade: A glass cover.'],
    ['a term and a dash', '   wick - A cord that burns.\n\n   shade - A glass cover.'],
    ['bullets', '   o  wick: A cord that burns.\n\n   o  "shade" -- A glass cover.'],
    ['columns', '      wick     A cord that\n               burns.\n      shade    A glass cover.'],
    [
      'a subsection for each term',
      '1.1.  wick\n\n   A cord that burns.\n\n1.2.  shade\n\n   Definition:\n      A glass cover.',
    ],
  ])('reads %s', (_, glossary) => {
    const definitions = definitionsOf({ text: textRfc(`1.  Terminology\n\n${glossary}`) });
    expect(definitions.map(({ term, definition }) => [term, definition])).toEqual([
      ['wick', 'A cord that burns.'],
      ['shade', 'A glass cover.'],
    ]);
  });
});

describe('lists and tables', () => {
  it.each([
    ['fields', 'Frames', list(['Height (8 bits):', 'How tall.'], ['Hue:', 'Its colour.']), ['Height', 'Hue']],
    [
      'announced bullets',
      'Frames',
      '<t>These fields are defined:</t><ul><li>Hue: its colour</li></ul>',
      ['Hue'],
    ],
    ['other bullets', 'Frames', '<t>Beware:</t><ul><li>Fire: it spreads</li></ul>', []],
    [
      'a table of terms',
      'Frames',
      '<table><thead><tr><th>Term</th><th>Meaning</th></tr></thead><tbody><tr><td>Hue</td><td>Colour</td></tr></tbody></table>',
      ['Hue'],
    ],
    [
      'a registration',
      'The Flame Type',
      list(['Name:', 'flame'], ['Status:', 'standard'], ['Reference:', 'here']),
      [],
    ],
    ['a registry', 'IANA Considerations', list(['Hue:', 'amber']), []],
    ['an address', "Author's Address", list(['Office:', 'The lighthouse']), []],
    ['an example', 'Examples', list(['Hue:', 'amber']), []],
    [
      'notes and steps',
      'Frames',
      list(['Note:', 'Hot.'], ['Step 1:', 'Fill it.'], ['REQ-2:', 'Be safe.'], ['0x01', 'Lit.']),
      [],
    ],
    ['cases', 'Frames', list(['If the lamp is out:', 'Light it.'], ['Otherwise:', 'Wait.']), []],
    ['counters', 'Frames', list(...['OP1', 'OP2', 'OP3', 'OP4'].map((term) => [term, 'Do it.'])), []],
  ])('%s', (_, title, content, terms) => {
    expect(termsIn([title, content])).toEqual(terms);
  });

  it('reads a glossary that is set as a figure', () => {
    const figure = '<artwork>SND.UP - send urgent pointer\n\nRCV.UP\n   receive urgent pointer</artwork>';
    expect(termsIn(['Glossary', figure], ['Frames', figure.replaceAll('UP', 'WND')])).toEqual([
      'SND.UP',
      'RCV.UP',
    ]);
  });

  it('takes no heading of a template for a term', () => {
    const commands = Array.from({ length: 10 }, (_, at) => [`Command ${at}`, list(['Arguments:', 'none'])]);
    expect(termsIn(...commands)).toEqual([]);
  });

  it('cuts a long entry after a sentence, and says so', () => {
    const [{ definition }] = inSections(['Terms', list(['wick:', 'It burns all night. '.repeat(200)])]);
    expect(definition).toMatch(/^(It burns all night\. ){70,75}\[\.\.\.\]$/);
  });
});

describe('sentences', () => {
  it.each([
    ['The term "wick" refers to a cord that burns.', ['wick']],
    ['The terms "wick" and "shade" refer to parts of a lamp.', ['wick', 'shade']],
    ['We use the term wick to mean a cord.', ['wick']],
    ['A lamp "wick" is a cord that burns.', ['wick']],
    ['A cord that burns is called a "wick".', ['wick']],
    ['The cord, referred to as the "wick", burns.', ['wick']],
    ['A cord that burns is known as a wick.', ['wick']],
    ['A lamp is said to be "dry" if it has no oil.', ['dry']],
    ['A wick is a cord that burns.', ['wick']],
    ['A shade is a cover that nothing else mentions.', []],
    ['The "wick" parameter is sent first.', []],
    ['The terms defined here will be used throughout.', []],
    ['The wick function is called when the lamp is lit.', []],
    ['For example, "wick" refers to the cord.', []],
  ])('%s', (sentence, terms) => {
    const definitions = inSections(['Parts', `<t>Lamps have parts. ${sentence} Mind the heat.</t>`], USES);
    expect(definitions.map(({ term, definition }) => [term, definition])).toEqual(
      terms.map((term) => [term, sentence]),
    );
  });

  it.each([
    [
      'the sentence that it points back to',
      '<t>The flame may dip. This is called "guttering".</t>',
      'The flame may dip. This is called "guttering".',
    ],
    [
      'the list that it introduces',
      '<t>A "lamp" consists of:</t><ul><li>a tank.</li></ul>',
      'A "lamp" consists of: a tank.',
    ],
  ])('gives a sentence %s', (_, content, definition) => {
    expect(inSections(['Parts', content])).toMatchObject([{ definition }]);
  });

  it('reads what a section says of its title', () => {
    const sentence = 'The "Hue" header field indicates the colour.';
    expect(termsIn(['Hue', `<t>${sentence}</t>`], ['Colours', `<t>${sentence}</t>`])).toEqual(['Hue']);
  });
});

describe('aliases', () => {
  it.each([
    [list(['Mean Flame Height (MFH):', 'How tall.']), 'Mean Flame Height', ['MFH']],
    [list(['MFH:', 'Mean Flame Height. How tall.']), 'MFH', ['Mean Flame Height']],
    [`<t>Mind the mean flame height (MFH).</t>${list(['MFH:', 'How tall.'])}`, 'MFH', ['mean flame height']],
    [list(['wick:', 'A cord. Also called a "snaste".']), 'wick', ['snaste']],
    ['<t>A "wick" (a.k.a. "snaste") is a cord.</t>', 'wick', ['snaste']],
    [list(['Height (16 bits):', 'How tall.']), 'Height', undefined],
  ])('%s', (content, term, aliases) => {
    const [definition] = inSections(['Terminology', content]);
    expect([definition.term, definition.aliases]).toEqual([term, aliases]);
  });
});

describe('scope and use', () => {
  it('limits a term to its section when the text does, or when others define it too', () => {
    const definitions = inSections(
      ['Terminology', list(['wick:', 'A cord.'])],
      ['Trimming', '<t>In this section, the term "cut" means one snip.</t>'],
      ['Lit Frames', list(['Length:', 'Of the flame.'])],
      ['Dark Frames', list(['Length:', 'Of the night. A cut ends it.'])],
    );
    expect(definitions.map(({ term, scope, usedIn }) => [term, scope, usedIn])).toEqual([
      ['wick', 'document', ['1']],
      ['cut', '2', ['2']],
      ['Length', '3', ['3']],
      ['Length', '4', ['4']],
    ]);
  });

  it('finds plurals and aliases, but not parts of words or capitals in lower case', () => {
    const [{ usedIn }] = inSections(
      ['Terminology', list(['Amber Shade (AS):', 'A cover.'])],
      ['One', '<t>Dust all amber shades.</t>'],
      ['Two', '<t>As a rule, as dim as amber shadeless lamps.</t>'],
      ['Three', '<t>Each AS glows.</t>'],
    );
    expect(usedIn).toEqual(['1', '2', '4']);
  });
});

describeCorpus('real definitions', () => {
  it.each([
    [9110, 'client', '3.3', 'An HTTP "client" is a program'],
    [9110, 'origin server', '3.6', 'The term "origin server" refers'],
    [2616, 'connection', '1.3', 'A transport layer virtual circuit'],
    [7540, 'stream error', '2.2', 'An error on the individual'],
    [9293, 'SND.UNA', '3.3.1', 'send unacknowledged'],
    [793, 'socket', 'GLOSSARY', 'An address which specifically'],
    [1242, 'Throughput', '3.17', 'The maximum rate'],
    [2119, 'MUST NOT', '2', 'This phrase'],
    [4949, 'nibble', '4', 'Half of a byte'],
  ])('RFC %i defines %s', (rfc, term, section, words) => {
    const [first] = definitionsIn(readRfc(rfc), term);
    expect(first).toMatchObject({ term, section, definition: expect.stringContaining(words) });
  });
});

describe('looking a term up', () => {
  const rfc = () =>
    readFixture({
      xml: xmlRfc(
        xmlSection(
          '1',
          'Terminology',
          list(['proxy', 'A keeper who stands in.'], ['oil-tanks', 'What holds the oil.']),
        ) +
          xmlSection(
            '2',
            'Use',
            '<t>The glass is cleaned daily. Each lamp has a burn rate (the oil used in an hour).</t>',
          ) +
          xmlSection(
            '3',
            'Flame Height',
            '<t>Keepers watch the lamp. The flame height depends on the wick.</t>',
          ),
      ),
    });

  it.each([
    ['proxies', 'proxy', '1', undefined],
    ['Oil tank', 'oil-tanks', '1', undefined],
    ['burn rates', 'burn rate', '2', true],
    ['flame height', 'flame height', '3', true],
  ])('%s finds %s', (asked, term, section, inferred) => {
    const [first] = definitionsIn(rfc(), asked);
    expect([first.term, first.section, first.inferred]).toEqual([term, section, inferred]);
  });

  it.each([
    ['cooky', 'A cookie is small.', 'cookie'],
    ['cookies', 'A cookie is small.', 'cookie'],
    ['cooky', 'Keepers bake.', 'cookies'],
  ])('spells %s as the document does, beside "%s"', (asked, other, term) => {
    const xml = xmlRfc(xmlSection('1', 'Use', `<t>Lamps keep state (called cookies). ${other}</t>`));
    expect(definitionsIn(readFixture({ xml }), asked)[0].term).toBe(term);
  });

  it('makes no term of a word that is only used', () => {
    expect(definitionsIn(rfc(), 'glass')).toEqual([]);
  });

  it('lists no clause, rule of a grammar or case', () => {
    const cases = `<t>It is refilled, depending on its fuel:</t>${list(['Oil lamps', 'Every night.'], ['Gas lamps', 'Never at all.'])}`;
    const others = `<t>A wick whose end is a stub is trimmed. Cut the wick whose end is black. Save a wick whose end is white.</t>${list(['lamp = wick', 'It has one wick.'])}`;
    expect(termsIn(['Refills', cases], ['Wicks', others])).toEqual([]);
  });
});

describeCorpus('terms that published RFCs introduce in prose', () => {
  it.each([
    [9110, 'target URI', '7.1'],
    [9110, 'proxies', '3.7'],
    [5905, 'root delay', '11.2.3'],
  ])('RFC %i: %s', (rfc, term, section) => {
    expect(definitionsIn(readRfc(rfc), term)[0].section).toBe(section);
  });

  it.each([
    [9651, 'field whose value'],
    [8610, 'grpent = type'],
  ])('RFC %i: "%s" is none', (rfc, term) => {
    expect(definitionsIn(readRfc(rfc)).map((each) => each.term)).not.toContain(term);
  });
});
