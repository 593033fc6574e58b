/** Finds numbered headings. Each line that opens with a number is weighed, and the order of numbers decides. */
import { isDrawn, isLaidOut } from '../blocks/prose';
import { type Entry, isContentsLine } from '../contents';
import { endsSentence, isCentred, isFull, type Line, MAX_SHAPED_LINE, share } from '../lines';
import { type Label, readLabel } from './numbers';
import { bestChain } from './order';
import {
  type Heading,
  isCapitals,
  isCustomary,
  isTitleCase,
  readTitle,
  type Title,
  titleKey,
} from './titles';

interface Candidate extends Label, Title {
  at: number;
  line: Line;
  /** The table of contents has this number with this title. */
  listed: boolean;
  weight: number;
}

/** What the document shows of its own habits. */
interface Style {
  /** Headings start in column 0, at the top level and below it. */
  flushTop: boolean;
  flushBelow: boolean;
  /** The numbers that have a heading just as the table of contents gives it. */
  confirmed: Set<string>;
  /** The top level is listed in the table of contents. */
  hasContents: boolean;
}

/** Evidence enough to keep a heading whose number is out of order, or used twice. */
const BEYOND_DOUBT = 5;
const MIN_WEIGHT = -2;
const KEY_PREFIX = 12;
const MAX_TITLES_PER_NUMBER = 8;

export function findNumbered(lines: Line[], entries: Entry[]): Heading[] {
  const candidates = findCandidates(lines, entries);
  const style = styleOf(candidates);
  for (const candidate of candidates)
    candidate.weight = shapeWeight(candidate) + placeWeight(candidate, style);

  const plausible = candidates.filter(({ weight }) => weight >= MIN_WEIGHT);
  const chainOf = (series: Label['series'], from = 0): Candidate[] =>
    bestChain(plausible.filter((c) => c.series === series && (c.named || c.listed || c.at >= from)));
  const roman = chainOf('roman');
  const chapters = roman.filter(({ named }) => !named);
  // Under chapters I, II, III, a "1." or an "A." counts afresh in each, and names no one section.
  const digits = chainOf(
    'digits',
    chapters.length > 1 && (chapters[0]?.at ?? 0) < (chainOf('digits')[0]?.at ?? 0) ? Infinity : 0,
  );
  const main = digits.length > chapters.length ? digits : chapters;
  const letters = chainOf('letters', main[Math.floor(main.length * 0.6)]?.at ?? 0);
  const chosen = new Set([...digits, ...letters, ...roman.filter((c) => c.named || main === chapters)]);
  const taken = new Set([...chosen].map(({ number, title }) => number + titleKey(title)));

  return candidates
    .filter((c) => chosen.has(c) || (c.weight >= BEYOND_DOUBT && !taken.has(c.number + titleKey(c.title))))
    .map(({ at, end, number, title, path, runIn }) => ({
      at,
      end,
      number,
      title,
      runIn,
      depth: path.length,
    }));
}

function findCandidates(lines: Line[], entries: Entry[]): Candidate[] {
  const listedTitles = new Map<string | undefined, string[]>();
  for (const { number, key } of entries) {
    listedTitles.set(number, [...(listedTitles.get(number) ?? []), key].slice(0, MAX_TITLES_PER_NUMBER));
  }
  const romanLetters = lines.some(
    (line) => line.gap > 0 && /^(?:A\w{4,7} )?II\b[.: ]?(?: |$)/.test(line.text),
  );
  return lines.flatMap((line, at) => {
    const label = line.text.length <= MAX_SHAPED_LINE ? readLabel(line.text, romanLetters) : undefined;
    if (!label || isContentsLine(line)) return [];
    const keys = listedTitles.get(label.number) ?? [];
    const title = titleAfter(lines, at, label, keys);
    const key = titleKey(title.title);
    const listed = keys.some((entry) => sameTitle(entry, key));
    const before = lines[at - 1];
    const interrupts = line.gap === 0 && before && isFull(before) && !endsSentence(before.text);
    if (line.gap === 0 && !listed && (interrupts || label.path.length === 1)) return [];
    return key || label.named ? [{ ...label, ...title, at, line, listed, weight: 0 }] : [];
  });
}

/** "APPENDIX A" may stand alone, with its title on the next line. */
function titleAfter(lines: Line[], at: number, label: Label, keys: string[]): Title {
  const next = lines[at + 1];
  if (label.length < (lines[at]?.text.length ?? 0)) {
    const title = readTitle(lines, at, label.length, keys);
    // `2.  Terms` directly over `2.1.  Words` is two headings.
    const stacked = title.end > at + 1 && next && readLabel(next.text)?.number.startsWith(`${label.number}.`);
    return stacked
      ? readTitle(lines.slice(at, at + 1), 0, label.length) && {
          ...readTitle([lines[at] as Line], 0, label.length),
          end: at + 1,
        }
      : title;
  }
  const below = next && label.named && !readLabel(next.text) ? readTitle(lines, at + 1, 0, keys) : undefined;
  if (below?.standsAlone && isTitleCase(below.title) && !endsSentence(below.title) && !isDrawn(below.title))
    return below;
  return { title: '', end: at + 1, standsAlone: next?.gap !== 0, underlined: false };
}

/** Tables of contents shorten titles, and headings add to them. */
function sameTitle(a: string, b: string): boolean {
  return a === b || (Math.min(a.length, b.length) >= KEY_PREFIX && (a.startsWith(b) || b.startsWith(a)));
}

function styleOf(candidates: Candidate[]): Style {
  const clear = candidates.filter((c) => c.listed || shapeWeight(c) >= 2);
  const isFlush = ({ line }: Candidate): boolean => line.indent === 0;
  const top = clear.filter((c) => c.path.length === 1);
  const below = clear.filter((c) => c.path.length > 1);
  const listed = candidates.filter((c) => c.listed);
  const listedFlush = listed.length > 2 && share(listed, isFlush) > 0.9;
  const flushTop = top.filter(isFlush).length >= 2;
  return {
    flushTop,
    flushBelow: share(below, isFlush) > 0.5 || (listedFlush && below.every((c) => !c.listed || isFlush(c))),
    confirmed: new Set(listed.map(({ number }) => number)),
    hasContents: listed.filter((c) => c.path.length === 1).length > 2,
  };
}

/** How much it looks like a heading, wherever it stands. */
function shapeWeight({
  title,
  line,
  length,
  standsAlone,
  underlined,
  runIn,
  path,
  named,
}: Candidate): number {
  const printed = line.text.slice(length);
  let weight = standsAlone ? 1 : runIn || !isFull(line) ? 0 : -2;
  if (isTitleCase(title)) weight += 1;
  else if (endsSentence(title) || /[,;]$/.test(title)) weight -= 1.5;
  if (underlined || isCustomary(title)) weight += 2;
  if (path.length > 1 || named) weight += 1;
  if (line.gap === 0) weight -= 2;
  if (named && /^[a-z]/.test(title)) weight -= 3;
  if (!runIn && (isDrawn(printed) || isLaidOut(printed))) weight -= 3;
  if (title && !/\p{L}/u.test(title)) weight -= 3;
  return weight;
}

/** How well its place fits the document's other headings and its table of contents. */
function placeWeight({ line, path, number, listed, title, named }: Candidate, style: Style): number {
  const top = path.length === 1;
  const flushExpected = top ? style.flushTop : style.flushBelow;
  let weight = listed ? 5 : style.confirmed.has(number) ? -3 : top && style.hasContents ? -1 : 0;
  if (line.indent === 0) weight += 2;
  else if (isCentred(line) && (named || isCapitals(title))) weight += 1;
  else if (flushExpected) weight -= top ? 4 : 3.5;
  else if (top) weight -= 1;
  return weight;
}
