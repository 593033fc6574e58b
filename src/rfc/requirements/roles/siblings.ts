/**
 * An authorization server and a resource server are both servers, but a rule that names neither is seldom for both.
 * Where its section speaks of one alone, it is for that one.
 */
import { passages } from '../../document/blocks';
import type { Document, Requirement, Role } from '../../document/document';
import { ancestorsOf, sectionAt } from '../../document/sections';
import { remembered } from '../../support/remembered';
import { SIDES } from './sides';

function onlySide({ isA }: Role): string | undefined {
  const sides = SIDES.filter((side) => isA.includes(side));
  return sides.length === 1 ? sides[0] : undefined;
}

function mentions(names: string[]): RegExp {
  const spellings = names.map((name) => name.replace(/\W/g, '.').replace(/y$/, '(?:y|ie)'));
  return new RegExp(String.raw`\b(?:${spellings.join('|')})s?\b`, 'i');
}

/** Tells the rules that name no kind of the asked role's side, and that their place gives to another kind. */
export function siblingsRuleTest(
  { roles, sections, requirements }: Document,
  asked: Role,
): (rule: Requirement) => boolean {
  const side = onlySide(asked);
  const isKin = (role: Role): boolean =>
    role.name === asked.name || asked.isA.includes(role.name) || role.isA.includes(asked.name);
  const kinds = roles.filter((role) => side && onlySide(role) === side);
  const siblings = kinds.filter((role) => !isKin(role)).map(({ name }) => name);
  if (!side || siblings.length === 0) return () => false;

  const [ownName, siblingName] = [mentions(kinds.filter(isKin).map(({ name }) => name)), mentions(siblings)];
  const saysSide = ({ subject = '' }: Requirement): boolean => subject.includes(side);
  const countOn = (names: string[]): number =>
    requirements.filter(
      (rule) => rule.roles?.some((name) => names.includes(name)) && (names[0] !== side || saysSide(rule)),
    ).length;
  // An RFC with few rules on "the server" uses that as short for one kind; one with many means them all.
  const isShorthand = countOn([side]) < countOn(siblings);
  const textOf = remembered((index) => {
    const { title, blocks } = sectionAt(sections, Number(index));
    return [title, ...passages(blocks)].join('\n');
  });
  const isSiblings = remembered((index) => {
    const path = [Number(index), ...ancestorsOf(sections, Number(index)).toReversed()];
    const nearest = path
      .map((at) => textOf(String(at)))
      .find((text) => ownName.test(text) || siblingName.test(text));
    return nearest !== undefined && !ownName.test(nearest);
  });
  return (rule) => {
    const isUnnamed = rule.roles?.every((name) => name === side) ?? true;
    if (!isUnnamed || (rule.roles && saysSide(rule) && !isShorthand) || ownName.test(rule.fullContext))
      return false;
    return (
      (rule.roles !== undefined && siblingName.test(rule.fullContext)) ||
      isSiblings(String(rule.sectionIndex))
    );
  };
}
