import { expect, it } from 'vitest';
import { readHex, valueOf } from '../../../src/rfc/layouts/decode';
import { layoutsAt } from '../../../src/rfc/layouts/layouts';
import { xmlRfc, xmlSection } from '../../support/documents';
import { describeCorpus, readFixture, readRfc } from '../../support/read';

const RULER = ` ${Array.from({ length: 32 }, (_, bit) => bit % 10).join(' ')}`;
const BORDER = `${'+-'.repeat(32)}+`;
const row = (...cells) => `|${cells.map(([label, bits]) => label.padEnd(2 * bits - 1)).join('|')}|`;
const box = (...rows) => [RULER, BORDER, ...rows.flatMap((each) => [each, BORDER])].join('\n');

function read(figure, prose = '') {
  const document = readFixture({
    xml: xmlRfc(xmlSection('1', 'Frames', `<artwork>${figure}</artwork>${prose}`)),
  });
  return layoutsAt(
    document,
    document.sections.findIndex(({ number }) => number === '1'),
  );
}
const widths = ({ fields }) => fields.map(({ name, bits }) => [name, bits]);

it('reads back figures that are drawn from random fields, and decodes their bytes', () => {
  let seed = 27;
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  for (let round = 0; round < 60; round++) {
    const [fields, rows] = [[], []];
    const add = (bits) => fields[fields.push([bits < 3 ? 'QXZ'[below(3)] : `F${fields.length}`, bits]) - 1];
    for (let count = 1 + below(5); count > 0; count--) {
      const cells = [];
      for (let left = 32; left > 0; left -= cells.at(-1)[1]) cells.push(add(1 + below(left)));
      // Two fields of one name on either side of a row's end are one field.
      if (cells[0][1] < 3) cells[0][0] = 'ABCDE'[count - 1];
      rows.push(row(...cells));
      if (below(4) === 0) rows.push([row([add(64)[0], 32]), `+${' '.repeat(63)}+`, row(['', 32])].join('\n'));
    }
    // A wall that is one bit off an octet is believed only where the text confirms it.
    const entries = fields.map(([name, bits]) =>
      bits > 1 && [1, 7].includes(bits % 8) ? `<t>${name}: ${bits} bits</t>` : '',
    );
    const [layout] = read(box(...rows), entries.join(''));
    expect([widths(layout), layout.doubt]).toEqual([fields, undefined]);

    const values = fields.map(([, bits]) => BigInt.asUintN(bits, BigInt(below(2 ** 30)) ** 3n));
    const binary = values.map((value, at) => value.toString(2).padStart(fields[at][1], '0')).join('');
    const digits = BigInt(`0b1${binary}`).toString(16).slice(1);
    expect(layout.fields.map((field) => valueOf(field, digits))).toEqual(values.map(String));
  }
});

it('stops before a field whose stated width is not the drawn one', () => {
  const [layout] = read(box(row(['Kind', 8], ['Glow', 8], ['Rest', 16])), '<t>Glow: 12 bits</t>');
  expect(widths(layout)).toEqual([['Kind', 8]]);
  expect(layout.doubt).toBe('At "Glow", the drawing has 8 bits, and the text 12.');
});

it('takes the stated width for a row that is not to scale, but not the value of a length', () => {
  const [layout] = read(
    box(row(['Kind', 16], ['Length', 16]), row(['Nonce', 32])),
    '<t>Length: 20 octets</t><t>Nonce: 16 octets</t>',
  );
  expect(widths(layout)).toEqual([
    ['Kind', 16],
    ['Length', 16],
    ['Nonce', 128],
  ]);
});

it.each([
  [
    'a field that wraps',
    [row(['Kind', 24], ['Glow...', 8]), row(['...Level', 8], ['Hue', 24])],
    [24, 16, 24],
  ],
  ['dots that are a range', [row(['Id[0..7]', 8], ['Hue', 24])], [8, 24]],
  ['nothing past a wall that slipped', [row(['Kind', 9], ['Glow', 7], ['Hue', 16])], []],
  ['letters without walls', [row(['A B C D', 4], ['Hue', 28])], [1, 1, 1, 1, 28]],
  ['a row that stands for more', [row(['Kind', 32]), row(['Payload', 32])], [32, null]],
])('reads %s', (_, rows, bits) =>
  expect(read(box(...rows))[0].fields.map((field) => field.bits)).toEqual(bits),
);

it('gives no offset after a variable field', () => {
  const [{ fields }] = read('Lamp Frame {\n  Kind (8) = 1,\n  Glow (i),\n  Hue (4),\n}');
  expect(fields).toMatchObject([
    { offset: 0, bits: 8 },
    { offset: 8, bits: null },
    { offset: undefined, bits: 4 },
  ]);
});

it('leaves boxes and braces that are no packet alone', () => {
  expect(read('WRITE-SYNTAX INTEGER {\n  dim (3),\n  lit (4)\n}')).toEqual([]);
  expect(read('+------+     +-----+\n| Lamp |---->| Hub |\n+------+     +-----+')).toEqual([]);
});

it.each([
  '45 00 00 54',
  '0x45,0x00, 0x00,0x54',
  '45:00:00:54',
  '0x0000:  4500 0054  E..T',
  '00000000  45 00 00 54  |E..T|\n00000004',
])('reads the bytes in %j', (written) => expect(readHex(written)).toEqual({ digits: '45000054' }));

it.each([
  ['45 0g', 'position 5'],
  ['45 0 00', 'position 4'],
  ['0000  45 00\n0010  00 54', 'line 2'],
  ['00'.repeat(65_536), '65,535'],
])('names the mistake in bad hex (%#)', (written, where) =>
  expect(readHex(written).mistake).toContain(where),
);

describeCorpus('real figures', () => {
  it.each([
    [9293, '3.1', 'SYN', 110, 1],
    [1035, '4.1.1', 'RCODE', 28, 4],
    [2131, '2', 'file', 864, 1024],
    [1928, '4', 'ATYP', 24, 8],
  ])('RFC %i §%s has %s at bit %i', (rfc, section, name, offset, bits) => {
    const document = readRfc(rfc);
    const [{ fields }] = layoutsAt(
      document,
      document.sections.findIndex(({ number }) => number === section),
    );
    expect(fields.find((field) => field.name === name)).toMatchObject({ offset, bits });
  });
});
