/** /mcp/research: `search` and `fetch`, in the shapes that ChatGPT's deep research needs. */
import { z } from 'zod';
import { type UserMessage, Refusal, refusalOf } from '../../platform/errors';
import { fetchPassage, PASSAGE, readPassageId, SEARCH_HIT, searchPassages } from './research';
import { named, text } from '../../kit/tools/arguments';
import { MAX_ITEM_CHARACTERS } from '../../kit/tools/paging';
import { NOTES, notes } from '../../kit/tools/provenance';
import { defineTool } from '../../kit/tools/tool';

/** The advice names tools that this server does not have. */
function withoutAdvice<Said extends UserMessage>(message: Said): Said {
  return { ...message, advice: undefined };
}

const search = defineTool({
  name: 'search',
  title: 'Search RFCs',
  description:
    'Finds the sections of RFCs that answer a question. Name the protocol; "quoted phrases" and references such as RFC 9110 Section 15.5.5 work too. With the word "draft" it also finds Internet-Drafts by title.',
  input: z.strictObject({ query: text(500) }),
  output: z.object({ results: z.array(SEARCH_HIT), ...NOTES }),

  async run({ query }, { library }) {
    const { results, warnings } = await searchPassages(library, query);
    return { results, ...notes(warnings.map(withoutAdvice)) };
  },
});

const fetch = defineTool({
  name: 'fetch',
  title: 'Fetch a section',
  description:
    'Gives the exact text of a section, with its errata, what later RFCs change in it, and whether its RFC is obsolete. The id of a whole document gives its abstract and the ids of its sections.',
  input: z.strictObject({
    id: named(readPassageId, 'Send an id that search gave, such as "rfc9110/15.5.5", or "rfc9110".'),
  }),
  output: PASSAGE,

  async run({ id }, { library }) {
    try {
      return await fetchPassage(library, id, MAX_ITEM_CHARACTERS);
    } catch (error) {
      throw error instanceof Refusal ? refusalOf(withoutAdvice(error.failure)) : error;
    }
  },
});

export const RESEARCH_TOOLS = [search, fetch];
