/**
 * An authorization server and a resource server are both servers, but a rule that names neither is seldom for both.
 * Where its section speaks of one alone, it is for that one.
 */
import type { Document, Requirement, Role } from '../../document/document';
import type { Section } from '../../document/model';
import { ancestorsOf, sectionAt } from '../../document/sections';
import { textOf, unitsOf } from '../../document/units';
import { derived } from '../../support/derived';
import { is, SIDES, unanimous } from './sides';

const wordsOf = derived((section: Section) => textOf(unitsOf(section)));

function onlySide({ isA }: Role): string | undefined {
  return unanimous(SIDES.filter((side) => isA.includes(side)));
}

function mentions(names: string[]): RegExp {
  const spellings = names.map((name) => name.replace(/\W/g, '.').replace(/y$/, '(?:y|ie)'));
  return new RegExp(String.raw`\b(?:${spellings.join('|')})s?\b`, 'i');
}

/** Tells the rules that name no kind of the asked role's side, and that their place gives to another kind. */
export function siblingsRuleTest(document: Document, asked: Role): (rule: Requirement) => boolean {
  const { roles, sections } = document;
  const side = onlySide(asked);
  const isRelated = (role: Role): boolean => is(asked, role.name) || is(role, asked.name);
  const kinds = roles.filter((role) => side && onlySide(role) === side);
  const siblings = kinds.filter((role) => !isRelated(role)).map(({ name }) => name);
  if (!side || siblings.length === 0) return () => false;

  const ownName = mentions(kinds.filter(isRelated).map(({ name }) => name));
  const siblingName = mentions(siblings);
  const saysSide = ({ subject = '' }: Requirement): boolean => subject.includes(side);
  const countOn = (names: string[]): number =>
    document.requirements.filter(
      (rule) => rule.roles?.some((name) => names.includes(name)) && (names[0] !== side || saysSide(rule)),
    ).length;
  // An RFC with few rules on "the server" uses that as short for one kind; one with many means them all.
  const isShorthand = countOn([side]) < countOn(siblings);
  const isSiblings = (index: number): boolean => {
    const nearest = [...ancestorsOf(sections, index), index]
      .map((at) => wordsOf(sectionAt(sections, at)))
      .findLast((text) => ownName.test(text) || siblingName.test(text));
    return nearest !== undefined && !ownName.test(nearest);
  };
  return (rule) => {
    const isUnnamed = rule.roles?.every((name) => name === side) ?? true;
    if (!isUnnamed || (rule.roles && saysSide(rule) && !isShorthand) || ownName.test(rule.fullContext))
      return false;
    return (rule.roles !== undefined && siblingName.test(rule.fullContext)) || isSiblings(rule.sectionIndex);
  };
}
