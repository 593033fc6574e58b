import { z } from 'zod';
import { Refusal } from '../platform/errors';
import { MemoryCache } from '../platform/memory-cache';
import { admit } from '../platform/rate-limit';
import { CHANGE_KINDS, type Change, compareDocuments, type Comparison } from '../rfc/answer/compare/compare';
import { type Document, lacksKeywords, LEVELS } from '../rfc/document/document';
import { HOUR } from '../platform/time';
import {
  type Argument,
  cursorArgument,
  listOf,
  optional,
  required,
  rfcNumber,
  sectionName,
} from './arguments';
import { type OpenRfc, openRfc, PROVENANCE, provenance } from './open-rfc';
import { jsonSize, MAX_ITEM_CHARACTERS, shorten } from './paging';
import { paginateTwo } from './paging-two-lists';
import { REQUIREMENT } from './present-requirement';
import { sectionScope } from './select-sections';
import { defineTool, type ToolContext } from './tool';

/** All of them are in memory at once. */
const MAX_SUCCESSORS = 12;
/** As JSON. The largest RFC has 3.7 million characters. */
const MAX_SUCCESSORS_SIZE = 5_000_000;
const REMEMBERED_CHARACTERS = 3 * 1024 * 1024;

/** Later pages and other sections of a pair are answered from here. */
const comparisons = new MemoryCache<string, Comparison>(REMEMBERED_CHARACTERS);

const successors: Argument<number[]> = {
  ...listOf(rfcNumber, MAX_SUCCESSORS),
  schema: { type: ['array', 'integer', 'string'], items: rfcNumber.schema },
};

const QUOTED = z.object({ rfc: z.number(), section: z.string(), text: z.string() });
const RULE = QUOTED.extend({
  id: z.string(),
  level: z.enum(LEVELS),
  context: z.string().optional().describe('The sentence before it, where the text points back'),
  items: REQUIREMENT.shape.items,
  inferred: z.literal(true).optional(),
  truncated: z.literal(true).optional(),
});
const CHANGE = z.object({
  kind: z.enum(CHANGE_KINDS),
  before: RULE.optional(),
  after: RULE.optional(),
  similar: QUOTED.optional().describe(
    'A like sentence on the other side: often the rule without its keyword',
  ),
});

export const compareRfcs = defineTool({
  name: 'compare_rfcs',
  title: 'Compare RFCs',
  description:
    'Shows what changed from an RFC to those that replace it: where each section went, and which requirements changed level or were removed, added or reworded. Use it to move code or a citation off an obsolete RFC. Pairs are found by wording, so a rule that was wholly rewritten shows as removed and added.',
  input: z.strictObject({
    from: required(rfcNumber, 'The older RFC, such as 7231'),
    to: optional(successors, 'One RFC or a list. Default: its current successors'),
    section: optional(sectionName, 'Only this section of the older RFC, with its subsections'),
    cursor: cursorArgument,
  }),
  output: z.object({
    from: z.number(),
    to: z.array(z.number()),
    sections: z.array(
      z.object({
        from: z.string(),
        to: z
          .array(z.object({ rfc: z.number(), section: z.string(), title: z.string() }))
          .describe('The main destination first; empty when none was found'),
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
    nextCursor: z.string().optional(),
    ...PROVENANCE,
  }),

  async run(args, context) {
    const old = await openRfc(context, args.from);
    const inScope = sectionScope(old.document, args.section);
    const documents = await loadAll(
      context,
      args.to?.length ? [...new Set(args.to)] : currentSuccessors(old),
    );
    const to = documents.map(({ number }) => number);

    const comparison = await compareOnce(context, old.document, documents);
    const changes = comparison.changes.filter(
      ({ origins }) => args.section === undefined || origins.some(inScope),
    );
    const count = (kind: Change['kind']): number => changes.filter((change) => change.kind === kind).length;
    const stats = {
      unchanged: count('unchanged'),
      reworded: count('reworded'),
      levelChanged: count('levelChanged'),
      added: count('added'),
      removed: count('removed'),
    };
    const source = provenance(old, ...caveats(old, documents, stats));
    const listed = CHANGE_KINDS.flatMap((kind) =>
      changes.filter((change) => change.kind === kind).map((change) => ({ kind, ...present(change) })),
    );
    const sections = comparison.sections.filter((_, index) => inScope(index));
    const page = paginateTwo(
      context,
      { main: listed, side: sections },
      { from: args.from, to, stats, ...source },
    );
    return {
      from: args.from,
      to,
      sections: page.side,
      stats,
      changes: page.main,
      nextCursor: page.nextCursor,
      ...source,
    };
  },
});

function currentSuccessors({ document: { number }, facts }: OpenRfc): number[] {
  const { current = [], entry, gaps } = facts;
  if (current.length > 0 && current.length <= MAX_SUCCESSORS) return current;
  const advice = `Send "to" with the RFCs to compare it with, at most ${MAX_SUCCESSORS}.`;
  if (current.length > 0) {
    throw new Refusal('argument', `RFC ${number} is replaced by RFCs ${current.join(', ')}. ${advice}`);
  }
  if (!entry || entry.obsoletedBy.length > 0) {
    throw new Refusal(
      'unavailable',
      [`The successors of RFC ${number} are not known.`, ...gaps, advice].join(' '),
    );
  }
  const updates = entry.updatedBy.length > 0 ? ` (it is updated by ${entry.updatedBy.join(', ')})` : '';
  throw new Refusal('argument', `No RFC replaces RFC ${number}${updates}. ${advice}`);
}

/** One at a time, so that too many large RFCs are refused before they fill the isolate. */
async function loadAll({ library }: ToolContext, rfcs: number[]): Promise<Document[]> {
  const documents: Document[] = [];
  let total = 0;
  for (const rfc of rfcs) {
    const { document, size } = await library.get(rfc);
    total += size;
    if (total > MAX_SUCCESSORS_SIZE && documents.length > 0) {
      throw new Refusal(
        'argument',
        `RFCs ${rfcs.join(', ')} are too large to compare at once. Send fewer in "to".`,
      );
    }
    documents.push(document);
  }
  return documents;
}

async function compareOnce(
  { env, library }: ToolContext,
  from: Document,
  to: Document[],
): Promise<Comparison> {
  const key = [from, ...to].map(({ number, format }) => `${number}.${format}`).join(' ');
  const remembered = comparisons.get(key);
  if (remembered) return remembered;
  // It can take as long as loading a document does.
  await admit(env, library.caller, 'cold');
  const comparison = compareDocuments(from, to);
  comparisons.set(key, comparison, HOUR, jsonSize(comparison));
  return comparison;
}

function caveats(
  { document, facts }: OpenRfc,
  to: Document[],
  stats: { added: number; removed: number },
): (string | false)[] {
  const numbers = (documents: Document[]): string =>
    documents.map(({ number }) => `RFC ${number}`).join(', ');
  const others = to.filter(({ number }) => number !== document.number);
  const fromText = others.filter(({ format }) => format === 'text');
  const lowerCase = [document, ...others].filter(lacksKeywords);
  const leftOut = (facts.entry?.obsoletedBy ?? []).filter((rfc) => !to.some(({ number }) => number === rfc));
  const isPartial = leftOut.length > 0 && leftOut.length < (facts.entry?.obsoletedBy.length ?? 0);
  return [
    document.format === 'xml' &&
      fromText.length > 0 &&
      `Read from plain text, which is less exact: ${numbers(fromText)}.`,
    lowerCase.length > 0 &&
      `Without upper-case keywords, so compared by inferred rules: ${numbers(lowerCase)}.`,
    isPartial && `Other parts of it went to RFC ${leftOut.join(', ')}.`,
    stats.removed > 0 &&
      '"removed" means that no requirement is worded like it: it may live on as plain prose (see "similar") or in other words.',
    stats.added > 0 && '"added" includes rules taken over from other RFCs.',
  ];
}

/** A change that no page could hold loses its lists and the ends of its sentences. */
function present({ before, after, similar }: Change): Omit<z.input<typeof CHANGE>, 'kind'> {
  if (jsonSize([before, after, similar]) <= MAX_ITEM_CHARACTERS) return { before, after, similar };
  const cut = (rule: Change['before']): z.input<typeof RULE> | undefined =>
    rule && { ...rule, text: shorten(rule.text, MAX_ITEM_CHARACTERS / 6), items: undefined, truncated: true };
  return { before: cut(before), after: cut(after) };
}
