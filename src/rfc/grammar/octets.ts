/** Sets of octets, as the bits of a bigint. */
import { either, type GrammarRule, type GrammarTerm } from './term';

export type OctetSet = bigint;

/** How many rules deep a term is looked into. It keeps a long chain of rules within the stack. */
export const MAX_CALL_DEPTH = 16;

export function octetRange(low: number, high = low): OctetSet {
  return ((1n << BigInt(high - low + 1)) - 1n) << BigInt(low);
}

export const ALL_OCTETS = octetRange(0, 0xff);

/** One set for each octet of a string, with both cases of a letter unless case counts. */
export function octetsOfString({ text, caseSensitive }: GrammarTerm & { kind: 'string' }): OctetSet[] {
  return [...new TextEncoder().encode(text)].map((octet) =>
    !caseSensitive && /[a-z]/i.test(String.fromCharCode(octet))
      ? octetRange(octet) | octetRange(octet ^ 0x20)
      : octetRange(octet),
  );
}

/** Gives the octets of a term that always takes exactly one, and undefined for any other term. */
export type SingleOctet = (term: GrammarTerm) => OctetSet | undefined;

export function singleOctets(): SingleOctet {
  const known = new Map<GrammarRule, OctetSet | undefined>();
  const setOf = (term: GrammarTerm, depth: number): OctetSet | undefined => {
    if (term.kind === 'octets') return octetRange(term.low, term.high);
    if (term.kind === 'string') return /^[\0-\x7f]$/.test(term.text) ? octetsOfString(term)[0] : undefined;
    if (term.kind === 'alternation') {
      const sets = term.parts.map((part) => setOf(part, depth));
      return sets.every((set) => set !== undefined) ? sets.reduce((all, set) => all | set, 0n) : undefined;
    }
    if (term.kind !== 'call' || depth > MAX_CALL_DEPTH) return undefined;
    // Set first, so that a rule which calls itself is none.
    if (!known.has(term.rule))
      known.set(term.rule, undefined).set(term.rule, setOf(term.rule.body, depth + 1));
    return known.get(term.rule);
  };
  return (term) => setOf(term, 0);
}

export function termOfOctets(set: OctetSet): GrammarTerm {
  const bits = [...set.toString(2)].reverse().join('');
  const runs = [...bits.matchAll(/1+/g)];
  return either(runs.map(({ 0: run, index: low }) => ({ kind: 'octets', low, high: low + run.length - 1 })));
}

export function octetsIn(text: string): OctetSet {
  return octetsOfString({ kind: 'string', text, caseSensitive: true }).reduce((all, set) => all | set, 0n);
}
