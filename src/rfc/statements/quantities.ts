/** Numbers with their units and bounds: "at most 125 bytes", "two hours". */
import { printed, type Token, wordAt } from '../language/clauses/tokens';
import { isContent, singular } from '../language/clauses/words';

export interface Quantity {
  /** In milliseconds for a time, in bits for a size. */
  value: number;
  dimension?: 'time' | 'size';
  bound: '=' | '≠' | '<' | '≤' | '>' | '≥';
  /** Its words: the bound, the number and the unit. */
  tokens: Token[];
}

const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
/** Months, years and kilobytes have no exact size, so they are words like any other. */
const TIMES = { ms: 1, millisecond: 1, second: 1e3, minute: 6e4, hour: 3.6e6, day: 8.64e7, week: 6.048e8 };
const SIZES = { bit: 1, byte: 8, octet: 8 };
const SCALES = new Map(Object.entries({ ...TIMES, ...SIZES }));

const MORE = '(?:more|greater|larger|longer|higher|bigger)';
const LESS = '(?:less|fewer|smaller|shorter|lower)';
/** By the words before the number; the first that matches counts. */
const BOUNDS: [Quantity['bound'], RegExp][] = [
  ['≤', new RegExp(`\\b(?:no ${MORE} than|${LESS} than or equal to|at most|up to|within|maximum of)$`)],
  ['≥', new RegExp(`\\b(?:no ${LESS} than|${MORE} than or equal to|at least|minimum of)$`)],
  ['>', new RegExp(`\\b(?:${MORE} than|exceeds?|exceeding)$`)],
  ['<', new RegExp(`\\b${LESS} than$`)],
  ['≠', /\b(?:other than|not)$/],
];
const OPEN_END = new RegExp(`^or (?:(${MORE})|${LESS})$`);
/** "125", "-1", "0.5", "0xff", "2^14", "12-byte", "200ms", "two" */
const NUMERAL = /^(0x[\da-f]{1,13}|-?\d{1,15}(?:\.\d{1,3})?|[a-z]+(?=-|$))(?:\^(\d\d?))?-?([a-z]+)?$/;
export const OPPOSITE_BOUNDS = { '=': '≠', '≠': '=', '<': '≥', '≥': '<', '>': '≤', '≤': '>' } as const;

export function quantityAt(tokens: Token[], at: number): Quantity | undefined {
  const [, digits = '', power = '1', suffix] = NUMERAL.exec(wordAt(tokens, at).replaceAll(',', '')) ?? [];
  const number = /\d/.test(digits) ? Number(digits) ** Number(power) : NUMBER_WORDS.indexOf(digits);
  if (number < 0 && !/\d/.test(digits)) return undefined;
  const unit = singular(suffix ?? wordAt(tokens, at + 1));
  const scale = SCALES.get(unit);
  const before = printed(tokens.slice(Math.max(at - 5, 0), at)).toLowerCase();
  // "0-RTT" is a name, "one of" counts nothing, and "a multiple of 4" is not 4.
  if ((suffix && !scale) || (digits === 'one' && !isContent(unit))) return undefined;
  if (/(?:multiple|power|factor|increment)s? of$/.test(before)) return undefined;
  const end = at + (scale && !suffix ? 2 : 1);
  const [bound = '=', pattern] = BOUNDS.find(([, words]) => words.test(before)) ?? [];
  const openEnd = OPEN_END.exec(printed(tokens.slice(end, end + 2)));
  return {
    value: Math.round(number * (scale ?? 1) * 1e3) / 1e3,
    dimension: scale ? (unit in SIZES ? 'size' : 'time') : undefined,
    bound: openEnd ? (openEnd[1] ? '≥' : '≤') : bound,
    tokens: tokens.slice(at - (pattern?.exec(before)?.[0].split(' ').length ?? 0), openEnd ? end + 2 : end),
  };
}

/** Whether all that `given` says lies within `limit`, or some of it surely does not. Undefined where neither follows. */
export function isWithin(given: Quantity, { value, bound, dimension }: Quantity): boolean | undefined {
  if (given.dimension !== dimension) return undefined;
  if (given.bound === bound && given.value === value) return true;
  const admits = (given.value === value ? '=≤≥' : given.value < value ? '≠<≤' : '≠>≥').includes(bound);
  // "up to 12" reaches 12, and says nothing of how far down it goes.
  const isSameWay = (given.bound === '≤' ? '<≤' : '>≥').includes(bound);
  return given.bound === '=' || ('≤≥'.includes(given.bound) && (isSameWay || !admits)) ? admits : undefined;
}
