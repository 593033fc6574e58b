import { describe, expect, it } from 'vitest';
import { findCitations } from '../../../src/rfc/citations/finder/find';

const SITE = 'https://www.rfc-editor.org/rfc/rfc9000';
const found = (text) =>
  findCitations(text).map(({ line, type, written: { section, quote } }) => [line, section, type, quote]);

it.each([
  '参见RFC 9000 §5.1的规定',
  'これはRFC9000 Section 5.1で定義',
  `詳細は${SITE}#section-5.1を参照`,
  '이는RFC 9000 5.1에',
])('finds the citation in %j', (text) =>
  expect(findCitations(text)).toMatchObject([{ written: { rfc: 9000, section: '5.1' } }]),
);

it('takes no name that is part of a word', () => expect(found('préRFC9000, RFC9000é')).toEqual([]));

describe("duvet's", () => {
  it.each([
    `//=${SITE}#section-2\n//=type=todo\n//#Lamps burn.`,
    `//= source=${SITE}#section-2\n//= type=todo\n//# Lamps burn.`,
    `//= ${SITE}#section-2\n//= tracking-issue=12\n//= type=TODO\n//# Lamps burn.`,
  ])('annotation %j', (text) => expect(found(text)).toEqual([[1, '2', 'todo', 'Lamps burn.']]));

  it('options may stand before the address, and belong to one annotation', () => {
    const text = `//= ${SITE}#section-1\n//# Oil burns.\n//= type=test\n//= source=${SITE}#section-2\n//# Lamps burn.`;
    expect(found(text)).toEqual([
      [1, '1', undefined, 'Oil burns.'],
      [4, '2', 'test', 'Lamps burn.'],
    ]);
  });

  it("TOML tables each quote the file's target, or their own", () => {
    const text = `target = "${SITE}#section-2"

[[spec]]
level = "MUST"
quote = '''
A lamp MUST
burn.
'''

[[exception]]
target = "${SITE}#section-3"
quote = "A \\"wick\\" MAY smoke."
reason = "Ours are electric."

[[TODO]]
quote = """Oil SHOULD be pure."""
`;
    expect(found(text)).toEqual([
      [5, '2', 'spec', 'A lamp MUST\nburn.'],
      [12, '3', 'exception', 'A "wick" MAY smoke.'],
      [16, '2', 'todo', 'Oil SHOULD be pure.'],
    ]);
  });
});
