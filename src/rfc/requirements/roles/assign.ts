/** Whom each requirement binds, and how the RFC's roles are related. */
import { OPERATORS } from '../../language/clauses/parties';
import { tally } from '../../support/collections';
import type { Definition, Requirement, Role } from '../../document/document';
import type { Section } from '../../document/model';
import { titlePaths } from '../../document/sections';
import { unitsOf } from '../../document/units';
import { agentsOf } from './agents';
import { type PartyReader, learnParties } from './parties';
import { impliedSides } from './implied';
import { relateRoles } from './hierarchy';
import { senderOf } from './messages';
import { opposite, type Side, sideOf, SIDES, unanimous } from './sides';
import { bindsSpecifications, SPECIFICATION } from './specification';

const MIN_SIDED_SHARE = 0.15;
const MIN_RECEIVER_ACTS = 3;

interface Assignment {
  requirements: Requirement[];
  roles: Role[];
}

/** The parties that a rule's own words name. */
function namedRoles(rule: Requirement, partiesIn: PartyReader, titles: string[]): string[] {
  const subjects = partiesIn(rule.subject ?? '', rule.fullContext);
  // "Operators MUST be able to turn it off" is a rule for those who build it.
  if (subjects.some((name) => OPERATORS.has(name)) && /^be (?:able|allowed)\b/.test(rule.action ?? ''))
    return [];
  const parties = subjects.length > 0 ? subjects : [...new Set(agentsOf(rule, partiesIn))];
  return parties.length === 0 && bindsSpecifications(rule, titles) ? [SPECIFICATION] : parties;
}

export function assignRoles(
  requirements: Requirement[],
  sections: Section[],
  definitions: Definition[],
): Assignment {
  const partiesIn = learnParties(requirements, definitions);
  const titles = titlePaths(sections);
  const named = requirements.map((rule): Requirement => {
    const roles = namedRoles(rule, partiesIn, titles[rule.sectionIndex] ?? []);
    return roles.length > 0 ? { ...rule, roles } : rule;
  });
  const counts = tally(named.flatMap((rule) => rule.roles ?? []));
  const roles = relateRoles(new Map([...counts].sort((a, b) => b[1] - a[1])), sections, definitions);
  return withImpliedSides({ requirements: named, roles }, sections, partiesIn);
}

/** "the receiver returns a 250 reply", "the receiver rejects the command" */
const RECEIVER_ACTS =
  /\b[Rr]eceiver\S* (?:\w+ ){0,2}?(?:(sen[dt]|return)|receiv|reject|process)\w* ((?:[^ ,;]+ ?){1,5})/;

/** Where "the receiver" only takes requests and sends replies, it is the server. */
function isReceiverServer(sections: Section[]): boolean {
  const sides = sections
    .flatMap((section) => unitsOf(section))
    .flatMap(({ text }) => {
      const [, sends, object = ''] = RECEIVER_ACTS.exec(text) ?? [];
      const sender = senderOf(object);
      return sender ? [sends ? sender : opposite(sender)] : [];
    });
  return unanimous(sides, MIN_RECEIVER_ACTS) === 'server';
}

function withImpliedSides(
  { requirements, roles }: Assignment,
  sections: Section[],
  partiesIn: PartyReader,
): Assignment {
  const byName = new Map(roles.map((role) => [role.name, role]));
  const on = (side: Side): Role[] => roles.filter(({ name }) => sideOf([name], byName) === side);
  // In an RFC on routers, one passing mention of a server makes no client-server protocol.
  const sided = requirements.filter((rule) => sideOf(rule.roles ?? [], byName)).length;
  if (sided === 0 || sided < MIN_SIDED_SHARE * requirements.filter((rule) => rule.roles).length)
    return { requirements, roles };

  if (byName.has('receiver') && isReceiverServer(sections)) byName.get('receiver')?.isA.push('server');
  const sideNamed = (phrase: string, text: string): Side | undefined =>
    sideOf(partiesIn(phrase, text), byName);
  const sides = impliedSides(requirements, sections, sideNamed, byName);
  // In the RFC's own word, where it has just one for a side: "responder", "printer".
  const nameOf = (side: Side): string => (on(side).length === 1 && on(side)[0]?.name) || side;
  const names = { client: nameOf('client'), server: nameOf('server') };
  const unnamed = SIDES.filter((side) => !byName.has(names[side]) && sides.includes(side));
  return {
    requirements: requirements.map((rule, index) =>
      sides[index] ? { ...rule, roles: [names[sides[index]]], rolesInferred: true } : rule,
    ),
    roles: [...roles, ...unnamed.map((name) => ({ name, isA: [] }))],
  };
}
