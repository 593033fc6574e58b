/** Writes out HTTP's list operator: `1#element`. */
import { either, literal, repeated, sequence, type GrammarTerm } from './term';

const COMMA = literal(',');

/** `space` is what may stand around a comma. Empty elements, where allowed, do not count toward `min` and `max`. */
export function expandList(
  min: number,
  max: number,
  element: GrammarTerm,
  space: GrammarTerm,
  allowsEmpty: boolean,
): GrammarTerm {
  if (max === 0) return sequence();
  const comma = sequence(space, COMMA);
  const further = sequence(allowsEmpty ? repeated(1, Infinity, comma) : comma, space, element);
  const elements = sequence(element, repeated(Math.max(0, min - 1), max - 1, further));
  if (!allowsEmpty) return min > 0 ? elements : repeated(0, 1, elements);
  const trailing = repeated(0, Infinity, comma);
  const list = sequence(repeated(0, Infinity, sequence(COMMA, space)), elements, trailing);
  return min > 0 ? list : repeated(0, 1, either([list, sequence(COMMA, trailing)]));
}
