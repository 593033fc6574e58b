/** A run of sections as Markdown, in pieces that a page can begin or end with. */
import { passages } from '../document/blocks';
import type { Block, Section } from '../document/model';
import { sizeOf, splitBlock, splitText } from './split-block';
import { escapeMarkdown } from '../document/escape-markdown';
import { paragraphs, renderBlock, renderHeading } from './markdown';

/** Escapes and indentation make Markdown longer than its block: the shares of a page to try cutting it to. */
const SHARES_OF_ROOM = [0.8, 0.4, 0.1];
/** An escaped character takes three in JSON. */
const WIDEST_GROWTH = 4;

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
  const whole = renderBlock(block, before);
  if (sizeOf(whole) <= room) return whole ? [whole] : [];
  for (const share of SHARES_OF_ROOM) {
    const parts = splitBlock(block, room * share);
    if (parts.every((part) => sizeOf(renderBlock(part)) <= room))
      return parts.map((part) => renderBlock(part));
  }
  // What every part repeats, a table's header or a list's term, is itself too long: keep the words alone.
  return [...passages([block])]
    .flatMap((text) => splitText(text, ' ', room / WIDEST_GROWTH))
    .map(escapeMarkdown);
}
