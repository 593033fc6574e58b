/** Follows normative references outwards from one document, breadth first. */
import pLimit from 'p-limit';
import { citationsIn, findCitationsFrom } from '../../store/catalog/documents';
import { attempt } from '../../platform/log';
import { documentId, type DocumentName } from '../../rfc/document/id';
import type { Reference } from '../../rfc/document/model';
import type { Citation } from '../../store/upstream/datatracker';
import { Library } from '../../store/library/library';

/** With these bounds a graph and its Mermaid text fit on one page. */
const MAX_NODES = 60;
const MAX_EDGES = 200;
/** One call may load this many documents; the next call finds them in the catalogue and goes further. */
const MAX_LOADS = 24;
const LOADS_AT_ONCE = 3;

export interface DependencyGraph {
  /** Each RFC, with the number of steps from the root. */
  depths: Map<DocumentName, number>;
  edges: { from: DocumentName; to: number }[];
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
  const graph: DependencyGraph = {
    depths: new Map([[root, 0]]),
    edges: [],
    isCut: false,
    unexplored: [],
  };
  const limit = pLimit(LOADS_AT_ONCE);
  // Nobody asked for these RFCs, so they must not use up the loads that the caller has for those it does ask for.
  const forGraph = new Library(library.env, { ...library.caller, allowance: 'graph' });
  let loads = 0;
  const load = async (rfc: number): Promise<Citation[]> => {
    const holding =
      loads++ < MAX_LOADS
        ? await attempt('load for graph', () => limit(() => forGraph.get(documentId(rfc))))
        : undefined;
    if (!holding) graph.unexplored.push(rfc);
    return holding ? citationsIn(rfc, holding.document.references) : [];
  };

  let frontier = extend(graph, citationsIn(root, references), 1);
  for (let depth = 2; depth <= maxDepth && !graph.isCut; depth++) {
    const known = await attempt('read citations', () => findCitationsFrom(library.env, frontier));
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
