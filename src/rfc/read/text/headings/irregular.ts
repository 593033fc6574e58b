/** A second search, between the headings that the first one found, for those that break their RFC's own pattern. */
import { KEYWORD } from '../../../language/keywords';
import { isCodeLine, isDrawn, isLaidOut, readsAsProse, wordCount } from '../blocks/prose';
import { endColumn, endsSentence, isCentred, isSetOff, type Line, MAX_SHAPED_LINE, runAt } from '../lines';
import { comparePaths, follows, readLabel } from './numbers';
import {
  type Heading,
  isStandardTitle,
  isTitleCase,
  isUnderline,
  readTitle,
  standsAlone,
  titleKey,
} from './titles';

/** `5.10.gss_display_name`: a number so long that it left no room for the space. */
const GLUED = /^\d{1,3}(?:\.\d{1,3}){1,8}\.(?=[A-Za-z_])/;
const WITH_PAGE = / \d{1,3}$/;
/** A heading is no sentence, and a line with one of these is left where rules are looked for. */
const RULE_WORD = new RegExp(String.raw`\b${KEYWORD}\b`, 'i');
const NO_SUBSECTIONS = /references|bibliography|address|glossary|index|contents|acknowledg/i;
const MIN_CONTENTS_ENTRIES = 10;
const MIN_UNDIVIDED_LINES = 150;
const MIN_ALIKE = 3;
const MAX_TITLE_WORDS = 8;
const LOOKAHEAD = 6;

/** `headings` start at the first line. Returns them all, in order. */
export function withIrregular(lines: Line[], headings: Heading[]): Heading[] {
  const listed = contentsAmong(headings);
  if (listed.length > 0) return byContents(lines, headings, listed);
  const numbers = new Set(headings.map(({ number }) => number));
  return headings.flatMap((heading, index) => {
    const next = headings[index + 1];
    const end = next?.at ?? lines.length;
    const found = heading.number ? skipped(lines, heading, next) : unnumbered(lines, heading, end);
    return [heading, ...found.filter(({ number }) => !number || !numbers.has(number))];
  });
}

/** 5.10 between 5.9 and 5.11, however it is set. */
function skipped(lines: Line[], heading: Heading, next: Heading | undefined): Heading[] {
  if (!/^\d/.test(heading.number ?? '')) return [];
  const pathOf = (one?: Heading): number[] => readLabel(`${one?.number}. `)?.path ?? [];
  const [own, upcoming] = [pathOf(heading), pathOf(next)];
  const hasGap = upcoming.length > 0 && !follows(upcoming, own);
  const found: Heading[] = [];
  let last = own;
  for (let at = heading.end; at < (next?.at ?? lines.length); at++) {
    const line = lines[at];
    if (!line?.gap || !/^\d/.test(line.text) || line.text.length > MAX_SHAPED_LINE) continue;
    const glued = line.indent === lines[heading.at]?.indent ? GLUED.exec(line.text)?.[0] : undefined;
    const label = readLabel(glued ? `${glued} ` : line.text);
    const isBeforeNext = label && (upcoming.length === 0 || comparePaths(label.path, upcoming) < 0);
    if (!isBeforeNext || !follows(label.path, last)) continue;
    const title = readTitle(lines, at, glued?.length ?? label.length);
    const isTitle = standsAlone(title) && !endsSentence(title.title) && isPlainTitle(title.title);
    const fillsGap = hasGap && follows(upcoming, label.path) && isTitleCase(title.title);
    if (!isTitle || !(glued || fillsGap) || title.end > (next?.at ?? Infinity)) continue;
    const depth = heading.depth + label.path.length - own.length;
    found.push({ ...title, at, number: label.number, depth: Math.max(depth, 1) });
    last = label.path;
  }
  return found;
}

function isPlainTitle(text: string): boolean {
  if (!/^(?!(?:Figure|Fig\.|Table)\b)["A-Z]/i.test(text) || wordCount(text) > MAX_TITLE_WORDS) return false;
  return !RULE_WORD.test(text) && !isDrawn(text) && !isLaidOut(text) && !isCodeLine(text);
}

type TitleStyle = 'underlined' | 'centred' | 'alone';

/** How a line is set off as a title, if it is. */
function titleStyleOf(lines: Line[], at: number): TitleStyle | undefined {
  const [line, below] = [lines[at], lines[at + 1]];
  if (!line || !isSetOff(line) || !below || line.room < 0 || (below.gap === 0 && !isUnderline(below)))
    return undefined;
  if (!/^["A-Z]/.test(line.text) || !isPlainTitle(line.text)) return undefined;
  if (below.gap === 0) {
    const isSameWidth = below.indent === line.indent && Math.abs(endColumn(below) - endColumn(line)) <= 2;
    return isSameWidth && !below.text.includes('  ') && lines[at + 2]?.gap ? 'underlined' : undefined;
  }
  // Under a drawing stands its caption.
  if (!line.gap || isDrawn(lines[at - 1]?.text ?? '')) return undefined;
  const text = runAt(lines, at + 1, LOOKAHEAD);
  if (/[.,;:]$|: /.test(line.text) || text.length < 2 || !readsAsProse(text)) return undefined;
  if (isCentred(line) && line.indent > below.indent) return 'centred';
  return line.indent <= below.indent && isTitleCase(line.text) && !readLabel(line.text) ? 'alone' : undefined;
}

/** Under a number, an unnumbered title is no section: people cite its text by that number. */
function unnumbered(lines: Line[], heading: Heading, end: number): Heading[] {
  if (NO_SUBSECTIONS.test(heading.title)) return [];
  const found: Record<TitleStyle, Heading[]> = { underlined: [], centred: [], alone: [] };
  const isLong = end - heading.end >= MIN_UNDIVIDED_LINES;
  const isUndivided = isLong && 2 * (end - heading.end) > lines.length;
  // The abstract and the status have no subsections: what follows them is the body.
  const isSibling =
    heading.end === heading.at || isStandardTitle(heading.title) || isUnderline(lines[heading.end - 1]);
  const depth = heading.depth + Number(!isSibling);
  for (let at = heading.end + 1; at < end - 1; at++) {
    const style = isLong || isUnderline(lines[at + 1]) ? titleStyleOf(lines, at) : undefined;
    if (!style) continue;
    const title = (lines[at]?.text ?? '').replace(/:$/, '').replace(/ +/g, ' ');
    found[style].push({ at, end: at + (style === 'underlined' ? 2 : 1), title, depth });
  }
  const series = (style: TitleStyle): Heading[] =>
    new Set(found[style].map(({ title }) => title)).size >= Math.max(MIN_ALIKE, found[style].length / 2)
      ? found[style]
      : [];
  const titles = [...found.underlined, ...series('centred'), ...(isUndivided ? series('alone') : [])];
  return titles.sort((a, b) => a.at - b.at);
}

/** "Headings" that end in a page number, one after the other, are a table of contents without leaders. */
function contentsAmong(headings: Heading[]): Heading[] {
  const listed = headings.filter(({ number, title }) => number && WITH_PAGE.test(title));
  const adjacent = listed.filter(({ at }, index) => listed[index - 1]?.end === at);
  return adjacent.length >= MIN_CONTENTS_ENTRIES && 2 * adjacent.length > listed.length ? listed : [];
}

/** The body's titles stand in the order of the contents, and take their numbers from there. */
function byContents(lines: Line[], headings: Heading[], listed: Heading[]): Heading[] {
  const [first, last] = [listed[0]?.at ?? 0, listed.at(-1)?.end ?? 0];
  const keyOf = (title: string): string => titleKey(title.replace(/^Appendix [A-Z]\./, ''));
  const entries = lines.slice(first, last).flatMap(({ text }) => {
    const label = readLabel(text);
    const title = text
      .slice(label?.length)
      .replace(WITH_PAGE, '')
      .replace(/^Appendix [A-Z]\. /, '')
      .trim();
    if (!label || !title) return [];
    return { key: keyOf(title), heading: { title, number: label.number, depth: label.path.length } };
  });
  const former = new Map(headings.map((heading) => [heading.at, heading]));
  const found = headings.filter(({ at }) => at < first);
  found.push({ at: first, end: last, depth: 1, title: 'Table of Contents' });
  let passed = 0;
  for (let at = last, line = lines[at]; line; line = lines[++at]) {
    const own = former.get(at);
    const key = line.gap > 0 && line.indent <= 1 ? keyOf(line.text) : '';
    const ahead = entries.slice(passed, passed + LOOKAHEAD).findIndex((entry) => entry.key === key);
    const entry = ahead < 0 ? undefined : entries[passed + ahead];
    passed += ahead + 1;
    if (entry) found.push({ ...entry.heading, at, end: at + 1 });
    else if (own) found.push(own);
  }
  return found;
}
