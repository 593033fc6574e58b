/** The packet layouts of a section, each field with the RFC's entry for it. */
import { allBlocks, oneLine } from '../document/blocks';
import type { AnalysedSection, Document } from '../document/document';
import type { Block } from '../document/model';
import { sectionAt } from '../document/sections';
import { textOf, unitsOf } from '../document/units';
import { derived } from '../support/derived';
import { areasOf } from './areas';
import { drawsOctets } from './conventions';
import { type Drawing, findDrawings, readRuler } from './drawings';
import { type Entry, keysOf, proseOn } from './entries';
import { type Reading, readFields, type SizedField } from './fields';
import { type Cell, isOneBox, readGrid } from './grid';
import { readBraces, readOctetBox, readSizedBox, rowsOfBox } from './notations';
import { readOption } from './options';
import { readUnruled, withAssumedRuler } from './unruled';

export interface Field extends SizedField {
  offset?: number;
  entry?: Entry;
}

export interface Layout extends Reading {
  fields: Field[];
  title?: string;
  figure: string;
  sectionIndex: number;
  /** The block that it ends in. */
  block: Block;
  ruler?: Drawing['ruler'];
}

/** It has its `fields` if it gives their sizes in words. Otherwise it has `areas`, to be held against the prose. */
type Figure = Omit<Layout, 'sectionIndex'> & { areas?: Cell[]; isUnruled?: boolean };

const MAX_FIGURE_CHARACTERS = 12_000;
const MAX_FIELDS = 128;

const wordsOf = derived((section: AnalysedSection) => oneLine(textOf(unitsOf(section))).toLowerCase());

export function layoutsAt(document: Document, index: number): Layout[] {
  return layoutsIn(document)(sectionAt(document.sections, index));
}

const layoutsIn = derived((document: Document) =>
  derived((section: AnalysedSection): Layout[] => {
    const sectionIndex = document.sections.indexOf(section);
    const figures = figuresOf(document, section).map((figure) => ({
      ...figure,
      end: unitsOf(section).findLastIndex(({ block, kind }) => block === figure.block && kind !== 'caption'),
      keys: (figure.areas?.map(({ label }) => label) ?? figure.fields.map(({ name }) => name)).map(keysOf),
    }));
    return figures.flatMap((place) => {
      const { areas, isUnruled, end, keys, ...figure } = place;
      // A box that may be no packet takes no entry from one that is.
      const places = figures.filter((other) => isUnruled || !other.isUnruled);
      const prose = proseOn(document, sectionIndex, places, place);
      const reading = areas ? (isUnruled ? readUnruled : readFields)(areas, prose) : figure;
      if (!reading) return [];
      let next: number | undefined = 0;
      const fields = reading.fields.slice(0, MAX_FIELDS).map((field) => {
        const offset = next;
        next = offset === undefined || field.bits === null ? undefined : offset + field.bits;
        return { ...field, offset, entry: prose.entry(field.name) };
      });
      const doubt = reading.fields.length > MAX_FIELDS ? `It has over ${MAX_FIELDS} fields.` : reading.doubt;
      return { ...figure, ...reading, sectionIndex, fields, doubt };
    });
  }),
);

function figuresOf(document: Document, section: AnalysedSection): Figure[] {
  const blocks = [...allBlocks(section.blocks)];
  return blocks.flatMap((block, at): Figure[] => {
    if (block.type === 'table') {
      const rows = [...block.header, ...block.rows];
      const reading = readSizedBox(rows, document, section);
      const figure = (): string => rows.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
      return reading ? [{ ...reading, block, title: block.caption, figure: figure() }] : [];
    }
    if (block.type !== 'artwork' && block.type !== 'sourcecode') return [];
    // A blank line or a page break may have parted a ruler from its box.
    const before = blocks[at - 1];
    const lastLine = before && 'text' in before ? before.text.slice(before.text.lastIndexOf('\n') + 1) : '';
    const lines = [...(readRuler(lastLine) ? [lastLine] : []), ...block.text.split('\n')];
    const drawings = /--|\+-/.test(block.text) ? findDrawings(lines) : [];
    const drawn = drawings.flatMap((drawing) => {
      const heading = drawing.above.findLast((line) => /[a-z]{2}.{0,80}:$/i.test(line))?.trim();
      const [title = block.caption] = drawings.length > 1 || !block.caption ? [heading?.slice(0, -1)] : [];
      const figure = [...drawing.above.slice(-3), ...drawing.lines].join('\n');
      const reading = figure.length <= MAX_FIGURE_CHARACTERS && readDrawing(document, section, drawing);
      return reading ? { ...reading, title, figure } : [];
    });
    return [...readBraces(block.text), ...drawn].map((figure) => ({ ...figure, block }));
  });
}

function readDrawing(
  document: Document,
  section: AnalysedSection,
  drawing: Drawing,
): (Reading & Partial<Figure>) | undefined {
  const { ruler, lines } = drawing;
  if (/\+---\+|\+={4}/.test(lines[0] ?? '') && drawsOctets(document)) return readOctetBox(drawing);
  const sized = ruler
    ? undefined
    : (readSizedBox(rowsOfBox(drawing), document, section) ?? readOption(drawing));
  if (sized) return sized;
  const ruled = readGrid(drawing);
  const isUnruled = !ruled && !ruler && isOneBox(drawing);
  const grid = isUnruled ? readGrid(withAssumedRuler(drawing)) : ruled;
  const areas = grid && areasOf(grid.cells, grid.rowBits, (name) => wordsOf(section).includes(name));
  return areas && { fields: [], areas, ruler, isUnruled };
}
