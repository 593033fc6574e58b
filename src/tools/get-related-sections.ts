import { z } from 'zod';
import { documentId } from '../rfc/document/id';
import { derived } from '../rfc/support/derived';
import type { Document } from '../rfc/document/document';
import { sectionAt } from '../rfc/document/sections';
import { cursorArgument, required, rfcArgument, sectionName } from './arguments';
import { openRfc, PROVENANCE, provenance } from './open-rfc';
import { paginate } from './paging';
import { coveredSections, nameAt, selectSections } from './select-sections';
import { defineTool } from './tool';

const RELATED = z.object({
  number: z.string(),
  title: z.string(),
  relation: z.enum(['references', 'referencedBy', 'both']),
});
const EXTERNAL = z.object({ rfc: z.number(), section: z.string().optional(), url: z.string() });

export const getRelatedSections = defineTool({
  name: 'get_related_sections',
  title: 'Get related sections',
  description:
    'Lists the sections that a section points to, those that point to it, and the sections of other RFCs that it cites. Use it to find what else must be read to implement that section.',
  input: z.strictObject({
    rfc: rfcArgument,
    section: required(sectionName, 'With its subsections: "3.5", "A.2"'),
    cursor: cursorArgument,
  }),
  output: z.object({
    rfc: z.number(),
    section: z.string(),
    title: z.string(),
    relatedSections: z.array(RELATED),
    external: z.array(EXTERNAL),
    nextCursor: z.string().optional(),
    ...PROVENANCE,
  }),

  async run(args, context) {
    const rfc = await openRfc(context, args.rfc);
    const { document } = rfc;
    const selected = selectSections(document, args.section);
    const covered = coveredSections(document, selected);
    const summary = {
      rfc: args.rfc,
      section: nameAt(document, selected[0]),
      title: sectionAt(document.sections, selected[0]).title,
    };
    const source = provenance(rfc);
    const links = [...localLinks(document, selected, covered), ...externalLinks(document, covered)];
    const { items, nextCursor } = paginate(context, links, {
      envelope: { ...summary, ...source },
      present: (link) => link,
    });
    return {
      ...summary,
      relatedSections: items.filter((link) => 'relation' in link),
      external: items.filter((link) => 'url' in link),
      nextCursor,
      ...source,
    };
  },
});

/** For each section, those that point to it. */
const pointersTo = derived(({ crossReferences }: Document) => {
  const pointers = crossReferences.map((): number[] => []);
  for (const [index, { local }] of crossReferences.entries())
    for (const target of local) pointers[target]?.push(index);
  return pointers;
});

function localLinks(document: Document, selected: number[], covered: Set<number>): z.infer<typeof RELATED>[] {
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

function externalLinks({ crossReferences }: Document, covered: Set<number>): z.infer<typeof EXTERNAL>[] {
  const byUrl = new Map<string, z.infer<typeof EXTERNAL>>();
  for (const index of covered) {
    for (const { rfc, section } of crossReferences[index]?.external ?? []) {
      const url = documentId(rfc).url({ number: section });
      byUrl.set(url, { rfc, section, url });
    }
  }
  return [...byUrl.values()];
}
