import { z } from 'zod';
import { openDocument, unlessEmpty } from '../../kit/open-document';
import { sectionScope } from '../../kit/sections';
import { cursorArgument, rfcArgument, sectionName } from '../../kit/tools/arguments';
import { paginateLists, splitSideList } from '../../kit/tools/paging';
import { pagedOutput, provenance } from '../../kit/tools/provenance';
import { defineTool } from '../../kit/tools/tool';
import { Refusal } from '../../platform/errors';
import { warning } from '../../platform/warnings';
import { readHex } from '../../rfc/layouts/decode';
import { layoutsAt } from '../../rfc/layouts/layouts';
import { ERRATUM_NOTE, erratumNote } from '../errata/amendments';
import {
  describeUpdate,
  leadsAmong,
  selectUpdates,
  unreadUpdates,
  UPDATE,
  withFewLeads,
} from '../updates/updates';
import { decodingNotes, describeLayout, LAYOUT, listLayout } from './layouts';

const MAX_WITHOUT_SECTION = 10;

export const getLayouts = defineTool({
  name: 'get_layouts',
  title: 'Get packet layouts',
  description:
    "Reads an RFC's packet figures as fields with bit offsets, widths and rules, and decodes bytes by them. Use it rather than counting columns.",
  input: z.strictObject({
    rfc: rfcArgument,
    section: sectionName.optional(),
    hex: z.string('Send the bytes as a string of hex.').optional().describe('Bytes to decode, or a hex dump'),
    cursor: cursorArgument,
  }),
  output: pagedOutput({
    count: z.number(),
    layouts: z.array(LAYOUT),
    errata: z.array(ERRATUM_NOTE).optional().describe('To the sections of the figures; they are not applied'),
    updates: z.array(UPDATE).optional(),
  }),

  async run({ rfc, section, hex }, context) {
    const { digits, mistake } = hex === undefined ? {} : readHex(hex);
    if (mistake) throw new Refusal('bad_argument', `The hex cannot be read. ${mistake}`);
    const open = await openDocument(context.library, rfc);
    const { document } = open;
    const inScope = sectionScope(document, section);
    const layouts = document.sections.flatMap((_, at) => (inScope(at) ? layoutsAt(document, at) : []));
    const isListing = section === undefined && layouts.length > MAX_WITHOUT_SECTION;
    if (isListing && digits) {
      const text = `${document.id.label} has ${layouts.length} layouts. Send the section of the one to decode by.`;
      throw new Refusal('bad_argument', text, { advice: 'A call without hex lists them.' });
    }
    const shown = isListing ? [] : layouts;
    // A field's entry may be in a subsection of its figure's.
    const entries = shown.flatMap(({ fields }) => fields.map(({ entry }) => entry?.section));
    const isShown = (index: number): boolean =>
      shown.some(({ sectionIndex }) => sectionIndex === index) || entries.includes(document.sections[index]);
    const sections = document.sections.filter((_, index) => isShown(index));
    const errata = open.errataIn(sections).filter(({ sectionIndexes }) => sectionIndexes.some(isShown));
    const updates = withFewLeads(selectUpdates(open, isShown)).map(describeUpdate);
    const [firstErrata, moreErrata] = splitSideList(errata.map(erratumNote));
    const summary = { rfc: rfc.name, count: layouts.length };
    const source = provenance(open, [
      layouts.length === 0 && warning('nothing_found', 'No packet figure was found.', 'Try get_section.'),
      isListing && warning('cut_short', 'Only titles are listed.', 'Send a section for the fields.'),
      ...(digits ? decodingNotes(document, shown, digits) : []),
      ...unreadUpdates(open),
      leadsAmong(updates),
    ]);
    const described = layouts.map((layout) =>
      (isListing ? listLayout : describeLayout)(document, layout, digits),
    );
    const first = { updates, errata: firstErrata, layouts: described };
    const page = paginateLists(context, [first, { errata: moreErrata }], { ...summary, ...source });
    const amendments = { errata: unlessEmpty(page.errata), updates: unlessEmpty(page.updates) };
    return { ...summary, layouts: page.layouts, ...amendments, nextCursor: page.nextCursor, ...source };
  },
});
