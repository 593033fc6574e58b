/** Cuts a section into units, the smallest parts that have an address. Whatever quotes or changes text points at these. */
import { splitSentences } from '../language/sentences';
import { runsOf } from '../support/collections';
import { derived } from '../support/derived';
import { oneLine } from './blocks';
import type { Block, ListItem, Section } from './model';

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
  /** Where a sentence or a line starts in its block's text. Any other unit starts at 0. */
  start: number;
  /** The sentences of its paragraph, or the lines of its figure up to a blank one. Any other unit stands alone. */
  paragraph: UnitRange;
  /** How many lists, terms, tables and figures it stands under. A unit is introduced by the last one of less depth. */
  depth: number;
  /** It stands in a note or a quotation that is set off from the running text. */
  inAside: boolean;
}

/** A block, the term and marker of a list's item, or a table's row. */
export type SectionPart = Block | ListItem | string[];

/** Where the next units stand, and those before them. */
type Place = Pick<Unit, 'section' | 'block' | 'depth' | 'inAside'> & { units: Unit[] };

/** "Step 1:", "REQ-13:" */
const WORDED_MARKER = /[A-Z]\p{L}{2}/u;

/** In document order, the title first. Stored documents point at these, so another cut needs a new MODEL_VERSION. */
export const unitsOf = derived((section: Section): Unit[] => {
  const units: Unit[] = [];
  const top: Place = { section, units, block: undefined, depth: 0, inAside: false };
  add(top, 'title', section.title);
  cutBlocks(section.blocks, top, 0);
  return units;
});

export function unitsIn(section: Section, [from, to]: UnitRange): Unit[] {
  return unitsOf(section).slice(from, to);
}

/** A section's units below its title, grouped by `paragraph`. */
export const paragraphsOf = derived((section: Section): Unit[][] =>
  runsOf(unitsOf(section).slice(1), (unit, before) => unit.paragraph === before.paragraph),
);

export function partOf({ kind, block, position = 0 }: Unit): SectionPart | undefined {
  if (block?.type === 'list') return block.items[position];
  if (block?.type !== 'table' || kind !== 'row') return block;
  return block.header[position] ?? block.rows[position - block.header.length];
}

/** Neighbouring units as they read on one line. */
export function textOf(units: Unit[]): string {
  return units.map(({ kind, text }) => (kind === 'line' ? oneLine(text) : text)).join(' ');
}

/** `goesOn`: it is part of the paragraph of the unit before it. */
function add(
  place: Place,
  kind: Unit['kind'],
  text: string,
  position?: number,
  start = 0,
  goesOn = false,
): void {
  const { section, units, block, depth, inAside } = place;
  const index = units.length;
  const paragraph: UnitRange = (goesOn && units[index - 1]?.paragraph) || [index, index];
  paragraph[1]++;
  units.push({ kind, text, section, index, block, position, start, paragraph, depth, inAside });
}

function cutBlocks(blocks: Block[], { section, units, inAside }: Place, depth: number): void {
  for (const block of blocks) {
    const place: Place = { section, units, block, depth: block.type === 'text' ? depth : depth + 1, inAside };
    if (block.type === 'text') {
      for (const { text, start } of splitSentences(block.text))
        add(place, 'sentence', text, undefined, start, start > 0);
    } else if (block.type === 'aside') {
      cutBlocks(block.blocks, { ...place, inAside: true }, depth);
    } else if (block.type === 'list') {
      block.items.forEach(({ marker = '', term, blocks }, position) => {
        if (WORDED_MARKER.test(marker)) add(place, 'marker', marker, position);
        if (term) add(place, 'term', term, position);
        cutBlocks(blocks, place, depth + (term ? 2 : 1));
      });
    } else {
      if (block.type === 'table') cutRows([...block.header, ...block.rows], place);
      else cutLines(block.text.split('\n'), place);
      if (block.caption) add(place, 'caption', block.caption);
    }
  }
}

function cutRows(rows: string[][], place: Place): void {
  rows.forEach((cells, position) => {
    const text = cells.filter(Boolean).join(' | ');
    if (text) add(place, 'row', text, position);
  });
}

function cutLines(lines: string[], place: Place): void {
  let start = 0;
  let goesOn = false;
  lines.forEach((text, position) => {
    const isPrinted = text.trim() !== '';
    if (isPrinted) add(place, 'line', text, position, start, goesOn);
    goesOn = isPrinted;
    start += text.length + 1;
  });
}
