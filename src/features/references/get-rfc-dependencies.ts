import { z } from 'zod';
import { CITED, CITING, findDependencies } from './dependencies';
import { GRAPH } from './graph';
import { DOCUMENT_NAME, openDocument } from '../../kit/open-document';
import { cursorArgument, flag, integer, rfcArgument } from '../../kit/tools/arguments';
import { paginateLists } from '../../kit/tools/paging';
import { PROVENANCE, provenance } from '../../kit/tools/provenance';
import { defineTool } from '../../kit/tools/tool';

export const getRfcDependencies = defineTool({
  name: 'get_rfc_dependencies',
  title: 'Get RFC dependencies',
  description:
    "Lists an RFC's normative and informative references, marking those that have been replaced; on request also the RFCs that cite it, and a graph. Use it to learn which other specifications an implementation needs.",
  input: z.strictObject({
    rfc: rfcArgument,
    includeReferencedBy: flag.optional().describe('Also the RFCs that cite it, current standards first'),
    depth: integer(1, 3)
      .optional()
      .describe('2 or 3 adds a graph of normative references, with Mermaid text'),
    cursor: cursorArgument,
  }),
  output: z.object({
    rfc: DOCUMENT_NAME,
    normative: z.array(CITED),
    informative: z.array(CITED),
    referencedBy: z.array(CITING).optional(),
    graph: GRAPH.optional().describe('On the first page'),
    nextCursor: z.string().optional(),
    _referencesSource: z.enum(['xml', 'text', 'api']),
    ...PROVENANCE,
  }),

  async run({ rfc, includeReferencedBy, depth, cursor }, context) {
    const open = await openDocument(context.library, rfc, { needs: 'catalog' });
    const found = await findDependencies(context.library, open.document, {
      includeReferencedBy,
      depth: cursor ? 1 : depth,
    });
    const { normative, informative, referencedBy = [], graph } = found;
    const rest = { graph, _referencesSource: found.source, ...provenance(open, found.warnings) };
    const page = paginateLists(context, [{ normative, informative, referencedBy }], rest);
    return {
      rfc: rfc.name,
      ...page,
      referencedBy: includeReferencedBy ? page.referencedBy : undefined,
      ...rest,
    };
  },
});
