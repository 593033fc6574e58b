/** A grammar whose names have been followed: plain RFC 5234, but for what could not be told. */
import type { Definition, Scope } from './scope';

export type Term =
  | { kind: 'alternation' | 'concatenation'; parts: Term[] }
  | { kind: 'repetition'; min: number; max: number; part: Term }
  | { kind: 'string'; text: string; caseSensitive: boolean }
  | { kind: 'octets' | 'codePoints'; low: number; high: number }
  | { kind: 'call'; rule: Rule }
  | Doubt;

/** What may or may not match. No verdict rests on it. */
export interface Doubt {
  kind: 'doubt';
  /** The name, or the rule that holds the prose. */
  name: string;
  scope: Scope;
  reason: string;
  /** The words of the prose value, if it is one. */
  prose?: string;
  /** The most that it could match; any text if absent. */
  atMost?: Term;
  /** A prose value that reads as a set, until the rules that it names are known. */
  set?: { base: Term; excluded: Term };
}

export interface Rule {
  name: string;
  scope: Scope;
  /** Its "=" and its "=/". */
  definitions: Definition[];
  body: Term;
  /** The RFC that uses it does not say where it comes from. */
  isInferred?: true;
}

export const EMPTY: Term = { kind: 'concatenation', parts: [] };

export function sequence(...terms: Term[]): Term {
  const parts = terms.filter((term) => term !== EMPTY);
  return parts.length > 1 ? { kind: 'concatenation', parts } : (parts[0] ?? EMPTY);
}

export function either(parts: Term[]): Term {
  return parts.length === 1 && parts[0] ? parts[0] : { kind: 'alternation', parts };
}

export function repeated(min: number, max: number, part: Term): Term {
  return max === 0 ? EMPTY : { kind: 'repetition', min, max, part };
}

export function literal(text: string): Term {
  return { kind: 'string', text, caseSensitive: false };
}

/** The term and all within it, but not within the rules that it calls. */
export function termsIn(term: Term, found = new Set<Term>()): Set<Term> {
  if (found.has(term)) return found;
  found.add(term);
  if ('parts' in term) for (const part of term.parts) termsIn(part, found);
  if ('part' in term) termsIn(term.part, found);
  if (term.kind === 'doubt' && term.atMost) termsIn(term.atMost, found);
  return found;
}

export function mapParts(term: Term, change: (part: Term) => Term): Term {
  if ('parts' in term) return { ...term, parts: term.parts.map(change) };
  return 'part' in term ? { ...term, part: change(term.part) } : term;
}

/** The rules, and all that they need, nearest first. */
export function closureOf(roots: Rule[]): Rule[] {
  const rules = new Set(roots);
  for (const { body } of rules)
    for (const term of termsIn(body)) if (term.kind === 'call') rules.add(term.rule);
  return [...rules];
}
