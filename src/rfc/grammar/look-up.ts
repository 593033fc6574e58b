/** Finds the document that defines a name, as the document that uses it means the name. */
import { labelOf } from '../document/id';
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
  /** The user of the name does not say that it is from this RFC. */
  isInferred?: boolean;
  /** Nor does it say that its grammar builds on this RFC's, so no verdict may rest on it. */
  isGuess?: boolean;
}

/** The locations that a name may have, the likeliest first; or why that cannot be told. */
export type RuleLookup = RuleLocation[] | string;

const REASONS = { out_of_reach: 'is out of reach', not_followed: 'was not read' };
/** The RFC that a name is taken from may have imported it in its turn. */
const MAX_HOPS = 2;

export class RuleFinder {
  /** RFCs that are not loaded yet, by how surely they are needed: 0 for one that is cited for a name. */
  readonly wanted: Set<number>[] = [];
  /** What may have changed a rule that was looked up, and could not be read. */
  readonly unknown = new Set<string>();
  readonly core = publishedScope(CORE);

  constructor(
    private readonly loaded: LoadedGrammars,
    private readonly withErrata = false,
  ) {}

  scopeOf(source: GrammarSource): GrammarScope {
    return this.withErrata ? correctedScope(source) : publishedScope(source);
  }

  /** `user`: the definition that the name stands in. */
  find(scope: GrammarScope, name: string, user: ParsedDefinition): RuleLookup {
    const own = this.own(scope, name, nearnessTo(scope, user));
    if (own.length === 0) return this.imported(scope, name);
    // ABNF ignores the case of a name. But `host` does not mean `Host = "Host" ":" host`, nor CHAR a rule `char`.
    const isOther = ({ base, name: defined }: RuleLocation): boolean =>
      defined !== name &&
      (scope.isCaseSensitive || CORE_RULES.has(name) || base === user || isHeaderField(base));
    if (!own.every(isOther)) return own;
    const imported = this.imported(scope, name);
    if (typeof imported === 'string') return imported;
    return imported.map((each) => ({ ...each, isGuess: each.isInferred }));
  }

  own(scope: GrammarScope, name: string, nearness?: Nearness): RuleLocation[] {
    let bases = definitionsOf(scope, name, nearness);
    if (bases.length > 1) bases = preferring(bases, (base) => !this.#isQuoted(scope, base));
    const [increment] = incrementsOf(scope, name);
    if (bases.length === 0 && increment) return [{ scope, name: increment.name }];
    return bases.map((base) => ({ scope, name: base.name, base }));
  }

  /** An RFC that changes another's rule often shows the old one first. */
  #isQuoted(scope: GrammarScope, definition: ParsedDefinition): boolean {
    const rfcs = scope.updates.length > 0 ? scope.updates : scope.grammar.citedForSyntax;
    const updated = this.#scopes(scope, rfcs, 0);
    if (typeof updated === 'string') return false;
    return updated.some((each) =>
      definitionsOf(each, definition.name).some((old) => isSame(definition, old)),
    );
  }

  imported(scope: GrammarScope, name: string): RuleLookup {
    const found = this.#imported(scope, name, MAX_HOPS);
    return found.length > 0 ? found : 'it is defined neither there nor in an RFC that is cited for it';
  }

  #imported(scope: GrammarScope, name: string, hops: number): RuleLookup {
    if (CORE_RULES.has(name)) return this.own(this.core, name);
    const cited = citedWith(scope, name);
    const stated = this.inRfcs(scope, cited, name, { hops });
    if (stated.length > 0) return stated;
    if (CORE_RULES.has(name.toUpperCase())) return this.own(this.core, name);
    // A name may have been dropped from the RFC that it is said to be in: `alphanum` from RFC 3986.
    const replaced = cited
      .map((rfc) => this.loaded.get(rfc))
      .flatMap((source) => (typeof source === 'object' ? source.obsoletes : []));
    const others = [scope.updates, scope.grammar.citedForSyntax];
    if (hops === MAX_HOPS) others.push(replaced, scope.normative);
    for (const [at, rfcs] of others.entries()) {
      const found = this.inRfcs(scope, rfcs, name, {
        rank: at + 1,
        hops: at === 0 ? hops : 0,
        isExact: true,
      });
      if (typeof found === 'string') return found;
      const isGuess = rfcs === scope.normative;
      if (found.length > 0) return found.map((location) => ({ ...location, isInferred: true, isGuess }));
    }
    return [];
  }

  /** Empty where all of them were read, and none defines it. */
  inRfcs(
    user: GrammarScope,
    rfcs: number[],
    name: string,
    { rank = 0, hops = MAX_HOPS, isExact = false } = {},
  ): RuleLookup {
    const read = this.#scopes(user, rfcs, rank);
    if (typeof read === 'string') return read;
    // The definition of ABNF is cited for its notation and its core rules, not for its `comment` or `name`.
    const scopes = read.filter(({ byName }) => !byName.has('rulelist'));
    let locations = scopes.flatMap((scope) =>
      this.own(scope, name).filter((found) => found.name === name || !(isExact || scope.isCaseSensitive)),
    );
    locations = preferring(locations, isDefinition);
    locations = preferring(locations, ({ scope }) => user.normative.some((rfc) => rfc === scope.id.rfc));
    if (locations.length > 0 || hops === 0) return locations;
    for (const scope of scopes.filter(({ uses }) => uses.has(name.toLowerCase()))) {
      const further = this.#imported(scope, name, hops - 1);
      if (further.length > 0) return further;
    }
    return [];
  }

  /** The other rules of that very name in the current RFCs that update its RFC, the latest first. */
  namesakesOf({ scope, name, base }: RuleLocation): RuleLocation[] {
    if (scope.hasGaps) this.unknown.add(`the errata and updates of ${scope.id.label}`);
    return scope.updatedBy
      .filter((rfc) => rfc > Number(scope.id.rfc))
      .sort((a, b) => b - a)
      .flatMap((rfc) => {
        const read = this.#scopes(scope, [rfc], 0);
        if (typeof read !== 'string') return read.filter(({ obsoletedBy }) => obsoletedBy.length === 0);
        this.unknown.add(`what ${labelOf(rfc)} changes`);
        return [];
      })
      .flatMap((updater) => this.own(updater, name))
      .filter((later) => later.name === name && isDefinition(later) && !isSame(later.base, base));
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
        gap = `${labelOf(rfc)}, which may define it, ${REASONS[source ?? 'not_followed']}`;
    }
    return gap ?? scopes;
  }
}

/** It neither points on to another RFC, nor only adds to a rule. */
function isDefinition({ base }: RuleLocation): boolean {
  return base !== undefined && base.expression?.kind !== 'prose';
}

function isHeaderField(definition?: ParsedDefinition): boolean {
  return /^([\w-]+)\s*=\s*"\1(?::"|"\s*":")/i.test(definition?.text ?? '');
}

function isSame(one?: ParsedDefinition, other?: ParsedDefinition): boolean {
  return JSON.stringify(one?.expression) === JSON.stringify(other?.expression);
}

export function placeOf({ scope, base }: RuleLocation): string {
  return labelOf(scope.id.name, base && scope.sections[base.sectionIndex]?.name);
}

export function citedWith({ grammar }: GrammarScope, name: string): number[] {
  const wanted = name.toLowerCase();
  return grammar.citedWith.find(([cited]) => cited === wanted)?.[1] ?? [];
}
