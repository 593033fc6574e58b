import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { applyErrata } from '../../../src/rfc/grammar/errata';
import { Matcher } from '../../../src/rfc/grammar/match';
import { printRules } from '../../../src/rfc/grammar/print';
import { sourceOf } from '../../../src/rfc/grammar/source';
import { documentId } from '../../../src/rfc/document/id';
import { findGrammar } from '../../../src/rfc/grammar/extract/find';
import { parseRule } from '../../../src/rfc/grammar/extract/syntax';

const SEEDED = { seed: 5234, numRuns: 150 };

function matcherOf(text: string, rule = 'r0') {
  const sections = [
    { number: '1', title: 'Syntax', depth: 1, blocks: [{ type: 'sourcecode', language: 'abnf', text }] },
  ];
  const parsed = { front: {}, sections, references: [] };
  const source = sourceOf({ id: documentId(20000), ...parsed, grammar: findGrammar(parsed) });
  return new Matcher({ source, names: [rule], loaded: new Map() });
}

/** Each has its ABNF, the strings that it generates, and where it ends in a string by the plain definition. */
const leaf = (abnf, ...strings) => ({
  abnf,
  strings: fc.constantFrom(...strings),
  ends: (text, at) => strings.filter((each) => text.startsWith(each, at)).map((each) => at + each.length),
});
const LEAVES = [
  leaf('"a"', 'a', 'A'),
  leaf('%s"ab"', 'ab'),
  leaf('%x61-62', 'a', 'b'),
  leaf('%d98.97', 'ba'),
  leaf('""', ''),
  leaf('%x100', 'Ā'),
];
const after = (node, text, starts) => [...new Set(starts.flatMap((at) => node.ends(text, at)))];

const { node: NODE } = fc.letrec((tie) => ({
  node: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(...LEAVES),
    fc.tuple(tie('node'), tie('node')).map(([a, b]) => ({
      abnf: `(${a.abnf} /\n ${b.abnf})`,
      strings: fc.oneof(a.strings, b.strings),
      ends: (text, at) => [...a.ends(text, at), ...b.ends(text, at)],
    })),
    fc.tuple(tie('node'), tie('node')).map(([a, b]) => ({
      abnf: `(${a.abnf}\n ${b.abnf})`,
      strings: fc.tuple(a.strings, b.strings).map((pair) => pair.join('')),
      ends: (text, at) => after(b, text, a.ends(text, at)),
    })),
    fc.tuple(tie('node'), fc.nat(2), fc.constantFrom(0, 1, Infinity)).map(([a, min, more]) => ({
      abnf: `(${min}*${more === Infinity ? '' : min + more}${a.abnf})`,
      strings: fc
        .array(a.strings, { minLength: min, maxLength: min + Math.min(more, 2) })
        .map((all) => all.join('')),
      ends: (text, at) => {
        const ends = [];
        for (
          let count = 0, starts = [at];
          count <= min + Math.min(more, text.length);
          count++, starts = after(a, text, starts)
        )
          if (count >= min) ends.push(...starts);
        return ends;
      },
    })),
  ),
}));
/** Two rules, so that calls and empty rules are tried too. */
const GRAMMAR = fc.tuple(NODE, NODE).map(([a, b]) => ({
  abnf: `r0 = r1 ${b.abnf} r1\nr1 = ${a.abnf}`,
  strings: fc.tuple(a.strings, b.strings, a.strings).map((all) => all.join('')),
  accepts: (text) => after(a, text, after(b, text, a.ends(text, 0))).includes(text.length),
}));
const TEXTS = fc.array(fc.string({ unit: fc.constantFrom('a', 'b', 'A', 'Ā'), maxLength: 5 }), {
  minLength: 8,
});

describe('for any grammar', () => {
  it('a string that it generates matches', () => {
    const withString = GRAMMAR.chain(({ abnf, strings }) => fc.tuple(fc.constant(abnf), strings));
    fc.assert(
      fc.property(withString, ([abnf, text]) => matcherOf(abnf).match(text).matches === true),
      SEEDED,
    );
  });

  it('the verdict is that of the definition of ABNF, also when its printed form is read back', () => {
    fc.assert(
      fc.property(GRAMMAR, TEXTS, ({ abnf, accepts }, texts) => {
        const matcher = matcherOf(abnf);
        const readBack = matcherOf(printRules(matcher.read().rules).join(''));
        for (const text of texts)
          expect([matcher.match(text).matches, readBack.match(text).matches]).toEqual([
            accepts(text),
            accepts(text),
          ]);
      }),
      SEEDED,
    );
  });

  it('whatever the parser is given, a rule is found, runs and prints as ABNF', () => {
    const pieces =
      'r0 r1 SP "a" " / | ( ) [ ] < > <"> <x> * 2 1*3 # %x %x41 %d300-9 %x41. ; =/ = é 99999999999999999999'.split(
        ' ',
      );
    const elements = fc
      .array(fc.constantFrom(...pieces, ' ', ' ', '\n '), { maxLength: 7 })
      .map((all) => all.join(''));
    fc.assert(
      fc.property(fc.oneof(elements, fc.string({ unit: 'binary' })), fc.string(), (junk, text) => {
        const matcher = matcherOf(`r0 = ${junk}\nr1 = "a"`, 'r1');
        expect(matcher.read().roots).toHaveLength(1);
        const fuzzed = matcherOf(`r0 = "a" / ${junk}`);
        expect([true, false, null]).toContain(fuzzed.match(text).matches);
        for (const printed of printRules(fuzzed.read().rules))
          expect(parseRule(printed), printed).toBeDefined();
      }),
      { ...SEEDED, numRuns: 1000 },
    );
  });
});

describe('the matcher ends', () => {
  const chain = Array.from({ length: 3000 }, (_, n) => `r${n} = r${n + 1}`).join('\n');
  it.each([
    ['left recursion', 'r0 = r0 "+" r0 / "1"', '1+1+1', true],
    ['a rule that is only itself', 'r0 = r0', '', false],
    ['a repeat of something empty', 'r0 = *(*[r1]) "b"\nr1 = *"a"', 'aab', true],
    ['deep nesting', 'r0 = "(" [r0] ")"', '('.repeat(20_000) + ')'.repeat(20_000), true],
    ['a long chain of rules', `${chain}\nr3000 = "a"`, 'a', true],
    ['groups that nest too deeply', `r0 = ${'(\n '.repeat(99)}"a"${'\n )'.repeat(99)}`, 'a', null],
    ['lists that nest too deeply', `r0 = ${'#('.repeat(25)}"a"${')'.repeat(25)}`, 'a', null],
    ['counts that multiply', 'r0 = 999(999(999"a"))', 'a', null],
    ['a count beyond what is written out', 'r0 = 1*9000"a"', 'a'.repeat(5000), null],
    ['too much ambiguity', 'r0 = r0 r0 / "a"', 'a'.repeat(2000), null],
  ])('on %s', (_, abnf, text, matches) => {
    expect(matcherOf(abnf).match(text).matches).toBe(matches);
  });
});

describe('an erratum', () => {
  const correct = (texts: string[], original: string, corrected: string) =>
    applyErrata(
      texts.map((text) => ({ name: 'hue', text, sectionIndex: 0 })),
      [{ id: 1, original, corrected }],
    ).map(({ text }) => text);

  it('corrects only the definition that it quotes, where a name has several', () => {
    expect(correct(['hue = "red"', 'hue = "blue"'], 'hue = "blue"', 'hue = "teal"')).toEqual([
      'hue = "red"',
      'hue = "teal"',
    ]);
    expect(correct(['hue = "red"', 'hue = "blue"'], 'hue = "pink"', 'hue = "teal"')).toEqual([
      'hue = "red"',
      'hue = "blue"',
    ]);
  });

  it('is read although mail has encoded its equals sign', () => {
    expect(correct(['hue = "red"'], 'hue =3D "red"', 'hue =3D "teal"')).toEqual(['hue = "teal"']);
  });
});

it('takes no CDDL for ABNF, in a document that has both', () => {
  const section = (title: string, text: string) => ({ title, depth: 1, blocks: [{ type: 'artwork', text }] });
  const sections = [
    section('Data in CDDL', 'fuel = "oil" / "gas"'),
    section('Names', 'lamp = { ? name: text }\nname = 1*DIGIT\nwick = "w" name'),
  ];
  const { definitions } = findGrammar({ front: {}, sections, references: [] });
  expect(definitions.map(({ name }) => name)).toEqual(['name', 'wick']);
});
