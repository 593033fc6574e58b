import { describe, expect, it } from 'vitest';
import { describeCorpus } from '../../support/corpus';
import { textRfc, xmlRfc, xmlSection } from '../../support/documents';
import { call, collect, pages, refusal } from '../../support/mcp';
import { publish } from '../../support/upstream';

const rule = (text) => `<t>${text}</t>`;
const rfc = publish({
  number: 9293 + 20000,
  xml: xmlRfc(
    xmlSection(
      '3',
      'Lamps',
      [
        xmlSection(
          '3.1',
          'Wicks',
          rule(
            'If it is dark, a client MUST trim the wick. A server MUST NOT cut it. The wick must be dry.',
          ) + xmlSection('3.1.2', 'Scissors', rule('A client SHOULD use scissors.')),
          'wicks',
        ),
        xmlSection('3.5', 'Oil', rule('A server SHALL measure the oil.')),
        xmlSection('3.10', 'Glass', rule('A proxy MAY polish the glass.')),
      ].join(''),
    ),
    xmlSection('A', 'Notes', xmlSection('A.2', 'Soot', rule('Soot MUST be removed.'))) +
      `<section anchor="thanks" numbered="false" pn="section-appendix.b"><name>Closing Words</name>${rule('Readers MAY rest.')}</section>`,
  ),
});
const ids = async (args) =>
  (await call('get_requirements', { rfc, ...args })).requirements.map(({ id }) => id);

describe('get_requirements', () => {
  it('gives the whole sentence, its place and its clause', async () => {
    const reply = await call('get_requirements', { rfc });
    expect(reply).toMatchObject({
      rfc,
      filter: { section: 'all', level: 'all' },
      stats: { total: 7, byLevel: { MUST: 2, MAY: 2 } },
      _source: 'xml',
    });
    expect(reply.requirements[0]).toEqual({
      ...{
        id: 'R-3.1-1',
        level: 'MUST',
        text: 'If it is dark, a client MUST trim the wick.',
        section: '3.1',
        sectionTitle: 'Wicks',
      },
      url: `https://www.rfc-editor.org/rfc/rfc${rfc}.html#section-3.1`,
      fullContext:
        'If it is dark, a client MUST trim the wick. A server MUST NOT cut it. The wick must be dry.',
      ...{ subject: 'client', action: 'trim the wick', condition: 'it is dark', roles: ['client'] },
    });
    expect(reply.requirements[5].url).toMatch(/#appendix-A\.2$/);
  });

  it('is brief on request', async () => {
    const { requirements } = await call('get_requirements', { rfc, section: '3.5', detail: 'brief' });
    expect(requirements).toEqual([
      { id: 'R-3.5-1', level: 'SHALL', text: 'A server SHALL measure the oil.', section: '3.5' },
    ]);
  });

  it('counts what a level hides', async () => {
    const reply = await call('get_requirements', { rfc, section: '3.1', level: 'MUST' });
    expect(reply).toMatchObject({
      filter: { section: '3.1', level: 'MUST' },
      stats: { total: 1 },
      otherLevels: { 'MUST NOT': 1, SHOULD: 1 },
    });
  });

  it.each([
    [{ level: 'must_not' }, ['R-3.1-2']],
    [{ level: ['shall', 'Should'] }, ['R-3.1.2-1', 'R-3.5-1']],
    [{ level: 'mandatory', section: '3' }, ['R-3.1-1', 'R-3.1-2', 'R-3.5-1']],
    [{ role: 'server', section: '3.1' }, ['R-3.1-2']],
    [{ query: 'scissors' }, ['R-3.1.2-1']],
    [{ ids: ['r-3.5-1', 'R-3.1-i1'] }, ['R-3.1-i1', 'R-3.5-1']],
    [{ includeInferred: 'true', section: '3.1', level: 'MUST' }, ['R-3.1-1', 'R-3.1-i1']],
    [{ section: '3.5', level: null, role: '' }, ['R-3.5-1']],
  ])('filters by %j', async (args, expected) => {
    expect(await ids(args)).toEqual(expected);
  });

  it('names the nearest rules when none holds every word of the query', async () => {
    const reply = await call('get_requirements', { rfc, query: 'rusty scissors' });
    expect(reply).toMatchObject({ requirements: [], _warnings: [{ code: 'nothing_found' }] });
    expect(reply._sourceNote).toContain('The nearest are R-3.1.2-1');
    expect((await call('get_requirements', { rfc, query: 'rusty' }))._sourceNote).toContain('search_rfcs');
  });

  it('infers rules by default only in an RFC without keywords, and says so', async () => {
    const old = publish({ text: textRfc('1.  Labels\n\n   Labels must be 63 characters or less.') });
    const reply = await call('get_requirements', { rfc: old });
    expect(reply.requirements).toMatchObject([{ id: 'R-1-i1', inferred: true }]);
    expect(reply._sourceNote).toContain('inferred');
    expect((await call('get_requirements', { rfc: old, includeInferred: false })).stats.total).toBe(0);
  });
});

describe('arguments', () => {
  it.each([
    `${rfc}`,
    `RFC ${rfc}`,
    `rfc0${rfc}`,
    ` RFC-${rfc} `,
    `https://www.rfc-editor.org/rfc/rfc${rfc}.html#section-3`,
    `https://datatracker.ietf.org/doc/rfc${rfc}/`,
  ])('rfc takes %j', async (written) =>
    expect((await call('get_requirements', { rfc: written })).rfc).toBe(rfc),
  );

  it.each([
    0,
    -1,
    9293.5,
    100000,
    '9110abc',
    '',
    '../../x',
    true,
    [9293],
    'https://elsewhere.example/rfc9293',
  ])('rfc refuses %j, and repeats it', async (written) => {
    const message = await refusal('get_requirements', { rfc: written });
    expect(message).toBe(
      `rfc cannot be ${JSON.stringify(written)}. Send an RFC number from 1 to 99999, such as 9293 or "RFC 9293". A draft goes by its name, such as "draft-ietf-oauth-v2-1".`,
    );
  });

  it.each([
    ...['3.5', '3.5.', '§3.5', '§ 3.5', 'Section 3.5', 'section-3.5', 3.5, 'Oil'].map((written) => [
      written,
      ['R-3.5-1'],
    ]),
    ...['A.2', 'Appendix a.2', 'appendix-A', 'section-appendix.a.2'].map((written) => [written, ['R-A.2-1']]),
    ...['3.1', 'wicks'].map((written) => [written, ['R-3.1-1', 'R-3.1-2', 'R-3.1.2-1']]),
    ...['closing words', 'thanks'].map((written) => [written, ['R-closing-words-1']]),
    ['3.10', ['R-3.10-1']],
  ])('section takes %j', async (section, expected) => {
    expect(await ids({ section })).toEqual(expected);
  });

  it.each([
    [{ section: 3.1 }, 'could be section "3.1" or "3.10"'],
    [
      { section: '3.6' },
      'no section "3.6". The nearest are: 3.1.2 (Scissors), 3.5 (Oil), 3.10 (Glass), A (Notes).',
    ],
    [{ section: 'Glass and Metal' }, 'The nearest are: 3.10 (Glass).'],
    [{ level: 'COULD' }, 'level cannot be "COULD". Send "mandatory", or one or a list of: MUST, MUST NOT'],
    [{ role: 'wizard' }, 'names no role "wizard". Send one of: client, server, both'],
    [{ ids: ['R-9-9'] }, 'has no requirement "R-9-9"'],
    [{ ids: Array(101).fill('R-3.5-1') }, 'at most 100'],
    [{ query: 'x'.repeat(501) }, '1 to 500 characters'],
    [{ limit: 0 }, 'from 1 to 1000'],
    [{ cursor: 'nonsense' }, 'The cursor "nonsense" does not belong to this call'],
    [{ sections: ['3'] }, 'get_requirements has no argument "sections". It takes: rfc, section, level'],
    [{ rfc: undefined }, 'The argument rfc is missing'],
  ])('refuses %j', async (args, words) => {
    expect(await refusal('get_requirements', { rfc, ...args })).toContain(words);
  });
});

describe('paging', () => {
  const sentences = Array.from(
    { length: 400 },
    (_, n) => `A client MUST send "frame ${n}" to the server within the time that is allowed.`,
  );
  const long = publish({ xml: xmlRfc(xmlSection('1', 'Frames', sentences.map(rule).join(''))) });

  it('gives everything once, with stats of the whole, and recommends brief', async () => {
    const replies = await pages('get_requirements', { rfc: long });
    expect(replies.length).toBeGreaterThan(3);
    expect(replies.flatMap(({ requirements }) => requirements.map(({ text }) => text))).toEqual(sentences);
    expect(replies.map(({ stats }) => stats.total)).toEqual(replies.map(() => 400));
    expect(replies[0]._sourceNote).toContain('brief');
  });

  it('goes on after a limit, but not with the cursor of another call', async () => {
    const { nextCursor: cursor } = await call('get_requirements', { rfc: long, limit: 2 });
    expect((await call('get_requirements', { rfc: long, limit: 1, cursor })).requirements).toMatchObject([
      { id: 'R-1-3' },
    ]);
    expect(await refusal('get_requirements', { rfc: long, section: '1', cursor })).toContain(
      'does not belong',
    );
  });

  it('marks a requirement whose list no page could hold', async () => {
    const items = Array.from({ length: 2000 }, (_, n) => `<li>the frame with the number ${n};</li>`).join('');
    const huge = publish({
      xml: xmlRfc(xmlSection('1', 'Frames', `${rule('A server MUST drop the following:')}<ul>${items}</ul>`)),
    });
    const [requirement] = await collect('requirements', 'get_requirements', { rfc: huge });
    expect(requirement).toMatchObject({ text: 'A server MUST drop the following:', truncated: true });
    expect(requirement.items[0].text).toContain('number 0;');
  });
});

describeCorpus('a query for a compound that is written as one word', () => {
  it.each([
    [9293, 'keepalive', 'keep-alive'],
    [9114, 'http3', 'HTTP/3'],
  ])('RFC %i: %s', async (rfc, query, printed) => {
    const found = await collect('requirements', 'get_requirements', { rfc, query });
    expect(found.filter(({ text }) => text.includes(printed)).length).toBeGreaterThan(2);
  });
});

describe('a rule whose party is a guess', () => {
  const section = (number: string, title: string, ...rules: string[]) =>
    xmlSection(number, title, rules.map((rule) => `<t>${rule}</t>`).join(''));
  const rfc = publish({
    xml: xmlRfc(
      section('1', 'Client Behavior', 'A client MUST knock.', 'A client MUST wait.') +
        section(
          '2',
          'Server Behavior',
          'A server MUST glow.',
          'The response MUST be warm.',
          'A server MUST hum.',
        ),
    ),
  });

  it('is marked, and is named by the lists that lack it', async () => {
    const { requirements } = await call('get_requirements', { rfc, role: 'server' });
    expect(requirements.map(({ rolesInferred }) => rolesInferred)).toEqual([undefined, true, undefined]);
    for (const tool of ['get_requirements', 'generate_checklist']) {
      const { _warnings } = await call(tool, { rfc, role: 'client' });
      expect(_warnings.find(({ code }) => code === 'role_inferred').text).toContain(`RFC ${rfc} R-2-2.`);
    }
  });
});
