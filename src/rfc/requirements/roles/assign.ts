/** Whom each requirement binds, and how the RFC's roles are related. */
import { OPERATORS } from '../../language/clauses/parties';
import { countInto } from '../../support/collections';
import type { Definition, Requirement, Role } from '../../document/document';
import type { Section } from '../../document/model';
import { titlePaths } from '../../document/sections';
import { agentsOf } from './agents';
import { type PartyReader, learnParties } from './parties';
import { impliedSides } from './implied';
import { relateRoles, unitsWith } from './hierarchy';
import { senderOf } from './messages';
import { opposite, sideOf, SIDES, unanimous } from './sides';
import { bindsSpecifications, SPECIFICATION } from './specification';

const MIN_SIDED_SHARE = 0.15;
const MIN_RECEIVER_ACTS = 3;

/** The parties that a rule's own words name. */
function namedRoles(rule: Requirement, partiesIn: PartyReader, titles: string[]): string[] {
  const subjects = partiesIn(rule.subject ?? '', rule.fullContext);
  // "Operators MUST be able to turn it off" is a rule for those who build it.
  if (subjects.some((name) => OPERATORS.has(name)) && /^be (?:able|allowed)\b/.test(rule.action ?? ''))
    return [];
  const parties = subjects.length > 0 ? subjects : [...new Set(agentsOf(rule, partiesIn))];
  return parties.length === 0 && bindsSpecifications(rule, titles) ? [SPECIFICATION] : parties;
}

/** Fills in the roles of each requirement, and gives those of the document. */
export function assignRoles(
  requirements: Requirement[],
  sections: Section[],
  definitions: Definition[],
): Role[] {
  const partiesIn = learnParties(requirements, definitions);
  const titles = titlePaths(sections);
  const counts = new Map<string, number>();
  for (const rule of requirements) {
    const names = namedRoles(rule, partiesIn, titles[rule.sectionIndex] ?? []);
    rule.roles = names.length > 0 ? names : undefined;
    for (const name of names) countInto(counts, name);
  }
  const roles = relateRoles(new Map([...counts].sort((a, b) => b[1] - a[1])), sections, definitions);

  const byName = new Map(roles.map((role) => [role.name, role]));
  const named = requirements.filter((rule) => rule.roles);
  const sided = named.filter((rule) => sideOf(rule.roles, byName)).length;
  // In an RFC on routers, one passing mention of a server makes no client-server protocol.
  if (sided === 0 || sided < MIN_SIDED_SHARE * named.length) return roles;
  if (byName.has('receiver') && isReceiverServer(sections)) byName.get('receiver')?.isA.push('server');
  const implied = impliedSides(requirements, sections, titles, partiesIn, byName);
  for (const side of SIDES) {
    const on = roles.filter(({ name }) => sideOf([name], byName) === side);
    // In the RFC's own word, where it has just one for a side: "responder", "printer".
    const name = (on.length === 1 && on[0]?.name) || side;
    const own = requirements.filter((rule) => implied.get(rule) === side);
    for (const rule of own) Object.assign(rule, { roles: [name], rolesInferred: true });
    if (own.length > 0 && !byName.has(name)) roles.push({ name, isA: [] });
  }
  return roles;
}

/** "the receiver returns a 250 reply", "the receiver rejects the command" */
const RECEIVER_ACTS =
  /\b[Rr]eceiver\S* (?:\w+ ){0,2}?(?:(sen[dt]|return)|receiv|reject|process)\w* ((?:[^ ,;]+ ?){1,5})/;

/** Where "the receiver" only takes requests and sends replies, it is the server. */
function isReceiverServer(sections: Section[]): boolean {
  const sides = unitsWith(sections, /[Rr]eceiver/).flatMap(({ text }) => {
    const [, sends, object = ''] = RECEIVER_ACTS.exec(text) ?? [];
    const sender = senderOf(object);
    return sender ? [sends ? sender : opposite(sender)] : [];
  });
  return unanimous(sides, MIN_RECEIVER_ACTS) === 'server';
}
