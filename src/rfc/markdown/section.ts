/** A run of sections as Markdown, in pieces that a page can begin or end with. */
import type { Block, Section } from '../model';
import { divide } from './divide';
import { paragraphs, renderBlock, renderHeading } from './render';

/**
 * One piece per block, each complete Markdown, and at most `room` characters long as a JSON string.
 * A heading stays with the block that follows it. The first section's heading is of level 1.
 */
export function markdownPieces(sections: Section[], room = Infinity): string[] {
  const topDepth = sections[0]?.depth ?? 1;
  return sections.flatMap((section) => {
    const heading = renderHeading(section, section.depth - topDepth + 1);
    const pieces = section.blocks.flatMap((block, at) => fit(block, room, section.blocks[at - 1]));
    const opening = paragraphs([heading, pieces[0] ?? '']);
    return sizeOf(opening) <= room ? [opening, ...pieces.slice(1)] : [heading, ...pieces];
  });
}

function fit(block: Block, room: number, before?: Block): string[] {
  const markdown = renderBlock(block, before);
  const size = sizeOf(markdown);
  if (size <= room) return markdown ? [markdown] : [];
  return divide(block, Math.ceil(size / room)).flatMap((part) => fit(part, room));
}

function sizeOf(markdown: string): number {
  return JSON.stringify(markdown).length;
}
