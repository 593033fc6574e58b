/** The rules of one document by name, as published or as its verified errata have them. */
import type { RuleDefinition } from '../document/grammar';
import { type Expression, namesIn, nodesOf, parseRule, readHead } from './extract/syntax';
import { groupBy, tally } from '../support/collections';
import { derived } from '../support/derived';
import { applyErrata } from './errata';
import type { GrammarSource } from './source';

export interface ParsedDefinition extends RuleDefinition {
  isIncremental: boolean;
  inAppendix: boolean;
  /** Absent where the rule is ill-formed. */
  expression?: Expression;
  /** The errata that made it what it is. */
  errata?: number[];
}

export interface GrammarScope extends GrammarSource {
  /** By the name in lower case. */
  byName: Map<string, ParsedDefinition[]>;
  /** Two of its rules differ only in case, as RFC 2616's `Trailer` and `trailer` do. */
  isCaseSensitive: boolean;
  rulesInSection: Map<number, number>;
  /** The names in its rules' elements, as written, by their lower case. */
  uses: Map<string, string>;
  /** An appendix gives the rules of the body again as a program rewrote them, with "#" written out. */
  hasExpandedCopy: boolean;
  /** Some value is above %xFF, so the grammar counts code points. */
  hasCodePoints: boolean;
  /** Its "#" allows empty elements: the older notations do, and so does an RFC that prints it expanded that way. */
  allowsEmptyElements: boolean;
}

/** A section with this many times the rules of another is the grammar, and the other an illustration. */
const OUTWEIGHS = 3;

export const publishedScope = derived((source: GrammarSource) => scopeOf(source, source.grammar.definitions));

export const correctedScope = derived((source: GrammarSource) => {
  const definitions = applyErrata(source.grammar.definitions, source.errata);
  return definitions.some(({ errata }) => errata) ? scopeOf(source, definitions) : publishedScope(source);
});

function scopeOf(source: GrammarSource, written: RuleDefinition[]): GrammarScope {
  const definitions = written.map((rule): ParsedDefinition => ({
    ...rule,
    isIncremental: readHead(rule.text)?.isIncremental ?? false,
    inAppendix: !/^\d/.test(source.sections[rule.sectionIndex]?.name ?? ''),
    expression: parseRule(rule.text),
  }));
  const byName = groupBy(definitions, ({ name }) => name.toLowerCase());
  const hasList = ({ expression }: ParsedDefinition): boolean =>
    nodesOf(expression).some(({ kind }) => kind === 'list');
  return {
    ...source,
    byName,
    isCaseSensitive: new Set(definitions.map(({ name }) => name)).size > byName.size,
    uses: new Map(
      definitions.flatMap(({ expression }) => namesIn(expression)).map((name) => [name.toLowerCase(), name]),
    ),
    hasExpandedCopy: [...byName.values()].some(
      (same) => same.some(hasList) && same.some((each) => each.inAppendix && each.text.includes('OWS ","')),
    ),
    rulesInSection: tally(definitions.flatMap(sectionsOf)),
    hasCodePoints: definitions.some(hasCodePoints),
    allowsEmptyElements:
      source.grammar.impliedSpace !== undefined ||
      definitions.some(({ text }) => /\*\( "," OWS \)|\( "," \/ /.test(text) && text.includes('OWS ","')),
  };
}

export function hasCodePoints(definition: ParsedDefinition): boolean {
  return nodesOf(definition.expression).some((node) => node.kind === 'range' && node.high > 0xff);
}

export function sectionsOf({ sectionIndex, repeatedIn = [] }: RuleDefinition): number[] {
  return [sectionIndex, ...repeatedIn];
}

/** Those that pass, unless none does. */
export function preferring<Item>(items: Item[], test: (item: Item) => boolean): Item[] {
  return items.some(test) ? items.filter(test) : items;
}

export function incrementsOf({ byName }: GrammarScope, name: string): ParsedDefinition[] {
  return byName.get(name.toLowerCase())?.filter(({ isIncremental }) => isIncremental) ?? [];
}

/** Tests on a section's index, the narrowest first. */
export type Nearness = ((sectionIndex: number) => boolean)[];

/** A name means the definition in its own section, or else the one in its own chapter. */
export function nearnessTo({ sections }: GrammarScope, { sectionIndex }: ParsedDefinition): Nearness {
  const chapterOf = (index: number): string | undefined => sections[index]?.name.split('.')[0];
  return [(index) => index === sectionIndex, (index) => chapterOf(index) === chapterOf(sectionIndex)];
}

/** The definitions that a name may stand for, the likeliest first. Most names have one. */
export function definitionsOf(
  scope: GrammarScope,
  name: string,
  nearness: Nearness = [],
): ParsedDefinition[] {
  const all = scope.byName.get(name.toLowerCase())?.filter(({ isIncremental }) => !isIncremental) ?? [];
  if (all.length < 2) return all;
  const preferences: ((definition: ParsedDefinition) => boolean)[] = [
    (definition) => definition.name === name,
    ({ expression }) => expression !== undefined,
    ({ expression }) => expression?.kind !== 'prose',
    ({ inAppendix }) => !(inAppendix && scope.hasExpandedCopy),
    ...nearness.map((isNear) => (definition: ParsedDefinition) => sectionsOf(definition).some(isNear)),
  ];
  const weight = (each: ParsedDefinition): number =>
    each.inAppendix ? 0 : Math.max(...sectionsOf(each).map((index) => scope.rulesInSection.get(index) ?? 0));
  const ranked = preferences.reduce(preferring, all).toSorted((a, b) => weight(b) - weight(a));
  const most = Math.max(...ranked.map(weight));
  return ranked.filter((each) => each.inAppendix || weight(each) * OUTWEIGHS > most);
}
