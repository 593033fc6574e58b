/** The unit that every stage of the text reader works on: a line that is not blank. */

export interface Line {
  /** Without the spaces around it. */
  text: string;
  indent: number;
  /** How many blank lines stand before it. */
  gap: number;
  /** The columns that would have stayed free had the next line's first word been put on this one. */
  room: number;
  opensPage: boolean;
  /** The number of its page, where the published HTML has an anchor for that. */
  page: string | undefined;
}

/** The RFC Editor's line length, which is taken for documents too short to show their own. */
export const PAGE_WIDTH = 72;
/** Rules about the shape of one line skip longer ones: those are running text or data. */
export const MAX_SHAPED_LINE = 160;

const TAB_STOP = 8;
/** People who wrap by hand leave a ragged margin, and formatters keep "Section 3.2" together. */
const RAGGED_MARGIN = 9;
const CENTRE_TOLERANCE = 6;
const MIN_CENTRED_INDENT = 8;

export function toLine(raw: string, gap: number, page?: string): Line | undefined {
  const spaced = raw.includes('\t') ? expandTabs(raw) : raw;
  const fromText = spaced.trimStart();
  if (!fromText) return undefined;
  const indent = spaced.length - fromText.length;
  return { text: fromText.trimEnd(), indent, gap, room: PAGE_WIDTH, opensPage: false, page };
}

/** Not by a spread, which gives the copy another hidden class and slows down all that reads lines. */
export function copyOf(line: Line, indent: number, text = line.text, gap = line.gap): Line {
  return { text, indent, gap, room: line.room, opensPage: line.opensPage, page: line.page };
}

function expandTabs(raw: string): string {
  let added = 0;
  return raw.replace(/\t/g, (_, at: number) => {
    const width = TAB_STOP - ((at + added) % TAB_STOP);
    added += width - 1;
    return ' '.repeat(width);
  });
}

export function endColumn(line: Line): number {
  return line.indent + line.text.length;
}

/** The line ended because the next word did not fit. */
export function isFull(line: Line): boolean {
  return line.room < RAGGED_MARGIN;
}

/** A blank line stands before it, or may have been swallowed by a page break. */
export function isSetOff(line: Line): boolean {
  return line.gap > 0 || line.opensPage;
}

export function isCentred(line: Line): boolean {
  const offCentre = Math.abs((line.indent + endColumn(line)) / 2 - PAGE_WIDTH / 2);
  return line.indent >= MIN_CENTRED_INDENT && offCentre <= CENTRE_TOLERANCE;
}

/** `as follows:`, `(see below).`, `is "done."` */
export function endsSentence(text: string): boolean {
  return /[.:!?]["'”’)\]_*]{0,3}$/.test(text);
}

/** The index after the run of lines that starts at `start` and has no blank line in it. */
export function runEnd(lines: Line[], start: number, limit = Infinity): number {
  let end = start + 1;
  while (end - start < limit && lines[end]?.gap === 0) end++;
  return end;
}

export function runAt(lines: Line[], start: number, limit?: number): Line[] {
  return lines.slice(start, runEnd(lines, start, limit));
}

/** What stands on a line from a position in its text on, as a line of its own. */
export function restOf(line: Line, from: number): Line {
  const text = line.text.slice(from).trimStart();
  return copyOf(line, endColumn(line) - text.length, text);
}

export function leftMargin(lines: Line[]): number {
  return lines.reduce((least, line) => Math.min(least, line.indent), Infinity);
}

/** The lines as laid out, without the indentation they share. */
export function layout(lines: Line[], keepsBlankLines = false): string {
  const margin = leftMargin(lines);
  const laidOut = lines.map(({ text, indent, gap }, at) => {
    const blanks = at === 0 ? 0 : keepsBlankLines ? gap : Math.min(gap, 1);
    return '\n'.repeat(blanks) + ' '.repeat(indent - margin) + text;
  });
  return laidOut.join('\n');
}
