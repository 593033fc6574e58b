import { beforeAll, describe, expect, it } from 'vitest';
import { describeCorpus, useRealCatalog } from '../../support/corpus';
import { textRfc, xmlRfc, xmlSection } from '../../support/documents';
import { LANTERN, paragraphs, SECTIONS } from '../../support/lantern-rules';
import { call, collect, refusal, untilUpdatesRead } from '../../support/mcp';
import { publish, reportErratum } from '../../support/upstream';
import { refreshCatalog } from '../../support/worker';

let rfc;
beforeAll(() => void (rfc = publish({ xml: LANTERN })));
const check = (statement, more = {}) => call('validate_statement', { rfc, statement, ...more });

describe('verdicts', () => {
  it.each([
    ['Our trim delay is 800 ms', 'The statement gives 800 ms; the rule asks for less than 0.5 seconds.'],
    [
      'Our server scrambles the beacons it sends',
      'The statement does what the rule forbids: MUST NOT scramble any beacon that it sends.',
    ],
  ])('gives the reason for "%s"', async (statement, reason) => {
    expect((await check(statement)).conflicts[0].reason).toBe(reason);
  });

  it('makes a suggestion, and no conflict, of departing from a SHOULD', async () => {
    const reply = await check("Our client doesn't store the wick length between sessions");
    expect(reply).toMatchObject({
      isValid: true,
      conflicts: [],
      suggestions: [expect.stringContaining('R-2-5')],
    });
    expect((await check('Our client stores the wick length between sessions')).suggestions).toBeUndefined();
  });

  it.each(['Our office is closed on Sundays.', 'We draw beacons on a map for our customers', '?!', 'the'])(
    'withholds a verdict on "%s"',
    async (statement) => {
      expect(await check(statement)).toMatchObject({
        isValid: null,
        conflicts: [],
        _verdictNote: expect.stringContaining('cannot be told'),
      });
    },
  );

  it('judges each sentence, and names those that are not proved', async () => {
    const fine = 'Our trim delay is 200 ms. Our office is closed on Sundays.';
    expect((await check('Our trim delay is 200 ms. We verify the checksum of each beacon.')).isValid).toBe(
      true,
    );
    expect(await check(fine)).toMatchObject({
      isValid: null,
      _verdictNote: expect.stringContaining('"Our office'),
    });
    expect((await check(`${fine} We attach two Soot fields.`)).isValid).toBe(false);
  });
});

describe('the reply', () => {
  it('reports what it read, and how each match stands to it', async () => {
    const reply = await check('The client MUST scramble all beacons.');
    expect(reply.analysis).toEqual({ detectedLevel: 'MUST', detectedSubject: 'client' });
    const [own, ...others] = reply.matchingRequirements;
    expect(own).toMatchObject({
      id: 'R-1-1',
      _subjectMatch: true,
      _levelMatch: true,
      _matchedKeywords: ['client', 'scramble', 'beacons'],
    });
    expect(others.find(({ id }) => id === 'R-1-2')).toMatchObject({
      _subjectMatch: false,
      _levelMatch: false,
    });
    expect(own._matchScore).toBeGreaterThan(others[0]._matchScore);
    expect((await check('We attach two Soot fields')).analysis).toEqual({
      detectedLevel: null,
      detectedSubject: null,
    });
  });

  it('says why a true is true', async () => {
    expect((await check('Our trim delay is 200 ms')).agreements).toEqual([
      { id: 'R-2-2', reason: 'The statement gives 200 ms; the rule asks for less than 0.5 seconds.' },
    ]);
  });

  it('shows prose without a keyword, and rests no verdict on it', async () => {
    const reply = await check('Each lamp announces the smallest oil level');
    expect(reply.passages[0]).toEqual({
      section: '4',
      text: SECTIONS.Oil[0],
      url: expect.stringContaining('section-4'),
    });
    expect(reply.passages.filter(({ text }) => text.includes('MUST'))).toEqual([]);
  });

  it('is shorter when brief, with the same rules', async () => {
    const [full, brief] = await Promise.all(
      ['full', 'brief'].map((detail) => check('Our server scrambles beacons', { detail })),
    );
    expect(brief.matchingRequirements.map(({ text }) => text)).toEqual(
      full.matchingRequirements.map(({ text }) => text),
    );
    expect([full, brief].map((reply) => 'fullContext' in reply.matchingRequirements[0])).toEqual([
      true,
      false,
    ]);
  });

  it.each([
    'Der Server sendet keinen Lumen Header in einer 405 Antwort.',
    'Le serveur envoie toujours Lumen avec 405',
    '服务器不 scrambles beacons',
  ])('gives no verdict in another language: %s', async (statement) => {
    expect(await check(statement)).toMatchObject({
      isValid: null,
      _verdictNote: expect.stringContaining('cannot be told'),
    });
  });

  it('keeps to a section', async () => {
    expect((await check('Our trim delay is 800 ms', { section: '2' })).isValid).toBe(false);
    expect(await check('Our trim delay is 800 ms', { section: '1' })).toMatchObject({
      isValid: null,
      matchingRequirements: [],
    });
  });

  it('holds at most eight matches, and fits however long the rules are', async () => {
    const filler = 'Lamps are pleasant to look at. '.repeat(250);
    const rules = Array.from(
      { length: 14 },
      (_, at) => `A client MUST polish the brass of lamp${at}. ${filler}`,
    );
    const long = publish({ xml: xmlRfc(xmlSection('1', 'Care', paragraphs(rules))) });
    const reply = await check('Our client polishes the brass', { rfc: long });
    expect(reply.matchingRequirements.length).toBeGreaterThan(2);
    expect(reply._sourceNote).toContain('left out');
    const short = publish({
      xml: xmlRfc(xmlSection('1', 'Care', paragraphs(rules.map((rule) => rule.replace(filler, ''))))),
    });
    expect((await check('Our client polishes the brass', { rfc: short })).matchingRequirements).toHaveLength(
      8,
    );
  });

  it('stops at five matches where their paragraphs are long', async () => {
    const filler = 'Lamps are pleasant to look at. '.repeat(50);
    const rules = Array.from(
      { length: 9 },
      (_, at) => `A client MUST polish the brass of lamp${at}. ${filler}`,
    );
    const rfc = publish({ xml: xmlRfc(xmlSection('1', 'Care', paragraphs(rules))) });
    const statement = 'Our client polishes the brass';
    expect((await check(statement, { rfc })).matchingRequirements).toHaveLength(5);
    expect((await check(statement, { rfc, detail: 'brief' })).matchingRequirements).toHaveLength(8);
  });

  it.each([
    [{ statement: 'a '.repeat(1001) }, '2,000'],
    [{ statement: ' ' }, 'statement'],
    [{ statement: 'We glow', section: '9' }, '"9"'],
  ])('refuses bad input (%#)', async (args, cause) => {
    expect(await refusal('validate_statement', { rfc, ...args })).toContain(cause);
  });

  it('says when it goes by inferred rules', async () => {
    const old = publish({
      text: textRfc(
        '1.  Labels\n\n   Labels must be 63 characters or less.  A host must ignore unknown\n   label types.',
      ),
    });
    expect(await check('Our labels are 80 characters long', { rfc: old })).toMatchObject({
      isValid: false,
      _verdictNote: expect.stringContaining('inferred'),
    });
  });
});

describe('errata and updates', () => {
  let amended, turned, slip, update;
  beforeAll(async () => {
    amended = publish({ xml: LANTERN, updatedBy: [21000] });
    update = publish({
      number: 21000,
      updates: [amended],
      xml: xmlRfc(xmlSection('1', 'Changes', `<t>This document replaces Section 4 of RFC ${amended}.</t>`)),
    });
    const report = (original, corrected) =>
      reportErratum({ rfc: amended, original, corrected, status: 'Verified' });
    turned = report(SECTIONS.Wicks[3], 'A sender MAY attach more than one Soot field.');
    slip = report(SECTIONS.Beacons[3], 'An endpoint MUST verify the checksum of every beacon.');
    await refreshCatalog();
    await untilUpdatesRead(amended);
  });

  it.each(['We attach two Soot fields', SECTIONS.Wicks[3]])(
    'withholds a verdict that an erratum overturns: %s',
    async (statement) => {
      expect(await check(statement, { rfc: amended })).toMatchObject({
        isValid: null,
        conflicts: [],
        _verdictNote: expect.stringContaining(`erratum ${turned}`),
      });
    },
  );

  it('withholds a verdict on a sentence that an erratum corrects, however slightly', async () => {
    expect(await check('We do not verify the checksum of beacons', { rfc: amended })).toMatchObject({
      isValid: null,
      _verdictNote: expect.stringContaining(`erratum ${slip}`),
    });
  });

  it('withholds a verdict by a section that a later RFC replaces', async () => {
    expect(await check('Our refill interval is one minute', { rfc: amended })).toMatchObject({
      isValid: null,
      _verdictNote: expect.stringContaining(`RFC ${update}`),
    });
  });
});

describe('the query of get_requirements', () => {
  it.each([
    ['scrambling beacons', ['R-1-1', 'R-1-2']],
    ['lighting clock', ['R-3-5', 'R-3-6']],
    ['smallest oil level', ['R-4-1']],
    ['scrambling wicks', []],
    ['should', ['R-2-5']],
  ])('%s', async (query, ids) => {
    expect((await collect('requirements', 'get_requirements', { rfc, query })).map(({ id }) => id)).toEqual(
      ids,
    );
  });
});

describeCorpus('real RFCs', () => {
  beforeAll(useRealCatalog);

  it.each([
    [9110, 'Our server sends content in its response to a HEAD request.', false, '9.3.2'],
    [6455, 'Our client does not mask its frames', false, '5.1'],
    [6455, 'The client MUST mask all frames sent to the server.', true, '5.1'],
    [6455, 'The server MUST mask the frames it sends.', false, '5.1'],
    [6455, 'The server masks its frames.', false, '5.1'],
    [1035, 'Our labels can be 100 characters long', false, '2.3.1'],
  ])('RFC %i: %s', async (number, statement, expected, section) => {
    const reply = await check(statement, { rfc: number });
    expect([reply.isValid, reply.matchingRequirements[0].section], reply._verdictNote).toEqual([
      expected,
      section,
    ]);
  });

  it.each([
    [6455, 'Frames leave our server unmasked', false],
    [6455, 'Our server does not always mask its frames.', true],
    [6455, 'Our server does not always mask its frames.', false],
    [9000, 'Our Destination Connection ID is up to 12 bytes in length.', true],
    [9110, 'Our server sends content in its response to a GET request.', false],
    [2131, 'Our client includes the server identifier in a DHCPREQUEST.', false],
    [7252, 'We send a token with a length of 4.', false],
    [9110, 'Our origin server has a clock and generates Date in 200 responses', false],
    [6749, 'Our token endpoint also accepts GET', true],
    [6265, 'Our user agent stores cookies even if their Domain does not match the host', true],
    [4253, 'Our server ends its identification string with just a line feed', true],
    [5424, 'We write nine digits in TIME-SECFRAC', true],
  ])('RFC %i: "%s" is not %s', async (number, statement, wrong) => {
    expect((await check(statement, { rfc: number })).isValid).not.toBe(wrong);
  });
});
