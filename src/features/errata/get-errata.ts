import { z } from 'zod';
import { type DescribedErratum, ERRATUM, selectErrata } from './errata';
import { openDocument } from '../../kit/open-document';
import { ERRATUM_STATUSES } from '../../rfc/document/erratum';
import { shorten } from '../../rfc/support/shorten';
import { choice, cursorArgument, oneOrMore, rfcArgument, sectionArgument } from '../../kit/tools/arguments';
import { jsonSize, MAX_ITEM_CHARACTERS, paginate } from '../../kit/tools/paging';
import { pagedOutput, provenance } from '../../kit/tools/provenance';
import { defineTool } from '../../kit/tools/tool';

const STATUSES = [...ERRATUM_STATUSES, 'all'] as const;
const statuses = oneOrMore(choice(STATUSES, { 'held for document update': 'held' }), STATUSES);

const FITTED = ERRATUM.extend({ truncated: z.literal(true).optional() });

export const getErrata = defineTool({
  name: 'get_errata',
  title: 'Get errata',
  description:
    'Lists the errors reported in an RFC, with the original and the corrected text and the requirements that each touches. Use it when a passage looks wrong, or before relying on an example or a grammar.',
  input: z.strictObject({
    rfc: rfcArgument,
    section: sectionArgument,
    status: statuses
      .optional()
      .describe('Default: all but rejected. held waits for a revision; reported is unchecked'),
    cursor: cursorArgument,
  }),
  output: pagedOutput({
    count: z.number(),
    errata: z.array(FITTED),
  }),

  async run({ rfc, section, status }, context) {
    const open = await openDocument(context.library, rfc, { needs: 'catalog' });
    const { errata, warnings } = selectErrata(open, { section, status });
    const summary = { rfc: rfc.name, count: errata.length };
    const source = provenance(open, warnings);
    const { items, nextCursor } = paginate(context, errata, {
      envelope: { ...summary, ...source },
      present: fitted,
    });
    return { ...summary, errata: items, nextCursor, ...source };
  },
});

function fitted(whole: DescribedErratum): z.infer<typeof FITTED> {
  if (jsonSize(whole) <= MAX_ITEM_CHARACTERS) return whole;
  const [original = '', corrected = '', notes] = [whole.original, whole.corrected, whole.notes].map(
    (text) => text && shorten(text, MAX_ITEM_CHARACTERS / 3),
  );
  return { ...whole, original, corrected, notes, truncated: true };
}
