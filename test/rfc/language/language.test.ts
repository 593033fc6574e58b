import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { joinedPairs, termsOf } from '../../../src/rfc/language/terms';
import { field, TextIndex } from '../../../src/rfc/language/text-index';
import { tokenize } from '../../../src/rfc/language/tokens';
import { letters, verbatim, wordingOf } from '../../../src/rfc/language/wording';

describe('tokens', () => {
  it('are words and signs, joined where the joiner says', () => {
    const texts = (joiner?: RegExp) => tokenize('max-age, -1 é😀', joiner).map(({ text }) => text);
    expect(texts()).toEqual(['max', '-', 'age', ',', '-', '1', 'é', '😀']);
    expect(texts(/-/y)).toEqual(['max-age', ',', '-', '1', 'é', '😀']);
  });

  it('stand at their offsets, and leave out only space', () => {
    fc.assert(
      fc.property(fc.oneof(fc.string(), fc.string({ unit: 'binary' })), (text) => {
        const pieces = tokenize(text, /[-.]/y).map(({ start, end }) => text.slice(start, end));
        expect(pieces.join('')).toBe(text.replace(/\s/g, ''));
      }),
      { seed: 1 },
    );
  });
});

describe('terms', () => {
  it.each([
    ['keepalive', 'Keep-alives'],
    ['http3', 'HTTP/3'],
    ['sha256', 'HMAC-SHA-256'],
    ['sending', 'was sent'],
  ])('"%s" is a term of "%s"', (word, text) => {
    expect(termsOf(text)).toContain(termsOf(word)[0]);
  });

  it('come with each pair of words that is written as one', () => {
    const text = 'HTTP/1.1 or C++, not a - b or 1++. HTTP/1 on C#.';
    expect(joinedPairs(text)).toEqual(['http1', '11', 'cplusplus', 'csharp']);
  });

  it('leave out stop words, and join no number', () => {
    expect(termsOf('of the 1.5')).toEqual(['1', '5']);
  });
});

describe('the same words', () => {
  it('has three degrees', () => {
    const text = 'Keep-alive MUST be "<= -1".';
    expect(letters(text)).toBe('keepalivemustbe1');
    expect(wordingOf(text)).toBe('keepalivemustbe<=-1');
    expect(verbatim(text).join(' ')).toBe('Keepalive MUST be < = - 1 .');
  });
});

describe('a text index', () => {
  const texts = ['the lamp burns oil', 'the lamp sends keep-alive beacons', 'trim the wick of the lamp'];

  it('ranks a rare term above a common one, within a limit and a filter', () => {
    const index = new TextIndex(texts, (text) => [field(termsOf(text), 1, 4)]);
    const rank = (text: string) =>
      index.rank(
        termsOf(text).map((term) => ({ term })),
        2,
      );
    expect(rank('lamp keepalive').map((found) => found.index)).toEqual([1, 0]);
    expect(rank('harbour')).toEqual([]);
  });

  it('finds terms in a row, but not across two items', () => {
    const index = new TextIndex(texts, (text) => text);
    expect([index.holders('lamp burn'), index.holders('burn lamp'), index.holders('oil lamp')]).toEqual([
      [0],
      [],
      [],
    ]);
  });

  it('weighs fields and their lengths', () => {
    const fields = [field(['oil', 'can', 'cap', 'lid'], 1, 2), field(['oil'], 1, 2), field(['oil'], 3, 2)];
    const ranked = new TextIndex(fields, (only) => [only]).rank([{ term: 'oil' }], 3);
    expect(ranked.map((found) => found.index)).toEqual([2, 1, 0]);
  });

  it('gives a likeness from 0 to 1', () => {
    const index = new TextIndex(texts, (text) => text);
    const likeness = index.likenessTo('Trimming lamp wicks');
    expect(likeness.best(1)).toEqual([{ item: texts[2], index: 2, score: expect.closeTo(1) }]);
    expect(likeness.scoreOf(0)).toBeGreaterThan(0);
    expect(likeness.scoreOf(0)).toBeLessThan(0.5);
    expect(index.likenessTo('the').scoreOf(0)).toBe(0);
  });
});
