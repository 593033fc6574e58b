import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseDocument, printDocument } from '../../../src/rfc/document/stored';
import { isProved, isValid, validateStatement } from '../../../src/rfc/statements/validate';
import { xmlRfc, xmlSection } from '../../support/documents';
import { LANTERN, paragraphs, SECTIONS } from '../../support/lantern-rules';
import { readFixture } from '../../support/read';

const document = readFixture({ xml: LANTERN });

function check(statement: string, against = document) {
  const { verdicts, matches } = validateStatement(against, statement);
  return {
    isValid: isValid(verdicts),
    first: matches[0]?.requirement.id,
    reason: verdicts[0]?.ground?.reason,
  };
}

describe('a statement that accounts for a rule', () => {
  it.each([
    ['actor', 'Our client scrambles every beacon it sends', true, 'R-1-1'],
    ['actor', 'Our server scrambles the beacons it sends', false, 'R-1-2'],
    ['polarity', 'Our server never scrambles the beacons it sends', true, 'R-1-2'],
    ['polarity', "Our client doesn't scramble its beacons", false, 'R-1-1'],
    ['polarity', 'We verify the checksum of each beacon', true, 'R-1-4'],
    ['polarity', 'We return 405 without a Lumen header', false, 'R-3-3'],
    ['polarity', 'Our server leaves the Lumen header out of 405 responses', false, 'R-3-3'],
    ['polarity', "Wick parameters we don't know are skipped", true, 'R-2-1'],
    ['level', 'We do not have to verify the checksum of a beacon', false, 'R-1-4'],
    ['level', "Our server doesn't add a Colour header to beacons", true, 'R-1-5'],
    ['bounds', 'Our beacons have a payload of 125 bytes', true, 'R-1-3'],
    ['bounds', 'Our beacons have a payload of up to 126 bytes', false, 'R-1-3'],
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
    ['counts', 'We attach two Soot fields', false, 'R-2-4'],
    ['codes', 'If the fuel token has expired our server answers 403', true, 'R-3-1'],
    ['codes', 'If the fuel token has expired our server answers 401', false, 'R-3-1'],
    ['codes', 'A truncated SPARK frame makes us close the connection with FRAME_SIZE_ERROR', true, 'R-3-2'],
    ['codes', 'A truncated SPARK frame makes us close the connection with PROTOCOL_ERROR', false, 'R-3-2'],
    ['quotation', 'a server must not scramble any beacon that it sends', true, 'R-1-2'],
    ['quotation', 'A server MUST scramble any beacon that it sends.', false, 'R-1-2'],
  ])('%s: %s', (_, statement, isValid, first) => expect(check(statement)).toMatchObject({ isValid, first }));
});

describe('a statement with something left over', () => {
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
    ['a denied party that would keep the rule', 'No client scrambles the beacons it sends'],
    ['a denied party that would break the rule', 'No server scrambles the beacons it sends'],
    ['a party that is denied in part', 'Not every client scrambles the beacons it sends'],
    ['a choice', 'Our server includes a Lumen header or a 405 response'],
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
    ['"not always"', 'Our server does not always scramble its beacons'],
    ['"not all"', 'Our server does not scramble all beacons'],
    ['a hedge', 'Our client scrambles its beacons when it can'],
    ['a party that is not named', 'We scramble beacons'],
    ['the other direction', 'Our server scrambles the beacons it receives'],
    ['a question', 'Does our server scramble beacons?'],
    ['an upper bound against a lower one', 'Our refill interval is up to 60 seconds'],
    ['a keyword of another strength', 'A client MAY use odd-numbered wick identifiers.'],
    ['a duty that is called optional for the party that has a ban', 'Our server need not scramble beacons'],
  ])('%s', (_, statement) => expect(check(statement).isValid).toBeNull());

  const rules = [
    'A server MUST NOT send oil in a response to a DIM request.',
    'A lamp MUST send a SPARK frame in response to a FLINT frame.',
    'A lamp MUST NOT send a GLOW frame before the WICK frame.',
    'A lamp MUST ignore the Soot option in a Dawn request.',
    'A keeper MUST NOT send a FOG frame. However, it is harmless at sea.',
    'A client MUST NOT send a Brass option.',
    'A client MAY send a Brass option after ignition.',
    'A keeper MUST NOT send warning notes about lost warning notes.',
    'For any port that a server listens on for OIL, it MUST listen on that port for GAS.',
    'A client MUST scramble all FLARE frames that it sends to the server.',
    'If a lens is sent by the client, the lens MUST be wrapped.',
    'A server MUST NOT put a Glow field in a multiple wick response.',
    'The client MUST register with the harbour server.',
  ];
  const neighbours = readFixture({ xml: xmlRfc(xmlSection('1', 'Rules', paragraphs(rules))) });

  it.each([
    ['Our server sends oil in its response to a DIM request.', false],
    ['Our server sends oil in its response to a LIT request.', null],
    ['Our server sends the oil level in its response to a DIM request.', null],
    ['Our lamp sends a SPARK frame in response to a FLINT frame.', true],
    ['Our lamp sends a FLINT frame in response to a SPARK frame.', null],
    ['Our lamp sends a GLOW frame before the WICK frame.', false],
    ['Our lamp sends a GLOW frame after the WICK frame.', null],
    ['Our lamp sends a WICK frame before the GLOW frame.', null],
    ['Our lamp ignores the Soot option in a Dawn request.', true],
    ['Our lamp ignores a Dawn request with the Soot option.', null],
    ['Our keeper sends a FOG frame.', null],
    ['Our client sends a Brass option.', null],
    ['Our keeper sends warning notes about lost warning notes.', false],
    ['Our keeper sends warning notes about lost notes.', null],
    ['For any port that a server listens on for OIL, it does not listen on that port for GAS.', false],
    ['For any port that a server listens on for GAS, it does not listen on that port for OIL.', null],
    ['Our client scrambles all FLARE frames that it sends to the server.', true],
    ['Our client scrambles all FLARE frames from the server.', null],
    ['Our client scrambles all FLARE frames that the server sends.', null],
    ['Our server puts a Glow field in a 206 response with a wick.', null],
    ['Our server wraps a lens that the client sends.', null],
    ['Our client does not register with the harbour server.', null],
  ])('%s', (statement, expected) => expect(check(statement, neighbours).isValid).toBe(expected));

  it('names the difference', () => {
    expect(check('Our server sends oil in its response to a LIT request.', neighbours)).toMatchObject({
      first: 'R-1-1',
      reason: 'the rule is about "DIM"; the statement, about "LIT"',
    });
  });
});

describe('any statement', () => {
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
    const overturned = parseDocument(printDocument(document));
    for (const rule of overturned.requirements) rule.superseded = true;
    for (const statement of [SECTIONS.Wicks[1], 'Our trim delay is 800 ms'])
      expect(
        [document, overturned].map((each) => isValid(validateStatement(each, statement).verdicts) === null),
      ).toEqual([false, true]);
  });

  it('is valid when it repeats a rule, and never when it turns one round', () => {
    for (const { text, level } of document.requirements.filter((rule) => rule.level.startsWith('MUST'))) {
      const turned = text.replace(level, level === 'MUST' ? 'MUST NOT' : 'MUST');
      expect(check(text).isValid).toBe(true);
      expect(check(turned).isValid).not.toBe(true);
    }
  });
});
