/** Reads bytes as people paste them, and takes a field's value out of them. */
import { readRow } from '../code/hex-rows';
import type { Field } from './layouts';

export const MAX_BYTES = 65_535;
const MAX_DECIMAL_BITS = 64;
/** `0000   45 00`, `0x0000:  4500`, `00000000: 4500`; not `0000  1234`, which may as well be four bytes. */
const DUMP_START = /^\s*(?:0x)?(?:0{3,8}:\s|0{3,8}\s{2,}[\da-f]{2}\s|0{6,8} [\da-f]{2} )/i;
const OFFSET_ALONE = /^\s*[\da-f]{6,8}\s*$/i;

/** Lower-case digits, two for a byte; or a sentence that says what is wrong and where. */
export function readHex(written: string): { digits?: string; mistake?: string } {
  const read = DUMP_START.test(written) ? readDump(written) : readPlain(written);
  if (read.mistake) return read;
  if (!read.digits) return { mistake: 'It has no bytes.' };
  const bytes = read.digits.length / 2;
  return bytes > MAX_BYTES
    ? { mistake: `It has ${bytes} bytes, and the limit is ${MAX_BYTES.toLocaleString('en')}.` }
    : read;
}

function readPlain(written: string): ReturnType<typeof readHex> {
  // Signs become as many spaces, so that a position stays that of the input. "0x5" is a whole byte.
  const padded = written.replace(/\b0x(?=[\da-f]\b)/gi, ' 0');
  const bare = padded.replace(/\b0x|\\x|^b(?=['"])|[:,"'[\]{}-]/gi, (sign) => ' '.repeat(sign.length));
  const bad = /[^\da-f\s]/iu.exec(bare);
  if (bad) return { mistake: `${JSON.stringify(bad[0])} at position ${bad.index + 1} is no hex digit.` };
  const odd = [...bare.matchAll(/\S+/g)].find(([group]) => group.length % 2 === 1);
  if (odd) return { mistake: `The group at position ${odd.index + 1} has an odd number of digits.` };
  return { digits: bare.replace(/\s+/g, '').toLowerCase() };
}

function readDump(written: string): ReturnType<typeof readHex> {
  let digits = '';
  for (const [at, line] of written.split('\n').entries()) {
    if (!line.trim()) continue;
    const [, offset = '', rest = ''] = /^\s*(?:0x)?([\da-f]+):?\s*(.*)/i.exec(line) ?? [];
    if (![16, 10, 8].some((radix) => Number.parseInt(offset, radix) === digits.length / 2))
      return { mistake: `The offset in line ${at + 1} of the dump is not ${digits.length / 2}.` };
    if (OFFSET_ALONE.test(line)) continue;
    const row = readRow(`: ${rest}`);
    // What is no gutter may be bytes with a typing error.
    if (
      !row ||
      row.label !== undefined ||
      row.digits.length % 2 === 1 ||
      row.contradictsGutter ||
      row.remark.replace(/[ |]/g, '').length > row.digits.length / 2 ||
      /^\w\w \w\w(?: |$)/.test(row.remark)
    )
      return { mistake: `Line ${at + 1} of the dump is not bytes in hex with their ASCII.` };
    digits += row.digits;
  }
  return { digits };
}

/** Undefined where the field has no fixed place, or the bytes end before it does. */
export function valueOf({ offset, bits }: Field, digits: string): string | undefined {
  if (offset === undefined || !bits || offset + bits > digits.length * 4) return undefined;
  const end = Math.ceil((offset + bits) / 4);
  const covering = BigInt(`0x${digits.slice(Math.floor(offset / 4), end)}`);
  const value = BigInt.asUintN(bits, covering >> BigInt(end * 4 - offset - bits));
  return bits <= MAX_DECIMAL_BITS ? value.toString() : value.toString(16).padStart(Math.ceil(bits / 4), '0');
}
