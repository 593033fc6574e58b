/** What the text reader yields, in shapes short enough to compare by eye. */
import { presentBlock } from '../../../../src/features/outline/content-blocks';
import type { Document } from '../../../../src/rfc/document/document';
import { sectionName } from '../../../../src/rfc/document/sections';

export const PAGE_BREAK = (page = 1) => `

Example                      Standards Track                    [Page ${page}]
\f
RFC 20000                 The Lantern Protocol                March 2021

`;

/** "1 Scope", "1.1 Terms"; an unnumbered section has a ">" for each level. */
export function outline({ sections }: Document) {
  return sections.map(({ number, title, depth }) => `${number ?? '>'.repeat(depth)} ${title}`);
}

/** A paragraph is its text, and a list is one array per item: its marker or term, then its blocks. */
function shapeOf(block) {
  const { type, content, items, style, aside, ...rest } = block;
  if (type === 'text') return aside ? { aside: content } : content;
  if (type === 'table') return rest;
  if (type !== 'list') return { [type]: content, ...rest };
  return {
    [style]: items.map((item) => [
      item.marker ?? item.term,
      ...(item.content ? [item.content] : []),
      ...(item.blocks ?? []).map(shapeOf),
    ]),
  };
}

export function blocksOf({ sections }: Document, name = '1') {
  const { blocks } = sections.find((section) => sectionName(section) === name);
  return blocks.flatMap(presentBlock).map(shapeOf);
}
