/**
 * A passage's text is lines: one for each paragraph, term, table row or stanza of a figure, behind a tab for
 * each list, table or figure that it is in. The tabs tell which line introduces which.
 */
import { oneLine } from '../../document/blocks';
import type { Item } from '../../document/document';
import type { Block } from '../../document/model';
import { splitSentences } from '../../language/sentences';

/** Stands wherever words are left out of a quotation. */
export const GAP = '[…]';

const MAX_LINE_CHARACTERS = 3000;
/** A word that turns round, or takes back, what its sentence says. */
export const NEGATION =
  /\b(?:(?:must|shall|should|may) )?(?:not|never|no|cannot|neither|nor|unless|except)\b/i;

export function* linesOf(blocks: Block[], tabs = ''): Generator<string> {
  for (const block of blocks) {
    if (block.type === 'aside') {
      yield* linesOf(block.blocks, tabs);
    } else if (block.type === 'list') {
      for (const { term, blocks: content } of block.items) {
        if (term) yield* bounded(term, `${tabs}\t`);
        yield* linesOf(content, `${tabs}\t${term ? '\t' : ''}`);
      }
    } else if (block.type === 'text') {
      yield* bounded(block.text, tabs);
    } else {
      const lines =
        block.type === 'table'
          ? [...block.header, ...block.rows].map((cells) => cells.filter(Boolean).join(' | '))
          : stanzasOf(block.text);
      for (const line of [...lines, block.caption]) if (line) yield* bounded(line, `${tabs}\t`);
    }
  }
}

export function itemLines(items: Item[] = [], tabs: string): string[] {
  return items.flatMap((item) => [...bounded(item.text, tabs), ...itemLines(item.items, `${tabs}\t`)]);
}

/** The lines of a figure, joined up to each blank line or rule such as "+-+-+". */
function stanzasOf(figure: string): string[] {
  const isRule = (line: string): boolean => line.length > 3 && !/[\p{L}\p{N}]/u.test(line);
  const lines = figure.split('\n').map((line) => (isRule(line.trim()) ? '' : line.trim()));
  return lines.join('\n').split('\n\n').map(oneLine);
}

/** A very long line goes by sentences, and a very long sentence, such as a dump of hex, in pieces. */
function bounded(text: string, tabs: string): string[] {
  if (text.length <= MAX_LINE_CHARACTERS) return [tabs + text];
  return splitSentences(text)
    .flatMap((sentence) => piecesOf(sentence.text))
    .map((piece) => tabs + piece);
}

function piecesOf(sentence: string): string[] {
  const pieces: string[] = [];
  const negation = NEGATION.exec(sentence);
  for (let start = 0, end = 0; start < sentence.length; start = end) {
    const window = sentence.slice(start, start + MAX_LINE_CHARACTERS);
    end =
      start +
      (window.length < MAX_LINE_CHARACTERS ? window.length : window.lastIndexOf(' ') + 1 || window.length);
    const before = start > 0 && gapOver(negation && negation.index < start ? negation[0] : undefined);
    const after =
      end < sentence.length && gapOver(negation && negation.index >= end ? negation[0] : undefined);
    pieces.push([before, sentence.slice(start, end).trim().toWellFormed(), after].filter(Boolean).join(' '));
  }
  return pieces;
}

/** A gap shows the negation that it would hide: "[…] MUST NOT […]". */
export function gapOver(negation: string | undefined): string {
  return negation ? `${GAP} ${negation} ${GAP}` : GAP;
}

export function depthOf(line: string): number {
  return line.length - line.trimStart().length;
}

/** The last sentence of each line that introduces this one, outermost first. */
export function leadInsOf(lines: string[], at: number): string[] {
  const leadIns: string[] = [];
  const own = depthOf(lines[at] ?? '');
  // A paragraph can introduce the next one without any list.
  let depth = lines[at - 1]?.endsWith(':') ? own + 1 : own;
  for (let above = at - 1; above >= 0 && depth > 0; above--) {
    const line = lines[above] ?? '';
    if (depthOf(line) < depth) {
      depth = depthOf(line);
      leadIns.unshift(line.slice(0, depth) + (splitSentences(line.slice(depth)).at(-1)?.text ?? ''));
    }
    depth = Math.min(depth, own);
  }
  return leadIns;
}
