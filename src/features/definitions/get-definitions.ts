import { z } from 'zod';
import { warning } from '../../platform/warnings';
import { DEFINITION, describeDefinition, findDefinitions } from './definitions';
import { openDocument } from '../../kit/open-document';
import { shorten } from '../../rfc/support/shorten';
import { cursorArgument, rfcArgument, text } from '../../kit/tools/arguments';
import { MAX_ITEM_CHARACTERS, paginate } from '../../kit/tools/paging';
import { pagedOutput, provenance } from '../../kit/tools/provenance';
import { defineTool } from '../../kit/tools/tool';

const MAX_DEFINITION_CHARACTERS = MAX_ITEM_CHARACTERS / 2;
const NONE = warning(
  'nothing_found',
  'No definition was found.',
  'search_rfcs with this rfc finds where a word is used.',
);

export const getDefinitions = defineTool({
  name: 'get_definitions',
  title: 'Get definitions',
  description:
    "Gives an RFC's own definitions of its terms, from its glossaries and defining sentences, and the sections that use each. Use it when a requirement turns on what a word means.",
  input: z.strictObject({
    rfc: rfcArgument,
    term: text().optional().describe('Part of a term, an alias or a definition; the exact term comes first'),
    cursor: cursorArgument,
  }),
  output: pagedOutput({
    searchTerm: z.string().optional(),
    count: z.number(),
    definitions: z.array(DEFINITION.extend({ truncated: z.literal(true).optional() })),
  }),

  async run({ rfc, term }, context) {
    const open = await openDocument(context.library, rfc, { needs: 'catalog' });
    const matches = findDefinitions(open.document, term);
    const summary = { rfc: rfc.name, searchTerm: term, count: matches.length };
    const source = provenance(open, [matches.length === 0 && NONE]);
    const { items, nextCursor } = paginate(context, matches, {
      envelope: { ...summary, ...source },
      present: (entry) => ({
        ...describeDefinition(open.document, entry),
        definition: shorten(entry.definition, MAX_DEFINITION_CHARACTERS),
        truncated: entry.definition.length > MAX_DEFINITION_CHARACTERS || undefined,
      }),
    });
    return { ...summary, definitions: items, nextCursor, ...source };
  },
});
