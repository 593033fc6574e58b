/** A document's errata, by section and status. */
import { z } from 'zod';
import { Refusal } from '../../platform/errors';
import { type Warning, warning, warnings } from '../../platform/warnings';
import type { PlacedErratum } from '../../rfc/errata/place';
import { erratumUrl, type ErratumStatus } from '../../rfc/document/erratum';
import { ERRATUM_NOTE } from './amendments';
import { type OpenDocument, unlessEmpty } from '../../kit/open-document';
import { type SectionName, sectionScope } from '../../kit/sections';

export const ERRATUM = ERRATUM_NOTE.extend({
  section: z.string().optional().describe('As the reporter wrote it'),
  original: z.string(),
  notes: z.string().optional(),
  requirementIds: z
    .array(z.string())
    .optional()
    .describe('The requirements that it changes; if none, those that it quotes'),
});
export type DescribedErratum = z.infer<typeof ERRATUM>;

/** Without `status`, all but the rejected ones. */
export function selectErrata(
  open: OpenDocument,
  { section, status: wanted = [] }: { section?: SectionName; status?: (ErratumStatus | 'all')[] } = {},
): { errata: DescribedErratum[]; warnings: Warning[] } {
  // An empty list would be read as "this RFC has no errata".
  if (!open.facts.errata) {
    const gaps = open.facts.gaps.map(({ text }) => text).join(' ');
    const listing = `https://www.rfc-editor.org/errata/${open.document.id.slug}`;
    throw new Refusal('not_yet_known', `${gaps} Try again shortly, or see ${listing}`);
  }
  const inScope = sectionScope(open.document, section);
  const ofStatus = open.errata.filter(({ status }) =>
    wanted.length > 0 ? wanted.includes('all') || wanted.includes(status) : status !== 'rejected',
  );
  if (section === undefined) return { errata: ofStatus.map(describe), warnings: [] };
  const unplaced = ofStatus.filter(({ sectionIndexes }) => sectionIndexes.length === 0).length;
  const leftOut = `Errata that could not be placed in any section are left out (${unplaced}); ask without a section to see them.`;
  return {
    errata: ofStatus.filter(({ sectionIndexes }) => sectionIndexes.some(inScope)).map(describe),
    warnings: warnings(unplaced > 0 && warning('errata_unplaced', leftOut)),
  };
}

function describe({
  id,
  status,
  type,
  section,
  original,
  corrected,
  notes,
  touched,
}: PlacedErratum): DescribedErratum {
  return {
    ...{ id, status, type, section: section || undefined, original, corrected, notes: notes || undefined },
    requirementIds: unlessEmpty(touched.map((requirement) => requirement.id)),
    url: erratumUrl(id),
  };
}
