/** Lays a <table> out as a grid with one cell per column. */
import { oneLine } from '../../document/blocks';
import { UnreadableError, type Block, type Table } from '../../document/model';
import { attribute, children, type Element } from './dom';

/** Spans and padding multiply cells, so the width is bounded. A printed table has 72 characters a line. */
const MAX_COLUMNS = 64;

type ReadCell = (cell: Element) => Block[];

export function readTable(table: Element, caption: string, readCell: ReadCell): Table {
  const grid = (part: string): string[][] => children(table, part).flatMap((rows) => layOut(rows, readCell));
  const header = grid('thead');
  const rows = [...grid('tbody'), ...grid('tfoot')];
  const all = [...header, ...rows];
  const width = all.reduce((widest, row) => Math.max(widest, row.length), 0);
  for (const row of all) while (row.length < width) row.push('');
  return { type: 'table', ...(caption && { caption }), header, rows };
}

function layOut(group: Element, readCell: ReadCell): string[][] {
  // For each column, the first row that no cell above spans into.
  const freeFrom: number[] = [];
  return children(group, 'tr').map((tr, rowIndex) => {
    const row: string[] = [];
    for (const cell of children(tr, 'td', 'th')) {
      while ((freeFrom[row.length] ?? 0) > rowIndex) row.push('');
      const columns = span(cell, 'colspan');
      if (row.length + columns > MAX_COLUMNS) {
        throw new UnreadableError(`The XML has a table of more than ${MAX_COLUMNS} columns.`);
      }
      for (let column = 0; column < columns; column++) {
        freeFrom[row.length] = rowIndex + span(cell, 'rowspan');
        row.push(column === 0 ? cellText(readCell(cell)) : '');
      }
    }
    return row;
  });
}

function span(cell: Element, name: string): number {
  return Math.max(1, Math.floor(Number(attribute(cell, name))) || 1);
}

/** A cell is one line: its paragraphs and list items follow each other, markers kept. */
function cellText(blocks: Block[]): string {
  const parts = blocks.flatMap((block) => {
    if (block.type === 'aside') return cellText(block.blocks);
    if (block.type === 'table') return [...block.header, ...block.rows].flat();
    if (block.type !== 'list') return oneLine(block.text);
    return block.items.flatMap((item) => [item.marker, item.term, cellText(item.blocks)]);
  });
  return parts.filter(Boolean).join(' ');
}
