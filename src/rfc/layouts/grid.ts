/** Reads a box as geometry: borders cut it into rows, and walls cut a row into cells. */
import { quantile, tally } from '../support/collections';
import { BORDER, type Drawing } from './drawings';
import { sizesIn } from './widths';

export interface Cell {
  label: string;
  /** A fraction where a wall stands between two bits. */
  bits: number;
  /** Its bits, if each of its lines is a row. */
  bitsByLines: number;
  /** Its sides are broken or missing: "~", ":", "/". */
  isOpenEnded: boolean;
  /** It has more lines than a row has, and no marks that count its rows. */
  isTall: boolean;
  startsRow: boolean;
  endsRow: boolean;
  isAlone: boolean;
  /** No border parts it from the cell before it, at the end of the row above. */
  joinsAbove: boolean;
  /** The border above it is `+-     -+`, which parts the items of a list as well as the rows of a field. */
  isUnderTicks: boolean;
  /** What stands to the right of its row. */
  margin: string;
  doubt?: string;
}

export interface Grid {
  cells: Cell[];
  rowBits: number;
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

const SIDE_BY_SIDE = /-\+ [^+]*\+-+\+/;
const NUMBERING = /0\D{1,20}1\D{1,20}2\D{1,20}3|7\D{1,9}6\D{1,9}5/;
const WALL = /[|!]/;
const BROKEN_WALL = /[~:./\\=>]/;
/** Boxes side by side, or arrows: a picture of something else. */
const PICTURE = /[-=]>|<[-=]|-\+ {2,}\+-.*-\+ {2,}\+-/;

export function readGrid({ lines, above, ruler }: Drawing): Grid | undefined {
  const borders = lines.filter((line) => BORDER.test(line) && line.trim().length > 4);
  const starts = borders
    .map((line) => line.search(/\+[-=][-=+]/.test(line) ? /\+(?:[-=][-=+ ]| {4})/ : /[+|][-= ]|[-=]{2}/))
    .filter((start) => start >= 0);
  const counts = tally(starts);
  // One stray border does not move the edge, but a first row may start in the middle.
  const left = Math.min(
    ...starts.filter(
      (start) => start >= (starts.at(-1) ?? 0) || (counts.get(start) ?? 0) > 1 || start === starts[0],
    ),
  );
  const width = Math.max(...borders.map((line) => line.search(/[-=+|][^-=+|]*$/))) - left;
  const isTicked = borders.some((line) => line.includes('+-+-+-+-+-+-+-+-+'));
  const hasWideTicks = width === 48 && borders.some((line) => line.includes('+--'.repeat(16)));
  const isPlain = (isTicked || hasWideTicks) && [16, 32, 48, 64].includes(width);
  if (!ruler && (!isPlain || lines.some((line) => PICTURE.test(line)))) return undefined;
  // A ruler may stop short, over a field that has no end.
  const isShort = ruler?.columnsPerBit && ruler.bits % 8 !== 0 && width > ruler.bits * ruler.columnsPerBit;
  const bits =
    ruler && !isShort ? ruler.bits : Math.ceil(width / (ruler?.columnsPerBit ?? (hasWideTicks ? 3 : 2)));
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
  const measures = { right, scale, usualHeight: isPadded ? usualHeight : 1 };
  const rows: Cell[][] = [];
  for (const band of bands) rows.push(readRow(band, measures, rows.at(-1)));
  const cells = rows.flat();
  const [first] = cells;
  if (!first) return undefined;
  const over = above.at(-1)?.slice(left) ?? '';
  if (/^[|:!/~ ].*[|:!/~](?:$| {2})/.test(over) && /[|!]|^\S/.test(over) && !NUMBERING.test(over))
    first.doubt = 'the box has no top';
  const isApart =
    (starts[0] ?? 0) > left + 2 && Math.abs((lines[0]?.lastIndexOf('+') ?? 0) - left - right) > 2;
  if (isApart || SIDE_BY_SIDE.test(lines[0] ?? '')) first.doubt = 'it is not one box';
  if (ruler && scale !== 2 && borders.some((line) => line.includes('+-'.repeat(bits))))
    first.doubt = 'its ruler and its borders differ in scale';
  if (scale > 2 && bits > 8 && above.some((line) => /^\W*(?:one )?(?:octet|byte)s?\W*$/i.test(line)))
    first.doubt = 'the ruler may count octets';
  return { cells, rowBits: bits };
}

function bandsOf(lines: string[], right: number): Band[] {
  const insides = lines.map((line) => line.slice(0, right + 2));
  const isRule = (inside = ''): boolean => /\+[-=]|[-=]\+|^[|\s]*[-=]{4}|(?:- ){4}|--- ---/.test(inside);
  const bands: Band[] = [];
  insides.forEach((inside, at) => {
    // "+   Label   +" marks the end of one row of a field, unless a border does that already.
    const isMark =
      /^\s*\+|^\* .* \*$/.test(inside) &&
      !(/\w/.test(inside) && [insides[at - 1], insides[at + 1]].some(isRule));
    if (isRule(inside) || isMark) bands.push({ top: lines[at] ?? '', lines: [] });
    else if (inside.trim()) bands.at(-1)?.lines.push(lines[at] ?? '');
  });
  return bands.flatMap((band, at) => (band.lines.length > 0 ? { ...band, bottom: bands[at + 1]?.top } : []));
}

function readRow(
  { top, lines: printed, bottom = '' }: Band,
  { right, scale, usualHeight }: Measures,
  above?: Cell[],
): Cell[] {
  // A row of broken sides and no words stands for more rows. A colon under the corner of a border is a wall.
  const isEllipsis = printed.every((line) => /^[~:./\\][^\w|]*\|\W*[~:./\\]$/.test(line));
  const lines = (isEllipsis ? ['~ ...'] : printed).map((line) =>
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
  const lastAbove = Math.round((above?.slice(0, -1).reduce((sum, { bits }) => sum + bits, 0) ?? 0) * scale);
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
  const endsAtLast = (border: string): boolean => border.slice(last).trim() === '+';
  const isMargin = /^\s+\(.*\)$/.test(rest) ? [top, bottom].some(endsAtLast) : endsAtLast(bottom);
  const isClosed = edges.length > 1 && (last >= right - 1 || !rest.trim() || isMargin);
  if (!isClosed) edges.push(Math.max(right, last + 1));

  const endOf = (line: string): number =>
    isClosed || /^[~:./\\]+ /.test(line.slice(right)) ? (edges.at(-1) ?? 0) : line.length;
  const margin = lines
    .map((line) => line.slice(endOf(line) + 1))
    .join(' ')
    .trim();
  const edgeAt = (column: number): number => snapped(column / scale);
  const rowBits = edgeAt(edges.at(-1) ?? 0) - edgeAt(edges[0] ?? 0);
  const isOverlong = isClosed
    ? edgeAt(last) > edgeAt(right) || (top.startsWith('-', last + 3) && /\w/.test(rest))
    : WALL.test(fullest.slice(right + 3, right + 12)) && fullest[right] === ' ';
  const isRagged = isClosed && edgeAt(last) % 8 !== 0 && (last < right - 1 || (right / scale) % 8 === 7);
  const misfit = isOverlong
    ? 'a row is wider than the ruler'
    : isRagged
      ? 'a row ends inside an octet'
      : undefined;
  const isAlone = edges.length === 2;
  const hasOtherSize = !isAlone && sizesIn(margin).some((size) => size > rowBits);

  return edges.slice(1).map((end, at): Cell => {
    const start = edges[at] ?? 0;
    const [startsRow, endsRow] = [at === 0, at === edges.length - 2];
    const over = top.padEnd(end).slice(start + 1, end);
    const joinsAbove = startsRow && above !== undefined && isOpenOver(Math.max(start, lastAbove), end);
    const hangsOnAbove = above && !joinsAbove && isOpenOver(start, Math.min(end, top.trimEnd().length - 1));
    const texts = lines.map((line) =>
      line
        .slice(/\w/.test(line[start] ?? '') ? start : start + 1, endsRow ? endOf(line) : end)
        .replace(/[|!]/g, '')
        .trim(),
    );
    const hasBrokenSide = (line: string): boolean =>
      (startsRow && BROKEN_WALL.test(line[start] ?? '')) ||
      (endsRow && BROKEN_WALL.test(line.slice(end, end + 1)));
    const words = joinsAbove ? [over.replace(/[-+=]{2,}|[+|*]|^-|-$/g, '').trim(), ...texts] : texts;
    const size =
      isAlone && /\b(?:octets|bytes|bits|variable)\b|^\(?1 \w+/i.test(margin)
        ? ` (${margin.replace(/^\(|\)$/g, '')})`
        : '';
    // Dots that fill a cell in the middle of a row only cut its label short.
    const isCut = !endsRow && (texts[0]?.length ?? 0) >= end - start - 2;
    const own = labelOf(words).replace(isCut ? /(?<=\w)\.{2,3}$/ : /^\. (?!\.)/, '');
    // A row without a left wall goes on from the one above.
    const lead = above && own && start === 0 && !joinsAbove && /^[ \w]{2}/.test(fullest) ? '... ' : '';
    const label = lead + own + size;
    const bits = edgeAt(end) - edgeAt(start);
    const isOpenEnded =
      (endsRow && !isClosed) ||
      (isAlone && !bottom) ||
      lines.some(hasBrokenSide) ||
      texts.some((text) => /^[.:" ]+$/.test(text) && (bits > 8 || isAlone)) ||
      (over.includes('..') && !above) ||
      /[-+] ?(?:\/|\.\.|~)/.test(bottom.slice(start + 1, end + 1)) ||
      (joinsAbove && BROKEN_WALL.test(top[0] ?? ''));
    const hasStrayWall = !isAligned || hangsOnAbove || / [:~] |(?:^| )\+$|\+-|---/.test(own);
    const doubt = hasStrayWall
      ? 'its walls do not line up'
      : hasOtherSize
        ? 'the margin gives its row another size'
        : misfit;
    return {
      ...{
        label,
        bits,
        bitsByLines: bits * lines.length,
        isOpenEnded,
        startsRow,
        endsRow,
        isAlone,
        joinsAbove,
        margin,
      },
      isTall: isAlone && lines.length > usualHeight && (lines.length > 2 || texts.includes('')),
      isUnderTicks: /^\+-[ .]+-\+/.test(top),
      doubt: isOpenEnded && doubt === misfit ? undefined : doubt,
    };
  });
}

/** A wall that is drawn one column off the edge of an octet stands for that edge. */
function snapped(edge: number): number {
  const octet = Math.round(edge / 8) * 8;
  if (Math.abs(edge - octet) <= 0.5 + 1e-9) return octet;
  return Math.abs(edge - Math.round(edge)) < 0.34 ? Math.round(edge) : edge;
}

/** Letters that are stacked in a column make one word. */
function labelOf(texts: string[]): string {
  const parts = texts
    .map((text) => text.replace(/^[~/\\:]+ *|[~/\\]{1,3}$| [:.>]$/g, '').trim())
    .filter((text) => /[^\s.:"]/.test(text) || text.length > 2 || texts.length === 1);
  return parts
    .join(parts.every(({ length }) => length === 1) ? '' : ' ')
    .replace(/\s+/g, ' ')
    .trim();
}
