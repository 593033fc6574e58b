import { z } from 'zod';
import { checklistCsv, entryCsv } from '../rfc/render/checklist/csv';
import { type Entry, selectEntries } from '../rfc/render/checklist/entries';
import {
  checklistMarkdown,
  entryMarkdown,
  type Heading,
  type RenderedEntry,
} from '../rfc/render/checklist/markdown';
import { type Amendments, amendmentsOn } from '../rfc/render/checklist/notes';
import { lacksKeywords, type Strength } from '../rfc/document/document';
import { EVERY_ROLE, findRole } from '../rfc/extract/roles/filter';
import { amendmentsOf } from './amendments';
import { choice, cursorArgument, flag, listOf, optional, rfcArgument, sectionName, text } from './arguments';
import { type OpenRfc, openRfc, PROVENANCE, provenance, titleOf } from './open-rfc';
import { jsonSize, MAX_ITEM_CHARACTERS, paginate, shorten } from './paging';
import { INFERRED_NOTE, selectRole } from './requirement-filters';
import { nameAt, sectionScope, selectSections } from './select-sections';
import { defineTool, type ToolContext } from './tool';

const UNTOLD_ROLES = 'Rules for both sides, and rules whose role cannot be told, are included.';
const NO_ENTRIES = 'No requirement matches.';
const CUT_SHORT = '[…] Too long for one reply; get_section has the rest.';
/** For the three headings, and the line that says which items a page holds. */
const HEADINGS_CHARACTERS = 300;
const MAX_TITLE = 500;

const INPUT = z.strictObject({
  rfc: rfcArgument,
  role: optional(text(), 'client, server, both (the default: everything), or a role that the RFC names'),
  sections: optional(listOf(sectionName), 'Only these sections'),
  includeSubsections: optional(flag, 'Default true'),
  format: optional(choice(['markdown', 'csv'])),
  cursor: cursorArgument,
});
type Arguments = z.output<typeof INPUT>;

interface Checklist {
  rfc: OpenRfc;
  role: string;
  entries: Entry[];
  render(entry: Entry, amendments: Amendments): string;
  /** The whole text around some entries. `remark` ends the heading. */
  join(entries: RenderedEntry[], remark?: string): string;
}

export const generateChecklist = defineTool({
  name: 'generate_checklist',
  title: 'Generate checklist',
  description:
    'Writes an implementation checklist for an RFC as Markdown or CSV: its MUST, SHOULD and MAY sentences with their lists and errata, for one role or some sections. Use it to plan or audit an implementation; use get_requirements to look up single rules.',
  input: INPUT,
  output: z.object({
    rfc: z.number(),
    role: z.string(),
    stats: z.object({ must: z.number(), should: z.number(), may: z.number(), total: z.number() }),
    markdown: z.string().optional(),
    csv: z.string().optional(),
    nextCursor: z.string().optional(),
    ...PROVENANCE,
  }),

  async run(args, context) {
    const checklist = await openChecklist(args, context);
    const { rfc, role, entries } = checklist;
    const count = (strength: Strength): number =>
      entries.filter((entry) => entry.strength === strength).length;
    const stats = { must: count('must'), should: count('should'), may: count('may'), total: entries.length };
    const source = provenance(rfc, lacksKeywords(rfc.document) && entries.length > 0 && INFERRED_NOTE);
    const { items, nextCursor } = paginate(context, entries, {
      envelope: {
        rfc: args.rfc,
        role,
        stats,
        ...source,
        frame: checklist.join([]) + ' '.repeat(HEADINGS_CHARACTERS),
      },
      present: (entry) => ({ entry, strength: entry.strength, text: fitted(checklist, entry) }),
      size: (item) => jsonSize(item.text),
    });
    const first = items[0] ? entries.indexOf(items[0].entry) + 1 : 0;
    const remark =
      items.length < entries.length
        ? `Items ${first} to ${first + items.length - 1} of ${entries.length}.`
        : undefined;
    return {
      rfc: args.rfc,
      role,
      stats,
      [args.format ?? 'markdown']: checklist.join(items, remark),
      nextCursor,
      ...source,
    };
  },
});

/** The Markdown or the CSV of all pages as one text, with nothing cut short: for a download. */
export async function wholeChecklist(args: Arguments, context: ToolContext): Promise<string> {
  const checklist = await openChecklist(args, context);
  return checklist.join(
    checklist.entries.map((entry) => ({
      strength: entry.strength,
      text: checklist.render(entry, amendments(checklist.rfc, entry)),
    })),
  );
}

async function openChecklist(args: Arguments, context: ToolContext): Promise<Checklist> {
  const rfc = await openRfc(context, args.rfc);
  const { document } = rfc;
  const entries = selectEntries(
    document,
    selectRole(document, args.role),
    sectionScope(document, args.sections, args.includeSubsections),
  );
  const role = findRole(document, args.role ?? EVERY_ROLE)?.name ?? EVERY_ROLE;
  if (args.format === 'csv') {
    return {
      rfc,
      role,
      entries,
      render: (entry, amended) => entryCsv(entry, document, amended),
      join: (rows) => checklistCsv(rows.map((row) => row.text)),
    };
  }
  const heading = headingOf(rfc, role, args, entries);
  return {
    rfc,
    role,
    entries,
    render: (entry, amended) => entryMarkdown(entry, document.sections, amended),
    join: (items, remark) =>
      checklistMarkdown({ ...heading, facts: [...heading.facts, ...(remark ? [remark] : [])] }, items),
  };
}

/** A checklist gets saved and passed on, so it says itself what the reply's other fields say. */
function headingOf(
  rfc: OpenRfc,
  role: string,
  { sections = [], includeSubsections }: Arguments,
  entries: Entry[],
): Heading {
  const { document, facts } = rfc;
  const names = new Set(
    sections.map((name) => shorten(nameAt(document, selectSections(document, name)[0]), 60)),
  );
  const listed = (numbers: number[] = []): string => numbers.map((number) => `RFC ${number}`).join(', ');
  const [successors, updates] = [listed(facts.entry?.obsoletedBy), listed(facts.entry?.updatedBy)];
  const lines = [
    `Role: ${role}`,
    names.size > 0 &&
      `Sections: ${[...names].join(', ')}${includeSubsections === false ? ' (without subsections)' : ''}`,
    `Generated: ${new Date().toISOString().slice(0, 10)}`,
    successors && `Obsoleted by: ${successors}`,
    updates && `Updated by: ${updates}`,
    entries.length === 0 ? NO_ENTRIES : role !== EVERY_ROLE && UNTOLD_ROLES,
    entries.length > 0 && lacksKeywords(document) && INFERRED_NOTE,
  ];
  return {
    rfc: document.number,
    title: shorten(titleOf(rfc), MAX_TITLE),
    facts: lines.filter((line): line is string => Boolean(line)),
  };
}

function amendments(rfc: OpenRfc, entry: Entry): Amendments {
  return amendmentsOn(entry, (rule) => amendmentsOf(rfc, rule));
}

/** An entry that no page could hold loses the end of its list, and if need be of its errata, and says so. */
function fitted({ rfc, render }: Checklist, entry: Entry): string {
  const amended = amendments(rfc, entry);
  const [rule, ...others] = entry.rules;
  let rendered = render(entry, amended);
  for (
    let room = MAX_ITEM_CHARACTERS * 0.75;
    jsonSize(rendered) > MAX_ITEM_CHARACTERS && room >= 1;
    room /= 2
  ) {
    const items = [...within(rule.items, room), { text: CUT_SHORT }];
    const cut: Entry = { ...entry, rules: [{ ...rule, text: shorten(rule.text, room), items }, ...others] };
    rendered = render(cut, {
      errata: within(amended.errata, room),
      updatedBy: within(amended.updatedBy, room),
    });
  }
  return rendered;
}

/** As many from the start as fit in `room`. */
function within<Part>(parts: Part[] = [], room: number): Part[] {
  let left = room;
  return parts.filter((part) => (left -= jsonSize(part)) >= 0);
}
