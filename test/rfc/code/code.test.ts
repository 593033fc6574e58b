import { describe, expect, it } from 'vitest';
import { filesOf } from '../../../src/rfc/code/files';
import { unfold } from '../../../src/rfc/code/unfold';
import { readVectors, vectorsOf } from '../../../src/rfc/code/vectors';
import { textRfc } from '../../support/documents';
import { readFixture } from '../../support/read';

const PAGE_BREAK = `\n\nExample Group                Standards Track                    [Page 1]\n\f\nRFC 20000                 The Lantern Protocol                March 2021\n\n\n`;
const read = (body) => readFixture({ text: textRfc(`1.  Code\n\n${body}`) });
const indented = (text) => text.replace(/^(?=.)/gm, '   ');

describe('files from text', () => {
  it("keeps a module whole over a page break, a long header and a MACRO's END", () => {
    const module = `Lamps\n  { iso(1) 3 }\n-- A comment.\nDEFINITIONS ::=\nBEGIN\nWICK MACRO ::=\nBEGIN\nEND\n\nGlow ::= INTEGER\nEND\n`;
    const document = read(indented(module).replace('\n\n', PAGE_BREAK));
    expect(filesOf(document)).toMatchObject([{ name: 'Lamps', language: 'asn1', text: module }]);
    expect(document.sections.at(-1).blocks).toHaveLength(1);
  });

  it('loses no line that stands at the top of most pages', () => {
    const leaves = Array.from(
      { length: 30 },
      (_, at) => `  leaf ${'abcdefghij'[at % 10].repeat(1 + at)} {\n    description\n      "${at}";\n  }\n`,
    );
    const module = `module lamp {\n${leaves.join('')}}\n`;
    let count = 0;
    const paged = indented(module).replace(/\n(?= +description)/g, (end) => (++count % 5 ? end : PAGE_BREAK));
    expect(filesOf(read(paged))[0].text.replace(/\n+/g, '\n')).toBe(module);
  });

  it('reads a file name on the line after the marker', () => {
    const files = filesOf(read(indented('<CODE BEGINS>\nfile "a.sh"\necho "*"\n<CODE ENDS>')));
    expect(files).toMatchObject([{ name: 'a.sh', text: 'echo "*"\n', language: undefined }]);
  });

  it('gathers the lines behind "///" into one file', () => {
    const body = '/// const A = 1;\n\nThe next one is the name of the lamp.\n\n/// typedef opaque name<>;';
    expect(filesOf(read(indented(body)))).toMatchObject([
      { language: 'xdr', text: 'const A = 1;\ntypedef opaque name<>;\n' },
    ]);
  });

  it('keeps the comments of C in their file, and the prose out', () => {
    const source =
      '#include <stdio.h>\n\n/* This is the function that\n\n   lights all of the lamps. */\nint light(void)\n{\n  return 1;\n}\n';
    expect(filesOf(read(indented(`${source}\nThat is all of the code.`)))).toMatchObject([
      { language: 'c', text: source },
    ]);
  });

  it('keeps a C file whole over a string of several lines', () => {
    const source =
      '#include <stdio.h>\n\nchar wick[] =\n  "ab"\n  "cd"\n  "ef";\n\nint main(void)\n{\n  return 0;\n}\n';
    expect(filesOf(read(indented(source)))).toMatchObject([{ text: source }]);
  });

  it('takes a header without directives for a file, by its banner', () => {
    const notice =
      'License to copy and use this software is granted provided that it is\nnamed in all of the material that mentions it.';
    const source = `/* lamp.h - the header\n */\n\n/* A notice.\n\n${notice}\n */\n\ntypedef struct {\n  int glow;\n} LAMP;\n`;
    expect(filesOf(read(indented(source)))).toMatchObject([
      { name: 'lamp.h', language: 'c', isWhole: true, text: source },
    ]);
  });

  it.each([
    ['/***** lamp.h *****/', 'lamp.h'],
    ['/*\n *  lamp.c\n */', 'lamp.c'],
    ['/* See lamp.h */', undefined],
    ['/* lamp.h */\n/* lamp.c */', undefined],
  ])('names a source that opens with %j', (banner, name) =>
    expect(filesOf(read(indented(`${banner}\n#define GLOW 1`)))).toMatchObject([{ name }]),
  );

  describe('an XML document', () => {
    const head = '<?xml version="1.0"?>\n<schema>\n  <element name="lamp"/>';
    const prose =
      'The wick is the part of the lamp that burns, and it is not to be\ntrimmed by any of the clients while the lamp is lit.';
    const tail = '  <element name="wick"/>\n</schema>';

    it('is whole over a comment, without BEGIN and END', () => {
      const files = filesOf(read(indented(`BEGIN\n${head}\n\n<!--\n\n${prose}\n\n-->\n${tail}\nEND`)));
      expect(files).toMatchObject([{ language: 'xml', isWhole: true }]);
      expect(files[0].text).toMatch(/^<\?xml [^]*"lamp"[^]*burns[^]*"wick"\/>\s+<\/schema>\n$/);
    });

    it('takes in no prose from between its elements', () => {
      const files = filesOf(read(indented(`${head}\n\n${prose}\n\n${tail}`)));
      expect(files.map(({ text }) => text).join()).not.toContain('burns');
    });
  });

  it('unfolds only under the header', () => {
    expect(unfold("== NOTE: '\\' line wrapping per RFC 8792 ==\n\nab\\\n  cd")).toBe('abcd');
    expect(unfold("NOTE: '\\\\' line wrapping per RFC 8792\n\nab\\\n  \\ cd\\\nef")).toBe('ab cd\\\nef');
    expect(unfold('See RFC 8792.\nab\\\ncd')).toBe('See RFC 8792.\nab\\\ncd');
  });
});

describe('vectors', () => {
  const DUMP = '000  61 62 63 64 65 66 67 68  abcdefgh\n008  61 62                    ab';
  it.each([
    [DUMP, '61626364656667686162'],
    ['Key: 85:d6:be:78:57:55:0\n  3:80:8a', '85d6be78575503808a'],
    ['Out : 51 04 A1 06 16 8A\n    : EB 2E', '5104a106168aeb2e'],
    ['00 01 00 58   Type\n21 12 a4 42   16 bytes follow', '000100582112a442'],
  ])('reads %j', (text, hex) =>
    expect(readVectors(text.split('\n'))).toMatchObject([{ hex, doubt: undefined }]),
  );

  it.each([
    [DUMP.replace('008', '009'), 'offsets'],
    [DUMP.replace('abcdefgh', 'abcdefgX'), 'ASCII'],
    ['Key = a0a1a2a3a4a5a6a7a8\n      ...', 'goes on'],
    ['Sum:  00 a1     00a1   a100  a1a1', 'beside'],
  ])('doubts %j', (text, why) => expect(readVectors(text.split('\n'))[0].doubt).toContain(why));

  const ROW = 'a0 a1 a2 a3 a4 a5 a6 a7 a8 a9 aa ab ac ad ae af';
  const BYTES = ROW.replaceAll(' ', '');
  const table = (rows, mark) =>
    Array.from({ length: rows }, (_, at) => `${at.toString(16)}0${mark} ${ROW}`).join('\n');
  it.each([
    ['Key =\n 1a2b3c4d 5e6f7a8b\n 1a2b3c4d 15', 'Key', '1a2b3c4d5e6f7a8b1a2b3c4d15'],
    ['Dump:\n6162 6364 6566 6768 | abcdefgh\n\nff     | .', 'Dump', '6162636465666768ff'],
    [`Box:\n   0  1  2  3  4  5\n${table(3, '')}`, 'Box', BYTES.repeat(3)],
    [`Box:\n${table(12, ':')}`, 'Box', BYTES.repeat(12)],
    [`Key:\n00 ${ROW}\n10 ${ROW}\n21 ${ROW}`, 'Key', `00${BYTES}10${BYTES}21${BYTES}`],
    [`20 30  18: SEQUENCE {\n22 02  16:  INTEGER\n  :  ${ROW}\n  :  }`, '22 02 16: INTEGER', BYTES],
    [`key\n  = Expand(secret)\n  = ${BYTES}`, 'key = Expand(secret)', BYTES],
    [`Text (16 bytes) = ${BYTES}\nAAD (0 bytes) =`, 'Text (16 bytes)', BYTES],
    ['Data = 4869207468657265   ("Hi there")', 'Data', '4869207468657265'],
    [`S[0] = [${ROW}]`, 'S[0]', BYTES],
    [`    | a remark\n${BYTES}`, undefined, BYTES],
  ])('reads and labels %j', (text, label, hex) =>
    expect(readVectors(text.split('\n'))).toMatchObject([{ label, hex, doubt: undefined }]),
  );

  it.each([
    [`Key:\n${ROW}\n\nb0 b1`],
    [
      'State:\n 1a2b3c4d  5e6f7a8b *1a2b3c4d\n 1a2b3c4d  5e6f7a8b  1a2b3c4d *5e6f7a8b\n*1a2b3c4d  5e6f7a8b  1a2b3c4d',
    ],
  ])('gives no part of %j', (text) =>
    expect(readVectors(text.split('\n'))).toMatchObject([{ doubt: expect.any(String) }]),
  );

  it('joins a value up to its length over the colons of a dump', () => {
    expect(readVectors(['4 32: INTEGER', `: ${ROW}`, '', `: : : ${ROW}`])).toMatchObject([
      { hex: BYTES + BYTES },
    ]);
  });

  it('parts a value from the next label in one paragraph', () => {
    const blocks = ['Key:', `${BYTES} ${BYTES} Secret, K:`, BYTES].map((text) => ({ type: 'text', text }));
    expect(vectorsOf({ title: 'Keys', depth: 1, blocks })).toMatchObject([
      { label: 'Key', hex: BYTES + BYTES },
      { label: 'Secret, K', hex: BYTES },
    ]);
  });

  it('takes no decimal number for bytes', () => {
    expect(readVectors(['n = 31029842492115040904895560451863'])).toEqual([]);
  });

  it('takes no list of codes for one value', () => {
    expect(readVectors(['002a  Lamp', '002b  Wick', '002c  Glow', '802a  Hub'])).toEqual([]);
  });

  it('keeps the first row of a value that looks like a term', () => {
    const row = 'a'.repeat(32);
    const [vector] = vectorsOf(
      read(`   Key =   ${row}\n           ${row}\n           aaaaaa          (35 bytes)`).sections.at(-1),
    );
    expect([vector.label, vector.hex.length]).toEqual(['Key', 70]);
  });

  it('keeps the first rows of a dump that look like a list of terms', () => {
    const rows = [
      '0a 01 00 58     Frame type and length',
      '2b 12 a4 4c     Wick token',
      'c7 e7 a7 01  }',
      'dc 34 d6 86  }  Lamp ID',
      'ea 87 df ae  }',
    ];
    const { sections } = read(
      `   Name:  "lamp" (without quotes)\n\n${rows.map((row) => `          ${row}`).join('\n')}`,
    );
    expect(JSON.stringify(sections)).toContain('"term":"2b 12 a4 4c"');
    expect(vectorsOf(sections.at(-1))).toMatchObject([{ hex: '0a0100582b12a44cc7e7a701dc34d686ea87dfae' }]);
  });

  it('ends a value at a sentence that is indented below it', () => {
    const row = ' A0A1A2A3 B4A5A6A7 A8A9AAAB ACADAEAF A0A1A2A3 B4A5A6A7 A8A9AAAB ACADAEAF';
    const { sections } = read(`gy:\n${row}\n\n    The payload is as follows.\n\n${row}\n${row}`);
    expect(vectorsOf(sections.at(-1)).map(({ hex }) => hex.length / 2)).toContain(64);
  });

  it('joins a value over a page break', () => {
    const row = 'a0a1a2a3 a4a5a6a7 a8a9aaab acadaeaf';
    const [vector] = vectorsOf(
      read(`   Key:\n      ${row}\n      ${row}${PAGE_BREAK}      b0b1b2b3`).sections.at(-1),
    );
    expect(vector.hex).toHaveLength(72);
  });
});

it('doubts a value whose last row was read as the term of a list', () => {
  const text = 'Key:\n0a1b2c3d 4e5f6a7b 8c9d0e1f 2a3b4c5d';
  const item = {
    term: '5d4c3b2a 1f0e9d8c 7b6a5f4e 3d2c1b0a',
    blocks: [{ type: 'text', text: 'The lamp keeps it.' }],
  };
  const blocks = [
    { type: 'artwork', text },
    { type: 'list', style: 'definition', items: [item] },
  ];
  expect(vectorsOf({ title: 'Keys', depth: 1, blocks })).toMatchObject([
    { label: 'Key', doubt: expect.any(String) },
  ]);
});
