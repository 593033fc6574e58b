/** The errata and later RFCs that bear on one requirement. */
import { z } from 'zod';
import { derived } from '../../rfc/support/derived';
import type { Requirement } from '../../rfc/document/document';
import { type Erratum, ERRATUM_STATUSES, erratumUrl } from '../../rfc/document/erratum';
import { groupBy } from '../../rfc/support/collections';
import { shorten } from '../../rfc/support/shorten';
import { type OpenDocument, unlessEmpty } from '../../kit/open-document';
import { endsRule, type LaterUpdate, UPDATE, updatesIn } from '../updates/updates';

/** Some errata rewrite a whole appendix; get_errata has them in full. */
const MAX_CORRECTION_CHARACTERS = 3000;
const MAX_UPDATES = 3;

export const ERRATUM_NOTE = z.object({
  id: z.number(),
  status: z.enum(ERRATUM_STATUSES),
  type: z.enum(['technical', 'editorial']),
  corrected: z.string(),
  url: z.string(),
});

export const AMENDMENTS = {
  inForce: z.literal(false).optional().describe('A later RFC ended this rule: it no longer holds as written'),
  errata: z.array(ERRATUM_NOTE).optional(),
  updatedBy: z
    .array(
      UPDATE.omit({ title: true, obsoletedBy: true, affects: true, replaced: true, requirementIds: true }),
    )
    .optional(),
};
export type Amendments = z.infer<z.ZodObject<typeof AMENDMENTS>>;

export function erratumNote({ id, status, type, corrected }: Erratum): z.infer<typeof ERRATUM_NOTE> {
  return { id, status, type, corrected: shorten(corrected, MAX_CORRECTION_CHARACTERS), url: erratumUrl(id) };
}

export function amendmentsOf(open: OpenDocument, requirement: Requirement): Amendments {
  return amendmentsIn(open)(requirement);
}

const amendmentsIn = derived((open: OpenDocument) =>
  derived((requirement: Requirement) => findAmendments(open, requirement)),
);

function findAmendments(open: OpenDocument, requirement: Requirement): Amendments {
  const updates = updatesIn(open.facts).filter(({ requirementIds }) =>
    requirementIds.includes(requirement.id),
  );
  const ends = (update: LaterUpdate): boolean => endsRule(update, requirement);
  // What an obsolete RFC changed, its successor has mostly changed again.
  const applying = updates.filter(({ applies }) => applies).sort((a, b) => Number(ends(b)) - Number(ends(a)));
  const distinct = [...groupBy(applying.length > 0 ? applying : updates, ({ text }) => text).values()];
  const updatedBy = distinct
    .flatMap((same) => same.slice(0, 1))
    .slice(0, MAX_UPDATES)
    .map((update) => {
      const { rfc, section, url, text, basis, reviewed, effect, extension } = update;
      // Where only an item of its list is replaced or forbidden, the rule itself is not.
      const isOwn = ends(update) || extension || effect === 'tightened' || effect === 'relaxed';
      return { rfc, section, url, text, basis, reviewed, effect: isOwn ? effect : undefined, extension };
    });
  return {
    inForce: updates.some(ends) ? false : undefined,
    errata: unlessEmpty(open.errataOn(requirement).map(erratumNote)),
    updatedBy: unlessEmpty(updatedBy),
  };
}
