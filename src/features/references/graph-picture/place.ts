/** Where the boxes and arrows of a dependency graph go: one column for each step from the root. */
import { type EdgeLabel, Graph, type GraphLabel, layout, type NodeLabel } from '@dagrejs/dagre';
import type { Graph as Dependencies } from '../graph';

export type GraphToDraw = Pick<Dependencies, 'nodes' | 'edges'>;

export const BOX_HEIGHT = 30;
const ROOT_WIDTH = 92;
/** Boxes are narrower where there are more columns of them. */
const BOX_WIDTHS = [520, 420, 290];
const SPACING = { nodesep: 6, edgesep: 0, ranksep: 64, marginx: 4, marginy: 4 };

export interface Box {
  node: GraphToDraw['nodes'][number];
  x: number;
  y: number;
  width: number;
}

export interface Arrow {
  from: Box;
  to: Box;
  /** The first citation of `to`, which decides where it stands. */
  isFirst: boolean;
}

export interface Placement {
  width: number;
  height: number;
  boxes: Box[];
  arrows: Arrow[];
}

/**
 * Only the first citation of each RFC takes part in the layout. With all of them, RFCs that everyone cites
 * drift to the far end behind a thicket of lines.
 */
export function place({ nodes, edges }: GraphToDraw): Placement {
  const steps = Math.max(...nodes.map(({ depth }) => depth));
  const depths = new Map(nodes.map(({ rfc, depth }) => [rfc, depth]));
  const outward = edges.filter(({ from, to }) => depths.get(to) === (depths.get(from) ?? 0) + 1);
  const firstCitedBy = new Map(outward.toReversed().map(({ from, to }) => [to, from]));

  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>().setGraph({ rankdir: 'LR', ...SPACING });
  for (const { rfc, depth } of nodes) {
    const width = depth === 0 ? ROOT_WIDTH : (BOX_WIDTHS[steps - 1] ?? ROOT_WIDTH);
    graph.setNode(`rfc${rfc}`, { width, height: BOX_HEIGHT });
  }
  for (const [to, from] of firstCitedBy) graph.setEdge(`rfc${from}`, `rfc${to}`, {});
  layout(graph);

  const boxes = new Map(
    nodes.map((node): [Box['node']['rfc'], Box] => {
      const { x = 0, y = 0, width } = graph.node(`rfc${node.rfc}`);
      return [node.rfc, { node, x: Math.round(x - width / 2), y: Math.round(y - BOX_HEIGHT / 2), width }];
    }),
  );
  const arrows = outward.flatMap((edge) => {
    const [from, to] = [boxes.get(edge.from), boxes.get(edge.to)];
    return from && to ? [{ from, to, isFirst: firstCitedBy.get(edge.to) === edge.from }] : [];
  });
  const { width = 0, height = 0 } = graph.graph();
  return { width: Math.ceil(width), height: Math.ceil(height), boxes: [...boxes.values()], arrows };
}
