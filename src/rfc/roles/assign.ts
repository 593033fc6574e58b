/** Whom each requirement binds, and how the RFC's roles are related. */
import { nounPhraseAt } from '../clauses/noun-phrase';
import { printed, type Token, tokenize, wordAt } from '../clauses/tokens';
import { isPastParticiple } from '../clauses/verbs';
import { CONJUNCTIONS, isAdverb } from '../clauses/words';
import type { Definition, Requirement, Role } from '../document';
import type { Section } from '../model';
import { type Cast, countInto, learnCast } from './cast';
import { learnHabits } from './habits';
import { impliedSides } from './implied';
import { relateRoles, type Side, sideOf, SIDES } from './kinship';
import { bindsSpecifications, SPECIFICATION } from './specification';

/** How far after its keyword the party of a passive is looked for. */
const AGENT_REACH = 200;

/** "by clients and servers" */
function partiesAt(tokens: Token[], start: number, cast: Cast, text: string): string[] {
  const phrase = nounPhraseAt(tokens, start);
  const parties = cast(printed(phrase).toLowerCase(), text);
  let next = start + phrase.length;
  const joined = next;
  while (CONJUNCTIONS.has(wordAt(tokens, next)) || /^(?:,|by|for)$/.test(wordAt(tokens, next))) next++;
  return parties.length > 0 && next > joined && wordAt(tokens, joined) !== 'for'
    ? [...parties, ...partiesAt(tokens, next, cast, text)]
    : parties;
}

/** "MUST be ignored by the server", "is OPTIONAL for clients" */
function agentsOf({ action, text, keywordSpan }: Requirement, cast: Cast): string[] {
  if (action && !/^(?:\w{1,15} )?be /.test(action)) return [];
  const tokens = tokenize((action ?? text.slice(keywordSpan[1])).slice(0, AGENT_REACH));
  if (!action) return /^(?:for|on|of|in)$/.test(wordAt(tokens, 0)) ? partiesAt(tokens, 1, cast, text) : [];
  let verb = tokens.findIndex(({ word }) => word === 'be') + 1;
  while (isAdverb(wordAt(tokens, verb))) verb++;
  if (!isPastParticiple(wordAt(tokens, verb))) return [];
  const agents: string[] = [];
  for (let at = verb + 1; at < tokens.length; at++) {
    const word = wordAt(tokens, at);
    // "be set to the value chosen by the client": that is another verb's party.
    const isOtherVerb = isPastParticiple(word) && !CONJUNCTIONS.has(wordAt(tokens, at - 1));
    if (isOtherVerb || (/^(?:that|which|as)$/.test(word) && isPastParticiple(wordAt(tokens, at + 1)))) break;
    if (word === 'by' || (word === 'from' && wordAt(tokens, verb) === 'sent'))
      agents.push(...partiesAt(tokens, at + 1, cast, text));
  }
  return agents;
}

/** The titles of each section and of those around it, innermost first. */
function titlePaths(sections: Section[]): string[][] {
  const open: string[] = [];
  return sections.map(({ title, depth }) => {
    open.splice(depth - 1, open.length, title.slice(0, 200));
    return open.slice(-6).toReversed();
  });
}

export function assignRoles(
  requirements: Requirement[],
  sections: Section[],
  definitions: Definition[],
): { requirements: Requirement[]; roles: Role[] } {
  const cast = learnCast(requirements, definitions);
  const titles = titlePaths(sections);
  const counts = new Map<string, number>();
  const named = requirements.map((rule): Requirement => {
    let roles = cast(rule.subject ?? '', rule.fullContext);
    if (roles.length === 0) roles = [...new Set(agentsOf(rule, cast))];
    if (roles.length === 0 && bindsSpecifications(rule, titles[rule.sectionIndex] ?? []))
      roles = [SPECIFICATION];
    for (const role of roles) countInto(counts, role);
    return roles.length > 0 ? { ...rule, roles } : rule;
  });
  const roles = relateRoles(new Map([...counts].sort((a, b) => b[1] - a[1])), sections, definitions);
  const byName = new Map(roles.map((role) => [role.name, role]));
  if (!roles.some(({ name }) => sideOf([name], byName))) return { requirements: named, roles };

  const habits = learnHabits(sections, byName);
  for (const role of roles) role.isA.push(...SIDES.filter((side) => side === habits.sideOfHalf(role.name)));
  const sideNamed = (phrase: string, text: string): Side | undefined => sideOf(cast(phrase, text), byName);
  const sides = impliedSides(named, titles, { ...habits, sideNamed }, byName);
  // In the RFC's own word, where it has just one for a side: "responder", "printer".
  const nameOf = (side: Side): string => {
    const [only, another] = roles.filter(({ name }) => sideOf([name], byName) === side);
    return only && !another ? only.name : side;
  };
  const names = { client: nameOf('client'), server: nameOf('server') };
  const unnamed = SIDES.filter((side) => !byName.has(names[side]) && sides.includes(side));
  return {
    requirements: named.map((rule, index) =>
      sides[index] ? { ...rule, roles: [names[sides[index]]] } : rule,
    ),
    roles: [...roles, ...unnamed.map((name) => ({ name, isA: [] }))],
  };
}
