/**
 * Reads the top of the first page:
 *
 *     Internet Engineering Task Force (IETF)          W. Eddy, Ed.
 *     Request for Comments: 9293                       MTI Systems
 *     Category: Standards Track                        August 2022
 *
 *                  Transmission Control Protocol (TCP)
 */
import type { Author, FrontPage } from '../model';
import { isCustomary } from './headings/titles';
import { readLabel } from './headings/numbers';
import { readsAsProse } from './blocks/prose';
import { type Line, MAX_SHAPED_LINE, runAt } from './lines';
import { unwrap } from './unwrap';

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
/** `August 2022`, `7 April 1969`, `October 16, 1969`, `22 Nov 77`, `12-Aug-83` */
const DATE = new RegExp(
  `\\b(${MONTHS.join('|')})[a-z]{0,6}[.,]?[ -]{1,3}(?:\\d{1,2}(?:st|nd|rd|th)?,? {1,3})?(19[6-9]\\d|20\\d\\d|[6-9]\\d)$`,
  'i',
);
const HEADER_FIELD =
  /Request +for +Comments?|Working Group|^(?:NWG\/)?RFC\b|^NIC\b|^(?:Obsoletes|Updates|Category|Categories|References?|ISSN)\b/i;
/** `J. Postel`, `R.T. Braden, Editor`, `J-P. Vasseur`, `D. Eastlake 3rd` */
const PERSON = /^(?:\p{Lu}\p{Ll}?\.?-)?\p{Lu}\p{Ll}?\.[ -]?[\p{L}][\p{L}\d.,'’ ()-]+$/u;
const EDITOR = /,? \(?(?:Ed\.?|Editor)\)?$/i;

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
const MAX_TITLE_LINES = 5;
const RIGHT_COLUMN = 30;

/** `end` is the first line that is neither header nor title. */
export function readFront(lines: Line[]): { front: FrontPage; end: number } {
  const headerEnd = findHeaderEnd(lines);
  const header = lines.slice(0, headerEnd).map(columnsOf);
  const left = header.map(([text]) => text).join('\n');
  const right = header.map(([, text]) => text).filter(Boolean);
  const titleLines = headerEnd > 0 ? titleAt(lines, headerEnd) : [];
  const nearTop = lines.slice(headerEnd, headerEnd + MAX_TITLE_LINES * 2).filter((line) => line.room > 0);
  const authors = authorsOf(right);
  const front: FrontPage = {
    title: unwrap(titleLines.map((line) => line.text)).replace(/^(?:Title|Subject): /i, '') || undefined,
    date: [...right, ...left.split('\n'), ...nearTop.map((line) => line.text)].map(dateOf).find(Boolean),
    category: CATEGORY_NAMES.find(([name]) => name.test(left))?.[1],
    stream: STREAM_NAMES.find(([name]) => name.test(left))?.[1],
    authors: authors.length > 0 ? authors : undefined,
  };
  const known = Object.entries(front).filter(([, value]) => value !== undefined);
  return { front: Object.fromEntries(known), end: headerEnd + titleLines.length };
}

function findHeaderEnd(lines: Line[]): number {
  let end = 0;
  while (end < MAX_HEADER_LINES) {
    const run = runAt(lines, end, MAX_HEADER_LINES);
    if (run.length === 0 || run.some(({ text }) => text.length > MAX_SHAPED_LINE)) break;
    const isField = (line: Line): boolean => HEADER_FIELD.test(columnsOf(line)[0]);
    const rightOnly = end > 0 && run.every((line) => line.indent > RIGHT_COLUMN + 10);
    if (
      !(rightOnly || run.some(isField)) ||
      (end > 0 && run.some((line) => !isField(line) && line.indent > 0 && line.indent < RIGHT_COLUMN)) ||
      readsAsProse(run)
    )
      break;
    end += run.length;
  }
  return end;
}

function columnsOf({ text, indent }: Line): [left: string, right: string] {
  if (indent >= RIGHT_COLUMN) return ['', text];
  const gap = [...text.matchAll(/ {2,}/g)].at(-1);
  const start = gap ? gap.index + gap[0].length : 0;
  return gap && indent + start >= RIGHT_COLUMN ? [text.slice(0, gap.index), text.slice(start)] : [text, ''];
}

function titleAt(lines: Line[], at: number): Line[] {
  const run = runAt(lines, at, MAX_TITLE_LINES + 1);
  const [first] = run;
  if (
    !first ||
    run.length > MAX_TITLE_LINES ||
    isCustomary(first.text) ||
    (first.indent === 0 && readLabel(first.text))
  )
    return [];
  if (/^(?:Title|Subject):/i.test(first.text)) return [first];
  const flowsAsText =
    run.length > 1 &&
    run.every((line) => line.indent === first.indent) &&
    readsAsProse(run) &&
    /[.:]$/.test(run.at(-1)?.text ?? '');
  return flowsAsText ? [] : run;
}

function dateOf(text: string): string | undefined {
  const [, month, year] = DATE.exec(text.slice(-RIGHT_COLUMN)) ?? [];
  if (!month || !year) return undefined;
  return `${year.padStart(4, '19')}-${String(MONTHS.indexOf(month.toLowerCase()) + 1).padStart(2, '0')}`;
}

/** An organization stands under the last of the people who belong to it. */
function authorsOf(column: string[]): Author[] {
  const authors: Author[] = [];
  let unplaced: Author[] = [];
  for (const [at, text] of column.entries()) {
    if (dateOf(text)) continue;
    if (PERSON.test(text) || (at === 0 && /^[A-Z][a-z]+ (?:[A-Z]\. )?[A-Z][A-Za-z]+$/.test(text))) {
      const author: Author = {
        fullname: text.replace(EDITOR, ''),
        ...(EDITOR.test(text) && { role: 'editor' }),
      };
      authors.push(author);
      unplaced.push(author);
    } else {
      for (const author of unplaced) author.organization = text;
      unplaced = [];
    }
  }
  return authors;
}
