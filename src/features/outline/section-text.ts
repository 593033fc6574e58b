/** A section's text, and what has changed it since. */
import { type Warning, warning, warnings } from '../../platform/warnings';
import type { PlacedErratum } from '../../rfc/errata/place';
import type { Excerpt } from '../../rfc/document/locate';
import { type Unit, unitsOf } from '../../rfc/document/units';
import type { Section } from '../../rfc/document/model';
import { sectionAt, subtreeEnd } from '../../rfc/document/sections';
import { markdownPieces } from '../../rfc/outline/section';
import { partsAbout } from '../../rfc/search/section-parts';
import { collectionOf } from '../../rfc/search/passages/collection';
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

/** `room` is the most characters that one piece may take. A `query` keeps only what is about its words. */
export function sectionText(
  open: OpenDocument,
  name: SectionName,
  includeSubsections = true,
  room?: number,
  query?: string,
): SectionText {
  const { document } = open;
  const { sections } = document;
  const roots = selectSections(document, name);
  const inScope = sectionScope(document, name, includeSubsections);
  const hasSubsections = subtreeEnd(sections, roots[0]) > roots[0] + 1;
  const runs = roots.map((index) =>
    sections.slice(index, includeSubsections ? subtreeEnd(sections, index) : index + 1),
  );
  const parts = query ? partsAbout(collectionOf(document), runs.flat(), query) : undefined;
  const withText = parts && new Set(Array.from(parts.shown, ({ section }) => section));
  const isShown = (index: number): boolean =>
    inScope(index) && (withText?.has(sectionAt(sections, index)) ?? true);
  const isInParts = ({ sectionIndex, unit }: Excerpt): boolean =>
    parts?.shown.has(unitsOf(sectionAt(sections, sectionIndex))[unit] as Unit) ?? true;
  const shown = sections.filter((_, index) => isShown(index));
  const updates = selectUpdates(open, isShown);
  return {
    section: sectionAt(sections, roots[0]),
    pieces: (parts ? [parts.sections] : runs)
      .flatMap((run) => markdownPieces(run, room))
      .map((piece, at, all) => (at < all.length - 1 ? `${piece}\n\n` : piece)),
    errata: open
      .errataIn(shown)
      .filter(({ sectionIndexes }) => sectionIndexes.some(isShown))
      .filter(({ quoted }) => !parts || quoted.length === 0 || quoted.some(isInParts)),
    updates,
    warnings: warnings(
      ...unreadUpdates(open),
      endedAmong(updates, shown),
      parts?.shown.size === 0 &&
        warning(
          'nothing_found',
          'Nothing in this section has those words.',
          'Leave query out to read all of it.',
        ),
      roots.length > 1 &&
        warning('section_ambiguous', `${roots.length} sections go by this name; they follow one another.`),
      hasSubsections &&
        !includeSubsections &&
        warning('subsections_left_out', 'Its subsections are left out.'),
    ),
  };
}
