/** The markers of an <ol> whose items have no derivedCounter. */
import type { Element } from '@xmldom/xmldom';
import { attribute } from './dom';

const ALPHABET_SIZE = 26;
const MAX_ROMAN = 3999;
const ROMAN_PLACES = ['ivx', 'xlc', 'cdm', 'm'];
/** Each decimal digit, as positions in its place's letters: 4 is "iv", "xl" or "cd". */
const ROMAN_DIGITS = ['', '0', '00', '000', '01', '1', '10', '100', '1000', '02'];
const SHORT_TYPES = new Map([
  ['1', '%d.'],
  ['a', '%c.'],
  ['A', '%C.'],
  ['i', '%i.'],
  ['I', '%I.'],
]);

/** <ol type="REQ-%d:" start="12"> marks its second item "REQ-13:". */
export function counterAt(list: Element, index: number): string {
  const type = attribute(list, 'type') ?? '1';
  const start = attribute(list, 'start') ?? '';
  const count = (/^\d{1,9}$/.test(start) ? Number(start) : 1) + index;
  return (SHORT_TYPES.get(type) ?? type).replace(/%([dcCiI])/, (_, style: string) => {
    if (style === 'd') return String(count);
    const counter = style.toLowerCase() === 'c' ? letters(count) : roman(count);
    return style === style.toUpperCase() ? counter.toUpperCase() : counter;
  });
}

/** 1 is "a", 27 is "aa". */
export function letters(count: number): string {
  if (count < 1) return '';
  const last = String.fromCharCode('a'.charCodeAt(0) + ((count - 1) % ALPHABET_SIZE));
  return letters(Math.floor((count - 1) / ALPHABET_SIZE)) + last;
}

function roman(count: number): string {
  if (count > MAX_ROMAN) return String(count);
  const places = [...String(count)].reverse().map((digit, place) => {
    const positions = [...(ROMAN_DIGITS[Number(digit)] ?? '')];
    return positions.map((position) => ROMAN_PLACES[place]?.[Number(position)]).join('');
  });
  return places.reverse().join('');
}
