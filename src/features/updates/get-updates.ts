import { z } from 'zod';
import { Refusal } from '../../platform/errors';
import { warning } from '../../platform/warnings';
import { type OpenDocument, openDocument } from '../../kit/open-document';
import { sectionScope } from '../../kit/sections';
import {
  describeUpdate,
  leadsAmong,
  listUpdaters,
  selectUpdates,
  stillApplies,
  unreadUpdates,
  UPDATE,
} from './updates';
import type { DocumentId } from '../../rfc/document/id';
import { sectionName } from '../../rfc/document/sections';
import { isLead } from '../../rfc/document/update';
import { cursorArgument, documentName, rfcArgument, sectionArgument } from '../../kit/tools/arguments';
import { paginate } from '../../kit/tools/paging';
import { pagedOutput, provenance } from '../../kit/tools/provenance';
import { defineTool } from '../../kit/tools/tool';

const UPDATER = z.object({
  rfc: z.number(),
  title: z.string(),
  reviewed: z.boolean(),
  sections: z.array(z.string()),
});

export const getUpdates = defineTool({
  name: 'get_updates',
  title: 'Get updates',
  description:
    "Quotes what later RFCs change in an RFC, at the sections and requirements that they change, best first. An RFC's text is never edited, so use it before relying on one whose _standing has updatedBy.",
  input: z.strictObject({
    rfc: rfcArgument,
    section: sectionArgument,
    by: documentName.optional().describe('Only this later RFC'),
    cursor: cursorArgument,
  }),
  output: pagedOutput({
    summary: z
      .array(UPDATER)
      .optional()
      .describe(
        'Without section and by: the later RFCs that make up this protocol today, and the sections that each changes',
      ),
    count: z.number(),
    updates: z.array(UPDATE),
    coverage: z.object({ updaters: z.number(), read: z.number(), reviewed: z.number() }),
  }),

  async run({ rfc, section, by, cursor }, context) {
    const open = await openDocument(context.library, rfc);
    const updaters = updatersAmong(open, by);
    const inScope = section === undefined ? undefined : sectionScope(open.document, section);
    const updates = selectUpdates(open, inScope).filter((update) => !by || update.rfc === by.rfc);
    const unplaced = updaters.filter(
      (each) => !each.isReviewed && each.updates?.every(({ affects }) => affects.length === 0),
    );
    const all = open.facts.updaters ?? [];
    const coverage = {
      updaters: all.length,
      read: all.filter((each) => each.updates).length,
      reviewed: all.filter((each) => each.isReviewed).length,
    };
    const isWhole = section === undefined && !by && !cursor;
    const head = {
      rfc: rfc.name,
      summary: isWhole ? summaryOf(open) : undefined,
      count: updates.length,
      coverage,
    };
    const source = provenance(open, [
      ...unreadUpdates(open),
      leadsAmong(updates),
      unplaced.length > 0 &&
        warning(
          'updates_unplaced',
          `What ${listUpdaters(unplaced)} changes could not be placed in any section; read it itself.`,
        ),
    ]);
    const { items, nextCursor } = paginate(context, updates, {
      envelope: { ...head, ...source },
      present: describeUpdate,
    });
    return { ...head, updates: items, nextCursor, ...source };
  },
});

function summaryOf({ document, facts }: OpenDocument): z.infer<typeof UPDATER>[] {
  const names = [...new Set(document.sections.map(sectionName))];
  return (facts.updaters ?? [])
    .filter((updater) => stillApplies(facts, updater))
    .map(({ rfc, title, isReviewed, updates = [] }) => {
      const changed = new Set(updates.flatMap((update) => (isLead(update) ? [] : update.affects)));
      return { rfc, title, reviewed: isReviewed, sections: names.filter((name) => changed.has(name)) };
    });
}

function updatersAmong(
  { document: { id }, facts }: OpenDocument,
  by?: DocumentId,
): NonNullable<typeof facts.updaters> {
  // A count of 0 would be read as "nothing updates this RFC".
  if (!facts.updaters || facts.isSuccessionUnknown) {
    throw new Refusal(
      'not_yet_known',
      `Which RFCs update ${id.label} is not known: the index is out of reach. Try again shortly.`,
    );
  }
  const chosen = facts.updaters.filter(({ rfc }) => !by || rfc === by.rfc);
  if (!by || chosen.length > 0) return chosen;
  const others =
    facts.updaters.length > 0 ? `It is updated by ${listUpdaters(facts.updaters)}.` : 'No RFC does.';
  throw new Refusal('bad_argument', `${by.label} does not update ${id.label}. ${others}`);
}
