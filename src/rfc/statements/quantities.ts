/** Numbers with their units and bounds: "at most 125 bytes", "two hours", "between 16 and 256 octets". */
import { printed, type Token, wordAt } from '../language/clauses/tokens';
import { isContent, singular } from '../language/clauses/words';

export type Bound = '=' | '≠' | '<' | '≤' | '>' | '≥' | 'multiple';

export interface Quantity {
  /** In seconds for a time, in bytes for a size. */
  value: number;
  dimension?: 'time' | 'size';
  bound: Bound;
  /** Its words: the bound, the number and the unit. */
  tokens: Token[];
  /** The words after a number without a unit: what it is a count of. */
  counted: Token[];
}

const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen twenty`.split(/\s+/);
const NUMBER_WORDS = new Map([
  ...SMALL.map((word, value) => [word, value] as const),
  ...'thirty forty fifty sixty seventy eighty ninety'
    .split(' ')
    .map((word, at) => [word, 30 + 10 * at] as const),
  ...Object.entries({ single: 1, once: 1, twice: 2 }),
]);
/** A number of several words is not read, lest "two hundred" count as two. */
const LARGE = /^(?:hundred|thousand|million|billion)$/;

const UNITS = new Map(
  (
    [
      ['time', 0.001, 'ms msec millisecond'],
      ['time', 1, 's sec second'],
      ['time', 60, 'min minute'],
      ['time', 3600, 'h hour'],
      ['time', 86_400, 'day'],
      ['time', 604_800, 'week'],
      ['time', 2_592_000, 'month'],
      ['time', 31_536_000, 'year'],
      ['size', 1 / 8, 'bit'],
      ['size', 1, 'byte octet character'],
      ['size', 1024, 'kb kib kilobyte'],
      ['size', 1024 ** 2, 'mb mib megabyte'],
      ['size', 1024 ** 3, 'gb gib gigabyte'],
    ] as const
  ).flatMap(([dimension, scale, names]) =>
    names.split(' ').map((name) => [name, { dimension, scale }] as const),
  ),
);

const MORE = '(?:more|greater|larger|longer|higher|bigger)';
const LESS = '(?:less|fewer|smaller|shorter|lower)';
/** By the words before the number; the first that matches counts. */
const BOUNDS = (
  [
    [
      `not? ${MORE} than|${LESS} than or equal to|at most|up to|within|as (?:large|long|many|big) as|maximum of`,
      '≤',
    ],
    [`not? ${LESS} than|${MORE} than or equal to|at least|minimum of|between`, '≥'],
    [`${MORE} than|exceeds?|exceeding|above|over|beyond`, '>'],
    [`${LESS} than|below|under`, '<'],
    ['other than', '≠'],
    ['multiples? of', 'multiple'],
  ] as const
).map(([words, bound]) => ({ pattern: new RegExp(`\\b(?:${words})$`), bound }));
const LONGEST_BOUND = 5;
const OPEN_END = new RegExp(`^or (?:(${MORE})|${LESS})$`);

/** "125", "-1", "0.5", "0xff", "2^14", "12-byte", "200ms" */
const NUMERAL = /^(0x[\da-f]{1,16}|-?\d{1,20}(?:\.\d{1,9})?|[a-z]+(?=-|$))(?:\^(\d{1,2})(-1)?)?-?([a-z]+)?$/;

function wordsOf(tokens: Token[]): string {
  return printed(tokens).toLowerCase();
}

function quantityAt(tokens: Token[], at: number): Quantity | undefined {
  const [, digits = '', power = '1', less, suffix] =
    NUMERAL.exec(wordAt(tokens, at).replaceAll(',', '')) ?? [];
  const number = /\d/.test(digits) ? Number(digits) : NUMBER_WORDS.get(digits);
  const [previous, next] = [wordAt(tokens, at - 1), wordAt(tokens, at + 1)];
  const unit = UNITS.get(singular(suffix ?? next));
  // "0-RTT" is a name, and "Section 5" and "one of" count nothing.
  if (
    number === undefined ||
    (suffix && !unit) ||
    // "eight zero bytes"
    NUMBER_WORDS.has(previous) ||
    /^(?:sections?|rfc|appendix|figure|table)$/.test(previous) ||
    (digits === 'one' && !unit && !isContent(next))
  )
    return undefined;
  let end = at + (unit && !suffix ? 2 : 1);
  const before = wordsOf(tokens.slice(Math.max(at - LONGEST_BOUND, 0), at));
  const stated = BOUNDS.find(({ pattern }) => pattern.test(before));
  const openEnd = OPEN_END.exec(wordsOf(tokens.slice(end, end + 2)));
  if (openEnd) end += 2;
  // "2^32 - 1" is a sum, and "goes up by 1" a step.
  if ([previous, next].some((word) => /^[-+*]$/.test(word)) || previous === 'by') return undefined;
  return {
    value: (number ** Number(power) - (less ? 1 : 0)) * (unit?.scale ?? 1),
    dimension: unit?.dimension,
    bound: openEnd ? (openEnd[1] ? '≥' : '≤') : (stated?.bound ?? '='),
    tokens: tokens.slice(at - (stated?.pattern.exec(before)?.[0].split(' ').length ?? 0), end),
    counted: unit || !isContent(wordAt(tokens, end)) ? [] : tokens.slice(end, end + 3),
  };
}

export function quantitiesIn(tokens: Token[]): Quantity[] {
  if (tokens.some(({ word }) => LARGE.test(word))) return [];
  const quantities = tokens.flatMap((_, at) => quantityAt(tokens, at) ?? []);
  // "between 16 and 256 octets", "1 to 16 bytes": the unit of the second is that of both.
  quantities.forEach((high, at) => {
    const low = quantities[at - 1];
    const link = tokens.findIndex((token) => token === high.tokens[0]) - 1;
    if (!low || low.tokens.at(-1) !== tokens[link - 1]) return;
    if (wordAt(tokens, link) !== (wordAt(low.tokens, 0) === 'between' ? 'and' : 'to')) return;
    const scale = low.dimension ? 1 : (UNITS.get(singular(wordAt(high.tokens, 1)))?.scale ?? 1);
    Object.assign(low, {
      bound: '≥',
      value: low.value * scale,
      dimension: high.dimension,
      counted: high.counted,
    });
    high.bound = '≤';
  });
  return quantities;
}

export function admits({ bound, value }: Quantity, given: number): boolean {
  if (bound === 'multiple') return given % value === 0;
  if (given === value) return '=≤≥'.includes(bound);
  return (given < value ? '≠<≤' : '≠>≥').includes(bound);
}
