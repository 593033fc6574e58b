import { describe, expect, test } from 'vitest';
import { textRfc } from '../../../support/documents';
import { readFixture } from '../../../support/read';
import { blocksOf, PAGE_BREAK } from './reading';

/** Ends one word short of the margin, so that whatever follows it wraps. */
const FULL = 'When the wick is dry and no oil is left in the tank, the lantern and';

function reads(cases) {
  test.each(cases)('%s', (_, body, expected) => {
    expect(blocksOf(readFixture({ text: textRfc(`1.  Lamps\n${body}`) }))).toEqual(expected);
  });
}

describe('paragraphs', () => {
  reads([
    [
      'a hyphen that belongs to the word',
      `\n   ${FULL} a self-\n   lighting wick go out.`,
      [`${FULL} a self-lighting wick go out.`],
    ],
    [
      'a suspended hyphen',
      `\n   ${FULL} pre-\n   and post-burners go out.`,
      [`${FULL} pre- and post-burners go out.`],
    ],
    ['a dash', `\n   ${FULL} --\n   sadly -- the stove go out.`, [`${FULL} -- sadly -- the stove go out.`]],
    ['a slash', `\n   ${FULL}/\n   or the stove go out.`, [`${FULL}/or the stove go out.`]],
    [
      'a slash that closes a name',
      `\n   ${FULL} its /wick name/\n   go out.`,
      [`${FULL} its /wick name/ go out.`],
    ],
    [
      'a URL in brackets',
      `\n   ${FULL} <https://example.\n   com/wick> go out.`,
      [`${FULL} <https://example.com/wick> go out.`],
    ],
    ['a whole URL', `\n   ${FULL} http://example.com/\n   go out.`, [`${FULL} http://example.com/ go out.`]],
    [
      'a word hyphenated by the formatter',
      `\n   ${FULL} reflec-\n   tor dim.  The reflector is tin.`,
      [`${FULL} reflector dim. The reflector is tin.`],
    ],
    ['a first line set in', `\n        ${FULL}\n   the stove go out.`, [`${FULL} the stove go out.`]],
    [
      'justified text',
      '\n   The  keeper   of  the  lantern  MUST  trim  the   wick  before  it  is\n   lit.',
      ['The keeper of the lantern MUST trim the wick before it is lit.'],
    ],
    [
      'justified text whose gaps line up',
      '\n   The keeper of a lamp  trims the wick of that  lamp before it is lit  and\n   fills its tank  with  oil.   The keeper of a stove  does the same,  and\n   so does the baker of  bread.',
      [
        'The keeper of a lamp trims the wick of that lamp before it is lit and fills its tank with oil. The keeper of a stove does the same, and so does the baker of bread.',
      ],
    ],
    [
      'a number that wrapping brought to the margin',
      `\n   ${FULL} lamp\n   2.  Both go out.`,
      [`${FULL} lamp 2. Both go out.`],
    ],
    [
      'signs in a sentence',
      '\n   The lamp MUST set x = a | b for the flame.',
      ['The lamp MUST set x = a | b for the flame.'],
    ],
    [
      'an aside',
      '\n      |  Note: Oil burns.\n      |\n      |  So does tin.',
      [{ aside: 'Note: Oil burns.' }, { aside: 'So does tin.' }],
    ],
  ]);
});

describe('page breaks', () => {
  reads([
    [
      'inside a keyword',
      `\n   ${FULL} it MUST\n${PAGE_BREAK()}   NOT be lit.`,
      [`${FULL} it MUST NOT be lit.`],
    ],
    [
      'after a short line in mid-sentence',
      `\n   The lamp is in the\n${PAGE_BREAK()}   hall.`,
      ['The lamp is in the hall.'],
    ],
    ['between paragraphs', `\n   It is lit.\n${PAGE_BREAK()}   It is warm.`, ['It is lit.', 'It is warm.']],
    [
      'without a form feed',
      `\n   ${FULL}\n${PAGE_BREAK().replace('\f', '')}   the stove go out.`,
      [`${FULL} the stove go out.`],
    ],
    [
      'inside an item',
      `\n   o  ${FULL}\n${PAGE_BREAK()}      Stove 2 go out.`,
      [{ symbols: [['o', `${FULL} Stove 2 go out.`]] }],
    ],
    [
      'inside a table',
      `\n   +------+------+\n   | Lamp | Fuel |\n   +------+------+\n   | tin  | oil  |\n${PAGE_BREAK()}   | jar  | wax  |\n   +------+------+`,
      [
        {
          headers: ['Lamp', 'Fuel'],
          rows: [
            ['tin', 'oil'],
            ['jar', 'wax'],
          ],
        },
      ],
    ],
    [
      'with a figure floated into the sentence',
      `\n   ${FULL}\n${PAGE_BREAK()}      +--> flame\n\n      Figure 1: Flame\n\n   the stove go out.`,
      [`${FULL} the stove go out.`, { artwork: '+--> flame', caption: 'Figure 1: Flame' }],
    ],
  ]);

  test('a line that opens many pages under their header is text', () => {
    const pages = [1, 2, 3].map(
      (page) => `${PAGE_BREAK(page)}   It is lit.\n\n   Lamp ${page} is${page > 1 ? ' too' : ''}.`,
    );
    const text = textRfc(`1.  Lamps\n${pages.join('')}${PAGE_BREAK(4)}   The end.`);
    expect(blocksOf(readFixture({ text })).filter((block) => block === 'It is lit.')).toHaveLength(3);
  });
});

describe('lists', () => {
  reads([
    [
      'nested, with a second paragraph',
      '\n   1.  Fill it with:\n\n       *  oil, or\n\n       *  wax.\n\n       Then wait.\n\n   2.  Light it.',
      [
        {
          numbers: [
            [
              '1.',
              'Fill it with:',
              {
                symbols: [
                  ['*', 'oil, or'],
                  ['*', 'wax.'],
                ],
              },
              'Then wait.',
            ],
            ['2.', 'Light it.'],
          ],
        },
      ],
    ],
    [
      'straight under its lead-in',
      '\n   A lamp has:\n   - a wick\n   - a tank',
      [
        'A lamp has:',
        {
          symbols: [
            ['-', 'a wick'],
            ['-', 'a tank'],
          ],
        },
      ],
    ],
    [
      'with dotted counters',
      '\n   (L.1) Trim the wick.\n\n   (L.2) Light it.',
      [
        {
          numbers: [
            ['(L.1)', 'Trim the wick.'],
            ['(L.2)', 'Light it.'],
          ],
        },
      ],
    ],
    [
      'wrapped without a hang',
      `\n   a) ${FULL}\n   the stove go out.`,
      [{ letters: [['a)', `${FULL} the stove go out.`]] }],
    ],
    ['an initial is no counter', '\n   J. Doe', ['J. Doe']],
  ]);
});

describe('definition lists', () => {
  reads([
    [
      'a term with a colon',
      `\n   Wick:  ${FULL}\n      the stove go out.`,
      [{ hanging: [['Wick:', `${FULL} the stove go out.`]] }],
    ],
    [
      'a term in a column',
      '\n   WK      Wick Length\n\n   TK      Tank Size',
      [
        {
          hanging: [
            ['WK', 'Wick Length'],
            ['TK', 'Tank Size'],
          ],
        },
      ],
    ],
    [
      'a bare term',
      '\n   wick_size\n         REQUIRED.  The size of the wick.',
      [{ hanging: [['wick_size', 'REQUIRED. The size of the wick.']] }],
    ],
    [
      'a field with its size',
      '\n   LIT:  1 bit\n\n      MUST be 0 by day.',
      [{ hanging: [['LIT:', '1 bit', 'MUST be 0 by day.']] }],
    ],
    [
      'a term that looks like markup',
      '\n   <wick>  The element that holds the flame.',
      [{ hanging: [['<wick>', 'The element that holds the flame.']] }],
    ],
    [
      'a term with a dash',
      `\n   Wick - ${FULL}\n      the stove go out.`,
      [{ hanging: [['Wick -', `${FULL} the stove go out.`]] }],
    ],
    [
      'a short entry among hanging ones',
      `\n   Tank: A tin.\n\n   Wick: ${FULL}\n      the stove go out.`,
      [
        {
          hanging: [
            ['Tank:', 'A tin.'],
            ['Wick:', `${FULL} the stove go out.`],
          ],
        },
      ],
    ],
    ['a short note alone is no term', '\n   Note: Oil burns.', ['Note: Oil burns.']],
    [
      'a size straight over its description',
      '\n   L bit: 1 bit\n      The keeper MUST set it by night.',
      [{ hanging: [['L bit:', '1 bit', 'The keeper MUST set it by night.']] }],
    ],
    [
      'a short value set far in',
      '\n   WCK.LEN\n             wick length',
      [{ hanging: [['WCK.LEN', 'wick length']] }],
    ],
    [
      'a term that wraps',
      `\n   ${FULL}\n   stove are cold:  The keeper MUST fill the tank before either is\n      lit again.`,
      [
        {
          hanging: [[`${FULL} stove are cold:`, 'The keeper MUST fill the tank before either is lit again.']],
        },
      ],
    ],
    [
      'a term that wraps in its column',
      '\n   Storm      A lantern whose flame is shielded from the wind by a tall\n   Lantern    glass.',
      [
        {
          hanging: [['Storm Lantern', 'A lantern whose flame is shielded from the wind by a tall glass.']],
        },
      ],
    ],
    [
      'a lead-in is no term',
      '\n   The states of a lamp are:\n\n      Either it is lit or it is not.',
      ['The states of a lamp are:', 'Either it is lit or it is not.'],
    ],
    [
      'a note that does not hang is no term',
      `\n   Note:  ${FULL}\n   the stove go out.`,
      [`Note: ${FULL} the stove go out.`],
    ],
  ]);
});

describe('tables', () => {
  reads([
    [
      'boxed, with wrapped and spanning cells',
      `
   +======+===========+======+
   | Lamp | Fuel      | Rule |
   +======+===========+======+
   | tin  | lamp oil, | MUST |
   |      | refined   |      |
   |      +-----------+------+
   |      | wax       | MAY  |
   +------+-----------+------+
   | none of the two  | MAY  |
   +------------------+------+

          Table 1: Fuels`,
      [
        {
          caption: 'Table 1: Fuels',
          headers: ['Lamp', 'Fuel', 'Rule'],
          rows: [
            ['tin', 'lamp oil, refined', 'MUST'],
            ['', 'wax', 'MAY'],
            ['none of the two', '', 'MAY'],
          ],
        },
      ],
    ],
    [
      'boxed, with no crossings in its rules',
      '\n   +-------------+\n   | Lamp | Fuel |\n   +-------------+\n   | tin  | oil  |\n   | jar  | wax  |\n   +-------------+',
      [
        {
          headers: ['Lamp', 'Fuel'],
          rows: [
            ['tin', 'oil'],
            ['jar', 'wax'],
          ],
        },
      ],
    ],
    [
      'boxed, with a column one character wide, in a form',
      '\n   Use:   lamps\n   List:\n      +======+=+\n      | Lamp |N|\n      +======+=+\n      | tin  |-|\n      +------+-+',
      [
        {
          hanging: [
            ['Use:', 'lamps'],
            ['List:', { headers: ['Lamp', 'N'], rows: [['tin', '-']] }],
          ],
        },
      ],
    ],
    [
      'aligned under a rule',
      `
   Option        LIGHT       DOUSE
   ------        -----       -----
   Wick size     MUST (when  MUST NOT
                 new)

   Tank's volume MAY         SHOULD

   The keeper decides.`,
      [
        {
          headers: ['Option', 'LIGHT', 'DOUSE'],
          rows: [
            ['Wick size', 'MUST (when new)', 'MUST NOT'],
            ["Tank's volume", 'MAY', 'SHOULD'],
          ],
        },
        'The keeper decides.',
      ],
    ],
    [
      'aligned with no rule',
      '\n   Code   Size   Name\n   0      1      Dark\n   1      4      Lit',
      [
        {
          headers: ['Code', 'Size', 'Name'],
          rows: [
            ['0', '1', 'Dark'],
            ['1', '4', 'Lit'],
          ],
        },
      ],
    ],
  ]);
});

describe('code and artwork', () => {
  const indented = (text) => `\n${text.replace(/^(?=.)/gm, '   ')}`;
  const verbatim = (name, type, text, language = undefined) => [
    name,
    indented(text),
    [{ [type]: text, language }],
  ];
  reads([
    verbatim(
      'a packet diagram',
      'artwork',
      '+--------+--------+\n|  Wick  |  Tank  |\n+--------+--------+\n|       Oil       |\n+--------+--------+',
    ),
    verbatim(
      'numbered rows of a figure',
      'artwork',
      '1.  DARK   --> <LIGHT>   --> LIT\n\n2.  LIT    <-- <ACK>     <-- LIT',
    ),
    verbatim(
      'the heads of a message flow',
      'artwork',
      `Keeper${' '.repeat(40)}Lamp\n\nLIGHT        -------->`,
    ),
    verbatim('a folded request', 'artwork', 'GET /light?wick=dry\n    &oil=none HTTP/1.1\nHost: example.com'),
    verbatim('a hex dump', 'artwork', '0000:   6c 61 6d 70 0d 0a\n0006:   6f 69 6c 21 0d 0a'),
    verbatim(
      'ABNF',
      'sourcecode',
      'lamp = "tin" / "jar"\n       ; it MUST be one of the two\n\nwick = 1*DIGIT',
      'abnf',
    ),
    verbatim('ASN.1', 'sourcecode', 'Lamp ::= SEQUENCE {\n    wick   INTEGER OPTIONAL }', 'asn.1'),
    verbatim(
      'YANG with sentences in it',
      'sourcecode',
      'module lamp {\n  description\n    "A lamp.\n\n     It is lit by the keeper.";\n}',
      'yang',
    ),
    verbatim(
      'a MIB object',
      'sourcecode',
      'lampLit OBJECT-TYPE\n    DESCRIPTION\n       "A flag.\n\n       It is set by the keeper."\n    ::= { lamp 1 }',
      'mib',
    ),
    verbatim('C', 'sourcecode', '#include <lamp.h>\n\nint lit(void) {\n    return 1;\n}', 'c'),
    verbatim('an LDAP schema', 'artwork', "( 1.2.3.4 NAME 'lamp'\n   SUP top\n   MUST cn )"),
    [
      'sentences straight under a drawing',
      `\n   +--> flame\n   ${FULL}\n   the stove MUST go out.`,
      [{ artwork: '+--> flame' }, `${FULL} the stove MUST go out.`],
    ],
    [
      'a sentence about a figure is no caption',
      '\n   +--> flame\n\n   Figure 1 shows the flame.',
      [{ artwork: '+--> flame' }, 'Figure 1 shows the flame.'],
    ],
  ]);
});
