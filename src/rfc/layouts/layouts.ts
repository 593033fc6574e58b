/** The packet layouts of a section, each field with the RFC's entry for it. */
import { allBlocks } from '../document/blocks';
import type { AnalysedSection, Document } from '../document/document';
import type { Block } from '../document/model';
import { ancestorsOf, sectionAt, subtreeEnd } from '../document/sections';
import { unitsOf } from '../document/units';
import { derived } from '../support/derived';
import { drawsOctets, unitOfSizes } from './conventions';
import { type Drawing, findDrawings, readRuler } from './drawings';
import { entriesOf, type Entry, keysOf, sectionEntry } from './entries';
import { type Reading, readFields, type SizedField, type StatedWidth } from './fields';
import { readGrid } from './grid';
import { readBraces, readSizedBox, rowsOfBox } from './notations';
import { mentionsSize } from './widths';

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

interface Figure extends Pick<Layout, 'title' | 'figure' | 'block' | 'ruler'> {
  read(statedWidth: StatedWidth): Reading;
}

const MAX_FIGURE_CHARACTERS = 12_000;
const MAX_FIELDS = 128;

export function layoutsAt(document: Document, index: number): Layout[] {
  return layoutsIn(document)(sectionAt(document.sections, index));
}

const layoutsIn = derived((document: Document) =>
  derived((section: AnalysedSection): Layout[] => {
    const figures = figuresOf(document, section).filter(
      ({ figure }) => figure.length <= MAX_FIGURE_CHARACTERS,
    );
    if (figures.length === 0) return [];
    const sectionIndex = document.sections.indexOf(section);
    const subsections = sectionsOnFields(document, sectionIndex);
    const places = figures.map((figure) => ({
      end: unitsOf(section).findLastIndex(({ block, kind }) => block === figure.block && kind !== 'caption'),
      keys: new Set(figure.read(() => undefined).fields.flatMap(({ name }) => keysOf(name))),
    }));
    return figures.map(({ read, ...figure }, at) => {
      const end = places[at]?.end ?? 0;
      const entryFor = (name: string): Entry | undefined => {
        const keys = keysOf(name);
        const isNamed = ({ names }: Entry): boolean => names.some((each) => keys.includes(each));
        // Past another figure with a field of this name, an entry is that figure's.
        const rivals = places.filter(
          (other, place) => place !== at && keys.some((key) => other.keys.has(key)),
        );
        const limit = rivals.find((other) => other.end > end)?.end ?? Infinity;
        const named = entriesOf(section).filter(isNamed);
        const after = named.find(({ from }) => from > end && from < limit);
        return (
          after ?? (rivals.length > 0 ? undefined : (named[0] ?? subsections.map(sectionEntry).find(isNamed)))
        );
      };
      const names = read(() => undefined).fields.flatMap(({ name, bits }, place, all) =>
        bits === 32 && all[place - 1]?.name === name ? [] : name,
      );
      // One entry cannot speak for two fields of one name, such as "Reserved".
      const ownEntry = (name: string): Entry | undefined =>
        names.indexOf(name) === names.lastIndexOf(name) ? entryFor(name) : undefined;
      const reading = read((name, likely) => {
        const { width, text = '' } = ownEntry(name) ?? {};
        if (width !== undefined || !likely || !name) return width;
        const about = unitsOf(section).filter(
          (unit) => unit.kind === 'sentence' && unit.text.toLowerCase().includes(name.toLowerCase()),
        );
        return [text, ...about.map((unit) => unit.text)].some((each) => mentionsSize(each, likely))
          ? likely
          : undefined;
      });
      const doubt = reading.fields.length > MAX_FIELDS ? `It has over ${MAX_FIELDS} fields.` : reading.doubt;
      const fields = withOffsets(reading.fields.slice(0, MAX_FIELDS)).map((field) => ({
        ...field,
        entry: ownEntry(field.name),
      }));
      return { ...figure, ...reading, sectionIndex, fields, doubt };
    });
  }),
);

/** Its subsections, and what follows it in its chapter, up to the next drawing. */
function sectionsOnFields({ sections }: Document, index: number): AnalysedSection[] {
  const end = subtreeEnd(sections, index);
  const later = sections.slice(end, subtreeEnd(sections, ancestorsOf(sections, index).at(-1) ?? index));
  const next = later.findIndex(({ blocks }) =>
    blocks.some((block) => block.type === 'artwork' && block.text.includes('+-')),
  );
  return [...sections.slice(index + 1, end), ...(next < 0 ? later : later.slice(0, next))];
}

function withOffsets(fields: SizedField[]): Field[] {
  let next: number | undefined = 0;
  return fields.map((field) => {
    const offset = next;
    next = offset === undefined || field.bits === null || field.optional ? undefined : offset + field.bits;
    return { ...field, offset };
  });
}

function figuresOf(document: Document, section: AnalysedSection): Figure[] {
  const blocks = [...allBlocks(section.blocks)];
  const unit = (): number | undefined => unitOfSizes(document);
  return blocks.flatMap((block, at): Figure[] => {
    if (block.type === 'table') {
      const rows = [...block.header, ...block.rows];
      const reading = readSizedBox(rows, unit);
      const figure = rows.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
      return reading ? [{ block, title: block.caption, figure, read: () => reading }] : [];
    }
    if (block.type !== 'artwork' && block.type !== 'sourcecode') return [];
    const braced = readBraces(block.text).map(({ title, figure, ...reading }) => ({
      block,
      title,
      figure,
      read: () => reading,
    }));
    // A blank line or a page break may have parted a ruler from its box.
    const before = blocks[at - 1];
    const lastLine = before && 'text' in before ? before.text.slice(before.text.lastIndexOf('\n') + 1) : '';
    const lines = [...(readRuler(lastLine) ? [lastLine] : []), ...block.text.split('\n')];
    const drawings = /--|\+-/.test(block.text) ? findDrawings(lines) : [];
    const drawn = drawings.flatMap((drawing): Figure[] => {
      const heading = drawing.above
        .findLast((line) => line.endsWith(':') && /[a-z]{2}/i.test(line))
        ?.trim()
        .slice(0, -1);
      const title = drawings.length > 1 ? (heading ?? block.caption) : (block.caption ?? heading);
      const figure = { block, title, figure: [...drawing.above.slice(-3), ...drawing.lines].join('\n') };
      const sized = readSizedBox(rowsOfBox(drawing), unit);
      if (sized && !drawing.ruler) return [{ ...figure, read: () => sized }];
      const grid = figure.figure.length <= MAX_FIGURE_CHARACTERS && readGrid(drawing);
      if (grid && grid.rows[0] && (drawing.ruler?.columnsPerBit ?? 0) > 2 && drawsOctets(document))
        grid.rows[0].doubt = 'the ruler may count bytes';
      return grid && grid.rows.length > 0
        ? [{ ...figure, ruler: drawing.ruler, read: (stated) => readFields(grid, stated) }]
        : [];
    });
    return [...braced, ...drawn];
  });
}
