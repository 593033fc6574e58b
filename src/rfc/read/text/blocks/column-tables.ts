/**
 * Reads tables that are only aligned:
 *
 *     Option            DHCPOFFER    DHCPACK
 *     ------            ---------    -------
 *     Message           SHOULD       SHOULD
 */
import { runsOf, share } from '../../../support/collections';
import { endColumn, isFull, leftMargin, type Line, MAX_SHAPED_LINE, runAt } from '../lines';
import { unwrap } from '../unwrap';
import type { BlockRead } from './doubts';
import { markerOf } from './markers';
import { hasWideGap, isCodeLine, isDrawn, readsAsProse, hasRuleWord } from './prose';

const RULE = /^[-=_]{2,}(?: +[-=_]+)*$/;
/** "f2dc", "(00)", "1,024" */
const NUMBER = /^\(?(?:[a-f]*\d[\da-f,.]*|[a-f]{2}|[a-f]{4})\)?$/;
const WORDS = /\S+/g;
const MIN_NUMBER_SHARE = 0.4;
const MAX_HEADER_LINES = 3;
const MIN_ROWS = 3;
const MIN_GUTTER = 2;
const MAX_PROSE_SHARE = 0.25;
/** One buffer for all calls, since making it costs more than filling it. */
const inked = new Uint8Array(MAX_SHAPED_LINE);

export function columnTableAt(lines: Line[], at: number): BlockRead | undefined {
  const top = runAt(lines, at, MAX_HEADER_LINES);
  if (top.length < 2 || !top.some(hasGap)) return undefined;
  const run = runAt(lines, at);
  if (!run.every(isWithinPage)) return undefined;
  const rule = run.slice(0, MAX_HEADER_LINES + 1).findIndex((line, n) => n > 0 && isRule(line));
  if (rule < 0 && run.length < MIN_ROWS) return undefined;
  const header = rule > 0 ? withoutRules(run.slice(0, rule)) : [];
  const ruleLine = run[rule];
  const firstBody = rule === run.length - 1 ? runAt(lines, at + run.length) : run.slice(rule + 1);
  const text = withoutRules([...header, ...firstBody]);
  if (!text.every(isWithinPage) || text.some((line) => isDrawn(line.text) || /::=|[{}]$/.test(line.text)))
    return undefined;

  const byGutters = gutterColumns(text);
  const byRule = ruleLine ? startsOf(ruleLine, / [-=_]/g) : [];
  // A heading that is centred over its column does not tell where the column starts. The rows do.
  const byRows = byGutters.length < byRule.length ? gutterColumns(withoutRules(firstBody)) : byGutters;
  const columns = byRows === byGutters || byRows.length === byRule.length ? byRows : byRule;
  if (columns.length < 2 && header[0]) columns.splice(0, 1, ...startsOf(header[0], / {2}\S/g));
  if (columns.length < 2 || (!ruleLine && !isUnruledTable(run, columns))) return undefined;
  if (!mostlyFit(firstBody, columns)) return undefined;

  let end = at + run.length;
  while (lines[end] && fitsColumns(runAt(lines, end), columns, lines[end + 1]))
    end += runAt(lines, end).length;
  const rows = rowsOf(withoutRules(lines.slice(at + rule + 1, end)), columns);
  if (rows.length === 0) return undefined;
  const headings = ruleLine ? [cellsOf(header, columns)] : isHeaderRow(rows) ? rows.splice(0, 1) : [];
  // The line over a rule may be the last term of a sum.
  const words = header.flatMap(({ text }) => text.split(/ +/));
  const isSum = share(words, (word) => NUMBER.test(word)) >= MIN_NUMBER_SHARE;
  const isUnderline = ruleLine !== undefined && endColumn(ruleLine) <= (columns.at(-1) ?? 0);
  const hasEmptyColumn = columns.some((_, column) => !rows.some((row) => row[column]));
  const isUnsure =
    isSum || isUnderline || hasEmptyColumn || !columnsHold(withoutRules(lines.slice(at, end)), columns);
  return { block: { type: 'table', header: headings, rows }, end, isUnsure };
}

/** Wrong columns put what a gap parts into one cell, or cut phrases in two. */
function columnsHold(lines: Line[], columns: number[]): boolean {
  const joinsCells = (line: Line): boolean =>
    piecesOf(line, columns).some((piece) => /[^\s.:;?!] {2}| {3}/.test(piece));
  const cutsPhrase = ({ text, indent }: Line): boolean =>
    columns.some((column) => column - indent >= 2 && /^[A-Za-z] [a-z]/.test(text.slice(column - indent - 2)));
  return !lines.some(joinsCells) && lines.filter(cutsPhrase).length <= 1;
}

function isWithinPage(line: Line): boolean {
  return endColumn(line) <= MAX_SHAPED_LINE;
}

function isRule(line: Line): boolean {
  return isWithinPage(line) && RULE.test(line.text);
}

function withoutRules(lines: Line[]): Line[] {
  return lines.filter((line) => !isRule(line));
}

function hasGap(line: Line): boolean {
  return /[^.:?!] {2}| {3}/.test(line.text);
}

/** The column where the line starts, and those of the last character of each match. */
function startsOf(line: Line, pattern: RegExp): number[] {
  const ends = Array.from(line.text.matchAll(pattern), (match) => match.index + match[0].length - 1);
  return [0, ...ends].map((at) => line.indent + at);
}

/** Columns start after each strip that is blank on every line. */
function gutterColumns(lines: Line[]): number[] {
  inked.fill(0);
  for (const { text, indent } of lines) {
    for (let at = 0; at < text.length; at++) if (text[at] !== ' ') inked[indent + at] = 1;
  }
  const margin = leftMargin(lines);
  const starts = [margin];
  for (let column = margin + MIN_GUTTER + 1; column < MAX_SHAPED_LINE; column++)
    if (inked[column] && !inked[column - 1] && !inked[column - MIN_GUTTER]) starts.push(column);
  return starts;
}

/** Two columns with sentences on the right are a definition list, and code is aligned too. */
function isUnruledTable(run: Line[], columns: number[]): boolean {
  // A line that starts in a later column is no row of its own.
  if (run.slice(1).filter(({ indent }) => indent < (columns[1] ?? 0)).length < MIN_ROWS - 1) return false;
  if (share(run, (line) => isCodeLine(line.text) || /[,;]$/.test(line.text)) > 0.3 || run.every(markerOf))
    return false;
  // The gaps of justified text may line up by chance.
  if (run.slice(0, -1).every((line) => isFull(line) && !hasWideGap(line.text)) && readsAsProse(run))
    return false;
  const rows = rowsOf(run, columns);
  if (rows.length < MIN_ROWS || share(rows.flat(), Boolean) < 0.75) return false;
  const labels = rows.map(([first = '']) => first);
  if (share(labels, (label) => label.endsWith(':')) > 0.5) return false;
  if (labels.every((label) => /^(?:[o*+-]|\d+\.)$/.test(label))) return false;
  if (columns.length > 2) return true;
  return (
    rows.length === run.length &&
    !rows.some(([, text = '']) => text.endsWith('.') || (hasRuleWord(text) && text.length > 20))
  );
}

/** Whether the lines after a blank line are more rows. */
function fitsColumns(run: Line[], columns: number[], second: Line | undefined): boolean {
  const [first] = run;
  if (!first || !hasGap(first) || first.indent < (columns[0] ?? 0) - MIN_GUTTER) return false;
  if ((second?.gap === 0 && isRule(second)) || /^(?:Table|Figure) /.test(first.text)) return false;
  if (!run.every((line) => isRule(line) || (isWithinPage(line) && !isDrawn(line.text)))) return false;
  const gaps = startsOf(first, / {2}\S/g).slice(1);
  const aligned =
    gaps.some((start) => columns.includes(start)) ||
    (gaps.length === columns.length - 1 && !readsAsProse(run));
  return aligned && mostlyFit(run, columns);
}

/** Sentences under a row run across the columns. */
function mostlyFit(lines: Line[], columns: number[]): boolean {
  const crosses = (line: Line): boolean =>
    columns.slice(1).some((column) => line.indent < column - MIN_GUTTER && endColumn(line) > column);
  return share(lines, (line) => line.room < 0 && !hasGap(line) && crosses(line)) < MAX_PROSE_SHARE;
}

/** One piece per column. Text that runs across a column's start stays with the cell it began in. */
function piecesOf(line: Line, columns: number[]): string[] {
  const pieces = columns.map(() => '');
  let column = 0;
  let end = -Infinity;
  for (let match = WORDS.exec(line.text); match; match = WORDS.exec(line.text)) {
    const [word, start] = [match[0], line.indent + match.index];
    // A number set flush right may start a little before its column.
    const reach = start + Math.min(word.length - 1, MIN_GUTTER);
    if (start - end >= MIN_GUTTER) while ((columns[column + 1] ?? Infinity) <= reach) column++;
    else if (columns.includes(start)) column = columns.indexOf(start);
    pieces[column] += ' '.repeat(Math.min(start - end, MAX_SHAPED_LINE)) + word;
    end = start + word.length;
  }
  return pieces.map((piece) => piece.trimStart());
}

function rowsOf(lines: Line[], columns: number[]): string[][] {
  const wraps = (line: Line, _: Line, [top]: Line[]): boolean => {
    const [first, ...others] = piecesOf(line, columns);
    return line.gap === 0 && (!first || (line.indent > (top?.indent ?? Infinity) && !others.some(Boolean)));
  };
  return runsOf(lines, wraps).map((row) => cellsOf(row, columns));
}

function cellsOf(row: Line[], columns: number[]): string[] {
  const pieces = row.map((line) => piecesOf(line, columns));
  return columns.map((_, column) => unwrap(pieces.map((line) => line[column] ?? '').filter(Boolean)));
}

/** With no rule, the first row is a header when it is all names and some column below it is not. */
function isHeaderRow([first, ...rest]: string[][]): boolean {
  const isName = (cell: string): boolean => /^[A-Z#][^\d]*$/.test(cell) && !hasRuleWord(cell);
  if (!first?.every((cell, column) => isName(cell) || (column === 0 && !cell))) return false;
  return first.some((_, column) => share(rest, (row) => isName(row[column] ?? '')) < 0.3);
}
