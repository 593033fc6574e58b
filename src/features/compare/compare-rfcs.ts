import { z } from 'zod';
import { compare, MAX_SUCCESSORS } from './comparison';
import { DOCUMENT_NAME, openDocument } from '../../kit/open-document';
import { REQUIREMENT } from '../requirements/requirement';
import { CHANGE_KINDS, type RuleChange } from '../../rfc/compare/compare';
import { LEVELS } from '../../rfc/language/keywords';
import { shorten } from '../../rfc/support/shorten';
import { cursorArgument, documentName, listOf, sectionName } from '../../kit/tools/arguments';
import { splitSideList, jsonSize, MAX_ITEM_CHARACTERS, paginateLists } from '../../kit/tools/paging';
import { PROVENANCE, provenance } from '../../kit/tools/provenance';
import { defineTool } from '../../kit/tools/tool';

const UNSURE = z.literal(true).optional().describe('A lead that rests on little: read both sides');
const QUOTED = z.object({ rfc: DOCUMENT_NAME, section: z.string(), text: z.string() });
const LINKED = QUOTED.extend({ url: z.string() });
const RULE = QUOTED.extend({
  id: z.string(),
  level: z.enum(LEVELS),
  context: z.string().optional().describe('The sentence before it, where the text points back'),
  items: REQUIREMENT.shape.items,
  inferred: z.literal(true).optional(),
  truncated: z.literal(true).optional(),
});
const CHANGE = z.object({
  kind: z.enum(CHANGE_KINDS).exclude(['unchanged']),
  before: RULE.optional(),
  after: RULE.optional(),
  unsure: UNSURE,
  similar: LINKED.optional().describe('Where the other side may say it in other words or without a keyword'),
});

export const compareRfcs = defineTool({
  name: 'compare_rfcs',
  title: 'Compare RFCs',
  description:
    'Shows what changed from an RFC to those that replace it: where each section went, and which requirements changed level or were removed, added or reworded; with section, also changed prose. Use it to move code or a citation off an obsolete RFC. It goes by wording: unsure and similar are leads, and a removed rule may live on.',
  input: z.strictObject({
    from: documentName.describe('The older RFC, such as 7231'),
    to: listOf(documentName, MAX_SUCCESSORS)
      .optional()
      .describe('The newer RFCs. Default: its current successors'),
    section: sectionName.optional().describe('Only this section of the older RFC, with its subsections'),
    cursor: cursorArgument,
  }),
  output: z.object({
    from: DOCUMENT_NAME,
    to: z.array(DOCUMENT_NAME),
    sections: z.array(
      z.object({
        from: z.string(),
        to: z
          .array(z.object({ rfc: DOCUMENT_NAME, section: z.string(), title: z.string(), unsure: UNSURE }))
          .describe('The main destination first; empty when it is gone, or none was found'),
        notice: LINKED.optional().describe(
          'For one that went nowhere: where a successor says that it was given up',
        ),
      }),
    ),
    stats: z.object({
      unchanged: z.number(),
      reworded: z.number(),
      levelChanged: z.number(),
      added: z.number(),
      removed: z.number(),
    }),
    changes: z.array(CHANGE),
    prose: z
      .array(z.object({ before: QUOTED.optional(), after: QUOTED.optional() }))
      .optional()
      .describe('With section: changed sentences that hold no keyword'),
    nextCursor: z.string().optional(),
    ...PROVENANCE,
  }),

  async run(args, context) {
    const old = await openDocument(context.library, args.from, { needs: 'catalog' });
    const { to, sections, changes, prose, warnings } = await compare(context.library, old, args);
    const stats = { unchanged: 0, reworded: 0, levelChanged: 0, added: 0, removed: 0 };
    for (const { kind } of changes) stats[kind]++;
    const listed = changes.flatMap(({ kind, ...change }) =>
      kind === 'unchanged' ? [] : { kind, ...present(change) },
    );
    const sentences = (prose ?? []).map(({ before, after }) => ({ before: cut(before), after: cut(after) }));
    const summary = { from: args.from.name, to, stats };
    const source = provenance(old, warnings);
    const [first, rest] = splitSideList(sections);
    const lists = { sections: first, changes: listed, prose: sentences };
    const page = paginateLists(context, [lists, { sections: rest }], { ...summary, ...source });
    return { ...summary, ...page, prose: prose && page.prose, ...source };
  },
});

/** A change that no page could hold loses its lists and the ends of its sentences. */
function present(change: Partial<RuleChange>): Omit<z.input<typeof CHANGE>, 'kind'> {
  const { before, after, unsure, similar } = change;
  if (jsonSize([before, after, similar]) <= MAX_ITEM_CHARACTERS) return { before, after, unsure, similar };
  const [old, now] = [before, after].map(
    (rule) => rule && { ...rule, items: undefined, truncated: true as const },
  );
  return { before: cut(old), after: cut(now), unsure };
}

function cut<Quoted extends { text: string }>(quoted?: Quoted): Quoted | undefined {
  return quoted && { ...quoted, text: shorten(quoted.text, MAX_ITEM_CHARACTERS / 6) };
}
