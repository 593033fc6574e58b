/** A section's text, and what has changed it since. */
import { type Warning, warning, warnings } from '../../platform/warnings';
import type { PlacedErratum } from '../../rfc/errata/place';
import type { Section } from '../../rfc/document/model';
import { sectionAt, subtreeEnd } from '../../rfc/document/sections';
import { markdownPieces } from '../../rfc/outline/section';
import type { OpenDocument } from '../../kit/open-document';
import { type SectionName, sectionScope, selectSections } from '../../kit/sections';
import { endedAmong, type LaterUpdate, selectUpdates, unreadUpdates } from '../updates/updates';

export interface SectionText {
  section: Section;
  /** Markdown. Each piece but the last ends in a blank line, so that pages can simply be put end to end. */
  pieces: string[];
  errata: PlacedErratum[];
  /** Best first. */
  updates: LaterUpdate[];
  warnings: Warning[];
}

/** `room` is the most characters that one piece may take. */
export function sectionText(
  open: OpenDocument,
  name: SectionName,
  includeSubsections = true,
  room?: number,
): SectionText {
  const { document } = open;
  const { sections } = document;
  const roots = selectSections(document, name);
  const inScope = sectionScope(document, name, includeSubsections);
  const hasSubsections = subtreeEnd(sections, roots[0]) > roots[0] + 1;
  const updates = selectUpdates(open, inScope);
  return {
    section: sectionAt(sections, roots[0]),
    pieces: roots
      .map((index) => sections.slice(index, includeSubsections ? subtreeEnd(sections, index) : index + 1))
      .flatMap((run) => markdownPieces(run, room))
      .map((piece, at, all) => (at < all.length - 1 ? `${piece}\n\n` : piece)),
    errata: open
      .errataIn(sections.filter((_, index) => inScope(index)))
      .filter(({ sectionIndexes }) => sectionIndexes.some(inScope)),
    updates,
    warnings: warnings(
      ...unreadUpdates(open),
      endedAmong(
        updates,
        sections.filter((_, index) => inScope(index)),
      ),
      roots.length > 1 &&
        warning('section_ambiguous', `${roots.length} sections go by this name; they follow one another.`),
      hasSubsections &&
        !includeSubsections &&
        warning('subsections_left_out', 'Its subsections are left out.'),
    ),
  };
}
