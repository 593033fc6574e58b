/** Divides a block that is too large for a page into smaller blocks that hold all of its text. */
import { passages } from '../blocks';
import type { Block, List, Paragraph, Table, Verbatim } from '../model';

/** About `count` blocks, each smaller than the one given. One may still be too large, and be divided again. */
export function divide(block: Block, count: number): Block[] {
  switch (block.type) {
    case 'text':
      return cut(block.text, count, [/[.;:] /g, / /g]).map(paragraph);
    case 'list':
      return divideList(block, count);
    case 'table':
      return divideTable(block, count);
    case 'aside': {
      const [only, second] = block.blocks;
      const groups = only && !second ? share(divide(only, count), count) : share(block.blocks, count);
      return groups.map((blocks) => ({ type: 'aside', blocks }));
    }
    default:
      return divideVerbatim(block, count);
  }
}

function paragraph(text: string): Paragraph {
  return { type: 'text', text };
}

/** A page cannot begin inside an item, so the blocks of one that is too large follow its counter or term. */
function divideList(list: List, count: number): Block[] {
  const [only, second] = list.items;
  if (!only || second) return share(list.items, count).map((items) => ({ ...list, items }));
  const counter = list.style === 'bullet' ? '' : only.marker;
  return [paragraph([counter, only.term].filter(Boolean).join(' ')), ...only.blocks];
}

/** Each part repeats the header. A single row that is too large is given cell by cell. */
function divideTable(table: Table, count: number): Block[] {
  if (table.rows.length < 2) return [...passages([table])].map(paragraph);
  const { caption = '', ...bare } = table;
  return [...share(table.rows, count).map((rows) => ({ ...bare, rows })), paragraph(caption)];
}

function divideVerbatim({ caption = '', ...bare }: Verbatim, count: number): Block[] {
  const parts = cut(bare.text, count, [/\n\n/g, /\n/g]);
  return [...parts.map((text) => ({ ...bare, text: text.replace(/\n$/, '') })), paragraph(caption)];
}

function share<T>(items: T[], count: number): T[][] {
  const size = Math.ceil(items.length / count);
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) =>
    items.slice(at * size, (at + 1) * size),
  );
}

/** Cuts the text into about `count` parts, each after the first kind of break that it has near its end. */
function cut(text: string, count: number, breaks: RegExp[]): string[] {
  const size = Math.ceil(text.length / count);
  const parts: string[] = [];
  let rest = text;
  while (rest.length > size * 1.1) {
    const part = rest.slice(0, size);
    const ends = breaks.map((pattern) => [...part.matchAll(pattern)].at(-1));
    const end = ends.find((match) => match && match.index > size * 0.9) ?? ends.at(-1);
    const length = end ? end.index + end[0].length : part.replace(/(?<=.)[\uD800-\uDBFF]$/, '').length;
    parts.push(rest.slice(0, length));
    rest = rest.slice(length);
  }
  return [...parts, rest];
}
