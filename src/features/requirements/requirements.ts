/** Which of a document's requirements some filters select. */
import { Refusal, quoteValue } from '../../platform/errors';
import { type Warning, warning, warnings } from '../../platform/warnings';
import { queryFilter } from '../../rfc/search/rule-filter';
import { rankRequirements } from '../../rfc/search/in-document';
import { readQuery } from '../../rfc/search/query';
import { type Document, type Requirement } from '../../rfc/document/document';
import type { Level } from '../../rfc/language/keywords';
import { EVERY_ROLE, findRole, roleFilter, roleNames } from '../../rfc/requirements/roles/filter';
import { tally } from '../../rfc/support/collections';
import { type SectionName, sectionScope } from '../../kit/sections';

const ROLES_LISTED = 40;
const NEAREST_NAMED = 5;
const IDS_NAMED = 40;

export const INFERRED = warning(
  'inferred_rules',
  'This RFC has no upper-case BCP 14 keyword, so its rules are inferred from lower-case words such as "must"; read each in its context.',
);

export interface RequirementFilters {
  section?: SectionName;
  level?: Level[];
  role?: string;
  query?: string;
  ids?: string[];
  includeInferred?: boolean;
}

export interface RequirementSelection {
  selected: Requirement[];
  /** Those that only the level left out. */
  otherLevels: Requirement[];
  warnings: Warning[];
}

export function selectRequirements(document: Document, filters: RequirementFilters): RequirementSelection {
  const { level: wanted, query, ids, includeInferred } = filters;
  const infersByDefault = includeInferred === undefined && !document.hasKeywords;
  const showsInferred = includeInferred ?? (infersByDefault || Boolean(ids?.length));
  const inScope = sectionScope(document, filters.section);
  const bindsRole = selectRole(document, filters.role);
  const isAbout = query ? queryFilter(document, query) : () => true;
  const named = ids?.length
    ? withIds(document, ids).filter(({ sectionIndex }) => inScope(sectionIndex))
    : document.sections.flatMap((section, index) => (inScope(index) ? section.requirements : []));
  const forAnyRole = named.filter((each) => showsInferred || !each.inferred);
  const inReach = forAnyRole.filter(bindsRole);
  const candidates = inReach.filter(isAbout);
  const isWanted = ({ level }: Requirement): boolean => wanted?.includes(level) ?? true;
  return {
    selected: candidates.filter(isWanted),
    otherLevels: candidates.filter((each) => !isWanted(each)),
    warnings: warnings(
      infersByDefault && INFERRED,
      leftOutOnGuess(
        document,
        filters.role,
        forAnyRole.filter((each) => !bindsRole(each) && isAbout(each) && isWanted(each)),
      ),
      query && candidates.length === 0 ? onNearest(document, query, inReach.filter(isWanted)) : undefined,
    ),
  };
}

/** The list stays empty, since a caller may count it. The rules that have some of the words are only named. */
function onNearest(document: Document, query: string, among: Requirement[]): Warning {
  const nearest = rankRequirements(document, readQuery(query), among, NEAREST_NAMED).map(({ id }) => id);
  const none = 'No requirement holds every word of the query.';
  return nearest.length > 0
    ? warning(
        'nothing_found',
        `${none} The nearest are ${nearest.join(', ')}.`,
        'Send these as ids, or fewer words.',
      )
    : warning('nothing_found', none, 'search_rfcs with rfc also searches the text that has no keyword.');
}

/** An unknown role is refused with the list of those that the RFC names. */
export function selectRole(document: Document, role = EVERY_ROLE): (requirement: Requirement) => boolean {
  const filter = roleFilter(document, role);
  if (filter) return filter;
  const known = roleNames(document).slice(0, ROLES_LISTED).join(', ');
  throw new Refusal(
    'no_such_role',
    `${document.id.label} names no role ${quoteValue(role)}. Send one of: ${known}.`,
  );
}

/** A guess at a rule's party must not hide it, so the rules that a role's list lacks on such a guess are named. */
export function leftOutOnGuess(
  document: Document,
  role: string | undefined,
  leftOut: Requirement[],
): Warning | undefined {
  const wider = findRole(document, role ?? EVERY_ROLE)?.isA ?? [];
  const ids = leftOut
    .filter(
      ({ roles = wider, rolesInferred }) => rolesInferred || roles.every((name) => wider.includes(name)),
    )
    .map(({ id }) => id);
  if (ids.length === 0) return undefined;
  const more = ids.length > IDS_NAMED ? `, and ${ids.length - IDS_NAMED} more` : '';
  return warning(
    'role_inferred',
    `Left out, since their surroundings suggest another party, though they name none: ${document.id.label} ${ids.slice(0, IDS_NAMED).join(', ')}${more}.`,
    'To read them, send them as ids to get_requirements, or leave role out.',
  );
}

function withIds({ id: { label }, requirements }: Document, ids: string[]): Requirement[] {
  const wanted = new Map(ids.map((id) => [id.toLowerCase(), id]));
  const found = requirements.filter(({ id }) => wanted.delete(id.toLowerCase()));
  const [unknown] = wanted.values();
  if (unknown === undefined) return found;
  throw new Refusal('no_such_requirement', `${label} has no requirement ${quoteValue(unknown)}.`, {
    advice: 'An id is R-<section>-<n>; ask for the section to see its ids.',
  });
}

export function countLevels(requirements: Requirement[]): Partial<Record<Level, number>> {
  return Object.fromEntries(tally(requirements.map(({ level }) => level)));
}
