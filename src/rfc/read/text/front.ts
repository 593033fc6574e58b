/**
 * Reads the top of the first page:
 *
 *     Internet Engineering Task Force (IETF)          W. Eddy, Ed.
 *     Request for Comments: 9293                       MTI Systems
 *     Category: Standards Track                        August 2022
 *
 *                  Transmission Control Protocol (TCP)
 */
import type { FrontPage } from '../../document/model';
import { authorsOf } from './authors';
import { readsAsProse } from './blocks/prose';
import { readLabel } from './headings/numbers';
import { isStandardTitle, isUnderline } from './headings/titles';
import { endColumn, isCentred, leftMargin, type Line, MAX_SHAPED_LINE, PAGE_WIDTH, runAt } from './lines';
import { unwrapLines } from './unwrap';

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
/** `August 2022`, `7 April 1969`, `October 16, 1969`, `22 Nov 77`, `12-Aug-83` */
const DATE = new RegExp(
  String.raw`\b(${MONTHS.join('|')})[a-z]{0,6}[.,]?[ -]{1,3}(?:\d{1,2}(?:st|nd|rd|th)?,? {1,3})?(19[6-9]\d|20\d\d|[6-9]\d)\)?$`,
  'i',
);
const HEADER_FIELD =
  /Requests? +for +Comments?|Working +Group|^(?:NWG\/)?RFC\b|^(?:NIC|IEN|Obsoletes|Updates|Category|Categories|ISSN)\b|^References?:|^Internet.Draft\b/i;
/** `Updates: 1034, 1035`, which may go on in the lines below */
const UPDATES = /^Updates:? ((?:RFCs?|and|[\d\s,#]){1,1000})/im;
/** A draft's `Obsoletes: 6265 (if approved)` */
const WILL_OBSOLETE = /^Obsoletes:? ((?:RFCs?|and|[\d\s,#]){1,1000})\(if\s+approved/im;
/** A draft's name stands under its title. */
const DRAFT_NAME = /^<?draft-\S+$/;
/** `Title:  Host Software`, as in a memo */
const TITLE_FIELD = /^(?:Title|Subject|Subj|Re): +/i;
/** "STANDARD FOR THE FORMAT OF" goes on after the blank line. */
const ENDS_OPEN = /(?:\b(?:of|for|the|and|on|in|to|a|an|over|with)|:)$/i;

const CATEGORY_NAMES: [RegExp, FrontPage['category']][] = [
  [/^Category: +Standards?[ -]Track/im, 'std'],
  [/^Category: +Best Current/im, 'bcp'],
  [/^Category: +Informational/im, 'info'],
  [/^Category: +Experimental/im, 'exp'],
  [/^Category: +Historic/im, 'historic'],
];
/** "Network Working Group" names no stream. */
const STREAM_NAMES: [RegExp, FrontPage['stream']][] = [
  [/^Internet Engineering Task Force/, 'IETF'],
  [/^Internet Architecture Board/, 'IAB'],
  [/^Internet Research Task Force/, 'IRTF'],
  [/^Independent Submission/, 'independent'],
  [/^Editorial Stream/, 'editorial'],
];

const MAX_HEADER_LINES = 40;
const MAX_TITLE_LINES = 7;
/** The date of a cover page stands within this many lines. */
const COVER_LINES = 20;
const RIGHT_COLUMN = 30;
const FAR_RIGHT = 45;

/** `end` is the first line that is neither header nor title. */
export function readFront(lines: Line[]): { front: FrontPage; end: number } {
  const headerEnd = findHeaderEnd(lines);
  const header = lines.slice(0, headerEnd).map(columnsOf);
  const left = header.map(([text]) => text);
  const right = header.map(([, text]) => text).filter(Boolean);
  const cover = lines
    .slice(headerEnd, headerEnd + COVER_LINES)
    .filter(({ text }) => text.length <= MAX_SHAPED_LINE);
  // The Network Information Center's journal put the title under the RFC's number.
  const inHeader = left[0]?.startsWith('NWG/RFC') && !HEADER_FIELD.test(left[1] ?? '') ? left[1] : undefined;
  const inMemo = memoTitle(lines.slice(0, headerEnd + cover.length));
  const hasTitleLines = !inHeader && !inMemo && cover[0] && (headerEnd > 0 || isCentred(cover[0]));
  const titleLines = hasTitleLines ? titleAt(lines, headerEnd) : [];
  const dates = [
    ...right,
    ...left,
    ...cover.filter((line) => line.room > 0 || line.indent > RIGHT_COLUMN).map(({ text }) => text),
  ];
  const authors = authorsOf(right.filter((text) => !dateOf(text)));

  const printedTitle = titleLines.filter((line) => !isUnderline(line) && !DRAFT_NAME.test(line.text));
  const front: FrontPage = {
    title: inMemo ?? (inHeader || unwrapLines(printedTitle) || undefined),
    date: dateOf(dates.find(dateOf) ?? ''),
    category: CATEGORY_NAMES.find(([name]) => name.test(left.join('\n')))?.[1],
    stream: STREAM_NAMES.find(([name]) => name.test(left[0] ?? ''))?.[1],
    authors: authors.length > 0 ? authors : undefined,
    updates: UPDATES.exec(left.join('\n'))?.[1]?.match(/\d+/g)?.map(Number),
    willObsolete: WILL_OBSOLETE.exec(left.join('\n'))?.[1]?.match(/\d+/g)?.map(Number),
  };
  const known = Object.entries(front).filter(([, value]) => value !== undefined);
  return { front: Object.fromEntries(known), end: headerEnd + titleLines.length };
}

/** A header may have blank lines in it, and may have none between itself and what follows. */
function findHeaderEnd(lines: Line[]): number {
  const top = lines.slice(0, MAX_HEADER_LINES);
  const isField = (line: Line): boolean =>
    line.indent < RIGHT_COLUMN && HEADER_FIELD.test(columnsOf(line)[0]) && !isSentence(line);
  const isRight = (line: Line): boolean =>
    line.indent >= FAR_RIGHT || (line.indent >= RIGHT_COLUMN && endColumn(line) >= PAGE_WIDTH - 1);
  if (top.some(({ text }) => text.length > MAX_SHAPED_LINE) || !top.slice(0, MAX_TITLE_LINES).some(isField))
    return 0;
  const margin = leftMargin(top.filter(isField));
  const end = top.findIndex((line, at) => {
    if (isRight(line) || (line.indent === margin && isField(line))) return false;
    if (at === 0) return !runAt(top, 0).some(isField) && !columnsOf(line)[1];
    return line.gap > 0 || (isCentred(line) && line.indent < RIGHT_COLUMN && !columnsOf(line)[1]);
  });
  return end < 0 ? top.length : end;
}

function isSentence({ text }: Line): boolean {
  return /(?: [a-z]+,?(?= )){5}/.test(text) && !text.includes('   ');
}

function columnsOf({ text, indent }: Line): [left: string, right: string] {
  if (indent >= RIGHT_COLUMN) return ['', text];
  const gap = [...text.matchAll(/(?<![.:] ?) {2,}/g)].at(-1);
  const start = gap ? gap.index + gap[0].length : 0;
  return gap && indent + start >= RIGHT_COLUMN ? [text.slice(0, gap.index), text.slice(start)] : [text, ''];
}

/** A memo has no title of its own before its fields. */
function memoTitle(lines: Line[]): string | undefined {
  const at = lines.findIndex(
    (line) => TITLE_FIELD.test(line.text) || isSentence(line) || isStandardTitle(line.text),
  );
  const [field, next] = runAt(lines, Math.max(at, 0), 2);
  if (!field || !TITLE_FIELD.test(field.text)) return undefined;
  const hangs = next && next.indent > field.indent && !next.text.includes(':');
  return unwrapLines(hangs ? [field, next] : [field]).replace(TITLE_FIELD, '');
}

function titleAt(lines: Line[], at: number): Line[] {
  const run = runAt(lines, at, MAX_TITLE_LINES + 1);
  const [first] = run;
  if (!first || first.text.length > MAX_SHAPED_LINE) return [];
  const isHeading = isStandardTitle(first.text) || (first.indent === 0 && readLabel(first.text));
  const last = run.at(-1) ?? first;
  const isText = run[1]?.indent === last.indent && /[.:]$/.test(last.text) && readsAsProse(run);
  if (run.length > MAX_TITLE_LINES || isHeading || isText || /^(?:To|From|Date):/i.test(first.text))
    return [];

  const more = runAt(lines, at + run.length, MAX_TITLE_LINES);
  const goesOn =
    more.every(isCentred) &&
    (ENDS_OPEN.test(last.text) || /^(?:for|of|on|to|in|and)\b/i.test(more[0]?.text ?? ''));
  return goesOn && !isStandardTitle(more[0]?.text ?? '') ? [...run, ...more] : run;
}

function dateOf(text: string): string | undefined {
  const [, month, year] = DATE.exec(text.slice(-RIGHT_COLUMN)) ?? [];
  if (!month || !year) return undefined;
  return `${year.padStart(4, '19')}-${String(MONTHS.indexOf(month.toLowerCase()) + 1).padStart(2, '0')}`;
}
