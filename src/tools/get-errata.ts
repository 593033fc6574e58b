import { z } from 'zod';
import { Refusal } from '../platform/errors';
import { ERRATUM_STATUSES, erratumUrl } from '../rfc/document/erratum';
import type { PlacedErratum } from '../rfc/answer/errata/place';
import { ERRATUM_NOTE } from './amendments';
import {
  type Argument,
  choice,
  cursorArgument,
  listOf,
  optional,
  rfcArgument,
  sectionArgument,
} from './arguments';
import { openRfc, PROVENANCE, provenance } from './open-rfc';
import { jsonSize, MAX_ITEM_CHARACTERS, paginate, shorten } from './paging';
import { sectionScope } from './select-sections';
import { defineTool } from './tool';

const STATUS = choice([...ERRATUM_STATUSES, 'all']);

/** One status or several; the RFC Editor's own "Held for Document Update" is taken too. */
const statuses: Argument<string[]> = {
  ...STATUS,
  read: (value) =>
    listOf({
      ...STATUS,
      read: (name) =>
        STATUS.read(typeof name === 'string' ? name.replace(/[ _]for[ _]document[ _]update$/i, '') : name),
    }).read(value),
};

const ERRATUM = ERRATUM_NOTE.extend({
  section: z.string().optional().describe('As the reporter wrote it'),
  original: z.string(),
  notes: z.string().optional(),
  requirementIds: z
    .array(z.string())
    .optional()
    .describe('The requirements that it changes; if none, those that it quotes'),
  truncated: z.literal(true).optional(),
});

export const getErrata = defineTool({
  name: 'get_errata',
  title: 'Get errata',
  description:
    'Lists the errors reported in an RFC, with the original and the corrected text and the requirements that each touches. Use it when a passage looks wrong, or before relying on an example or a grammar.',
  input: z.strictObject({
    rfc: rfcArgument,
    section: sectionArgument,
    status: optional(statuses, 'Default: all but rejected. held waits for a revision; reported is unchecked'),
    cursor: cursorArgument,
  }),
  output: z.object({
    rfc: z.number(),
    count: z.number(),
    errata: z.array(ERRATUM),
    nextCursor: z.string().optional(),
    ...PROVENANCE,
  }),

  async run(args, context) {
    const rfc = await openRfc(context, args.rfc);
    // A count of 0 would be read as "this RFC has no errata".
    if (!rfc.facts.errata) {
      throw new Refusal(
        'unavailable',
        `${rfc.facts.gaps.join(' ')} Try again shortly, or see https://www.rfc-editor.org/errata/rfc${args.rfc}`,
      );
    }
    const inScope = sectionScope(rfc.document, args.section);
    const wanted = args.status?.length
      ? args.status
      : ERRATUM_STATUSES.filter((status) => status !== 'rejected');
    const ofStatus = rfc.errata.filter(({ status }) => wanted.includes('all') || wanted.includes(status));
    const isFiltered = args.section !== undefined;
    const errata = ofStatus.filter(({ sectionIndexes }) => !isFiltered || sectionIndexes.some(inScope));
    const unplaced = isFiltered
      ? ofStatus.filter(({ sectionIndexes }) => sectionIndexes.length === 0).length
      : 0;

    const summary = { rfc: args.rfc, count: errata.length };
    const source = provenance(
      rfc,
      unplaced > 0 &&
        `Errata that could not be placed in any section are left out (${unplaced}); ask without a section to see them.`,
    );
    const { items, nextCursor } = paginate(context, errata, {
      envelope: { ...summary, ...source },
      present: presentErratum,
    });
    return { ...summary, errata: items, nextCursor, ...source };
  },
});

function presentErratum(erratum: PlacedErratum): z.infer<typeof ERRATUM> {
  const { id, status, type, section, original, corrected, notes, touched } = erratum;
  const ids = touched.map((requirement) => requirement.id);
  const whole = {
    ...{ id, status, type, section: section || undefined, original, corrected, notes: notes || undefined },
    ...{ requirementIds: ids.length > 0 ? ids : undefined, url: erratumUrl(id) },
  };
  if (jsonSize(whole) <= MAX_ITEM_CHARACTERS) return whole;
  const share = (text: string): string => shorten(text, MAX_ITEM_CHARACTERS / 3);
  return {
    ...whole,
    original: share(original),
    corrected: share(corrected),
    notes: share(notes),
    truncated: true,
  };
}
