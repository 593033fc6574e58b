/** Follows every name that some rules need, each in the scope of the document that uses it. */
import { citedRfcs } from '../references/citations';
import { CORE_RULES } from './extract/core';
import { type Expression, nodesOf } from './extract/syntax';
import { withImpliedSpace } from './implied-space';
import { expandList } from './lists';
import { citedWith, Finder, type Home, type Homes, type Shelf } from './look-up';
import { singleOctets } from './octets';
import { pointedNames, proseSet, without } from './prose';
import { type Definition, definitionsOf, hasCodePoints, incrementsOf, type Scope } from './scope';
import type { Source } from './source';
import { closureOf, type Doubt, either, EMPTY, mapParts, repeated, type Rule, type Term } from './term';

/** One way to read a grammar. Without any of these it is read as published. */
export interface Reading {
  withErrata?: boolean;
  /** Which definition is taken where a name has several. */
  rival?: number;
  /** Lists allow empty elements where the RFC's own do not, and the other way round. */
  otherLists?: boolean;
}

export interface Question {
  source: Source;
  shelf: Shelf;
  names: string[];
  /** The sections whose definitions are meant, where a name has several. */
  isMeant?: (sectionIndex: number) => boolean;
}

export interface Resolved {
  /** One for each name that is known. */
  roots: Rule[];
  /** The roots and all that they need. */
  rules: Rule[];
  /** What to put on the shelf before asking again. */
  wanted: number[];
  /** The names with several definitions, and those. */
  rivals: Map<string, Home[]>;
  hasLists: boolean;
}

/** With more definitions than this, a name is one that each section uses for itself. */
export const MAX_RIVALS = 4;
/** Writing a list out doubles what is in it. */
const MAX_NESTED_LISTS = 4;
/** Even in a grammar of code points, these are about the encoded form. */
const OF_OCTETS = /utf-?8|octet|byte|bom/i;

export function resolve(question: Question, reading: Reading = {}): Resolved {
  return new Resolver(question, reading).resolve();
}

/** Where an expression stands. */
interface Place {
  scope: Scope;
  definition: Definition;
}

class Resolver {
  readonly #finder: Finder;
  readonly #root: Scope;
  /** A Map visits what is added while it is walked, so a chain of rules takes no stack. */
  readonly #rules = new Map<Definition | undefined, Rule>();
  readonly #rivals = new Map<string, Home[]>();
  #hasLists = false;
  /** The rule that was asked for is one of an RFC that the document updates. */
  #isOfUpdated = false;

  constructor(
    private readonly question: Question,
    private readonly reading: Reading,
  ) {
    this.#finder = new Finder(question.shelf, reading.withErrata ?? false);
    this.#root = this.#finder.scopeOf(question.source);
  }

  resolve(): Resolved {
    const roots = this.question.names.flatMap((name) => this.#rootNamed(name) ?? []);
    const space = this.#core('LWSP');
    for (const rule of this.#rules.values()) rule.body = this.#bodyOf(rule);
    const rules = [...this.#rules.values()];
    readProseSets(rules);

    const bodies = withImpliedSpace(rules, space);
    rules.forEach((rule, at) => (rule.body = bodies[at] ?? rule.body));
    const wanted = [...(this.#finder.wanted.find(Boolean) ?? [])];
    return { roots, rules: closureOf(roots), wanted, rivals: this.#rivals, hasLists: this.#hasLists };
  }

  /** A name that the document defines or uses; or, since it may change a part of it, one of an RFC that it updates or extends. */
  #rootNamed(name: string): Rule | undefined {
    const scope = this.#root;
    const { isMeant } = this.question;
    const used =
      scope.uses.get(name.toLowerCase()) ??
      (CORE_RULES.has(name.toUpperCase()) ? name.toUpperCase() : undefined);
    let homes: Homes = this.#finder.own(scope, name, isMeant && [isMeant]);
    if (homes.length === 0 && used) homes = this.#finder.imported(scope, used);
    if (homes.length === 0) {
      const extended = [...scope.byName.values()].flat().filter(({ isIncremental }) => isIncremental);
      const others =
        extended.length > 0
          ? [...extended.flatMap((each) => citedWith(scope, each.name)), ...scope.grammar.citedForSyntax]
          : [];
      homes = this.#finder.inRfcs(scope, [...scope.updates, ...others], name, 0, 0);
      this.#isOfUpdated = true;
    }
    if (homes.length === 0) return undefined;
    const term = this.#call(homes, name, scope);
    if (term.kind === 'call') return term.rule;
    return { name, scope, definitions: definitionsOf(scope, name), body: term };
  }

  #core(name: string): Term {
    return this.#call(this.#finder.own(this.#finder.core, name), name, this.#finder.core, false);
  }

  #call(homes: Homes, name: string, scope: Scope, mayBeExtended = true): Term {
    if (typeof homes === 'string') return { kind: 'doubt', name, scope, reason: homes };
    const home = homes[Math.min(this.reading.rival ?? 0, homes.length - 1)];
    if (!home || homes.length > MAX_RIVALS)
      return { kind: 'doubt', name, scope, reason: `it has ${homes.length} different definitions` };
    if (homes.length > 1) this.#rivals.set(name, homes);
    return { kind: 'call', rule: this.#ruleAt((mayBeExtended && this.#extensionOf(home)) || home) };
  }

  /** What the asked document adds to another's rule with "=/", or puts in its place, holds wherever that rule is used. */
  #extensionOf({ scope, name, base }: Home): Home | undefined {
    const [own] = scope === this.#root ? [] : this.#finder.own(this.#root, name);
    if (!own) return undefined;
    const replaces = this.#isOfUpdated && this.#root.updates.some((rfc) => rfc === scope.id.rfc);
    if (own.base) return replaces && own.base.expression?.kind !== 'prose' ? own : undefined;
    const extended = this.#finder.imported(this.#root, own.name);
    return typeof extended !== 'string' && extended.some((home) => home.base === base) ? own : undefined;
  }

  #ruleAt({ scope, name, base, isInferred }: Home): Rule {
    const definitions = [...(base ? [base] : []), ...incrementsOf(scope, name)];
    const rule = this.#rules.get(definitions[0]) ?? { name, scope, definitions, body: EMPTY };
    if (isInferred) rule.isInferred = true;
    this.#rules.set(definitions[0], rule);
    return rule;
  }

  #bodyOf({ name, scope, definitions }: Rule): Term {
    const own = definitions.map((definition): Term =>
      definition.expression
        ? this.#term(definition.expression, { scope, definition })
        : { kind: 'doubt', name, scope, reason: 'its definition is not well-formed ABNF' },
    );
    if (!definitions[0]?.isIncremental) return either(own);
    return either([this.#call(this.#finder.imported(scope, name), name, scope, false), ...own]);
  }

  #term(expression: Expression, place: Place): Term {
    const { scope, definition } = place;
    switch (expression.kind) {
      case 'alternation':
      case 'concatenation':
        return { kind: expression.kind, parts: expression.parts.map((part) => this.#term(part, place)) };
      case 'repetition':
        return expression.max === 0
          ? EMPTY
          : repeated(expression.min, expression.max, this.#term(expression.part, place));
      case 'list':
        if (nodesOf(expression).filter(({ kind }) => kind === 'list').length > MAX_NESTED_LISTS)
          return { kind: 'doubt', name: definition.name, scope, reason: 'its lists nest too deeply' };
        return this.#list(expression.min, expression.max, this.#term(expression.part, place), scope);
      case 'name':
        return this.#call(this.#finder.find(scope, expression.name, definition), expression.name, scope);
      case 'range': {
        const isCodePoint =
          scope.hasCodePoints && (hasCodePoints(definition) || !OF_OCTETS.test(definition.name));
        return { ...expression, kind: isCodePoint && expression.high > 0x7f ? 'codePoints' : 'octets' };
      }
      case 'string':
        return expression;
      case 'prose':
        return this.#prose(expression, place);
    }
  }

  #list(min: number, max: number, element: Term, scope: Scope): Term {
    const space = scope.grammar.impliedSpace ? this.#core('LWSP') : repeated(0, Infinity, this.#core('WSP'));
    const allowsEmpty =
      scope.allowsEmptyElements !== (this.reading.otherLists === true && !scope.grammar.impliedSpace);
    this.#hasLists = true;
    return expandList(min, max, element, space, allowsEmpty);
  }

  #prose(prose: Expression & { kind: 'prose' }, place: Place): Term {
    const { scope, definition } = place;
    const { name } = definition;
    const doubt: Doubt = {
      kind: 'doubt',
      name,
      scope,
      prose: prose.text,
      reason: `it is given in prose: <${prose.text}>`,
    };
    const set = proseSet(prose.text);
    if (set) {
      const terms = (members: Expression[]): Term[] => members.map((member) => this.#term(member, place));
      const excluded = either(terms(set.excluded));
      return either([
        { ...doubt, set: { base: this.#term(set.base, place), excluded } },
        ...terms(set.included),
      ]);
    }
    const isBare = /^[\w-]+$/.test(prose.text);
    const inProse = citedRfcs(prose.text, scope.tags).filter((rfc) => rfc !== scope.id.rfc);
    for (const meant of pointedNames(prose.text, definition.expression === prose ? name : undefined)) {
      const isOwn =
        inProse.length === 0 &&
        meant.toLowerCase() !== name.toLowerCase() &&
        (isBare || /section/i.test(prose.text));
      let homes: Homes = isOwn ? this.#finder.own(scope, meant) : [];
      const rfcs = inProse.length > 0 ? inProse : citedWith(scope, meant);
      if (homes.length === 0 && CORE_RULES.has(meant) && (rfcs.length > 0 || meant === name || isBare))
        return this.#core(meant);
      if (homes.length === 0) homes = this.#finder.inRfcs(scope, rfcs, meant);
      if (homes.length > 0) return this.#call(homes, meant, scope);
    }
    return doubt;
  }
}

/** One set may be made of another, in any order. */
function readProseSets(rules: Rule[]): void {
  for (let isChanged = true; isChanged;) {
    isChanged = false;
    const singleOctet = singleOctets();
    const read = (term: Term): Term => {
      if (term.kind !== 'doubt' || !term.set) return mapParts(term, read);
      const excluded = singleOctet(term.set.excluded);
      const result = excluded === 0n ? term.set.base : excluded && without(term.set.base, excluded);
      isChanged ||= Boolean(result);
      return result || term;
    };
    for (const rule of rules)
      if (rule.definitions.some(({ text }) => text.includes('<'))) rule.body = read(rule.body);
  }
}
