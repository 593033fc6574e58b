/** Cuts a block that is too long for one reply into several of the same type. Nothing is left out. */
import type { Block, ListItem } from '../document/model';

/** `limit` counts characters of the block as JSON. */
export function splitBlock(block: Block, limit: number): Block[] {
  if (sizeOf(block) <= limit) return [block];
  switch (block.type) {
    case 'text':
      return splitText(block.text, ' ', limit).map((text) => ({ ...block, text }));
    case 'sourcecode':
    case 'artwork':
      return splitText(block.text, '\n', limit).map((text) => ({ ...block, text }));
    case 'table':
      return pack(block.rows, splitRow, limit).map((rows) => ({ ...block, rows }));
    case 'list':
      return pack(block.items, splitItem, limit).map((items) => ({ ...block, items }));
    case 'aside':
      return pack(block.blocks, splitBlock, limit).map((blocks) => ({ ...block, blocks }));
  }
}

export function sizeOf(value: unknown): number {
  return JSON.stringify(value).length;
}

/** Splits each whole into parts. Gives runs of consecutive parts, each run within the limit unless it is a single part. */
function pack<T>(wholes: T[], split: (whole: T, limit: number) => T[], limit: number): T[][] {
  let run: T[] = [];
  let room = limit;
  const runs = [run];
  for (const part of wholes.flatMap((whole) => split(whole, limit))) {
    const size = sizeOf(part);
    if (size > room && run.length > 0) {
      runs.push((run = []));
      room = limit;
    }
    run.push(part);
    room -= size;
  }
  return runs;
}

/** Each part repeats the item's marker and term. */
function splitItem(item: ListItem, limit: number): ListItem[] {
  return pack(item.blocks, splitBlock, limit).map((blocks) => ({ ...item, blocks }));
}

/** Long cells go on in the same column of the next row. */
function splitRow(row: string[], limit: number): string[][] {
  if (sizeOf(row) <= limit) return [row];
  const columns = row.map((cell) => splitText(cell, ' ', limit / row.length));
  const height = Math.max(...columns.map((column) => column.length));
  return Array.from({ length: height }, (_, line) => columns.map((column) => column[line] ?? ''));
}

/** JSON may need six characters for one: \u0001. */
const WIDEST_ESCAPE = 6;

export function splitText(text: string, separator: string, limit: number): string[] {
  const unbroken = new RegExp(`[^]{1,${Math.ceil(limit / WIDEST_ESCAPE)}}`, 'gu');
  const splitWord = (word: string): string[] =>
    sizeOf(word) <= limit ? [word] : (word.match(unbroken) ?? []);
  return pack(text.split(separator), splitWord, limit).map((run) => run.join(separator));
}
