import { describe, expect, it } from 'vitest';
import { allBlocks } from '../../../../src/rfc/document/blocks';
import { textRfc } from '../../../support/documents';
import { describeCorpus, readFixture, readRfc } from '../../../support/read';
import { rulesIn } from '../../requirements/rules';
import { blocksOf, outline } from './reading';

const lamps = (...lines: string[]) =>
  readFixture({ text: textRfc(`1.  Lamps\n\n${lines.map((line) => line && `   ${line}`).join('\n')}`) });

describe('irregular headings', () => {
  const PROSE =
    'The keeper climbs the stairs at dusk and looks at the wick, which is\nkept dry in a tin, and then at the oil that is left in the tank.';

  it('finds a number with no space after it, and counts its rules in it', () => {
    const sections = ['1.  Calls', '1.1. lamp_on', '1.2.lamp_off', '2.  End'];
    const rfc = readFixture({
      text: textRfc(sections.map((title) => `${title}\n\n   A lamp MUST obey.`).join('\n\n')),
    });
    expect(outline(rfc)).toEqual(['1 Calls', '1.1 lamp_on', '1.2 lamp_off', '2 End']);
    expect(rulesIn(rfc).map(({ id, section }) => `${id} ${section}`)).toEqual([
      'R-1-1 1',
      'R-1.1-1 1.1',
      'R-1.2-1 1.2',
      'R-2-1 2',
    ]);
  });

  it('finds centred titles in a long memo', () => {
    const titles = ['The wick problem', 'The oil problem', 'What to do'];
    const body = titles.map((title) => `${' '.repeat(28)}${title}\n\n${Array(30).fill(PROSE).join('\n\n')}`);
    const rfc = readFixture({ text: textRfc(`Introduction\n\n${PROSE}\n\n${body.join('\n\n')}`) });
    expect(outline(rfc)).toEqual(['Introduction', ...titles].map((title) => `> ${title}`));
  });
});

describe('lines that are in doubt', () => {
  it('keeps a sum as it is printed', () => {
    const sum = [
      'First:    00f2    01a3',
      'Second:   f4f5    f6f7',
      '          ----    ----',
      'Sum:      f5e7    f89a',
    ];
    expect(blocksOf(lamps(...sum))).toEqual([{ artwork: sum.join('\n') }]);
  });

  it('keeps a rule in words with its grammar, and still infers from it', () => {
    const grammar = [
      'fuel := "oil" / other',
      '',
      'other-fuel := <A publicly-known name of a liquid fuel.  Names',
      '               of this form must be registered with the keeper',
      '               as it is laid down in the log.>',
    ];
    const rfc = lamps(...grammar);
    expect(blocksOf(rfc)).toEqual([{ artwork: grammar.join('\n') }]);
    expect(rulesIn(rfc).map(({ id }) => id)).toEqual(['R-1-i1']);
  });
});

describe('layouts that prose or a table would garble', () => {
  it.each([
    [
      'a table whose columns do not hold for all rows',
      [
        'Lamp      Fuel     Wick',
        '',
        'tin       oil      flat',
        'jar       wax      round',
        'storm     gas      none',
        '',
        'Oil   A   Burns    Cost',
        'rape  1   slow     low',
      ],
    ],
    [
      'a table with a column that holds nothing',
      [
        'Lamp    Next  Room   Steps',
        '--------------------------',
        'tin     A            10',
        'jar     B            7',
      ],
    ],
    [
      'an underlined command',
      ['LIGHT LAMP;     ; to light it', '-----------', 'LIT             ; its answer'],
    ],
    ['short lines that are no sentences', ['Bit 0: reserved, must be zero', 'Bit 1: 0 = dark, 1 = lit.']],
    [
      'pseudocode that steps in and out',
      [
        'IF the wick is dry THEN pass the lamp on to the next keeper in the',
        '     order of the watch ELSE IF the tank is empty THEN put the lamp',
        'aside ELSE',
        '(1)  Trim the wick;',
        '(2)  Light it.',
      ],
    ],
    [
      'steps that nest behind their counters',
      ['(1)  IF the wick is dry', '(2)      THEN fill the tank', '(3)  Light the lamp'],
    ],
    [
      'two names with one description',
      ['TIN          A lamp of metal; its keeper MUST keep the wick dry and the', 'TIN_LID      tank full.'],
    ],
  ])('keeps %s as printed', (_, lines) => {
    expect(blocksOf(lamps(...lines))).toEqual([{ artwork: lines.join('\n') }]);
  });

  it('still finds the rules in lines that are kept', () => {
    const rfc = lamps(
      'TIN          A lamp of metal; its keeper MUST keep the wick dry and the',
      'TIN_LID      tank full.',
    );
    expect(rulesIn(rfc)).toMatchObject([
      { id: 'R-1-1', text: 'A lamp of metal; its keeper MUST keep the wick dry and the tank full.' },
    ]);
  });

  it('takes a sign among terms for a term', () => {
    expect(blocksOf(lamps('TIN       A lamp of metal', '', '*         A lamp of any kind'))).toEqual([
      {
        hanging: [
          ['TIN', 'A lamp of metal'],
          ['*', 'A lamp of any kind'],
        ],
      },
    ]);
  });

  it('takes a dot for a bullet, but not the side of a box', () => {
    expect(blocksOf(lamps('. Wick', '', '. Tank'))).toEqual([
      {
        symbols: [
          ['.', 'Wick'],
          ['.', 'Tank'],
        ],
      },
    ]);
    expect(blocksOf(lamps('.  Wick      .'))).toEqual([{ artwork: '.  Wick      .' }]);
  });

  it('does not glue a parameter to the line before', () => {
    const blocks = blocksOf(
      lamps(
        'Parameters:     wick',
        ' wick: The length of the wick that is left in the lamp, as a number of',
        '       millimetres.',
      ),
    );
    expect(blocks[0].hanging[0]).toEqual([
      'Parameters:',
      'wick',
      { hanging: [['wick:', expect.stringMatching(/^The length/)]] },
    ]);
  });

  it('takes no domain name for a heading', () => {
    const text = textRfc(
      '1.  Lamps\n\nThese are lamps:\n\nA.LAMPS.EXAMPLE TIN.EXAMPLE\n\n2.  Wicks\n\nThey burn.',
    );
    expect(outline(readFixture({ text }))).toEqual(['1 Lamps', '2 Wicks']);
  });

  it('finds a first section that no blank line parts from the contents', () => {
    const contents = 'Table of Contents\n\n   1. Lamps ........ 2\n   2. Wicks ........ 3';
    const text = textRfc(`${contents}\n1.  Lamps\n\n   They glow.\n\n2.  Wicks\n\n   They burn.`);
    expect(outline(readFixture({ text }))).toEqual(['1 Lamps', '2 Wicks']);
  });

  it.each([
    ['a test vector', 'Hash = SHA-256\nKey  = 0x0b0b (2 octets)\nL    = 42', undefined],
    ['CDDL', 'lamp = tin / jar\ntin = #6.2(bstr)', undefined],
    ['a grammar', 'lamp = "tin, 1.5" / 2*3%x30-39 ; at most 999', 'abnf'],
  ])('calls only ABNF by that name: %s', (_, text, language) => {
    expect(blocksOf(lamps(...text.split('\n')))).toEqual([{ sourcecode: text, language }]);
  });
});

describeCorpus('old layouts', () => {
  const blocksIn = (rfc, section) => [
    ...allBlocks(readRfc(rfc).sections.find(({ number }) => number === section).blocks),
  ];

  it.each([
    [5246, 'C', /3DES_EDE_CBC {2}Block {6}24/],
    [791, '3.1', /must be zero\n *Bit 1: /],
    [791, '3.2', /\(2\) {2}IF FO = 0 AND MF = 0\n\(3\) {5}THEN/],
    [791, '3.2', /datagram ELSE\nTo produce/],
    [5246, '7.4.2', /^RSA {16}RSA public key.*\nRSA_PSK /m],
    [5869, 'A.1', /^Hash = SHA-256/],
    [8610, 'D', /^any = #/],
  ])('RFC %i §%s keeps %s as printed, in no language', (rfc, section, lines) => {
    const figure = blocksIn(rfc, section).find(({ type, text }) => type !== 'text' && lines.test(text));
    expect([figure.text, figure.language]).toEqual([expect.stringMatching(lines), undefined]);
  });

  it.each([
    [1035, '3.2.3', { term: '*' }],
    [2616, '19.1', { term: 'version:' }],
    [2616, '14.40', { marker: '.', blocks: [{ type: 'text', text: 'Trailer' }] }],
  ])('RFC %i §%s has the item %o', (rfc, section, item) => {
    expect(blocksIn(rfc, section).flatMap(({ items = [] }) => items)).toContainEqual(
      expect.objectContaining(item),
    );
  });

  it('RFC 1035 has no heading A.ISI.EDU, and RFC 4543 has its section 1', () => {
    expect(outline(readRfc(1035)).join()).not.toContain('ISI');
    expect(outline(readRfc(4543))).toContain('1 Introduction');
  });
});

describeCorpus('irregular layouts of published RFCs', () => {
  it.each([
    [1305, '3.4.2 Transmit Procedure'],
    [826, '> Motivation'],
    [2744, '5.10 gss_display_name'],
  ])('RFC %i has the section %s', (rfc, heading) => {
    expect(outline(readRfc(rfc))).toContain(heading);
  });

  it('RFC 1071 §3 has figures and no table, and RFC 2045 §5.1 one grammar', () => {
    expect(
      blocksOf(readRfc(1071), '3')
        .filter((block) => typeof block !== 'string')
        .map((block) => Object.keys(block)[0]),
    ).toEqual(['artwork', 'artwork']);
    expect(blocksOf(readRfc(2045), '5.1')[1].artwork).toMatch(/^content.*iana-token :=.*tspecials/s);
  });
});

describe('lines that only look like a list, a sentence or a header', () => {
  it('keeps the minus sign that opens the second line of a formula', () => {
    const rfc = lamps(
      'A lamp MUST compute its burn time thus:',
      '',
      '   T(i) = (oil_i * rate_i)',
      '          - (soot_i * rate_i)',
    );
    expect(JSON.stringify(rfc.sections)).toContain('- (soot_i * rate_i)');
  });

  it('takes no label OPTIONAL in a figure for a rule', () => {
    const box = ['+-+-+-+-+-+-+-+-+', '|  wick length  |', '+-+-+-+-+-+-+-+-+'];
    const rfc = lamps('A lamp sends this:', '', ...box, '', '(w.colour) OPTIONAL', ...box);
    expect(blocksOf(rfc, '1')).toHaveLength(2);
    expect(rulesIn(rfc)).toEqual([]);
  });
});

describeCorpus('figures inside lines that are kept as printed', () => {
  it.each([
    [5936, '2.2', 'R-2.2-1', 'MUST'],
    [6120, '8.3.2', 'R-8.3.2-2', 'stanza-kind'],
    [3550, '8.2', 'R-8.2-12', 'choose a different policy'],
  ])('RFC %i §%s has each rule once, and %s is in its place', (rfc, section, id, words) => {
    expect(rulesIn(readRfc(rfc), { section }).find((rule) => rule.id === id).text).toContain(words);
  });

  it('RFC 9618 has its title, which begins with "Updates"', () => {
    expect(readRfc(9618).front.title).toMatch(/^Updates to X\.509/);
  });
});
