/** A checklist for a protocol as it stands: one RFC or several, with what later RFCs have changed and added. */
import type { Library } from '../../store/library/library';
import { type MaybeWarning, type Warning, warning, warnings } from '../../platform/warnings';
import { defaultRules, type Requirement, requirementsIn, type Role } from '../../rfc/document/document';
import { arranged, saidOnce } from '../../rfc/checklist/arrange';
import { EVERY_ROLE, findRole, findRoleLoosely, mayBindAny } from '../../rfc/requirements/roles/filter';
import { checklistCsv, itemCsv } from '../../rfc/checklist/csv';
import { type ChecklistEntry, selectEntries } from '../../rfc/checklist/entries';
import type { ChecklistItem } from '../../rfc/checklist/item';
import { checklistMarkdown, headingOf, itemMarkdown, type RenderedItem } from '../../rfc/checklist/markdown';
import { amendmentsOn } from '../../rfc/checklist/notes';
import { amendmentsOf } from '../errata/amendments';
import { checklistHeading, nameOf } from './heading';
import { lowerCaseLeftOut } from './lower-case-rules';
import {
  type AdditionTo,
  type ChecklistOptions,
  type ChecklistPart,
  withOthers,
  withUpdaters,
} from './parts';
import type { OpenDocument } from '../../kit/open-document';
import { INFERRED, leftOutOnGuess, selectRequirements, selectRole } from '../requirements/requirements';
import { sectionScope } from '../../kit/sections';
import { changedSections, unreadUpdates } from '../updates/updates';

export const MAX_ALSO = 10;
const ANY_ROLE: Role = { name: EVERY_ROLE, isA: [] };

export interface Checklist {
  role: string;
  /** Mandatory ones first. In Markdown, the rules that are no longer in force follow them. */
  items: ChecklistItem[];
  endedCount: number;
  warnings: Warning[];
  render(item: ChecklistItem): string;
  /** The whole text around some items. `remarks` end the heading. */
  join(items: RenderedItem[], ...remarks: string[]): string;
  /** The same for a page after the first, whose heading says only what the list is of. */
  joinMore(items: RenderedItem[], ...remarks: string[]): string;
}

export async function checklistOf(
  library: Library,
  open: OpenDocument,
  options: ChecklistOptions,
): Promise<Checklist> {
  const { sections = [], includeSubsections, includeUpdates = true, includeIds, format } = options;
  const inScope = sections.length > 0 ? sectionScope(open.document, sections, includeSubsections) : undefined;
  const asked = await withOthers(library, { open, inScope }, options.also ?? []);
  const role = roleAmong(open, asked, options.role);
  const all = includeUpdates && !options.ids ? await withUpdaters(library, asked) : asked;
  const shares = all.map((part) => itemsOf(part, role, options));
  const inOrder = arranged(shares.flat());
  const ended = inOrder.filter(({ group }) => group === 'ended');
  // A row is read as a thing to do, and has to make sense alone.
  const items = format === 'csv' ? inOrder.filter(({ group }) => group !== 'ended') : saidOnce(inOrder);

  const lowerCase = all.filter((part, at) => !part.open.document.hasKeywords && shares[at]?.length);
  const changed = asked.flatMap((part) => changedSections(part.open, part.inScope));
  const own = warnings(
    lowerCase.length > 0 && (all.length === 1 ? INFERRED : inferredIn(lowerCase)),
    ...all.flatMap((part) => unreadUpdates(part.open)),
    ...(includeUpdates
      ? []
      : changed.map((each) => ({ ...each, advice: 'Leave includeUpdates out to list their rules too.' }))),
    ...asked.map((part) => guessedOut(part, role, options)),
    options.includeInferred === undefined && lowerCaseOf(asked, role, options),
    format === 'csv' && endedLeftOut(ended),
    ...asked.slice(1).flatMap((part) => part.open.facts.gaps),
  );
  const added = all.slice(1).filter((_, at) => at < asked.length - 1 || shares[at + 1]?.length);
  const heading = checklistHeading(open, { ...options, role: role.name }, added, items.length, own);
  const joinUnder =
    (facts: string[]): Checklist['join'] =>
    (rendered, ...remarks) =>
      format === 'csv'
        ? checklistCsv(rendered.map((row) => row.text))
        : checklistMarkdown({ ...heading, facts: [...facts, ...remarks] }, rendered);
  const style = { main: open.document, includeIds };
  return {
    role: role.name,
    items,
    endedCount: ended.length,
    // The heading names the later RFCs in a line of its own.
    warnings: includeUpdates ? [...own, ...changed] : own,
    render: (item) => (format === 'csv' ? itemCsv(item) : itemMarkdown(item, style)),
    join: joinUnder([...heading.facts, ...heading.details]),
    joinMore: joinUnder(heading.facts),
  };
}

/** All of it as one text, with nothing cut short: for a download. */
export function wholeChecklist({ items, render, join }: Checklist, ...remarks: string[]): string {
  return join(
    items.map((item) => ({ heading: headingOf(item), text: render(item) })),
    ...remarks,
  );
}

/** The role as the first RFC that names it has it. One that none names is refused, with the main RFC's roles. */
function roleAmong(main: OpenDocument, parts: ChecklistPart[], words = EVERY_ROLE): Role {
  const [role] = parts.flatMap(({ open }) => findRoleLoosely(open.document, words) ?? []);
  if (!role) selectRole(main.document, words);
  return role ?? ANY_ROLE;
}

/** Whether a rule is for the role, and of the level and on the subject that were asked for. */
function ruleTest(
  { open: { document }, additions }: ChecklistPart,
  role: Role,
  { level, query, ids, includeInferred }: ChecklistOptions,
): (rule: Requirement) => boolean {
  // An RFC that does not know the resource server still has rules for servers.
  const known = [role.name, ...role.isA].find((name) => findRole(document, name));
  const matching =
    level || query || ids
      ? new Set(selectRequirements(document, { level, query, ids, includeInferred }).selected)
      : undefined;
  const bindsRole = selectRole(document, known);
  const isAddedFor = (rule: Requirement, { ids, roles, earlier }: AdditionTo): boolean => {
    if (!ids.includes(rule.id)) return false;
    if (!roles) return bindsRole(rule);
    // A sentence that names the role is kept, whatever was said of the passage around it.
    return (
      mayBindAny(earlier, roles, role) || (!rule.rolesInferred && rule.roles?.includes(role.name) === true)
    );
  };
  return (rule) =>
    (additions ? additions.some((addition) => isAddedFor(rule, addition)) : bindsRole(rule)) &&
    (matching?.has(rule) ?? true);
}

function itemsOf(part: ChecklistPart, role: Role, options: ChecklistOptions): ChecklistItem[] {
  const { open, inScope = () => true, additions } = part;
  const { document } = open;
  const entries = selectEntries(document, ruleTest(part, role, options), inScope, options.includeInferred);
  const isToday = options.includeUpdates !== false;
  return (isToday ? withEndedWhole(open, entries) : entries).map((entry) => {
    const amendments = amendmentsOn(entry, (rule) => amendmentsOf(open, rule));
    const isEnded = isToday && amendments.inForce === false;
    const isExtension = additions?.every((each) => each.extension || !each.ids.includes(entry.rules[0].id));
    const group = isEnded ? 'ended' : isExtension ? { extension: nameOf(open) } : entry.strength;
    return { entry, document, group, ...amendments };
  });
}

/** An item shows its whole sentence, so a sentence with an ended rule is struck, once. Its new text has what stands. */
function withEndedWhole(open: OpenDocument, entries: ChecklistEntry[]): ChecklistEntry[] {
  const bySentence = entries.map((entry): [Requirement, ChecklistEntry] => {
    const [{ sectionIndex, unit, text }] = entry.rules;
    const [first, ...rest] = requirementsIn(open.document, sectionIndex).filter(
      (rule) => rule.unit === unit && rule.text === text && amendmentsOf(open, rule).inForce === false,
    );
    return first ? [first, { ...entry, rules: [first, ...rest] }] : [entry.rules[0], entry];
  });
  return [...new Map(bySentence).values()];
}

function endedLeftOut(ended: ChecklistItem[]): MaybeWarning {
  const text = `Left out, since later RFCs ended them: ${ended.length} of the rules. The Markdown checklist lists them.`;
  return ended.length > 0 && warning('changed_by_update', text);
}

function lowerCaseOf(parts: ChecklistPart[], role: Role, options: ChecklistOptions): Warning | undefined {
  return lowerCaseLeftOut(
    parts.map((part) => {
      const isWanted = ruleTest(part, role, { ...options, includeInferred: true });
      const { open, inScope = () => true } = part;
      return { document: open.document, keeps: (rule) => inScope(rule.sectionIndex) && isWanted(rule) };
    }),
  );
}

function guessedOut(part: ChecklistPart, role: Role, options: ChecklistOptions): Warning | undefined {
  if (role.name === EVERY_ROLE) return undefined;
  const { open, inScope = () => true } = part;
  const isListed = ruleTest(part, role, options);
  const isWanted = ruleTest(part, ANY_ROLE, options);
  const leftOut = defaultRules(open.document).filter(
    (rule) => inScope(rule.sectionIndex) && isWanted(rule) && !isListed(rule),
  );
  return leftOutOnGuess(open.document, role.name, leftOut);
}

function inferredIn(parts: ChecklistPart[]): Warning {
  const rfcs = parts.map(({ open }) => open.document.id.label).join(', ');
  return warning(
    'inferred_rules',
    `Without upper-case keywords, so inferred from words such as "must": the rules of ${rfcs}.`,
  );
}
