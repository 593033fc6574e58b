/** Finds the headings that have no number, in the stretches between those that have one. */
import { isCodeLine, isDrawn, isLaidOut, readsAsProse } from '../blocks/prose';
import type { Entry } from '../contents';
import { endsSentence, isCentred, type Line, MAX_SHAPED_LINE, runAt, share } from '../lines';
import {
  type Heading,
  isCapitals,
  isCustomary,
  isTitleCase,
  readTitle,
  type Title,
  titleKey,
} from './titles';

interface Evidence {
  /** The unnumbered entries of the table of contents, by key. */
  listed: Map<string, Entry>;
  /** Running text is indented, so that what starts in column 0 stands out. */
  indentedBody: boolean;
  /** Where the numbered sections start, and where the last of them does. */
  numberedFrom: number;
  numberedTo: number;
}

const MAX_TITLE = 72;
const MAX_PLAIN_WORDS = 8;
const CAPTION = /^(?:Figure|Fig\.|Table) +[\dA-Z]/i;

export function findUnnumbered(
  lines: Line[],
  from: number,
  entries: Entry[],
  numbered: Heading[],
): Heading[] {
  const evidence: Evidence = {
    listed: new Map(entries.filter(({ number }) => !number).map((entry) => [entry.key, entry])),
    indentedBody:
      share(
        lines.filter((line) => line.room < 0),
        (line) => line.indent > 0,
      ) > 0.7,
    numberedFrom: numbered[0]?.at ?? Infinity,
    numberedTo: numbered.at(-1)?.at ?? Infinity,
  };
  const topIndent = entries.find(({ number }) => number)?.indent ?? Infinity;
  const starts = new Map(numbered.map((heading) => [heading.at, heading]));
  const found: Heading[] = [];
  let around: Heading | undefined;
  for (let at = from, line = lines[at]; line; line = lines[at]) {
    const taken = starts.get(at);
    around = taken ?? around;
    const title = taken ? undefined : titleAt(lines, at, line, evidence);
    if (title && !starts.has(title.end - 1)) {
      const inside = at < evidence.numberedTo && !isCustomary(title.title) && !/^appendix/i.test(title.title);
      const entry = evidence.listed.get(titleKey(title.title));
      const nested = entry
        ? entry.indent > topIndent + 1 && !isCustomary(title.title)
        : inside || /^(?:norm|inform)ative/i.test(title.title);
      const depth = nested && around ? around.depth + 1 : 1;
      if (depth === 1) around = undefined;
      found.push({ at, end: title.end, title: title.title.replace(/:$/, ''), depth });
      at = title.end;
    } else {
      at = taken?.end ?? at + 1;
    }
  }
  return found;
}

function titleAt(lines: Line[], at: number, line: Line, evidence: Evidence): Title | undefined {
  if (line.gap === 0 || line.text.length > MAX_SHAPED_LINE || !/^["\p{L}\d]/u.test(line.text))
    return undefined;
  if (line.indent > 0 && lines[at + 1]?.gap === 0 && !/^[-=]{3}/.test(lines[at + 1]?.text ?? ''))
    return undefined;
  if (line.indent === 0 && !evidence.indentedBody && line.room < 0) return undefined;
  const title = readTitle(lines, at, 0);
  const text = title.title;
  if (
    title.runIn ||
    CAPTION.test(text) ||
    isDrawn(text) ||
    (isLaidOut(line.text) && !/^appendix/i.test(text))
  )
    return undefined;

  const next = lines[title.end];
  const flush = line.indent === 0;
  const standsOut = flush && (next?.indent ?? 0) > 0;
  const amongNumbered = at > evidence.numberedFrom && at < evidence.numberedTo;
  const known =
    isCustomary(text) || evidence.listed.has(titleKey(text)) || /^(?:Appendix|APPENDIX) [\dIVX]/.test(text);
  if (known && /^[^a-z]/.test(text) && !text.endsWith('.')) {
    if (flush) return title.standsAlone || standsOut || isCustomary(text) ? title : undefined;
    const prominent = isCentred(line) || title.underlined || (isCapitals(text) && !amongNumbered);
    const listedHere = evidence.listed.has(titleKey(text)) && !amongNumbered;
    return prominent || listedHere || (at < evidence.numberedFrom && isCustomary(text)) ? title : undefined;
  }
  if (amongNumbered || text.length > MAX_TITLE || isCodeLine(text) || !next) return undefined;
  if (endsSentence(text) && !(text.endsWith(':') && isCapitals(text) && evidence.numberedTo === Infinity))
    return undefined;

  const overProse = readsAsProse(runAt(lines, title.end, 6));
  if (title.underlined) return overProse ? title : undefined;
  if (flush && evidence.indentedBody) {
    const plain = /^[A-Z\d]/.test(text) && text.split(' ').length <= MAX_PLAIN_WORDS;
    if (!title.standsAlone) return standsOut && overProse && isTitleCase(text) ? title : undefined;
    return (standsOut || isTitleCase(next.text)) &&
      (isTitleCase(text) || plain) &&
      (overProse || at < evidence.numberedTo)
      ? title
      : undefined;
  }
  if (evidence.numberedTo !== Infinity || !title.standsAlone || !overProse) return undefined;
  return (isCapitals(text) && (line.indent <= next.indent || isCentred(line))) || (flush && isTitleCase(text))
    ? title
    : undefined;
}
