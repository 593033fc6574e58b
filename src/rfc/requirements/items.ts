/** What a sentence announces, as its items: lists, bare paragraphs, the rows of a table, the lines of a figure. */
import { oneLine } from '../document/blocks';
import type { Item } from '../document/document';
import type { Block, List, Verbatim } from '../document/model';
import type { PartUnits } from './addresses';
import type { RuleSentence } from './rule-sentence';
import { formulaOf } from './lists';
import { CONNECTIVE, type AnnouncedBlocks } from './announced-blocks';
import { printedRows } from './tables';

/** A larger table or figure is only named: every keyword of the sentence would repeat it. */
const MAX_DISPLAYED = 2000;
const MAX_CAPTION = 120;
const DRAWING = /[-=_]{4}[+>|]|[+<|][-=_]{2}|\+-\+|\|.*\|.*\||^ *[|\\/^v] *$|-{4}.{0,80}\n.{0,80}-{4}/m;
const COMMENT = /(?:^|\s)(?:;|--|\/\/|#)/;

export function announcedIn(
  { blocks, isOpen }: AnnouncedBlocks,
  units: PartUnits,
): Pick<RuleSentence, 'items' | 'announced' | 'continuedIn'> {
  const items: Item[] = [];
  let continuedIn = isOpen && 'the paragraphs after these';
  const isListed = blocks[0]?.type === 'list';
  blocks.forEach((block, at) => {
    const last = items.at(-1);
    const own = itemsIn(block);
    if (!own) continuedIn ??= nameOf(block);
    else if (last && isPartOfItem(block, blocks[at - 1], isListed))
      last.items = [...(last.items ?? []), ...own];
    else items.push(...own);
  });
  return {
    ...(items.length > 0 && { items, announced: units.within(blocks) }),
    ...(continuedIn && { continuedIn }),
  };
}

/** A figure or a note between two steps belongs to the first, and so does a list under a bare paragraph. */
function isPartOfItem(block: Block, before: Block | undefined, isListed: boolean): boolean {
  if (before?.type === 'text' && CONNECTIVE.test(before.text)) return false;
  if (isListed) return block.type !== 'list' && block.type !== 'text';
  return block.type !== 'text' && before?.type === 'text';
}

/** Undefined for what cannot be read a line at a time. */
function itemsIn(block: Block): Item[] | undefined {
  if (block.type === 'text') return [{ text: block.text }];
  if (block.type === 'list') return itemsOf(block);
  if (block.type === 'aside') return block.blocks.flatMap((inner) => itemsIn(inner) ?? []);
  return block.type === 'table'
    ? asItems(printedRows(block).filter(Boolean), 2 * MAX_DISPLAYED)
    : linesOf(block);
}

function nameOf(block: Block): string {
  const caption = 'caption' in block && block.caption;
  if (caption && caption.length <= MAX_CAPTION) return caption;
  return `the ${block.type === 'table' ? 'table' : block.type === 'artwork' ? 'figure' : 'code'} below it`;
}

function asItems(texts: string[], maxLength: number): Item[] | undefined {
  return texts.length === 0 || texts.join('').length > maxLength
    ? undefined
    : texts.map((text) => ({ text }));
}

/** A line goes with the lines that hang under it, unless a comment would then swallow them. */
function linesOf({ text }: Verbatim): Item[] | undefined {
  if (text.length > 2 * MAX_DISPLAYED || DRAWING.test(text)) return undefined;
  const entries = text
    .split(/\n(?=[^\s})\]])/)
    .flatMap((entry) => (COMMENT.test(entry) || /^\s/.test(entry) ? entry.split('\n') : entry))
    .map(oneLine)
    .filter((entry) => /[^-=_ ]/.test(entry));
  return asItems(entries, MAX_DISPLAYED);
}

function itemsOf(list: List): Item[] {
  return list.items.flatMap(({ term, blocks }) => {
    const words = blocks.map((block) =>
      block.type === 'text' ? block.text : block.type !== 'list' && formulaOf(block),
    );
    const text = [term, ...words].filter(Boolean).join(' ');
    const items = blocks.flatMap((block, at) => (words[at] ? [] : (itemsIn(block) ?? [])));
    // An item with no words of its own only indents the list inside it.
    return text ? [{ text, ...(items.length > 0 && { items }) }] : items;
  });
}
