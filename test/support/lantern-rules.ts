/** A small RFC of rules for the tests of verdicts. */
import { xmlRfc, xmlSection } from './documents';

export const SECTIONS = {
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
export const paragraphs = (sentences) => sentences.map((sentence) => `<t>${sentence}</t>`).join('');
export const LANTERN = xmlRfc(
  Object.entries(SECTIONS)
    .map(([title, sentences], at) => xmlSection(String(at + 1), title, paragraphs(sentences)))
    .join(''),
);
