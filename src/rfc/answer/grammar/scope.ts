/** The rules of one document by name, as published or as its verified errata have them. */
import type { RuleDefinition } from '../../document/grammar';
import { type Expression, nodesOf, parseRule, readHead } from '../../extract/grammar/syntax';
import { groupBy, tally } from '../../support/collections';
import { derived } from '../../support/derived';
import { applyErrata } from './errata';
import type { Source } from './source';

export interface Definition extends RuleDefinition {
  isIncremental: boolean;
  /** Absent where the rule is ill-formed. */
  expression?: Expression;
  /** The errata that made it what it is. */
  errata?: number[];
}

export interface Scope extends Source {
  /** By the name in lower case. */
  byName: Map<string, Definition[]>;
  rulesInSection: Map<number, number>;
  /** Some value is above %xFF, so the grammar counts code points. */
  hasCodePoints: boolean;
  /** Its "#" allows empty elements: the older notations do, and so does an RFC that prints it expanded that way. */
  allowsEmptyElements: boolean;
}

/** A section with this many times the rules of another is the grammar, and the other an illustration. */
const OUTWEIGHS = 3;

export const publishedScope = derived((source: Source) => scopeOf(source, source.grammar.definitions));

export const correctedScope = derived((source: Source) => {
  const definitions = applyErrata(source.grammar.definitions, source.errata);
  return definitions.some(({ errata }) => errata) ? scopeOf(source, definitions) : publishedScope(source);
});

function scopeOf(source: Source, written: RuleDefinition[]): Scope {
  const definitions = written.map((rule): Definition => ({
    ...rule,
    isIncremental: readHead(rule.text)?.isIncremental ?? false,
    expression: parseRule(rule.text),
  }));
  return {
    ...source,
    byName: groupBy(definitions, ({ name }) => name.toLowerCase()),
    rulesInSection: tally(definitions.flatMap(sectionsOf)),
    hasCodePoints: definitions.some(hasCodePoints),
    allowsEmptyElements:
      source.grammar.impliedSpace !== undefined ||
      definitions.some(({ text }) => /\*\( "," OWS \)|\( "," \/ /.test(text) && text.includes('OWS ","')),
  };
}

function holds({ expression }: Definition, test: (node: Expression) => boolean): boolean {
  return expression !== undefined && nodesOf(expression).some(test);
}

export function hasCodePoints(definition: Definition): boolean {
  return holds(definition, (node) => node.kind === 'range' && node.high > 0xff);
}

export function sectionsOf({ sectionIndex, repeatedIn = [] }: RuleDefinition): number[] {
  return [sectionIndex, ...repeatedIn];
}

/** Those that pass, unless none does. */
function preferring<Item>(items: Item[], test: (item: Item) => boolean): Item[] {
  return items.some(test) ? items.filter(test) : items;
}

function named(scope: Scope, name: string, isIncremental: boolean): Definition[] {
  const all = scope.byName.get(name.toLowerCase()) ?? [];
  return all.filter((definition) => definition.isIncremental === isIncremental);
}

export function incrementsOf(scope: Scope, name: string): Definition[] {
  return named(scope, name, true);
}

/** The definitions that a name may stand for in these sections, the likeliest first. Most names have one. */
export function definitionsOf(
  scope: Scope,
  name: string,
  isNear: (sectionIndex: number) => boolean = () => false,
): Definition[] {
  let rivals = named(scope, name, false);
  if (rivals.length < 2) return rivals;
  // ABNF ignores the case of a name, but RFC 2616 has both `Trailer` and `trailer`.
  rivals = preferring(rivals, (definition) => definition.name === name);
  rivals = preferring(rivals, ({ expression }) => expression !== undefined);
  rivals = preferring(rivals, ({ expression }) => expression?.kind !== 'prose');
  // A collected grammar writes "#" out.
  const listed = rivals.find((definition) => holds(definition, ({ kind }) => kind === 'list'));
  const isInAppendix = ({ sectionIndex }: Definition): boolean =>
    !/^\d/.test(scope.sections[sectionIndex]?.name ?? '');
  if (listed) rivals = rivals.filter((definition) => definition === listed || !isInAppendix(definition));
  rivals = preferring(rivals, (definition) => sectionsOf(definition).some(isNear));
  const weight = (definition: Definition): number =>
    isInAppendix(definition)
      ? 0
      : Math.max(...sectionsOf(definition).map((index) => scope.rulesInSection.get(index) ?? 0));
  const most = Math.max(...rivals.map(weight));
  return rivals
    .filter((definition) => isInAppendix(definition) || weight(definition) * OUTWEIGHS > most)
    .sort((a, b) => weight(b) - weight(a));
}
