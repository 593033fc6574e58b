import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findKeywordUses } from '../../../src/rfc/requirements/find';
import { splitSentences } from '../../../src/rfc/language/sentences';
import { textRfc, xmlRfc, xmlSection } from '../../support/documents';
import { readFixture } from '../../support/read';
import { rulesIn } from './rules';

const t = (text: string) => `<t>${text}</t>`;
const ul = (...items: string[]) => `<ul>${items.map((item) => `<li>${item}</li>`).join('')}</ul>`;
const dl = (...entries: string[][]) =>
  `<dl>${entries.map(([term, text]) => `<dt>${term}</dt><dd>${text}</dd>`).join('')}</dl>`;
const code = (text: string) => `<sourcecode><![CDATA[${text}]]></sourcecode>`;

function rulesOfSections(sections: string, includeInferred = false) {
  return rulesIn(readFixture({ xml: xmlRfc(sections) }), { includeInferred });
}
const rulesOf = (content: string, includeInferred = false) =>
  rulesOfSections(xmlSection('1', 'Lamps', content), includeInferred);
const textsOf = (content: string) => rulesOf(content).map(({ text }) => text);

describe('keywords', () => {
  it.each([
    ['A lamp MUST glow, SHOULD NOT smoke, and MAY hum.', ['MUST', 'SHOULD NOT', 'MAY']],
    ['A lamp MUST\u00a0NOT smoke.', ['MUST NOT']],
    ['A lamp MUST not smoke and SHALL never hum.', ['MUST NOT', 'SHALL NOT']],
    ['A lamp MUST <strong>NOT</strong> smoke.', ['MUST NOT']],
    ['A lamp <em>MUST</em> glow.', ['MUST']],
    ['A lamp MUST not only glow but shine.', ['MUST']],
    ['A lamp MUST notify its owner.', ['MUST']],
    ['Oil is not RECOMMENDED, and a shade is OPTIONAL.', ['NOT RECOMMENDED', 'OPTIONAL']],
    ['A MUST send B a spark.', ['MUST']],
    ['The lamp it is sent to MUST glow.', ['MUST']],
    ['The keyword MUST always be in lower case.', ['MUST']],
    ['Support for oil is a MUST.', ['MUST']],
    ['Examples MUST NOT use the words of RFC 2119.', ['MUST NOT']],
    ['A lamp is NOT REQUIRED to hum, and not REQUIRED to smoke.', []],
    ['The MUST_GLOW flag, the MAYDAY call and rule MUST-10 are names.', []],
    ['The words "MUST" and \'MAY\' are as in BCP 14.', []],
    ['The keywords MUST, SHOULD NOT, and MAY have their usual meaning.', []],
    ['MUST This word, or the adjective REQUIRED, means that it is needed.', []],
    ['It fails one of the MUST requirements, or a SHOULD-level one.', []],
    ['Oil is a "MUST implement" fuel.', []],
    ['This changes SHOULD NOT to MUST NOT.', []],
    ['IN NO EVENT SHALL THE MAKERS BE LIABLE.', []],
    ['It was lit on 4 MAY 1973.', []],
    ['wick [0] IMPLICIT Wick OPTIONAL,', []],
    ['SUP top STRUCTURAL MUST cn MAY ( wick $ oil )', []],
  ])('%s', (sentence, levels) => {
    expect(rulesOf(t(sentence)).map(({ level }) => level)).toEqual(levels);
  });

  it('flags MAY NOT', () => {
    expect(rulesOf(t('A lamp MAY NOT hum.'))).toMatchObject([{ level: 'MAY', ambiguous: true }]);
  });

  it('counts ids within a section, and on where a number or title is used twice', () => {
    const rule = t('It MUST glow.');
    const unnumbered = `<section numbered="false"><name>Last Words</name>${rule}</section>`;
    const sections =
      xmlSection('1', 'A', rule + xmlSection('1.1', 'B', rule)) + xmlSection('1', 'C', rule, 'c');
    expect(rulesOfSections(sections + unnumbered + unnumbered).map(({ id }) => id)).toEqual([
      'R-1-1',
      'R-1.1-1',
      'R-1-2',
      'R-last-words-1',
      'R-last-words-2',
    ]);
  });

  it('reads a heading that is a rule, but no other heading and no index', () => {
    const sections = [
      xmlSection('1', 'A lamp MUST be', t('easy to light. Really.')),
      xmlSection('2', 'OPTIONAL Parts', ''),
      xmlSection('3', 'Index', t('MUST (a keyword)')),
    ];
    expect(rulesOfSections(sections.join(''))).toMatchObject([{ text: 'A lamp MUST be easy to light.' }]);
  });
});

describe('sentences', () => {
  it.each([
    'It MUST burn oil, e.g. Olive oil, i.e. No gas.',
    'It MUST follow Section 3.2.',
    'It MUST follow [RFC2119].',
    'It MUST follow Sec. 4 and Fig. 2 of Wick et al. [3].',
    'It MUST follow the rule by J. Wick and the U.S. Navy.',
    'It MUST follow Appendix A.',
    'It MUST say "lit."',
    'It MUST glow (dimly. See below) at night.',
    'It MUST fetch https://example.com/a.b?c=d first.',
    'It MUST put a "." between the labels.',
    'It MUST ask for example.com. with a query.',
    'Wicks, shades, etc. MUST be clean.',
    'Lamps MUST have wicks, shades, etc.',
    '(It MUST glow.)',
    'max_age MUST be zero.',
  ])('keeps whole: %s', (sentence) => {
    const paragraph = `Is it dark? It is lit. ${sentence} Nothing follows.`;
    expect(rulesOf(t(paragraph))).toMatchObject([{ text: sentence, fullContext: paragraph }]);
  });

  const formula = '<artwork>  size - 20</artwork>';
  it.each([
    [
      t('It MUST be under:') + formula + t('where size is known. Done.'),
      'It MUST be under: size - 20 where size is known.',
    ],
    [t('It MUST be set to') + formula + t('Done.'), 'It MUST be set to size - 20'],
    [
      t('If either:') + ul('dark, or', 'cold,') + t('then it MUST glow.'),
      'If either: * dark, or * cold, then it MUST glow.',
    ],
    [t('It MUST burn the') + t('oil slowly.'), 'It MUST burn the oil slowly.'],
    [t('It MUST be small.') + formula + t('where size is known.'), 'It MUST be small.'],
    [t('It MUST have:') + ul('a wick') + t('wick_size is free.'), 'It MUST have:'],
  ])('follows a sentence across blocks: %#', (content, text) => {
    expect(textsOf(content)).toEqual([text]);
  });
});

describe('lists', () => {
  it('gives a lead-in its items, nested', () => {
    const [rule] = rulesOf(
      t('It MUST NOT glow unless:') + ul('it is dark;', t('it has:') + ul('oil', 'gas')),
    );
    expect(rule.items).toEqual([
      { text: 'it is dark;' },
      { text: 'it has:', items: [{ text: 'oil' }, { text: 'gas' }] },
    ]);
  });

  it.each([
    [t('It MUST have the following parts. All are brass.') + ul('wick'), [{ text: 'wick' }]],
    [t('It MUST weigh:') + '<artwork>a + b</artwork>', [{ text: 'a + b' }]],
    [t('It MUST glow. Its parts are:') + ul('wick'), undefined],
    [t('It MUST glow.') + ul('wick'), undefined],
  ])('tells which sentence introduces them: %#', (content, items) => {
    expect(rulesOf(content)[0].items).toEqual(items);
  });

  it('gives a bare keyword its term and the next sentence', () => {
    const list = dl(
      ['wick', 'REQUIRED. It MUST be dry. Really.'],
      ['shade:', 'A cover. OPTIONAL.'],
      ['hook (OPTIONAL):', 'A handle. Bent.'],
    );
    expect(textsOf(list)).toEqual([
      'wick REQUIRED. It MUST be dry.',
      'It MUST be dry.',
      'shade: A cover. OPTIONAL.',
      'hook (OPTIONAL): A handle.',
    ]);
  });
});

describe('labels', () => {
  const series = dl(...[1, 2, 3].map((count) => [`LIT-${count}:`, 'It MAY glow.']));
  it.each([
    [t('It MUST NOT hum (MUST-6), and MUST glow (MUST-7).'), ['MUST NOT MUST-6', 'MUST MUST-7']],
    [t('It SHOULD glow (SHLD-1) but MAY hum.'), ['SHOULD SHLD-1', 'MAY']],
    [t('It must not smoke (MUST-8).'), ['MUST NOT MUST-8']],
    [t('It smokes; see MUST-8.'), []],
    [t('REQ-13: A lamp must glow. It should be nice.'), ['MUST REQ-13']],
    [dl(['[R2]', t('It MUST glow.') + t('Why: we know it must be seen.')]), ['MUST R2']],
    [series, ['MAY LIT-1', 'MAY LIT-2', 'MAY LIT-3']],
    [dl(['SHA-256:', 'It MUST be used.'], ['RSV1:', 'It must be zero.']), ['MUST']],
  ])('%s', (content, expected) => {
    const rules = rulesOf(content);
    expect(rules.map(({ level, label = '' }) => `${level} ${label}`.trim())).toEqual(expected);
  });
});

describe('tables and code', () => {
  it('reads a cell with its headings, and a sentence in a cell alone', () => {
    const table = `<table><thead><tr><th>No.</th><th>Fuel</th><th>Indoors</th><th>MUST</th></tr></thead><tbody>
      <tr><td>1</td><td>gas</td><td>MUST NOT</td><td>Rare. The owner SHOULD open a window.</td></tr></tbody></table>`;
    expect(rulesOf(table)).toMatchObject([
      { level: 'MUST NOT', text: 'gas, Indoors: MUST NOT', in: 'table' },
      { level: 'SHOULD', text: 'The owner SHOULD open a window.', in: 'table' },
    ]);
  });

  it.each([
    ['lamp = wick ; A wick MUST\n            ; be dry.', ['A wick MUST be dry.']],
    ['leaf wick {\n description\n  "Its size.  It MUST\n   be even.\n\n   Done.";\n}', ['It MUST be even.']],
    ['DESCRIPTION "Agents MAY say \'no\'."\n::= { lamp 1 }', ["Agents MAY say 'no'."]],
    ['/*\n * It MUST be non-\n * zero.\n */\nint x;', ['It MUST be non-zero.']],
    ['-- MUST be 1\n-- MAY be absent', ['MUST be 1', 'MAY be absent']],
    [
      'L ::= SEQUENCE {\n a Wick OPTIONAL, -- OPTIONAL parts MUST be dry\n b Oil OPTIONAL }',
      ['OPTIONAL parts MUST be dry'],
    ],
    ['wick - MUST be set to dry\noil - MAY be set', ['wick - MUST be set to dry', 'oil - MAY be set']],
    [
      '+-----------------+\n| The lamp MAY go |\n| out at dawn.    |\n+-----------------+',
      ['The lamp MAY go out at dawn.'],
    ],
    ['<!ATTLIST lamp wick CDATA #REQUIRED>', []],
    ['Name  |MUST| MAY |\n------|----|-----|\nLamp  | M  |  P  |', []],
  ])('%s', (source, texts) => {
    expect(textsOf(code(source))).toEqual(texts);
  });

  it('gives a comment on "the following" the code below it', () => {
    expect(rulesOf(code('lamp = (\n ; The following are REQUIRED.\n wick / oil /\n ;\n )'))).toMatchObject([
      { in: 'code', items: [{ text: 'wick / oil' }] },
    ]);
  });
});

describe('lower-case rules', () => {
  it.each([
    ['Wicks must be dry and should not be long.', ['R-1-i1 MUST', 'R-1-i2 SHOULD NOT']],
    ['A lamp may omit the shade. It MUST glow, as it should.', ['R-1-i1 MAY', 'R-1-1 MUST']],
    ['It is recommended that wicks be dry.', ['R-1-i1 RECOMMENDED']],
    ['We must find a better way.', []],
    ['It should be noted that oil may cause smoke.', []],
    ['What should a lamp do?', []],
    ['It goes out, should the oil end.', []],
    ['This memo avoids MUST, SHOULD, and MAY. Its advice must be followed.', []],
  ])('%s', (paragraph, expected) => {
    const rules = rulesOf(t(paragraph), true);
    expect(rules.map(({ id, level }) => `${id} ${level}`)).toEqual(expected);
    for (const { id, inferred } of rules) expect(Boolean(inferred)).toBe(id.includes('-i'));
  });

  it('finds none in a notice about the document', () => {
    expect(rulesOfSections(xmlSection('1', 'Copyright Notice', t('Copies must carry this.')), true)).toEqual(
      [],
    );
  });
});

describe('any run of words', () => {
  const word = fc.constantFrom(
    ...'MUST NOT must a The e.g. lamp. ( ) "x." J. (MUST-1) REQUIRED. to: where ...'.split(' '),
  );
  const paragraph = fc.array(word, { minLength: 1, maxLength: 25 }).map((words) => words.join(' '));

  it('splits into sentences that join up again', () => {
    const property = fc.property(paragraph, (text) => {
      const sentences = splitSentences(text);
      expect(sentences.map((sentence) => sentence.text).join(' ')).toBe(text);
      for (const sentence of sentences) expect(text.startsWith(sentence.text, sentence.start)).toBe(true);
    });
    fc.assert(property, { seed: 2119, numRuns: 300 });
  });

  it('has each keyword where its span says, and never more uses than keywords', () => {
    const property = fc.property(fc.array(paragraph, { maxLength: 4 }), (texts) => {
      const blocks = texts.map((text) => ({ type: 'text' as const, text }));
      const spans = findKeywordUses([{ title: 'Lamps', depth: 1, blocks }]).map((use) =>
        use.text.slice(...use.keywordSpan),
      );
      for (const span of spans) expect(span).toMatch(/^(?:must|MUST|MUST NOT|REQUIRED)$/);
      expect(spans.length).toBeLessThanOrEqual(texts.join(' ').match(/must|required/gi)?.length ?? 0);
    });
    fc.assert(property, { seed: 8174, numRuns: 300 });
  });
});

describe('a numbered list that a note at the margin interrupts', () => {
  const stepsOf = (outer: string) => {
    const lines = [
      `   ${outer}  The keeper MUST light the lamp as follows.`,
      '       1.  Fill the tank with the oil that is kept in the cellar.',
      '       2.  Trim the wick with the scissors that hang by the door.',
      '   NOTE: A wick that is too long gives more smoke than it gives light.',
      '       3.  Strike a match and hold it to the wick until it burns.',
    ];
    const [rule] = rulesIn(
      readFixture({ text: textRfc(`1.  Lamps\n\n   Do this.\n\n${lines.join('\n\n')}`) }),
    );
    return rule.items.map(({ text }) => text.split(' ')[0]);
  };

  it('goes on after the note', () => expect(stepsOf('5.')).toEqual(['Fill', 'Trim', 'NOTE:', 'Strike']));
  it('stops where the next number may be the outer step', () =>
    expect(stepsOf('2.')).toEqual(['Fill', 'Trim']));
});

it('takes no parameter value for a keyword', () => {
  expect(textsOf(t('lamp: Brass;SHADE=OPTIONAL') + t('A shade is OPTIONAL.'))).toEqual([
    'A shade is OPTIONAL.',
  ]);
});
