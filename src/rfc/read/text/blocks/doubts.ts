/** Blocks that may have been misread. Their lines are kept as printed, since a wrong table misleads and lines do not. */
import type { Block, Verbatim } from '../../../document/model';
import { KEYWORD } from '../../../language/keywords';
import { runsOf, share } from '../../../support/collections';
import { endsSentence, type Line } from '../lines';
import { verbatimOf } from './code';
import { markerOf } from './markers';
import { endsMidPhrase, hasFunctionWord } from './prose';

export interface BlockRead {
  block: Block;
  /** The line after its last, without a caption. */
  end: number;
  isUnsure?: boolean;
}

export type BlockWithLines = BlockRead & { start: number };

/** `x-token := <The two characters ...>`: a rule of a grammar, though in words. */
const PROSE_RULE = /^<?[A-Za-z][\w-]{0,60}>? +(?::{0,2}=) +(?:\d{0,3}\*\d{0,3})?</;
export const RULE_WORD = new RegExp(KEYWORD, 'i');
const MAX_HEADING_LINES = 3;
/** A line that left this many columns free did not end for want of room. */
const SPARE_COLUMNS = 12;
/** Less is a typist's slip, or the width of a longer counter. */
const MIN_STEP = 3;

/** Makes one figure of each unsure block, the figures next to it, and what no blank line parts from it. */
export function keepUnsureAsPrinted(placed: BlockWithLines[], lines: Line[]): Block[] {
  for (let at = placed.length - 1, each; (each = placed[at]); at--)
    each.isUnsure ||= isUnsure(each.block, lines.slice(each.start, each.end), placed[at - 1], placed[at + 1]);
  if (!placed.some((each) => each.isUnsure)) return placed.map(({ block }) => block);
  const groups = runsOf(placed, (each, before) => {
    const isBesideUnsure = isFigure(before) && isFigure(each) && (before.isUnsure || each.isUnsure);
    return before.end === each.start && (isBesideUnsure || lines[each.start]?.gap === 0);
  });
  return groups.flatMap((group) =>
    group.some((each) => each.isUnsure) ? figureOf(group, lines) : group.map(({ block }) => block),
  );
}

function figureOf(group: BlockWithLines[], lines: Line[]): Verbatim {
  const figure = verbatimOf(lines.slice(group[0]?.start, group.at(-1)?.end));
  const last = group.at(-1)?.block;
  if (last && 'caption' in last) figure.caption = last.caption;
  if (RULE_WORD.test(figure.text)) figure.reading = group.map(({ block }) => block);
  return figure;
}

function isFigure(each?: BlockRead): boolean {
  return each?.isUnsure === true || each?.block.type === 'artwork' || each?.block.type === 'sourcecode';
}

function isUnsure(block: Block, own: Line[], before?: BlockRead, after?: BlockRead): boolean {
  if (block.type === 'list' && block.style !== 'definition') return nestsBehindMarkers(own);
  if (block.type !== 'text' && block.type !== 'list') return false;
  if (block.type === 'text' && (isBrokenByHand(own) || hasSteps(own))) return true;
  if (!isFigure(before) && !isFigure(after)) return false;
  const opening = own.filter((line, n) => n === 0 || line.gap > 0);
  if (opening.every(({ text }) => PROSE_RULE.test(text))) return true;
  // The headings of a figure's columns.
  if (!isFigure(after) || own.length > MAX_HEADING_LINES || opening.length > 1) return false;
  return own.every(
    ({ text }, n) => (n > 0 || text.includes('  ')) && !hasFunctionWord(text) && !/\.$|:/.test(text),
  );
}

/** Short lines that are no sentences, such as the values of a field, would run into each other. */
function isBrokenByHand(own: Line[]): boolean {
  const wrapped = own.slice(0, -1);
  const isBreak = ({ room, text }: Line, at: number): boolean =>
    room >= SPARE_COLUMNS &&
    !endsMidPhrase(text) &&
    !endsSentence(text) &&
    !/^[a-z]/.test(own[at + 1]?.text ?? '');
  return share(wrapped, isBreak) >= 0.5;
}

/** Running text has one left margin from its second line on. Pseudocode steps in and out. */
function hasSteps(own: Line[]): boolean {
  return own.slice(2).some(({ indent }) => Math.abs(indent - (own[1]?.indent ?? 0)) >= MIN_STEP);
}

/** `(2)  IF a` over `(3)     THEN b` */
function nestsBehindMarkers(own: Line[]): boolean {
  let first: { gap: number; column: number } | undefined;
  return own.some((line) => {
    const marker = line.indent === own[0]?.indent ? markerOf(line) : undefined;
    const gap = marker ? line.text.slice(marker.length).search(/\S/) : -1;
    if (!marker || gap <= 0) return false;
    first ??= { gap, column: marker.length + gap };
    return Math.min(marker.length + gap - first.column, gap - first.gap) >= MIN_STEP;
  });
}
