/** What a section points to, and what points to it. */
import { z } from 'zod';
import type { Document } from '../../rfc/document/document';
import { documentId } from '../../rfc/document/id';
import { sectionAt } from '../../rfc/document/sections';
import { derived } from '../../rfc/support/derived';
import { coveredSections, nameAt } from '../../kit/sections';

export const RELATED = z.object({
  number: z.string(),
  title: z.string(),
  relation: z.enum(['references', 'referencedBy', 'both']),
});
export const EXTERNAL = z.object({ rfc: z.number(), section: z.string().optional(), url: z.string() });

/** For each section, those that point to it. */
const pointersTo = derived(({ crossReferences }: Document) => {
  const pointers = crossReferences.map((): number[] => []);
  for (const [index, { local }] of crossReferences.entries())
    for (const target of local) pointers[target]?.push(index);
  return pointers;
});

export function localLinks(document: Document, selected: number[]): z.infer<typeof RELATED>[] {
  const covered = coveredSections(document, selected);
  const [pointedTo, pointing] = [new Set<number>(), new Set<number>()];
  for (const index of covered) {
    for (const target of document.crossReferences[index]?.local ?? []) pointedTo.add(target);
    // One subsection's link to another is no link to the section; its link to the section itself is.
    for (const source of pointersTo(document)[index] ?? [])
      if (selected.includes(index) || !covered.has(source)) pointing.add(source);
  }
  const related = [...new Set([...pointedTo, ...pointing])].filter((index) => !selected.includes(index));
  return related
    .sort((a, b) => a - b)
    .map((index) => ({
      number: nameAt(document, index),
      title: sectionAt(document.sections, index).title,
      relation: pointedTo.has(index) ? (pointing.has(index) ? 'both' : 'references') : 'referencedBy',
    }));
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
