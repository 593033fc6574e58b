/** Turns a file's bytes into text with "\n" line ends, however an editor or a download saved it. */
import { UnreadableError } from '../document/model';

type Utf16 = 'utf-16le' | 'utf-16be';

/** Files that get saved under an RFC's name by mistake, by their first bytes. */
const SIGNATURES: [name: string, bytes: number[]][] = [
  ['a PDF file', [0x25, 0x50, 0x44, 0x46, 0x2d]],
  ['a PostScript file', [0x25, 0x21, 0x50, 0x53]],
  ['a gzip archive', [0x1f, 0x8b]],
  ['a ZIP archive', [0x50, 0x4b, 0x03, 0x04]],
  ['encoded in UTF-32', [0xff, 0xfe, 0x00, 0x00]],
  ['encoded in UTF-32', [0x00, 0x00, 0xfe, 0xff]],
];

/** Windows-1252 from 0x80 to 0x9F. Node's own decoder takes that name to mean Latin-1. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

const SNIFFED_BYTES = 2048;
const MAX_CONTROL_SHARE = 0.05;

/* eslint-disable no-control-regex -- control characters are this file's subject */
const CONTROL = /[\x01-\x07\x0e-\x1f\x7f-\x9f]/g;
/** NUL, byte-order marks, and the colour codes of text that was saved from a terminal. */
const PADDING = /[\0\ufeff]|\x1b\[[\d;]{0,20}m/g;
const BACKSPACES = /(\x08+)/;
/* eslint-enable no-control-regex */

export function decode(bytes: Uint8Array): string {
  const signature = SIGNATURES.find(([, start]) => start.every((byte, at) => bytes[at] === byte));
  if (signature) throw new UnreadableError(`The file is ${signature[0]}; UTF-8 or UTF-16 text was expected.`);

  const utf16 = utf16Of(bytes);
  const raw = (utf16 ? fromUtf16(bytes, utf16) : fromSingleBytes(bytes)).replace(PADDING, '');
  const printable = raw.replace(CONTROL, '');
  if (raw.length - printable.length > raw.length * MAX_CONTROL_SHARE) {
    throw new UnreadableError('The file holds binary data, not text.');
  }
  if (!printable.trim()) throw new UnreadableError('The file is empty.');
  // CR CR LF is what a CRLF file becomes when it is converted a second time.
  const text = printable.replace(/\r\r?\n|\r/g, '\n');
  return text.includes('\b') ? text.split('\n').map(withoutOverstrike).join('\n') : text;
}

/** By its byte-order mark, or by the zero that stands beside every ASCII character. */
function utf16Of(bytes: Uint8Array): Utf16 | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const pairs = Math.min(bytes.length, SNIFFED_BYTES) >> 1;
  let little = 0;
  let big = 0;
  for (let at = 0; at < pairs * 2; at += 2) {
    if (bytes[at] && !bytes[at + 1]) little++;
    if (!bytes[at] && bytes[at + 1]) big++;
  }
  if (little > pairs / 2) return 'utf-16le';
  return big > pairs / 2 ? 'utf-16be' : undefined;
}

function fromUtf16(bytes: Uint8Array, encoding: Utf16): string {
  const text = strictly(bytes, encoding);
  if (text === undefined) throw new UnreadableError('The file is UTF-16, but is cut short or damaged.');
  return text;
}

function fromSingleBytes(bytes: Uint8Array): string {
  const marked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  return (
    strictly(bytes, 'utf-8') ??
    new TextDecoder('windows-1252')
      .decode(marked ? bytes.subarray(3) : bytes)
      .replace(/[\x80-\x9f]/g, (character) => WINDOWS_1252.charAt(character.charCodeAt(0) - 0x80))
  );
}

function strictly(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true, ignoreBOM: false }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Printers made bold by "B\bB", and underlined by "_\bu" or "word\b\b\b\b____". The letters stay. */
function withoutOverstrike(line: string): string {
  const printed: string[] = [];
  let column = 0;
  for (const run of line.split(BACKSPACES)) {
    if (run.startsWith('\b')) {
      column = Math.max(0, column - run.length);
      continue;
    }
    for (const character of run) {
      const under = printed[column] ?? ' ';
      if (under === ' ' || (character !== '_' && character !== ' ')) printed[column] = character;
      column++;
    }
  }
  return printed.join('');
}
