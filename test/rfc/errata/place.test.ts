import { describe, expect, it } from 'vitest';
import { unitsOf } from '../../../src/rfc/document/units';
import { ErrataPlacer } from '../../../src/rfc/errata/place';
import { textRfc } from '../../support/documents';
import { readFixture } from '../../support/read';

const document = readFixture({
  text: textRfc(`1.  Wicks

   A keeper MUST trim the wick at dusk.  The wick length MUST be 300.

   *  A wick MUST NOT be shorter than 30

2.  Oil

   A keeper MUST trim the wick at dusk.  Oil is kept in tins.
`),
});

function place(section: string, original: string, corrected: string) {
  const erratum = { id: 1, rfc: 20000, status: 'verified', type: 'technical', notes: '' } as const;
  const { quoted, altered, changed } = new ErrataPlacer(document).place({
    ...erratum,
    section,
    original,
    corrected,
  });
  const words = (excerpts: typeof quoted) =>
    excerpts.map(({ sectionIndex, unit, start, end }) =>
      unitsOf(document.sections[sectionIndex])[unit].text.slice(start, end),
    );
  return { quoted: words(quoted), altered: words(altered), changed: changed.map(({ id }) => id) };
}

describe('an erratum', () => {
  it('alters the sentence that reads differently, and not the one beside it', () => {
    const original = 'A keeper MUST trim the wick\nat dusk. The wick length MUST be 300.';
    expect(place('1', original, original.replace('300', '30'))).toEqual({
      quoted: ['A keeper MUST trim the wick at dusk.', 'The wick length MUST be 300.'],
      altered: ['The wick length MUST be 300.'],
      changed: ['R-1-2'],
    });
  });

  it('alters a number that only gains a digit', () => {
    const original = 'A wick MUST NOT be shorter than 30';
    expect(place('1', original, `${original}0`).changed).toEqual(['R-1-3']);
  });

  it('points at the quoted words of a sentence that stands twice, in the section that it names', () => {
    expect(place('2, pg. 1', 'trim the wick', 'cut the wick')).toEqual({
      quoted: ['trim the wick'],
      altered: ['trim the wick'],
      changed: ['R-2-1'],
    });
  });

  it('leaves alone the sentence whose last word it starts with', () => {
    expect(place('2', 'dusk.  Oil is kept in tins.', 'dusk.  Oil is kept in jars.')).toMatchObject({
      quoted: ['Oil is kept in tins.'],
      changed: [],
    });
  });

  it('has no place for a few words that stand twice', () => {
    expect(place('', 'trim the wick at', 'cut the wick at').quoted).toEqual([]);
  });
});
