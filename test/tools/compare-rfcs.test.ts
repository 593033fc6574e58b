import { beforeAll, describe, expect, it } from 'vitest';
import { describeCorpus, useRealCatalog } from '../support/corpus';
import { textRfc, xmlRfc, xmlSection } from '../support/documents';
import { call, collect, pages, refusal } from '../support/mcp';
import { publish } from '../support/upstream';
import { refreshCatalog } from '../support/worker';

const NO_CHANGES = { reworded: 0, levelChanged: 0, added: 0, removed: 0 };
const section = (number, title, ...sentences) =>
  xmlSection(number, title, sentences.map((sentence) => `<t>${sentence}</t>`).join(''));
const rfcOf = (sections, entry = {}) => publish({ xml: xmlRfc(sections.join('')), ...entry });
const places = (sections) =>
  Object.fromEntries(
    sections.map(({ from, to }) => [from, to.map(({ rfc, section }) => `${rfc} ${section}`)]),
  );

describe('one rule', () => {
  const KEPT = 'A visitor MAY read by the light of any lamp.';
  const RULE = 'A keeper SHOULD trim the wick within 5 minutes (see Section 7 of [OIL]).';

  it.each([
    ['a new pointer', 'A keeper SHOULD trim the wick within 5 minutes (see Section 2.1 of [FUEL]).', []],
    ['another number', 'A keeper SHOULD trim the wick within 50 minutes.', ['reworded']],
    [
      'a synonym of its keyword',
      'It is RECOMMENDED that a keeper trim the wick within 5 minutes.',
      ['reworded'],
    ],
    ['a stronger keyword', 'A keeper MUST trim the wick within 5 minutes.', ['levelChanged']],
    ['a NOT', 'A keeper SHOULD NOT trim the wick within 5 minutes.', ['levelChanged']],
    ['another rule in its place', 'A supplier MUST label each barrel with its origin.', ['removed', 'added']],
  ])('with %s', async (_, now, kinds) => {
    const [from, to] = [RULE, now].map((rule) => rfcOf([section('1', 'Wicks', KEPT, rule)]));
    const { changes, stats } = await call('compare_rfcs', { from, to });
    expect(changes.map(({ kind }) => kind)).toEqual(kinds);
    expect(stats.unchanged).toBe(kinds.length > 0 ? 1 : 2);
  });

  it('is shown as the prose that it became', async () => {
    const prose = 'A keeper ought to trim the wick within 5 minutes.';
    const [from, to] = [RULE, prose].map((rule) => rfcOf([section('1', 'Wicks', KEPT, rule)]));
    expect((await call('compare_rfcs', { from, to })).changes).toEqual([
      {
        kind: 'removed',
        before: { rfc: from, id: 'R-1-2', level: 'SHOULD', text: RULE, section: '1' },
        similar: { rfc: to, section: '1', text: prose },
      },
    ]);
  });

  it('is compared in lower case where the old RFC has no keywords', async () => {
    const rules = ['A keeper must trim the wick daily.', 'A supplier must label each barrel.'];
    const from = rfcOf([section('1', 'Wicks', ...rules)]);
    const to = rfcOf([section('1', 'Wicks', rules[0].replace('must', 'MUST'), rules[1])]);
    expect(await call('compare_rfcs', { from, to })).toMatchObject({
      stats: { ...NO_CHANGES, unchanged: 1, reworded: 1 },
      changes: [{ before: { inferred: true } }],
      _sourceNote: expect.stringContaining('inferred rules'),
    });
  });

  it('is reworded when its list changes', async () => {
    const [from, to] = ['oil', 'gas'].map((fuel) =>
      rfcOf([xmlSection('1', 'Tanks', `<t>A tank MUST hold:</t><ul><li>air</li><li>${fuel}</li></ul>`)]),
    );
    expect((await call('compare_rfcs', { from, to })).changes).toMatchObject([
      { kind: 'reworded', after: { items: [{ text: 'air' }, { text: 'gas' }] } },
    ]);
  });

  it('keeps its own level where a sentence has two keywords', async () => {
    const [from, to] = ['MAY', 'MUST'].map((level) =>
      rfcOf([section('1', 'Wicks', `A keeper MUST trim the wick and ${level} polish the glass.`)]),
    );
    const { changes } = await call('compare_rfcs', { from, to });
    expect(changes.map(({ kind, before, after }) => [kind, before.id, after.id])).toEqual([
      ['levelChanged', 'R-1-2', 'R-1-2'],
      ['reworded', 'R-1-1', 'R-1-1'],
    ]);
  });
});

describe('an RFC that was split, and revised again', () => {
  const wicks = [
    'The wick carries oil upward by capillary action.',
    'A keeper MUST trim the wick each evening.',
  ];
  const shades = ['The shade spreads the light over the table.', 'A shade SHOULD be made of frosted glass.'];
  const rfc = {};

  beforeAll(async () => {
    rfc.shades = rfcOf([section('1', 'Covers', ...shades, 'A cover MUST NOT block the chimney draught.')]);
    rfc.wicks = rfcOf([section('1', 'Scope', 'This is about burning.'), section('2', 'Wicks', ...wicks)]);
    rfc.between = rfcOf([section('1', 'Wicks', ...wicks)], { obsoletedBy: [rfc.wicks] });
    rfc.old = rfcOf(
      [
        section('1', 'Wicks', ...wicks),
        section('2', 'Shades', ...shades),
        section('3', 'Whales', 'A barrel can leak at sea. A captain MUST treat this as a loss.'),
      ],
      { obsoletedBy: [rfc.between, rfc.shades] },
    );
    await refreshCatalog();
  });

  it('is compared with its current successors', async () => {
    const { to, sections, stats, changes } = await call('compare_rfcs', { from: rfc.old });
    expect(to).toEqual([rfc.shades, rfc.wicks]);
    expect(places(sections)).toEqual({ 1: [`${rfc.wicks} 2`], 2: [`${rfc.shades} 1`], 3: [] });
    expect(stats).toEqual({ ...NO_CHANGES, unchanged: 2, added: 1, removed: 1 });
    expect(changes).toMatchObject([
      { kind: 'removed', before: { section: '3', context: 'A barrel can leak at sea.' } },
      { kind: 'added', after: { rfc: rfc.shades, level: 'MUST NOT' } },
    ]);
  });

  it('shows for one section what was added where it went', async () => {
    const statsOf = async (section) => (await call('compare_rfcs', { from: rfc.old, section })).stats;
    expect(await statsOf('1')).toEqual({ ...NO_CHANGES, unchanged: 1 });
    expect(await statsOf('2')).toEqual({ ...NO_CHANGES, unchanged: 1, added: 1 });
  });

  it('says what to send for an RFC that nothing replaces, or a section that it lacks', async () => {
    expect(await refusal('compare_rfcs', { from: rfc.wicks })).toContain(
      `No RFC replaces RFC ${rfc.wicks}. Send "to"`,
    );
    expect(await refusal('compare_rfcs', { from: rfc.old, section: '4' })).toContain('3 (Whales)');
  });
});

it('pages both lists, with some of each on the first page', async () => {
  const numbers = Array.from({ length: 400 }, (_, at) => String(at + 1));
  const [from, to] = ['SHOULD', 'MUST'].map((level) =>
    rfcOf(numbers.map((n) => section(n, `Lamp ${n}`, `The keeper of lamp L${n} ${level} light it at dusk.`))),
  );
  const replies = await pages('compare_rfcs', { from, to: [to] });
  expect(replies[0].changes.length * replies[0].sections.length).toBeGreaterThan(0);
  expect(replies.at(-1).stats).toEqual({ ...NO_CHANGES, unchanged: 0, levelChanged: 400 });
  expect(replies.flatMap(({ sections }) => sections).map(({ to }) => to[0].section)).toEqual(numbers);
  expect(replies.flatMap(({ changes }) => changes).map(({ after }) => after.section)).toEqual(numbers);
});

describeCorpus('real revisions', () => {
  beforeAll(useRealCatalog);

  const changed = async (args, kind, words) =>
    (await collect('changes', 'compare_rfcs', args)).filter(
      (change) => change.kind === kind && JSON.stringify(change).includes(words),
    );

  it.each([
    [7231, '6.4.7', ['9110 15.4.8']],
    [2616, '10.4.18', ['9110 15.5.18']],
    [2616, '13.2.3', ['9111 4.2.3']],
    [7230, '3.3.2', ['9110 8.6', '9112 6.2']],
    [7540, '5.3.1', []],
  ])('finds where RFC %i, section %s went', async (from, section, expected) => {
    const { sections } = await call('compare_rfcs', { from, section });
    expect(places(sections)[section].sort()).toEqual(expected);
  });

  it.each([
    [{ from: 7540, section: '5.3.1' }, 'removed', 'cannot depend on itself'],
    [{ from: 7540 }, 'removed', 'exactly one HTTP2-Settings'],
    [{ from: 7540 }, 'levelChanged', 'to convey authority information'],
    [{ from: 7540 }, 'added', 'a Host header field that differs'],
    [{ from: 7159 }, 'reworded', 'closed ecosystem'],
    [{ from: 8446 }, 'levelChanged', 'do a key update'],
    [{ from: 8446 }, 'added', 'reuse a key share'],
    [{ from: 8446 }, 'removed', 'MUST use an RSASSA-PSS'],
  ])('%j has a rule %s: %s', async (args, kind, words) => {
    expect(await changed(args, kind, words)).toHaveLength(1);
  });

  it.each([793, 6749, 9110])('finds no change from RFC %i to itself', async (rfc) => {
    const replies = await pages('compare_rfcs', { from: rfc, to: rfc });
    expect(replies[0].stats).toMatchObject(NO_CHANGES);
    const sections = replies.flatMap((reply) => reply.sections);
    expect(sections.map(({ to }) => to.map(({ section }) => section))).toEqual(
      sections.map(({ from }) => [from]),
    );
  });
});

it('refuses successors that together would fill the isolate', async () => {
  const paragraph = `\n\n${'   The lamp glows softly through the long night and the short day.\n'.repeat(12)}`;
  const large = () => publish({ text: textRfc(`1.  Lamps${paragraph.repeat(3600)}`) });
  const from = publish({ text: textRfc('1.  Lamps\n\n   A lamp MUST glow.') });
  expect(await refusal('compare_rfcs', { from, to: [large(), large()] })).toContain(
    'too large to compare at once',
  );
});
