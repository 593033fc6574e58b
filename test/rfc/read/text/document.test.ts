import { describe, expect, test } from 'vitest';
import { documentId } from '../../../../src/rfc/document/id';
import { readText } from '../../../../src/rfc/read/text/read';
import { textRfc } from '../../../support/documents';
import { readFixture } from '../../../support/read';
import { blocksOf, outline, PAGE_BREAK } from './reading';
import { readDocument } from '../../../../scripts/support/corpus';

const TEXT = '   The keeper of the lantern trims the wick each night before it is lit\n   again.';
/** Each heading with a paragraph under it. */
const under = (...headings) => headings.map((heading) => `${heading}\n\n${TEXT}\n`).join('\n');

describe('headings', () => {
  test.each([
    [
      'with and without a dot, a space or a colon',
      under('1 Scope', '1.1.Terms', '2: Lamps', '2.1 404 Not Lit'),
      ['1 Scope', '1.1 Terms', '2 Lamps', '2.1 404 Not Lit'],
    ],
    [
      'appendices, however spelled',
      under(
        '1.  Scope',
        'APPENDIX A:  Wicks & Oils',
        'A.1.  Wicks',
        'Appendix B -- Tanks',
        'C.  Glass',
        'APPENDIX D\n\n   Tin and brass',
      ),
      ['1 Scope', 'A Wicks & Oils', 'A.1 Wicks', 'B Tanks', 'C Glass', 'D Tin and brass'],
    ],
    [
      'centred, and indented below',
      under(
        `${' '.repeat(32)}1.  SCOPE`,
        '   1.1  Terms',
        `${' '.repeat(32)}2.  LAMPS`,
        `${' '.repeat(32)}GLOSSARY`,
      ),
      ['1 SCOPE', '1.1 Terms', '2 LAMPS', '> GLOSSARY'],
    ],
    [
      'wrapped',
      under(
        '1.  Scope',
        '1.1.  How the Keeper of a Lantern Trims the Wick: RFC 20001, Section\n      3.3, page 27',
        '1.2.  Ought the keeper of a lantern trim the wick before it is lit\n      again?',
      ),
      [
        '1 Scope',
        '1.1 How the Keeper of a Lantern Trims the Wick: RFC 20001, Section 3.3, page 27',
        '1.2 Ought the keeper of a lantern trim the wick before it is lit again?',
      ],
    ],
    ['stacked with no blank line', under('1.  Scope\n1.1.  Terms'), ['1 Scope', '1.1 Terms']],
    ['straight under a figure', under('1.  Scope', '     +--> flame\n2.  Lamps'), ['1 Scope', '2 Lamps']],
    [
      'a number used twice',
      under('1.  Scope', '1.1  Wicks', '1.1  Tanks', '2.  Lamps'),
      ['1 Scope', '1.1 Wicks', '1.1 Tanks', '2 Lamps'],
    ],
    [
      'steps are none',
      under('1.  Scope', '   1.  Trim Wick', '   2.  Light Wick', '2.  Lamps'),
      ['1 Scope', '2 Lamps'],
    ],
    [
      'a quoted heading is none',
      under('1.  Scope', '1.1.  Old Text', '   1.2.  Wicks', '2.  Lamps'),
      ['1 Scope', '1.1 Old Text', '2 Lamps'],
    ],
    [
      'a numbered listing is none',
      under('1.  Scope', '1  x = trim(wick);\n2  light(x);\n3  return;', '2.  Lamps'),
      ['1 Scope', '2 Lamps'],
    ],
    [
      'a sentence about an appendix is none',
      under('1.  Scope', 'Appendix A lists the oils.', '2.  Lamps'),
      ['1 Scope', '2 Lamps'],
    ],
    [
      'no numbers at all',
      under(
        'Introduction',
        'Lamp States',
        '   TTL',
        '   0  Dark\n\n   1  Lit\n\n   2  Broken',
        'Notes:\n------',
      ),
      ['> Introduction', '> Lamp States', '> Notes'],
    ],
    [
      'numbers that count afresh in each chapter',
      under('I.  Scope', 'A.  Terms', 'II.  Lamps', 'A.  Wicks'),
      ['I Scope', '>> A. Terms', 'II Lamps', '>> A. Wicks'],
    ],
    [
      'the terms of a glossary are none',
      under('1.  Scope', `GLOSSARY\n\nWICK\n${TEXT}`, 'REFERENCES'),
      ['1 Scope', '> GLOSSARY', '> REFERENCES'],
    ],
    ['text before the first heading', `${TEXT}\n\n${under('1.  Scope')}`, ['> Front Matter', '1 Scope']],
    ['no heading at all', TEXT, ['> Text']],
  ])('%s', (_, body, expected) => {
    expect(outline(readFixture({ text: textRfc(body) }))).toEqual(expected);
  });

  test("body text on the heading's line stays text", () => {
    const rfc = readFixture({
      text: textRfc(
        `${under('1.  Scope')}\n1.1. Wick trimming          The keeper of a lantern trims the wick each\nnight, and lights it.`,
      ),
    });
    expect(outline(rfc)).toEqual(['1 Scope', '1.1 Wick trimming']);
    expect(blocksOf(rfc, '1.1')).toEqual([
      'The keeper of a lantern trims the wick each night, and lights it.',
    ]);
  });

  test('a numbered paragraph keeps its sentence whole', () => {
    const rfc = readFixture({
      text: textRfc(
        '1.  Scope\n\n1.1. The keeper of a lantern MUST trim the wick each night before it is\n     lit again.\n\n1.2. Tanks\n\n   A tank holds oil.',
      ),
    });
    expect(outline(rfc)).toEqual(['1 Scope', '1.1 The keeper of a lantern MUST ...', '1.2 Tanks']);
    expect(blocksOf(rfc, '1.1')).toEqual([
      'The keeper of a lantern MUST trim the wick each night before it is lit again.',
    ]);
  });
});

describe('the table of contents', () => {
  const paged =
    'Table of Contents\n\n   1  Scope ............................................................ 2\n   2  Lamps ............................................................ 3\n';
  test.each([
    ['with page numbers', `${paged}\n`],
    ['at the foot of a page', paged + PAGE_BREAK()],
    ['without page numbers', 'Table of Contents\n\n   1  Scope\n   2  Lamps\n\n'],
  ])('%s is no section', (_, contents) => {
    expect(outline(readFixture({ text: textRfc(contents + under('1  Scope', '2  Lamps')) }))).toEqual([
      '1 Scope',
      '2 Lamps',
    ]);
  });

  test('tells an appendix that has only a letter and one space', () => {
    const contents = `${paged}   A  Table of Oils ................................................... 4\n\n`;
    const text = textRfc(contents + under('1  Scope', '2  Lamps', 'A Table of Oils'));
    expect(outline(readFixture({ text }))).toEqual(['1 Scope', '2 Lamps', 'A Table of Oils']);
  });

  test.each(['content', 'Contents'])('a term "%s" is none', (term) => {
    const text = textRfc(
      `1.  Scope\n\n   ${term}\n      What it holds.\n\n   size\n      How much.\n\n${under('2.  Lamps')}`,
    );
    expect(blocksOf(readFixture({ text }))).toEqual([
      {
        hanging: [
          [term, 'What it holds.'],
          ['size', 'How much.'],
        ],
      },
    ]);
  });
});

describe('references', () => {
  function referencesOf(body) {
    const { references } = readFixture({ text: textRfc(`${under('1.  Scope')}\n${body}`) });
    return references.map(({ kind, anchor, title, rfcNumber }) => [kind, anchor, title, rfcNumber]);
  }

  test.each([
    [
      'split by kind',
      '2.  References\n\n2.1.  Normative References\n\n   [WICK]  Doe, J., "Updates to RFC 30001", RFC\n           30002, May 2020.\n\n2.2.  Non-Normative References\n\n   [LONG-TAG-OF-OIL]\n           Doe, J., "Oil," May 2020.',
      [
        ['normative', 'WICK', 'Updates to RFC 30001', 30002],
        ['informative', 'LONG-TAG-OF-OIL', 'Oil', undefined],
      ],
    ],
    [
      'split by a line in the section',
      '2.  References\n\n   Normative:\n\n   [1] Doe, J., "Wicks", RFC-30001, 2020.\n\n   Informative:\n\n   [2] Doe, J., "Oils", RFC30002, 2020.',
      [
        ['normative', '1', 'Wicks', 30001],
        ['informative', '2', 'Oils', 30002],
      ],
    ],
    [
      'a group',
      '2.  Normative References\n\n   [STD999]  Internet Standard 999.\n             At the time of writing, this STD comprises the following:\n\n             Doe, J., "Wicks", STD 999, RFC 30001, May 2020.\n\n             Doe, J., "Oils", STD 999, RFC 30002, May 2020.',
      [
        ['normative', 'STD999', 'Wicks', 30001],
        ['normative', 'STD999', 'Oils', 30002],
      ],
    ],
    [
      'an erratum and a draft are no RFCs',
      '2.  References\n\n   [Err9]  RFC Errata, Erratum ID 9, RFC 30001.\n\n   [RFC30001]  Doe, J., "Wicks Again", Work in Progress, May 2020.',
      [
        ['unclassified', 'Err9', 'Erratum ID 9', undefined],
        ['unclassified', 'RFC30001', 'Wicks Again', undefined],
      ],
    ],
    [
      'counted',
      'References\n\n   1.  Doe, J., "Wicks", RFC 30001, May 1980.',
      [['unclassified', '1', 'Wicks', 30001]],
    ],
    [
      'untagged',
      'Bibliography\n\n   Doe, J., "Wicks", RFC 30001,\n      May 1980.',
      [['unclassified', 'Doe', 'Wicks', 30001]],
    ],
    [
      'under another title',
      '2.  Documents\n\n   [1]  Doe, J., "Wicks", May 1980.\n\n   [2]  Doe, J., "Oils", May 1981.',
      [
        ['unclassified', '1', 'Wicks', undefined],
        ['unclassified', '2', 'Oils', undefined],
      ],
    ],
    [
      'a section about references holds none',
      '2.  Lamp References\n\n   [WICK] defines how one lamp names another.\n\n3.  References\n\n   [WICK]  Doe, J., "Wicks", 2020.',
      [['unclassified', 'WICK', 'Wicks', undefined]],
    ],
  ])('%s', (_, body, expected) => {
    expect(referencesOf(body)).toEqual(expected);
  });

  test("entries are the section's content too", () => {
    const rfc = readFixture({
      text: textRfc('1.  References\n\n   [WICK]  Doe, J., "Wicks",\n           May 2020.'),
    });
    expect(blocksOf(rfc)).toEqual([{ hanging: [['[WICK]', 'Doe, J., "Wicks", May 2020.']] }]);
  });
});

describe('the front page', () => {
  const frontOf = (text) => readText(text).front;

  test('of a recent RFC', () => {
    const text = `
Internet Research Task Force (IRTF)                          J. Doe, Ed.
Request for Comments: 20000                                      JR. Roe
Category: Experimental                                    Example Lights
ISSN: 2070-1721                                                   M. Poe

                                                                May 2020

               The Lantern Protocol for Houses That Have
                             No Electricity

Abstract

   Lanterns give light.

${under('1.  Scope')}
Authors' Addresses

   Jane Q. Doe (editor)
   Example Lights
`;
    expect(frontOf(text)).toMatchObject({
      title: 'The Lantern Protocol for Houses That Have No Electricity',
      date: '2020-05',
      category: 'exp',
      stream: 'IRTF',
      abstract: 'Lanterns give light.',
      authors: [
        { fullname: 'Jane Q. Doe', role: 'editor', organization: 'Example Lights' },
        { fullname: 'JR. Roe', organization: 'Example Lights' },
        { fullname: 'M. Poe' },
      ],
    });
  });

  test.each([
    [
      'an underlined title',
      'RFC 20000                                       J. Doe\n                                            28 August 1980\n\n                Lantern Protocol\n                ----------------',
      '1980-08',
    ],
    [
      'a title in the header',
      'NWG/RFC# 20000                              J. Doe\nLantern Protocol                            18-May-72',
      '1972-05',
    ],
    ['a memo', 'RFC 20000\n\nDate: October 16, 1969\nSubject: Lantern\n         Protocol', '1969-10'],
  ])('with %s', (_, top, date) => {
    expect(frontOf(`${top}\n\n${TEXT}\n`)).toMatchObject({ title: 'Lantern Protocol', date });
  });
});

describe('bytes', () => {
  const readBytes = (bytes, number = 20000) => readDocument(documentId(number), 'text', bytes);
  const clean = textRfc(`1.  Scope\n\n   The “café” lamp MUST be lit.\n${PAGE_BREAK()}   It is warm.`);
  const utf8 = (text) => new TextEncoder().encode(text);
  const utf16 = (text, littleEndian) => {
    const view = new DataView(new ArrayBuffer(text.length * 2));
    for (let at = 0; at < text.length; at++) view.setUint16(at * 2, text.charCodeAt(at), littleEndian);
    return new Uint8Array(view.buffer);
  };

  test.each([
    ['a byte-order mark', utf8(`\ufeff${clean}`)],
    ['CRLF', utf8(clean.replaceAll('\n', '\r\n'))],
    ['CRLF converted twice', utf8(clean.replaceAll('\n', '\r\r\n'))],
    ['CR', utf8(clean.replaceAll('\n', '\r'))],
    ['UTF-16LE with a mark', utf16(`\ufeff${clean}`, true)],
    ['UTF-16BE with a mark', utf16(`\ufeff${clean}`, false)],
    ['terminal colours', utf8(clean.replace('MUST', '\x1b[1;32mMUST\x1b[0m'))],
    ['NUL', utf8(clean.replace('MUST', 'MU\0ST\0\0'))],
    [
      'overstrike',
      utf8(
        clean
          .replace('MUST', 'M\bMU\bUS\bST\bT')
          .replace('lamp', 'lamp\b\b\b\b____')
          .replace('lit', '_\bl_\bi_\bt'),
      ),
    ],
    ['tabs and no-break spaces', utf8(clean.replaceAll('\n   ', '\n\t').replace('MUST be', 'MUST\u00a0be'))],
  ])('%s reads as a clean file does', (_, text) => {
    expect(blocksOf(readBytes(text))).toEqual(['The “café” lamp MUST be lit.', 'It is warm.']);
  });

  const windows1252 = Uint8Array.from(
    clean,
    (each) => ({ '“': 0x93, '”': 0x94 })[each] ?? each.charCodeAt(0),
  );

  test.each([
    ['is Windows-1252', 8184, windows1252],
    ['is UTF-8 when it has the mark', 8185, utf8(`\ufeff${clean}`)],
  ])('a text from before RFC 8187 %s', (_, number, text) => {
    expect(blocksOf(readBytes(text, number))).toEqual(['The “café” lamp MUST be lit.', 'It is warm.']);
  });

  test.each([
    ['PDF', utf8(`%PDF-1.4\n${clean}`)],
    ['binary data', utf8(clean + '\x01\x02\x03'.repeat(100))],
  ])('an unreadable file is refused with its cause: %s', (cause, text) => {
    expect(() => readBytes(text)).toThrow(cause);
  });
});
