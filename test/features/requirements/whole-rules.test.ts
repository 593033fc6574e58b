import { describe, expect, it } from 'vitest';
import { describeCorpus } from '../../support/corpus';
import { textRfc } from '../../support/documents';
import { call, collect } from '../../support/mcp';
import { publish } from '../../support/upstream';

const indented = (lines: string[]) => lines.map((line) => line && `   ${line}`).join('\n');
const lamps = (...lines: string[]) => publish({ text: textRfc(`1.  Lamps\n\n${indented(lines)}`) });
const brief = (rfc: number, args = {}) =>
  collect('requirements', 'get_requirements', { rfc, detail: 'brief', ...args });
const texts = (items = []) => items.map(({ text, items: inner }) => (inner ? [text, texts(inner)] : text));
const LEAD = 'The keeper MUST do one of the following:';
const AFTERWARDS = 'The night is long, and the sea does not care about any of that.';

describe('a sentence carries what it announces', () => {
  it.each([
    [
      'items parted by "or"',
      ['o  Trim the wick,', '', 'or', '', 'o  Fill the tank.'],
      ['Trim the wick,', 'or', 'Fill the tank.'],
    ],
    [
      'counters with no space',
      ['a)trim the wick; or,', '', 'b)fill the tank.'],
      ['a)trim the wick; or,', 'b)fill the tank.'],
    ],
    [
      'odd bullets',
      ['=> Trim the wick.', '', '=> Fill the tank.'],
      ['=> Trim the wick.', '=> Fill the tank.'],
    ],
    [
      'bare paragraphs, set in',
      ['   Trim the wick.', '', '   Then fill the tank.'],
      ['Trim the wick.', 'Then fill the tank.'],
    ],
    [
      'bare lines',
      ['   trimWick;', '   fillTank;', '   cleanGlass.'],
      ['trimWick;', 'fillTank;', 'cleanGlass.'],
    ],
    [
      'labelled paragraphs',
      ['Wick: Trim it.', '', 'Oil Tank: Fill it.'],
      ['Wick: Trim it.', 'Oil Tank: Fill it.'],
    ],
    [
      'steps around a grammar',
      ['1.  Read the name of the wick.', '', 'wick = 1*ALPHA', '', '2.  Light it.'],
      [['Read the name of the wick.', ['wick = 1*ALPHA']], 'Light it.'],
    ],
    [
      'steps around a note',
      ['1.  Trim the wick.', '', 'Note: It may be hot.', '', '2.  Light it.'],
      ['Trim the wick.', 'Note: It may be hot.', 'Light it.'],
    ],
    [
      'a table',
      ['Code    Task', '----    ----', '1       Trim', '2       Fill'],
      ['Code: 1 | Task: Trim', 'Code: 2 | Task: Fill'],
    ],
  ])('%s', async (_, lines, items) => {
    const [rule] = await brief(lamps(LEAD, '', ...lines, '', AFTERWARDS));
    expect([texts(rule.items), rule.continuedIn]).toEqual([items, undefined]);
  });

  it('plain steps, to the end of the section', async () => {
    const [rule] = await brief(
      lamps('The keeper MUST light it as follows.', '', 'Trim the wick.', '', 'Strike a match.'),
    );
    expect(texts(rule.items)).toEqual(['Trim the wick.', 'Strike a match.']);
  });

  it('but not a list that counts on under a lead-in of its own', async () => {
    const rules = await brief(
      lamps(LEAD, '', '1.  Trim it.', '', 'The keeper MAY do these:', '', '2.  Hum to it.'),
    );
    expect(rules.map(({ items }) => texts(items))).toEqual([['Trim it.'], ['Hum to it.']]);
  });

  it('the list of a sentence that a bare keyword borrows', async () => {
    const [rule] = await brief(
      lamps('fuel', '      REQUIRED.  One of the following:', '', '      o  oil', '', '      o  gas'),
    );
    expect([rule.level, texts(rule.items)]).toEqual(['REQUIRED', ['oil', 'gas']]);
  });

  it('or says where it is: a figure, subsections, more paragraphs', async () => {
    const figure = ['+-+-+-+-+-+-+-+-+', '| wick  |  oil  |', '+-+-+-+-+-+-+-+-+', '', '   Figure 1: A Lamp'];
    const rfc = publish({
      text: textRfc(
        `1.  Lamps\n\n${indented(['A lamp MUST have this layout:', '', ...figure, '', 'A keeper MUST heed this warning:', '', 'The glass is hot.', '', AFTERWARDS])}` +
          '\n\n2.  Wicks\n\n   A wick MUST pass these tests:\n\n2.1.  Dryness\n\n   It is dry.\n\n2.2.  Length\n\n   It is long.',
      ),
    });
    expect((await brief(rfc)).map(({ continuedIn }) => continuedIn)).toEqual([
      'Figure 1: A Lamp',
      'the paragraphs after these',
      'Sections 2.1 to 2.2',
    ]);
    expect((await call('generate_checklist', { rfc })).markdown).toContain(
      '*Continued:* in Figure 1: A Lamp',
    );
  });
});

describe('context', () => {
  it.each([
    ['a term', ['wick_size:  A single byte which MUST have the value 0.'], 'wick_size'],
    ['a common term, with its title', ['Length', '   The value MUST be 4.'], 'Lamps › Length'],
    ['a label over the paragraph', ['R : 2 bits', '', 'Reserved, and MUST be zero.'], 'Lamps › R : 2 bits'],
    [
      'a lead-in',
      ['If the Oil runs out, the client', '', '-  SHOULD NOT go on'],
      'If the Oil runs out, the client',
    ],
    ['what a pronoun stands for', ['The Wick is cotton.  It MUST be dry.'], 'The Wick is cotton.'],
    [
      'the case before "Otherwise", in the paragraph before',
      ['A client lights a dry Wick.', '', 'Otherwise, the client MUST wait for Dawn.'],
      'A client lights a dry Wick.',
    ],
    [
      'a condition that goes on',
      ['If the Wick is wet, it smokes.  The server SHOULD send a SMOKE reply', 'to each of its clients.'],
      'If the Wick is wet, it smokes.',
    ],
    [
      'nothing for a whole sentence',
      ['The sea is dark.  A server MUST send a LIT reply to every client that', 'asks for one.'],
      undefined,
    ],
  ])('gives %s', async (_, lines, context) => {
    expect((await brief(lamps(...lines))).at(-1).context).toBe(context);
  });

  it('stands in checklists too', async () => {
    const rfc = lamps('wick_size:  A single byte which MUST have the value 0.');
    expect((await call('generate_checklist', { rfc })).markdown).toContain('*Under:* wick');
    expect((await call('generate_checklist', { rfc, format: 'csv' })).csv).toMatch(
      /"context","extension"\r\n.*,"wick_size",""\r\n$/s,
    );
  });
});

describe('false and implied rules', () => {
  it.each([
    [
      'reserved words',
      [
        'ABSENT ACCESS ANY BEGIN BIT BITS BOOLEAN BY CHOICE DEFAULT DEFINED END',
        'EXPLICIT EXPORTS FALSE FROM IMPLICIT IMPORTS INDEX INTEGER MAX MIN',
        'NULL OBJECT OF OPTIONAL Opaque PRESENT REAL SET SIZE TAGS TRUE WITH',
      ],
    ],
    ['pseudocode', ['if (wick is dry) {', '    /* OPTIONAL counting step */', '    light();', '}']],
    ['the caption of an example', ['Example Reply with OPTIONAL Data:']],
    ['the last of a list of keywords', ['The words MUST, SHOULD, MAY, NEED NOT, and OPTIONAL, are special.']],
    ['a keyword that is spoken of', ['(This is not MUST because some lamps have no glass.)']],
  ])('drops %s, and the next rule keeps its id', async (_, lines) => {
    const rules = await brief(lamps(...lines, '', 'A lamp MUST glow.'));
    expect(rules.map(({ id, text }) => [id, text])).toEqual([['R-1-2', 'A lamp MUST glow.']]);
  });

  it('infers limits and a capitalised "Must", and numbers them last', async () => {
    const rfc = lamps(
      'wicks      63 octets or less',
      '',
      'Z          Reserved.  Must be zero in all replies.',
      '',
      'A name is limited to 255 characters.  A lamp must glow at night.',
      'In this example, the lamp must hum.  Should the oil run out, it dims.',
    );
    expect((await brief(rfc)).map(({ id, level, text }) => [id, level, text])).toEqual([
      ['R-1-i3', 'MUST', '63 octets or less'],
      ['R-1-i4', 'MUST', 'Must be zero in all replies.'],
      ['R-1-i5', 'MUST', 'A name is limited to 255 characters.'],
      ['R-1-i1', 'MUST', 'A lamp must glow at night.'],
    ]);
  });

  it('says when a checklist leaves lower-case rules out', async () => {
    const rfc = lamps('A lamp MUST glow.  A reply must echo the data of its request.');
    const { stats, markdown, _warnings } = await call('generate_checklist', { rfc });
    expect([stats.total, markdown]).toEqual([1, expect.stringMatching(/Not listed: 1 sentence .* in §1\./)]);
    expect(_warnings.map(({ code }) => code)).toContain('inferred_left_out');
    expect((await call('generate_checklist', { rfc, includeInferred: true })).markdown).not.toContain(
      'Not listed',
    );
  });
});

describe('roles', () => {
  it("keeps a sibling's unnamed rules out of a role's checklist", async () => {
    const about = (kind: string, thing: string) =>
      indented([
        ...['send', 'check', 'store', 'log'].map((verb) => `The ${kind} server MUST ${verb} each spark.`),
        '',
        `The ${thing} MUST be dry.`,
      ]);
    const rfc = publish({
      text: textRfc(`1.  Oil\n\n${about('fuel', 'tank')}\n\n2.  Light\n\n${about('flame', 'wick')}`),
    });
    const things = async (role) =>
      (await brief(rfc, { role, query: 'dry' })).map(({ text }) => text.split(' ')[1]);
    expect([await things('fuel server'), await things('flame server'), await things('server')]).toEqual([
      ['tank'],
      ['wick'],
      ['tank', 'wick'],
    ]);
  });
});

describeCorpus('whole rules of published RFCs', () => {
  it('RFC 6749: a list of parameters is one, and a resource server no authorization server', async () => {
    const checklist = async (args) => (await call('generate_checklist', { rfc: 6749, ...args })).markdown;
    expect(await checklist({ role: 'server', section: '4.3' })).not.toMatch(/(?:password|username) REQUIRED/);
    expect(await checklist({ role: 'client', section: '4.3' })).toMatch(
      /username REQUIRED.*password REQUIRED/s,
    );
    expect(await checklist({ role: 'resource server' })).not.toMatch(/\(§[345]\.[2-9]/);
  });

  it("RFC 6455: the checklist tells of the Pong's lower-case rule", async () => {
    expect((await call('generate_checklist', { rfc: 6455, section: '5.5.3' })).markdown).toContain(
      'Not listed: 1 sentence',
    );
  });
});
