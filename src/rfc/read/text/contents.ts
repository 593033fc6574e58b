/** Finds the table of contents, takes it out of the text, and keeps its entries as evidence of headings. */
import { share } from '../../support/collections';
import { readLabel } from './headings/numbers';
import { isUnderline, titleKey } from './headings/titles';
import { isSetOff, type Line, MAX_SHAPED_LINE } from './lines';

export interface ContentsEntry {
  number?: string;
  /** The title's letters and digits. */
  key: string;
  indent: number;
}

const CONTENTS_TITLE =
  /^(?:[\dIVX]{1,3}\.?0? +)?(?:T[Aa][A-Za-z]{3} +[Oo][Ff] +[Cc](?:ontents?|ONTENTS?)|Contents|CONTENTS)[:.]?(?: +P[A-Za-z]{3})?$/;
/** `BlockContext ........ 2`, `BlockContext . . . . iv`, `BlockContext      2`, `BlockContext ..... A-1` */
const PAGE_REFERENCE = /(?:\. ?\.|\s\s|\. )\s?(?:[A-Z]-)?(?:\d{1,3}|[ivx]{1,5})$/;
const LEADER = /(?:\. ?){4}/;

const MIN_ENTRIES = 2;
const MIN_UNTITLED_ENTRIES = 5;
/** A wrapped entry, or a word such as "Appendices", has no page number of its own. */
const MAX_LINES_WITHOUT_PAGE = 3;
const MAX_ROOM_IN_WRAPPED_ENTRY = 20;
/** Of a list without page numbers, this share must stand again later for it to be a table of contents. */
const MIN_REPEATED_SHARE = 0.4;

export function takeContents(lines: Line[]): { body: Line[]; entries: ContentsEntry[] } {
  const start = lines.findIndex((line, at) => isContentsTitle(line) || opensLeaders(lines, at));
  const title = lines[start];
  if (!title) return { body: lines, entries: [] };

  const first = start + Number(isContentsTitle(title)) + Number(isUnderline(lines[start + 1]));
  const paged = lines.slice(first, first + 2 * MAX_LINES_WITHOUT_PAGE).filter(hasPage).length >= MIN_ENTRIES;
  const end = paged ? pagedEnd(lines, first) : unpagedEnd(lines, first);
  const after = lines[end];
  if (!after || end - first < MIN_ENTRIES) return { body: lines, entries: [] };

  // A table of contents that has a section number is a section like any other.
  const kept = first > start && readLabel(title.text) ? first : start;
  after.gap ||= 1;
  return { body: lines.slice(0, kept).concat(lines.slice(end)), entries: entriesOf(lines.slice(first, end)) };
}

function isContentsTitle(line: Line): boolean {
  return line.gap > 0 && CONTENTS_TITLE.test(line.text);
}

function hasPage({ text }: Line): boolean {
  return text.length <= MAX_SHAPED_LINE && PAGE_REFERENCE.test(text.slice(-12));
}

export function isContentsLine(line: Line): boolean {
  return hasPage(line) && LEADER.test(line.text);
}

/** A table of contents with no title: `1. Introduction ....... 2` and more of the kind. */
function opensLeaders(lines: Line[], at: number): boolean {
  if (!/^1\.?0? /.test(lines[at]?.text ?? '')) return false;
  return lines.slice(at, at + MIN_UNTITLED_ENTRIES).filter(isContentsLine).length === MIN_UNTITLED_ENTRIES;
}

function pagedEnd(lines: Line[], first: number): number {
  let end = first;
  const opening = new Set<string>();
  for (let at = first, line = lines[at]; line && at - end <= MAX_LINES_WITHOUT_PAGE; line = lines[++at]) {
    const key = titleKey(withoutPage(line.text));
    const isNumbered = readLabel(line.text) !== undefined;
    // The first heading may follow the last entry with no blank line.
    const opensBody = isNumbered
      ? opening.has(key)
      : isSetOff(line) && (opening.has(key) || isRunningText(line));
    if (opensBody && !hasPage(line)) break;
    if (opening.size < MIN_UNTITLED_ENTRIES) opening.add(key);
    const lacksOnlyPage = isNumbered && at === end && !isSetOff(line);
    if (hasPage(line) || lacksOnlyPage) end = at + 1;
  }
  return end;
}

/** Without page numbers, it ends where one of its entries stands again. Running text before that makes it none. */
function unpagedEnd(lines: Line[], first: number): number {
  const opening = new Set<string>();
  const isIndentedRun =
    lines[first + 1]?.gap === 0 && lines[first + 2]?.gap === 0 && lines[first]?.indent !== 0;
  let runStart = first;
  for (let at = first, line = lines[at]; line; line = lines[++at]) {
    const key = titleKey(line.text);
    if (line.gap > 0) {
      if (opening.has(key)) return at;
      if (isIndentedRun && line.indent === 0) return isRepeated(lines, first, at) ? at : first;
      runStart = at;
    }
    if (isRunningText(line) && !readLabel(lines[runStart]?.text ?? '')) break;
    if (opening.size < MIN_UNTITLED_ENTRIES) opening.add(key);
  }
  return first;
}

function isRepeated(lines: Line[], first: number, end: number): boolean {
  const later = new Set(lines.slice(end).flatMap((line) => (line.gap > 0 ? titleKey(line.text) : [])));
  return share(lines.slice(first, end), (line) => later.has(titleKey(line.text))) >= MIN_REPEATED_SHARE;
}

function isRunningText(line: Line): boolean {
  return line.room < 0 && /(?: {1,8}[a-z]{1,30},?(?= )){6}/.test(line.text.slice(0, MAX_SHAPED_LINE));
}

function withoutPage(text: string): string {
  return text.replace(PAGE_REFERENCE, '');
}

function entriesOf(lines: Line[]): ContentsEntry[] {
  const entries: ContentsEntry[] = [];
  lines.forEach((line, at) => {
    const label = readLabel(line.text);
    const key = titleKey(withoutPage(line.text.slice(label?.length ?? 0)));
    const before = lines[at - 1];
    const last = entries.at(-1);
    const isOpen = before && !hasPage(before) && before.room < MAX_ROOM_IN_WRAPPED_ENTRY;
    if (last && isOpen && !label && line.gap === 0 && line.indent > last.indent) last.key += key;
    else entries.push({ number: label?.number, key, indent: line.indent });
  });
  return entries;
}
