/**
 * Follows a file, line by line, through the document read from it: each printed character must come next.
 * It shares no rule with the reader, so a fault in one does not hide itself in the other.
 */
import type { Block, ListItem, ParsedRfc, Section } from '../../../src/rfc/document/model';
import { tally } from '../../../src/rfc/support/collections';
import type { Score } from './measures';
import { type SourceLine, sourceLines } from './source-lines';

/** A heading, a marker, a paragraph, a figure or a table, without its spaces. */
interface Part {
  kind: 'heading' | 'text' | 'label' | 'figure' | 'table' | 'caption';
  text: string;
  /** Of a table, or of a term with its description, each of which may wrap in its own column. */
  rows?: string[][];
  /** Of a heading, whose number may be printed in the table of contents alone. */
  titleStart?: number;
}

/** The part that comes next, and how much of it has been met. */
interface Position {
  part: number;
  offset: number;
  /** In a table: its characters that are still to come, and all that was printed of it. */
  cells?: { left: Map<string, number>; printed: string };
  /** In a figure that was printed in mid-sentence: where its paragraph goes on. */
  interrupted?: Position;
  /** In the rest of that paragraph: the part after the figure. */
  afterFigure?: number;
}

const BORDER = /^[-+=_|~*]*$/;
const HEADING_WORD = /^(?:Appendix|Annex|Section|Chapter)/i;
/** How far the check looks for the place where the output goes on, after a miss. */
const MAX_SKIPPED_PARTS = 40;
const MAX_PAGE_NUMBER = '-100-'.length;
const MAX_READINGS = 50;

const squeeze = (text = ''): string => text.replace(/[\s\u200b\u2060]+/g, '').replaceAll('\u2011', '-');

function headingOf({ number = '', title }: Section): string {
  // The reader names what has no title; a numbered paragraph goes by first words that its text holds again.
  const madeUp = number
    ? [`Section ${number}`, `Appendix ${number}`]
    : ['Front Matter', 'Text', 'Table of Contents'];
  const isMadeUp = madeUp.includes(title) || title.endsWith(' ...');
  return squeeze(isMadeUp ? number : number + title);
}

function partsOf(blocks: Block[], printed: string): Part[] {
  return blocks.flatMap((block): Part[] => {
    if (block.type === 'text') return [{ kind: 'text', text: squeeze(block.text) }];
    if (block.type === 'aside') return partsOf(block.blocks, printed);
    if (block.type === 'list') return block.items.flatMap((item) => itemParts(item, printed));
    const caption: Part = { kind: 'caption', text: squeeze(block.caption) };
    if (block.type !== 'table') return [{ kind: 'figure', text: squeeze(block.text) }, caption];
    const rows = [...block.header, ...block.rows].map((row) => row.map(squeeze));
    return [{ kind: 'table', text: rows.flat().join(''), rows }, caption];
  });
}

function itemParts({ marker, term, blocks }: ListItem, printed: string): Part[] {
  const [label, parts] = [squeeze(marker ?? term), partsOf(blocks, printed)];
  if (
    !term?.includes(' ') ||
    parts[0]?.kind !== 'text' ||
    printed.includes(label + parts[0].text.slice(0, 3))
  )
    return [{ kind: 'label', text: label }, ...parts];
  // A term that wraps in a column of its own, beside its description, is a table of one row.
  const row = [label, parts[0].text];
  return [{ kind: 'table', text: row.join(''), rows: [row] }, ...parts.slice(1)];
}

/** Where the output stands after a line, if it goes on with that line. */
function follow(parts: Part[], from: Position, line: string): Position | undefined {
  let { part, offset, cells, interrupted, afterFigure } = from;
  if (cells) cells = { ...cells, left: new Map(cells.left) };
  for (let at = 0; at < line.length; at++) {
    const character = line.charAt(at);
    const { kind, text = '', rows } = parts[part] ?? {};
    const before = offset === 0 && at > 0 ? parts[part - 1]?.kind : undefined;
    if (before === 'heading' && line.slice(at) === ':') break;
    if (rows) {
      cells ??= { left: tally(text.split('')), printed: '' };
      cells.printed += character;
    }
    const left = cells?.left.get(character);
    if (rows ? left : character === text[offset]) {
      cells?.left.set(character, (left ?? 0) - 1);
      if (++offset < text.length) continue;
      if (rows && !isInOrder(rows, cells?.printed + line.slice(at + 1))) return undefined;
      const resumed = kind === 'caption' ? interrupted : undefined;
      [part, offset, afterFigure] = resumed
        ? [resumed.part, resumed.offset, part + 1]
        : [afterFigure ?? part + 1, 0, undefined];
      if (resumed) interrupted = undefined;
      cells = undefined;
      continue;
    }
    const isBorder = (kind === 'table' || before === 'table') && BORDER.test(character);
    const isPunctuation = (kind === 'heading' || before === 'heading') && /[.:-]/.test(character);
    // A hyphen that only broke a word, or a change bar.
    const isAtMargin = at === line.length - 1 && /[-|]/.test(character);
    if (!isBorder && !isPunctuation && !isAtMargin) return undefined;
  }
  return { part, offset, cells, interrupted, afterFigure };
}

/** Cells may wrap side by side, so the order is that of the rows, and of the characters within each cell. */
function isInOrder(rows: string[][], printed: string): boolean {
  let rowStart = 0;
  const holds = (cell: string): boolean => {
    let at = rowStart;
    return cell.split('').every((character) => (at = printed.indexOf(character, at) + 1) > 0);
  };
  return rows.every((row) => {
    const starts = row.flatMap((cell) => (cell ? printed.indexOf(cell.charAt(0), rowStart) : []));
    rowStart = starts.length > 0 ? Math.min(...starts) : rowStart;
    return rowStart >= 0 && row.every(holds);
  });
}

function stepsFrom(parts: Part[], position: Position, { text, isFurniture }: SourceLine): Position[] {
  const line = squeeze(text);
  const [last, next] = [parts[position.part - 1]?.kind, parts[position.part]?.kind];
  const isRule = position.offset === 0 && BORDER.test(line) && (last === 'table' || last === 'heading');
  const figure = position.afterFigure ?? position.part + 1;
  const mayFloat = next === 'text' && position.offset > 0 && parts[figure + 1]?.kind === 'caption';
  // A table takes its characters in any order, so its words have to tell a row from furniture.
  const table = isFurniture && next === 'table' ? parts[position.part]?.text : undefined;
  const isRow =
    table !== undefined && text.split(/[\s|]+/).every((word) => BORDER.test(word) || table.includes(word));
  if (table && !isRow) return [position];
  const steps = [
    follow(parts, position, line),
    // The bar beside a note or a changed line.
    line.startsWith('|') && follow(parts, position, line.slice(1)),
    next === 'heading' && follow(parts, position, line.replace(HEADING_WORD, '')),
    next === 'heading' &&
      position.offset === 0 &&
      follow(parts, { ...position, offset: parts[position.part]?.titleStart ?? 0 }, line),
    mayFloat && follow(parts, { part: figure, offset: 0, interrupted: position }, line),
    (isRule || (isFurniture && !(isRow && line.length > MAX_PAGE_NUMBER))) && position,
  ];
  return steps.flatMap((step) => step || []);
}

export function keptText(source: string, { sections }: ParsedRfc): Score {
  const printed = squeeze(source);
  const parts = sections
    .flatMap((section): Part[] => [
      { kind: 'heading', text: headingOf(section), titleStart: section.number?.length },
      ...partsOf(section.blocks, printed),
    ])
    .filter(({ text }) => text);
  const lines = sourceLines(source, sections);
  const misses: string[] = [];
  // Furniture may read like the text that comes next, so both readings are followed.
  let positions: Position[] = [{ part: 0, offset: 0 }];
  for (const line of lines) {
    const text = squeeze(line.text);
    let next = positions.flatMap((position) => stepsFrom(parts, position, line));
    if (next.length === 0) {
      misses.push(`L${line.number}: ${line.text}`);
      next = positions.map((position) => resume(parts, position, text) ?? position);
    }
    positions = [
      ...new Map(
        next.map((each) => [
          `${each.part} ${each.offset} ${each.interrupted?.offset} ${each.afterFigure} ${each.cells?.printed}`,
          each,
        ]),
      ).values(),
    ].slice(0, MAX_READINGS);
  }
  return { measure: 'lines of body text kept', total: lines.length, misses };
}

function resume(parts: Part[], from: Position, line: string): Position | undefined {
  for (let part = from.part; part < Math.min(from.part + MAX_SKIPPED_PARTS, parts.length); part++) {
    const offset = parts[part]?.text.indexOf(line.slice(0, 30), part === from.part ? from.offset : 0) ?? -1;
    const found = offset >= 0 && line.length > 12 ? follow(parts, { part, offset }, line) : undefined;
    if (found) return found;
  }
  return undefined;
}
