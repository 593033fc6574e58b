/** Joins the pages into one flow of lines, mending the paragraphs and tables that page breaks split. */
import { quantile, share } from '../../support/collections';
import { markerOf } from './blocks/markers';
import { endsMidPhrase, hasFunctionWord, hasWideGap, isDrawn, isPlain, isRuled } from './blocks/prose';
import { withoutChangeBars } from './change-bars';
import { readPages } from './furniture';
import { endColumn, endsSentence, isFull, type Line, PAGE_WIDTH } from './lines';

const MIN_WIDTH = 55;
const MIN_LINES_TO_MEASURE = 20;
const DOUBLE_SPACED_SHARE = 0.7;
const MIN_DOUBLE_SPACED_LINES = 8;
const MAX_HANG = 32;
const MIN_HEX_ROW = 16;
const BYTE_ROW = /^(?:[\da-f]{2} ){3}[\da-f]{2}\b/i;
const HEX_ROW = /^[\da-f]{2}[\da-f :]{0,160}?(?=$| {1,60}\()/i;
const HEX_END = /^[\da-f :]+$/i;
const ABBREVIATION = /\b(?:e\.g|i\.e|cf|vs)\.$/;

export function readLines(source: string): Line[] {
  const spaced = withoutChangeBars(source).replaceAll('\u00a0', ' ').replaceAll('\v', ' ');
  const pages = readPages(spaced.replaceAll('\u2011', '-').replace(/[\u200b\u2060]/g, ''));
  const lines: Line[] = [];
  for (const page of pages) for (const line of page.lines) lines.push(line);
  measureRoom(lines);
  closeDoubleSpacing(lines);

  const slacks = pages.map((page) => page.slack);
  const leastSlack = quantile(slacks, 0.2) ?? 0;
  pages.forEach(({ lines: [first] }, at) => {
    const before = pages[at - 1];
    const last = before?.lines.at(-1);
    if (!first) return;
    first.opensPage = true;
    first.gap = before && last && runsOn(last, first, before.slack <= leastSlack) ? 0 : 1;
  });
  return lines;
}

function measureRoom(lines: Line[]): void {
  const ends = lines.map(endColumn).filter((end) => end >= MIN_WIDTH);
  const measured = ends.length >= MIN_LINES_TO_MEASURE ? quantile(ends, 0.8) : undefined;
  const width = Math.min(measured ?? PAGE_WIDTH, PAGE_WIDTH);
  lines.forEach((line, at) => {
    const next = lines[at + 1]?.text ?? '';
    const space = next.indexOf(' ');
    line.room = width - endColumn(line) - 1 - (space < 0 ? next.length : space);
  });
}

/** Some typescripts have a blank line after every line, and two or more between paragraphs. */
function closeDoubleSpacing(lines: Line[]): void {
  const followsFull = (at: number): boolean => at > 0 && isFull(lines[at - 1] as Line);
  const midSentence = lines.filter((line, at) => followsFull(at) && /^[a-z]/.test(line.text));
  if (midSentence.length < MIN_DOUBLE_SPACED_LINES) return;
  if (share(midSentence, (line) => line.gap > 0) < DOUBLE_SPACED_SHARE) return;
  lines.forEach((line, at) => {
    if (line.gap === 1 && followsFull(at) && isPlain(lines.slice(at - 1, at))) line.gap = 0;
  });
}

/** A row of bytes, under one that is no shorter or that has a remark. */
function continuesHex(last: Line, first: Line): boolean {
  if (first.indent === last.indent && BYTE_ROW.test(last.text) && BYTE_ROW.test(first.text)) return true;
  const row = HEX_ROW.exec(first.text)?.[0] ?? '';
  const above = last.text.slice(Math.max(0, first.indent - last.indent));
  return (
    /\d/.test(row) &&
    above.length >= Math.max(row.length, MIN_HEX_ROW) &&
    HEX_END.test(above.slice(-MIN_HEX_ROW))
  );
}

/** Whether a page's first line goes on from the last line of the page before. */
function runsOn(last: Line, first: Line, pageIsFull: boolean): boolean {
  const hang = first.indent - last.indent;
  if (continuesHex(last, first)) return true;
  if (isDrawn(last.text) && !hasFunctionWord(last.text)) return hang === 0 && /^[|+]/.test(first.text);
  if (isRuled(first.text)) return hang === 0 && last.text.startsWith('|');

  const lowerCase = /^[a-z]/.test(first.text);
  const marker = markerOf(first);
  if (ABBREVIATION.test(last.text.slice(-6))) return true;
  // After a full stop, a paragraph goes on only if both the line and the page had no room left.
  if (endsSentence(last.text))
    return !marker && hang === 0 && last.room < 0 && (lowerCase || pageIsFull) && !last.text.endsWith(':');
  // "as in Section" may go on with "3.  The".
  if (marker) return hang === 0 && /^\d/.test(marker) && isFull(last) && hasFunctionWord(last.text);
  if (lowerCase && endsMidPhrase(last.text)) return true;

  const opensParagraph = last.gap > 0 || markerOf(last) !== undefined;
  if (hang < 0) return isFull(last) && lowerCase && opensParagraph && hasFunctionWord(last.text);
  if (hang > 0) return isFull(last) && hang <= MAX_HANG && (opensParagraph || lowerCase);
  if (hasWideGap(last.text)) return false;
  return isFull(last) || (lowerCase && /[a-z,]$/i.test(last.text.slice(-1)) && last.room < MAX_HANG);
}
