/** Cuts the text into pages, and takes the running headers and footers off them. */
import { quantile, tally } from '../../support/collections';
import { type Line, MAX_SHAPED_LINE, runAt, toLine } from './lines';

/** `Postel        [Page 3]`, `[Page ii]        Postel` */
const FOOTER = /(?:^|\s)\[ ?page +[\divxlc]{1,6} ?\]$|^\[ ?page +[\divxlc]{1,6} ?\]/i;
/** `- 12 -`, `iv`, `Introduction        Page 2` */
const PAGE_NUMBER = /^[-([]? ?(?:\d{1,3}|[ivx]{1,5}) ?[-)\]]?$|(?:^|\s\s)page +[\divx]{1,5}$/i;
/** `RFC 2131      Dynamic Host Configuration Protocol      March 1997` */
const HEADER =
  /^(?:NWG\/)?RFC[ :#-]{0,3}\d{1,5}(?:$|\s\s|\s.*\b(?:19|20)\d\d$)|^Internet-Draft\s\s.*\b20\d\d$/;

const MAX_FURNITURE_LINES = 4;
/** Running titles alternate between left and right pages. */
const RUNNING_SHARE = 0.4;
/** Under a header, only what stands on nearly every page is more of it: in a MIB, many pages start alike. */
const SECOND_HEADER_SHARE = 0.8;
const MAX_TIMES_A_PAGE = 2;

type LineTest = (line: Line) => boolean;

/** `slack`: the blank lines between a page's last line of text and its footer. */
export function readPages(source: string): { lines: Line[]; slack: number }[] {
  const isHeader: LineTest = (line) => matches(HEADER, line) || matches(PAGE_NUMBER, line);
  const belowHeaders = withoutTops(splitPages(source), RUNNING_SHARE, isHeader);
  const bodies = withoutTops(belowHeaders, SECOND_HEADER_SHARE, () => false);
  const bottoms = bodies.map((lines) => lines.slice(-1));
  const isRunning = runningLines(bottoms, RUNNING_SHARE);
  const isFooter: LineTest = (line) =>
    matches(FOOTER, line) || (line.gap > 0 && (matches(PAGE_NUMBER, line) || isRunning(line)));
  const pages = bodies.map((lines) => {
    const last = lines.at(-1);
    return last && isFooter(last) ? { lines: lines.slice(0, -1), slack: last.gap } : { lines, slack: 0 };
  });
  return pages.filter(({ lines }) => lines.length > 0);
}

/** A page ends at a form feed or, where that was stripped, after its footer or before the next header. */
function splitPages(source: string): Line[][] {
  const pages: Line[][] = [];
  let header: string | undefined;
  for (const [at, sheet] of source.split('\f').entries()) {
    const number = at > 0 ? /\[Page (\w+)\]/i.exec(sheet)?.[1] : undefined;
    let page: Line[] = [];
    let gap = 0;
    for (const raw of sheet.split('\n')) {
      const line = toLine(raw, gap, number);
      gap = line ? 0 : gap + 1;
      if (!line) continue;
      const last = page.at(-1);
      if (!last && line.text.includes('   ') && matches(HEADER, line)) header = line.text;
      const isAfterFooter = last && last.gap > 0 && last.text.includes(']') && matches(FOOTER, last);
      if (!last || line.text === header || isAfterFooter) pages.push((page = []));
      page.push(line);
    }
  }
  return pages;
}

function matches(pattern: RegExp, line: Line): boolean {
  return line.text.length <= MAX_SHAPED_LINE && pattern.test(line.text);
}

/** Tells the lines that stand at the same edge of a share of the pages. */
function runningLines(edges: Line[][], minShare: number): LineTest {
  const keyOf = ({ text }: Line): string => text.replace(/[\d ]+/g, '');
  const counts = tally(edges.flatMap((edge) => [...new Set(edge.map(keyOf))]));
  const needed = Math.max(2, edges.length * minShare);
  return (line) => /[a-z]{3}/i.test(line.text) && (counts.get(keyOf(line)) ?? 0) >= needed;
}

/** Takes off each page's first run of lines, where that is a header. The first page has none. */
function withoutTops(pages: Line[][], minShare: number, isKnownHeader: LineTest): Line[][] {
  const tops = pages.map((page, at) => (at === 0 ? [] : runAt(page, 0, MAX_FURNITURE_LINES + 1)));
  const isRunning = runningLines(tops, minShare);
  // In a module, "description" is near the top of most pages, but also all over them.
  let counts: Map<string, number> | undefined;
  const isCommon = ({ text }: Line): boolean => {
    counts ??= tally(pages.flat().map((line) => line.text));
    return (counts.get(text) ?? 0) > pages.length * MAX_TIMES_A_PAGE;
  };
  const isHeaderLine: LineTest = (line) => isKnownHeader(line) || (isRunning(line) && !isCommon(line));
  const headerLines = tops.map((top) => top.map(isHeaderLine));
  const heights = headerLines.filter((top) => top.includes(true)).map((top) => top.length);
  const usualHeight = Math.min(quantile(heights, 0.75) ?? 0, MAX_FURNITURE_LINES);

  return pages.map((page, at) => {
    const top = headerLines[at] ?? [];
    // The chapter's name stands under the running title, and may do so on one page only.
    const isHeader = top[0] === true || tops[at]?.some(isKnownHeader);
    const isWhole = isHeader && (top.length <= usualHeight || !top.includes(false));
    return page.slice(isWhole ? top.length : Math.max(0, top.indexOf(false)));
  });
}
