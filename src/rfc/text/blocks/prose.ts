/** Tells running text from lines whose layout matters. In doubt it is prose: requirements are found there. */
import { endsSentence, isFull, type Line, MAX_SHAPED_LINE, share } from '../lines';

/** `+-----+`, `|  a  |`, `<------`, `/     \` */
const DRAWN = /[-=_~*#]{4}|\+[-=]|[-=]\+|^[|\\]|[|\\]$|\|  |  \||<--|-->/;
/** A gap of three spaces that no sentence's end explains. */
const COLUMN_GAP = /[^\s.:;?!,)"] {3}|\S {5}/;
/** `a ::= b`, `rule = 1*DIGIT`, `if (x) {`, `f(x);`, `<tag>`, `"key": 1`, and the comments of many languages */
const CODE =
  /::=|^[\w<>.[\]-]{1,60} +(?:=\/?|:=) |[{}]$|^[{}]|^\S{1,60};$|\);$|^<[/?!]?[\w:-]{1,60}(?:>$|><| [\w:]{1,40}=)|^"[^"]{1,60}" ?: |^(?:\/\*|\*\/|\/\/|;|#|--)|\*\/$|\s\s;|^[CS]: /;
const COMMENT = /^(?:\/\*|\/\/|;|#|--|\* )/;
const WORD = /^[("'“[_*]{0,3}\p{L}[\p{L}'’/-]{0,40}[)"'”\].,;:!?_*]{0,4}$/u;
/** The small words that sentences are made with, and names, labels and code are not. */
const GLUE =
  /(?:^| )(?:[Tt]he|[Aa]n|a|of|to|is|are|be|and|or|[Ii]n|[Ff]or|that|[Tt]his|with|by|[Aa]s|on|not|[Ii]t|[Ii]f|[Ss]ee|has|from|was|will|can|may|must|should|MUST|SHOULD|SHALL|MAY)(?= )/;
const KEYWORD = /\b(?:MUST|SHALL|SHOULD|MAY|RECOMMENDED|REQUIRED)\b/;

const SAMPLED_LINES = 8;
const SAMPLED_CHARACTERS = 400;

function shaped(text: string): string {
  return text.length > MAX_SHAPED_LINE ? text.slice(0, MAX_SHAPED_LINE) : text;
}

export function isDrawn(text: string): boolean {
  return DRAWN.test(shaped(text));
}

export function isLaidOut(text: string): boolean {
  return COLUMN_GAP.test(shaped(text));
}

export function isCodeLine(text: string): boolean {
  return CODE.test(shaped(text));
}

export function hasKeyword(text: string): boolean {
  return KEYWORD.test(text);
}

export function hasGlue(text: string): boolean {
  return GLUE.test(text);
}

export function wordsOf(text: string): string[] {
  return text.slice(0, SAMPLED_CHARACTERS).split(/ +/);
}

export function wordShare(text: string): number {
  return share(wordsOf(text), (word) => WORD.test(word));
}

/** Justified text has wide gaps too, but on lines that are full and all of words. */
function isOdd(line: Line): boolean {
  if (isDrawn(line.text) || isCodeLine(line.text)) return true;
  return isLaidOut(line.text) && !(line.room < 0 && !/ {6}/.test(shaped(line.text)) && hasGlue(line.text));
}

/** Nothing in it is drawn, aligned or code: a name, an address, a label, if not a sentence. */
export function isPlain(lines: Line[]): boolean {
  return !lines.slice(0, SAMPLED_LINES).some(isOdd);
}

export function readsAsProse(lines: Line[]): boolean {
  const sample = lines.slice(0, SAMPLED_LINES);
  const last = lines.at(-1);
  if (!last || share(sample, (line) => COMMENT.test(line.text)) > 0.5) return false;
  const text = sample.map((line) => line.text).join(' ');
  const odd = share(sample, isOdd);
  const closes = endsSentence(last.text);
  const flows = sample.length > 1 && share(sample.slice(0, -1), isFull) >= 0.6;
  const glued = hasGlue(text);
  if (odd === 0 && flows && closes && glued) return true;

  const words = wordShare(text);
  if (odd > 0.5)
    return (
      glued &&
      closes &&
      words >= 0.7 &&
      !/::=|^\/\*/.test(text) &&
      !sample.some((line) => isDrawn(line.text) || / {6}/.test(line.text))
    );
  if (odd > 0)
    return glued && words >= 0.5 && (flows || closes) && (closes || words >= 0.7) && !text.includes('::=');
  if (hasKeyword(text)) return true;
  if (flows) return words >= (closes ? 0.3 : glued ? 0.5 : 0.9);
  if (closes) return words >= (glued ? 0.3 : 0.5) && (glued || sample.length === 1);
  return glued && words >= 0.7 && (sample.length === 1 || /^[a-z]/.test(last.text));
}
