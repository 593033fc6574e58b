/**
 * Earley's algorithm over the rules' states: every way through the grammar advances together, an octet at a time.
 * So alternatives have no order, repeats give back, left recursion ends, and nesting takes no stack.
 */
import type { Automaton, Production, State } from './automaton';
import type { GrammarTerm } from './term';

/** A rule and the octets that it took, in a list that runs backwards through its parent's. */
export interface ParseNode {
  production: Production;
  start: number;
  end: number;
  /** The last of its own parts. */
  last: ParseNode | undefined;
  before: ParseNode | undefined;
}

/** A production that was entered at some octet, once for all who wait for it there. */
interface Invocation {
  id: number;
  production: Production;
  start: number;
  waiting: EarleyItem[];
  /** Set once it has matched the empty string: its last part. */
  empty: { last: ParseNode | undefined } | undefined;
}

interface EarleyItem {
  state: State;
  entry: Invocation;
  last: ParseNode | undefined;
}

/** One run over some octets. `withDoubts`: a doubt matches all that it might; otherwise it matches nothing. */
export class Recognition {
  readonly outcome: 'match' | 'failure' | 'limit';
  steps = 0;
  metDoubt = false;
  /** The furthest octet that was reached, what could have come there, and the root's match up to it, if any. */
  offset = 0;
  readonly expected: GrammarTerm[] = [];
  whole: ParseNode | undefined;

  readonly #top: Invocation;
  #entries = 0;
  #round = 0;
  /** By state, the round in which it was last visited, and for which entry. Further entries go in `#visitedToo`. */
  readonly #visitedIn: Int32Array;
  readonly #visitedFor: Int32Array;
  readonly #visitedToo = new Set<number>();
  /** By production, its latest entry. */
  #latest: (Invocation | undefined)[] = [];

  constructor(
    private readonly automaton: Automaton,
    private readonly octets: Uint8Array,
    private readonly withDoubts: boolean,
    private readonly maxSteps: number,
  ) {
    this.#visitedIn = new Int32Array(automaton.states);
    this.#visitedFor = new Int32Array(automaton.states);
    this.#top = this.#enter(automaton.root, 0);
    this.outcome = this.#run([{ state: automaton.root.start, entry: this.#top, last: undefined }]);
  }

  #run(ways: EarleyItem[]): Recognition['outcome'] {
    for (; ; this.offset++) {
      const next = this.#advance(ways, this.offset);
      if (this.steps > this.maxSteps) return 'limit';
      if (this.offset === this.octets.length && this.whole) return 'match';
      if (next.length === 0) break;
      ways = next;
    }
    // Once more without looking ahead, to see all that could have come.
    this.#advance(ways, this.offset, this.expected);
    return 'failure';
  }

  #enter(production: Production, start: number): Invocation {
    return { id: this.#entries++, production, start, waiting: [], empty: undefined };
  }

  #isFirstVisit({ index }: State, { id }: Invocation): boolean {
    if (this.#visitedIn[index] !== this.#round) {
      this.#visitedIn[index] = this.#round;
      this.#visitedFor[index] = id;
      return true;
    }
    const { size } = this.#visitedToo;
    return (
      this.#visitedFor[index] !== id && this.#visitedToo.add(id * this.automaton.states + index).size > size
    );
  }

  /** The ways that take the octet at `at`. Depth first, so of two equal ways the earlier alternative is kept. */
  #advance(ways: EarleyItem[], at: number, expected?: GrammarTerm[]): EarleyItem[] {
    this.#round++;
    if (this.#visitedToo.size > 0) this.#visitedToo.clear();
    if (expected) this.#latest = [];
    this.whole = undefined;
    const octet = this.octets[at] ?? -1;
    const onward: EarleyItem[] = [];
    const open = ways.toReversed();
    for (let way = open.pop(); way && this.steps++ <= this.maxSteps; way = open.pop()) {
      const { state, entry, last } = way;
      if (!this.#isFirstVisit(state, entry)) continue;
      const next = state.next[0] as State;
      switch (state.kind) {
        case 'octet':
          if (expected) expected.push(...state.terms);
          else if (octet >= 0 && state.accepts[octet]) onward.push({ state: next, entry, last });
          break;
        case 'fork':
          for (const each of state.next) open.push({ state: each, entry, last });
          break;
        case 'codePoint':
          if (expected) expected.push(...state.terms);
          else if (isInRange(codePointAt(this.octets, at), state.terms[0]))
            open.push({ state: next, entry, last });
          break;
        case 'call': {
          const callee = state.callee as Production;
          if (!expected && callee.opensWith && !(octet >= 0 && callee.opensWith[octet])) break;
          if (callee.doubt && !this.withDoubts) this.metDoubt ||= !expected;
          else this.#call(callee, { state: next, entry, last }, at, open);
          break;
        }
        case 'end':
          this.#complete(entry, last, at, open);
      }
    }
    return onward;
  }

  #call(production: Production, caller: EarleyItem, at: number, open: EarleyItem[]): void {
    let entry = this.#latest[production.index];
    if (entry?.start !== at) {
      entry = this.#latest[production.index] = this.#enter(production, at);
      open.push({ state: production.start, entry, last: undefined });
    }
    entry.waiting.push(caller);
    if (entry.empty) open.push(resumed(caller, entry, entry.empty.last, at));
  }

  #complete(entry: Invocation, last: ParseNode | undefined, at: number, open: EarleyItem[]): void {
    if (entry === this.#top)
      this.whole = { production: entry.production, start: 0, end: at, last, before: undefined };
    if (entry.start === at) entry.empty = { last };
    for (let index = entry.waiting.length - 1; index >= 0; index--)
      open.push(resumed(entry.waiting[index] as EarleyItem, entry, last, at));
  }
}

function resumed(
  caller: EarleyItem,
  called: Invocation,
  last: ParseNode | undefined,
  end: number,
): EarleyItem {
  const { production, start } = called;
  // Optional white space would be most of what a long text keeps.
  if (start === end && !last && !production.doubt) return caller;
  const taken = { production, start, end, last, before: caller.last };
  return { state: caller.state, entry: caller.entry, last: taken };
}

function isInRange(codePoint: number, range: GrammarTerm | undefined): boolean {
  return range?.kind === 'codePoints' && codePoint >= range.low && codePoint <= range.high;
}

/** -1 at the end, and inside a character. */
function codePointAt(octets: Uint8Array, at: number): number {
  const lead = octets[at] ?? 0x80;
  if (lead < 0xc0) return lead < 0x80 ? lead : -1;
  const length = Math.clz32(~lead << 24);
  return octets
    .subarray(at + 1, at + length)
    .reduce((value, tail) => (value << 6) | (tail & 0x3f), lead & (0x7f >> length));
}
