import { z } from 'zod';
import { warning } from '../platform/warnings';
import { RESULT, search } from '../queries/search';
import { documentName, flag, integer, levels, text } from './support/arguments';
import { MAX_REPLY_CHARACTERS, within } from './support/paging';
import { notes, PROVENANCE, provenance } from './support/provenance';
import { defineTool } from './support/tool';

/** For the coverage, the standing and the notes. */
const RESERVED_CHARACTERS = 4000;

export const searchRfcs = defineTool({
  name: 'search_rfcs',
  title: 'Search RFCs',
  description:
    'Finds the RFC and section that cover a subject, and quotes them. Use it first when you do not know the RFC number, or with rfc to find a passage in one RFC. Takes plain words, "quoted phrases" and names such as BCP 14.',
  input: z.strictObject({
    query: text(500).describe('Such as: maximum length of a DNS label'),
    rfc: documentName.optional().describe('Search only this RFC'),
    level: levels.optional().describe('Search only requirements of these keywords, or "mandatory"'),
    includeObsolete: flag
      .optional()
      .describe('Also list replaced RFCs; by default their successors stand for them'),
    limit: integer(1, 50).optional().describe('Default 10'),
  }),
  output: z.object({
    results: z.array(RESULT),
    coverage: z.object({
      documents: z.number().describe('RFCs whose title, abstract and keywords are searched'),
      fullText: z.number().describe('RFCs whose sections and requirements are searched too'),
    }),
    ...z.object(PROVENANCE).partial().shape,
  }),

  async run(args, { library }) {
    const { results: all, coverage, within: open, warnings } = await search(library, args);
    const results = within(all, MAX_REPLY_CHARACTERS - RESERVED_CHARACTERS);
    if (results.length < all.length)
      warnings.push(warning('cut_short', `Only ${results.length} results fit in the reply.`));
    return { results, coverage, ...(open ? provenance(open, warnings) : notes(warnings)) };
  },
});
