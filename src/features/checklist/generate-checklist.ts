import { z } from 'zod';
import { type Checklist, checklistOf, MAX_ALSO } from './checklist';
import { openDocument } from '../../kit/open-document';
import { headingOf } from '../../rfc/checklist/markdown';
import type { ChecklistItem } from '../../rfc/checklist/item';
import { shorten } from '../../rfc/support/shorten';
import {
  choice,
  cursorArgument,
  documentName,
  flag,
  levels,
  listOf,
  rfcArgument,
  sectionName,
  text,
} from '../../kit/tools/arguments';
import { jsonSize, MAX_ITEM_CHARACTERS, paginate, firstThatFit } from '../../kit/tools/paging';
import { pagedOutput, provenance } from '../../kit/tools/provenance';
import { defineTool } from '../../kit/tools/tool';

const CUT_SHORT = '[…] Too long for one reply; get_section has the rest.';
/** For the first heading of a page, and the line that says which items a page holds. */
const HEADINGS_CHARACTERS = 400;

export const generateChecklist = defineTool({
  name: 'generate_checklist',
  title: 'Generate checklist',
  description:
    'Writes an implementation checklist as Markdown or CSV: the MUST, SHOULD and MAY sentences of an RFC as it stands today, with errata and later RFCs’ rules, for one role or some sections. Use it to plan or audit an implementation; use get_requirements to look up single rules.',
  input: z.strictObject({
    rfc: rfcArgument,
    role: text()
      .optional()
      .describe('client, server, both (the default: everything), or a role that the RFC names'),
    sections: listOf(sectionName).optional().describe('Only these sections'),
    section: sectionName.optional().describe('One section'),
    includeSubsections: flag.optional().describe('Default true'),
    includeUpdates: flag.optional().describe('Default true; false gives the RFC as published'),
    also: listOf(documentName, MAX_ALSO).optional().describe('More RFCs of the protocol, whole'),
    level: levels.optional().describe('As in get_requirements'),
    query: text(500).optional().describe('Only rules about these words'),
    includeInferred: flag.optional().describe('Also lower-case rules'),
    includeIds: flag.optional(),
    format: choice(['markdown', 'csv'], { md: 'markdown' }).optional(),
    cursor: cursorArgument,
  }),
  output: pagedOutput({
    role: z.string(),
    stats: z.object({
      must: z.number(),
      should: z.number(),
      may: z.number(),
      total: z.number(),
      extensions: z
        .number()
        .optional()
        .describe('Items of optional extensions, which the other counts leave out'),
      notInForce: z.number().optional().describe('Rules that later RFCs ended, which are no items'),
    }),
    markdown: z.string().optional(),
    csv: z.string().optional(),
  }),

  async run({ rfc, section, sections = [], ...options }, context) {
    const open = await openDocument(context.library, rfc);
    const checklist = await checklistOf(context.library, open, {
      ...options,
      sections: section === undefined ? sections : [...sections, section],
    });
    const { role, items: entries } = checklist;
    const count = (group: ChecklistItem['group']): number =>
      entries.filter((item) => item.group === group).length;
    const [must, should, may] = [count('must'), count('should'), count('may')];
    const total = must + should + may;
    const extensions = entries.filter(({ group }) => typeof group === 'object').length;
    const stats = {
      must,
      should,
      may,
      total,
      extensions: extensions || undefined,
      notInForce: checklist.endedCount || undefined,
    };
    const openers = new Set(Array.from(Map.groupBy(entries, headingOf).values(), ([first]) => first));
    const summary = { rfc: rfc.name, role, stats };
    const source = provenance(open, checklist.warnings);
    const { items, nextCursor } = paginate(context, entries, {
      envelope: { ...summary, ...source, frame: checklist.join([]) + ' '.repeat(HEADINGS_CHARACTERS) },
      present: (item) => ({ item, heading: headingOf(item), text: fitted(checklist, item) }),
      size: ({ item, heading, text }) => jsonSize(openers.has(item) ? `${heading}\n\n\n${text}` : text),
    });
    const first = items[0] ? entries.indexOf(items[0].item) + 1 : 0;
    const range =
      items.length < entries.length
        ? [`Items ${first} to ${first + items.length - 1} of ${entries.length}.`]
        : [];
    return {
      ...summary,
      [options.format ?? 'markdown']: checklist[first > 1 ? 'joinMore' : 'join'](items, ...range),
      nextCursor,
      ...source,
    };
  },
});

/** An item that no page could hold loses the end of its list, and if need be of its errata, and says so. */
function fitted({ render }: Checklist, item: ChecklistItem): string {
  const [rule, ...others] = item.entry.rules;
  let rendered = render(item);
  for (
    let room = MAX_ITEM_CHARACTERS * 0.75;
    jsonSize(rendered) > MAX_ITEM_CHARACTERS && room >= 1;
    room /= 2
  ) {
    const cut = {
      ...rule,
      text: shorten(rule.text, room),
      items: [...firstThatFit(rule.items, room), { text: CUT_SHORT }],
    };
    const [errata, updatedBy] = [firstThatFit(item.errata, room), firstThatFit(item.updatedBy, room)];
    rendered = render({ ...item, entry: { ...item.entry, rules: [cut, ...others] }, errata, updatedBy });
  }
  return rendered;
}
