/** Finds the items of lists: behind a bullet, a counter or a term. */
import { oneLine } from '../../blocks';
import type { List } from '../../model';
import { endsSentence, isFull, type Line, MAX_SHAPED_LINE, restOf } from '../lines';
import { isBullet, markerOf } from './markers';
import { paragraphEnd } from './paragraphs';
import { hasGlue, hasKeyword, isCodeLine, isDrawn, isLaidOut, isPlain, readsAsProse, wordsOf } from './prose';

export interface ItemHead {
  style: List['style'];
  marker?: string;
  term?: string;
  /** What follows the marker or the term on its line. */
  rest?: Line;
}

const MAX_TERM_WORDS = 8;
const MAX_LABEL_WORDS = 4;
const LOOKAHEAD = 8;
/** `Length:  The length`, `[RFC2119]  Bradner`, `QR        A one bit field`, `Host - A computer` */
const WIDE_DIVIDE = /(?<=[^\s.?!,;]) {2,}(?:--? +)?|(?<=\S\.) {3,}/;
const NARROW_DIVIDE = /(?<=\S:) | --? +/;
const TAG = /^\[[^\]]{1,40}\] /;

export function itemAt(lines: Line[], at: number): ItemHead | undefined {
  const line = lines[at];
  if (!line || line.text.length > MAX_SHAPED_LINE) return line && markedItem(lines, at, line);
  return markedItem(lines, at, line) ?? hangingTerm(lines, at, line) ?? bareTerm(lines, at, line);
}

/** The lines of the item that opens at `at`: those indented under it, and wrapped ones that are not. */
export function itemBody(
  lines: Line[],
  at: number,
  rest: Line | undefined,
  limit = Infinity,
): { body: Line[]; end: number } {
  const indent = lines[at]?.indent ?? 0;
  let end = at + 1;
  for (let line = lines[end]; line && end - at < limit; line = lines[++end]) {
    if (line.indent <= indent && !wrapsFlush(lines[end - 1], line)) break;
  }
  const body = lines.slice(at + 1, end);
  const second = body[0];
  if (rest)
    body.unshift(
      second?.gap === 0 && (isFull(rest) || second.indent < rest.indent) && !markerOf(second)
        ? { ...rest, indent: second.indent }
        : second && second.gap > 0
          ? { ...rest, indent: Math.min(rest.indent, second.indent) }
          : rest,
    );
  return { body, end };
}

function wrapsFlush(before: Line | undefined, line: Line): boolean {
  if (!before || line.gap > 0 || markerOf(line) || TAG.test(line.text)) return false;
  const isEntry = /^[^.]{1,40}:(?: {2}|$)/.test(line.text) || isLaidOut(line.text);
  if (line.indent < before.indent)
    return (
      before.room < 0 &&
      !endsSentence(before.text) &&
      !isEntry &&
      hasGlue(line.text) &&
      /^[a-z]/.test(line.text) &&
      !line.text.includes('  ')
    );
  return !isEntry && (isFull(before) || (/^[a-z]/.test(line.text) && !endsSentence(before.text)));
}

/** The first paragraph of an item, to judge it by. */
function opening(lines: Line[], at: number, rest: Line | undefined): Line[] {
  const { body } = itemBody(lines, at, rest, LOOKAHEAD);
  return body.slice(0, paragraphEnd(body, 0));
}

function markedItem(lines: Line[], at: number, line: Line): ItemHead | undefined {
  const marker = markerOf(line);
  if (!marker) return undefined;
  const rest = line.text === marker ? undefined : restOf(line, marker.length);
  const first = opening(lines, at, rest);
  const next = lines[at + 1];
  const hangs = next?.gap === 0 && next.indent > line.indent;
  // `-- a comment` in ASN.1, and `J. Postel` in an address
  if (marker === '--' && !hangs && !(next?.gap !== 0 && readsAsProse(first))) return undefined;
  if (/^[A-Z]\. \S/.test(line.text) && !hangs && !readsAsProse(first)) return undefined;
  if (first.length === 0) return undefined;
  const isFigure = rest && (isDrawn(rest.text) || / {6}/.test(rest.text) || rest.indent - line.indent > 12);
  if (
    isFigure &&
    !readsAsProse(first) &&
    !hangingTerm([rest, ...lines.slice(at + 1, at + LOOKAHEAD)], 0, rest)
  )
    return undefined;
  return { style: isBullet(marker) ? 'bullet' : 'ordered', marker, rest };
}

function isTerm(text: string, maxWords: number): boolean {
  return (
    wordsOf(text).length <= maxWords &&
    !isDrawn(text) &&
    !isCodeLine(text) &&
    !(hasKeyword(text) && hasGlue(text) && wordsOf(text).length > 2) &&
    /[\p{L}\p{N}]/u.test(text)
  );
}

/** A term with its description beside it. */
function hangingTerm(lines: Line[], at: number, line: Line): ItemHead | undefined {
  const next = lines[at + 1];
  const hangs = next?.gap === 0 && next.indent > line.indent;
  const wrapsUnder = next?.gap === 0 && !hangs && wrapsFlush(line, next);
  const tag = TAG.exec(line.text);
  const colon = /(?<=\S:) {2,}/.exec(line.text);
  const wide = WIDE_DIVIDE.exec(line.text);
  const aligned =
    hangs &&
    line.text[next.indent - line.indent - 1] === ' ' &&
    next.indent - line.indent > 4 &&
    wordsOf(line.text.slice(0, next.indent - line.indent).trim()).length === 1;
  const divide = (hangs && tag) || colon || wide || (hangs ? NARROW_DIVIDE.exec(line.text) : null);
  if (wrapsUnder || !(divide || aligned)) return undefined;

  const termEnd = !divide ? (next?.indent ?? 0) - line.indent : divide === tag ? tag[0].length : divide.index;
  const term = oneLine(line.text.slice(0, termEnd));
  const rest = restOf(line, divide ? divide.index + divide[0].length : termEnd);
  const narrow = divide !== colon && divide !== wide;
  if (!rest.text || !isTerm(term, MAX_TERM_WORDS) || /^(?:::?=|=)/.test(rest.text) || /[a-z]\. /.test(term))
    return undefined;
  if ((narrow || divide === wide) && hasGlue(term) && wordsOf(term).length > MAX_LABEL_WORDS)
    return undefined;
  // In justified text any two words may stand two spaces apart.
  if (
    divide === wide &&
    !colon &&
    wide?.[0].length === 2 &&
    / [a-z]+  +[a-z]/.test(rest.text) &&
    next?.indent !== rest.indent
  )
    return undefined;

  const first = opening(lines, at, rest);
  const isField = divide === colon && isPlain(first);
  const overProse =
    next !== undefined &&
    next.indent > line.indent &&
    isPlain(first) &&
    readsAsProse(opening(lines, at + first.length - 1, undefined));
  return isField || (tag && hangs && isPlain(first)) || readsAsProse(first) || overProse
    ? { style: 'definition', term, rest }
    : undefined;
}

/** A term on a line of its own, with its description indented below. */
function bareTerm(lines: Line[], at: number, line: Line): ItemHead | undefined {
  const next = lines[at + 1];
  if (!next || next.indent <= line.indent || !isTerm(line.text, MAX_TERM_WORDS)) return undefined;
  const words = wordsOf(line.text).length;
  const isPhrase = hasGlue(line.text) && !/^[A-Z]\S* (?:of|to|and|or|for) [A-Z]/.test(line.text);
  if (
    line.text.endsWith(':')
      ? isPhrase && (words > MAX_LABEL_WORDS || !!markerOf(next) || /\b(?:is|are|example)\b/.test(line.text))
      : /[.,;]$/.test(line.text) && words > 1
  )
    return undefined;
  if (isPhrase && /^[a-z]/.test(next.text) && words > MAX_LABEL_WORDS - 1 && !markerOf(next))
    return undefined;
  if (isLaidOut(line.text) && words > MAX_LABEL_WORDS) return undefined;

  const first = opening(lines, at, undefined);
  const isValue =
    first.length === 1 && isPlain(first) && !line.text.endsWith(',') && next.indent - line.indent <= 6;
  const described = readsAsProse(first) || isValue || markedItem(lines, at + 1, next) !== undefined;
  return described ? { style: 'definition', term: oneLine(line.text) } : undefined;
}
