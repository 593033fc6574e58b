/** Blocks that may have been misread. Their lines are kept as printed, since a wrong table misleads and lines do not. */
import type { Block, Table, Verbatim } from '../../../document/model';
import { KEYWORD } from '../../../language/keywords';
import { share } from '../../../support/collections';
import type { Line } from '../lines';
import { verbatimOf } from './code';
import { hasFunctionWord } from './prose';

/** A block, and its lines without a caption: [start, end). */
export interface BlockWithLines {
  block: Block;
  start: number;
  end: number;
}

/** `x-token := <The two characters ...>`: a rule of a grammar, though in words. */
const PROSE_RULE = /^<?[A-Za-z][\w-]{0,60}>? +(?::{0,2}=) +(?:\d{0,3}\*\d{0,3})?</;
/** "f2dc", "(00)", "1,024" */
const NUMBER = /^\(?(?:[a-f]*\d[\da-f,.]*|[a-f]{2}|[a-f]{4})\)?$/;
const RULE_WORD = new RegExp(KEYWORD, 'i');
const MIN_NUMBER_SHARE = 0.4;
const MAX_HEADING_LINES = 3;
const SAMPLED_LINES = 100;

/** Makes one figure of each doubted block and the figures that it touches. */
export function keepUnsureAsPrinted(placed: BlockWithLines[], lines: Line[]): Block[] {
  const doubted = placed.map((_, at) => isUnsureBlock(placed, at, lines));
  if (!doubted.includes(true)) return placed.map(({ block }) => block);
  const groups: BlockWithLines[][] = [];
  placed.forEach((each, at) => {
    const before = placed[at - 1];
    const isLines = (index: number): boolean => doubted[index] === true || isVerbatim(placed[index]?.block);
    const joins =
      before?.end === each.start && isLines(at) && isLines(at - 1) && (doubted[at] || doubted[at - 1]);
    if (joins) groups.at(-1)?.push(each);
    else groups.push([each]);
  });
  const inDoubt = new Set(placed.filter((_, at) => doubted[at]));
  return groups.flatMap((group) =>
    group.some((each) => inDoubt.has(each)) ? figureOf(group, lines) : group.map(({ block }) => block),
  );
}

function figureOf(group: BlockWithLines[], lines: Line[]): Verbatim {
  const figure = verbatimOf(lines.slice(group[0]?.start, group.at(-1)?.end));
  const last = group.at(-1)?.block;
  return {
    ...figure,
    ...(last && 'caption' in last && { caption: last.caption }),
    ...(RULE_WORD.test(figure.text) && { reading: group.map(({ block }) => block) }),
  };
}

function isVerbatim(block: Block | undefined): boolean {
  return block?.type === 'artwork' || block?.type === 'sourcecode';
}

function isUnsureBlock(placed: BlockWithLines[], at: number, lines: Line[]): boolean {
  const { block, start = 0, end = 0 } = placed[at] ?? {};
  if (block?.type === 'table') return isUnsureTable(block, lines.slice(start, end));
  if (block?.type !== 'text' && !(block?.type === 'list' && block.style === 'definition')) return false;
  const [before, after] = [placed[at - 1]?.block, placed[at + 1]?.block];
  if (!isVerbatim(before) && !isVerbatim(after) && after?.type !== 'table') return false;
  if (block.type === 'text' && !PROSE_RULE.test(block.text)) return false;
  const own = lines.slice(start, end);
  const opening = own.filter((line, n) => n === 0 || line.gap > 0);
  if (opening.every(({ text }) => PROSE_RULE.test(text))) return true;
  // The headings of a figure's columns, which hang like a term and its text.
  const isOverFigure = isVerbatim(after) || (after?.type === 'table' && isUnsureBlock(placed, at + 1, lines));
  return (
    block.type === 'list' &&
    isOverFigure &&
    own.length > 1 &&
    own.length <= MAX_HEADING_LINES &&
    opening.length === 1 &&
    / {3}/.test(own[0]?.text ?? '') &&
    own.every(({ text }) => !hasFunctionWord(text) && !/[.:]/.test(text))
  );
}

function isUnsureTable({ header, rows }: Table, lines: Line[]): boolean {
  if (!rows.some((row) => row.some(Boolean))) return true;
  if (/^[+|]/.test(lines[0]?.text ?? '')) return false;
  // The line over a rule may be the last term of a sum.
  const headings = header.flat().flatMap((cell) => cell.split(' ').filter(Boolean));
  if (share(headings, (word) => NUMBER.test(word)) >= MIN_NUMBER_SHARE) return true;
  return isScrambled(rows.slice(0, SAMPLED_LINES), lines.slice(0, SAMPLED_LINES));
}

/** A column that was placed wrongly cuts lines between two words of one phrase, here and there. */
function isScrambled(rows: string[][], lines: Line[]): boolean {
  const printed = lines.map(({ text }) => text).join('\n');
  const isCut = (row: string[]): boolean =>
    row.some((cell, column) => {
      const next = /^[a-z]\S* ?\S*/.exec(row[column + 1] ?? '')?.[0];
      const words = cell.split(' ').filter((word) => /^[A-Za-z]+$/.test(word));
      return (
        next !== undefined && next.includes(' ') && words.some((word) => printed.includes(` ${word} ${next}`))
      );
    });
  return rows.filter(isCut).length > 1;
}
