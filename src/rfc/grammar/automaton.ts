/** Turns each rule into states over octets. A rule that takes one octet becomes a set in the rules that use it. */
import { ALL_OCTETS, hasOctet, octetRange, type OctetSet, octetsOfString, singleOctets } from './octets';
import { ANY_TEXT, doubtOn, type UnknownTerm, repeated, type GrammarRule, type GrammarTerm } from './term';

/** A rule, or a doubt, which is entered only in the run where unknown terms match all that they might. */
export interface Production {
  index: number;
  rule?: GrammarRule;
  doubt?: UnknownTerm;
  start: State;
  /** By octet, whether a match can start with it; absent if a match can be empty. */
  opensWith?: Uint8Array;
}

/** One shape for all kinds, which keeps the matcher's loop fast. */
export class State {
  index = 0;
  set: OctetSet = 0n;
  accepts: Uint8Array = NO_OCTETS;
  callee: Production | undefined = undefined;
  /** What it stands for, to say what was expected. For `codePoint`, the range that must come next. */
  terms: GrammarTerm[] = [];

  /** `next` is where to go on: for a fork, each way, the least preferred first. */
  constructor(
    readonly kind: 'octet' | 'fork' | 'call' | 'codePoint' | 'end',
    public next: State[],
  ) {}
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
  try {
    return new Compiler(root).automaton;
  } catch (error) {
    if (error instanceof TooLarge) return undefined;
    throw error;
  }
}

class Compiler {
  readonly automaton: Automaton;
  readonly #productions = new Map<GrammarRule | UnknownTerm, Production>();
  readonly #tables = new Map<OctetSet, Uint8Array>();
  readonly #singleOctet = singleOctets();
  #states = 0;
  #terms = 0;
  /** The rule that is being built. */
  #rule: GrammarRule;

  constructor(root: GrammarRule) {
    this.#rule = root;
    const start = this.#production(root);
    for (const production of this.#productions.values()) {
      this.#rule = production.rule ?? this.#rule;
      production.start = this.#build(
        production.rule?.body ?? production.doubt?.atMost ?? ANY_TEXT,
        production.start,
      );
    }
    for (const [production, set] of openings([...this.#productions.values()]))
      production.opensWith = this.#table(set);
    this.automaton = { root: start, states: this.#states };
  }

  #production(of: GrammarRule | UnknownTerm): Production {
    const [rule, doubt] = 'kind' in of ? [undefined, of] : [of, undefined];
    const production = this.#productions.get(of) ?? {
      index: this.#productions.size,
      rule,
      doubt,
      start: this.#state('end', []),
      opensWith: undefined,
    };
    this.#productions.set(of, production);
    return production;
  }

  #state(kind: State['kind'], next: State[]): State {
    const state = new State(kind, next);
    state.index = this.#states++;
    if (state.index > MAX_STATES) throw new TooLarge();
    return state;
  }

  #table(set: OctetSet): Uint8Array {
    const table =
      this.#tables.get(set) ?? Uint8Array.from({ length: 256 }, (_, octet) => Number(hasOctet(set, octet)));
    this.#tables.set(set, table);
    return table;
  }

  #octet(set: OctetSet, terms: GrammarTerm[], next: State): State {
    return Object.assign(this.#state('octet', [next]), { set, accepts: this.#table(set), terms });
  }

  #fork(ways: State[]): State {
    return ways.length === 1 && ways[0] ? ways[0] : this.#state('fork', ways.toReversed());
  }

  /** The state from which `term` is matched, and then whatever `next` starts. */
  #build(term: GrammarTerm, next: State): State {
    // A repeat of nothing makes no state, but takes time.
    if (++this.#terms > 4 * MAX_STATES) throw new TooLarge();
    const set = this.#singleOctet(term);
    if (set !== undefined) return this.#octet(set, term.kind === 'alternation' ? term.parts : [term], next);
    switch (term.kind) {
      case 'alternation': {
        const single = term.parts.filter((part) => this.#singleOctet(part) !== undefined);
        const merged: GrammarTerm = { kind: 'alternation', parts: single };
        const parts = term.parts.flatMap((part) =>
          part === single[0] ? merged : single.includes(part) ? [] : part,
        );
        return this.#fork(parts.map((part) => this.#build(part, next)));
      }
      case 'concatenation':
        return term.parts.reduceRight((after, part) => this.#build(part, after), next);
      case 'repetition':
        return this.#repetition(term, next);
      case 'string':
        return octetsOfString(term).reduceRight(
          (after, octets, at) => this.#octet(octets, [{ ...term, text: term.text.slice(at) }], after),
          next,
        );
      case 'octets':
      case 'codePoints': {
        let tails = next;
        const lengths = UTF8_LEADS.map((lead, length) => {
          if (length > 0) tails = this.#octet(UTF8_TAIL, [], tails);
          return this.#octet(lead, [], tails);
        });
        return Object.assign(this.#state('codePoint', [this.#fork(lengths)]), { terms: [term] });
      }
      case 'call':
      case 'doubt':
        return Object.assign(this.#state('call', [next]), {
          callee: this.#production(term.kind === 'call' ? term.rule : term),
        });
    }
  }

  #repetition({ min, max, part }: GrammarTerm & { kind: 'repetition' }, next: State): State {
    const { name, scope } = this.#rule;
    const reason = `it counts to more than ${MAX_COUNT}`;
    const beyond = { ...doubtOn(name, scope, reason), atMost: repeated(1, Infinity, part) };
    let start = next;
    if (max === Infinity && min <= MAX_COUNT) {
      start = this.#state('fork', []);
      start.next = [next, this.#build(part, start)];
    } else if (max > MAX_COUNT) {
      start = this.#fork([...(min <= MAX_COUNT ? [next] : []), this.#build(beyond, next)]);
    }
    for (let count = max === Infinity ? 0 : Math.min(max, MAX_COUNT); count > min; count--)
      start = this.#fork([this.#build(part, start), next]);
    for (let count = Math.min(min, MAX_COUNT); count > 0; count--) start = this.#build(part, start);
    return start;
  }
}

/** Stands for the empty match among the octets that a match may open with. */
const NOTHING = ALL_OCTETS + 1n;

/** The octets that each production can open with, for those that cannot be empty. */
function openings(productions: Production[]): [Production, OctetSet][] {
  const sets = new Map<Production | undefined, OctetSet>();
  const callers = new Map<Production | undefined, Set<Production>>();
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
    if (set === (sets.get(production) ?? 0n)) continue;
    sets.set(production, set);
    for (const caller of callers.get(production) ?? []) stale.add(caller);
  }
  return productions.flatMap((production): [Production, OctetSet][] => {
    const set = sets.get(production) ?? 0n;
    return set < NOTHING ? [[production, set]] : [];
  });
}
