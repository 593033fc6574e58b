import { env } from 'cloudflare:workers';
import { beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { describeCorpus, useRealCatalog } from '../../support/corpus';
import { textRfc, xmlRfc, xmlSection } from '../../support/documents';
import { call, collect, pages, refusal } from '../../support/mcp';
import { publish } from '../../support/upstream';
import { forgetMemory, refreshCatalog } from '../../support/worker';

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

  it.each([
    ['[0..255]', '[0..65535]'],
    ['[A-F]', '[A-Z]'],
    ['nonce[12]', 'nonce[16]'],
    ['size*2', 'size/2'],
    ['size *2', 'size /2'],
    ['1..25', '12..5'],
  ])('is reworded when %s becomes %s', async (...values) => {
    const [from, to] = values.map((value) =>
      rfcOf([section('1', 'Wicks', KEPT, `The length of a trimmed wick MUST be given as ${value} here.`)]),
    );
    expect((await call('compare_rfcs', { from, to })).stats).toMatchObject({ unchanged: 1, reworded: 1 });
  });

  it('is shown as the prose that it became', async () => {
    const prose = 'A keeper ought to trim the wick within 5 minutes.';
    const [from, to] = [RULE, prose].map((rule) => rfcOf([section('1', 'Wicks', KEPT, rule)]));
    expect((await call('compare_rfcs', { from, to })).changes).toEqual([
      {
        kind: 'removed',
        before: { rfc: from, id: 'R-1-2', level: 'SHOULD', text: RULE, section: '1' },
        similar: {
          rfc: to,
          section: '1',
          text: prose,
          url: `https://www.rfc-editor.org/rfc/rfc${to}.html#section-1`,
        },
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

  it('changed, and was not added, where it stood in lower case', async () => {
    const [from, to] = [
      'Lamps in a row must be lit from left to right.',
      'Lamps in a row MUST be lit from tallest to shortest.',
    ].map((rule) => rfcOf([section('1', 'Wicks', KEPT, rule)]));
    expect(await call('compare_rfcs', { from, to, section: '1' })).toMatchObject({
      stats: { ...NO_CHANGES, reworded: 1 },
      changes: [{ kind: 'reworded', before: { inferred: true }, after: { level: 'MUST' } }],
      prose: [],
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

describe('prose', () => {
  const SAME = [
    'The wick carries oil upward by capillary action.',
    'A keeper MUST trim the wick each evening.',
  ];

  it('is listed for a section where it was reworded, dropped or added', async () => {
    const old = [
      'Wicks come in widths of 5 and 10 millimetres.',
      'Whale oil gives the brightest flame of all.',
    ];
    const now = ['Wicks come in widths of 5, 10 and 20 millimetres.', 'Soot gathers inside a cold chimney.'];
    const from = rfcOf([
      section('1', 'Wicks', ...SAME, ...old, 'Frosted glass hides the burner (Section 4).'),
      section('2', 'Shades', 'Shades are green.'),
    ]);
    const to = rfcOf([
      section(
        '1',
        'Wicks',
        ...SAME,
        ...now,
        'Frosted glass hides the burner (Section 9).',
        'A barrel MUST be sealed.',
      ),
      section('2', 'Shades', 'Shades are blue.'),
    ]);
    const [before, after] = [from, to].map((rfc) => (text) => ({ rfc, section: '1', text }));
    expect((await call('compare_rfcs', { from, to, section: '1' })).prose).toEqual([
      { before: before(old[0]), after: after(now[0]) },
      { before: before(old[1]) },
      { after: after(now[1]) },
    ]);
    expect((await call('compare_rfcs', { from, to })).prose).toBeUndefined();
  });

  it('is paged', async () => {
    const [from, to] = ['dusk', 'dawn'].map((time) =>
      rfcOf([
        section(
          '1',
          'Lamps',
          ...Array.from({ length: 400 }, (_, n) => `The keeper of lamp L${n} lights it at ${time}.`),
        ),
      ]),
    );
    const prose = await collect('prose', 'compare_rfcs', { from, to, section: '1' });
    expect(prose).toHaveLength(400);
    expect(prose.at(-1).after.text).toBe('The keeper of lamp L399 lights it at dawn.');
  });
});

describe('a computed comparison', () => {
  const pair = () => {
    const [from, to] = ['SHOULD', 'MUST'].map((level) =>
      rfcOf([section('1', 'Wicks', `A keeper ${level} trim the wick.`)]),
    );
    return { from, to };
  };
  const spyOn = (method) => {
    const spy = vi.spyOn(env.DOCUMENTS, method);
    onTestFinished(() => spy.mockRestore());
    return spy;
  };
  const written = (put) => put.mock.calls.filter(([key]) => key.startsWith('comparisons/'));

  it('is made once for callers at once, and for another isolate', async () => {
    const [args, put] = [pair(), spyOn('put')];
    const [first] = await Promise.all([1, 2, 3].map(() => call('compare_rfcs', args)));
    forgetMemory();
    expect(await call('compare_rfcs', args)).toEqual(first);
    expect(written(put)).toHaveLength(1);
  });

  it.each([
    ['damaged', (json, options) => [json.slice(0, 20), options]],
    ['of another shape', (_, options) => ['{}', options]],
    [
      'from another release',
      (json) => [json.replace('levelChanged', 'added'), { customMetadata: { madeFrom: '0.1' } }],
    ],
  ])('is made again when the stored one is %s', async (_, spoil) => {
    const [args, put] = [pair(), spyOn('put')];
    const first = await call('compare_rfcs', args);
    const [[key, json, options]] = written(put);
    await env.DOCUMENTS.put(key, ...spoil(json, options));
    forgetMemory();
    expect(await call('compare_rfcs', args)).toEqual(first);
  });

  it('is served when R2 fails', async () => {
    for (const method of ['get', 'put']) spyOn(method).mockRejectedValue(new Error('R2 is down'));
    expect((await call('compare_rfcs', pair())).stats.levelChanged).toBe(1);
  });

  it('lets other calls be answered while it is made', async () => {
    const [from, to] = ['dusk', 'dawn'].map((time) =>
      rfcOf([
        section(
          '1',
          'Lamps',
          ...Array.from({ length: 2000 }, (_, n) => `The keeper of lamp L${n} lights it at ${time}.`),
        ),
      ]),
    );
    for (const rfc of [from, to]) await call('get_requirements', { rfc });
    // The first pause lasts until another call has been answered.
    const wait = vi.spyOn(scheduler, 'wait');
    onTestFinished(() => wait.mockRestore());
    const order = [];
    wait.mockImplementationOnce(async () => order.push((await call('get_requirements', { rfc: from })).rfc));
    await call('compare_rfcs', { from, to });
    expect([...order, 'compared']).toEqual([from, 'compared']);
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

  it('finds where a section went among the current successors', async () => {
    const { sections } = await call('compare_rfcs', { from: 7231, section: '6.4.7' });
    expect(places(sections)).toEqual({ '6.4.7': ['9110 15.4.8'] });
  });

  it('shows in prose that 308 became cacheable', async () => {
    const { prose } = await call('compare_rfcs', { from: 7231, section: '6.1' });
    const has308 = (side) => side?.text.includes('308');
    expect(prose.filter(({ after }) => has308(after)).map(({ before }) => has308(before))).toEqual([false]);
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
