import { z } from 'zod';
import { checkCitationsIn, CITATION_IN_TEXT, MAX_CITED_RFCS, MAX_TEXT_CHARACTERS } from './citations-in-text';
import { cursorArgument } from '../../kit/tools/arguments';
import { paginate } from '../../kit/tools/paging';
import { NOTES, notes } from '../../kit/tools/provenance';
import { defineTool } from '../../kit/tools/tool';

const MAX_WARNINGS = 12;
const TOO_LONG = 'Send a string of 1 to 50,000 characters; check a longer text in parts.';

export const checkCitations = defineTool({
  name: 'check_citations',
  title: 'Check the citations in a text',
  description:
    'Finds each citation of an RFC or draft in a text and checks its number, section and quotation, and where obsolete ones are today. Use it on a file, or on your own answer before you send it.',
  input: z.strictObject({
    // Not trimmed, since lines are counted.
    text: z
      .string(TOO_LONG)
      .max(MAX_TEXT_CHARACTERS, TOO_LONG)
      .describe(`As it stands; up to ${MAX_CITED_RFCS} different RFCs`),
    cursor: cursorArgument,
  }),
  output: z.object({
    count: z.number(),
    stats: z
      .record(z.string(), z.number())
      .describe('By verdict; also obsolete, and unchecked: left out, since the RFC is out of reach'),
    citations: z.array(CITATION_IN_TEXT),
    nextCursor: z.string().optional(),
    ...NOTES,
  }),

  async run({ text }, context) {
    const { citations, stats, warnings } = await checkCitationsIn(context.library, text);
    const first = warnings.toSorted(
      (a, b) => Number(b.code === 'citations_unchecked') - Number(a.code === 'citations_unchecked'),
    );
    const envelope = { count: citations.length, stats, ...notes(first.slice(0, MAX_WARNINGS)) };
    const { items, nextCursor } = paginate(context, citations, { envelope, present: (citation) => citation });
    return { ...envelope, citations: items, nextCursor };
  },
});
