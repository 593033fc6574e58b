/** Tells running text from lines whose layout matters. In doubt it is prose: requirements are found there. */
import { hasKeyword } from '../../../language/keywords';
import { share } from '../../../support/collections';
import { endsSentence, isFull, type Line, MAX_SHAPED_LINE } from '../lines';

/** `+-----+`, `======`, `<-----` */
const RULED = /[-=_~*#]{4}|\+[-=]|[-=]\+|<--|-->| ==> /;
/** Most lines have none of these, which is much quicker to tell. */
const RULE_MARK = /[-=_~*#]/;
/** `|  a  |`, `\     \` */
const BARRED = /^[|\\](?![A-Za-z])|[|\\]$|\| {2}| {2}\|/;
/** A gap of three spaces that no sentence's end explains. */
const COLUMN_GAP = /[^\s.:;?!,)"] {3}|\S {5}/;
const CODE_STARTS = [
  /[\w<>.[\]-]{1,60} +(?:=\/?|:=) /, // rule = 1*DIGIT
  /[{}]|\S{1,60};$/, // } Random;
  /<[/?!]?[\w:-]{1,60}(?:>$|><| [\w:]{1,40}=)/, // <name id="1">
  /"[^"]{1,60}" ?: /, // "key": 1
  /\/\*|\*\/|\/\/|;|#|--/, // comments
  /\( \d\.\d/, // ( 2.5.6.11 NAME 'top'
  /[CS]: /, // a dialogue of client and server
];
const CODE_START = new RegExp(`^(?:${CODE_STARTS.map(({ source }) => source).join('|')})`);
/** `if (x) {`, `f(x);`, `opaque id<0..32>;` */
const CODE_END = /(?:[{}]|\*\/|\S\(\S{0,32}\);|>;|\} \w+;)$/;
const COMMENT = /^(?:\/\*|\/\/|;|#|--|\* )/;
/** Most lines hold none of these, and need no closer look. */
const UNUSUAL = /[|\\=_~*#+<>{};:/]|--| {3}|^\( /;

const WORD = /^[("'“[_*]{0,3}\p{L}[\p{L}'’/-]{0,40}[)"'”\].,;:!?_*]{0,4}$/u;
/** The small words that sentences are made with, and names, labels and code are not. */
const FUNCTION_WORD =
  /(?:^| )(?:[Tt]he|[Aa]n|a|of|to|is|are|be|and|or|[Ii]n|[Ff]or|that|[Tt]his|with|by|[Aa]s|on|not|[Ii]t|[Ii]f|[Ss]ee|has|from|was|will|can|may|must|should|MUST|SHOULD|SHALL|MAY)(?= )/;
/** `MAY ( cn $ sn )` in an LDAP schema, and `::=` in any grammar */
const GRAMMAR = /::=|\b(?:MUST|MAY) +\( /;

const SAMPLED_LINES = 8;
const SAMPLED_CHARACTERS = 400;
const ENDING_CHARACTERS = 32;
/** Shares of a passage's lines, or of its words. */
const SOME = 0.3;
const HALF = 0.5;
const MOST = 0.7;
const NEARLY_ALL = 0.9;

export function isRuled(text: string): boolean {
  return RULE_MARK.test(text) && RULED.test(text.slice(0, MAX_SHAPED_LINE));
}

export function isDrawn(text: string): boolean {
  const hasBar = text.includes('|') || text.includes('\\');
  return (hasBar && BARRED.test(text.slice(0, MAX_SHAPED_LINE))) || isRuled(text);
}

export function isLaidOut(text: string): boolean {
  return text.includes('   ') && COLUMN_GAP.test(text.slice(0, MAX_SHAPED_LINE));
}

export function isCodeLine(text: string): boolean {
  return CODE_START.test(text) || CODE_END.test(text.slice(-ENDING_CHARACTERS)) || /::=| {2};/.test(text);
}

/** OPTIONAL alone makes no sentence: it also labels the parts of figures, examples and ASN.1. */
export function hasRuleWord(text: string): boolean {
  return hasKeyword(text) && hasKeyword(text.replaceAll('OPTIONAL', ''));
}

export function hasFunctionWord(text: string): boolean {
  return FUNCTION_WORD.test(text);
}

/** It stops on a word that no sentence or term ends with. */
export function endsMidPhrase(text: string): boolean {
  return / (?:the|an?|of|to|is|are|be|in|for|that|with|by|MUST|SHALL|SHOULD)$/.test(text.slice(-8));
}

function wordsOf(text: string): string[] {
  return text.slice(0, SAMPLED_CHARACTERS).split(/ +/);
}

export function wordCount(text: string): number {
  return wordsOf(text).length;
}

function wordShare(text: string): number {
  return share(wordsOf(text), (word) => WORD.test(word));
}

/** Words, as against numbers and signs, make up half of it. */
export function isWordy(text: string): boolean {
  return wordShare(text) >= HALF;
}

/** Wider than justified text ever spaces its words. */
export function hasWideGap(text: string): boolean {
  return text.includes('      ');
}

function hasLayout({ text, room }: Line): boolean {
  if (!UNUSUAL.test(text)) return false;
  if (isDrawn(text) || isCodeLine(text)) return true;
  const isJustified = room < 0 && !hasWideGap(text) && hasFunctionWord(text);
  return isLaidOut(text) && !isJustified;
}

/** Nothing in it is drawn, aligned or code: a name, an address, a label, if not a sentence. */
export function isPlain(lines: Line[]): boolean {
  return !lines.slice(0, SAMPLED_LINES).some(hasLayout);
}

/** A full line of words that runs on into the next, whatever comes after. */
function opensAsSentence([first, second]: Line[]): boolean {
  if (!first || !second || !isFull(first) || !/^[A-Z]/.test(first.text) || !/^[a-z]+ /.test(second.text))
    return false;
  return isPlain([first, second]) && hasFunctionWord(first.text) && wordShare(first.text) >= MOST;
}

export function readsAsProse(lines: Line[]): boolean {
  const sample = lines.slice(0, SAMPLED_LINES);
  const last = lines.at(-1);
  if (!last || share(sample, (line) => COMMENT.test(line.text)) > HALF) return false;
  const laidOut = share(sample, hasLayout);
  const closes = endsSentence(last.text);
  const flows = share(sample.slice(0, -1), isFull) > HALF;
  const hasFunctionWords = sample.some((line) => hasFunctionWord(line.text));
  if (laidOut === 0 && flows && closes && hasFunctionWords) return true;
  if (!hasFunctionWords && laidOut > 0 && !(flows && closes)) return false;

  const text = sample.map((line) => line.text).join(' ');
  if (GRAMMAR.test(text)) return flows && closes && wordShare(text) >= MOST;
  if (laidOut > 0 && !hasFunctionWords) return false;
  if (opensAsSentence(sample)) return true;
  const words = wordShare(text);
  if (laidOut > HALF)
    return closes && words >= MOST && !sample.some((line) => isDrawn(line.text) || hasWideGap(line.text));
  if (laidOut > 0) return closes ? words >= HALF : flows && words >= MOST;
  if (hasRuleWord(text)) return true;
  if (flows) return words >= (closes ? SOME : hasFunctionWords ? HALF : NEARLY_ALL);
  if (closes) return hasFunctionWords ? words >= SOME : words >= HALF && sample.length === 1;
  return hasFunctionWords && words >= MOST && (sample.length === 1 || /^[a-z]/.test(last.text));
}
