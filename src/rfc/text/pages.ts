/** Joins the pages into one flow of lines, mending the paragraphs and tables that page breaks split. */
import { markerOf } from './blocks/markers';
import { readPages } from './furniture';
import { endColumn, endsSentence, isFull, type Line, PAGE_WIDTH, quantile, share } from './lines';

const MIN_WIDTH = 55;
const MIN_LINES_TO_MEASURE = 20;
const DOUBLE_SPACED_SHARE = 0.7;
const MAX_HANG = 24;

export function readLines(source: string): Line[] {
  const pages = readPages(
    source
      .replace(/[\u00a0\v]/g, ' ')
      .replace(/\u2011/g, '-')
      .replace(/[\u200b\u2060]/g, ''),
  );
  const lines = pages.flatMap((page) => page.lines);
  measureRoom(lines);
  closeDoubleSpacing(lines);

  const leastSlack =
    quantile(
      pages.map((page) => page.slack),
      0.2,
    ) ?? 0;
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
  const midSentence = lines.filter((line, at) => {
    const before = lines[at - 1];
    return before !== undefined && isFull(before) && /^[a-z]/.test(line.text);
  });
  if (midSentence.length < MIN_LINES_TO_MEASURE) return;
  if (share(midSentence, (line) => line.gap > 0) < DOUBLE_SPACED_SHARE) return;
  for (const line of lines) if (line.gap === 1) line.gap = 0;
}

/** Whether a page's first line goes on from the last line of the page before. */
function runsOn(last: Line, first: Line, pageIsFull: boolean): boolean {
  if (/^[|+]/.test(last.text) && /^[|+]/.test(first.text)) return last.indent === first.indent;
  const hang = first.indent - last.indent;
  const lowerCase = /^[a-z]/.test(first.text);
  const marker = markerOf(first);
  if (endsSentence(last.text)) {
    if (/\b(?:e\.g|i\.e|cf|vs)\.$/.test(last.text.slice(-6))) return true;
    return (
      !marker &&
      hang === 0 &&
      isFull(last) &&
      last.room < 1 &&
      (lowerCase || pageIsFull) &&
      !last.text.endsWith(':')
    );
  }
  if (marker && !(hang === 0 && last.gap === 0 && /^\d/.test(marker) && isFull(last))) return false;
  if (hang < 0) return isFull(last) && lowerCase && last.gap > 0;
  if (isFull(last))
    return hang === 0 || (hang <= MAX_HANG && (last.gap > 0 || lowerCase || !!markerOf(last)));
  return hang === 0 && lowerCase && /[a-z,]$/i.test(last.text.slice(-1)) && last.room < MAX_HANG;
}
