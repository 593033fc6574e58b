/** The text reader cuts an XML document wherever a part of it reads as prose. This joins it again. */
import type { Block } from '../document/model';

/** The declaration, perhaps below a line "BEGIN", then any comments, and the name of the root. */
const OPENING = /^\s*(?:BEGIN\s+)?<\?xml [^>]*>\s*(?:<!--(?:(?!-->)[^])*-->\s*)*<([\w:.-]+)/;
/** Prose belongs to the document only in a comment or in a schema's annotation. */
const TAKES_PROSE = /(?:<!--(?:(?!-->|<!--)[^])*|<(?:\w+:)?(?:documentation|appinfo)\b[^<]*)$/;
const MAX_PARAGRAPHS = 20;

export function withWholeXml(blocks: Block[]): Block[] {
  const joined: Block[] = [];
  let [root, parts] = ['', [] as string[]];
  for (const block of blocks) {
    const text = textOf(block);
    const isProse = (block.type === 'text' || block.type === 'list') && !text.startsWith('<');
    if (text.includes('<?xml ')) [root, parts] = [OPENING.exec(text)?.[1] ?? '', []];
    if (root && (!text || (isProse && !TAKES_PROSE.test(parts.slice(-MAX_PARAGRAPHS).join('\n'))))) root = '';
    joined.push(block);
    parts.push(text);
    if (!root || !text.includes(`</${root}>`)) continue;
    // "BEGIN" marks it as a file. A line after the root is "END" or a caption.
    const whole = parts.join('\n\n').replace(/^\s*BEGIN\s+|(?<=>)\n\s*[^<>\s][^<>\n]*$/g, '');
    const file = parts[0]?.trimStart().startsWith('BEGIN') ? {} : undefined;
    joined.splice(-parts.length, parts.length, { type: 'sourcecode', language: 'xml', text: whole, file });
    root = '';
  }
  return joined;
}

/** A tag with lines set in below it looks like a term of a list. */
function textOf(block: Block): string {
  if (block.type !== 'list') return 'text' in block ? block.text : '';
  return block.items
    .flatMap(({ term, marker, blocks }) => [term ?? marker, ...blocks.map(textOf)])
    .join('\n');
}
