/** Cuts a section into units, the smallest parts that have an address. Whatever quotes or changes text points at these. */
import { splitSentences } from '../language/sentences';
import { derived } from '../support/derived';
import type { Block, List, Section, Table, Verbatim } from './model';

/** Some units of one section, by index: [from, to). */
export type UnitRange = [from: number, to: number];

export interface Unit {
  /** A `marker` is an item's label that is part of the text, such as "Step 1:". A bullet or a bare counter is no unit. */
  kind: 'title' | 'sentence' | 'marker' | 'term' | 'row' | 'line' | 'caption';
  /** As printed. A row has " | " between its cells that are not empty, and a line keeps its indentation. */
  text: string;
  section: Section;
  /** Its place among the units of its section. With the section's index, this is its address. */
  index: number;
  /** The paragraph, list, table or figure that it is part of. The title has none. */
  block?: Block;
  /** Which item of a list, row of a table (header rows first) or line of a figure it is. */
  position?: number;
  /** Where a sentence or a line stands in its block's text: [start, end). Any other unit starts at 0. */
  start: number;
  end: number;
  /** The sentences of its paragraph, or the lines of its figure up to a blank one. Any other unit stands alone. */
  paragraph: UnitRange;
  /** How many lists, terms, tables and figures it stands under. A unit is introduced by the last one of less depth. */
  depth: number;
  /** It stands in a note or a quotation that is set off from the running text. */
  inAside: boolean;
}

type Nesting = Pick<Unit, 'depth' | 'inAside'>;
type Piece = Pick<Unit, 'kind' | 'text' | 'position'> & { start?: number };
type AddParagraph = (block: Block | undefined, nesting: Nesting, pieces: Piece[]) => void;

/** "Step 1:", "REQ-13:" */
const WORDED_MARKER = /[A-Z]\p{L}{2}/u;

/** In document order, the title first. Stored documents point at these, so another cut needs a new MODEL_VERSION. */
export const unitsOf = derived((section: Section): Unit[] => {
  const units: Unit[] = [];
  const add: AddParagraph = (block, { depth, inAside }, pieces) => {
    const paragraph: UnitRange = [units.length, units.length + pieces.length];
    for (const { kind, text, position, start = 0 } of pieces) {
      const [index, end] = [units.length, start + text.length];
      units.push({ kind, text, section, index, block, position, start, end, paragraph, depth, inAside });
    }
  };
  const top = { depth: 0, inAside: false };
  add(undefined, top, [{ kind: 'title', text: section.title }]);
  cutBlocks(section.blocks, top, add);
  return units;
});

export function unitsIn(section: Section, [from, to]: UnitRange): Unit[] {
  return unitsOf(section).slice(from, to);
}

/** A section's units below its title, grouped by `paragraph`. */
export const paragraphsOf = derived((section: Section): Unit[][] =>
  unitsOf(section)
    .filter(({ kind, index, paragraph }) => kind !== 'title' && index === paragraph[0])
    .map(({ paragraph }) => unitsIn(section, paragraph)),
);

/** Neighbouring units as they read on one line. */
export function textOf(units: Unit[]): string {
  return units.map(({ kind, text }) => (kind === 'line' ? text.trim().replace(/\s+/g, ' ') : text)).join(' ');
}

function cutBlocks(blocks: Block[], nesting: Nesting, add: AddParagraph): void {
  const under = { ...nesting, depth: nesting.depth + 1 };
  for (const block of blocks) {
    if (block.type === 'text') {
      const sentences = splitSentences(block.text).map((each): Piece => ({ kind: 'sentence', ...each }));
      add(block, nesting, sentences);
    } else if (block.type === 'aside') {
      cutBlocks(block.blocks, { ...nesting, inAside: true }, add);
    } else if (block.type === 'list') {
      cutList(block, under, add);
    } else {
      for (const pieces of block.type === 'table' ? rowsOf(block) : stanzasOf(block))
        add(block, under, pieces);
      if (block.caption) add(block, under, [{ kind: 'caption', text: block.caption }]);
    }
  }
}

function cutList(list: List, nesting: Nesting, add: AddParagraph): void {
  list.items.forEach(({ marker = '', term, blocks }, position) => {
    if (WORDED_MARKER.test(marker)) add(list, nesting, [{ kind: 'marker', text: marker, position }]);
    if (term) add(list, nesting, [{ kind: 'term', text: term, position }]);
    cutBlocks(blocks, term ? { ...nesting, depth: nesting.depth + 1 } : nesting, add);
  });
}

function rowsOf({ header, rows }: Table): Piece[][] {
  return [...header, ...rows].flatMap((cells, position): Piece[][] => {
    const text = cells.filter(Boolean).join(' | ');
    return text ? [[{ kind: 'row', text, position }]] : [];
  });
}

function stanzasOf(figure: Verbatim): Piece[][] {
  const stanzas: Piece[][] = [[]];
  let start = 0;
  figure.text.split('\n').forEach((text, position) => {
    if (text.trim()) stanzas.at(-1)?.push({ kind: 'line', text, position, start });
    else stanzas.push([]);
    start += text.length + 1;
  });
  return stanzas;
}
