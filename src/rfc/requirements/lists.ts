/** Lists and formulas as they read inside a sentence. */
import { oneLine } from '../document/blocks';
import type { Block, List } from '../document/model';

const MAX_FORMULA_LINES = 4;
const MAX_FORMULA_LENGTH = 240;
/** A lead-in, a caption, four words in a row, or a short sentence. */
const PROSE =
  /:$|^(?:Table|Figure) \d|\b[A-Za-z]{2,} [a-z]{2,} [a-z]{2,} [a-z]{2,}\b|^[A-Z][a-z]+ [\w ]+\.?$/;
const DRAWING = /[-=_]{4}|\+-|\|.*\|/;

export function endsSentence(text: string): boolean {
  return text.endsWith('.') || /[.?!]["'”’)\]*_]{0,4}$/.test(text.slice(-5));
}

/** "MMS_R - 20": a line or a few that a sentence displays, whichever kind of block holds them. */
export function formulaOf(block: Block | undefined): string | undefined {
  if (block?.type === 'list' && block.items.length === 1) {
    const [{ marker, term, blocks } = { blocks: [] }] = block.items;
    return !marker && !term && blocks.length === 1 ? formulaOf(blocks[0]) : undefined;
  }
  if (!block || !('text' in block) || block.text.length > MAX_FORMULA_LENGTH) return undefined;
  if (block.type === 'text') return PROSE.test(block.text) ? undefined : block.text;
  const isSmall = block.text.split('\n').length <= MAX_FORMULA_LINES && !DRAWING.test(block.text);
  return isSmall && !block.caption ? oneLine(block.text) : undefined;
}

function wordsOf(block: Block): string | undefined {
  if (block.type === 'list') return listInLine(block);
  return block.type === 'text' ? block.text : formulaOf(block);
}

/** A list on one line, markers and all, as it reads inside a sentence. */
export function listInLine(list: List): string {
  const parts = list.items.flatMap(({ marker, term, blocks }) => [marker, term, ...blocks.map(wordsOf)]);
  return parts.filter(Boolean).join(' ');
}
