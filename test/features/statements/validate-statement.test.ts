import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { documentId } from '../../../src/rfc/document/id';
import { readDocument } from '../../../src/rfc/analyse';
import { isProved, isValid, validateStatement } from '../../../src/rfc/statements/validate';
import { describeCorpus } from '../../support/corpus';
import { textRfc, xmlRfc, xmlSection } from '../../support/documents';
import { call, collect, refusal, untilUpdatesRead } from '../../support/mcp';
import { publish, reportErratum } from '../../support/upstream';
import { refreshCatalog } from '../../support/worker';

const SECTIONS = {
  Beacons: [
    'A client MUST scramble every beacon that it sends.',
    'A server MUST NOT scramble any beacon that it sends.',
    'A beacon MUST have a payload of 125 bytes or less.',
    'An endpoint MUST verify the checksum of each beacon.',
    'A server MAY add a Colour header to a beacon.',
  ],
  Wicks: [
    'An endpoint MUST ignore wick parameters that it does not recognize.',
    'The trim delay MUST be less than 0.5 seconds.',
    'A client MUST use odd-numbered wick identifiers.',
    'A sender MUST NOT attach more than one Soot field.',
    'A client SHOULD store the wick length between sessions.',
  ],
  Lighting: [
    'If the fuel token has expired, the server MUST respond with a 403 status code.',
    'If a SPARK frame is truncated, an endpoint MUST close the connection with FRAME_SIZE_ERROR.',
    'A server MUST include a Lumen header in a 405 response.',
    'A client MUST NOT send a FLARE frame unless the dimming extension has been negotiated.',
    'A server with a clock MUST generate a Dusk field.',
    'A server without a clock MUST NOT generate a Dusk field.',
  ],
  Oil: [
    'The smallest oil level (SOL) is announced by each lamp.',
    'A client MUST announce its SOL before ignition.',
    'A server MUST be able to process oil reports of 4096 bytes or less.',
    'The oil name MUST be encoded in UTF-8.',
    'An endpoint MUST implement the Tallow option.',
    'A lamp MUST set the offset field to -1.',
    'The refill interval MUST be no less than 4 seconds and no greater than 90 seconds.',
    'A lamp name MUST be between 2 and 16 octets long.',
  ],
  Towers: [
    'GLOW frames MUST contain 8 octets of data.',
    'A tower MUST NOT encode its motto as BrassString.',
    'Tide reports MUST hold at most 90 bytes.',
    'A keeper MUST discard a cracked prism.',
    'A tower MUST accept at most one Relief packet.',
    'A storm report MAY include the cause and MUST include a gale marker.',
    'A keeper MUST NOT reuse a logbook unless:',
  ],
};
const paragraphs = (sentences) => sentences.map((sentence) => `<t>${sentence}</t>`).join('');
const LANTERN = xmlRfc(
  Object.entries(SECTIONS)
    .map(([title, sentences], at) => xmlSection(String(at + 1), title, paragraphs(sentences)))
    .join(''),
);

let rfc;
beforeAll(() => void (rfc = publish({ xml: LANTERN })));
const check = (statement, more = {}) => call('validate_statement', { rfc, statement, ...more });

describe('verdicts', () => {
  it.each([
    ['actor', 'Our client scrambles every beacon it sends', true, 'R-1-1'],
    ['actor', 'Our server scrambles the beacons it sends', false, 'R-1-2'],
    ['polarity', 'Our server never scrambles the beacons it sends', true, 'R-1-2'],
    ['polarity', "Our client doesn't scramble its beacons", false, 'R-1-1'],
    ['polarity', 'We verify the checksum of each beacon', true, 'R-1-4'],
    ['polarity', 'We skip checksum verification on beacons', false, 'R-1-4'],
    ['polarity', 'We return 405 without a Lumen header', false, 'R-3-3'],
    ['polarity', 'Our server leaves the Lumen header out of 405 responses', false, 'R-3-3'],
    ['polarity', "Wick parameters we don't know are skipped", true, 'R-2-1'],
    ['polarity', 'An unknown wick parameter makes us reject the message', false, 'R-2-1'],
    ['level', 'Verifying the checksum of a beacon is optional', false, 'R-1-4'],
    ['level', "Our server doesn't add a Colour header to beacons", true, 'R-1-5'],
    ['bounds', 'Our beacons have a payload of 125 bytes', true, 'R-1-3'],
    ['bounds', 'Our beacons have a payload of up to 126 bytes', false, 'R-1-3'],
    ['counts', 'We attach two Soot fields to one beacon', false, 'R-2-4'],
    ['counts', 'Our tower accepts up to three Relief packets', false, 'R-5-5'],
    ['errors', 'Our keeper treats a cracked prism as a connection error', false, 'R-5-4'],
    ['sign', 'A lamp MUST set the offset field to 1.', false, 'R-4-5'],
    ['sign', 'Our lamp sets the offset field to -1', true, 'R-4-5'],
    [
      'own words',
      'If the fuel token has expired, the server MUST respond with a 410 status code.',
      false,
      'R-3-1',
    ],
    ['range', 'Our refill interval is one hour', false, 'R-4-6'],
    ['range', 'Our refill interval is one minute', true, 'R-4-6'],
    ['range', 'Our lamp names are 1 byte long', false, 'R-4-7'],
    ['units', 'Our trim delay is 200 ms', true, 'R-2-2'],
    ['units', 'Our trim delay is 500 ms', false, 'R-2-2'],
    ['units', 'Our trim delay is two minutes', false, 'R-2-2'],
    ['capacity', 'Our server can process oil reports of up to 8 KB', true, 'R-4-2'],
    ['capacity', 'Our server can only process oil reports of up to 1 KB', false, 'R-4-2'],
    ['counts', 'We attach two Soot fields', false, 'R-2-4'],
    ['codes', 'If the fuel token has expired our server answers 403', true, 'R-3-1'],
    ['codes', 'An expired fuel token gets a 401 from our server', false, 'R-3-1'],
    ['codes', 'A truncated SPARK frame makes us close the connection with FRAME_SIZE_ERROR', true, 'R-3-2'],
    ['codes', 'A truncated SPARK frame makes us close the connection with PROTOCOL_ERROR', false, 'R-3-2'],
    ['codes', 'We encode the oil name in UTF-16', false, 'R-4-3'],
    ['exception', 'Our client sends FLARE frames without negotiating the dimming extension', false, 'R-3-4'],
    ['condition', 'The server generates a Dusk field even though it has no clock', false, 'R-3-6'],
    ['abbreviation', 'Our client never announces its smallest oil level', false, 'R-4-1'],
    ['quotation', 'a server must not scramble any beacon that it sends', true, 'R-1-2'],
    ['quotation', 'A server MUST scramble any beacon that it sends.', false, 'R-1-2'],
    ['quotation', 'An endpoint SHOULD verify the checksum of each beacon.', false, 'R-1-4'],
    ['quotation', 'As we read it, an endpoint MUST NOT verify the checksum of each beacon', false, 'R-1-4'],
  ])('%s: %s', async (_, statement, expected, id) => {
    const reply = await check(statement);
    expect([reply.isValid, reply.matchingRequirements[0].id]).toEqual([expected, id]);
    expect(reply.conflicts.map(({ requirement }) => requirement.id)).toEqual(expected ? [] : [id]);
  });

  it.each([
    ['Our trim delay is 800 ms', 'The statement gives 800 ms; the rule asks for less than 0.5 seconds.'],
    [
      'Our server scrambles the beacons it sends',
      'The statement does what the rule forbids: MUST NOT scramble any beacon that it sends.',
    ],
    ['A client MAY use odd-numbered wick identifiers.', 'The statement has MAY where the rule has MUST.'],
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

  it.each([
    [
      'a value that the rule does not speak of',
      'Our server includes a Lumen header of 900 bytes in a 405 response',
    ],
    [
      'dropping more than the rule says to ignore',
      'We drop frames with wick parameters that we do not recognize',
    ],
    ['a use of what a rule only says to support', 'We repeat the Tallow option after the handshake'],
    ['a number in several words', 'Our beacons have a payload of two hundred bytes'],
    ['another word in the place of the one that matters', 'Our client uses even wick identifiers'],
    ['an exception that may apply', 'Our client sends FLARE frames after negotiating the dimming extension'],
    ['a condition that it does not mention', 'Our server responds with a 404 status code'],
    ["another party's rule", 'Our server uses odd-numbered wick identifiers'],
    ['a thing that the rule does not name', 'Our DUST frames contain 4 octets of data'],
    ['another name in the place of the one that is forbidden', 'Our tower encodes its motto as UTF-8'],
    ['an option that stands beside a duty', 'Our storm reports have no gale cause marker'],
    ['exceptions that follow as a list', 'Our keeper reuses a logbook after drying it'],
    ['a second act that is left undone', 'We verify the checksum of each beacon and skip its seal'],
    ['a wider kind than the rule bounds', 'Our reports hold 5000 bytes'],
    ['a limit with no value to compare', 'We attach a Soot field'],
  ])('is unsure about %s', async (_, statement) => {
    expect(await check(statement)).toMatchObject({
      isValid: null,
      _verdictNote: expect.stringContaining('cannot be told'),
    });
  });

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
      _verdictNote: expect.stringContaining('not in English'),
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

  it('keeps a verdict that the corrected text bears out, and names the erratum', async () => {
    expect(await check('We skip checksum verification on beacons', { rfc: amended })).toMatchObject({
      isValid: false,
      _verdictNote: expect.stringContaining(`erratum ${slip}`),
    });
  });

  it('withholds a verdict by a section that a later RFC replaces', async () => {
    expect(await check('We encode the oil name in UTF-16', { rfc: amended })).toMatchObject({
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

describe('any statement', () => {
  const document = readDocument(documentId(20000), 'xml', new TextEncoder().encode(LANTERN));
  const words =
    `${Object.values(SECTIONS).flat().join(' ')} we our never without but , ; ( 2^999 constructor`.split(' ');

  it('gets scores from 0 to 1, best first, and a rule for every verdict', () => {
    const statements = fc.oneof(
      fc.string({ unit: 'grapheme' }),
      fc.array(fc.constantFrom(...words), { maxLength: 30 }).map((some) => some.join(' ')),
    );
    fc.assert(
      fc.property(statements, (statement) => {
        const { matches, verdicts } = validateStatement(document, statement);
        const scores = matches.map(({ score }) => score);
        expect(scores).toEqual(scores.filter((score) => score >= 0 && score <= 1).sort((a, b) => b - a));
        for (const { ground } of verdicts.filter(isProved))
          expect(matches.map(({ requirement }) => requirement.text)).toContain(ground.requirement.text);
      }),
      { seed: 4, numRuns: 400 },
    );
  });

  it('rests no verdict on a superseded rule', () => {
    const overturned = {
      ...document,
      requirements: document.requirements.map((rule) => ({ ...rule, superseded: true })),
    };
    for (const statement of [SECTIONS.Wicks[1], 'Our trim delay is 800 ms'])
      expect(
        [document, overturned].map((each) => isValid(validateStatement(each, statement).verdicts) === null),
      ).toEqual([false, true]);
  });

  it('is valid when it repeats a rule, and not when it turns one round', () => {
    for (const { text, level } of document.requirements.filter((rule) => rule.level.startsWith('MUST'))) {
      const turned = text.replace(level, level === 'MUST' ? 'MUST NOT' : 'MUST');
      expect(
        [text, turned].map((statement) => isValid(validateStatement(document, statement).verdicts)),
      ).toEqual([true, false]);
    }
  });
});

describeCorpus('real RFCs', () => {
  it.each([
    [9110, 'The origin server generates a Date header field even though it has no clock', false, '6.6.1'],
    [6455, 'The client MUST mask all frames sent to the server.', true, '5.1'],
    [6455, 'The server MUST mask the frames it sends.', false, '5.1'],
    [1035, 'Our labels can be 100 characters long', false, '2.3.1'],
  ])('RFC %i: %s', async (number, statement, expected, section) => {
    const reply = await check(statement, { rfc: number });
    expect([reply.isValid, reply.matchingRequirements[0].section]).toEqual([expected, section]);
  });

  it.each([
    [6455, 'Frames leave our server unmasked', false],
    [9110, 'Our origin server has a clock and generates Date in 200 responses', false],
    [6749, 'Our token endpoint also accepts GET', true],
    [6265, 'Our user agent stores cookies even if their Domain does not match the host', true],
    [4253, 'Our server ends its identification string with just a line feed', true],
    [5424, 'We write nine digits in TIME-SECFRAC', true],
  ])('RFC %i: "%s" is not %s', async (number, statement, wrong) => {
    expect((await check(statement, { rfc: number })).isValid).not.toBe(wrong);
  });
});
