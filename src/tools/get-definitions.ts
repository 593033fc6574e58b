import { z } from 'zod';
import { derived } from '../rfc/support/derived';
import type { Definition, Document } from '../rfc/document/document';
import { oneLine } from '../rfc/document/blocks';
import { cursorArgument, optional, rfcArgument, text } from './arguments';
import { openRfc, PROVENANCE, provenance } from './open-rfc';
import { MAX_ITEM_CHARACTERS, paginate, shorten } from './paging';
import { nameAt } from './select-sections';
import { defineTool } from './tool';

const MAX_DEFINITION_CHARACTERS = MAX_ITEM_CHARACTERS / 2;

export const getDefinitions = defineTool({
  name: 'get_definitions',
  title: 'Get definitions',
  description:
    "Gives an RFC's own definitions of its terms, from its glossaries and defining sentences, and the sections that use each. Use it when a requirement turns on what a word means.",
  input: z.strictObject({
    rfc: rfcArgument,
    term: optional(text(), 'Part of a term, an alias or a definition; the exact term comes first'),
    cursor: cursorArgument,
  }),
  output: z.object({
    rfc: z.number(),
    searchTerm: z.string().optional(),
    count: z.number(),
    definitions: z.array(
      z.object({
        term: z.string(),
        definition: z.string(),
        section: z.string(),
        aliases: z.array(z.string()).optional(),
        scope: z.string().describe('"document", or the section that it is limited to'),
        usedIn: z.array(z.string()),
        truncated: z.literal(true).optional(),
      }),
    ),
    nextCursor: z.string().optional(),
    ...PROVENANCE,
  }),

  async run(args, context) {
    const rfc = await openRfc(context, args.rfc);
    const { document } = rfc;
    const matches = args.term ? search(document, args.term) : document.definitions;
    const summary = { rfc: args.rfc, searchTerm: args.term, count: matches.length };
    const source = provenance(
      rfc,
      matches.length === 0 &&
        'No definition was found; search_rfcs with this rfc finds where a word is used.',
    );
    const { items, nextCursor } = paginate(context, matches, {
      envelope: { ...summary, ...source },
      present: ({ term, definition, sectionIndex, aliases, scopeIndex, usedIn }) => ({
        term,
        definition: shorten(definition, MAX_DEFINITION_CHARACTERS),
        section: nameAt(document, sectionIndex),
        aliases,
        scope: scopeIndex === undefined ? 'document' : nameAt(document, scopeIndex),
        usedIn: usedIn.map((index) => nameAt(document, index)),
        truncated: definition.length > MAX_DEFINITION_CHARACTERS || undefined,
      }),
    });
    return { ...summary, definitions: items, nextCursor, ...source };
  },
});

const folded = derived(({ definitions }: Document) =>
  definitions.map((entry) => ({
    entry,
    term: entry.term.toLowerCase(),
    aliases: (entry.aliases ?? []).map((alias) => alias.toLowerCase()),
    names: [entry.term, ...(entry.aliases ?? [])].join('\n').toLowerCase(),
    definition: entry.definition.toLowerCase(),
  })),
);

/** The exact term, then an exact alias, then names that hold the words, then definitions that do. */
function search(document: Document, written: string): Definition[] {
  const wanted = oneLine(written).toLowerCase();
  const ranks: [Definition[], Definition[], Definition[], Definition[]] = [[], [], [], []];
  for (const { entry, term, aliases, names, definition } of folded(document)) {
    if (term === wanted) ranks[0].push(entry);
    else if (aliases.includes(wanted)) ranks[1].push(entry);
    else if (names.includes(wanted)) ranks[2].push(entry);
    else if (definition.includes(wanted)) ranks[3].push(entry);
  }
  return ranks.flat();
}
