/** What the title of a section looks like, and how far it runs. */
import { markerOf } from '../blocks/markers';
import { hasFunctionWord, hasRuleWord } from '../blocks/prose';
import { endsSentence, isFull, type Line, restOf, runAt } from '../lines';
import { unwrap, unwrapLines } from '../unwrap';
import { readLabel } from './numbers';

export interface Heading {
  /** Its first line, and the line after its last. */
  at: number;
  end: number;
  title: string;
  number?: string;
  depth: number;
  /** Body text that starts on the heading's own line. */
  runIn?: Line;
}

export interface Title extends Pick<Heading, 'end' | 'title' | 'runIn'> {
  /** What sets it off from the text after it. A numbered paragraph has no title, and goes by its first words. */
  setOff: 'blank' | 'rule' | 'line' | 'punctuation' | 'nothing';
}

/** The sections that RFCs have by custom, numbered or not. */
const STANDARD_TITLE =
  /^(?:abstract|statusofth(?:is|e)(?:memo|document|rfc)|(?:full)?copyright(?:notice|statement)?|iesgnotes?|intellectualproperty\w{0,20}|acknowled?ge?ments?|contributors|(?:author|editor|chair)s?address(?:es)?|(?:normative|informative)?references|bibliography|(?:security|iana)considerations?|introduction|preface|foreword|glossary|index|appendix|appendices)$/;

const MAX_TITLE_LINES = 4;
const MAX_RUN_IN_TITLE = 60;
const FIRST_WORDS = 6;
const UNDERLINE = /^[-=_~*][-=_~* ]{2,}$/;
/** `Title     The body`, `Title.  The body`, `Title:  The body`, `Title -- The body` */
const RUN_IN = /(?<=\S)(?: {2,}|[.:] {1,2}| --? )(?=[A-Z])/;

/** Letters and digits alone, to compare a heading with its entry in the table of contents. */
export function titleKey(title: string): string {
  return title.toLowerCase().replace(/[^a-z0-9\u00c0-\u1fff]+/g, '');
}

export function isStandardTitle(title: string): boolean {
  return STANDARD_TITLE.test(titleKey(title));
}

export function isCapitals(title: string): boolean {
  return /[A-Z]{3}/.test(title) && !/[a-z]{2}/.test(title);
}

/** Most of its longer words start with a capital. */
export function isTitleCase(title: string): boolean {
  const count = (words: RegExp): number => title.match(words)?.length ?? 0;
  return /^[^a-z]/.test(title) && count(/ [a-z][A-Za-z]{3}/g) * 2 <= count(/(?:^| )[A-Z][A-Za-z]{3}/g);
}

export function isUnderline(line: Line | undefined): boolean {
  return line?.gap === 0 && UNDERLINE.test(line.text);
}

export function standsAlone({ setOff }: Title): boolean {
  return setOff === 'blank' || setOff === 'rule';
}

/** The title that starts at a position of a line. `listed` holds the keys that the contents give for it. */
export function readTitle(lines: Line[], at: number, from: number, listed: string[] = []): Title {
  const run = titleLines(lines, at).map((line, n) => (n ? line : restOf(line, from)));
  const spanning = (count: number): Title => {
    const setOff = isUnderline(run[count]) ? 'rule' : count === run.length ? 'blank' : 'line';
    return { title: unwrapLines(run.slice(0, count)), end: at + count + Number(setOff === 'rule'), setOff };
  };
  const [first] = run;
  const rule = run.findIndex(isUnderline);
  if (!first || run.length === 1 || rule > 0) return spanning(Math.max(rule, 1));

  const wrapped = wrappedLines(first, run, lines[at]?.indent ?? 0);
  const whole = spanning(wrapped);
  const isSentence = endsSentence(whole.title) && !isTitleCase(whole.title) && !headsText(lines, at, whole);
  if (wrapped === run.length && wrapped <= MAX_TITLE_LINES && !isSentence) return whole;
  const asListed =
    listed.length > 0 ? run.findLastIndex((_, n) => listed.includes(titleKey(spanning(n + 1).title))) : -1;
  if (asListed >= 0) return spanning(asListed + 1);
  return wrapped === 1 || (isTitleCase(first.text) && !hasFunctionWord(run[1]?.text ?? ''))
    ? spanning(1)
    : runInTitle(first, at);
}

/** A question or a sentence is a title all the same when it hangs over a text of its own. */
function headsText(lines: Line[], at: number, { title, end }: Title): boolean {
  const [first, last, below] = [lines[at], lines[end - 1], lines[end]];
  if (!first || !last || !below || hasRuleWord(title) || title.endsWith(':') || readLabel(below.text))
    return false;
  return title.endsWith('?') || (first.indent < below.indent && below.indent < last.indent);
}

/** `2.  Terms` directly over `2.1.  Words` is two headings. */
function titleLines(lines: Line[], at: number): Line[] {
  const run = runAt(lines, at, MAX_TITLE_LINES + 1);
  const [first, second] = run;
  const below = second && readLabel(second.text)?.number;
  return first && below?.startsWith(`${readLabel(first.text)?.number}.`) ? [first] : run;
}

/** A title wraps when its line is full; a short line with the next one hung under it is wrapped by hand. */
function wrappedLines(first: Line, run: Line[], indent: number): number {
  const second = run.length === 2 ? run[1] : undefined;
  const hangs = second && second.indent > indent && !endsSentence(second.text) && !markerOf(second);
  if (hangs && (second.indent === first.indent || first.room < first.text.length / 2)) return 2;
  return run.findIndex((line, n) => n === run.length - 1 || !isFull(line)) + 1;
}

function runInTitle(line: Line, at: number): Title {
  const divide = RUN_IN.exec(line.text.slice(0, MAX_RUN_IN_TITLE));
  const title = unwrap([line.text.slice(0, divide?.index)]);
  // A full stop or two spaces may stand in any paragraph: what comes before them must be no sentence.
  const isWeak = /^(?:\. +| {2})$/.test(divide?.[0] ?? '');
  if (divide && (!isWeak || !hasFunctionWord(`${title} `) || (isTitleCase(title) && title.includes(' ')))) {
    const runIn = restOf(line, divide.index + divide[0].length);
    return { title, end: at + 1, setOff: 'punctuation', runIn };
  }
  const firstWords = title.split(' ', FIRST_WORDS).join(' ');
  return { title: `${firstWords} ...`, end: at + 1, setOff: 'nothing', runIn: line };
}
