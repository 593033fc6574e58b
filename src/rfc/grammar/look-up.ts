/** Finds the document that defines a name, as the document that uses it means the name. */
import { CORE_RULES } from './extract/core';
import {
  correctedScope,
  type ParsedDefinition,
  definitionsOf,
  incrementsOf,
  type Nearness,
  nearnessTo,
  preferring,
  publishedScope,
  type GrammarScope,
} from './scope';
import { CORE, type GrammarSource } from './source';

/** Why an RFC is not at hand. Only `out_of_reach` may pass. */
export type Absence = 'out_of_reach' | 'unpublished' | 'not_followed';
/** The RFCs that have been asked for so far. */
export type LoadedGrammars = Pick<Map<number, GrammarSource | Absence>, 'get'>;

/** One definition of a name. Without `base`, the document only adds alternatives to it. */
export interface RuleLocation {
  scope: GrammarScope;
  name: string;
  base?: ParsedDefinition;
  isInferred?: boolean;
}

/** The locations that a name may have, the likeliest first; or why that cannot be told. */
export type RuleLookup = RuleLocation[] | string;

const REASONS = { out_of_reach: 'is out of reach', not_followed: 'was not read' };
/** The RFC that a name is taken from may have imported it in its turn. */
const MAX_HOPS = 2;

export class RuleFinder {
  /** RFCs that are not loaded yet, by how surely they are needed: 0 for one that is cited for a name. */
  readonly wanted: Set<number>[] = [];
  readonly core = publishedScope(CORE);

  constructor(
    private readonly loaded: LoadedGrammars,
    private readonly withErrata: boolean,
  ) {}

  scopeOf(source: GrammarSource): GrammarScope {
    return this.withErrata ? correctedScope(source) : publishedScope(source);
  }

  /** `user`: the definition that the name stands in. */
  find(scope: GrammarScope, name: string, user: ParsedDefinition): RuleLookup {
    const own = this.own(scope, name, nearnessTo(scope, user));
    // `Host = "Host" ":" host` does not mean itself, nor does CHAR mean a rule `char`.
    const isOther = ({ base }: RuleLocation): boolean =>
      base !== undefined && base.name !== name && (base === user || CORE_RULES.has(name));
    return own.length > 0 && !own.every(isOther) ? own : this.imported(scope, name);
  }

  own(scope: GrammarScope, name: string, nearness?: Nearness): RuleLocation[] {
    let bases = definitionsOf(scope, name, nearness);
    if (bases.length > 1) bases = preferring(bases, (base) => !this.#isQuoted(scope, base));
    if (bases.length > 0) return bases.map((base) => ({ scope, name: base.name, base }));
    return incrementsOf(scope, name)
      .slice(0, 1)
      .map((increment) => ({ scope, name: increment.name }));
  }

  /** An RFC that changes another's rule often shows the old one first. */
  #isQuoted(scope: GrammarScope, { name, expression }: ParsedDefinition): boolean {
    const updated = this.#scopes(
      scope,
      scope.updates.length > 0 ? scope.updates : scope.grammar.citedForSyntax,
      0,
    );
    const earlier = typeof updated === 'string' ? [] : updated.flatMap((each) => definitionsOf(each, name));
    return earlier.some((old) => JSON.stringify(old.expression) === JSON.stringify(expression));
  }

  imported(scope: GrammarScope, name: string): RuleLookup {
    const locations = this.#imported(scope, name, MAX_HOPS);
    return locations.length > 0
      ? locations
      : 'it is defined neither there nor in an RFC that is cited for it';
  }

  #imported(scope: GrammarScope, name: string, hops: number): RuleLookup {
    if (CORE_RULES.has(name)) return this.own(this.core, name);
    const cited = citedWith(scope, name);
    const stated = this.inRfcs(scope, cited, name, 0, hops);
    if (stated.length > 0) return stated;
    if (CORE_RULES.has(name.toUpperCase())) return this.own(this.core, name);
    // A name may have been dropped from the RFC that it is said to be in: `alphanum` from RFC 3986.
    const replaced = cited
      .map((rfc) => this.loaded.get(rfc))
      .flatMap((source) => (typeof source === 'object' ? source.obsoletes : []));
    const guesses = [
      scope.updates,
      scope.grammar.citedForSyntax,
      ...(hops === MAX_HOPS ? [scope.normative, replaced] : []),
    ];
    for (const [at, rfcs] of guesses.entries()) {
      const locations = this.inRfcs(scope, rfcs, name, at + 1, rfcs === scope.updates ? hops : 0);
      if (typeof locations === 'string') return locations;
      if (locations.length > 0) return locations.map((location) => ({ ...location, isInferred: true }));
    }
    return [];
  }

  /** Empty where all of them were read, and none defines it. */
  inRfcs(user: GrammarScope, rfcs: number[], name: string, rank = 0, hops = MAX_HOPS): RuleLookup {
    const read = this.#scopes(user, rfcs, rank);
    if (typeof read === 'string') return read;
    // The definition of ABNF is cited for its notation and its core rules, not for its `comment` or `name`.
    const scopes = read.filter(({ byName }) => !byName.has('rulelist'));
    let locations = scopes.flatMap((scope) => this.own(scope, name));
    // One that only points on, or adds to it, yields to one that defines it.
    locations = preferring(locations, ({ base }) => base !== undefined && base.expression?.kind !== 'prose');
    locations = preferring(locations, ({ scope }) => user.normative.some((rfc) => rfc === scope.id.rfc));
    if (locations.length > 0 || hops === 0) return locations;
    for (const scope of scopes.filter(({ uses }) => uses.has(name.toLowerCase()))) {
      const further = this.#imported(scope, name, hops - 1);
      if (further.length > 0) return further;
    }
    return [];
  }

  #scopes(user: GrammarScope, rfcs: number[], rank: number): GrammarScope[] | string {
    const scopes: GrammarScope[] = [];
    let gap: string | undefined;
    for (const rfc of new Set(rfcs)) {
      if (rfc === user.id.rfc) continue;
      const source = this.loaded.get(rfc);
      if (source === undefined) (this.wanted[rank] ??= new Set()).add(rfc);
      if (typeof source === 'object') scopes.push(this.scopeOf(source));
      else if (source !== 'unpublished')
        gap = `RFC ${rfc}, which may define it, ${REASONS[source ?? 'not_followed']}`;
    }
    return gap ?? scopes;
  }
}

export function citedWith({ grammar }: GrammarScope, name: string): number[] {
  const wanted = name.toLowerCase();
  return grammar.citedWith.find(([cited]) => cited === wanted)?.[1] ?? [];
}
