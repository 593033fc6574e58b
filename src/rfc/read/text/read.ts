/** Reads an RFC's plain text into the shared model, one stage after another. */
import { passages } from '../../document/blocks';
import { type ParsedRfc, type Reference, type Section, UnreadableError } from '../../document/model';
import { withFullName } from './authors';
import { readBlocks } from './blocks/read';
import { takeContents } from './contents';
import { readFront } from './front';
import { withIrregular } from './headings/irregular';
import { findNumbered } from './headings/numbered';
import type { Heading } from './headings/titles';
import { withUnnumbered } from './headings/unnumbered';
import { mendHyphenation } from './hyphens';
import { copyOf, leftMargin, type Line } from './lines';
import { readLines } from './pages';
import { asPrinted } from './printed';
import { readReferences, referenceKind, strayReferences } from './references';

/** An abstract that runs longer has swallowed a body whose headings were not found. */
const MAX_ABSTRACT = 5000;
const ADDRESSES = /^(?:author|editor)\S{0,3} (?:address|information)/i;

export function readText(file: string): ParsedRfc {
  return readTextWithLines(file).parsed;
}

/** With each section's own lines as printed: a grammar is read from these, whatever blocks they look like. */
export function readTextWithLines(file: string): { parsed: ParsedRfc; sectionLines: Line[][] } {
  const source = asPrinted(file);
  const lines = mendHyphenation(readLines(source), source);
  if (lines.length === 0) throw new UnreadableError('The file holds no text.');
  const { front, end } = readFront(lines);
  const { body, entries } = takeContents(end < lines.length ? lines.slice(end) : lines);
  const regular = withUnnumbered(body, entries, findNumbered(body, entries));
  if (regular[0]?.at !== 0) {
    regular.unshift({ at: 0, end: 0, depth: 1, title: regular.length > 0 ? 'Front Matter' : 'Text' });
  }
  const headings = withIrregular(body, regular);

  const sectionLines = headings.map((heading, index) => linesUnder(body, heading, headings[index + 1]));
  const margin = leftMargin(lines);
  const references: Reference[] = [];
  /** For the open section at each depth, the kind of references that it holds. */
  const kinds: (Reference['kind'] | undefined)[] = [];
  const sections = headings.map(({ at, number, title: printed, depth: printedDepth }, index): Section => {
    const own = sectionLines[index] ?? [];
    const depth = Math.min(printedDepth, kinds.length + 1);
    const kind = referenceKind(printed, kinds[depth - 2]);
    kinds.splice(depth - 1, Infinity, kind);
    const blocks = kind ? readReferences(own, printed, kind, references) : readBlocks(own);
    if (!number) return { title: printed, depth, blocks };
    const title = printed || `${/^\d/.test(number) ? 'Section' : 'Appendix'} ${number}`;
    // In the HTML that is made from text, only a heading at the left margin has an anchor of its own.
    const { indent = 0, page } = body[at] ?? {};
    return { number, title, depth, blocks, ...(page && indent > margin && { fragment: `page-${page}` }) };
  });
  const abstract = abstractOf(sections);
  if (abstract) front.abstract = abstract;
  const addresses = sectionLines[headings.findLastIndex(({ title }) => ADDRESSES.test(title))];
  if (front.authors && addresses)
    front.authors = front.authors.map((author) => withFullName(author, addresses));
  const cited = references.length > 0 ? references : strayReferences(body);
  return { parsed: { front, sections, references: cited }, sectionLines };
}

function linesUnder(lines: Line[], { end, runIn }: Heading, next?: Heading): Line[] {
  const own = lines.slice(end, next?.at);
  return runIn ? [copyOf(runIn, (own[0] ?? runIn).indent), ...own] : own;
}

function abstractOf(sections: Section[]): string | undefined {
  const blocks = sections.find(({ title }) => /^abstract[.:]?$/i.test(title))?.blocks ?? [];
  const paragraphs = [...passages(blocks)];
  const whole = paragraphs.join('\n\n');
  return whole.length > MAX_ABSTRACT ? paragraphs[0] : whole;
}
