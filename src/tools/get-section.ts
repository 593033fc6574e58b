import { z } from 'zod';
import type { Document } from '../rfc/document/document';
import { documentId } from '../rfc/document/id';
import { markdownPieces } from '../rfc/render/markdown/section';
import { sectionAt, subtreeEnd } from '../rfc/document/sections';
import { ERRATUM_NOTE, erratumNote } from './amendments';
import {
  cursorArgument,
  flag,
  optional,
  required,
  rfcArgument,
  sectionName,
  type SectionName,
} from './arguments';
import { openRfc, PROVENANCE, provenance } from './open-rfc';
import { MAX_ITEM_CHARACTERS, shorten } from './paging';
import { paginateTwo } from './paging-two-lists';
import { nameAt, sectionScope, selectSections } from './select-sections';
import { defineTool } from './tool';

/** Enough to find the words that an erratum replaces; get_errata has them all. */
const MAX_ORIGINAL_CHARACTERS = 1000;

export const getSection = defineTool({
  name: 'get_section',
  title: 'Get a section',
  description:
    'Gives the full text of one section as Markdown, with its lists, tables, figures, code and errata. Use it to read a requirement in context, or for a grammar, a packet layout or an algorithm.',
  input: z.strictObject({
    rfc: rfcArgument,
    section: required(sectionName, '"3.5", "A.2", an anchor, or the title of an unnumbered section'),
    includeSubsections: optional(flag, 'Default: true'),
    cursor: cursorArgument,
  }),
  output: z.object({
    rfc: z.number(),
    section: z.string(),
    title: z.string(),
    markdown: z.string().describe('The text as published; errata are not applied'),
    url: z.string(),
    errata: z.array(ERRATUM_NOTE.extend({ original: z.string() })).optional(),
    nextCursor: z.string().optional(),
    ...PROVENANCE,
  }),

  async run({ section: name, includeSubsections = true, ...args }, context) {
    const rfc = await openRfc(context, args.rfc);
    const { document } = rfc;
    const [first, ...namesakes] = selectSections(document, name);
    const section = sectionAt(document.sections, first);
    const inScope = sectionScope(document, name, includeSubsections);
    const errata = rfc.errata
      .filter(({ status, sectionIndexes }) => status !== 'rejected' && sectionIndexes.some(inScope))
      .map((erratum) => ({
        ...erratumNote(erratum),
        original: shorten(erratum.original, MAX_ORIGINAL_CHARACTERS),
      }));

    const summary = { rfc: args.rfc, section: nameAt(document, first), title: section.title };
    const url = documentId(args.rfc).url(section);
    const hasSubsections = subtreeEnd(document.sections, first) > first + 1;
    const source = provenance(
      rfc,
      namesakes.length > 0 && `${namesakes.length + 1} sections go by this name; they follow one another.`,
      hasSubsections && !includeSubsections && 'Its subsections are left out.',
    );
    const pieces = piecesOf(document, name, includeSubsections, MAX_ITEM_CHARACTERS);
    const page = paginateTwo(context, { main: pieces, side: errata }, { ...summary, url, ...source });
    return {
      ...summary,
      markdown: page.main.join(''),
      url,
      errata: page.side.length > 0 ? page.side : undefined,
      nextCursor: page.nextCursor,
      ...source,
    };
  },
});

/** A section and its subsections, unpaged. An unknown section is refused, with its neighbours. */
export function sectionMarkdown(document: Document, name: SectionName): string {
  return piecesOf(document, name, true).join('');
}

/** Each piece but the last ends in a blank line, so that pages can simply be put end to end. */
function piecesOf(
  document: Document,
  name: SectionName,
  includeSubsections: boolean,
  room?: number,
): string[] {
  const { sections } = document;
  return selectSections(document, name)
    .map((index) => sections.slice(index, includeSubsections ? subtreeEnd(sections, index) : index + 1))
    .flatMap((run) => markdownPieces(run, room))
    .map((piece, at, all) => (at < all.length - 1 ? `${piece}\n\n` : piece));
}
