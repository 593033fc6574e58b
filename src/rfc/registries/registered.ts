/** An entry in the words by which its RFC may speak of it. */
import { spellingsOf } from './entries';
import type { StoredEntry } from './registry';
import { keyOf, readSpan } from './values';

export interface RegisteredAs {
  /** What the document may call it, the surest first. */
  names: string[];
  /** Its number in each base that the document may use. */
  values: string[];
  /** The title of its table, which says what kind of thing it is. */
  kind: string;
}

const HEX_WIDTHS = [1, 2, 4];

export function registeredAs({ value, name, fields, aliases = [] }: StoredEntry, kind: string): RegisteredAs {
  const span = value === undefined ? undefined : readSpan(value);
  const number = span?.kind === 'number' && span.low === span.high && span.low >= 0 ? span.low : undefined;
  const isName = value !== undefined && (span ? span.kind !== 'number' : /\p{L}/u.test(value));
  const others = Object.values(fields).filter((text) => aliases.includes(keyOf(text)));
  // Without its remark in brackets.
  const names = [isName ? value : undefined, name, ...others].flatMap((text = '') =>
    spellingsOf(text)
      .filter((each) => text.startsWith(each))
      .slice(-1),
  );
  const inHex = (width: number): string => `0x${number?.toString(16).padStart(width, '0')}`;
  const values = [
    isName ? undefined : value,
    ...(number === undefined ? [] : [String(number), ...HEX_WIDTHS.map(inHex)]),
  ];
  const distinct = (texts: (string | undefined)[]): string[] => [
    ...new Set(texts.flatMap((text) => text || [])),
  ];
  return { names: distinct(names), values: distinct(values), kind };
}
