/** Tests strings against a rule. A verdict is true or false only where every reading of the grammar gives it. */
import { memoize } from '../support/memoize';
import { compile } from './automaton';
import { placeOf } from './look-up';
import { everythingIn, type MatchedPart, partsOf } from './parts';
import { printTerm } from './print';
import { recognise, type Recognition, type ParseNode } from './recognise';
import { type GrammarQuery, type GrammarVariant, Resolver, type ResolvedGrammar } from './resolve';
import type { UnknownTerm, GrammarRule } from './term';

export interface MatchOutcome {
  matches: boolean | null;
  /** Why it is null, or what else to know. */
  reason?: string;
  /** In code points. */
  offset?: number;
  expected?: string[];
  parts?: MatchedPart[];
  /** Where the grammar as it is printed gives another result. */
  asPublished?: { matches: boolean | null };
  withErrata?: { matches: boolean | null; errata: number[] };
}

type ParsedOutcome = MatchOutcome & { taken?: ParseNode };

/** The steps that are left to a call, for all of its strings. */
export interface Budget {
  steps: number;
}

/** Some tenths of a second. 100 KB of JSON takes two thirds of it. */
const MAX_STEPS = 4_000_000;
export const MAX_STEPS_A_CALL = 5 * MAX_STEPS;
const MAX_EXPECTED = 20;
const MAX_REASONS = 3;
/** A comma with nothing on one side of it. */
const EMPTY_ELEMENT = /(?:^|[,:=])[ \t]{0,20},|,[ \t]{0,20}$/;

const CORRECTED: GrammarVariant = { withErrata: true };
export const TODAY: GrammarVariant = { withErrata: true, withUpdates: true };

/** Keeps each reading of one rule, resolved and compiled on first use. The RFCs that they want must be loaded. */
export class Matcher {
  readonly #resolved = memoize((_key, reading: GrammarVariant) =>
    new Resolver(this.question, reading).resolve(),
  );
  readonly #compiled = memoize((_key, root: GrammarRule | undefined) => root && compile(root));

  #errata?: number[];

  constructor(private readonly question: GrammarQuery) {}

  read(reading: GrammarVariant = {}): ResolvedGrammar {
    return this.#resolved(keyOf(reading), reading);
  }

  /** Every reading that a verdict may rest on. */
  readings(): GrammarVariant[] {
    return [{}, CORRECTED, TODAY].flatMap((reading) => this.#variantsOf(reading));
  }

  #variantsOf(reading: GrammarVariant): GrammarVariant[] {
    const count = Math.max(1, ...[...this.read(reading).alternatives.values()].map(({ length }) => length));
    return Array.from({ length: count }, (_, rival) => ({ ...reading, rival }));
  }

  match(input: string, budget: Budget = { steps: MAX_STEPS_A_CALL }): MatchOutcome {
    if (!input.isWellFormed())
      return { matches: null, reason: 'It holds half of a surrogate pair, which is no character.' };
    const octets = new TextEncoder().encode(input);
    const { taken, ...verdict } = this.#agreed(TODAY, octets, budget);
    const { hasLists, replacements, unknown, rules } = this.read(TODAY);
    let result: MatchOutcome = { ...verdict, ...(taken && { parts: partsOf(taken, octets) }) };
    if (hasLists && verdict.matches !== null && EMPTY_ELEMENT.test(input)) {
      const other = this.#agreed({ ...TODAY, otherLists: true }, octets, budget).matches;
      if (other === !verdict.matches)
        result.reason =
          'It has an empty list element, which a sender must not generate and a recipient must accept.';
    }

    const errata = (this.#errata ??= errataOf(this.read(CORRECTED).rules));
    const isUpdated = replacements.size > 0 || rules.length !== this.read(CORRECTED).rules.length;
    const corrected = isUpdated ? this.#agreed(CORRECTED, octets, budget) : { ...verdict, taken };
    const published = errata.length > 0 ? this.#agreed({}, octets, budget) : corrected;
    if (verdict.matches && unknown.length > 0)
      result = {
        matches: null,
        reason: `It matches the rules that were read, but not known: ${unknown.join('; ')}.`,
      };
    // With no steps left, the other readings were not run to their end.
    if (budget.steps <= 0) return result;
    if (corrected.matches !== verdict.matches && replacements.size > 0)
      result.reason ??= `Replaced since: ${[...replacements.values()].map((each) => `${each.name} (${placeOf(each)})`).join(', ')}.`;
    if (published.matches !== result.matches) result.asPublished = { matches: published.matches };
    if (corrected.matches !== published.matches) {
      const nodes = corrected.taken ? [...everythingIn(corrected.taken)] : [];
      const used = errataOf(nodes.flatMap(({ production }) => production.rule ?? []));
      result.withErrata = { matches: corrected.matches, errata: used.length > 0 ? used : errata };
    }
    return result;
  }

  #agreed(reading: GrammarVariant, octets: Uint8Array, budget: Budget): ParsedOutcome {
    const [first = { matches: null }, ...others] = this.#variantsOf(reading).map((each) =>
      this.#verdict(each, octets, budget),
    );
    if (first.matches === null) return first;
    if (others.every(({ matches }) => matches === first.matches))
      return this.#unlessGuessed(first, reading, octets, budget);
    const alternatives = [...this.read(reading).alternatives]
      .slice(0, MAX_REASONS)
      .map(([name, locations]) => `${name} (${locations.map(placeOf).join(', ')})`);
    return { matches: null, reason: `It depends on which definition is meant: ${alternatives.join('; ')}.` };
  }

  #unlessGuessed(
    verdict: MatchOutcome,
    reading: GrammarVariant,
    octets: Uint8Array,
    budget: Budget,
  ): MatchOutcome {
    const guesses = [...this.read(reading).guesses].map(
      ([name, location]) => `${name} is that of ${placeOf(location)}`,
    );
    if (guesses.length === 0) return verdict;
    if (this.#verdict({ ...reading, withoutGuesses: true }, octets, budget).matches !== null) return verdict;
    const [outcome, names] = [
      verdict.matches ? 'matches' : 'does not match',
      guesses.slice(0, MAX_EXPECTED).join(', '),
    ];
    return { matches: null, reason: `It ${outcome} if ${names}; the RFC does not say so.` };
  }

  #verdict(reading: GrammarVariant, octets: Uint8Array, budget: Budget): ParsedOutcome {
    const automaton = this.#compiled(keyOf(reading), this.read(reading).roots[0]);
    if (!automaton) return { matches: null, reason: 'The grammar is too large to run.' };
    const run = (withDoubts: boolean): Recognition => {
      const result = recognise(automaton, octets, withDoubts, Math.min(MAX_STEPS, budget.steps));
      budget.steps -= result.steps;
      return result;
    };
    const sure = run(false);
    if (sure.outcome === 'match') return { matches: true, taken: sure.taken };
    const possible = sure.outcome === 'failure' && sure.metDoubt ? run(true) : sure;
    if (possible.outcome === 'limit')
      return { matches: null, reason: 'The limit on work was reached. Send a shorter string, or fewer.' };
    if (possible.outcome === 'match') {
      const doubts = [...everythingIn(possible.taken)].flatMap(({ production }) => production.doubt ?? []);
      return {
        matches: null,
        reason: `It depends on ${[...new Set(doubts.map(explain))].slice(0, MAX_REASONS).join('; and on ')}.`,
      };
    }
    // Past a doubt, the furthest character says nothing.
    const { offset, expected, mayEnd } = sure.outcome === 'failure' ? sure : possible;
    return {
      matches: false,
      offset: charactersBefore(octets, offset),
      expected: [
        ...[...new Set(expected.map(printTerm))].slice(0, MAX_EXPECTED),
        ...(mayEnd ? ['end of input'] : []),
      ],
    };
  }
}

function keyOf({ withErrata, withUpdates, withoutGuesses, otherLists, rival = 0 }: GrammarVariant): string {
  return [!withErrata, !withUpdates, !withoutGuesses, !otherLists, rival].join();
}

function errataOf(rules: GrammarRule[]): number[] {
  return [...new Set(rules.flatMap(({ definitions }) => definitions.flatMap(({ errata = [] }) => errata)))];
}

function explain({ name, scope, reason }: UnknownTerm): string {
  return `${name} in ${scope.id.label}: ${reason}`;
}

/** Whole characters: each has one octet that is no continuation. */
function charactersBefore(octets: Uint8Array, offset: number): number {
  const isTail = (octet = 0): boolean => octet >> 6 === 2;
  return octets.subarray(0, offset).filter((octet) => !isTail(octet)).length - Number(isTail(octets[offset]));
}
