/** The dependency graph, with titles and as Mermaid text. */
import { z } from 'zod';
import type { DependencyGraph } from './dependency-graph';
import { type Warning, warning, warnings } from '../../platform/warnings';
import { documentId, type DocumentName } from '../../rfc/document/id';
import type { IndexEntry } from '../../store/upstream/index-entry';
import { DOCUMENT_NAME, unlessEmpty } from '../../kit/open-document';

const LABEL_CHARACTERS = 48;

export const GRAPH = z.object({
  nodes: z.array(
    z.object({
      rfc: DOCUMENT_NAME,
      title: z.string().optional(),
      depth: z.number(),
      obsoletedBy: z.array(z.number()).optional(),
    }),
  ),
  edges: z.array(z.object({ from: DOCUMENT_NAME, to: z.number() })),
  mermaid: z.string(),
  truncated: z.literal(true).optional(),
});
export type Graph = z.infer<typeof GRAPH>;

export function describeGraph(
  { depths, edges, isCut, unexplored }: DependencyGraph,
  entries: Map<DocumentName, IndexEntry>,
): Graph {
  const nodes = [...depths].map(([rfc, depth]) => ({
    rfc,
    title: entries.get(rfc)?.title,
    depth,
    obsoletedBy: unlessEmpty(entries.get(rfc)?.obsoletedBy),
  }));
  const mermaid = [
    'graph LR',
    ...nodes.map((node) => `  ${mermaidId(node.rfc)}["${mermaidLabel(node)}"]`),
    ...edges.map(({ from, to }) => `  ${mermaidId(from)} --> ${mermaidId(to)}`),
  ];
  return {
    nodes,
    edges,
    mermaid: mermaid.join('\n'),
    truncated: isCut || unexplored.length > 0 || undefined,
  };
}

/** Only the root can be a draft. */
function mermaidId(name: DocumentName): string {
  return typeof name === 'number' ? `RFC${name}` : 'DRAFT';
}

/** In a quoted label Mermaid reads HTML, Markdown and its own entities, which are written "#34;". */
function mermaidLabel({ rfc, title = '', obsoletedBy }: Graph['nodes'][number]): string {
  const short = title.length > LABEL_CHARACTERS ? `${title.slice(0, LABEL_CHARACTERS).trimEnd()}…` : title;
  const escaped = short.replace(/["#&<>`%]/g, (character) => `#${character.charCodeAt(0)};`);
  return `${documentId(rfc).label}${obsoletedBy ? ' (obsolete)' : ''}${escaped && `: ${escaped}`}`;
}

export function graphWarnings({ isCut, unexplored }: DependencyGraph): Warning[] {
  const lacking = `The graph lacks the references of RFC ${unexplored.join(', ')}, which were not loaded in this call; asking again goes further.`;
  return warnings(
    isCut &&
      warning(
        'cut_short',
        'The graph stops at its size limit; ask about one of its RFCs to go on from there.',
      ),
    unexplored.length > 0 && warning('graph_incomplete', lacking),
  );
}
