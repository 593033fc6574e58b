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
      return pack(
        block.rows.flatMap((row) => splitRow(row, limit)),
        limit,
      ).map((rows) => ({ ...block, rows }));
    case 'list':
      return pack(
        block.items.flatMap((item) => splitItem(item, limit)),
        limit,
      ).map((items) => ({ ...block, items }));
    case 'aside':
      return splitBlocks(block.blocks, limit).map((blocks) => ({ ...block, blocks }));
  }
}

function sizeOf(value: unknown): number {
  return JSON.stringify(value).length;
}

/** Runs of consecutive parts, each run within the limit unless it is a single part. */
function pack<T>(parts: T[], limit: number): T[][] {
  let run: T[] = [];
  let room = limit;
  const runs = [run];
  for (const part of parts) {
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

function splitBlocks(blocks: Block[], limit: number): Block[][] {
  return pack(
    blocks.flatMap((block) => splitBlock(block, limit)),
    limit,
  );
}

/** Each part repeats the item's marker and term. */
function splitItem(item: ListItem, limit: number): ListItem[] {
  return splitBlocks(item.blocks, limit).map((blocks) => ({ ...item, blocks }));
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
  const parts = text
    .split(separator)
    .flatMap((part) => (sizeOf(part) <= limit ? [part] : (part.match(unbroken) ?? [])));
  return pack(parts, limit).map((run) => run.join(separator));
}
