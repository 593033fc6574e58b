/** Follows normative references outwards from one document, breadth first, and describes the graph. */
import pLimit from 'p-limit';
import { z } from 'zod';
import { DOCUMENT_NAME, unlessEmpty } from '../../kit/open-document';
import { ifAvailable } from '../../platform/availability';
import { type Warning, warning, warnings } from '../../platform/warnings';
import { documentId, type DocumentName, labelOf, listRfcs } from '../../rfc/document/id';
import type { Reference } from '../../rfc/document/model';
import { citationsIn, findCitationsFrom } from '../../store/catalog/documents';
import type { IndexSummary } from '../../store/catalog/rfcs';
import { Library } from '../../store/library/library';
import type { Citation } from '../../store/upstream/datatracker';

/** With these bounds a graph and its Mermaid text fit on one page. */
const MAX_NODES = 60;
const MAX_EDGES = 200;
const LOADS_AT_ONCE = 4;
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

interface DependencyGraph extends Pick<Graph, 'edges'> {
  /** Each RFC, with the number of steps from the root. */
  depths: Map<DocumentName, number>;
  /** It stopped at its bounds. */
  isCut: boolean;
  /** RFCs whose own references are missing, because they could not be loaded in this call. */
  unexplored: number[];
}

export async function dependencyGraph(
  library: Library,
  root: DocumentName,
  references: Reference[],
  maxDepth: number,
): Promise<DependencyGraph> {
  const graph: DependencyGraph = { depths: new Map([[root, 0]]), edges: [], isCut: false, unexplored: [] };
  const limit = pLimit(LOADS_AT_ONCE);
  // Nobody asked for these RFCs, so they must not use up the loads that the caller has for those it does ask for.
  const forGraph = new Library(library.env, { ...library.caller, allowance: 'graph' }, library.wait);
  const load = async (rfc: number): Promise<Citation[]> => {
    const holding = await limit(() => forGraph.getIfAvailable(documentId(rfc)));
    if (!holding) graph.unexplored.push(rfc);
    return holding ? citationsIn(rfc, holding.document.references) : [];
  };

  let frontier = extend(graph, citationsIn(root, references), 1);
  for (let depth = 2; depth <= maxDepth && !graph.isCut; depth++) {
    const known = await ifAvailable('read citations', () => findCitationsFrom(library.env, frontier));
    const lists = await Promise.all(frontier.map((rfc) => known?.get(rfc) ?? load(rfc)));
    frontier = extend(graph, lists.flat(), depth);
  }
  graph.unexplored.sort((a, b) => a - b);
  return graph;
}

/** Adds one level and returns its new RFCs. One that is already in the graph is not followed again, so a cycle ends. */
function extend(graph: DependencyGraph, citations: Citation<DocumentName>[], depth: number): number[] {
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

export function describeGraph(
  { depths, edges, isCut, unexplored }: DependencyGraph,
  entries: Map<DocumentName, IndexSummary>,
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

export function clipped(title: string, length: number): string {
  return title.length > length ? `${title.slice(0, length).toWellFormed().trimEnd()}…` : title;
}

/** Only the root can be a draft. */
function mermaidId(name: DocumentName): string {
  return typeof name === 'number' ? `RFC${name}` : 'DRAFT';
}

/** In a quoted label Mermaid reads HTML, Markdown and its own entities, which are written "#34;". */
function mermaidLabel({ rfc, title = '', obsoletedBy }: Graph['nodes'][number]): string {
  const escaped = clipped(title, LABEL_CHARACTERS).replace(
    /["#&<>`%]/g,
    (character) => `#${character.charCodeAt(0)};`,
  );
  return `${labelOf(rfc)}${obsoletedBy ? ' (obsolete)' : ''}${escaped && `: ${escaped}`}`;
}

export function graphWarnings({ isCut, unexplored }: DependencyGraph): Warning[] {
  const lacking = `The graph lacks the references of ${listRfcs(unexplored)}, which are out of reach, still loading, or past the limit on loads.`;
  return warnings(
    isCut &&
      warning(
        'cut_short',
        'The graph stops at its size limit; ask about one of its RFCs to go on from there.',
      ),
    unexplored.length > 0 && warning('graph_incomplete', lacking),
  );
}
