import { z } from 'zod';
import { STATUSES } from './series/filters';
import { STREAMS } from '../../rfc/document/model';
import { warning } from '../../platform/warnings';
import { RESULT } from './search';
import { searchWithDrafts } from './drafts';
import { choice, documentName, flag, integer, levels, text } from '../../kit/tools/arguments';
import { MAX_REPLY_CHARACTERS, firstThatFit } from '../../kit/tools/paging';
import { notes, PROVENANCE, provenance } from '../../kit/tools/provenance';
import { defineTool } from '../../kit/tools/tool';

/** For the coverage, the standing and the notes. */
const RESERVED_CHARACTERS = 4000;

export const searchRfcs = defineTool({
  name: 'search_rfcs',
  title: 'Search RFCs',
  description:
    'Quotes the RFC sections likeliest to answer a question, ranked by their words. Use it first when you do not know the RFC, or with rfc to search one. Takes words (name the protocol), "quoted phrases", a reference, BCP 14, or a draft or grammar rule name.',
  input: z.strictObject({
    query: text(500).describe('Such as: maximum length of a DNS label'),
    rfc: documentName.optional().describe('Search only this RFC'),
    level: levels.optional().describe('Search only requirements of these keywords, or "mandatory"'),
    includeObsolete: flag
      .optional()
      .describe('Also list replaced RFCs; by default their successors stand for them'),
    includeDrafts: flag.optional().describe('Also Internet-Drafts, by title'),
    status: choice(STATUSES, {
      bcp: 'BEST CURRENT PRACTICE',
      std: 'INTERNET STANDARD',
      standard: 'STANDARDS TRACK',
    }).optional(),
    stream: choice(STREAMS, { ise: 'independent' }).optional(),
    group: text().optional().describe('Such as httpbis'),
    since: integer(1968, 2100).optional().describe('A year'),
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
    const { results: all, coverage, within: open, warnings: own } = await searchWithDrafts(library, args);
    const results = firstThatFit(all, MAX_REPLY_CHARACTERS - RESERVED_CHARACTERS);
    const warnings =
      results.length < all.length
        ? [...own, warning('cut_short', `Only ${results.length} results fit in the reply.`)]
        : own;
    return { results, coverage, ...(open ? provenance(open, warnings) : notes(warnings)) };
  },
});
