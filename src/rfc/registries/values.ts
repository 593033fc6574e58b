/** Values as registries and people write them, in the forms by which one finds the other. */
import { convertIPv4ToBinary, convertIPv6ToBinary, distinctRemoteAddr } from 'hono/utils/ipaddr';
import { namesIn } from '../language/terms';
import type { Range } from './registry';

/** How a column writes a number that has no "0x". */
export type Radix = 2 | 10 | 16;

export interface ValueSpan {
  kind: 'number' | 'ipv4' | 'ipv6';
  low: bigint;
  high: bigint;
}

const MAX_VALUE_CHARACTERS = 100;
const DIGITS: Record<Radix, RegExp> = { 2: /^[01]+$/, 10: /^-?\d+$/, 16: /^[\da-f]+$/ };
const PREFIXES: Record<Radix, string> = { 2: '0b', 10: '', 16: '0x' };
const BITS = { ipv4: 32n, ipv6: 128n };
/** Added to a number, so that negative ones sort as text too. */
const ZERO = 1n << 130n;
const POINT_DIGITS = 33;

/** One token for a name, whatever its case and signs: "Retry-After" gives retryafter, and "4.04" 4x04. */
export function keyOf(text: string): string {
  const words = namesIn(text);
  if (words.length === 0) return `u${[...text].map((sign) => sign.codePointAt(0)).join('x')}`;
  const key = words.reduce((all, word) => all + (/\d$/.test(all) && /^\d/.test(word) ? 'x' : '') + word);
  return /^-\d/.test(text) ? `m${key}` : key;
}

/** A number or an address as a token that sorts as it does. */
function pointOf(kind: ValueSpan['kind'], value: bigint): string {
  return `0${kind.at(-1)}${(value + ZERO).toString(16).padStart(POINT_DIGITS, '0')}`;
}

export function isAddressPoint(point: string): boolean {
  return !point.startsWith('0r');
}

/** A number or an address in a few characters, where the order does not matter. */
export function numberKey({ kind, low }: ValueSpan): string {
  return `0${kind.at(-1)}${low.toString(36).replace('-', '0')}`;
}

export function rangeOf({ kind, low, high }: ValueSpan): Range {
  return [pointOf(kind, low), pointOf(kind, high)];
}

/** How many bits it takes to count the values of a range. */
export function widthOf([low, high]: Range): number {
  const valueOf = (point: string): bigint => BigInt(`0x${point.slice(-POINT_DIGITS)}`);
  return (valueOf(high) - valueOf(low)).toString(2).length;
}

/** Whether a number is among "values 0x1f * N + 0x21", "value 0x?a?a?a?a" or "Integers less than -65536". */
export function isAmong(written: string, { low, high }: ValueSpan): boolean {
  const span = readSpan(written.replace(/^integers?(?: values)? /i, ''));
  if (span || low < high || low < 0) return span !== undefined && span.low <= low && high <= span.high;
  const [, step = '', first = ''] = /\b(0x[\da-f]+|\d+) \* N \+ (0x[\da-f]+|\d+)\b/i.exec(written) ?? [];
  if (Number(step)) return low >= BigInt(first) && (low - BigInt(first)) % BigInt(step) === 0n;
  const mask = /\b0x([\da-f]*\?[\da-f?]*)/i.exec(written)?.[1]?.replaceAll('?', '.') ?? '';
  return new RegExp(`^${mask}$`, 'i').test(low.toString(16).padStart(mask.length, '0'));
}

/** "greater than 65535", ">=256", "less than -65536" */
const OPEN_RANGE = /^(?:(?<above>>|greater than)|<|less than)(?<orEqual>=)? ?(?<bound>\S+)$/;

/** "100", "-7", "0x0b", "{0x13, 0x01}", "105-199", "-65536 to -261", "2001:db8::/32", "224.0.8.1-224.0.8.255" */
export function readSpan(written: string, radix: Radix = 10): ValueSpan | undefined {
  if (written.length > MAX_VALUE_CHARACTERS) return undefined;
  const text = written
    .toLowerCase()
    .replace(/^\{ ?(.+?) ?\}$/, '$1')
    .replace(/^(\S+) (?:and|or) (?:higher|above|greater)$/, '>=$1')
    .replace(/ ?– ?| - | to | through | ?\.{2,3} ?/, '-');
  const whole = readBytes(text) ?? readOne(text, radix) ?? readOpenRange(text, radix);
  const dash = text.indexOf('-', 1);
  if (whole || dash < 0) return whole;
  const first = text.slice(0, dash);
  const low = readOne(first, radix);
  const high = readOne(text.slice(dash + 1), first.startsWith('0x') ? 16 : radix);
  return low && high?.kind === low.kind && low.low <= high.high ? { ...low, high: high.high } : undefined;
}

function readOpenRange(text: string, radix: Radix): ValueSpan | undefined {
  const { above, orEqual, bound = '' } = OPEN_RANGE.exec(text)?.groups ?? {};
  const [end, step] = [readOne(bound, radix), orEqual ? 0n : 1n];
  if (end?.kind !== 'number') return undefined;
  return above ? { ...end, low: end.low + step, high: ZERO } : { ...end, low: -ZERO, high: end.high - step };
}

function readOne(text: string, radix: Radix): ValueSpan | undefined {
  const marked = /^(?:0x ?|u\+)([\da-f][\da-f ]*)$/.exec(text)?.[1];
  const inBits = radix === 16 ? undefined : /^0b([01]+)$/.exec(text)?.[1];
  const [digits, base]: [string, Radix] = marked ? [marked, 16] : inBits ? [inBits, 2] : [text, radix];
  const bare = base === 10 ? digits : digits.replaceAll(' ', '');
  if (!DIGITS[base].test(bare)) return readPrefix(text);
  const value = BigInt(PREFIXES[base] + bare);
  return value < ZERO && value > -ZERO ? { kind: 'number', low: value, high: value } : undefined;
}

/** A cipher suite is two bytes, of which either may be a range: "0x13,0x01", "0x00,0x60-66", "0x8B-99,*". */
function readBytes(text: string): ValueSpan | undefined {
  const [, first, firstEnd = first, second, secondEnd = second] =
    /^0x([\da-f]{2})(?:-([\da-f]{2}))?(?:, ?| )(?:0x([\da-f]{2})(?:-([\da-f]{2}))?|\*)$/.exec(text) ?? [];
  if (!first) return undefined;
  return {
    kind: 'number',
    low: BigInt(`0x${first}${second ?? '00'}`),
    high: BigInt(`0x${firstEnd}${secondEnd ?? 'ff'}`),
  };
}

function readPrefix(text: string): ValueSpan | undefined {
  const [, written, length] = /^([\da-f:.]+)(?:\/(\d{1,3}))?$/.exec(text) ?? [];
  if (!written) return undefined;
  // The IPv4 address space writes 42.0.0.0/8 as "042/8".
  const address = length === '8' && /^\d{1,3}$/.test(written) ? `${Number(written)}.0.0.0` : written;
  const kind = distinctRemoteAddr(address) === 'IPv4' ? 'ipv4' : 'ipv6';
  const hostBits = length === undefined ? 0n : BITS[kind] - BigInt(length);
  if (hostBits < 0n || (kind === 'ipv6' && !address.includes(':'))) return undefined;
  try {
    const value = kind === 'ipv4' ? convertIPv4ToBinary(address) : convertIPv6ToBinary(address);
    const low = (value >> hostBits) << hostBits;
    return { kind, low, high: low + (1n << hostBits) - 1n };
  } catch {
    return undefined;
  }
}
