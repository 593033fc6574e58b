/** Reads a box as geometry: borders cut it into rows, and walls cut a row into cells. */
import { oneLine } from '../document/blocks';
import { BORDER, type Drawing, type Ruler } from './drawings';

export interface Cell {
  /** With what the margin says of its size or presence. It begins with "..." where the left wall is missing. */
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
  /** What parts it from the end of the row above. Ticks are `+-     -+`. */
  under: 'border' | 'ticks' | 'nothing';
  doubt?: string;
}

/** The lines between two borders. The top may be open in places, and hold a label there. */
interface Band {
  top: string;
  lines: string[];
  bottom?: string;
  /** The column of the box's right wall, and the columns to a bit. */
  right: number;
  scale: number;
}

/** What a box without a ruler is measured by, until the stated sizes confirm or replace it. */
export const ASSUMED_ROW_BITS = 32;
export const MISFIT = 'a row does not fit the ruler';
const ASKEW = 'its walls do not line up';
const BROKEN_WALL = /[~:./\\=>]/;
const RULE = /\+[-=~]|[-=]\+|^[|\s.,`']*[-=]{4}|(?:- ){4}|--- ---/;
/** What is left in a label of a wall or a border that was not understood. */
const DEBRIS = / [:~] |(?:^| )\+$|\+-|-.-.-|---/;
/** Boxes side by side, or arrows: a picture of something else. */
const PICTURE = /[-=]>|<[-=]|-\+ {2,}\+-.*-\+ {2,}\+-/;

export function readGrid(drawing: Drawing): { cells: Cell[]; rowBits: number } | undefined {
  const { lines, ruler = impliedRuler(drawing) } = drawing;
  const borders = lines.filter((line) => BORDER.test(line));
  const edges = borders.map((line) => /\+[-=][-=+].*[-=+|]/.exec(line) ?? /[+|]?[-=].*[-=+|]/.exec(line));
  const [widest] = edges.toSorted((a, b) => (b?.[0].length ?? 0) - (a?.[0].length ?? 0));
  const [left, width] = [widest?.index ?? 0, (widest?.[0].length ?? 0) - 1];
  // A border may have a tick for each bit.
  const tick = ['+-'.repeat(8), '+--'.repeat(16)].findIndex((ticks) => lines.join().includes(ticks)) + 2;
  const isPlain = tick > 1 && [8, 16, 24, 32].includes(width / tick) && !PICTURE.test(lines.join('\n'));
  // A ruler may stop short, over a field that has no end.
  const isShort = ruler?.columnsPerBit && ruler.bits % 8 !== 0 && width > ruler.bits * ruler.columnsPerBit;
  const rowBits = ruler && !isShort ? ruler.bits : Math.ceil(width / (ruler?.columnsPerBit ?? tick));
  const scale = ruler?.columnsPerBit ?? (Math.abs(width - tick * rowBits) <= 2 ? tick : width / rowBits);
  if (!(ruler || isPlain) || borders.length < 2 || !(scale >= (ruler?.bits === ASSUMED_ROW_BITS ? 0.5 : 1)))
    return undefined;
  const right = Math.round(rowBits * scale);
  const bands = bandsOf(lines, left, right, scale);
  const isDivided = bands.some((band) => band.lines.some((line) => wallsIn(line, right).length > 2));
  const height = isDivided ? Math.min(...bands.map((band) => band.lines.length)) : 1;
  const rows: Cell[][] = [];
  for (const band of bands) rows.push(readRow(band, height, rows.at(-1)));
  const [first] = rows[0] ?? [];
  if (!first) return undefined;
  first.doubt ??= faultOfBox(drawing, left, tick === 2 && scale !== 2);
  return { cells: rows.flat(), rowBits };
}

/** The ruler that a box implies: by a dash to a bit in `+--------+`, or by "Length (16)" at two columns to a bit. */
function impliedRuler({ lines }: Drawing): Ruler | undefined {
  const text = lines.map((line) => line.trim()).join('\n');
  if (PICTURE.test(text)) return undefined;
  const [, octets] = /^((?:\+-{8}){2,})\+\n\|[01]{8}\|(?=.*[a-z]{3}).*\n\1\+$/.exec(text) ?? [];
  if (octets) return { bits: (octets.length / 9) * 8 };
  // A field spans the boxes, which a cell of a table would not.
  const isSpanned = /^((?:\+-{8}){4}\+)\n\|[^|]{35}\|\n\1$/m.test(text);
  const cells = text.indexOf('\n') === 65 ? [...text.matchAll(/\|[^|(\n]*\((\d\d)\) *(?=\|)/g)] : [];
  const isCounted = cells.some(([cell, bits]) => cell.length === 2 * Number(bits));
  return isSpanned || isCounted ? { bits: 32 } : undefined;
}

/** Not a picture with boxes in it. */
export function isOneBox({ lines }: Drawing): boolean {
  return lines.some((line) => line.includes('|')) && !PICTURE.test(lines.join('\n'));
}

function faultOfBox({ lines, above }: Drawing, left: number, isOffScale: boolean): string | undefined {
  const [top = '', over = ''] = [lines[0], above.at(-1)?.slice(left)];
  const isNumbering = /0\D{1,20}1\D{1,20}2\D{1,20}3|7\D{1,9}6\D{1,9}5/.test(over);
  const losesRow = !RULE.test(top.slice(left)) && /^[^|]*\|\W*\w.*\|/.test(lines[1] ?? '');
  if (losesRow || (/^[|:!/~].*[|:!/~]|\|$/.test(over) && !isNumbering)) return 'the box has no top';
  const isApart = top.indexOf('+-') > left + 2 && lines.some((line) => line.lastIndexOf('-+') > top.length);
  // A blank row between two borders has cut the box in two.
  if (/^[\w ]+$/.test(lines[1] ?? '')) return 'it is not one box';
  if (isApart || /-\+ [^+]*\+-+\+/.test(top)) return 'it is not one box';
  const countsOctets = above.some((line) => /(?:^|\bone | {3})(?:octet|byte)s?$/i.test(line.trim()));
  return isOffScale || countsOctets ? 'the ruler may not count bits' : undefined;
}

function bandsOf(lines: string[], left: number, right: number, scale: number): Band[] {
  const insides = lines.map((line) => line.slice(left, left + right + 2));
  const bands: Band[] = [];
  insides.forEach((inside, at) => {
    const line = lines[at]?.slice(left) ?? '';
    // "+   Label   +" ends one row of a field, unless it touches a border.
    const touches = /\w/.test(inside) && RULE.test(`${insides[at - 1]} ${insides[at + 1]}`);
    const isBorder = RULE.test(inside) || (/^\s*\+|^\* .* \*$/.test(inside) && !touches);
    // A colon that stands apart is a wall beside words or under a corner, and otherwise stands for more rows.
    const wall = /\w/.test(inside) || insides[at - 1]?.includes(' +-') ? '|' : ':';
    if (isBorder) bands.push({ top: line, lines: [], right, scale });
    else if (inside.trim()) bands.at(-1)?.lines.push(line.replace(/(?<=\| {3,70}|^ {3,70}):(?=.*\|)/, wall));
  });
  return bands.flatMap((band, at) => (band.lines.length > 0 ? { ...band, bottom: bands[at + 1]?.top } : []));
}

/** A wall may stand a column or two past the ruler. Any after that one is in the margin. */
function wallsIn(line: string, right: number): number[] {
  const walls = [...line.slice(0, right + 3).matchAll(/[|!]/g)].map(({ index }) => index);
  return walls.filter((_, at) => (walls[at - 1] ?? 0) < right);
}

/** The columns of a row's edges, whether the last is a wall, and what is wrong with them. */
function edgesOf({ top, lines, bottom = '', right, scale }: Band): [number[], boolean, string?] {
  const count = (line: string): number => wallsIn(line, right).length;
  const fullest = lines.reduce((best, line) => (count(line) > count(best) ? line : best));
  const edges = wallsIn(fullest, right).map((column) => (column === 1 && fullest[0] === ' ' ? 0 : column));
  // Words before the first wall are a field if a border covers them.
  const hasLead = top.slice(0, 2).trim() && fullest.slice(0, edges[0]).trim();
  if (edges.length === 0 || hasLead) edges.unshift(0);
  const last = edges.at(-1) ?? 0;
  const rest = fullest.slice(last + 1).trim();
  const isMargin = /^\(\d/.test(rest) || bottom.slice(last).trim() === '+';
  const goesOn = top.startsWith('+-', last) && last >= right && /\w/.test(rest);
  const isClosed = edges.length > 1 && !goesOn && (last >= right - 1 || !rest || isMargin);
  const inner = (line: string): string => `${wallsIn(line, right).filter((at) => at > 1 && at < right - 1)}`;
  const isAskew = lines.some(
    (line) => inner(line) !== inner(fullest) && /\w| \| /.test(line.slice(0, right)),
  );
  const end = snapped(last / scale);
  const isRagged = end % 8 !== 0 && (last < right - 1 || [1, 7].includes(end % 8));
  const misfit = isClosed && (isRagged || end > right / scale + 0.5) ? MISFIT : undefined;
  return [isClosed ? edges : [...edges, Math.max(right, last + 1)], isClosed, isAskew ? ASKEW : misfit];
}

function readRow(band: Band, height: number, above?: Cell[]): Cell[] {
  const { top, lines, bottom = '', right, scale } = band;
  const [edges, isClosed, misfit] = edgesOf(band);
  const isAlone = edges.length === 2;
  const endOf = (line: string): number =>
    isClosed || /^[~:./\\]+ /.test(line.slice(right)) ? (edges.at(-1) ?? 0) : line.length;
  const margin = oneLine(lines.map((line) => line.slice(endOf(line) + 1)).join(' ')).replace(/^\(|\)$/g, '');
  const isOfField = /\b(?:octets|bytes|bits|variable|if|optional)\b|^1 \w+$/i.test(margin);
  const lastAbove = Math.round((above?.slice(0, -1).reduce((sum, { bits }) => sum + bits, 0) ?? 0) * scale);
  // Past the wall of a short row there is nothing for a border to close.
  const isShort = above?.at(-1)?.isOpenEnded === false && /^[-+]+$/.test(top) && /\w/.test(lines.join());
  const endAbove = isShort ? Math.round(above.reduce((sum, { bits }) => sum + bits, 0) * scale) : Infinity;
  // A border that trails off in dots is closed for the rest of the row.
  const fill = /[-+]\.{3}$/.test(top) ? '-' : ' ';
  const over = (start: number, end: number): string => top.padEnd(end, fill).slice(start + 1, end);
  const isOpen = (border: string): boolean => /^ {3}| {3}$| {6}|[a-z]{2}/i.test(border);
  // A border that is stretched for a label, as in "+-+--+-+", still has a tick for each bit.
  const ticks = [...top.matchAll(/\+/g)].map(({ index }) => index);
  const isOnTicks = ticks.length === right / scale + 1 && edges.every((edge) => ticks.includes(edge));
  const bitAt = (edge: number): number => (isOnTicks ? ticks.indexOf(edge) : snapped(edge / scale));
  const isCutOff = above?.at(-1)?.isOpenEnded === false && lines.join('').trim() === '|';
  return edges.slice(1).map((end, at): Cell => {
    const start = edges[at] ?? 0;
    const [startsRow, endsRow] = [at === 0, at === edges.length - 2];
    const joins = startsRow && above && isOpen(over(Math.max(start, lastAbove), Math.min(end, endAbove)));
    const hangs = above && !joins && isOpen(over(start, Math.min(end, top.trimEnd().length - 1)));
    const texts = lines.map((line) => line.slice(start, endsRow ? endOf(line) : end).replace(/[|!]/g, ''));
    const own = labelOf(
      joins ? [over(start, end).replace(/[-+=]{2,}|[+|*]|^-|-$|(?:- )+/g, ''), ...texts] : texts,
    );
    const wraps = above && own && start === 0 && !joins && lines.every((line) => /^[ \w]{2}/.test(line));
    const bits = bitAt(end) - bitAt(start);
    const isBroken = (column: number): boolean =>
      [...lines, joins ? top : ''].some((line) => BROKEN_WALL.test(line[column] ?? ''));
    const isOpenEnded =
      (endsRow && (!isClosed || isBroken(end))) ||
      (isAlone && !bottom) ||
      (startsRow && isBroken(start)) ||
      texts.some((text) => /^[.:"][.:" ]*$/.test(text.trim()) && (bits > 8 || isAlone)) ||
      /[-+~] ?(?:\/|\.\.|~)/.test(bottom.slice(start + 1, end + 1));
    return {
      ...{ bits, isOpenEnded, startsRow, endsRow, isAlone },
      label: `${wraps ? '... ' : ''}${own}${isAlone && isOfField && !/^[. ]+$/.test(own) ? ` (${margin})` : ''}`,
      bitsByLines: bits * lines.length,
      isTall: isAlone && lines.length > height,
      under: joins ? (/^\+-[ .]+-\+/.test(top) ? 'ticks' : 'nothing') : 'border',
      doubt: hangs || isCutOff || DEBRIS.test(own) ? ASKEW : misfit,
    };
  });
}

/** A wall that is drawn one column off the edge of an octet stands for that edge. */
function snapped(edge: number): number {
  const octet = Math.round(edge / 8) * 8;
  if (Math.abs(edge - octet) <= 0.5 + 1e-9) return octet;
  return Math.abs(edge - Math.round(edge)) < 0.34 ? Math.round(edge) : edge;
}

/** Without its broken walls. Letters that are stacked in a column make one word. */
function labelOf(texts: string[]): string {
  // Hatching marks unused bits, and is no wall.
  if (texts.every((text) => /^ *\/{4,} *$/.test(text))) return oneLine(texts[0] ?? '');
  const parts = texts
    .map((text) => text.replace(/^ *[~/\\:>]+|^[.=] {2}|[~/\\]{1,3} *$| [:.>=] *$/g, '').trim())
    .filter((text) => /[^\s.:"*]/.test(text) || text.length > 2 || texts.length === 1);
  return oneLine(parts.join(parts.every(({ length }) => length === 1) ? '' : ' '));
}
