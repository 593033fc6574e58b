/** Finds the document that defines a name, as the document that uses it means the name. */
import { CORE_RULES } from './extract/core';
import {
  correctedScope,
  type Definition,
  definitionsOf,
  incrementsOf,
  type Nearness,
  nearnessTo,
  preferring,
  publishedScope,
  type Scope,
} from './scope';
import { CORE, type Source } from './source';

/** Why an RFC is not at hand. Only `out_of_reach` may pass. */
export type Absence = 'out_of_reach' | 'unpublished' | 'not_followed';
/** The RFCs that have been asked for so far. */
export type Shelf = Pick<Map<number, Source | Absence>, 'get'>;

/** One definition of a name. Without `base`, the document only adds alternatives to it. */
export interface Home {
  scope: Scope;
  name: string;
  base?: Definition;
  isInferred?: boolean;
}

/** The homes that a name may have, the likeliest first; or why that cannot be told. */
export type Homes = Home[] | string;

const REASONS = { out_of_reach: 'is out of reach', not_followed: 'was not read' };
/** The RFC that a name is taken from may have imported it in its turn. */
const MAX_HOPS = 2;

export class Finder {
  /** RFCs that are not on the shelf yet, by how surely they are needed: 0 for one that is cited for a name. */
  readonly wanted: Set<number>[] = [];
  readonly core = publishedScope(CORE);

  constructor(
    private readonly shelf: Shelf,
    private readonly withErrata: boolean,
  ) {}

  scopeOf(source: Source): Scope {
    return this.withErrata ? correctedScope(source) : publishedScope(source);
  }

  /** `user`: the definition that the name stands in. */
  find(scope: Scope, name: string, user: Definition): Homes {
    const own = this.own(scope, name, nearnessTo(scope, user));
    // `Host = "Host" ":" host` does not mean itself, nor does CHAR mean a rule `char`.
    const isOther = ({ base }: Home): boolean =>
      base !== undefined && base.name !== name && (base === user || CORE_RULES.has(name));
    return own.length > 0 && !own.every(isOther) ? own : this.imported(scope, name);
  }

  own(scope: Scope, name: string, nearness?: Nearness): Home[] {
    let bases = definitionsOf(scope, name, nearness);
    if (bases.length > 1) bases = preferring(bases, (base) => !this.#isQuoted(scope, base));
    if (bases.length > 0) return bases.map((base) => ({ scope, name: base.name, base }));
    return incrementsOf(scope, name)
      .slice(0, 1)
      .map((increment) => ({ scope, name: increment.name }));
  }

  /** An RFC that changes another's rule often shows the old one first. */
  #isQuoted(scope: Scope, { name, expression }: Definition): boolean {
    const updated = this.#scopes(
      scope,
      scope.updates.length > 0 ? scope.updates : scope.grammar.citedForSyntax,
      0,
    );
    const earlier = typeof updated === 'string' ? [] : updated.flatMap((each) => definitionsOf(each, name));
    return earlier.some((old) => JSON.stringify(old.expression) === JSON.stringify(expression));
  }

  imported(scope: Scope, name: string): Homes {
    const homes = this.#imported(scope, name, MAX_HOPS);
    return homes.length > 0 ? homes : 'it is defined neither there nor in an RFC that is cited for it';
  }

  #imported(scope: Scope, name: string, hops: number): Homes {
    if (CORE_RULES.has(name)) return this.own(this.core, name);
    const cited = citedWith(scope, name);
    const stated = this.inRfcs(scope, cited, name, 0, hops);
    if (stated.length > 0) return stated;
    if (CORE_RULES.has(name.toUpperCase())) return this.own(this.core, name);
    // A name may have been dropped from the RFC that it is said to be in: `alphanum` from RFC 3986.
    const replaced = cited
      .map((rfc) => this.shelf.get(rfc))
      .flatMap((source) => (typeof source === 'object' ? source.obsoletes : []));
    const guesses = [
      scope.updates,
      scope.grammar.citedForSyntax,
      ...(hops === MAX_HOPS ? [scope.normative, replaced] : []),
    ];
    for (const [at, rfcs] of guesses.entries()) {
      const homes = this.inRfcs(scope, rfcs, name, at + 1, rfcs === scope.updates ? hops : 0);
      if (typeof homes === 'string') return homes;
      if (homes.length > 0) return homes.map((home) => ({ ...home, isInferred: true }));
    }
    return [];
  }

  /** Empty where all of them were read, and none defines it. */
  inRfcs(user: Scope, rfcs: number[], name: string, rank = 0, hops = MAX_HOPS): Homes {
    const read = this.#scopes(user, rfcs, rank);
    if (typeof read === 'string') return read;
    // The definition of ABNF is cited for its notation and its core rules, not for its `comment` or `name`.
    const scopes = read.filter(({ byName }) => !byName.has('rulelist'));
    let homes = scopes.flatMap((scope) => this.own(scope, name));
    // One that only points on, or adds to it, yields to one that defines it.
    homes = preferring(homes, ({ base }) => base !== undefined && base.expression?.kind !== 'prose');
    homes = preferring(homes, ({ scope }) => user.normative.some((rfc) => rfc === scope.id.rfc));
    if (homes.length > 0 || hops === 0) return homes;
    for (const scope of scopes.filter(({ uses }) => uses.has(name.toLowerCase()))) {
      const further = this.#imported(scope, name, hops - 1);
      if (further.length > 0) return further;
    }
    return [];
  }

  #scopes(user: Scope, rfcs: number[], rank: number): Scope[] | string {
    const scopes: Scope[] = [];
    let gap: string | undefined;
    for (const rfc of new Set(rfcs)) {
      if (rfc === user.id.rfc) continue;
      const source = this.shelf.get(rfc);
      if (source === undefined) (this.wanted[rank] ??= new Set()).add(rfc);
      if (typeof source === 'object') scopes.push(this.scopeOf(source));
      else if (source !== 'unpublished')
        gap = `RFC ${rfc}, which may define it, ${REASONS[source ?? 'not_followed']}`;
    }
    return gap ?? scopes;
  }
}

export function citedWith({ grammar }: Scope, name: string): number[] {
  const wanted = name.toLowerCase();
  return grammar.citedWith.find(([cited]) => cited === wanted)?.[1] ?? [];
}
