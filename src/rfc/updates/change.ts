/** An update while it is being read, and how much of the later RFC one may quote. */
import type { Requirement } from '../document/document';
import type { Basis } from '../document/update';

export interface Change {
  basis: Basis;
  /** Indexes of the later RFC's section, and of the earlier one's. */
  source: number;
  targets: number[];
  text: string;
  replaced?: string;
  /** The earlier RFC's requirements that it changes. */
  changed: Requirement[];
  score: number;
}

/** About a paragraph. A longer change goes on in another update. */
const CHARACTERS = 800;

/** At most `limit` runs of these parts, in their order. A part that is longer than a run stands alone. */
export function inRuns<Part extends { text: string }>(parts: Part[], limit: number): Part[][] {
  const runs: Part[][] = [];
  let room = -1;
  for (const part of parts) {
    if (part.text.length > room) {
      if (runs.length === limit) break;
      runs.push([]);
      room = CHARACTERS;
    }
    runs.at(-1)?.push(part);
    room -= part.text.length;
  }
  return runs;
}
