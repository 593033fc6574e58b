/** Which requirements belong in a role's checklist. Where that cannot be told, they do. */
import { singular } from '../../language/clauses/words';
import { derived } from '../../support/derived';
import type { Document, Requirement, Role } from '../../document/document';
import type { Section } from '../../document/model';
import { textOf, unitsOf } from '../../document/units';
import { is, isGeneral, RECIPIENTS, SENDERS, SIDES, sidesOf } from './sides';
import { siblingsRuleTest } from './siblings';
import { SPECIFICATION } from './specification';

export const EVERY_ROLE = 'both';

/** A proxy is a server to its clients and a client to its servers; a cache or a relay agent is neither. */
const ON_BOTH_SIDES = ['proxy', 'gateway'];

/** Case, plural, article and hyphens do not matter: "The User-Agents" → "user agent". */
function plainName(name: string): string {
  return name
    .toLowerCase()
    .split(/[\s_-]+/)
    .filter((word) => word !== '' && !/^(?:a|an|the)$/.test(word))
    .join(' ');
}

const rolesByName = derived((document: Document) => {
  const always = [...SIDES, EVERY_ROLE].map((name) => ({ name, isA: [] }));
  return new Map<string, Role>([...always, ...document.roles].map((role) => [plainName(role.name), role]));
});

/** Also as the RFC writes them: "SMTP server", "TCP implementations". */
const rolesAsWritten = derived((document: Document) => {
  const roles = new Map(rolesByName(document));
  for (const { subject = '', roles: [name = '', another] = [] } of document.requirements) {
    const role = roles.get(plainName(name));
    const written = singular(plainName(subject));
    if (role && !another && written.endsWith(` ${name}`) && !roles.has(written)) roles.set(written, role);
  }
  return roles;
});

export function roleNames(document: Document): string[] {
  return [...new Set([...SIDES, EVERY_ROLE, ...document.roles.map((role) => role.name)])];
}

/** The role that a user's words name; undefined where the RFC has none such. */
export function findRole(document: Document, words: string): Role | undefined {
  const name = plainName(words).replace(/^all(?: roles)?$/, EVERY_ROLE);
  const named = rolesByName(document);
  const endsInRole = ({ name: role }: Role): boolean =>
    singular(name).endsWith(` ${role}`) || name.endsWith(` ${role}`);
  const roles = !named.has(name) && [...named.values()].some(endsInRole) ? rolesAsWritten(document) : named;
  return roles.get(name) ?? roles.get(singular(name));
}

/** Also a kind of one of its roles that the RFC only mentions, as RFC 7636 does the "authorization server". */
export function findRoleLoosely(document: Document, words: string): Role | undefined {
  const name = singular(plainName(words));
  const wider = name.includes(' ') ? findRole(document, name.slice(name.lastIndexOf(' '))) : undefined;
  const mentions = (section: Section): boolean => plainName(textOf(unitsOf(section))).includes(name);
  return findRole(document, words) ?? (wider && document.sections.some(mentions) ? wider : undefined);
}

/** Whether a rule on any of these roles of the document may bind the one that was asked for. */
export function mayBindAny(document: Document, names: string[], asked: Role): boolean {
  const named = names.flatMap((name) => findRole(document, name) ?? []);
  if (named.length < names.length || [asked, ...named].some(({ name }) => name === EVERY_ROLE)) return true;
  const hasSide = (role: Role): boolean => sidesOf(role).length > 0;
  // Named beside the client, a "native application" is no server, though alone it might be.
  const deciding = hasSide(asked) && named.some(hasSide) ? named.filter(hasSide) : named;
  return deciding.some((role) => mayBind(role, asked));
}

/** Whether a rule on one role may bind another. */
function mayBind(rule: Role, asked: Role): boolean {
  if (is(asked, rule.name) || is(rule, asked.name)) return true;
  const either = (kind: string): boolean => is(rule, kind) || is(asked, kind);
  if (either(SPECIFICATION) || either('operator')) return false;
  const pair = [rule.name, asked.name];
  if (pair.some((name) => SENDERS.has(name)) && pair.some((name) => RECIPIENTS.has(name))) return false;
  // A host is a node that is no router.
  if (either('host') && either('router')) return false;

  const [ruleSides, askedSides] = [sidesOf(rule).length, sidesOf(asked).length];
  // A user agent is no origin server, and an authorization server no resource server.
  if (ruleSides > 0 && askedSides > 0) return Math.max(ruleSides, askedSides) === SIDES.length;
  if (pair.some(isGeneral)) return true;
  if (is(asked, 'intermediary')) {
    const isOnBothSides = asked.name === 'intermediary' || ON_BOTH_SIDES.some((kind) => is(asked, kind));
    return isOnBothSides && SIDES.some((side) => rule.name === side);
  }
  // A signer is no verifier, but either may be the client.
  return !is(rule, 'intermediary') && ruleSides + askedSides > 0;
}

/** One for each role that is asked for, which remembers its answers. */
const filtersOf = derived((document: Document) =>
  derived((asked: Role) => {
    const reaching = new Set(document.roles.filter((rule) => mayBind(rule, asked)).map(({ name }) => name));
    const isSiblings = derived(siblingsRuleTest(document, asked));
    return (rule: Requirement) =>
      (rule.roles?.some((name) => reaching.has(name)) ?? true) && !isSiblings(rule);
  }),
);

/** Undefined for a role that the RFC does not name. */
export function roleFilter(document: Document, role: string): ((rule: Requirement) => boolean) | undefined {
  const asked = findRoleLoosely(document, role);
  return asked?.name === EVERY_ROLE ? () => true : asked && filtersOf(document)(asked);
}
