/** Cuts the text into pages, and takes the running headers and footers off them. */
import { type Line, MAX_SHAPED_LINE, quantile, runAt, tally, toLine } from './lines';

export interface Page {
  lines: Line[];
  /** The blank lines between its last line of text and its footer. */
  slack: number;
}

/** `Postel        [Page 3]`, `[Page ii]        Postel` */
const FOOTER = /(?:^|\s)\[ ?page +[\divxlc]{1,6} ?\]$|^\[ ?page +[\divxlc]{1,6} ?\]/i;
/** `- 12 -`, `iv`, `Introduction        Page 2` */
const PAGE_NUMBER = /^[-([]? ?(?:\d{1,3}|[ivx]{1,5}) ?[-)\]]?$|(?:^|\s\s)page +[\divx]{1,5}$/i;
/** `RFC 2131      Dynamic Host Configuration Protocol      March 1997` */
const HEADER = /^(?:NWG\/)?RFC[ :#-]{0,3}\d{1,5}(?:$|\s\s|\s.*\b(?:19|20)\d\d$)/;

const MAX_FURNITURE_LINES = 4;
/** Running titles alternate between left and right pages, and change with the chapter. */
const MIN_RUNNING_SHARE = 0.3;

export function readPages(source: string): Page[] {
  const pages = splitPages(source);
  const bodies = withoutHeaders(withoutHeaders(pages, HEADER), undefined);
  const isRunning = runningLines(bodies.map((lines) => lines.slice(-1)));
  return bodies.map((lines) => withoutFooter(lines, isRunning)).filter(({ lines }) => lines.length > 0);
}

/** A page ends at a form feed or, where those were stripped, at its footer. */
function splitPages(source: string): Line[][] {
  const pages: Line[][] = [];
  for (const sheet of source.split('\f')) {
    let page: Line[] = [];
    let gap = 0;
    for (const raw of sheet.split('\n')) {
      const line = toLine(raw, gap);
      gap = line ? 0 : gap + 1;
      if (!line) continue;
      page.push(line);
      if (line.gap > 0 && matches(FOOTER, line)) {
        pages.push(page);
        page = [];
      }
    }
    if (page.length > 0) pages.push(page);
  }
  return pages;
}

function matches(pattern: RegExp, line: Line): boolean {
  return line.text.length <= MAX_SHAPED_LINE && pattern.test(line.text);
}

function withoutNumbers(line: Line): string {
  return line.text.replace(/[\d\s]+/g, '');
}

/** Tells the lines that stand at the same edge of many pages. */
function runningLines(edges: Line[][]): (line: Line) => boolean {
  const counts = tally(edges.flatMap((edge) => [...new Set(edge.map(withoutNumbers))]));
  const needed = Math.max(2, edges.length * MIN_RUNNING_SHARE);
  return (line) => /[a-z]{3}/i.test(line.text) && (counts.get(withoutNumbers(line)) ?? 0) >= needed;
}

/** Takes off each page's first run of lines, where that is a header. The first page has none. */
function withoutHeaders(pages: Line[][], pattern: RegExp | undefined): Line[][] {
  const tops = pages.map((page, at) => (at === 0 ? [] : runAt(page, 0, MAX_FURNITURE_LINES + 1)));
  const isRunning = runningLines(tops);
  const isHeader = (line: Line): boolean =>
    isRunning(line) || (pattern !== undefined && (matches(pattern, line) || matches(PAGE_NUMBER, line)));
  const heights = tops.filter((top) => top.some(isHeader)).map((top) => top.length);
  const usualHeight = Math.min(quantile(heights, 0.75) ?? 0, MAX_FURNITURE_LINES);
  if (!pattern && heights.length < pages.length / 2) return pages;

  return pages.map((page, at) => {
    const top = tops[at] ?? [];
    // The chapter's name stands under the running title, and may do so on one page only.
    if (top.length <= usualHeight && top.some(isHeader)) return page.slice(top.length);
    const firstOfBody = top.findIndex((line) => !isHeader(line));
    return page.slice(firstOfBody < 0 ? top.length : firstOfBody);
  });
}

function withoutFooter(lines: Line[], isRunning: (line: Line) => boolean): Page {
  const last = lines.at(-1);
  const isFooter =
    last && (matches(FOOTER, last) || (last.gap > 0 && (matches(PAGE_NUMBER, last) || isRunning(last))));
  return isFooter ? { lines: lines.slice(0, -1), slack: last.gap } : { lines, slack: 0 };
}
