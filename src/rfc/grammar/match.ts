/** Tests strings against a rule. A verdict is true or false only where every reading of the grammar gives it. */
import { derived } from '../support/derived';
import { memoize } from '../support/memoize';
import { compile } from './automaton';
import { placeOf } from './look-up';
import { type MatchedPart, partsOf, productionsIn } from './parts';
import { printTerm } from './print';
import { Recognition, type ParseNode } from './recognise';
import { type GrammarQuery, type GrammarVariant, ResolvedGrammar } from './resolve';
import type { GrammarRule } from './term';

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

/** A string, and the steps that are left to the call for all of its strings. */
type Trial = { octets: Uint8Array; budget: { steps: number } };

/** Some tenths of a second. 100 KB of JSON takes two thirds of it. */
const MAX_STEPS = 4_000_000;
export const MAX_STEPS_A_CALL = 5 * MAX_STEPS;
const MAX_EXPECTED = 20;
const MAX_REASONS = 3;
/** A comma with nothing on one side of it. */
const EMPTY_ELEMENT = /(?:^|[,:=])[ \t]{0,20},|,[ \t]{0,20}$/;

export const CORRECTED: GrammarVariant = { withErrata: true };
export const TODAY: GrammarVariant = { withErrata: true, withUpdates: true };

const compiled = derived(compile);
const errataIn = derived(({ rules }: ResolvedGrammar) => errataOf(rules));

/** Keeps each reading of one rule, resolved and compiled on first use. The RFCs that they want must be loaded. */
export class Matcher {
  readonly #resolved = memoize(
    (_key, reading: GrammarVariant) => new ResolvedGrammar(this.question, reading),
  );

  constructor(private readonly question: GrammarQuery) {}

  read(reading: GrammarVariant = {}): ResolvedGrammar {
    const { withErrata, withUpdates, withoutGuesses, otherLists, rival = 0 } = reading;
    return this.#resolved([!withErrata, !withUpdates, !withoutGuesses, !otherLists, rival].join(), reading);
  }

  /** The RFCs to load before asking again, for every reading that a verdict may rest on. */
  wanted(): number[] {
    const all = [{}, CORRECTED, TODAY].flatMap((reading) => this.#rivalsOf(reading));
    return [...new Set(all.flatMap(({ wanted }) => wanted))];
  }

  #rivalsOf(reading: GrammarVariant): ResolvedGrammar[] {
    const count = Math.max(1, ...[...this.read(reading).alternatives.values()].map(({ length }) => length));
    return Array.from({ length: count }, (_, rival) => this.read({ ...reading, rival }));
  }

  match(input: string, budget = { steps: MAX_STEPS_A_CALL }): MatchOutcome {
    if (!input.isWellFormed()) return undecided('It holds half of a surrogate pair, which is no character.');
    const octets = new TextEncoder().encode(input);
    const trial = { octets, budget };
    const { taken, ...verdict } = this.#agreed(TODAY, trial);
    const { hasLists, replacements, unknown, rules } = this.read(TODAY);
    let result: MatchOutcome = { ...verdict, ...(taken && { parts: partsOf(taken, octets) }) };
    if (hasLists && verdict.matches !== null && EMPTY_ELEMENT.test(input)) {
      const other = this.#agreed({ ...TODAY, otherLists: true }, trial).matches;
      if (other === !verdict.matches)
        result.reason =
          'It has an empty list element, which a sender must not generate and a recipient must accept.';
    }

    const errata = errataIn(this.read(CORRECTED));
    const isUpdated = replacements.size > 0 || rules.length !== this.read(CORRECTED).rules.length;
    const corrected = isUpdated ? this.#agreed(CORRECTED, trial) : { ...verdict, taken };
    const published = errata.length > 0 ? this.#agreed({}, trial) : corrected;
    if (verdict.matches && unknown.length > 0)
      result = undecided(`It matches the rules that were read, but not known: ${unknown.join('; ')}.`);
    // With no steps left, the other readings were not run to their end.
    if (budget.steps <= 0) return result;
    if (corrected.matches !== verdict.matches && replacements.size > 0)
      result.reason ??= `Replaced since: ${[...replacements.values()].map((each) => `${each.name} (${placeOf(each)})`).join(', ')}.`;
    if (published.matches !== result.matches) result.asPublished = { matches: published.matches };
    if (corrected.matches !== published.matches) {
      const used = errataOf(productionsIn(corrected.taken).flatMap(({ rule }) => rule ?? []));
      result.withErrata = { matches: corrected.matches, errata: used.length > 0 ? used : errata };
    }
    return result;
  }

  #agreed(reading: GrammarVariant, trial: Trial): ParsedOutcome {
    const [first = { matches: null }, ...others] = this.#rivalsOf(reading).map((each) =>
      verdictOf(each, trial),
    );
    if (first.matches === null) return first;
    const { alternatives, guesses } = this.read(reading);
    if (others.some(({ matches }) => matches !== first.matches)) {
      const names = [...alternatives].map(
        ([name, locations]) => `${name} (${locations.map(placeOf).join(', ')})`,
      );
      return undecided(`It depends on which definition is meant: ${names.slice(0, MAX_REASONS).join('; ')}.`);
    }
    if (guesses.size === 0) return first;
    if (verdictOf(this.read({ ...reading, withoutGuesses: true }), trial).matches !== null) return first;
    const names = [...guesses].map(([name, location]) => `${name} is that of ${placeOf(location)}`);
    const outcome = first.matches ? 'matches' : 'does not match';
    return undecided(`It ${outcome} if ${names.slice(0, MAX_EXPECTED).join(', ')}; the RFC does not say so.`);
  }
}

function undecided(reason: string): MatchOutcome {
  return { matches: null, reason };
}

function verdictOf({ roots: [root] }: ResolvedGrammar, { octets, budget }: Trial): ParsedOutcome {
  const automaton = root && compiled(root);
  if (!automaton) return undecided('The grammar is too large to run.');
  const run = (withDoubts: boolean): Recognition => {
    const result = new Recognition(automaton, octets, withDoubts, Math.min(MAX_STEPS, budget.steps));
    budget.steps -= result.steps;
    return result;
  };
  const sure = run(false);
  if (sure.outcome === 'match') return { matches: true, taken: sure.whole };
  const { outcome, whole } = sure.outcome === 'failure' && sure.metDoubt ? run(true) : sure;
  if (outcome === 'limit')
    return undecided('The limit on work was reached. Send a shorter string, or fewer.');
  if (outcome === 'match') {
    const reasons = productionsIn(whole).flatMap(({ doubt }) =>
      doubt ? `${doubt.name} in ${doubt.scope.id.label}: ${doubt.reason}` : [],
    );
    return undecided(`It depends on ${[...new Set(reasons)].slice(0, MAX_REASONS).join('; and on ')}.`);
  }
  // Past a doubt, the furthest character says nothing.
  const expected = [...new Set(sure.expected.map(printTerm))].slice(0, MAX_EXPECTED);
  if (sure.whole) expected.push('end of input');
  return { matches: false, offset: charactersBefore(octets, sure.offset), expected };
}

function errataOf(rules: GrammarRule[]): number[] {
  return [...new Set(rules.flatMap(({ definitions }) => definitions.flatMap(({ errata = [] }) => errata)))];
}

/** Whole characters: each has one octet that is no continuation. */
function charactersBefore(octets: Uint8Array, offset: number): number {
  const isTail = (octet = 0): boolean => octet >> 6 === 2;
  return octets.subarray(0, offset).filter((octet) => !isTail(octet)).length - Number(isTail(octets[offset]));
}
