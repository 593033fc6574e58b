import { describe, expect, it } from 'vitest';
import { endingFaults, type ReadChange } from '../../../scripts/review/endings';
import { verifyQuotation } from '../../../src/rfc/citations/verify';
import { repeatedOpening } from '../../../src/rfc/updates/repeated';
import { textRfc, xmlRfc, xmlSection } from '../../support/documents';
import { describeCorpus, readFixture, readRfc } from '../../support/read';

const FIRST = 'At dusk, a keeper MUST light the lamp';
const OLD = `${FIRST}, and MAY ring the bell.`;
const RANGE = 'It MUST be no less than 4 inches and no greater than 18 inches.';
const sectionOf = (text) => readFixture({ text: textRfc(`1.  Lamps\n\n   ${text}`) });

describe('the repeated opening of a sentence', () => {
  it.each([`${FIRST}.`, `Bells are loud. ${FIRST}, but MUST NOT ring the bell.`, `Bells […] ${FIRST}.`])(
    'is its first clause in "%s"',
    (later) => expect(repeatedOpening(OLD, later)).toBe(FIRST),
  );

  it.each([
    'At dawn, a keeper MUST light the lamp.',
    'A keeper MUST light the lamp.',
    `If it rains: ${FIRST}.`,
    `${FIRST} twice.`,
    `${FIRST}, but only in winter.`,
    `${FIRST}, and MUST ring the bell, unless it rains.`,
    `The sentence "${OLD}" is removed.`,
    OLD,
    'Change 18 to 65 inches.',
  ])('is empty in "%s"', (later) => expect(repeatedOpening(OLD, later)).toBe(''));

  it('ends before a value that is changed', () => {
    expect(repeatedOpening(RANGE, 'Change 18 to 65 inches.')).toBe('It MUST be no less than 4 inches');
    expect(repeatedOpening(RANGE, 'Change 4 to 5 inches.')).toBe('');
  });
});

describe('a quotation of a range', () => {
  it.each([
    ['MUST be no less than 4 inches', false],
    ['less than 4 inches', true],
    ['MUST be no less than 4 inches and ... greater than 18 inches', true],
    ['MUST be no less than 4 inches ... 18 inches', true],
    ['It MUST be', true],
  ])('"%s" leaves out a negation: %s', (quote, isWarned) => {
    const { remarks } = verifyQuotation(sectionOf(RANGE), quote, () => true);
    expect(remarks.join().includes('a negation')).toBe(isWarned);
  });
});

describe('the check of reviews', () => {
  const old = sectionOf(OLD).requirements;
  const change = (more): ReadChange => ({
    later: 2,
    earlier: 1,
    old,
    ended: [],
    added: [],
    newText: '',
    ...more,
  });

  it('refuses to end a rule whose clause is said again', () => {
    const newText = `${FIRST}.`;
    expect(endingFaults([change({ ended: old, newText })])).toEqual([expect.stringContaining('R-1-1')]);
    expect(endingFaults([change({ ended: old.slice(1), newText })])).toEqual([]);
  });

  it('refuses a copy of a rule that a still later RFC ends', () => {
    const copy = change({ added: sectionOf(OLD.replace('.', ' twice.')).requirements.slice(0, 1) });
    expect(endingFaults([copy, change({ later: 3, ended: old })])).toHaveLength(1);
    expect(endingFaults([{ ...copy, later: 4 }, change({ later: 3, ended: old })])).toEqual([]);
  });
});

describe('a column of a table', () => {
  const cells = (tag, row) => `<tr>${row.map((cell) => `<${tag}>${cell}</${tag}>`).join('')}</tr>`;
  const superseded = (heading, now = 'MAY') => {
    const table = `<table><thead>${cells('th', ['Fuel', heading, 'Now'])}</thead><tbody>${cells('td', ['Tallow', 'MUST', now])}</tbody></table>`;
    const xml = xmlRfc(xmlSection('1', 'Fuels', table)).replace('<rfc ', '<rfc updates="1999" ');
    return readFixture({ xml }).requirements.map((rule) => rule.superseded === true);
  };

  it.each(['Previous Recommendation', 'Old Req.', 'RFC 1999'])('is superseded under "%s"', (heading) => {
    expect(superseded(heading)).toEqual([true, false]);
  });

  it.each(['Old Client', 'Previous Hop', 'RFC 1998'])('stands under "%s"', (heading) => {
    expect(superseded(heading)).toEqual([false, false]);
  });

  it("stands under an updated RFC's number if no other column has a keyword", () => {
    expect(superseded('RFC 1999', 'same')).toEqual([false]);
  });
});

describeCorpus('the previous recommendations of RFC 9142', () => {
  it('are superseded, and no others', () => {
    const { requirements } = readRfc(9142);
    expect(requirements.filter(({ superseded }) => superseded)).toEqual(
      requirements.filter(({ text }) => text.includes('Previous Recommendation: ')),
    );
  });
});
