/** Follows normative references outwards from one document, breadth first, and describes the graph. */
import pLimit from 'p-limit';
import { z } from 'zod';
import { DOCUMENT_NAME, unlessEmpty } from '../../kit/open-document';
import { ifAvailable } from '../../platform/availability';
import { type Warning, warning, warnings } from '../../platform/warnings';
import { documentId, type DocumentName, labelOf, listRfcs } from '../../rfc/document/id';
import type { Reference } from '../../rfc/document/model';
import { citationsIn, findCitationsFrom } from '../../store/catalog/documents';
import { findListed } from '../../store/catalog/rfcs';
import { Library } from '../../store/library/library';
import type { Citation } from '../../store/upstream/datatracker';

/** With these bounds a graph and its Mermaid text fit on one page. */
const MAX_NODES = 60;
const MAX_EDGES = 200;
const LOADS_AT_ONCE = 4;
const LABEL_CHARACTERS = 48;
const CUT = warning(
  'cut_short',
  'The graph stops at its size limit; ask about one of its RFCs to go on from there.',
);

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

/** The graph so far, each RFC with the number of steps from the root, and whether it stopped at its bounds. */
type Walk = Pick<Graph, 'edges'> & { depths: Map<DocumentName, number>; isCut: boolean };

export async function dependencyGraph(
  library: Library,
  root: DocumentName,
  references: Reference[],
  maxDepth: number,
): Promise<{ graph: Graph; warnings: Warning[] }> {
  const graph: Walk = { depths: new Map([[root, 0]]), edges: [], isCut: false };
  const unexplored: number[] = [];
  const limit = pLimit(LOADS_AT_ONCE);
  // Nobody asked for these RFCs, so they must not use up the loads that the caller has for those it does ask for.
  const forGraph = new Library(library.env, { ...library.caller, allowance: 'graph' }, library.wait);
  const load = async (rfc: number): Promise<Citation[]> => {
    const holding = await limit(() => forGraph.getIfAvailable(documentId(rfc)));
    if (!holding) unexplored.push(rfc);
    return holding ? citationsIn(rfc, holding.document.references) : [];
  };

  let frontier = extend(graph, citationsIn(root, references), 1);
  for (let depth = 2; depth <= maxDepth && !graph.isCut; depth++) {
    const known = await ifAvailable('read citations', () => findCitationsFrom(library.env, frontier));
    const lists = await Promise.all(frontier.map((rfc) => known?.get(rfc) ?? load(rfc)));
    frontier = extend(graph, lists.flat(), depth);
  }

  const { depths, edges, isCut } = graph;
  const entries = await findListed(library.env, [...depths.keys()].map(Number).filter(Boolean));
  const nodes = [...depths].map(([rfc, depth]) => {
    const { title, obsoletedBy } = entries.get(Number(rfc)) ?? {};
    return { rfc, title, depth, obsoletedBy: unlessEmpty(obsoletedBy) };
  });
  const lacking = `The graph lacks the references of ${listRfcs(unexplored.sort((a, b) => a - b))}, which are out of reach, still loading, or past the limit on loads.`;
  const gaps = warnings(isCut && CUT, unexplored.length > 0 && warning('graph_incomplete', lacking));
  const truncated = gaps.length > 0 || undefined;
  return { graph: { nodes, edges, mermaid: mermaidOf(nodes, edges), truncated }, warnings: gaps };
}

/** Adds one level and returns its new RFCs. One that is already in the graph is not followed again, so a cycle ends. */
function extend(graph: Walk, citations: Citation<DocumentName>[], depth: number): number[] {
  const added: number[] = [];
  // The same order whether a list came from the catalogue or from the document.
  const normative = citations
    .filter(({ relationship }) => relationship === 'refnorm')
    .sort((a, b) => Number(a.source) - Number(b.source) || a.target - b.target);
  for (const { source: from, target: to } of normative) {
    const isNew = !graph.depths.has(to);
    const last = graph.edges.at(-1);
    if (last?.from === from && last.to === to) continue;
    if (graph.edges.length >= MAX_EDGES || (isNew && graph.depths.size >= MAX_NODES)) {
      graph.isCut = true;
      continue;
    }
    graph.edges.push({ from, to });
    if (isNew) {
      graph.depths.set(to, depth);
      added.push(to);
    }
  }
  return added;
}

export function clipped(title: string, length: number): string {
  return title.length > length ? `${title.slice(0, length).toWellFormed().trimEnd()}…` : title;
}

function mermaidOf(nodes: Graph['nodes'], edges: Graph['edges']): string {
  // Only the root can be a draft.
  const idOf = (name: DocumentName): string => (typeof name === 'number' ? `RFC${name}` : 'DRAFT');
  return [
    'graph LR',
    ...nodes.map((node) => `  ${idOf(node.rfc)}["${mermaidLabel(node)}"]`),
    ...edges.map(({ from, to }) => `  ${idOf(from)} --> ${idOf(to)}`),
  ].join('\n');
}

/** In a quoted label Mermaid reads HTML, Markdown and its own entities, which are written "#34;". */
function mermaidLabel({ rfc, title = '', obsoletedBy }: Graph['nodes'][number]): string {
  const escaped = clipped(title, LABEL_CHARACTERS).replace(/["#&<>`%]/g, (sign) => `#${sign.charCodeAt(0)};`);
  return `${labelOf(rfc)}${obsoletedBy ? ' (obsolete)' : ''}${escaped && `: ${escaped}`}`;
}
