import fc from 'fast-check';
import { expect, test } from 'vitest';
import { documentId } from '../../../../src/rfc/document/id';
import { passages } from '../../../../src/rfc/document/blocks';
import { UnreadableError } from '../../../../src/rfc/document/model';
import { textRfc } from '../../../support/documents';
import { PAGE_BREAK } from './reading';
import { readDocument } from '../../../../scripts/support/corpus';

const SEEDED = { seed: 1969, numRuns: 300 };

const PIECES = [
  '1.  Scope',
  '   The keeper of the lantern MUST trim the wick each night before it is\n   lit again (see Section 2).',
  '   o  Oil:\n\n      1.  It MAY be refined.\n      2.  It burns.',
  '2.  Lamps',
  '   Wick:  The part that the keeper of the lantern trims and that SHOULD\n      be dry.',
  '   +======+======+\n   | Lamp | Rule |\n   +======+======+\n   | tin  | MUST |\n   +------+------+\n\n     Table 1: Lamps',
  '   Lamp    Rule\n   ----    ----\n   jar     MAY',
  '2.1.  Code',
  '   <CODE BEGINS>\n   module lamp {\n     description "It MUST burn.";\n   }\n   <CODE ENDS>',
  '      |  Note: Oil burns.',
  '3.  References',
  '   [1]  Doe, J., "Wicks", RFC 30001, May 1980.',
];
const CONTENTS = 'Table of Contents\n\n   1.  Scope ........ 2\n   2.  Lamps ........ 3';
const DOCUMENT = textRfc([CONTENTS, PAGE_BREAK(), ...PIECES].join('\n\n'));
const encode = (text) => new TextEncoder().encode(text);

function expectDocumentOrRefusal(bytes) {
  let document;
  try {
    document = readDocument(documentId(20000), 'text', bytes);
  } catch (error) {
    expect(error).toBeInstanceOf(UnreadableError);
    return;
  }
  const { sections, requirements } = document;
  expect(sections.length).toBeGreaterThan(0);
  sections.forEach(({ depth, title }, at) => {
    expect(title).not.toBe('');
    expect(depth).toBeLessThanOrEqual((sections[at - 1]?.depth ?? 0) + 1);
  });
  expect(new Set(requirements.map(({ id }) => id)).size).toBe(requirements.length);
}

test('a document cut anywhere is read or refused', () => {
  const bytes = encode(DOCUMENT);
  fc.assert(
    fc.property(fc.nat(bytes.length), fc.nat(bytes.length), (a, b) =>
      expectDocumentOrRefusal(bytes.slice(Math.min(a, b), Math.max(a, b))),
    ),
    SEEDED,
  );
});

test('a document with changed bytes is read or refused', () => {
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(...encode(' \n\f\t\b|+-.[]1A')));
  const changes = fc.array(fc.tuple(fc.nat(DOCUMENT.length - 1), byte), { maxLength: 60, size: 'max' });
  fc.assert(
    fc.property(changes, (changed) => {
      const bytes = encode(DOCUMENT);
      for (const [at, value] of changed) bytes[at] = value;
      expectDocumentOrRefusal(bytes);
    }),
    SEEDED,
  );
});

test('any bytes are read or refused', () => {
  fc.assert(fc.property(fc.uint8Array({ maxLength: 200 }), expectDocumentOrRefusal), SEEDED);
});

test('no word is lost, in whatever order and at whatever indentation the lines stand', () => {
  const lines = PIECES.join('\n\n').split('\n');
  const placed = fc.array(fc.tuple(fc.constantFrom(...lines), fc.nat(6), fc.boolean()), {
    minLength: 1,
    maxLength: 40,
    size: 'max',
  });
  const wordsOf = (text) => (text.match(/[A-Za-z]{3,}/g) ?? []).sort();
  fc.assert(
    fc.property(placed, (drawn) => {
      const body = `It opens.\n\n${drawn.map(([line, indent, spaced]) => ' '.repeat(indent) + line + (spaced ? '\n' : '')).join('\n')}`;
      const { sections } = readDocument(documentId(20000), 'text', encode(textRfc(body)));
      const read = sections.flatMap(({ title, blocks }, at) => [
        at > 0 && !title.endsWith('...') ? title : '',
        ...passages(blocks),
      ]);
      expect(wordsOf(read.join(' '))).toEqual(wordsOf(body));
    }),
    SEEDED,
  );
});
