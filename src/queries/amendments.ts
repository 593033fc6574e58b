/** The errata and later RFCs that bear on one requirement. */
import { z } from 'zod';
import { derived } from '../rfc/support/derived';
import type { Requirement } from '../rfc/document/document';
import { type Erratum, ERRATUM_STATUSES, erratumUrl, isAccepted } from '../rfc/document/erratum';
import { sectionAt } from '../rfc/document/sections';
import { shorten } from '../rfc/support/shorten';
import { type OpenDocument, unlessEmpty } from './open-document';

/** Some errata rewrite a whole appendix; get_errata has them in full. */
const MAX_CORRECTION_CHARACTERS = 3000;

export const ERRATUM_NOTE = z.object({
  id: z.number(),
  status: z.enum(ERRATUM_STATUSES),
  type: z.enum(['technical', 'editorial']),
  corrected: z.string(),
  url: z.string(),
});

export const AMENDMENTS = {
  errata: z.array(ERRATUM_NOTE).optional(),
  updatedBy: z.array(z.object({ rfc: z.number(), section: z.string(), url: z.string() })).optional(),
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

function findAmendments({ document, facts, errata }: OpenDocument, requirement: Requirement): Amendments {
  const corrections = errata.filter(
    (erratum) => isAccepted(erratum) && erratum.changed.includes(requirement),
  );
  const { number = '' } = sectionAt(document.sections, requirement.sectionIndex);
  // "Section 4.2" stands for 4.2.1 too. "Section 4" is mostly a pointer, and would mark a whole chapter.
  const mentions = facts.mentions.filter(
    ({ targetSection }) =>
      targetSection === number || (targetSection.includes('.') && number.startsWith(`${targetSection}.`)),
  );
  const updates = new Map(
    mentions.map(({ source, sourceSection, url }) => [
      `${source} ${sourceSection}`,
      { rfc: source, section: sourceSection, url },
    ]),
  );
  return {
    errata: unlessEmpty(corrections.map(erratumNote)),
    updatedBy: unlessEmpty([...updates.values()]),
  };
}
