/** Reads text RFCs through the tools, in shapes short enough to compare by eye. */
import { collect } from '../../../support/mcp';

export const PAGE_BREAK = (page = 1) => `

Example                      Standards Track                    [Page ${page}]
\f
RFC 20000                 The Lantern Protocol                March 2021

`;

function flatten(sections, depth = 0) {
  return sections.flatMap((section) => [
    { ...section, depth },
    ...flatten(section.subsections ?? [], depth + 1),
  ]);
}

export async function sectionsOf(rfc: number, args = {}) {
  return flatten(await collect('sections', 'get_rfc_structure', { rfc, ...args }));
}

/** "1 Scope", "1.1 Terms"; an unnumbered section has a ">" for each level. */
export async function outline(rfc: number) {
  return (await sectionsOf(rfc)).map(
    ({ number, title, depth }) => `${number ?? '>'.repeat(depth + 1)} ${title}`,
  );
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

export async function blocksOf(rfc: number, section = '1') {
  const sections = await sectionsOf(rfc, { section, includeContent: true, depth: 1 });
  return sections.flatMap(({ content = [] }) => content).map(shapeOf);
}
