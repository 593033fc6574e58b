/** A grammar whose names have been followed: plain RFC 5234, but for what could not be told. */
import type { ParsedDefinition, GrammarScope } from './scope';

export type GrammarTerm =
  | { kind: 'alternation' | 'concatenation'; parts: GrammarTerm[] }
  | { kind: 'repetition'; min: number; max: number; part: GrammarTerm }
  | { kind: 'string'; text: string; caseSensitive: boolean }
  | { kind: 'octets' | 'codePoints'; low: number; high: number }
  | { kind: 'call'; rule: GrammarRule }
  | UnknownTerm;

/** What may or may not match. No verdict rests on it. */
export interface UnknownTerm {
  kind: 'doubt';
  /** The name, or the rule that holds the prose. */
  name: string;
  scope: GrammarScope;
  reason: string;
  /** The words of the prose value, if it is one. */
  prose?: string;
  /** The most that it could match; any text if absent. */
  atMost?: GrammarTerm;
  /** A prose value that reads as a set, until the rules that it names are known. */
  set?: { base: GrammarTerm; excluded: GrammarTerm };
}

export interface GrammarRule {
  name: string;
  scope: GrammarScope;
  /** Its "=" and its "=/". */
  definitions: ParsedDefinition[];
  body: GrammarTerm;
  /** The RFC that uses it does not say where it comes from. */
  isInferred?: true;
}

export const EMPTY: GrammarTerm = { kind: 'concatenation', parts: [] };

export const ANY_TEXT = repeated(0, Infinity, { kind: 'octets', low: 0, high: 0xff });

export function sequence(...terms: GrammarTerm[]): GrammarTerm {
  const parts = terms.filter((term) => term !== EMPTY);
  return parts.length > 1 ? { kind: 'concatenation', parts } : (parts[0] ?? EMPTY);
}

export function either(parts: GrammarTerm[]): GrammarTerm {
  return parts.length === 1 && parts[0] ? parts[0] : { kind: 'alternation', parts };
}

export function repeated(min: number, max: number, part: GrammarTerm): GrammarTerm {
  return max === 0 ? EMPTY : { kind: 'repetition', min, max, part };
}

export function literal(text: string): GrammarTerm {
  return { kind: 'string', text, caseSensitive: false };
}

export function doubtOn(name: string, scope: GrammarScope, reason: string): UnknownTerm {
  return { kind: 'doubt', name, scope, reason };
}

/** The term and all within it, but not within the rules that it calls. */
export function termsIn(term: GrammarTerm, found = new Set<GrammarTerm>()): Set<GrammarTerm> {
  if (found.has(term)) return found;
  found.add(term);
  if ('parts' in term) for (const part of term.parts) termsIn(part, found);
  if ('part' in term) termsIn(term.part, found);
  if (term.kind === 'doubt' && term.atMost) termsIn(term.atMost, found);
  return found;
}

export function mapParts(term: GrammarTerm, change: (part: GrammarTerm) => GrammarTerm): GrammarTerm {
  if ('parts' in term) return { ...term, parts: term.parts.map(change) };
  return 'part' in term ? { ...term, part: change(term.part) } : term;
}

export function callees({ body }: GrammarRule): GrammarRule[] {
  return [...termsIn(body)].flatMap((term) => (term.kind === 'call' ? term.rule : []));
}

/** The rules, and all that they need, nearest first. */
export function closureOf(roots: GrammarRule[]): GrammarRule[] {
  const rules = new Set(roots);
  for (const rule of rules) for (const callee of callees(rule)) rules.add(callee);
  return [...rules];
}

const COMMA = literal(',');

/**
 * Writes out HTTP's list operator: `1#element`. `space` is what may stand around a comma. Empty elements, where
 * allowed, do not count toward `min` and `max`.
 */
export function expandList(
  { min, max }: { min: number; max: number },
  element: GrammarTerm,
  space: GrammarTerm,
  allowsEmpty: boolean,
): GrammarTerm {
  if (max === 0) return EMPTY;
  const comma = sequence(space, COMMA);
  const further = sequence(allowsEmpty ? repeated(1, Infinity, comma) : comma, space, element);
  const elements = sequence(element, repeated(Math.max(0, min - 1), max - 1, further));
  if (!allowsEmpty) return min > 0 ? elements : repeated(0, 1, elements);
  const trailing = repeated(0, Infinity, comma);
  const list = sequence(repeated(0, Infinity, sequence(COMMA, space)), elements, trailing);
  return min > 0 ? list : repeated(0, 1, either([list, sequence(COMMA, trailing)]));
}
