import { z } from 'zod';
import { rfcUrl, sectionAt } from '../rfc/sections';
import { cursorArgument, required, rfcArgument, sectionName } from './arguments';
import { openRfc, PROVENANCE, provenance } from './open-rfc';
import { paginate } from './paging';
import { nameAt, sectionScope, selectSections } from './select-sections';
import { defineTool } from './tool';
import type { Document } from '../rfc/document';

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
    const inScope = sectionScope(document, args.section);
    const summary = {
      rfc: args.rfc,
      section: nameAt(document, selected[0]),
      title: sectionAt(document.sections, selected[0]).title,
    };
    const source = provenance(rfc);
    const links = [...localLinks(document, selected, inScope), ...externalLinks(document, inScope)];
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

function localLinks(
  document: Document,
  selected: number[],
  inScope: (index: number) => boolean,
): z.infer<typeof RELATED>[] {
  const { sections, crossReferences } = document;
  const pointedTo = new Set(crossReferences.flatMap(({ local }, index) => (inScope(index) ? local : [])));
  return crossReferences.flatMap(({ local }, index) => {
    const references = pointedTo.has(index);
    // One subsection's link to another is no link to the section; its link to the section itself is.
    const referencedBy = local.some((target) =>
      inScope(index) ? selected.includes(target) : inScope(target),
    );
    if (selected.includes(index) || !(references || referencedBy)) return [];
    const relation = references ? (referencedBy ? 'both' : 'references') : 'referencedBy';
    return [{ number: nameAt(document, index), title: sectionAt(sections, index).title, relation }];
  });
}

function externalLinks(
  { crossReferences }: Document,
  inScope: (index: number) => boolean,
): z.infer<typeof EXTERNAL>[] {
  const links = crossReferences.flatMap(({ external }, index) => (inScope(index) ? external : []));
  const byUrl = new Map(links.map((link) => [rfcUrl(link.rfc, { number: link.section }), link]));
  return [...byUrl].map(([url, { rfc, section }]) => ({ rfc, section, url }));
}
