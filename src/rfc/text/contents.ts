/** Finds the table of contents, takes it out of the text, and keeps its entries as evidence of headings. */
import { readLabel } from './headings/numbers';
import { titleKey } from './headings/titles';
import { type Line, MAX_SHAPED_LINE } from './lines';

export interface Entry {
  number?: string;
  /** The title's letters and digits. */
  key: string;
  indent: number;
}

const CONTENTS_TITLE =
  /^(?:[\dIVX]{1,3}\.?0? +)?(?:table +of +)?contents?(?: +\(?cont\w*\.?\)?)?[:.]?(?: +page)?$/i;
/** `Scope ........ 2`, `Scope . . . . iv`, `Scope      2`, `Scope ..... A-1` */
const PAGE_REFERENCE = /(?:\. ?\.|\s\s|\. )\s?(?:[A-Z]-)?(?:\d{1,3}|[ivx]{1,5})$/;
const LEADER = /(?:\. ?){4}/;

const MIN_ENTRIES = 2;
const MIN_UNTITLED_ENTRIES = 5;
/** A wrapped entry, or a word such as "Appendices", has no page number of its own. */
const MAX_LINES_WITHOUT_PAGE = 3;

export function takeContents(lines: Line[]): { body: Line[]; entries: Entry[] } {
  const start = lines.findIndex((line, at) => isContentsTitle(line) || opensLeaders(lines, at));
  const title = lines[start];
  if (!title) return { body: lines, entries: [] };

  const first = isContentsTitle(title) ? start + 1 : start;
  const paged = lines.slice(first, first + 2 * MAX_LINES_WITHOUT_PAGE).filter(hasPage).length >= MIN_ENTRIES;
  const end = paged ? pagedEnd(lines, first) : unpagedEnd(lines, first);
  if (end - first < MIN_ENTRIES) return { body: lines, entries: [] };

  const after = lines[end];
  if (after) after.gap ||= 1;
  // A table of contents that has a section number is a section like any other.
  const kept = first > start && readLabel(title.text) ? first : start;
  return {
    body: [...lines.slice(0, kept), ...lines.slice(end)],
    entries: entriesOf(lines.slice(first, end)),
  };
}

function isContentsTitle(line: Line): boolean {
  return line.gap > 0 && line.text.length <= MAX_SHAPED_LINE && CONTENTS_TITLE.test(line.text);
}

function hasPage(line: Line): boolean {
  return line.text.length <= MAX_SHAPED_LINE && PAGE_REFERENCE.test(line.text.slice(-12));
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
  for (let at = first; at - end <= MAX_LINES_WITHOUT_PAGE; at++) {
    const line = lines[at];
    if (!line) break;
    const key = titleKey(withoutPage(line.text));
    if (line.gap > 0 && !hasPage(line) && opening.has(key)) break;
    if (opening.size < MIN_UNTITLED_ENTRIES) opening.add(key);
    const listed = at === end && line.gap === 0 && readLabel(line.text) !== undefined;
    if (isContentsLine(line) || listed || (hasPage(line) && !/[a-z]\. \d+$/.test(line.text.slice(-6))))
      end = at + 1;
  }
  return end;
}

/** Without page numbers, it ends where one of its entries stands again, or where running text starts. */
function unpagedEnd(lines: Line[], first: number): number {
  const seen = new Set<string>();
  const oneRun = lines[first + 1]?.gap === 0 && lines[first + 2]?.gap === 0;
  let runStart = first;
  for (let at = first, line = lines[at]; line; line = lines[++at]) {
    const key = titleKey(line.text);
    if (line.gap > 0) {
      if (seen.has(key) || (oneRun && line.indent === 0 && (lines[first]?.indent ?? 0) > 0)) return at;
      runStart = at;
    }
    if (isRunningText(line) && !readLabel(lines[runStart]?.text ?? '')) return Math.max(first, runStart - 1);
    if (seen.size < MIN_UNTITLED_ENTRIES) seen.add(key);
  }
  return first;
}

function isRunningText(line: Line): boolean {
  return line.room < 0 && (line.text.match(/ [a-z]+\b/g)?.length ?? 0) >= 7;
}

function withoutPage(text: string): string {
  return text.replace(PAGE_REFERENCE, '');
}

function entriesOf(lines: Line[]): Entry[] {
  const entries: Entry[] = [];
  lines.forEach((line, at) => {
    const label = readLabel(line.text);
    const key = titleKey(withoutPage(line.text.slice(label?.length ?? 0)));
    const before = lines[at - 1];
    const last = entries.at(-1);
    const wraps =
      before && !hasPage(before) && line.gap === 0 && line.indent > (last?.indent ?? 0) && before.room < 20;
    if (last && wraps && !label) last.key += key;
    else entries.push({ number: label?.number, key, indent: line.indent });
  });
  return entries;
}
