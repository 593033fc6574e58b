/** Text with links and marks that may overlap. */
import type { Child } from 'hono/jsx';

export interface Decoration {
  start: number;
  end: number;
  wrap(content: Child): Child;
}

/**
 * `text` begins at `offset`, counted as the decorations are. An earlier layer is the outer one, and cuts what it
 * overlaps in the later ones. Within a layer, the decoration that starts first wins.
 */
export function decorated(text: string, offset: number, layers: Decoration[][]): Child {
  const limit = offset + text.length;
  const [outer, ...inner] = layers
    .map((layer) => layer.filter(({ start, end }) => start < limit && end > offset))
    .filter((layer) => layer.length > 0);
  if (!outer) return text;
  const piece = (from: number, to: number): Child =>
    decorated(text.slice(from - offset, to - offset), from, inner);
  const pieces: Child[] = [];
  let at = offset;
  for (const { start, end, wrap } of outer.sort((a, b) => a.start - b.start)) {
    const [from, to] = [Math.max(at, start), Math.min(end, limit)];
    if (to <= from) continue;
    pieces.push(piece(at, from), wrap(piece(from, to)));
    at = to;
  }
  return [...pieces, piece(at, limit)];
}
