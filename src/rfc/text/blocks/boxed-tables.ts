/**
 * Reads tables drawn with rules:
 *
 *     +=======+=========+
 *     | Value | Name    |
 *     +=======+=========+
 *     | 0     | Padding |
 *     +-------+---------+
 */
import type { Table } from '../../model';
import { type Line, share } from '../lines';
import { unwrap } from '../unwrap';

/** The lines of one row, between two rules. */
type Band = Line[];

const RULE = /^[+|][-=+| ]*$/;
const MAX_COLUMNS = 40;

function isRule(line: Line): boolean {
  return (
    RULE.test(line.text) &&
    /[-=]{2}/.test(line.text) &&
    (line.text.startsWith('+') || /^\|[-=]/.test(line.text) || line.text.includes('+'))
  );
}

/** `captioned`: a caption calls it a table. Packet diagrams are drawn with the same rules. */
export function boxedTable(lines: Line[], captioned: boolean): Table | undefined {
  const [top] = lines;
  if (!top || !/^\+[-=]{2}/.test(top.text)) return undefined;
  if (
    !lines.every(
      ({ text, indent }) => indent === top.indent && /^[+|]/.test(text) && /[+|]$/.test(text.slice(-1)),
    )
  )
    return undefined;

  const edges = edgesOf(lines.filter(isRule));
  const bands: Band[] = [[]];
  let headerBands = 0;
  for (const line of lines) {
    if (!isRule(line)) bands.at(-1)?.push(line);
    else if (bands.at(-1)?.length) {
      if (line.text.includes('==') && headerBands === bands.length - 1) headerBands++;
      bands.push([]);
    }
  }
  const filled = bands.filter((band) => band.length > 0);
  const [first, ...body] = filled;
  if (!first || edges.length > MAX_COLUMNS) return undefined;
  const regular = filled.flat().every(({ text }) => edges.every((edge) => text[edge] === '|'));
  if (
    !captioned &&
    !headerBands &&
    !(regular && edges.length > 2 && body.flat().length > 1 && isHeaderBand(first))
  )
    return undefined;

  // With no rule between the rows, each line that fills the first cell starts one.
  const ruledRows = top.text.includes('=') || body.length > 1;
  const headed =
    headerBands ||
    (body.length > 0 && !top.text.includes('=') && !(captioned && ruledRows && !isHeaderBand(first)) ? 1 : 0);
  const rows = filled
    .slice(headed)
    .flatMap((band) =>
      ruledRows && (top.text.includes('=') || !isManyRows(band, edges)) ? [band] : splitRows(band, edges),
    );
  const cells = (row: Band): string[] => cellsOf(row, edges);
  return { type: 'table', header: filled.slice(0, headed).map(cells), rows: rows.map(cells) };
}

function edgesOf(rules: Line[]): number[] {
  const edges = new Set(
    rules.flatMap(({ text }) => [0, ...[...text.matchAll(/\+/g)].map(({ index }) => index), text.length - 1]),
  );
  return [...edges].sort((a, b) => a - b);
}

function isHeaderBand(band: Band): boolean {
  const cells = band
    .flatMap(({ text }) => text.split('|'))
    .map((cell) => cell.trim())
    .filter(Boolean);
  return cells.length > 1 && share(cells, (cell) => /[A-Za-z]{2}/.test(cell) && !/\d|=/.test(cell)) > 0.7;
}

function isManyRows(band: Band, edges: number[]): boolean {
  return band.length > 2 && band.every((line) => piecesOf(line, edges).every(Boolean));
}

function splitRows(band: Band, edges: number[]): Band[] {
  const isBlank = (line: Line): boolean => !/[^| ]/.test(line.text);
  const spaced = band.slice(1, -1).some(isBlank);
  const rows: Band[] = [];
  band.forEach((line, at) => {
    const before = band[at - 1];
    if (isBlank(line)) return;
    const pieces = piecesOf(line, edges);
    const opens =
      !before ||
      (spaced ? isBlank(before) : pieces[0] && (pieces.length < 2 || pieces.slice(1).some(Boolean)));
    if (opens || rows.length === 0) rows.push([line]);
    else rows.at(-1)?.push(line);
  });
  return rows;
}

/** One piece per column. A cell that spans several stands in the first of them. */
function piecesOf({ text }: Line, edges: number[]): string[] {
  // Wide and combining characters shift the bars, but not their count.
  const between = text.slice(1, -1).split('|');
  if (between.length === edges.length - 1) return between.map((piece) => piece.trim());
  return edges.slice(0, -1).map((edge, column) => {
    if (column > 0 && !/[|+]/.test(text.charAt(edge))) return '';
    const end = edges.slice(column + 1, -1).find((next) => /[|+]/.test(text.charAt(next))) ?? text.length - 1;
    return text.slice(edge + 1, end).trim();
  });
}

function cellsOf(row: Band, edges: number[]): string[] {
  const pieces = row.map((line) => piecesOf(line, edges));
  return edges.slice(1).map((_, column) => unwrap(pieces.map((line) => line[column] ?? '').filter(Boolean)));
}
