import { z } from 'zod';
import { STATUSES } from './series/filters';
import { STREAMS } from '../../rfc/document/model';
import { Refusal } from '../../platform/errors';
import { type Warning, warning, warnings } from '../../platform/warnings';
import { RESULT } from './search';
import { withEndedRules } from './ended-rules';
import { searchExhaustively } from './exhaustive';
import { searchWithDrafts } from './drafts';
import { choice, cursorArgument, documentName, flag, integer, levels, text } from '../../kit/tools/arguments';
import { MAX_REPLY_CHARACTERS, firstThatFit, jsonSize, paginate } from '../../kit/tools/paging';
import { notes, PROVENANCE, provenance } from '../../kit/tools/provenance';
import { defineTool } from '../../kit/tools/tool';

/** For the coverage, the standing and the notes. */
const RESERVED_CHARACTERS = 4000;
/** For `inForce` and `updatedBy`, which a page's results get afterwards. */
const MARK_CHARACTERS = 150;
const EXHAUSTIVE_LIMIT = 20;

export const searchRfcs = defineTool({
  name: 'search_rfcs',
  title: 'Search RFCs',
  description:
    'Quotes the RFC sentences likeliest to answer a question. Use it first. Always send both query, in technical words, and expect, your guess at the RFC’s sentence: a wrong guess still finds the real one.',
  input: z.strictObject({
    query: text(500).describe(
      'The protocol and its terms, not the user’s question: DNS label length. Or a "quoted phrase", reference, draft or ABNF rule',
    ),
    expect: text(1000).optional().describe('As the RFC would word it: Labels must be 63 octets or less.'),
    exhaustive: flag.optional().describe('List and count every section with the quoted phrase'),
    rfc: documentName.optional().describe('Search only this RFC'),
    level: levels.optional().describe('Search only requirements of these keywords, or "mandatory"'),
    includeObsolete: flag.optional().describe('Also replaced RFCs'),
    includeDrafts: flag.optional().describe('Also Internet-Drafts, by title'),
    status: choice(STATUSES, {
      bcp: 'BEST CURRENT PRACTICE',
      std: 'INTERNET STANDARD',
      standard: 'STANDARDS TRACK',
    }).optional(),
    stream: choice(STREAMS, { ise: 'independent' }).optional(),
    group: text().optional().describe('Such as httpbis'),
    since: integer(1968, 2100).optional().describe('A year'),
    limit: integer(1, 50).optional().describe('Default 10; 5 with expect'),
    cursor: cursorArgument,
  }),
  output: z.object({
    results: z.array(RESULT),
    total: z.number().optional().describe('With exhaustive: the results on all pages'),
    totalRfcs: z.number().optional().describe('With exhaustive: the RFCs that they are in'),
    nextCursor: z.string().optional(),
    coverage: z.object({
      documents: z.number().describe('RFCs whose title, abstract and keywords are searched'),
      fullText: z.number().describe('RFCs whose sections and requirements are searched too'),
    }),
    ...z.object(PROVENANCE).partial().shape,
  }),

  async run({ exhaustive, cursor, ...asked }, context) {
    const { library } = context;
    if (cursor && !exhaustive)
      throw new Refusal(
        'bad_argument',
        'Only a search with exhaustive has pages. For more results, raise limit.',
      );
    const search = exhaustive ? searchExhaustively : searchWithDrafts;
    const { results: all, coverage, within: open, warnings: own } = await search(library, asked);
    const source = (gaps: Warning[]): object => (open ? provenance(open, gaps) : notes(gaps));
    if (exhaustive) {
      const { items, nextCursor } = paginate(context, all, {
        envelope: source(own),
        present: (result) => result,
        size: (result) => jsonSize(result) + MARK_CHARACTERS,
        limit: asked.limit ?? EXHAUSTIVE_LIMIT,
      });
      // A count of 0 would claim that no RFC has the phrase.
      const isCounted = open !== undefined || coverage.fullText > 0;
      const totals = isCounted && { total: all.length, totalRfcs: new Set(all.map(({ rfc }) => rfc)).size };
      const results = await withEndedRules(library, items);
      return { ...totals, results, nextCursor, coverage, ...source(own) };
    }
    const results = firstThatFit(all, MAX_REPLY_CHARACTERS - RESERVED_CHARACTERS);
    const cut =
      results.length < all.length && warning('cut_short', `Only ${results.length} results fit in the reply.`);
    return { results, coverage, ...source(warnings(...own, cut)) };
  },
});
