import { z } from 'zod';
import { DOCUMENT_NAME, openDocument, unlessEmpty } from '../../kit/open-document';
import { sectionScope } from '../../kit/sections';
import { cursorArgument, rfcArgument, sectionName } from '../../kit/tools/arguments';
import { firstThatFit, paginate } from '../../kit/tools/paging';
import { PROVENANCE, provenance } from '../../kit/tools/provenance';
import { defineTool } from '../../kit/tools/tool';
import { Refusal } from '../../platform/errors';
import { warning } from '../../platform/warnings';
import { layoutsAt } from '../../rfc/layouts/layouts';
import { shorten } from '../../rfc/support/shorten';
import { ERRATUM_NOTE, erratumNote } from '../errata/amendments';
import {
  describeUpdate,
  leadsAmong,
  listUpdaters,
  selectUpdates,
  unreadUpdates,
  UPDATE,
  withFewLeads,
} from '../updates/updates';
import { decodingNotes, describeLayout, hexDigits, LAYOUT, listLayout } from './layouts';

const MAX_WITHOUT_SECTION = 10;
const ROOM_FOR_UPDATES = 10_000;
const ROOM_FOR_ERRATA = 4000;
const MAX_UPDATE_TEXT = 1000;
const NONE = warning(
  'nothing_found',
  'No packet figure was found.',
  'get_section shows other drawings as printed.',
);
const LISTED = warning('cut_short', 'Only titles are listed.', 'Send a section for the fields.');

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
  output: z.object({
    rfc: DOCUMENT_NAME,
    count: z.number(),
    layouts: z.array(LAYOUT),
    errata: z.array(ERRATUM_NOTE).optional().describe('To the sections of the figures; they are not applied'),
    updates: z.array(UPDATE).optional(),
    nextCursor: z.string().optional(),
    ...PROVENANCE,
  }),

  async run({ rfc, section, hex }, context) {
    const digits = hex === undefined ? undefined : hexDigits(hex);
    const open = await openDocument(context.library, rfc);
    const { document } = open;
    const inScope = sectionScope(document, section);
    const layouts = [...document.sections.keys()]
      .filter(inScope)
      .flatMap((index) => layoutsAt(document, index));
    const isListing = section === undefined && layouts.length > MAX_WITHOUT_SECTION;
    if (isListing && digits) {
      throw new Refusal(
        'bad_argument',
        `${document.id.label} has ${layouts.length} layouts. Send the section of the one to decode by.`,
        { advice: 'A call without hex lists them.' },
      );
    }
    const shown = isListing ? [] : layouts;
    // A field's entry may be a subsection of its figure's.
    const sections = new Set(
      shown.flatMap(({ sectionIndex, fields }) =>
        [document.sections[sectionIndex] ?? [], ...fields.map(({ entry }) => entry?.section ?? [])].flat(),
      ),
    );
    const isShown = (index: number): boolean =>
      [...sections].some((each) => each === document.sections[index]);
    const allErrata = open
      .errataIn([...sections])
      .filter(({ sectionIndexes }) => sectionIndexes.some(isShown));
    const allUpdates = withFewLeads(selectUpdates(open, isShown));
    const errata = firstThatFit(allErrata.map(erratumNote), ROOM_FOR_ERRATA);
    const updates = firstThatFit(
      allUpdates.map((each) => ({ ...describeUpdate(each), text: shorten(each.text, MAX_UPDATE_TEXT) })),
      ROOM_FOR_UPDATES,
    );
    const summary = { rfc: rfc.name, count: layouts.length };
    const source = provenance(open, [
      layouts.length === 0 && NONE,
      isListing && LISTED,
      ...(digits ? decodingNotes(document, shown, digits) : []),
      ...unreadUpdates(open),
      leadsAmong(updates),
      errata.length < allErrata.length &&
        warning('cut_short', 'There are more errata.', 'get_errata has them.'),
      updates.length < allUpdates.length &&
        warning(
          'cut_short',
          `There are more changes, by ${listUpdaters(allUpdates.slice(updates.length))}.`,
          'get_updates has them.',
        ),
    ]);
    const amendments = { errata: unlessEmpty(errata), updates: unlessEmpty(updates) };
    const { items, nextCursor } = paginate(context, layouts, {
      envelope: { ...summary, ...amendments, ...source },
      present: (layout) =>
        isListing ? listLayout(document, layout) : describeLayout(document, layout, digits),
    });
    return { ...summary, layouts: items, ...amendments, nextCursor, ...source };
  },
});
