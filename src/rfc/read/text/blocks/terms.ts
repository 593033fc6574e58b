/** Finds the entries of definition lists: a term with its description beside it or below it. */
import { oneLine } from '../../../document/blocks';
import { MODAL } from '../../../language/keywords';
import { copyOf, endsSentence, isFull, type Line, MAX_SHAPED_LINE, restOf, runAt } from '../lines';
import { unwrap, unwrapLines } from '../unwrap';
import { opensBox } from './boxed-tables';
import { type ItemHead, markedItem, opening, TAG, wrapsFlush } from './items';
import { markerOf } from './markers';
import {
  endsMidPhrase,
  hasFunctionWord,
  hasRuleWord,
  isCodeLine,
  isDrawn,
  isLaidOut,
  isPlain,
  isWordy,
  readsAsProse,
  wordCount,
} from './prose';

/** Where a line divides into term and description, and by what. */
interface Divide {
  by: 'colon' | 'gap' | 'hang';
  end: number;
  rest: number;
}

const MAX_TERM_WORDS = 10;
/** A longer term that has the small words of a sentence is more likely the start of one. */
const MAX_LABEL_WORDS = 4;
const MAX_VALUE_INDENT = 10;
const MIN_COLUMN_HANG = 5;
/** Words far apart at both sides of the page head the columns of a figure: `Client          Server`. */
const MAX_DESCRIPTION_COLUMN = 34;
const MAX_FAR_GAP = 8;
const NEARBY_LINES = 24;

/** `Length:  The length` */
const COLON = /(?<=\S:) {2,}/;
/** `QR      A one bit field` */
const GAP = /(?<=[^\s.?!,;]) {2,}(?:--? +)?|(?<=\S\.) {3,}/;
/** `Host: A computer` and `Host - A computer`, where the next line hangs */
const NARROW = /(?<=\S:) | --? +/;
const WRAPPED_DESCRIPTION = new RegExp(`^ {2}(?:[a-z]|${MODAL} )`);
const HEX_DUMP = /^(?:[\da-f]{2} ){4}/i;

export function termAt(lines: Line[], at: number): ItemHead | undefined {
  const line = lines[at];
  const next = lines[at + 1];
  if (!line || line.text.length > MAX_SHAPED_LINE) return undefined;
  const wrapsUnder = next?.gap === 0 && next.indent <= line.indent && wrapsFlush(line, next);
  const wrapped = wrappedTerm(lines, at, line) ?? stackedTerm(lines, at, line);
  if (wrapped || wrapsUnder) return wrapped;
  return hangingTerm(lines, at, line) ?? bareTerm(lines, at, line);
}

/** A name and a value with a drawing straight below are its first line. */
function opensFigure(lines: Line[], at: number): boolean {
  return runAt(lines, at, MAX_LABEL_WORDS).some(({ text }) => isDrawn(text));
}

function isTerm(text: string, described: boolean): boolean {
  if (/[?;&][\w-]{1,40}=/.test(text)) return false; // GET /authorize?state=xyz
  if (wordCount(text) > MAX_TERM_WORDS || !/[\p{L}\p{N}]/u.test(text) || isDrawn(text)) return false;
  if (/::=|[={]$|^(?:or|and|where|then|else)$|^(?:--|\/[*/]|;|\( \d)/.test(text)) return false;
  if (!described && isCodeLine(text)) return false;
  return !(hasRuleWord(text) && hasFunctionWord(text) && wordCount(text) > 2);
}

/** `hang`: how far the next line is indented under it. */
function divideOf({ text }: Line, hang: number): Divide | undefined {
  const at = (by: Divide['by'], pattern: RegExp): Divide | undefined => {
    const match = pattern.exec(text);
    return match ? { by, end: match.index, rest: match.index + match[0].length } : undefined;
  };

  const [colon, gap] = text.includes('  ') ? [at('colon', COLON), at('gap', GAP)] : [];
  const spaced = colon && !(gap && gap.end < colon.end && gap.rest - gap.end > 2) ? colon : gap;
  if (hang <= 0) return spaced;

  // A long term leaves one space before the column that the description hangs in.
  const fillsColumn =
    hang >= MIN_COLUMN_HANG && text.indexOf(' ') === hang - 1 && /^[^,] \S/.test(text.slice(hang - 2));
  const end = TAG.exec(text)?.[0].length ?? (fillsColumn ? hang : undefined);
  return end ? { by: 'hang', end, rest: end } : (spaced ?? at('hang', NARROW));
}

function hangAt(lines: Line[], at: number): number {
  const next = lines[at + 1];
  return next?.gap === 0 ? Math.max(0, next.indent - (lines[at]?.indent ?? 0)) : 0;
}

/** "Host: A computer." on one line is an entry when its neighbours have that form and hang. */
function isAmongEntries(lines: Line[], at: number): boolean {
  const indent = lines[at]?.indent ?? 0;
  const mark = (line: Line | undefined): string | undefined =>
    NARROW.exec(line?.text.slice(0, MAX_DESCRIPTION_COLUMN) ?? '')?.[0];
  const own = mark(lines[at]);
  const findsEntry = (step: number): boolean => {
    for (let near = at + step; Math.abs(near - at) < NEARBY_LINES; near += step) {
      const line = lines[near];
      if (!line) break;
      if (line.indent > indent) continue;
      if (line.indent < indent || mark(line) !== own) return false;
      if (hangAt(lines, near) > 0) return true;
    }
    return false;
  };
  return own !== undefined && (findsEntry(-1) || findsEntry(1));
}

function hangingTerm(lines: Line[], at: number, line: Line): ItemHead | undefined {
  const next = lines[at + 1];
  const divide = divideOf(line, hangAt(lines, at) || Number(isAmongEntries(lines, at)));
  if (!divide || (divide.rest > MAX_DESCRIPTION_COLUMN && divide.rest - divide.end > MAX_FAR_GAP))
    return undefined;
  const term = oneLine(line.text.slice(0, divide.end));
  const rest = restOf(line, divide.rest);
  if (/^(?:::?=|=|;)/.test(rest.text) || HEX_DUMP.test(rest.text)) return undefined;
  const isSentence = /[a-z]\. /.test(term) || (divide.by !== 'colon' && hasFunctionWord(term));
  if (isSentence && wordCount(term) > MAX_LABEL_WORDS) return undefined;
  // In justified text any two words may stand two spaces apart, and a typist may slip.
  const isNarrowGap = divide.by === 'gap' && divide.rest - divide.end === 2 && next?.indent !== rest.indent;
  const readsOn = /^[a-z]/.test(rest.text) && /[ A-Z][a-z]+$/.test(term);
  if (isNarrowGap && (readsOn || / [a-z]+  +[a-z]/.test(rest.text))) return undefined;

  const first = opening(lines, at, rest);
  const isProse = readsAsProse(first);
  const isOverProse =
    !isProse && next && next.indent > line.indent && isPlain(first) && readsAsProse(opening(lines, at));
  const isShortEntry = (): boolean =>
    divide.by === 'gap' ? isWordy(rest.text.replace(/[\d.-]{1,160} /g, '')) : hangAt(lines, at) === 0;
  const described = isProse || isOverProse === true;
  const isEntry =
    described || (isPlain(first) && (divide.by === 'colon' || (isShortEntry() && !opensFigure(lines, at))));
  // The term as printed, with the dash of "Host - A computer".
  const printed = oneLine(line.text.slice(0, divide.rest));
  return isEntry && isTerm(term, described) ? { style: 'definition', term: printed, at, rest } : undefined;
}

/**
 *     If the MAC Size field is greater than the keyed hash output
 *     length:  This case MUST NOT be generated and, if received, MUST
 *        cause the DNS message to be dropped.
 */
function wrappedTerm(lines: Line[], at: number, line: Line): ItemHead | undefined {
  const [second, third] = [lines[at + 1], lines[at + 2]];
  if (second?.gap !== 0 || third?.gap !== 0 || second.indent !== line.indent || third.indent <= line.indent)
    return undefined;
  const colon = COLON.exec(second.text);
  if (!colon || !isFull(line) || endsSentence(line.text) || line.text.includes('  ')) return undefined;
  const term = unwrap([line.text, second.text.slice(0, colon.index)]);
  return hasRuleWord(term)
    ? undefined
    : { style: 'definition', term, at: at + 1, rest: restOf(second, colon.index) };
}

/**
 *     Send           The collection of all multicast PWs and ACs that
 *     Multicast      are members of a service instance.
 */
function stackedTerm(lines: Line[], at: number, line: Line): ItemHead | undefined {
  const column = isFull(line) && lines[at + 1]?.text.includes('  ') ? divideOf(line, 0)?.rest : undefined;
  if (!column || !/[A-Z]/.test(line.text.charAt(column)) || COLON.test(line.text)) return undefined;
  const stack = runAt(lines, at, MAX_LABEL_WORDS);
  const wrapsInColumn = ({ text, indent }: Line): boolean =>
    indent === line.indent && WRAPPED_DESCRIPTION.test(text.slice(column - 2));
  const end = stack.findIndex((each, n) => n > 0 && !wrapsInColumn(each));
  const own = end < 0 ? stack : stack.slice(0, end);
  const last = own.at(-1);
  const rests = own.map((each) => restOf(each, column));
  if (!last || last === line || !isPlain(rests) || rests.some(({ text }) => /[a-z] {2}/.test(text)))
    return undefined;
  const term = unwrap(own.map(({ text }) => text.slice(0, column).trim()));
  if (!isTerm(term, true)) return undefined;
  // Names such as RSA over RSA_PSK may be two terms with one description.
  const isWords = term.split(' ').every((word) => /^[A-Za-z][a-z-]*$/.test(word));
  const rest = copyOf(last, restOf(last, column).indent, unwrapLines(rests));
  return { style: 'definition', term, isUnsure: !isWords || undefined, at: at + own.length - 1, rest };
}

/** A term on a line of its own, with its description indented below. */
function bareTerm(lines: Line[], at: number, line: Line): ItemHead | undefined {
  const next = lines[at + 1];
  if (!next || next.indent <= line.indent || isSentencePart(line, next)) return undefined;
  const first = opening(lines, at);
  const described = readsAsProse(first);
  const isValue =
    first.length === 1 &&
    isPlain(first) &&
    next.indent - line.indent <= MAX_VALUE_INDENT &&
    !isLaidOut(line.text) &&
    !opensFigure(lines, at);
  const isOverTable = line.text.endsWith(':') && next.gap === 0 && opensBox(next);
  const isEntry =
    (described || isValue || isOverTable || markedItem(lines, at + 1) !== undefined) &&
    isTerm(line.text, described);
  return isEntry ? { style: 'definition', term: oneLine(line.text), at } : undefined;
}

/** "The fields are:" introduces what is below it, and "The server sends the" runs on into it. */
function isSentencePart({ text }: Line, next: Line): boolean {
  const words = wordCount(text);
  if (/[.,;]$/.test(text)) return words > 1 || !text.endsWith('.');
  const isPhrase =
    hasFunctionWord(text.replace(/:$/, ' ')) && / [a-z]{3}/.test(text.replace(/ (?:and|for|the) /g, ' '));
  if (text.endsWith(':')) {
    const isLeadIn = /\b(?:is|are|be|example|follow\w*|below)\b/.test(text) || markerOf(next) !== undefined;
    return isPhrase && (isLeadIn || (words > MAX_LABEL_WORDS && (next.gap > 0 || /^[a-z]/.test(next.text))));
  }
  if (isLaidOut(text)) return words > MAX_LABEL_WORDS;
  const isLong = isPhrase
    ? words >= MAX_LABEL_WORDS
    : words > MAX_LABEL_WORDS && next.gap === 0 && / [a-z]+$/.test(text);
  return endsMidPhrase(text) || (isLong && /^[a-z]/.test(next.text) && !markerOf(next));
}
