/** Finds the document that defines a name, as the document that uses it means the name. */
import { CORE_RULES } from '../../extract/grammar/core';
import {
  correctedScope,
  type Definition,
  definitionsOf,
  incrementsOf,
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

/** The homes that a name may have, the likeliest first; or why it has none. */
export type Homes = Home[] | string;

const REASONS = {
  out_of_reach: 'is out of reach',
  not_followed: 'was not read',
};
/** An RFC that is cited for a name may have imported it in its turn. */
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
  find(scope: Scope, name: string, user?: Definition, isNear?: (sectionIndex: number) => boolean): Homes {
    const own = this.own(scope, name, isNear);
    // `Host = "Host" ":" host` does not mean itself, nor does CHAR mean a rule `char`.
    const isOther = ({ base }: Home): boolean =>
      base !== undefined && base.name !== name && (base === user || CORE_RULES.has(name));
    return own.length > 0 && !own.every(isOther) ? own : this.imported(scope, name);
  }

  own(scope: Scope, name: string, isNear?: (sectionIndex: number) => boolean): Home[] {
    const bases = definitionsOf(scope, name, isNear);
    if (bases.length > 0) return bases.map((base) => ({ scope, name: base.name, base }));
    return incrementsOf(scope, name)
      .slice(0, 1)
      .map((increment) => ({ scope, name: increment.name }));
  }

  imported(scope: Scope, name: string): Homes {
    if (CORE_RULES.has(name)) return this.own(this.core, name);
    const cited = this.inRfcs(scope, citedWith(scope, name), name);
    if (cited.length > 0) return cited;
    if (CORE_RULES.has(name.toUpperCase())) return this.own(this.core, name);
    for (const [at, rfcs] of [scope.updates, scope.grammar.citedForSyntax, scope.normative].entries()) {
      const homes = this.inRfcs(scope, rfcs, name, at + 1);
      if (typeof homes === 'string') return homes;
      if (homes.length > 0) return homes.map((home) => ({ ...home, isInferred: true }));
    }
    return 'it is defined neither there nor in an RFC that is cited for it';
  }

  /** Empty where all of them were read, and none defines it. */
  inRfcs(user: Scope, rfcs: number[], name: string, rank = 0, hops = rank === 0 ? MAX_HOPS : 0): Homes {
    const homes: Home[] = [];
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
    if (gap) return gap;
    for (const scope of scopes) homes.push(...this.own(scope, name));
    // One that only points on, or adds to it, yields to one that defines it.
    const defining = homes.filter(({ base }) => base && base.expression?.kind !== 'prose');
    if (homes.length > 0 || hops === 0) return defining.length > 0 ? defining : homes;
    return (
      scopes
        .map((scope) => this.inRfcs(scope, citedWith(scope, name), name, rank, hops - 1))
        .find(({ length }) => length > 0) ?? []
    );
  }
}

export function citedWith({ grammar }: Scope, name: string): number[] {
  const wanted = name.toLowerCase();
  return grammar.citedWith.find(([cited]) => cited === wanted)?.[1] ?? [];
}
