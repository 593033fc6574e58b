import { z } from 'zod';
import { type Checklist, checklistOf } from '../queries/checklist';
import { DOCUMENT_NAME, openDocument } from '../queries/open-document';
import type { Strength } from '../rfc/document/document';
import type { Entry } from '../rfc/render/checklist/entries';
import { shorten } from '../rfc/support/shorten';
import { choice, cursorArgument, flag, listOf, rfcArgument, sectionName, text } from './support/arguments';
import { jsonSize, MAX_ITEM_CHARACTERS, paginate, within } from './support/paging';
import { PROVENANCE, provenance } from './support/provenance';
import { defineTool } from './support/tool';

const CUT_SHORT = '[…] Too long for one reply; get_section has the rest.';
/** For the three headings, and the line that says which items a page holds. */
const HEADINGS_CHARACTERS = 300;

export const generateChecklist = defineTool({
  name: 'generate_checklist',
  title: 'Generate checklist',
  description:
    'Writes an implementation checklist for an RFC as Markdown or CSV: its MUST, SHOULD and MAY sentences with their lists and errata, for one role or some sections. Use it to plan or audit an implementation; use get_requirements to look up single rules.',
  input: z.strictObject({
    rfc: rfcArgument,
    role: text()
      .optional()
      .describe('client, server, both (the default: everything), or a role that the RFC names'),
    sections: listOf(sectionName).optional().describe('Only these sections'),
    includeSubsections: flag.optional().describe('Default true'),
    format: choice(['markdown', 'csv'], { md: 'markdown' }).optional(),
    cursor: cursorArgument,
  }),
  output: z.object({
    rfc: DOCUMENT_NAME,
    role: z.string(),
    stats: z.object({ must: z.number(), should: z.number(), may: z.number(), total: z.number() }),
    markdown: z.string().optional(),
    csv: z.string().optional(),
    nextCursor: z.string().optional(),
    ...PROVENANCE,
  }),

  async run({ rfc, ...options }, context) {
    const open = await openDocument(context.library, rfc);
    const checklist = checklistOf(open, options);
    const { role, entries } = checklist;
    const count = (strength: Strength): number =>
      entries.filter((entry) => entry.strength === strength).length;
    const stats = { must: count('must'), should: count('should'), may: count('may'), total: entries.length };
    const summary = { rfc: rfc.name, role, stats };
    const source = provenance(open, checklist.warnings);
    const { items, nextCursor } = paginate(context, entries, {
      envelope: { ...summary, ...source, frame: checklist.join([]) + ' '.repeat(HEADINGS_CHARACTERS) },
      present: (entry) => ({ entry, strength: entry.strength, text: fitted(checklist, entry) }),
      size: (item) => jsonSize(item.text),
    });
    const first = items[0] ? entries.indexOf(items[0].entry) + 1 : 0;
    const range =
      items.length < entries.length
        ? [`Items ${first} to ${first + items.length - 1} of ${entries.length}.`]
        : [];
    return {
      ...summary,
      [options.format ?? 'markdown']: checklist.join(items, ...range),
      nextCursor,
      ...source,
    };
  },
});

/** An entry that no page could hold loses the end of its list, and if need be of its errata, and says so. */
function fitted({ amendments, render }: Checklist, entry: Entry): string {
  const amended = amendments(entry);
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
