/**
 * Reads tables drawn with rules:
 *
 *     +=======+=========+
 *     | Value | Name    |
 *     +=======+=========+
 *     | 0     | Padding |
 *     +-------+---------+
 */
import { share } from '../../../support/collections';
import type { Table } from '../../../document/model';
import type { Line } from '../lines';
import { unwrap } from '../unwrap';

/** A line cut at the columns' edges. */
type Pieces = string[];
/** What stands between two rules: for each column, the lines of its cell. */
type Band = string[][];

const MAX_COLUMNS = 40;
const MIN_NAME_SHARE = 0.7;
/** Stands for a piece of a rule among the pieces of text. */
const RULE = '\n';

export function opensBox(line: Line | undefined): boolean {
  return /^\+[-=]{2}/.test(line?.text ?? '');
}

export function boxEnd(lines: Line[], start: number): number {
  const isInBox = (line: Line | undefined): boolean =>
    line?.gap === 0 && line.indent === lines[start]?.indent && /^[+|](?:.*[+|])?$/s.test(line.text);
  let end = start + 1;
  while (isInBox(lines[end])) end++;
  return end;
}

/** `captioned`: a caption calls it a table. Packet diagrams are drawn with the same rules. */
export function boxedTable(lines: Line[], captioned: boolean): Table | undefined {
  const edges = edgesOf(lines);
  if (edges.length > MAX_COLUMNS) return undefined;
  const bands = bandsOf(lines.map(({ text }) => piecesOf(text, edges)));
  const [first, ...body] = bands;
  if (!first) return undefined;

  // Since 2019, every row has a rule below it, and that of a header is drawn with "=".
  const hasDoubleRule = lines.some(
    ({ text }) => text.includes('==') && text.endsWith('=+') && !text.includes('--+'),
  );
  const ruledRows = lines[0]?.text.includes('=');
  const looksHeaded = body.length > 0 && isHeader(first);
  const isGrid =
    edges.length > 2 && lines.every(({ text }) => edges.every((edge) => /[-+|]/.test(text.charAt(edge))));
  if (!captioned && !hasDoubleRule && !(isGrid && looksHeaded && body.flatMap(linesOf).length > 1))
    return undefined;

  const isHeaded = looksHeaded || hasDoubleRule || body.length === 1;
  const headerBands = ruledRows ? leadingDoubleRules(lines) : Number(isHeaded && body.length > 0);
  const rest = bands.slice(headerBands);
  const rows = ruledRows
    ? rest
    : rest.flatMap((band) => (rest.length === 1 || isManyRows(band) ? splitRows(band) : [band]));
  const cellsOf = (band: Band): string[] => band.map((cell) => unwrap(cell.filter(Boolean)));
  return { type: 'table', header: bands.slice(0, headerBands).map(cellsOf), rows: rows.map(cellsOf) };
}

function edgesOf(lines: Line[]): number[] {
  const edges = new Set([0, (lines[0]?.text.length ?? 1) - 1]);
  for (const { text } of lines.filter(opensBox)) {
    for (const { index } of text.matchAll(/(?<=[-=])\+/g)) edges.add(index);
  }
  // Rules may be drawn without crossings: +-----------+
  if (edges.size === 2) for (const { index } of lines[1]?.text.matchAll(/\|/g) ?? []) edges.add(index);
  return [...edges].sort((a, b) => a - b);
}

/** How many rules after the top one are drawn with "=" all the way. */
function leadingDoubleRules(lines: Line[]): number {
  const rules = lines.filter(({ text }) => /[-=]{2}\+/.test(text)).slice(1);
  const firstSingle = rules.findIndex(({ text }) => text.includes('--+'));
  return firstSingle < 0 ? Math.min(rules.length, 1) : firstSingle;
}

/** A cell that spans several columns stands in the first of them. */
function piecesOf(text: string, edges: number[]): Pieces {
  // Wide and combining characters shift the bars, but not their count.
  const between = text.slice(1, -1).split('|');
  const isEdge = (at: number): boolean =>
    text[at] === '|' || (text[at] === '+' && /[-=]\+|\+[-=]/.test(text.slice(at - 1, at + 2)));
  const cut = (edge: number, column: number): string => {
    if (column > 0 && !isEdge(edge)) return /^[-=]{3}$/.test(text.slice(edge - 1, edge + 2)) ? '--' : '';
    return text.slice(edge + 1, edges.slice(column + 1, -1).find(isEdge) ?? -1);
  };
  const pieces = between.length === edges.length - 1 ? between : edges.slice(0, -1).map(cut);
  // Between bars, a lone "-" is a cell's text.
  const rule = text.includes('|') ? /^[-=]{2,}$/ : /^[-=]+$/;
  return pieces.map((piece) => (rule.test(piece) ? RULE : piece.trim()));
}

/** A cell that a rule does not cross goes on in the band where it started. */
function bandsOf(lines: Pieces[]): Band[] {
  const bands: Band[] = [];
  let open: (string[] | undefined)[] = [];
  for (const pieces of lines) {
    if (pieces.includes(RULE)) {
      open = pieces.map((piece, column) => (piece === RULE ? undefined : open[column]));
    } else if (pieces.some((_, column) => !open[column])) {
      const band: Band = pieces.map(() => []);
      open = band.map((cell, column) => open[column] ?? cell);
      bands.push(band);
    }
    pieces.forEach((piece, column) => open[column]?.push(piece));
  }
  return bands;
}

function linesOf(band: Band): Pieces[] {
  return (band[0] ?? []).map((_, at) => band.map((cell) => cell[at] ?? ''));
}

function isHeader(band: Band): boolean {
  const pieces = band.flat().filter(Boolean);
  const isName = (piece: string): boolean => /[A-Za-z]{2}/.test(piece) && !/[\d=]/.test(piece);
  return pieces.length > 1 && share(pieces, isName) > MIN_NAME_SHARE;
}

function isManyRows(band: Band): boolean {
  return linesOf(band).length > 2 && band.length > 1 && band.flat().every(Boolean);
}

/** With no rule between rows, a blank line parts them, or else each line that fills the first cell starts one. */
function splitRows(band: Band): Band[] {
  const lines = linesOf(band);
  const isBlank = (pieces: Pieces | undefined): boolean => !pieces?.some(Boolean);
  const spaced = lines.slice(1, -1).some(isBlank);
  const rows: Band[] = [];
  lines.forEach((pieces, at) => {
    if (isBlank(pieces)) return;
    const opens = spaced
      ? isBlank(lines[at - 1])
      : pieces[0] && (pieces.length === 1 || !isBlank(pieces.slice(1)));
    if (opens || rows.length === 0) rows.push(pieces.map(() => []));
    pieces.forEach((piece, column) => rows.at(-1)?.[column]?.push(piece));
  });
  return rows;
}
