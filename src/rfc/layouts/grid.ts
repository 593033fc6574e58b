/** Reads a box as geometry: borders cut it into rows, and walls cut a row into cells. */
import { quantile, tally } from '../support/collections';
import { BORDER, type Drawing } from './drawings';

export interface Cell {
  label: string;
  /** Its edges in bits from the left of the box. One that stands between two bits is a fraction. */
  from: number;
  to: number;
  /** Its sides are broken or missing: "~", ":", "/". */
  isOpenEnded: boolean;
  /** It has more lines than a row has, and no marks that count its rows. */
  isTall: boolean;
  /** In lines. */
  height: number;
  /** No border parts it from the cell before it, at the end of the row above. */
  joinsAbove: boolean;
  /** The border above it is `+-     -+`, which parts the items of a list as well as the rows of a field. */
  isUnderTicks: boolean;
}

export interface Row {
  cells: Cell[];
  /** What stands to the right of the box. */
  margin: string;
  doubt?: string;
}

export interface Grid {
  rows: Row[];
  bits: number;
}

interface Band {
  /** The border above it, which may be open in places and hold a label there. */
  top: string;
  lines: string[];
  bottom?: string;
}

interface Measures {
  /** The column of the right wall. */
  right: number;
  /** Columns to a bit. */
  scale: number;
  /** The lines of a row. */
  usualHeight: number;
}

/** How far the label of a field without a right wall may pass the box. */
const OVERHANG = 16;
const SIDE_BY_SIDE = /-\+ [^+]*\+-+\+/;
const WALL = /[|!]/;
const BROKEN_WALL = /[~:./\\*=]/;
/** Boxes side by side, or arrows: a picture of something else. */
const PICTURE = /[-=]>|<[-=]|-\+ {2,}\+-.*-\+ {2,}\+-/;

export function readGrid({ lines, above, ruler }: Drawing): Grid | undefined {
  const borders = lines.filter((line) => BORDER.test(line));
  const starts = borders.map((line) => line.search(/[+|][-= ]|[-=]{2}/));
  const counts = tally(starts);
  // One stray border does not move the edge, but a first row may start in the middle.
  const left = Math.min(
    ...starts.filter(
      (start) => start >= (starts.at(-1) ?? 0) || (counts.get(start) ?? 0) > 1 || start === starts[0],
    ),
  );
  const width = Math.max(...borders.map((line) => line.search(/[-=+|][^-=+|]*$/))) - left;
  const isTicked = borders.some((line) => line.includes('+-+-+-+-+-+-+-+-+'));
  if (!ruler && (!isTicked || ![16, 32, 48, 64].includes(width) || lines.some((line) => PICTURE.test(line))))
    return undefined;
  // A ruler may stop short, over a field that has no end.
  const isShort = ruler?.columnsPerBit && ruler.bits % 8 !== 0 && width > ruler.bits * ruler.columnsPerBit;
  const bits = ruler && !isShort ? ruler.bits : Math.ceil(width / (ruler?.columnsPerBit ?? 2));
  // Where the border has a tick for each bit, the spacing of a ruler does not matter.
  const scale = ruler?.columnsPerBit ?? (isTicked && Math.abs(width - 2 * bits) <= 2 ? 2 : width / bits);
  const right = Math.round(bits * scale);
  if (!(scale >= 1)) return undefined;

  const bands = bandsOf(
    lines.map((line) => line.slice(left)),
    right,
  );
  const usualHeight =
    quantile(
      bands.map((band) => band.lines.length),
      0.3,
    ) ?? 1;
  const isPadded =
    bands.length > 1 &&
    bands.some(
      (band) => band.lines.length >= usualHeight && /^\s*\S[^|!]*[|!][^|!]*[|!]/.test(band.lines[0] ?? ''),
    );
  const rows: Row[] = [];
  for (const band of bands)
    rows.push(readRow(band, { right, scale, usualHeight: isPadded ? usualHeight : 1 }, rows.at(-1)));
  if (rows[0] && /\|(?: {8,}|(?=[^|]*[a-z]{3})[^|]*)\|$/.test(above.at(-1) ?? ''))
    rows[0].doubt = 'the box has no top';
  if (rows[0] && SIDE_BY_SIDE.test(lines[0] ?? '')) rows[0].doubt = 'two boxes stand side by side';
  if (rows[0] && ruler && scale !== 2 && borders.some((line) => line.includes('+-'.repeat(bits))))
    rows[0].doubt = 'its ruler and its borders differ in scale';
  return { rows, bits };
}

function bandsOf(lines: string[], right: number): Band[] {
  const bands: Band[] = [];
  for (const line of lines) {
    const inside = line.slice(0, right + 2);
    const isBorder = /^\s*\+/.test(inside) || /\+[-=]|[-=]\+|^[|\s]*[-=]{4}|(?:- ){4}/.test(inside);
    if (isBorder) bands.push({ top: line, lines: [] });
    else bands.at(-1)?.lines.push(line);
  }
  // "+  Label  +" straight under another border is a row of its own, or a label between two.
  return bands.flatMap((band, at) => {
    const hasLabel = /[a-z]{2}/i.test(band.top.slice(0, right));
    if (band.lines.length > 0) return { ...band, bottom: bands[at + 1]?.top };
    return hasLabel && at < bands.length - 1
      ? { top: bands[at - 1]?.top ?? '', lines: [`~${band.top.slice(1)}`] }
      : [];
  });
}

function readRow(
  { top, lines: printed, bottom = '' }: Band,
  { right, scale, usualHeight }: Measures,
  above?: Row,
): Row {
  // A colon under the corner of a border is a wall.
  const lines = printed.map((line) =>
    line.replace(/(?<= ):/g, (colon, column: number) =>
      top.slice(column - 1, column + 2) === ' +-' ||
      (column > 2 && !line.slice(0, column).trim() && /\w/.test(line) && line.includes('|'))
        ? '|'
        : colon,
    ),
  );
  const wallsIn = (line: string): number[] =>
    [...line.slice(0, right + 3).matchAll(/[|!]/g)]
      .map(({ index }) => index)
      .filter((_, at, all) => (all[at - 1] ?? 0) < right);
  const lastAbove = Math.round((above?.cells.at(-1)?.from ?? 0) * scale);
  const isOpenOver = (start: number, end: number): boolean =>
    /^ {3}| {3}$| {6}|[a-z]{2}/i.test(top.padEnd(end).slice(start + 1, end));
  const inner = (line: string): number[] =>
    wallsIn(line).filter((column) => column > 1 && column < right - 1);
  const fullest = lines.reduce((best, line) => (wallsIn(line).length > wallsIn(best).length ? line : best));
  const edges = wallsIn(fullest).map((column) =>
    column <= 1 && scale > 1 && !WALL.test(fullest[0] ?? '') ? 0 : column,
  );
  const isAligned = lines.every(
    (line) =>
      (!/\w/.test(line.slice(0, right)) && inner(line).length === 0) ||
      String(inner(line)) === String(inner(fullest)),
  );
  if (edges[0] !== 0 && (edges.length === 0 || fullest.slice(0, edges[0]).trim())) edges.unshift(0);
  const last = edges.at(-1) ?? 0;
  const rest = fullest.slice(last + 1);
  const isClosed =
    edges.length > 1 &&
    (last >= right - 1 || !rest.trim() || (/^\s+\(.*\)$/.test(rest) && top.trimEnd().length <= last + 2));
  if (!isClosed) edges.push(Math.max(right, last + 1));

  const cells = edges.slice(1).map((end, at): Cell => {
    const start = edges[at] ?? 0;
    const [isFirst, isLast] = [at === 0, at === edges.length - 2];
    const over = top.padEnd(end).slice(start + 1, end);
    const joinsAbove = isFirst && above !== undefined && isOpenOver(Math.max(start, lastAbove), end);
    const texts = lines.map((line) =>
      line
        .slice(start + 1, isLast && !isClosed ? end + OVERHANG : end)
        .replace(/[|!]/g, '')
        .trim(),
    );
    const hasBrokenSide = (line: string): boolean =>
      (isFirst && BROKEN_WALL.test(line[start] ?? '')) ||
      (isLast && BROKEN_WALL.test(line.slice(end, end + 1)));
    const words = joinsAbove ? [over.replace(/[-+=]{2,}|[+|]|^-|-$/g, '').trim(), ...texts] : texts;
    return {
      label: labelOf(words),
      from: start / scale,
      to: end / scale,
      isOpenEnded:
        (isLast && !isClosed) ||
        lines.some(hasBrokenSide) ||
        texts.some((text) => /^[.:" ]+$/.test(text) && end - start > 8 * scale) ||
        (over.includes('..') && !joinsAbove && !above) ||
        /[-+] ?(?:\/\/|\.\.|~)/.test(bottom.slice(start + 1, end)) ||
        (joinsAbove && BROKEN_WALL.test(top[0] ?? '')),
      isTall: edges.length === 2 && lines.length > usualHeight && (lines.length > 2 || texts.includes('')),
      height: lines.length,
      joinsAbove,
      isUnderTicks: /^\+-[ .]+-\+/.test(top),
    };
  });
  const isOverlong = isClosed
    ? top[last + 1] === '-' && /\w/.test(rest) && rest.endsWith('|')
    : WALL.test(fullest.slice(right + 3, right + 12)) && fullest[right] === ' ';
  const hangsOnAbove =
    above &&
    cells.some(
      ({ from, to, joinsAbove }) =>
        !joinsAbove && isOpenOver(from * scale, Math.min(to * scale, top.trimEnd().length - 1)),
    );
  const doubt =
    !isAligned || hangsOnAbove
      ? 'its walls do not line up'
      : isOverlong
        ? 'a row is wider than the ruler'
        : undefined;
  return { cells, margin: isClosed ? rest.trim() : '', doubt };
}

/** Letters that are stacked in a column make one word. */
function labelOf(texts: string[]): string {
  const parts = texts
    .map((text) => text.replace(/^[~/\\:]+ *|[~/\\]{1,3}$| [:.]$/g, '').trim())
    .filter((text) => /[^\s.:"]/.test(text) || text.length > 2 || texts.length === 1);
  return parts
    .join(parts.every(({ length }) => length === 1) ? '' : ' ')
    .replace(/\s+/g, ' ')
    .trim();
}
