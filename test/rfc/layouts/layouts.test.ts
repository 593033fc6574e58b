import { describe, expect, it } from 'vitest';
import { readHex, valueOf } from '../../../src/rfc/layouts/decode';
import { layoutsAt } from '../../../src/rfc/layouts/layouts';
import { xmlRfc, xmlSection } from '../../support/documents';
import { describeCorpus, readFixture, readRfc } from '../../support/read';

const RULER = ` ${Array.from({ length: 32 }, (_, bit) => bit % 10).join(' ')}`;
const BORDER = `${'+-'.repeat(32)}+`;
const row = (...cells) => `|${cells.map(([label, bits]) => label.padEnd(2 * bits - 1)).join('|')}|`;
const whole = (label) => row([` ${label}`, 32]);
const open = (label) => `~${` ${label}`.padEnd(63)}~`;
const tall = (label, lines) => [whole(label), ...Array(lines - 1).fill(whole(''))].join('\n');
const box = (...rows) => [RULER, BORDER, ...rows.flatMap((each) => [each, BORDER])].join('\n');
const HEAD = row(['Kind', 16], ['Length', 16]);

function layoutsOf(document, number) {
  return layoutsAt(
    document,
    document.sections.findIndex((section) => section.number === number),
  );
}
function read(figure, ...paragraphs) {
  const prose = paragraphs.map((text) => `<t>${text}</t>`).join('');
  const xml = xmlRfc(xmlSection('1', 'Frames', `<artwork>${figure}</artwork>${prose}`));
  return layoutsOf(readFixture({ xml }), '1');
}
const widths = ({ fields }) => fields.map(({ bits }) => bits);

/** The width of the last field, or the reason why there is none. */
function lastWidth(rows, ...paragraphs) {
  const [{ fields, doubt }] = read(box(...rows), ...paragraphs);
  return doubt?.replace(/^At ".*?", /, '') ?? fields.at(-1).bits;
}

it('reads back figures that are drawn from random fields, and decodes their bytes', () => {
  let seed = 27;
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  for (let round = 0; round < 80; round++) {
    const [fields, rows, entries] = [[], [], []];
    const add = (bits, name = `F${fields.length}x`) => fields[fields.push([name, bits]) - 1];
    for (let count = 1 + below(5); count > 0; count--) {
      const cells = [];
      for (let left = 32; left > 0; left -= cells.at(-1)[1]) {
        const bits = 1 + below(left);
        // Two fields of one name on either side of a row's end are one field.
        cells.push(add(bits, bits < 3 ? (cells.length > 0 ? 'QXZ'[below(3)] : 'A') : undefined));
      }
      rows.push(row(...cells));
      const form = below(6);
      if (form === 0) rows.push([whole(add(64)[0]), `+${' '.repeat(63)}+`, whole('')].join('\n'));
      if (form === 1) rows.push(open(`${add(160)[0]} (20 octets)`));
      if (form === 2) rows.push(tall(add(96)[0], 3));
    }
    // A tall box, and a wall that is one bit off an octet, are believed only where the text confirms them.
    for (const [name, bits] of fields)
      if (bits === 96 || (bits > 2 && [1, 7].includes(bits % 8))) entries.push(`${name}: ${bits} bits`);
    const tail = below(2) ? [['Glow', null]] : [];
    const [layout] = read(box(...rows, ...tail.map(([name]) => open(name))), ...entries);
    expect(layout.doubt).toBeUndefined();
    expect(layout.fields.map(({ name, bits }) => [name, bits])).toEqual([...fields, ...tail]);

    const values = fields.map(([, bits]) => BigInt.asUintN(bits, BigInt(below(2 ** 30)) ** 6n));
    const binary = values.map((value, at) => value.toString(2).padStart(fields[at][1], '0')).join('');
    const digits = BigInt(`0b1${binary}`).toString(16).slice(1);
    const decoded = fields.map(
      ([, bits], at) => (bits > 64 ? '0x' : '') + valueOf(layout.fields[at], digits),
    );
    expect(decoded.map(BigInt)).toEqual(values);
  }
});

describe('a field that is drawn as one closed row', () => {
  it.each([
    ['Beacon', 'Beacon: The lamp that sent it.', 32],
    ['Beacon', 'Beacon: This variable-length field names the lamp.', null],
    ['Beacon', 'Beacon: 16 octets', 128],
    ['Beacon', 'Beacon: The Beacon field is up to 16 octets in length.', null],
    ['Beacon', 'Beacon: The lamp. The size of the Beacon is indicated by the Kind field.', null],
    ['Beacon', 'Beacon: The place of the lamp [LAMP1] or a 4-octet label.', 32],
    ['Beacon', 'Beacon: A list of lamps.', /"list of"/],
    ['Beacon', 'Beacon: The IPv4 or IPv6 address of the lamp.', /"v4 or IPv6"/],
    ['Beacon', 'Beacon: The lamp, padded to a 4-octet boundary.', /"padded/],
    ['Beacon', 'Beacon: The lamp. Its length depends on the Kind.', /"length depend"/],
    ['Beacon', 'Beacon: The lamp, as a 64-bit number.', /larger size/],
    ['Beacon', 'Length: The length of the Beacon field.', /"Length" gives its size/],
    ['Beacon', 'Length: The length of the Beacon and Kind fields.', 32],
    ['Beacon', 'Length: At least 6.', /stated length varies/],
    ['Beacon', 'Length: 20', /stated length is not that of the drawing/],
    ['Beacon Name', 'Length: 4', 32],
    ['Beacon Name', 'Length: It MUST be 8.', 32],
    ['Beacon Name', 'Beacon Name: A 32-bit number.', 32],
    ['Beacon Name', 'Beacon Name: What the keeper calls it.', /no size is stated/],
    ['Beacon Name', 'Beacon Name: A UTF-8 string.', null],
    ['Beacons', 'Beacons: Those in sight.', /no size is stated/],
    ['Number of Beacons', 'Kind: 7', 32],
    ['List of Beacons', 'Kind: 7', null],
    ['Payload', 'Kind: 7', null],
    ['Value', 'Kind: 7', null],
    ['IPv6 Address', 'Kind: 7', /no such address/],
    ['Lamp Address', 'The Lamp Address may be an IPv6 one.', /either family/],
  ])('%s, with "%s"', (name, prose, expected) => {
    const width = lastWidth([HEAD, whole(name)], prose);
    expect(width).toEqual(expected instanceof RegExp ? expect.stringMatching(expected) : expected);
  });

  it('is in doubt where another field is named for its length', () => {
    expect(lastWidth([row(['Kind', 16], ['Wick Len', 16]), whole('Wick')])).toMatch('"Wick Len" gives');
    expect(lastWidth([row(['Kind', 16], ['Wick Age', 16]), whole('Wick')])).toBe(32);
  });
});

it('takes a tall box, or rows of one name, for as many rows only on the word of the RFC', () => {
  for (const rows of [[tall('Seal', 2)], [whole('Seal'), whole('Seal')]]) {
    expect(lastWidth([HEAD, ...rows])).toMatch('how many rows');
    expect(lastWidth([HEAD, ...rows], 'Lamps sign with a 64-bit Seal.')).toBe(64);
    expect(lastWidth([HEAD, ...rows], 'Length: 8')).toBe(64);
  }
});

it('does not call a field variable for its broken walls, where the words give it a size', () => {
  expect(lastWidth([HEAD, open('Seal')])).toBe(null);
  expect(lastWidth([HEAD, open('IPv6 Address')])).toBe(128);
  expect(lastWidth([HEAD, open('Seal')], 'Length: 20')).toMatch('may have a fixed size');
  expect(lastWidth([HEAD, open('String')], 'Length: 20')).toMatch('may have a fixed size');
  expect(lastWidth([HEAD, open('Seals')], 'Seals: 8 octets')).toBe(null);
});

it('stops before a field whose stated width is not the drawn one', () => {
  const [layout] = read(box(row(['Kind', 8], ['Glow', 8], ['Rest', 16])), 'Glow: 12 bits');
  expect(widths(layout)).toEqual([8]);
  expect(layout.doubt).toBe('At "Glow", the drawing has 8 bits, and the text 12.');
});

it('does not take the value of a length for its width', () => {
  expect(widths(read(box(HEAD), 'Length: 20 octets')[0])).toEqual([16, 16]);
});

it.each([
  [
    'a field that wraps',
    [row(['Kind', 24], ['Glow...', 8]), row(['...level', 8], ['Hue', 24])],
    [24, 16, 24],
  ],
  [
    'one without side walls',
    [`|${'Kind'.padEnd(31)}|  Glow`, `${'   Glow (cont)'.padEnd(32)}|  Data ...`],
    [16, 32, null],
  ],
  ['two that both trail off', [whole('... Wick ...'), whole('... Oil ...')], [null, null]],
  ['dots that are a range', [row(['Id[0..7]', 8], ['Hue', 24])], [8, 24]],
  ['letters without walls', [row(['A B C D', 4], ['Hue', 28])], [1, 1, 1, 1, 28]],
  ['a letter to each bit of one field', [row(['E E', 2], ['Hue', 30])], [2, 30]],
  ['a name that ends in Variable', [row(['Hue', 16], ['Glow Variable', 16])], [16, 16]],
  ['hatching', [HEAD, row(['//////', 16], ['Hue', 16])], [16, 16, 16, 16]],
  ['a range of items', [HEAD, whole('0 to 9 lamps in sight')], [16, 16, null]],
  ['a size in bits in a tall box', [HEAD, tall('Seal (64)', 3)], [16, 16, 64]],
  ['a tall box by another', [tall('Seal (12 octets)', 3), tall('Stamp', 2), HEAD], [96, 64, 16, 16]],
  [
    'past what a length counts',
    [row(['Kind', 16], ['Length=1', 16]), whole('Hue'), open('Glow')],
    [16, 16, 32, null],
  ],
  ['a size in the margin', [`${row(['Kind', 8])}   (1 byte)`, `${whole('Seal')}  (8 bytes)`], [8, 64]],
  ['a colon for more rows', [row(['Lamp', 8], ['Glow', 24]), whole('     :')], [8, 24, null]],
  ['the dots between items', [whole('Lamp 1'), whole('...'), whole('Lamp n')], [32, null, 32]],
])('reads %s', (_, rows, bits) => {
  const [layout] = read(box(...rows));
  expect([widths(layout), layout.doubt]).toEqual([bits, undefined]);
});

it.each([
  ['one bit off', [HEAD, row(['Hue', 9], ['Glow', 7], ['Tint', 16])]],
  ['between two bits', [HEAD, `|${'Hue'.padEnd(6)}|${'Glow'.padEnd(56)}|`]],
  ['do not line up', [HEAD, `${open('Seal')}\n~${' '.repeat(30)}|${' Pad'.padEnd(32)}~`]],
  ['one bit off', [HEAD, `${row(['Hue', 7])} Glow ...`]],
  ['do not line up', [HEAD, '|']],
  ['no size is stated', [HEAD, whole('Lamp Data (1)'), whole('Lamp Data (2)')]],
  ['no size is stated', [HEAD, whole('Next Hop Lamp Parameter')]],
  ['does not fit', [HEAD, row(['Hue', 13])]],
])('stops where it finds "%s"', (reason, rows) => {
  const [layout] = read(box(...rows));
  expect([widths(layout), layout.doubt]).toEqual([[16, 16], expect.stringContaining(reason)]);
});

it('does not guess what a blank row belongs to', () => {
  expect(lastWidth([whole('Seal'), whole('')])).toMatch('has no name');
  expect(lastWidth([row(['Kind', 16], ['Seal', 16]), whole('')])).toMatch('how many rows');
});

it('gives no place to the last of any number of items', () => {
  expect(lastWidth([whole('Lamp 1'), whole('Lamp n')])).toMatch('how many there are');
});

it('keeps the entries of a list that is printed as lines apart', () => {
  const list = '\n\nKind     7\nLength   The size of the\n         frame.';
  expect(read(box(HEAD) + list)[0].fields.map(({ entry }) => entry.text)).toEqual([
    '7',
    'The size of the frame.',
  ]);
});

it('gives no offset after a variable field', () => {
  const [{ fields }] = read('1-Way Frame {\n  Kind (8) = 1,\n  Glow (i),\n  Hue (4),\n}');
  expect(fields).toMatchObject([
    { offset: 0, bits: 8 },
    { offset: 8, bits: null },
    { offset: undefined, bits: 4 },
  ]);
});

it('reads boxes of octets where the document says that they are', () => {
  const figure = '+---+---+---+======+\n|Hue| Glow  | Name |\n+---+---+---+======+';
  expect(widths(read(figure, 'Each box represents one byte.')[0])).toEqual([8, 16, null]);
  expect(read(figure)).toEqual([]);
});

/** Rows between borders of their own width. */
const ruleless = (border, ...rows) => [border, ...rows.flatMap((each) => [each, border])].join('\n');
const stack = (...labels) =>
  ruleless(`+${'-'.repeat(30)}+`, ...labels.map((each) => `| ${each.padEnd(29)}|`));
const OCTETS = `${'+--------'.repeat(4)}+`;
const WIDE = `${'+---------'.repeat(4)}+`;
const TRIO = '|  Kind   |  Tint   |       Glow        |';

it.each([
  ['sizes in its labels', [stack('Kind (1 octet)', 'Length (1 or 2 octets)', 'Glow (3 bits)')], [8, null, 3]],
  ['sizes in its entries', [stack('Kind', 'Glow'), 'Kind: 2 octets', 'Glow: 6 octets'], [16, 48]],
  [
    'sizes in the margin',
    [`${' '.repeat(30)}No. of octets\n${stack('Kind', 'Glow').replace(/\|$/gm, '|  3')}`],
    [24, 24],
  ],
  ['sizes under it', [`${ruleless(WIDE, TRIO)}\n    1    1    4`, 'Length: 6 bytes'], [8, 8, 32]],
  [
    'sizes that prove its scale',
    [ruleless(WIDE, TRIO, TRIO.replace(/[a-z]/g, 'z')), 'Kind: 8 bits', 'Tint: 8 bits', 'Glow: 16 bits'],
    [8, 8, 16, 8, 8, 16],
  ],
  ['numbers for its octets', [`     0         1         2         3\n${ruleless(WIDE, TRIO)}`], [8, 8, 16]],
  [
    'numbers for two octets',
    [
      `${'+0 (MSB)'.padStart(20)}${'+1 (LSB)'.padStart(32)}\n${ruleless(`${'+---'.repeat(16)}+`, row(['Hue', 2], ['Glow', 30]))}`,
    ],
    [1, 15],
  ],
  ['a dash to a bit', [ruleless(OCTETS, '|00000111|  Tint  |      Glow       |')], [8, 8, 16]],
  ['a field across its octets', [ruleless(OCTETS, `|${'Hue'.padEnd(35)}|`)], [32]],
  [
    'a label that counts its columns',
    [ruleless(`+${'-'.repeat(63)}+`, row(['R', 1], ['Glow (31)', 31]))],
    [1, 31],
  ],
])('reads a box that has no bit ruler, but %s', (_, [figure, ...prose], bits) => {
  const [layout] = read(figure, ...prose);
  expect([widths(layout), layout.doubt]).toEqual([bits, undefined]);
});

it('takes no size from a box without a ruler that the RFC does not state', () => {
  const [layout] = read(stack('Kind (1 octet)', 'Glow (2 octets)', 'Beacon'));
  expect([widths(layout), layout.doubt]).toEqual([[8, 16], 'At "Beacon", no size is stated or drawn.']);
  expect(read(stack('Lamp', 'Wick', 'Oil (2 octets)'))).toEqual([]);
  expect(read(`${ruleless(WIDE, TRIO)}\n    1    1    4`)).toEqual([]);
});

describe('an option that is drawn as a row of octets', () => {
  const option = (heading, ...boxes) => {
    const cells = boxes.map((text) => `| ${text.padEnd(4)}`).join('');
    const border = `${'+-----'.repeat(boxes.length)}+`;
    const [layout] = read([heading, border, `${cells}|`, border].join('\n'));
    return layout?.fields.map(({ name, bits }) => `${name}: ${bits}`).join(', ');
  };

  it('has the names that stand above its boxes', () => {
    expect(option(' Code   Len   Hue   Wick Age', '7', '3', 'h', 'a1', 'a2')).toBe(
      'Code: 8, Len: 8, Hue: 8, Wick Age: 16',
    );
    expect(option(' Code   Len   Hue     Lamp Name', '7', 'n', '', 'c1', '...', 'cN')).toBe(
      'Code: 8, Len: 8, Hue: 8, Lamp Name: null',
    );
  });

  it('is no layout unless its length counts its boxes', () => {
    expect(option(' Code   Len   Wick Age', '7', '8', 'a1', 'a2')).toBeUndefined();
    const inside = (length) =>
      read(ruleless(`${'+--------'.repeat(3)}+`, `| Kind=7 |Length=${length}|  Hue   |`));
    expect(inside(3).map(widths)).toEqual([[8, 8, 8]]);
    expect(inside(6)).toEqual([]);
  });
});

it('joins a name that is cut at the end of a row, where the section has it whole', () => {
  const figure = box(row(['Kind', 24], ['Last...', 8]), row(['Lamp Lit', 24], ['Hue', 8]));
  const [layout] = read(figure, 'The Last Lamp Lit is a number.');
  expect([widths(layout), layout.fields[1].name]).toEqual([[24, 32, 8], 'Last Lamp Lit']);
  expect(lastWidth([row(['Kind', 30], ['...', 2]), row(['Hue', 8], ['Glow', 24])])).toMatch('next row');
});

it('takes a box of two lines between other fields for two rows', () => {
  expect(widths(read(box(HEAD, tall('Seal', 2), whole('Hue')))[0])).toEqual([16, 16, 64, 32]);
  expect(lastWidth([HEAD, tall('Seal', 3), whole('Hue')])).toMatch('how many rows');
  expect(lastWidth([HEAD, tall('Seal', 2), whole('Hue')], 'Seal: A list of marks.')).toMatch('how many rows');
});

it('keeps tall boxes of one name apart', () => {
  const server = tall('Keeper (IPv6 address)', 4);
  expect(widths(read(box(HEAD, server, server))[0])).toEqual([16, 16, 128, 128]);
});

it('doubts a row beside an open one, where the section leaves it to another RFC', () => {
  const rows = [HEAD, whole('Seal'), open('Lamps')];
  expect(lastWidth(rows)).toBe(null);
  expect(lastWidth(rows, 'The other fields are as in RFC 9999.')).toBe('another RFC describes it.');
});

it('reads "Options" as drawn amid fixed fields, but not after a length', () => {
  const rows = (first) => [row([first, 8], ['Options', 24]), row(['Hue', 16], ['Glow', 16])];
  expect(lastWidth(rows('Rank'), 'Options: What the lamp can do.')).toBe(16);
  expect(lastWidth(rows('Length'), 'Options: What the lamp can do.')).toMatch('no size is stated');
});

it('keeps the first row under a rounded top', () => {
  const figure = box(HEAD, whole('Hue')).replace(BORDER, `.${'-'.repeat(63)}.`);
  expect(widths(read(figure)[0])).toEqual([16, 16, 32]);
});

it('counts the ticks of a border that is stretched for a label', () => {
  const border = `+--${BORDER.slice(2)}`;
  const figure = `${RULER}\n${ruleless(border, `|Nt${row(['A', 1], ['Hue', 30])}`)}`;
  expect(widths(read(figure)[0])).toEqual([1, 1, 30]);
});

it('takes a row that is drawn a bit short at its stated widths', () => {
  const figure = box(row(['Kind', 16], ['Glow', 15]));
  expect(widths(read(figure, 'Kind: 16 bits', 'Glow: 16 bits')[0])).toEqual([16, 16]);
  expect(read(figure, 'Kind: 16 bits')[0].doubt).toMatch('does not fit');
});

it('does not call a closed field variable for its name, where it shares a row and another follows', () => {
  expect(lastWidth([row(['Kind', 8], ['Options', 24]), open('Lamps')])).toMatch('no size is stated');
});

it.each([
  ['one bit off', [row(['U', 1], ['F', 1], ['Kind', 15], ['Length', 15])]],
  [
    'go on in the next row',
    [row(['Kind', 16], ['0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1', 16]), row(['0 0 0 0 0 0 0 1', 8], ['Hue', 24])],
  ],
  ['no size is stated', [row(['Hue', 8], ['Glow', 24]), whole('Lamp Data')]],
])('withholds a figure with "%s"', (reason, rows) => expect(lastWidth(rows)).toMatch(reason));

it('does not join two rows across a border that trails off', () => {
  const figure = `${box(HEAD)}\n${row(['Hue', 8])}\n+-+-+-+-+-+-+-+-+-+-...\n| Further lamps\n+-+-+-+-+-...`;
  expect(widths(read(figure)[0])).toEqual([16, 16, 8, null]);
});

it('doubts a field whose length any earlier entry gives', () => {
  expect(lastWidth([row(['Kind', 16], ['Wick', 16])], 'Kind: The length of the Wick.')).toMatch(
    '"Kind" gives',
  );
});

it('leaves boxes and braces that are no packet alone', () => {
  expect(read('WRITE-SYNTAX INTEGER {\n  dim (3),\n  lit (4)\n}')).toEqual([]);
  expect(read('+------+     +-----+\n| Lamp |---->| Hub |\n+------+     +-----+')).toEqual([]);
});

it.each([
  '45 00 00 54',
  '0x45,0x0, 0x00,0x54',
  '45:00:00:54',
  "b'\\x45\\x00\\x00\\x54'",
  '0x0000:  4500 0054  E..T',
  '00000000  45 00 00 54  |E..T|\r\n00000004',
])('reads the bytes in %j', (written) => expect(readHex(written)).toEqual({ digits: '45000054' }));

it.each([
  ['45 0g', 'position 5'],
  ['45 0 00', 'position 4'],
  ['0000  45 00\n0010  00 54', 'line 2'],
  ['00'.repeat(65_536), '65,535'],
])('names the mistake in bad hex (%#)', (written, where) =>
  expect(readHex(written).mistake).toContain(where),
);

it.each([
  ['Glow', 'Glow: The light. This field is only present if the L flag is set.', true],
  ['Glow', 'Glow: It is one octet, and is present only if the L flag is set.', true],
  ['Glow', 'Glow: The light. Glow is omitted when it is dark.', true],
  ['Glow?', '', true],
  ['OptnlGlow', '', true],
  ['Glow', 'Glow: The Wick field is only present if this is set.', undefined],
  ['Glow', 'Glow: Optional features that the lamp has.', undefined],
])('an octet %s with the entry %j has optional: %s', (label, entry, optional) => {
  const [{ fields }] = read(box(row([label, 8], ['Kind', 8], ['Wick', 16])), entry);
  expect(fields.map((field) => field.optional)).toEqual([optional, undefined, undefined]);
});

it('doubts a closed row whose size the section says to vary', () => {
  const rows = [row(['Kind', 16], ['Wick', 16]), whole('Glow Vector (GV)')];
  expect(lastWidth(rows, 'Lamps differ. The length of the GV field is based on the oil.')).toMatch(/varies/);
  expect(lastWidth(rows, 'Lamps differ. The length of the flame is based on the GV field.')).toBe(32);
});

it('does not join a field to the short row above it', () => {
  const short = [row(['Kind', 16], ['Wick', 8]), BORDER.slice(0, 49)];
  const [layout] = read([RULER, BORDER, ...short, open('Payload'), BORDER].join('\n'));
  expect(widths(layout)).toEqual([16, 8, null]);
});

describeCorpus('real figures', () => {
  it.each([
    [9293, '3.1', 'SYN', 110, 1],
    [1035, '4.1.1', 'RCODE', 28, 4],
    [2131, '2', 'file', 864, 1024],
    [1928, '4', 'ATYP', 24, 8],
    [2328, 'A.3.2', 'Authentication', 128, 64],
    [7296, '3.1', 'Next Payload', 128, 8],
    [4303, '2', 'Sequence Number', 32, 32],
    [7541, '6.2.1', 'Value Length', undefined, null],
  ])('RFC %i §%s has %s at bit %s', (rfc, section, name, offset, bits) => {
    const [{ fields }] = layoutsOf(readRfc(rfc), section);
    expect(fields.find((field) => field.name === name)).toMatchObject({ offset, bits });
  });
});
