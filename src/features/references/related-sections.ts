/** What a section points to, and what points to it. */
import { z } from 'zod';
import type { Document } from '../../rfc/document/document';
import { documentId } from '../../rfc/document/id';
import { sectionAt } from '../../rfc/document/sections';
import { coveredSections, nameAt } from '../../kit/sections';

export const RELATED = z.object({
  number: z.string(),
  title: z.string(),
  relation: z.enum(['references', 'referencedBy', 'both']),
});
export const EXTERNAL = z.object({ rfc: z.number(), section: z.string().optional(), url: z.string() });

export function localLinks(document: Document, selected: number[]): z.infer<typeof RELATED>[] {
  const covered = coveredSections(document, selected);
  const pointedTo = new Set([...covered].flatMap((index) => document.crossReferences[index]?.local ?? []));
  return document.crossReferences.flatMap(({ local }, index) => {
    // One subsection's link to another is no link to the section; its link to the section itself is.
    const pointsHere = local.some((to) => (covered.has(index) ? selected.includes(to) : covered.has(to)));
    if (selected.includes(index) || !(pointsHere || pointedTo.has(index))) return [];
    const relation = pointedTo.has(index) ? (pointsHere ? 'both' : 'references') : 'referencedBy';
    return { number: nameAt(document, index), title: sectionAt(document.sections, index).title, relation };
  });
}

export function externalLinks(document: Document, selected: number[]): z.infer<typeof EXTERNAL>[] {
  const byUrl = new Map<string, z.infer<typeof EXTERNAL>>();
  for (const index of coveredSections(document, selected)) {
    for (const { rfc, section } of document.crossReferences[index]?.external ?? []) {
      const url = documentId(rfc).url({ number: section });
      byUrl.set(url, { rfc, section, url });
    }
  }
  return [...byUrl.values()];
}
