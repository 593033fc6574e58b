import { z } from 'zod';
import { openDocument } from '../../kit/open-document';
import { EXTERNAL, externalLinks, localLinks, RELATED } from './related-sections';
import { nameAt, selectSections } from '../../kit/sections';
import { sectionAt } from '../../rfc/document/sections';
import { cursorArgument, rfcArgument, sectionName } from '../../kit/tools/arguments';
import { paginateLists } from '../../kit/tools/paging';
import { pagedOutput, provenance } from '../../kit/tools/provenance';
import { defineTool } from '../../kit/tools/tool';

export const getRelatedSections = defineTool({
  name: 'get_related_sections',
  title: 'Get related sections',
  description:
    'Lists the sections that a section points to, those that point to it, and the sections of other RFCs that it cites. Use it to find what else must be read to implement that section.',
  readsFragment: true,
  input: z.strictObject({
    rfc: rfcArgument,
    section: sectionName.describe('With its subsections: "3.5", "A.2"'),
    cursor: cursorArgument,
  }),
  output: pagedOutput({
    section: z.string(),
    title: z.string(),
    relatedSections: z.array(RELATED),
    external: z.array(EXTERNAL),
  }),

  async run({ rfc, section }, context) {
    const open = await openDocument(context.library, rfc, { needs: 'catalog' });
    const { document } = open;
    const selected = selectSections(document, section);
    const { title } = sectionAt(document.sections, selected[0]);
    const summary = { rfc: rfc.name, section: nameAt(document, selected[0]), title };
    const source = provenance(open);
    const links = {
      relatedSections: localLinks(document, selected),
      external: externalLinks(document, selected),
    };
    return { ...summary, ...paginateLists(context, [links], { ...summary, ...source }), ...source };
  },
});
