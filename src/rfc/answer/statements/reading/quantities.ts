/** Numbers with their units and bounds: "at most 125 bytes", "two hours", "more than once". */
import { stem } from '../../../language/terms';
import { CARDINALS } from './number-words';
import { type Token, wordsOf } from './tokens';

export type Bound = '=' | '≠' | '<' | '≤' | '>' | '≥' | 'multiple' | 'step';

export interface Quantity {
  /** As written, with its unit. */
  text: string;
  /** As written, in its own unit. */
  number: number;
  /** In seconds for a time, in bytes for a size. */
  value: number;
  dimension?: 'time' | 'size';
  bound: Bound;
  /** Written in digits. */
  digits?: string;
  /** The stems of the words after it: what a count is a count of. */
  of: string[];
  /** It tells which message is meant, not what to put in it: "in a 405 response". */
  names: boolean;
}

const NUMBER_WORDS = new Map([
  ...CARDINALS,
  ...Object.entries({ once: 1, single: 1, twice: 2, several: 2, multiple: 2 }),
]);

const UNITS = new Map(
  (
    [
      ['time', 0.001, 'ms msec millisecond'],
      ['time', 1, 's sec second'],
      ['time', 60, 'min minute'],
      ['time', 3600, 'h hr hour'],
      ['time', 86_400, 'day'],
      ['time', 604_800, 'week'],
      ['time', 2_592_000, 'month'],
      ['time', 31_536_000, 'year'],
      ['size', 1 / 8, 'bit'],
      ['size', 1, 'byte octet character char'],
      ['size', 1024, 'k kb kib kilobyte'],
      ['size', 1024 ** 2, 'mb mib megabyte'],
      ['size', 1024 ** 3, 'gb gib gigabyte'],
    ] as const
  ).flatMap(([dimension, scale, names]) =>
    names.split(' ').map((name) => [stem(name), { dimension, scale }] as const),
  ),
);

const MORE = '(?:more|greater|larger|longer|higher|bigger|later|older)';
const LESS = '(?:less|fewer|smaller|shorter|lower|earlier)';
/** By the words before the number; the first that matches counts. */
const BOUNDS_BEFORE: [RegExp, Bound][] = [
  [
    new RegExp(
      `(?:\\b(?:no|not) (?:be )?${MORE} than|${LESS} than or equal to|at most|up to|within|not exceed|as (?:large|long|many|big|much) as|limited to)$`,
    ),
    '≤',
  ],
  [new RegExp(`(?:\\b(?:no|not) (?:be )?${LESS} than|${MORE} than or equal to|at least)$`), '≥'],
  [new RegExp(`(?:${MORE} than|\\bexceed(?:s|ing)?|\\babove|\\bover|\\bbeyond|in excess of)$`), '>'],
  [new RegExp(`(?:${LESS} than|\\bbelow|\\bunder)$`), '<'],
  [/other than$/, '≠'],
  [/\bmultiples? of$/, 'multiple'],
  [/\bby$/, 'step'],
  [/\bbetween \S+ (?:\S+ )?and$|\bonly$/, '≤'],
  [/\b(?:at least|minimum|min)(?: |$)/, '≥'],
  [/\b(?:at most|maximum|max)(?: |$)/, '≤'],
];
const OR_MORE = new RegExp(`^(?:\\S+ )?or (?:${MORE}|above)\\b`);
const OR_LESS = new RegExp(`^(?:\\S+ )?or (?:${LESS}|below)\\b`);
const NAMING = /\b(?:in|to|for|on|of) (?:a|an|any|the|all|every)$|\b(?:on|for|rfc|our)$/;
/** "125", "-1", "0.5", "0xff", "2^14", "2^31-1", "12-byte", "200ms" */
const NUMERAL = /^(0x[\da-f]{1,16}|-?\d{1,20}(?:\.\d{1,9})?)(?:\^(\d{1,3})(-1)?)?-?([a-z]{1,12})?$/;
const REACH = 9;

function boundOf(before: string, after: string): Bound {
  if (OR_MORE.test(after)) return '≥';
  // "between 16 and 256", "1 to 16 bytes"
  if ((before.endsWith('between') && /^(?:\S+ )?and /.test(after)) || /^to \d/.test(after)) return '≥';
  if (/(?:^| )\d{1,20} to$/.test(before)) return '≤';
  if (OR_LESS.test(after)) return '≤';
  const lead = before.replace(/ (?:a|an|the)$/, '');
  return BOUNDS_BEFORE.find(([pattern]) => pattern.test(lead))?.[1] ?? '=';
}

function numberIn(word: string): { number: number; digits?: string; suffix?: string } | undefined {
  const [, digits, power = '1', less, suffix] = NUMERAL.exec(word) ?? [];
  if (digits) return { number: Number(digits) ** Number(power) - (less ? 1 : 0), digits, suffix };
  const [head = '', tail] = word.split('-');
  const number = NUMBER_WORDS.get(head);
  return number === undefined ? undefined : { number, suffix: tail };
}

function quantityAt(tokens: Token[], at: number): Quantity | undefined {
  const { text = '', word = '' } = tokens[at] ?? {};
  if (/^non-?zero$/.test(word))
    return { text: '0', number: 0, value: 0, bound: '≠', digits: '0', of: [], names: false };
  const found = numberIn(word);
  if (!found) return undefined;
  const { number, digits, suffix } = found;
  const next = tokens[at + 1]?.word ?? '';
  const unit = UNITS.get(stem(suffix ?? next));
  // "0-RTT" and "2xx" are names, and "a multiple of" and "one of" count nothing.
  if ((suffix && !unit) || (!digits && /^(?:of|million|billion)$/.test(next))) return undefined;
  const before = wordsOf(tokens.slice(Math.max(0, at - REACH), at));
  const bound = /^(?:several|multiple)$/.test(word)
    ? '≥'
    : boundOf(before, wordsOf(tokens.slice(at + 1, at + 4)));
  // In "the registered one" and "once it is open", neither is a number.
  const counts = unit || bound !== '=' || /\b(?:exactly|to|be)$/.test(before);
  if ((word === 'one' || word === 'once') && !counts) return undefined;
  return {
    text: unit && !suffix ? `${text} ${next}` : text,
    number,
    value: number * (unit?.scale ?? 1),
    dimension: unit?.dimension,
    bound,
    digits,
    of:
      /^(?:once|twice)$/.test(word) || next === 'times'
        ? []
        : tokens.slice(at + 1, at + 6).flatMap(({ parts }) => parts),
    names: !unit && NAMING.test(before),
  };
}

export function readQuantities(tokens: Token[]): Quantity[] {
  return tokens.flatMap((_, at) => quantityAt(tokens, at) ?? []);
}
