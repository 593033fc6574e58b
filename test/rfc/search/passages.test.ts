import { describe, expect, it } from 'vitest';
import { collectionOf, collections } from '../../../src/rfc/search/passages/collection';
import { pack, unpack } from '../../../src/rfc/search/passages/packed';
import { expand, queryTerms } from '../../../src/rfc/search/passages/query-terms';
import { retrieverFor } from '../../../src/rfc/search/passages/retrieve';
import { rankRules } from '../../../src/rfc/search/rules';
import { xmlRfc, xmlSection } from '../../support/documents';
import { readFixture } from '../../support/read';

const sections = [
  ['Wicks', '<t>The maximum wick height (MWH) is fixed. A keeper MUST trim it and MAY sing.</t>'],
  [
    'Replies',
    '<t>A “lamp” answers 471 (Out Of Oil). The content is empty. A FlameColour or GLO2 follows.</t>',
  ],
  ['Fields', '<dl><dt>damper:</dt><dd>It MUST be zero.</dd><dt>flue:</dt><dd>It MUST be zero.</dd></dl>'],
  [
    'Codes',
    '<table><tbody><tr><td>7</td><td>Petrel</td></tr><tr><td>8</td><td>Skua</td></tr></tbody></table>',
  ],
  ['Syntax', '<sourcecode type="abnf">glow = 1*spark\nspark = %x2A</sourcecode>'],
];
const xml = xmlRfc(
  sections.map(([title, content], at) => xmlSection(String(at + 1), title, content)).join(''),
);
const document = readFixture({ xml });
const retrieve = (text, options?) =>
  retrieverFor(collectionOf(document), text, queryTerms(collectionOf(document), text))(options);
const { passages } = collectionOf(document);
const idsAt = (index) => passages.requirementsAt(index).map(({ id }) => id);

describe('retrieve', () => {
  it.each([
    ['skua', '8 | Skua'],
    ['glow', 'glow = 1*spark'],
    ['glo', 'A FlameColour or GLO2 follows.'],
    ['body', 'The content is empty.'],
  ])('finds %s in prose, rows and grammar', (query, text) => {
    expect(retrieve(query)[0]).toMatchObject({
      passage: { text },
      words: [query],
    });
  });

  it('gives a sentence once, with all its keywords', () => {
    const [{ passage, score }] = retrieve('Our keeper trims');
    expect(idsAt(passage.index)).toEqual(['R-1-1', 'R-1-2']);
    expect(score).toBeGreaterThan(0);
    expect(score).toBeLessThanOrEqual(1);
  });

  it('tells the same sentence apart by its term', () => {
    const keep = (index) => idsAt(index).length > 0;
    const [{ passage }] = retrieve('flue is zero', { keep });
    expect([passages.textAt(passage.leadIn), idsAt(passage.index)]).toEqual(['flue:', ['R-3-2']]);
  });

  it('gives the same from a stored index', () => {
    const before = retrieve('flue damper keeper');
    collections.set(document, unpack(document, pack(collectionOf(document)).buffer));
    expect(retrieve('flue damper keeper')).toEqual(before);
  });

  it('refuses a stored index that is cut short', () => {
    const bytes = pack(collectionOf(document));
    for (const length of [0, 40, bytes.length - 4])
      expect(() => unpack(document, bytes.slice(0, length).buffer)).toThrow();
  });

  it('reads only the sections of the rules that it ranks', () => {
    const read = new Set<unknown>();
    const watched = <Part extends object>(part: Part, name: unknown): Part =>
      new Proxy(part, {
        get(target, key) {
          if (['blocks', 'requirements', 'definitions'].includes(String(key))) read.add(name);
          return Reflect.get(target, key);
        },
      });
    const sections = document.sections.map((section) => watched(section, section.title));
    const stored = watched({ ...document, sections }, 'all');
    collections.set(stored, unpack(stored, pack(collectionOf(document)).buffer));
    expect(rankRules(stored, 'The flue is empty').rules[0].requirement.id).toBe('R-3-2');
    expect([...read]).toEqual(['Fields']);
  });

  it('finds nothing for words that the document lacks', () => {
    expect(retrieve('submarine of the')).toEqual([]);
  });
});

describe('expand', () => {
  it.each([
    ['MWH', 'maximum wick height'],
    ['maximum wick height', 'mwh'],
    ['flame colour', 'flamecolour'],
  ])("leads from %s to the document's own %s", (text, form) => {
    expect(expand(collectionOf(document), text)[0].get(form)).toBe(1);
  });
});
