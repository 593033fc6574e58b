/** Splits a paragraph into sentences. Paragraphs hold single spaces, so only the words can tell. */
import { MODAL, startsWithModal } from './keywords';

interface Sentence {
  text: string;
  /** Where it starts in the paragraph. */
  start: number;
}

/** A full stop, question or exclamation mark, whatever closes around it, and a space. */
const STOP = /[.?!]["'”’)\]*_]{0,4} /g;
/** Never last in a sentence: "e.g. TLS", "cf. Section 3", "Dr. Postel". */
const LEADS_ON = /^(?:e\.?g|i\.?e|cf|c\.f|vs?|viz|a\.k\.a|aka|w\.r\.t|resp|incl|esp|approx|mrs?|dr|prof)$/i;
/** An abbreviation before a number or a citation, a word like any other elsewhere: "Sec. 4", "et al. [3]". */
const BEFORE_NUMBER =
  /^(?:sect?|figs?|no|nos|vol|pp?|ch|chap|eq|ref|rev|ver|para|app|rec|std|al|max|min|etc|ex)$/i;
/** Ends a sentence only before a word that opens one: "the U.S. Government", "etc. MUST", "J. Postel". */
const MAY_END = /^(?:(?:[A-Za-z]\.){1,4}[A-Za-z]|etc|al|inc|ltd|corp|co|jr|st|ph\.d|\.+)$/i;
const OPENS_SENTENCE =
  /^["(]?(?:A|An|The|This|That|These|Those|It|Its|If|In|For|When|Where|While|However|Note|See|Each|Any|All|As|On|To|We|They|There|Such|Some|Other|Otherwise|Thus|Therefore|Since|Because|Although|Also|But|By|With|Once|Upon|No|One|Both)\b/;
const NAME_NEXT = new RegExp(String.raw`^(?:[a-z]+[A-Z_\d-]|(?!which|that)\w+ (?:${MODAL}|is)\b)`);
/** How far the rules look to either side of a stop. */
const REACH = 40;
/** A bracket that stays open longer than this is taken for a stray one. */
const MAX_BRACKETED = 500;

export function splitSentences(paragraph: string): Sentence[] {
  const sentences: Sentence[] = [];
  let start = 0;
  for (let stop = STOP.exec(paragraph); stop; stop = STOP.exec(paragraph)) {
    const next = STOP.lastIndex;
    if (isBracketed(paragraph, start, next) || !endsSentence(paragraph, start, stop.index, next)) continue;
    sentences.push({ text: paragraph.slice(start, next - 1), start });
    start = next;
  }
  if (start < paragraph.length) sentences.push({ text: paragraph.slice(start), start });
  return sentences;
}

/** A bracket that opens a sentence holds whole sentences; one that opens inside a sentence is part of it. */
function isBracketed(paragraph: string, start: number, at: number): boolean {
  const before = paragraph.slice(Math.max(start + 1, at - MAX_BRACKETED), at);
  if (!before.includes('(')) return false;
  let open = before.length;
  for (let depth = 0; depth < 1; depth += nesting(before[open])) if (--open < 0) return false;
  const after = paragraph.slice(at, at + MAX_BRACKETED + 1 - (before.length - open));
  let close = -1;
  for (let depth = 1; depth > 0; depth += nesting(after[close])) if (++close === after.length) return false;
  return true;
}

function nesting(character: string | undefined): number {
  return Number(character === '(') - Number(character === ')');
}

function endsSentence(paragraph: string, start: number, stop: number, next: number): boolean {
  const before = paragraph.slice(Math.max(start, stop - REACH), stop);
  const after = paragraph.slice(next, next + REACH);
  const token = before.slice(before.lastIndexOf(' ') + 1);
  const word = token.replace(/^["'“‘([]+/, '');
  const isBare = next === stop + 2;
  const startsLowerCase = /^\p{Ll}/u.test(after);

  // The mark is itself the subject: a "." separator, the '?' Character
  if (!word && token) return !isBare && OPENS_SENTENCE.test(after);
  if (/^[,;:.)=]/.test(after) && !/^[.:]\w/.test(after)) return false;
  if (!isBare || paragraph[stop] !== '.') return !startsLowerCase && !startsWithModal(after);
  if (LEADS_ON.test(word)) return false;
  // A counter that opens the sentence: "1. The client", "b. If"
  if (before === token && /^(?:\d{1,2}|[a-zA-Z])$/.test(word)) return false;
  if (BEFORE_NUMBER.test(word) && /^[\d[(]/.test(after)) return OPENS_SENTENCE.test(after);
  if (MAY_END.test(word)) {
    if (word.toLowerCase() === 'etc') return /^["(]?\p{Lu}/u.test(after) && !startsWithModal(after);
    return OPENS_SENTENCE.test(after);
  }
  if (/^[A-Z]$/.test(word)) return !startsLowerCase && !isInitial(before, after);
  // Names in code open sentences in lower case: "... is sent. max_age MUST be", "... is set. iSCSI targets"
  if (startsLowerCase) return word.length > 1 && (NAME_NEXT.test(after) || /^[a-z]{4,}$/.test(word));
  return word !== '' || OPENS_SENTENCE.test(after);
}

/** "by J. Postel" and "Postel, J. B.", but not "in Appendix A. Servers" or "to host B. The". */
function isInitial(before: string, after: string): boolean {
  if (/^[A-Z]\. /.test(after)) return true;
  if (OPENS_SENTENCE.test(after) || !/^\p{Lu}\p{Ll}/u.test(after)) return false;
  return /(?:^|[,.(] ?|\b(?:by|and|to|from|with|of) )[A-Z]$/.test(before);
}
