/** Finds the lines that open with a section number, and weighs how much each looks like a heading. */
import { groupBy, share } from '../../../support/collections';
import { isDrawn, isLaidOut, wordCount } from '../blocks/prose';
import { type ContentsEntry, isContentsLine } from '../contents';
import { endsSentence, isCentred, isFull, isSetOff, type Line, MAX_SHAPED_LINE } from '../lines';
import { type Label, readLabel } from './numbers';
import {
  isCapitals,
  isStandardTitle,
  isTitleCase,
  readTitle,
  standsAlone,
  type Title,
  titleKey,
} from './titles';

export interface HeadingCandidate extends Label, Title {
  at: number;
  /** The title's letters and digits. */
  key: string;
  line: Line;
  /** The table of contents has this number with this title. */
  listed: boolean;
  /** The sum of the evidence: an ordinary heading in column 0 comes to 4. */
  weight: number;
}

const SET_OFF_WEIGHTS: Record<Title['setOff'], number> = {
  rule: 3,
  blank: 1,
  line: 0,
  punctuation: 0,
  nothing: -2.5,
};
const ENDS_IN_DATE = /(?:[,(]|\b(?:\w+(?:ary|ber)|March|April|May|June|July|August)) ?19\d\d\b/;
const CLEAR_SHAPE = 2;
const MAX_CHAPTERS = 99;
const MIN_CONFIRMED = 3;
const KEY_PREFIX = 12;
const MAX_TITLES_PER_NUMBER = 8;
const MAX_PLAIN_TITLE_WORDS = 6;

export function findCandidates(lines: Line[], entries: ContentsEntry[]): HeadingCandidate[] {
  const listed = groupBy(entries, ({ number }) => number);
  const keysOf = (number: string): string[] =>
    listed
      .get(number)
      ?.slice(0, MAX_TITLES_PER_NUMBER)
      .map(({ key }) => key) ?? [];
  // "I" is the ninth letter, unless there is a "II".
  const romanLetters = lines.some(
    (line) => line.gap > 0 && /^(?:A\w{4,7} +)?II(?:[.:]? |\.?$)/.test(line.text),
  );
  const candidates: HeadingCandidate[] = [];
  lines.forEach((line, at) => {
    const { text } = line;
    if (text.length > MAX_SHAPED_LINE) return;
    // "A Table of Timers" is appendix A only if the table of contents says so.
    const isListedLetter = text[1] === ' ' && keysOf(text.charAt(0)).includes(titleKey(text.slice(2)));
    const label =
      readLabel(text, romanLetters) ?? (isListedLetter ? readLabel(text.replace(' ', '.')) : undefined);
    const candidate = label && candidateAt(lines, at, label, keysOf(label.number));
    if (candidate) candidates.push(candidate);
  });

  candidates.forEach((candidate, n) => (candidate.weight = shapeWeight(candidate, candidates[n + 1])));
  weighPlaces(candidates);
  return candidates;
}

function candidateAt(lines: Line[], at: number, label: Label, keys: string[]): HeadingCandidate | undefined {
  const [before, line] = [lines[at - 1], lines[at] as Line];
  const interrupts =
    before &&
    !isSetOff(line) &&
    !(line.indent === 0 && before.indent > 0 && lines[at + 1]?.gap !== 0) &&
    (label.path.length === 1 || (isFull(before) && !endsSentence(before.text)));
  if ((interrupts && keys.length === 0) || isContentsLine(line)) return undefined;
  const { title, end, runIn, setOff } =
    label.length < line.text.length ? readTitle(lines, at, label.length, keys) : titleBelow(lines, at, label);
  const key = titleKey(title);
  const listed = keys.some((entry) => sameTitle(entry, key));
  if ((interrupts && !listed) || !(key || label.named)) return undefined;
  const { number, series, path, named, length } = label;
  return { number, series, path, named, length, title, end, runIn, setOff, at, key, line, listed, weight: 0 };
}

/** "APPENDIX A" may stand alone, with its title on the next line. */
function titleBelow(lines: Line[], at: number, label: Label): Title {
  const next = lines[at + 1];
  if (next && label.named && !readLabel(next.text)) {
    const below = readTitle(lines, at + 1, 0);
    const { title } = below;
    const isTitle = isTitleCase(title) || (/^[A-Z]/.test(title) && wordCount(title) <= MAX_PLAIN_TITLE_WORDS);
    if (standsAlone(below) && isTitle && !endsSentence(title) && !isDrawn(title) && !isLaidOut(next.text))
      return below;
  }
  return { title: '', end: at + 1, setOff: next?.gap === 0 ? 'line' : 'blank' };
}

/** Tables of contents shorten titles, and headings add to them. */
function sameTitle(a: string, b: string): boolean {
  return a === b || (Math.min(a.length, b.length) >= KEY_PREFIX && (a.startsWith(b) || b.startsWith(a)));
}

/** How much it looks like a heading, wherever it stands. */
function shapeWeight(candidate: HeadingCandidate, next: HeadingCandidate | undefined): number {
  const { title, key, line, path, named, runIn, setOff } = candidate;
  const printed = line.text.slice(candidate.length);
  // A section has content; the items of a list and the rows of a table follow one another at once.
  const isItem =
    next?.at === candidate.end && next.path.length === path.length && next.line.indent <= line.indent;
  const chapter = path[0] ?? 0;
  let weight = SET_OFF_WEIGHTS[setOff];
  if (isTitleCase(title)) weight += 1;
  else if (!runIn && /[.:?!,;]$/.test(title)) weight -= 1.5;
  if (isStandardTitle(key)) weight += 2;
  else if (chapter === 0) weight -= 2;
  if (path.length > 1 || named) weight += 1;
  else if (ENDS_IN_DATE.test(title.slice(-30))) weight -= 5; // 7.  Postel, "Title", May 1979.
  if (!isSetOff(line)) weight -= 2;
  if (isItem && !runIn) weight -= path.length > 1 ? 1 : 3;
  if (chapter > MAX_CHAPTERS) weight -= 6; // 450 File not found
  if (path.length === 1 && setOff === 'nothing') weight -= 1;
  if (named && /^[a-z]/.test(title)) weight -= 4; // Appendix B lists the codes
  if (!runIn && (isDrawn(printed) || isLaidOut(printed) || printed.startsWith('='))) weight -= 3;
  if (title !== '' && !/\p{L}/u.test(title)) weight -= 3;
  return weight;
}

/** Adds how well each one's place fits the document's other headings and its table of contents. */
function weighPlaces(candidates: HeadingCandidate[]): void {
  const isFlush = ({ line }: HeadingCandidate): boolean => line.indent === 0;
  const clear = candidates.filter(({ listed, weight }) => listed || weight >= CLEAR_SHAPE);
  const top = clear.filter(({ path }) => path.length === 1);
  const below = clear.filter(({ path }) => path.length > 1);
  const inContents = clear.filter(({ listed }) => listed);
  const confirmed = new Set(inContents.map(({ number }) => number));
  // Whether this document's headings start in column 0, at the top level and below it.
  const flushTop = top.filter(isFlush).length > 1 || top[0]?.line.indent === 0;
  const flushBelow =
    (inContents.length >= MIN_CONFIRMED && inContents.every(isFlush)) || share(below, isFlush) >= 0.5;

  for (const candidate of candidates) {
    const { line, path, number, listed, title, named } = candidate;
    if (listed) candidate.weight += 5;
    else if (confirmed.has(number)) candidate.weight -= 3;
    else if (path.length === 1 && confirmed.size >= MIN_CONFIRMED) candidate.weight -= 1;

    if (line.indent === 0) candidate.weight += 2;
    else if (isCentred(line) && (named || isCapitals(title))) candidate.weight += 1;
    else if (path.length === 1) candidate.weight -= flushTop ? 4 : 1;
    else if (flushBelow) candidate.weight -= 3.5;
  }
}
