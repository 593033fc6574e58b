import { z } from 'zod';
import { findEntries } from '../catalog/rfcs';
import { citedBy } from '../library/cited-by';
import { dependencyGraph } from '../library/dependency-graph';
import { trackedReferences } from '../library/tracked-references';
import { attempt } from '../platform/log';
import type { Document } from '../rfc/document/document';
import type { Reference } from '../rfc/document/model';
import { type Citation, RELATIONSHIPS } from '../upstream/datatracker';
import { cursorArgument, flag, integer, optional, rfcArgument } from './arguments';
import { openRfc, PROVENANCE, provenance } from './open-rfc';
import { paginate, shorten } from './paging';
import { GRAPH, noteOnGraph, presentGraph, successorsOf } from './present-graph';
import { defineTool } from './tool';

const MAX_TITLE_CHARACTERS = 1000;

const CITED = z.object({
  rfcNumber: z.number().optional(),
  title: z.string(),
  anchor: z.string(),
  obsoletedBy: z.array(z.number()).optional(),
  unclassified: z
    .literal(true)
    .optional()
    .describe('The RFC has one list, and does not say which references are normative'),
});
const CITING = z.object({ rfcNumber: z.number(), name: z.string(), relationship: z.enum(RELATIONSHIPS) });

export const getRfcDependencies = defineTool({
  name: 'get_rfc_dependencies',
  title: 'Get RFC dependencies',
  description:
    "Lists an RFC's normative and informative references, marking those that have been replaced; on request also the RFCs that cite it, and a graph. Use it to learn which other specifications an implementation needs.",
  input: z.strictObject({
    rfc: rfcArgument,
    includeReferencedBy: optional(flag, 'Also the RFCs that cite it'),
    depth: optional(integer(1, 3), '2 or 3 adds a graph of normative references, with Mermaid text'),
    cursor: cursorArgument,
  }),
  output: z.object({
    rfc: z.number(),
    normative: z.array(CITED),
    informative: z.array(CITED),
    referencedBy: z.array(CITING).optional(),
    graph: GRAPH.optional().describe('On the first page'),
    nextCursor: z.string().optional(),
    _referencesSource: z.enum(['xml', 'text', 'api']),
    ...PROVENANCE,
  }),

  async run(args, context) {
    const { env, library } = context;
    const rfc = await openRfc(context, args.rfc);
    const fromApi =
      rfc.document.references.length === 0 ? await trackedReferences(env, library.caller, args.rfc) : [];
    const document: Document = fromApi?.length ? { ...rfc.document, references: fromApi } : rfc.document;
    const [citing, graph] = await Promise.all([
      args.includeReferencedBy ? citedBy(env, library.caller, args.rfc) : undefined,
      args.depth && args.depth > 1 && !args.cursor
        ? dependencyGraph(env, library, document, args.depth)
        : undefined,
    ]);
    const numbers = [
      ...document.references.flatMap(({ rfcNumber }) => rfcNumber ?? []),
      ...(graph?.depths.keys() ?? []),
    ];
    const listed = await attempt('read index', () => findEntries(env, numbers));
    const entries = new Map(listed?.map((entry) => [entry.number, entry]));

    const rest = {
      graph: graph && presentGraph(graph, entries),
      _referencesSource: fromApi?.length ? ('api' as const) : document.format,
      ...provenance(
        rfc,
        !fromApi &&
          'The document yields no list of references, and the Datatracker is out of reach or was asked too often.',
        numbers.length > 0 && entries.size === 0 && 'Which cited RFCs have been replaced is not yet known.',
        citing?.complete === false &&
          'The Datatracker is out of reach or was asked too often, so referencedBy holds only the RFCs that this server has loaded.',
        graph && noteOnGraph(graph),
      ),
    };
    const presentCited = ({ rfcNumber, title, anchor, kind }: Reference): z.infer<typeof CITED> => ({
      rfcNumber,
      title: shorten(title || (entries.get(rfcNumber ?? 0)?.title ?? anchor), MAX_TITLE_CHARACTERS),
      anchor,
      obsoletedBy: successorsOf(entries.get(rfcNumber ?? 0)),
      unclassified: kind === 'unclassified' || undefined,
    });
    const { items, nextCursor } = paginate(context, [...document.references, ...(citing?.citations ?? [])], {
      envelope: rest,
      present: (source) =>
        'kind' in source
          ? { isNormative: source.kind === 'normative', cited: presentCited(source) }
          : { citing: presentCiting(source) },
      size: (item) => JSON.stringify(item.cited ?? item.citing).length + 1,
    });
    return {
      rfc: args.rfc,
      normative: items.flatMap(({ cited, isNormative }) => (cited && isNormative ? [cited] : [])),
      informative: items.flatMap(({ cited, isNormative }) => (cited && !isNormative ? [cited] : [])),
      referencedBy: citing && items.flatMap((item) => item.citing ?? []),
      nextCursor,
      ...rest,
    };
  },
});

function presentCiting({ source, relationship }: Citation): z.infer<typeof CITING> {
  return { rfcNumber: source, name: `RFC${source}`, relationship };
}
