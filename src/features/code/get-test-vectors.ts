import { z } from 'zod';
import { openDocument } from '../../kit/open-document';
import { cursorArgument, rfcArgument, sectionName } from '../../kit/tools/arguments';
import { paginateLists } from '../../kit/tools/paging';
import { pagedOutput, provenance } from '../../kit/tools/provenance';
import { defineTool } from '../../kit/tools/tool';
import { warning } from '../../platform/warnings';
import { selectVectors, VECTOR } from './code';

const NONE = warning(
  'nothing_found',
  'No value in hex was found.',
  'get_section shows base64, decimal and text as printed.',
);

export const getTestVectors = defineTool({
  name: 'get_test_vectors',
  title: 'Get test vectors',
  description:
    "Gives an RFC's test vectors and hex dumps as labelled bytes, checked against their stated lengths, with verified errata applied.",
  input: z.strictObject({ rfc: rfcArgument, section: sectionName.optional(), cursor: cursorArgument }),
  output: pagedOutput({
    count: z.number(),
    vectors: z.array(VECTOR),
  }),

  async run({ rfc, section }, context) {
    const open = await openDocument(context.library, rfc, { needs: 'catalog' });
    const { vectors, warnings } = selectVectors(open, section);
    const summary = { rfc: rfc.name, count: vectors.length };
    const source = provenance(open, [vectors.length === 0 && NONE, ...warnings]);
    return { ...summary, ...paginateLists(context, [{ vectors }], { ...summary, ...source }), ...source };
  },
});
