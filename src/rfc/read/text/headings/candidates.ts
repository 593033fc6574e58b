/** Finds the lines that open with a section number, and weighs how much each looks like a heading. */
import { share } from '../../../support/collections';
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
  line: Line;
  /** The table of contents has this number with this title. */
  listed: boolean;
  /** The sum of the evidence: an ordinary heading in column 0 comes to 4. */
  weight: number;
}

/** What the document shows of its own habits. */
interface Style {
  /** Headings start in column 0, at the top level and below it. */
  flushTop: boolean;
  flushBelow: boolean;
  /** The numbers that have a heading just as the table of contents gives it. */
  confirmed: Set<string>;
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
  const listedTitles = new Map<string | undefined, string[]>();
  for (const { number, key } of entries) {
    listedTitles.set(number, [...(listedTitles.get(number) ?? []), key].slice(0, MAX_TITLES_PER_NUMBER));
  }
  // "I" is the ninth letter, unless there is a "II".
  const romanLetters = lines.some(
    (line) => line.gap > 0 && /^(?:A\w{4,7} +)?II(?:[.:]? |\.?$)/.test(line.text),
  );
  const candidates: HeadingCandidate[] = [];
  lines.forEach((line, at) => {
    if (line.text.length > MAX_SHAPED_LINE) return;
    const label = readLabel(line.text, romanLetters) ?? listedLetter(line, listedTitles);
    const candidate = label && candidateAt(lines, at, line, label, listedTitles.get(label.number) ?? []);
    if (candidate) candidates.push(candidate);
  });

  candidates.forEach((candidate, n) => (candidate.weight = shapeWeight(candidate, candidates[n + 1])));
  const style = styleOf(candidates);
  for (const candidate of candidates) candidate.weight += placeWeight(candidate, style);
  return candidates;
}

/** "A Table of Timers" is appendix A only if the table of contents says so. */
function listedLetter({ text }: Line, listedTitles: Map<string | undefined, string[]>): Label | undefined {
  const isListed = text[1] === ' ' && listedTitles.get(text[0])?.includes(titleKey(text.slice(2)));
  return isListed ? readLabel(text.replace(' ', '.')) : undefined;
}

function candidateAt(
  lines: Line[],
  at: number,
  line: Line,
  label: Label,
  keys: string[],
): HeadingCandidate | undefined {
  const before = lines[at - 1];
  const interrupts =
    before &&
    !isSetOff(line) &&
    !(line.indent === 0 && before.indent > 0 && lines[at + 1]?.gap !== 0) &&
    (label.path.length === 1 || (isFull(before) && !endsSentence(before.text)));
  if ((interrupts && keys.length === 0) || isContentsLine(line)) return undefined;
  const title =
    label.length < line.text.length ? readTitle(lines, at, label.length, keys) : titleBelow(lines, at, label);
  const key = titleKey(title.title);
  const listed = keys.some((entry) => sameTitle(entry, key));
  if ((interrupts && !listed) || !(key || label.named)) return undefined;
  return { ...label, ...title, at, line, listed, weight: 0 };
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

function styleOf(candidates: HeadingCandidate[]): Style {
  const isFlush = ({ line }: HeadingCandidate): boolean => line.indent === 0;
  const clear = candidates.filter(({ listed, weight }) => listed || weight >= CLEAR_SHAPE);
  const top = clear.filter(({ path }) => path.length === 1);
  const below = clear.filter(({ path }) => path.length > 1);
  const listed = clear.filter((candidate) => candidate.listed);
  const allListedFlush = listed.length >= MIN_CONFIRMED && listed.every(isFlush);
  return {
    flushTop: top.filter(isFlush).length > 1 || top[0]?.line.indent === 0,
    flushBelow: allListedFlush || share(below, isFlush) >= 0.5,
    confirmed: new Set(listed.map(({ number }) => number)),
  };
}

/** How much it looks like a heading, wherever it stands. */
function shapeWeight(candidate: HeadingCandidate, next: HeadingCandidate | undefined): number {
  const { title, line, path, named, runIn } = candidate;
  const printed = line.text.slice(candidate.length);
  // A section has content; the items of a list and the rows of a table follow one another at once.
  const isItem =
    next?.at === candidate.end && next.path.length === path.length && next.line.indent <= line.indent;
  const evidence: [holds: boolean, weight: number][] = [
    [isTitleCase(title), 1],
    [!isTitleCase(title) && !runIn && /[.:?!,;]$/.test(title), -1.5],
    [isStandardTitle(title), 2],
    [path.length > 1 || named, 1],
    [!isSetOff(line), -2],
    [isItem && !runIn, path.length > 1 ? -1 : -3],
    [path[0] === 0 && !isStandardTitle(title), -2],
    [(path[0] ?? 0) > MAX_CHAPTERS, -6], // 450 File not found
    [path.length === 1 && !named && ENDS_IN_DATE.test(title.slice(-30)), -5], // 7.  Postel, "Title", May 1979.
    [path.length === 1 && candidate.setOff === 'nothing', -1],
    [named && /^[a-z]/.test(title), -4], // Appendix B lists the codes
    [!runIn && (isDrawn(printed) || isLaidOut(printed) || printed.startsWith('=')), -3],
    [title !== '' && !/\p{L}/u.test(title), -3],
  ];
  return evidence.reduce(
    (sum, [holds, weight]) => (holds ? sum + weight : sum),
    SET_OFF_WEIGHTS[candidate.setOff],
  );
}

/** How well its place fits the document's other headings and its table of contents. */
function placeWeight({ line, path, number, listed, title, named }: HeadingCandidate, style: Style): number {
  const top = path.length === 1;
  const unlisted = style.confirmed.has(number) ? -3 : top && style.confirmed.size >= MIN_CONFIRMED ? -1 : 0;
  const byContents = listed ? 5 : unlisted;
  if (line.indent === 0) return byContents + 2;
  if (isCentred(line) && (named || isCapitals(title))) return byContents + 1;
  if (top) return byContents - (style.flushTop ? 4 : 1);
  return byContents - (style.flushBelow ? 3.5 : 0);
}
