/** How far the items of lists run, and the items that stand behind a bullet or a counter. */
import type { List } from '../../../document/model';
import { copyOf, endsSentence, isFull, type Line, restOf } from '../lines';
import { isBullet, markerOf } from './markers';
import { paragraphSample } from './paragraphs';
import { endsMidPhrase, hasFunctionWord, hasWideGap, isDrawn, isLaidOut, readsAsProse } from './prose';

export interface ItemHead {
  style: List['style'];
  marker?: string;
  term?: string;
  /** The line that the marker or the term ends on, and what follows it there. */
  at: number;
  rest?: Line;
  isUnsure?: true;
}

/** `[RFC2119] Bradner` */
export const TAG = /^\[[^\]]{1,40}\] /;
/** `Type name:  text` */
const FIELD = /^[^.]{1,40}:(?: {2}|$)/;
const LOOKAHEAD = 8;
const MAX_MARKER_COLUMNS = 12;

/** An item's own lines: those indented under it, and wrapped ones that are not. */
export function itemBody(
  lines: Line[],
  at: number,
  rest?: Line,
  limit = Infinity,
): { body: Line[]; end: number } {
  const indent = lines[at]?.indent ?? 0;
  let end = at + 1;
  for (let line = lines[end]; line && end - at < limit; line = lines[++end]) {
    if (line.indent <= indent && !wrapsFlush(lines[end - 1], line)) break;
  }
  const body = lines.slice(at + 1, end);
  if (rest) body.unshift(copyOf(rest, indentOver(rest, body[0])));
  return { body, end };
}

/** The text beside a marker or a term counts as starting where the lines below it do. */
function indentOver(rest: Line, below: Line | undefined): number {
  if (!below) return rest.indent;
  const wraps = below.gap === 0 && isFull(rest) && !markerOf(below);
  return wraps ? below.indent : Math.min(rest.indent, below.indent);
}

/** Whether a line that is not indented under an item goes on with its sentence all the same. */
export function wrapsFlush(before: Line | undefined, line: Line): boolean {
  const { text } = line;
  if (!before || line.gap > 0 || markerOf(line) || TAG.test(text)) return false;
  if (endsMidPhrase(before.text) && /^[a-z]/.test(text) && !hasWideGap(text)) return true;
  if (FIELD.test(text) || isLaidOut(text)) return false;
  const midSentence = /^[a-z]/.test(text) && !endsSentence(before.text);
  if (line.indent >= before.indent) return isFull(before) || (midSentence && !text.includes('  '));
  return midSentence && isFull(before) && hasFunctionWord(before.text) && hasFunctionWord(text);
}

/** The first paragraph of an item, to judge it by. */
export function opening(lines: Line[], at: number, rest?: Line): Line[] {
  return paragraphSample(itemBody(lines, at, rest, LOOKAHEAD).body, 0);
}

/** `*        All records` under `MAILA    Mail agents`: the sign is a term, whose description starts at `column`. */
function isAmongTerms(lines: Line[], at: number, column: number): boolean {
  const indent = lines[at]?.indent;
  const above = lines.slice(Math.max(0, at - LOOKAHEAD), at).findLast((line) => line.indent === indent);
  const below = lines.slice(at + 1, at + LOOKAHEAD).find((line) => line.indent === indent);
  return [above, below].some(
    (line) => line && !markerOf(line) && /^\S{1,40} {2,}/.exec(line.text)?.[0].length === column,
  );
}

export function markedItem(lines: Line[], at: number): ItemHead | undefined {
  const line = lines[at];
  const marker = line && markerOf(line);
  if (!marker) return undefined;
  const rest = line.text === marker ? undefined : restOf(line, marker.length);
  const first = opening(lines, at, rest);
  const next = lines[at + 1];
  const hangs = next?.gap === 0 && next.indent > line.indent;
  // `-- a comment` in ASN.1
  if (first.length === 0 || (marker === '--' && !hangs && (next?.gap === 0 || !readsAsProse(first))))
    return undefined;
  // `J. Postel` in an address, and `2.  SYN-SENT    --> <SEQ=100>` in a figure
  const isInitial = /^[A-Z]\. \S/.test(line.text) && !hangs;
  const column = (rest ?? line).indent - line.indent;
  const isRow =
    rest && (isDrawn(rest.text) || (hasWideGap(rest.text) && !hangs) || column > MAX_MARKER_COLUMNS);
  // `- (arrival * rate - timestamp)` goes on with a formula.
  const isTermOfSum = /^[-+*] .* [*/] /.test(line.text);
  if ((isInitial || isRow || isTermOfSum) && !readsAsProse(first)) return undefined;
  if (rest && isBullet(marker) && isAmongTerms(lines, at, column))
    return { style: 'definition', term: marker, at, rest };
  return { style: isBullet(marker) ? 'bullet' : 'ordered', marker, at, rest };
}
