/** Follows every name that some rules need, each in the scope of the document that uses it. */
import { citedRfcs } from '../references/citations';
import { CORE_RULES } from './extract/core';
import { type Expression, namesIn, nodesOf } from './extract/syntax';
import { addImpliedSpace } from './implied-space';
import {
  citedWith,
  placeOf,
  RuleFinder,
  type RuleLocation,
  type RuleLookup,
  type LoadedGrammars,
} from './look-up';
import { singleOctets } from './octets';
import { pointedNames, proseSet, without } from './prose';
import {
  type ParsedDefinition,
  definitionsOf,
  hasCodePoints,
  incrementsOf,
  type GrammarScope,
} from './scope';
import type { GrammarSource } from './source';
import {
  closureOf,
  doubtOn,
  either,
  EMPTY,
  expandList,
  mapParts,
  repeated,
  type GrammarRule,
  type GrammarTerm,
} from './term';

/** One way to read a grammar. Without any of these it is read as published. */
export interface GrammarVariant {
  withErrata?: boolean;
  /** With the rules that updating RFCs put in the place of others. */
  withUpdates?: boolean;
  /** A name whose RFC is only guessed is left open. */
  withoutGuesses?: boolean;
  /** Which definition is taken where a name has several. */
  rival?: number;
  /** Lists allow empty elements where the RFC's own do not, and the other way round. */
  otherLists?: boolean;
}

export interface GrammarQuery {
  source: GrammarSource;
  loaded: LoadedGrammars;
  names: string[];
  /** The sections whose definitions are meant, where a name has several. */
  isMeant?: (sectionIndex: number) => boolean;
}

/** With more definitions than this, a name is one that each section uses for itself. */
const MAX_DEFINITIONS = 4;
/** Writing a list out doubles what is in it. */
const MAX_NESTED_LISTS = 4;
/** Even in a grammar of code points, these are about the encoded form. */
const OF_OCTETS = /utf-?8|octet|byte|bom/i;

export class ResolvedGrammar {
  /** One for each name that is known. */
  readonly roots: GrammarRule[];
  /** The roots and all that they need. */
  readonly rules: GrammarRule[];
  /** The RFCs to load before asking again. */
  readonly wanted: number[];
  /** What may have changed these rules, and could not be read. */
  readonly unknown: string[];
  /** The names with several definitions, and those. */
  readonly alternatives = new Map<string, RuleLocation[]>();
  /** By name, the rules whose RFC is only guessed. */
  readonly guesses = new Map<string, RuleLocation>();
  /** By the rule that an updating RFC replaces, what it puts in its place. */
  readonly replacements = new Map<ParsedDefinition | undefined, RuleLocation>();
  hasLists = false;

  readonly #finder: RuleFinder;
  readonly #root: GrammarScope;
  /** A Map visits what is added while it is walked, so a chain of rules takes no stack. */
  readonly #rules = new Map<ParsedDefinition | undefined, GrammarRule>();
  /** The rule that was asked for is one of an RFC that the document updates. */
  #isOfUpdated = false;

  constructor(
    { source, loaded, names, isMeant }: GrammarQuery,
    private readonly reading: GrammarVariant,
  ) {
    this.#finder = new RuleFinder(loaded, reading.withErrata);
    this.#root = this.#finder.scopeOf(source);
    this.roots = names.flatMap((name) => this.#rootNamed(name, isMeant) ?? []);
    const space = this.#core('LWSP');
    for (const rule of this.#rules.values()) rule.body = this.#bodyOf(rule);
    readProseSets([...this.#rules.values()]);
    addImpliedSpace([...this.#rules.values()], space);
    this.rules = closureOf(this.roots);
    this.wanted = [...(this.#finder.wanted.find(Boolean) ?? [])];
    this.unknown = [...this.#finder.unknown];
  }

  /** A name that the document defines or uses, in that very case if it has it; or else one of an RFC whose grammar it changes. */
  #rootNamed(name: string, isMeant: GrammarQuery['isMeant']): GrammarRule | undefined {
    const scope = this.#root;
    const core = CORE_RULES.has(name.toUpperCase()) ? name.toUpperCase() : undefined;
    const all = [...scope.byName.values()].flat();
    let locations: RuleLookup = this.#finder.own(scope, name, isMeant && [isMeant]);
    const user =
      locations[0]?.name !== name && all.findLast(({ expression }) => namesIn(expression).includes(name));
    const used = scope.uses.get(name.toLowerCase()) ?? core;
    if (user) locations = this.#finder.find(scope, name, user);
    else if (locations.length === 0 && used) locations = this.#finder.imported(scope, used);
    if (locations.length === 0) {
      locations = this.#inExtended(name, all);
      this.#isOfUpdated = true;
    }
    if (locations.length === 0) return undefined;
    const term = this.#call(locations, name, scope);
    if (term.kind === 'call') return term.rule;
    return { name, scope, definitions: definitionsOf(scope, name), body: term };
  }

  /** Only in the RFCs to whose rules the document adds with "=/", or whose rules it says that it replaces. */
  #inExtended(name: string, definitions: ParsedDefinition[]): RuleLookup {
    const scope = this.#root;
    const added = definitions
      .filter(({ isIncremental }) => isIncremental)
      .flatMap((each) => [...citedWith(scope, each.name), ...scope.updates, ...scope.grammar.citedForSyntax]);
    const isReplacedIn = (rfc: number, { name, isReplacement }: ParsedDefinition): unknown =>
      isReplacement && this.#finder.inRfcs(scope, [rfc], name, { hops: 0, isExact: true }).length > 0;
    const replaced = scope.updates.filter((rfc) => definitions.some((each) => isReplacedIn(rfc, each)));
    return this.#finder.inRfcs(scope, [...replaced, ...added], name, { hops: 0 });
  }

  #core(name: string): GrammarTerm {
    return this.#call(this.#finder.own(this.#finder.core, name), name, this.#finder.core, false);
  }

  #call(locations: RuleLookup, name: string, scope: GrammarScope, mayBeExtended = true): GrammarTerm {
    if (typeof locations === 'string') return doubtOn(name, scope, locations);
    const location = locations[Math.min(this.reading.rival ?? 0, locations.length - 1)];
    if (!location || locations.length > MAX_DEFINITIONS)
      return doubtOn(name, scope, `it has ${locations.length} different definitions`);
    if (locations.length > 1) this.alternatives.set(name, locations);
    if (location.isGuess) this.guesses.set(name, location);
    if (location.isGuess && this.reading.withoutGuesses) return doubtOn(name, scope, 'its RFC is not stated');
    return this.#current((mayBeExtended && this.#extensionOf(location)) || location);
  }

  /** An updating RFC's rule of the same name takes its place if that RFC says so. Otherwise it may or may not. */
  #current(location: RuleLocation): GrammarTerm {
    const namesakes = this.reading.withUpdates ? this.#finder.namesakesOf(location) : [];
    const stated = namesakes.find(({ base }) => base?.isReplacement);
    if (stated) {
      this.replacements.set(location.base, stated);
      const own = namesakes.filter(({ scope }) => scope === stated.scope);
      return this.#call(own, stated.name, stated.scope, false);
    }
    const { name, scope } = location;
    const possible = namesakes.map((later): GrammarTerm => {
      const reason = `${placeOf(later)} has another rule of that name, which may replace it`;
      return { ...doubtOn(name, scope, reason), atMost: { kind: 'call', rule: this.#ruleAt(later) } };
    });
    return either([{ kind: 'call', rule: this.#ruleAt(location) }, ...possible]);
  }

  /** What the asked document adds to another's rule with "=/", or puts in its place, holds wherever that rule is used. */
  #extensionOf({ scope, name, base }: RuleLocation): RuleLocation | undefined {
    const [own] = scope === this.#root ? [] : this.#finder.own(this.#root, name);
    if (!own) return undefined;
    const replaces = this.#isOfUpdated && this.#root.updates.some((rfc) => rfc === scope.id.rfc);
    if (own.base)
      return replaces && own.base.isReplacement && own.base.expression?.kind !== 'prose' ? own : undefined;
    const extended = this.#finder.imported(this.#root, own.name);
    return typeof extended !== 'string' && extended.some((each) => each.base === base) ? own : undefined;
  }

  #ruleAt({ scope, name, base, isInferred }: RuleLocation): GrammarRule {
    const definitions = [...(base ? [base] : []), ...incrementsOf(scope, name)];
    const rule = this.#rules.get(definitions[0]) ?? { name, scope, definitions, body: EMPTY };
    if (isInferred) rule.isInferred = true;
    this.#rules.set(definitions[0], rule);
    return rule;
  }

  #bodyOf({ name, scope, definitions }: GrammarRule): GrammarTerm {
    const own = definitions.map((definition): GrammarTerm =>
      definition.expression
        ? this.#term(definition.expression, definition, scope)
        : doubtOn(name, scope, 'its definition is not well-formed ABNF'),
    );
    if (!definitions[0]?.isIncremental) return either(own);
    return either([this.#call(this.#finder.imported(scope, name), name, scope, false), ...own]);
  }

  /** `definition` and `scope` are where the expression stands. */
  #term(expression: Expression, definition: ParsedDefinition, scope: GrammarScope): GrammarTerm {
    const term = (part: Expression): GrammarTerm => this.#term(part, definition, scope);
    switch (expression.kind) {
      case 'alternation':
      case 'concatenation':
        return { kind: expression.kind, parts: expression.parts.map(term) };
      case 'repetition':
        return expression.max === 0 ? EMPTY : repeated(expression.min, expression.max, term(expression.part));
      case 'list':
        if (nodesOf(expression).filter(({ kind }) => kind === 'list').length > MAX_NESTED_LISTS)
          return doubtOn(definition.name, scope, 'its lists nest too deeply');
        return this.#list(expression, term(expression.part), scope);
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
        return this.#prose(expression, definition, scope);
    }
  }

  #list(counts: { min: number; max: number }, element: GrammarTerm, scope: GrammarScope): GrammarTerm {
    const space = scope.grammar.impliedSpace ? this.#core('LWSP') : repeated(0, Infinity, this.#core('WSP'));
    const allowsEmpty =
      scope.allowsEmptyElements !== (this.reading.otherLists === true && !scope.grammar.impliedSpace);
    this.hasLists = true;
    return expandList(counts, element, space, allowsEmpty);
  }

  #prose(prose: { text: string }, definition: ParsedDefinition, scope: GrammarScope): GrammarTerm {
    const { name } = definition;
    const doubt = { ...doubtOn(name, scope, `it is given in prose: <${prose.text}>`), prose: prose.text };
    const set = proseSet(prose.text);
    if (set) {
      const term = (member: Expression): GrammarTerm => this.#term(member, definition, scope);
      const [excluded, base] = [either(set.excluded.map(term)), term(set.base)];
      return either([{ ...doubt, set: { base, excluded } }, ...set.included.map(term)]);
    }
    const isBare = /^[\w-]+$/.test(prose.text);
    const inProse = citedRfcs(prose.text, scope.tags).filter((rfc) => rfc !== scope.id.rfc);
    for (const meant of pointedNames(prose.text, definition.expression === prose ? name : undefined)) {
      const isOwn =
        inProse.length === 0 &&
        meant.toLowerCase() !== name.toLowerCase() &&
        (isBare || /section/i.test(prose.text));
      let locations: RuleLookup = isOwn ? this.#finder.own(scope, meant) : [];
      const rfcs = inProse.length > 0 ? inProse : citedWith(scope, meant);
      if (locations.length === 0 && CORE_RULES.has(meant) && (rfcs.length > 0 || meant === name || isBare))
        return this.#core(meant);
      if (locations.length === 0) locations = this.#finder.inRfcs(scope, rfcs, meant);
      if (locations.length > 0) return this.#call(locations, meant, scope);
    }
    return doubt;
  }
}

/** One set may be made of another, in any order. */
function readProseSets(rules: GrammarRule[]): void {
  for (let isChanged = true; isChanged;) {
    isChanged = false;
    const singleOctet = singleOctets();
    const read = (term: GrammarTerm): GrammarTerm => {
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
