/** Reads an RFC's plain text into the shared model, one stage after another. */
import { passages } from '../blocks';
import { type ParsedRfc, type Reference, type Section, UnreadableError } from '../model';
import { readBlocks } from './blocks/read';
import { takeContents } from './contents';
import { readFront } from './front';
import { findNumbered } from './headings/numbered';
import type { Heading } from './headings/titles';
import { findUnnumbered } from './headings/unnumbered';
import { mendHyphenation } from './hyphens';
import type { Line } from './lines';
import { readLines } from './pages';
import { readReferences, referenceKind } from './references';

export function readText(source: string): ParsedRfc {
  const lines = mendHyphenation(readLines(source), source);
  if (lines.length === 0) throw new UnreadableError('The file holds no text.');
  const { front, end } = readFront(lines);
  const { body, entries } = takeContents(lines.slice(end));
  const numbered = findNumbered(body, entries);
  const headings = [...numbered, ...findUnnumbered(body, 0, entries, numbered)].sort((a, b) => a.at - b.at);
  if ((headings[0]?.at ?? Infinity) > 0 && body.length > 0) {
    headings.unshift({ at: 0, end: 0, depth: 1, title: headings.length > 0 ? 'Front Matter' : 'Text' });
  }

  const { sections, references } = readSections(body, headings);
  const abstract = sections.find(({ title }) => /^abstract\.?$/i.test(title));
  if (abstract) front.abstract = [...passages(abstract.blocks)].join('\n\n');
  return { front, sections, references };
}

function readSections(lines: Line[], headings: Heading[]): Omit<ParsedRfc, 'front'> {
  const references: Reference[][] = [];
  /** For the open section at each depth, the kind of references that it holds. */
  const kinds: (Reference['kind'] | undefined)[] = [];
  const sections = headings.map(({ number, title, end, runIn, ...heading }, index): Section => {
    const own = lines.slice(end, headings[index + 1]?.at);
    if (runIn) own.unshift({ ...runIn, indent: own[0]?.gap === 0 ? own[0].indent : runIn.indent });
    const depth = Math.min(heading.depth, kinds.length + 1);
    const kind = referenceKind(title, kinds[depth - 2]);
    kinds.splice(depth - 1, Infinity, kind);
    const listed = kind && readReferences(own, kind);
    if (listed) references.push(listed.references);
    return {
      ...(number && { number }),
      title: title || `Appendix ${number}`,
      depth,
      blocks: listed?.blocks ?? readBlocks(own),
    };
  });
  return { sections, references: references.flat() };
}
