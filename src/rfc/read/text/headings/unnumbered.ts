/** Finds the headings that have no number, in the stretches between those that have one. */
import { share } from '../../../support/collections';
import { isCodeLine, isDrawn, isLaidOut, readsAsProse, wordCount } from '../blocks/prose';
import type { ContentsEntry } from '../contents';
import { endsSentence, isCentred, type Line, PAGE_WIDTH, runAt } from '../lines';
import {
  type Heading,
  isCapitals,
  isStandardTitle,
  isTitleCase,
  isUnderline,
  readTitle,
  standsAlone,
  type Title,
  titleKey,
} from './titles';

/** Among numbered sections, only a title that custom or the table of contents knows is a heading. */
type Region = 'unnumbered document' | 'before' | 'among' | 'after';

interface DocumentStyle {
  /** The unnumbered entries of the table of contents, by key. */
  listed: Map<string, ContentsEntry>;
  /** Running text is indented, so that what starts in column 0 stands out. */
  indentedBody: boolean;
}

const INDENTED_SHARE = 0.7;
const MAX_PLAIN_WORDS = 8;
const MAX_ACRONYM = 5;
const LOOKAHEAD = 6;
const CAPTION = /^(?:Figure|Fig\.|Table) +[\dA-Z]/i;
const APPENDIX = /^(?:Appendix|APPENDIX) [\dIVX]/;

/** Returns all the headings, in order. */
export function withUnnumbered(lines: Line[], entries: ContentsEntry[], numbered: Heading[]): Heading[] {
  const full = lines.filter((line) => line.room < 0);
  const evidence: DocumentStyle = {
    listed: new Map(entries.filter(({ number }) => !number).map((entry) => [entry.key, entry])),
    indentedBody: share(full, (line) => line.indent > 0) > INDENTED_SHARE,
  };
  const topIndent = (entries.find(({ number }) => number) ?? entries[0])?.indent ?? 0;
  const headings: Heading[] = [];
  let parent: Heading | undefined;
  let passed = 0;
  for (let at = 0; at < lines.length;) {
    const upcoming = numbered[passed];
    if (upcoming?.at === at) {
      headings.push((parent = upcoming));
      at = upcoming.end;
      passed++;
      continue;
    }
    const found = lines[at]?.gap
      ? titleAt(lines, at, evidence, regionOf(passed, numbered.length, parent))
      : undefined;
    if (!found || found.end > (upcoming?.at ?? Infinity)) {
      at++;
      continue;
    }
    const title = found.title.replace(/:$/, '');
    const entry = evidence.listed.get(titleKey(title));
    const above =
      parent && isSubsection(title, parent, entry && entry.indent > topIndent + 1) ? parent : undefined;
    const heading = { at, end: found.end, title, depth: (above?.depth ?? 0) + 1 };
    headings.push(heading);
    if (!above) parent = heading;
    at = found.end;
  }
  return headings;
}

function regionOf(passed: number, count: number, parent?: Heading): Region {
  if (/^glossary/i.test(parent?.title ?? '')) return 'among';
  if (count === 0) return 'unnumbered document';
  return passed === 0 ? 'before' : passed < count ? 'among' : 'after';
}

function isSubsection(title: string, parent: Heading, indentedInContents: boolean | undefined): boolean {
  if (/^(?:norm|inform)ative/i.test(title)) return /^references/i.test(parent.title);
  if (isStandardTitle(title) || APPENDIX.test(title)) return false;
  return indentedInContents ?? (/^[A-Z]/.test(parent.number ?? '') || APPENDIX.test(parent.title));
}

function titleAt(lines: Line[], at: number, evidence: DocumentStyle, region: Region): Title | undefined {
  const [line, below] = [lines[at], lines[at + 1]];
  if (!line || line.text.length > PAGE_WIDTH || !/^["A-Z\d]/.test(line.text)) return undefined;
  const standsOut = line.indent === 0 && evidence.indentedBody;
  if (!standsOut && below?.gap === 0 && !isUnderline(below) && (line.indent > 0 || line.room < 0))
    return undefined;
  if (region === 'among' && line.indent > 0 && !isCentred(line)) return undefined;
  if (CAPTION.test(line.text) || isDrawn(line.text) || (isLaidOut(line.text) && !APPENDIX.test(line.text)))
    return undefined;

  const title = readTitle(lines, at, 0);
  if (title.runIn) return undefined;
  const listed = evidence.listed.has(titleKey(title.title));
  if (listed || isStandardTitle(title.title) || APPENDIX.test(title.title)) {
    return isPlacedAsHeading(line, title, region, listed) ? title : undefined;
  }
  return region !== 'among' && looksLikeHeading(lines, at, title, region, standsOut) ? title : undefined;
}

/** A known title may also stand in a figure, as a term, or as a line of running text. */
function isPlacedAsHeading(line: Line, title: Title, region: Region, listed: boolean): boolean {
  if (line.indent === 0) return standsAlone(title) || listed || isStandardTitle(title.title);
  if (region === 'among') return isCapitals(title.title);
  return listed || region === 'before' || isCentred(line) || isCapitals(title.title);
}

function looksLikeHeading(
  lines: Line[],
  at: number,
  found: Title,
  region: Region,
  standsOut: boolean,
): boolean {
  const { title, setOff } = found;
  const [line, next] = [lines[at], lines[found.end]];
  if (!line || !next || isCodeLine(title)) return false;
  const overProse = readsAsProse(runAt(lines, found.end, LOOKAHEAD));
  if (setOff === 'rule') return overProse || (line.indent === 0 && next.gap > 0);
  const unnumbered = region === 'unnumbered document';
  if (endsSentence(title) && !(title.endsWith(':') && isCapitals(title) && unnumbered)) return false;

  if (standsOut) {
    if (!standsAlone(found)) return region !== 'after' && next.indent > 0 && overProse && isTitleCase(title);
    const isTitle = isTitleCase(title) || wordCount(title) <= MAX_PLAIN_WORDS;
    if (!isTitle || (next.indent === 0 && !isTitleCase(next.text))) return false;
    return overProse || (region !== 'after' && isTitleCase(title));
  }
  if (!unnumbered || !standsAlone(found) || !overProse) return false;
  if (line.indent === 0) return isTitleCase(title);
  // An indented acronym over a paragraph is a term.
  return isCapitals(title) && title.length > MAX_ACRONYM && (line.indent <= next.indent || isCentred(line));
}
