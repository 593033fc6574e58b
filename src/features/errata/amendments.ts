/** The errata and later RFCs that bear on one requirement. */
import { z } from 'zod';
import { derived } from '../../rfc/support/derived';
import type { Requirement } from '../../rfc/document/document';
import { type Erratum, ERRATUM_STATUSES, erratumUrl } from '../../rfc/document/erratum';
import { sectionAt } from '../../rfc/document/sections';
import { groupBy } from '../../rfc/support/collections';
import { shorten } from '../../rfc/support/shorten';
import { type OpenDocument, unlessEmpty } from '../../kit/open-document';
import { UPDATE, updatesOf } from '../updates/updates';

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
  errata: z.array(ERRATUM_NOTE).optional(),
  updatedBy: z
    .array(UPDATE.pick({ rfc: true, section: true, url: true, text: true, basis: true }))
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
  const corrections = open
    .errataQuoting(sectionAt(open.document.sections, requirement.sectionIndex))
    .filter(({ changed }) => changed.includes(requirement));
  const updates = updatesOf(open).filter(({ requirementIds }) => requirementIds.includes(requirement.id));
  // What an obsolete RFC changed, its successor has mostly changed again.
  const inForce = updates.filter(({ obsoletedBy }) => obsoletedBy.length === 0);
  const places = [...groupBy(inForce.length > 0 ? inForce : updates, ({ url }) => url).values()].flatMap(
    (same) => same.slice(0, 1),
  );
  return {
    errata: unlessEmpty(corrections.map(erratumNote)),
    updatedBy: unlessEmpty(
      places
        .slice(0, MAX_UPDATES)
        .map(({ rfc, section, url, text, basis }) => ({ rfc, section, url, text, basis })),
    ),
  };
}
