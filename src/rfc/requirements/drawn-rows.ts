/** Reads the words in a drawing, or in a table that no reader recognised, as rows of cells. */
import { oneLine } from '../document/blocks';
import { findKeywords } from '../language/keywords';
import { matchesOf } from '../language/tokens';

interface DrawnCell {
  text: string;
  /** The columns of its last line: [start, end). */
  start: number;
  end: number;
}

/** Words between bars, or between gaps wider than those after a sentence. */
const CELL = /[^\s|](?: {0,2}[^\s|])*/g;
const RULE = /[-=_]{4}/;
/** A cell that stops in the middle of a phrase: "All CESoPSN", "store the new fast re-". */
const MIN_WRAPPED_WORDS = 3;
const MAX_LINE = 200;
const MAX_CELL = 1000;
const TAIL = 40;

export function drawnRows(lines: string[]): string[][] {
  const rows: DrawnCell[][] = [];
  let above: DrawnCell[] = [];
  for (const line of withoutHeader(lines)) {
    const row: DrawnCell[] = [];
    const cells = cellsOf(line.slice(0, MAX_LINE));
    above = cells.map((cell) => {
      const over = above.find(({ start, end }) => start < cell.end && cell.start < end);
      // A line that has begun a row of its own continues no cell.
      if (over && row.length === 0 && wraps(over, cell)) {
        return Object.assign(over, cell, { text: unwrap([over.text, cell.text]) });
      }
      row.push(cell);
      return cell;
    });
    rows.push(row);
  }
  return rows.map((row) => row.map(({ text }) => text));
}

/** "|MUST| MAY |" over a rule, with no keyword below it, names columns. */
function withoutHeader(lines: string[]): string[] {
  const last = lines.findLastIndex((line) => findKeywords(line).length > 0);
  const isHeader = findKeywords(lines[last] ?? '').length > 1 && RULE.test(lines[last + 1] ?? '');
  return isHeader && !/ [a-z]+ [a-z]+ /.test(lines[last] ?? '') && lines.length > last + 2 ? [] : lines;
}

function cellsOf(line: string): DrawnCell[] {
  return matchesOf(CELL, line)
    .filter(([text]) => /\w/.test(text) && !RULE.test(text))
    .map(({ 0: text, index }) => ({ text: oneLine(text), start: index, end: index + text.length }));
}

function wraps(over: DrawnCell, cell: DrawnCell): boolean {
  const isPhrase = over.text.split(' ', MIN_WRAPPED_WORDS).length === MIN_WRAPPED_WORDS;
  if (!isPhrase || over.text.length > MAX_CELL) return false;
  const isOpen = /(?:\b[a-z]+|[,-])$/.test(over.text.slice(-TAIL));
  return isOpen ? !/^[A-Z][a-z]/.test(cell.text) : /^[a-z]+ /.test(cell.text);
}

/** A line that ends in a hyphen within a word goes on without a space. */
export function unwrap(lines: string[]): string {
  return lines.map(unwrapped).join('').trim();
}

export function unwrapped(line: string): string {
  return oneLine(line) + (/\w-$/.test(line.slice(-2)) ? '' : ' ');
}
