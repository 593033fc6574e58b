/** Walks over blocks that every analysis needs. */
import type { Block } from './model';

/** Every block, nested ones too, in document order: a list or an aside comes before what it holds. */
export function allBlocks(blocks: Block[], found: Block[] = []): Block[] {
  for (const block of blocks) {
    found.push(block);
    if (block.type === 'aside') allBlocks(block.blocks, found);
    if (block.type === 'list') for (const item of block.items) allBlocks(item.blocks, found);
  }
  return found;
}

/** All the words of some blocks, in document order: one string per paragraph, term, cell or figure. */
export function* passages(blocks: Block[]): Generator<string> {
  for (const block of blocks) {
    if (block.type === 'aside') {
      yield* passages(block.blocks);
    } else if (block.type === 'list') {
      for (const item of block.items) {
        if (item.term) yield item.term;
        yield* passages(item.blocks);
      }
    } else {
      if (block.type === 'table') yield* [...block.header, ...block.rows].flat().filter(Boolean);
      else yield block.text;
      if (block.type !== 'text' && block.caption) yield block.caption;
    }
  }
}

export function paragraphText(block: Block | undefined): string | undefined {
  return block?.type === 'text' ? block.text : undefined;
}

export function oneLine(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, ' ').trim();
}

/** Without the blank lines around it, and the indentation that its lines share. */
export function dedent(text: string): string {
  const lines = text.split('\n');
  const indent = lines.reduce(
    (least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least),
    Infinity,
  );
  return lines
    .map((line) => line.slice(indent))
    .join('\n')
    .replace(/^\n+/, '')
    .trimEnd();
}
