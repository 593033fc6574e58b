/** Turns each rule into states over octets. A rule that takes one octet becomes a set in the rules that use it. */
import { ALL_OCTETS, octetRange, type OctetSet, octetsOfString, singleOctets } from './octets';
import { ANY_TEXT, doubtOn, type UnknownTerm, repeated, type GrammarRule, type GrammarTerm } from './term';
import { memoize } from '../support/memoize';

/** A rule, or a doubt, which is entered only in the run where unknown terms match all that they might. */
export interface Production {
  index: number;
  rule?: GrammarRule;
  doubt?: UnknownTerm;
  start: State;
  /** By octet, whether a match can start with it; absent if a match can be empty. */
  opensWith?: Uint8Array;
}

export interface State {
  kind: 'octet' | 'fork' | 'call' | 'codePoint' | 'end';
  index: number;
  /** Where to go on: for a fork, each way, the least preferred first. */
  next: State[];
  set: OctetSet;
  accepts: Uint8Array;
  callee: Production | undefined;
  /** What it stands for, to say what was expected. For `codePoint`, the range that must come next. */
  terms: GrammarTerm[];
}

export interface Automaton {
  root: Production;
  states: number;
}

const NO_OCTETS = new Uint8Array(0);
/** Counted repeats are written out. This bounds the memory that they take, at about 20 MB. */
const MAX_STATES = 100_000;
/** Above mail's 998 octets a line. What repeats more often than this is a doubt. */
const MAX_COUNT = 4096;
const UTF8_LEADS = [
  octetRange(0, 0x7f),
  octetRange(0xc2, 0xdf),
  octetRange(0xe0, 0xef),
  octetRange(0xf0, 0xf4),
];
const UTF8_TAIL = octetRange(0x80, 0xbf);

class TooLarge extends Error {}

/** Undefined for a grammar that is too large. */
export function compile(root: GrammarRule): Automaton | undefined {
  const productions = new Map<GrammarRule | UnknownTerm, Production>();
  const singleOctet = singleOctets();
  let [states, termsBuilt, ruleInHand] = [0, 0, root];

  // One shape for all kinds keeps the matcher's loop fast.
  const state = (kind: State['kind'], next: State[], more?: Partial<State>): State => {
    if (states > MAX_STATES) throw new TooLarge();
    return {
      kind,
      index: states++,
      next,
      set: 0n,
      accepts: NO_OCTETS,
      callee: undefined,
      terms: [],
      ...more,
    };
  };
  const table = memoize((set: OctetSet) =>
    Uint8Array.from({ length: 256 }, (_, octet) => Number((set >> BigInt(octet)) & 1n)),
  );
  const octet = (set: OctetSet, terms: GrammarTerm[], next: State): State =>
    state('octet', [next], { set, accepts: table(set), terms });
  const fork = (ways: State[]): State => (ways.length === 1 && ways[0]) || state('fork', ways.toReversed());
  const productionOf = (of: GrammarRule | UnknownTerm): Production => {
    const [rule, doubt] = 'kind' in of ? [undefined, of] : [of, undefined];
    const index = productions.size;
    if (!productions.has(of))
      productions.set(of, { index, rule, doubt, start: state('end', []), opensWith: undefined });
    return productions.get(of) as Production;
  };

  /** The state from which `term` is matched, and then whatever `next` starts. */
  const build = (term: GrammarTerm, next: State): State => {
    // A repeat of nothing makes no state, but takes time.
    if (++termsBuilt > 4 * MAX_STATES) throw new TooLarge();
    const set = singleOctet(term);
    if (set !== undefined) return octet(set, term.kind === 'alternation' ? term.parts : [term], next);
    switch (term.kind) {
      case 'alternation': {
        const single = term.parts.filter((part) => singleOctet(part) !== undefined);
        const merged: GrammarTerm = { kind: 'alternation', parts: single };
        const parts = term.parts.flatMap((part) =>
          part === single[0] ? merged : single.includes(part) ? [] : part,
        );
        return fork(parts.map((part) => build(part, next)));
      }
      case 'concatenation':
        return term.parts.reduceRight((after, part) => build(part, after), next);
      case 'repetition':
        return repetition(term, next);
      case 'string':
        return octetsOfString(term).reduceRight(
          (after, octets, at) => octet(octets, [{ ...term, text: term.text.slice(at) }], after),
          next,
        );
      case 'octets':
      case 'codePoints': {
        let tails = next;
        const lengths = UTF8_LEADS.map((lead, length) => {
          if (length > 0) tails = octet(UTF8_TAIL, [], tails);
          return octet(lead, [], tails);
        });
        return state('codePoint', [fork(lengths)], { terms: [term] });
      }
      case 'call':
      case 'doubt':
        return state('call', [next], { callee: productionOf(term.kind === 'call' ? term.rule : term) });
    }
  };

  const repetition = ({ min, max, part }: GrammarTerm & { kind: 'repetition' }, next: State): State => {
    let start = next;
    if (max === Infinity && min <= MAX_COUNT) {
      start = state('fork', []);
      start.next = [next, build(part, start)];
    } else if (max > MAX_COUNT) {
      const doubt = doubtOn(ruleInHand.name, ruleInHand.scope, `it counts to more than ${MAX_COUNT}`);
      const beyond = build({ ...doubt, atMost: repeated(1, Infinity, part) }, next);
      start = min <= MAX_COUNT ? fork([next, beyond]) : beyond;
    }
    for (let count = max === Infinity ? 0 : Math.min(max, MAX_COUNT); count > min; count--)
      start = fork([build(part, start), next]);
    for (let count = Math.min(min, MAX_COUNT); count > 0; count--) start = build(part, start);
    return start;
  };

  const start = productionOf(root);
  try {
    for (const production of productions.values()) {
      const { rule, doubt } = production;
      ruleInHand = rule ?? ruleInHand;
      production.start = build(rule?.body ?? doubt?.atMost ?? ANY_TEXT, production.start);
    }
  } catch (error) {
    if (error instanceof TooLarge) return undefined;
    throw error;
  }
  for (const [production, set] of openings([...productions.values()]))
    if (set < NOTHING) production.opensWith = table(set);
  return { root: start, states };
}

/** Stands for the empty match among the octets that a match may open with. */
const NOTHING = ALL_OCTETS + 1n;

/** The octets that each production can open with. */
function openings(productions: Production[]): Map<Production, OctetSet> {
  const sets = new Map(productions.map((production) => [production, 0n]));
  const callers = new Map<Production, Set<Production>>();
  // A Set visits again what is deleted and added while it is walked.
  const stale = new Set(productions.toReversed());
  for (const production of stale) {
    stale.delete(production);
    let set = 0n;
    const reached = new Set([production.start]);
    for (const { kind, next, callee, set: own } of reached) {
      if (callee) callers.set(callee, (callers.get(callee) ?? new Set<Production>()).add(production));
      const opening = callee ? (sets.get(callee) ?? 0n) : kind === 'octet' ? own : NOTHING;
      set |= kind === 'end' ? NOTHING : opening & ALL_OCTETS;
      if (opening >= NOTHING) for (const state of next) reached.add(state);
    }
    if (set === sets.get(production)) continue;
    sets.set(production, set);
    for (const caller of callers.get(production) ?? []) stale.add(caller);
  }
  return sets;
}
