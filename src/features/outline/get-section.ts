import { z } from 'zod';
import { warning } from '../../platform/warnings';
import { ERRATUM_NOTE, erratumNote } from '../errata/amendments';
import { openDocument, unlessEmpty } from '../../kit/open-document';
import { sectionText } from './section-text';
import { describeUpdate, leadsAmong, UPDATE, withFewLeads } from '../updates/updates';
import { abridge } from '../../rfc/errata/abridge';
import { sectionName as nameOf } from '../../rfc/document/sections';
import { cursorArgument, flag, rfcArgument, sectionName, text } from '../../kit/tools/arguments';
import { splitSideList, MAX_ITEM_CHARACTERS, paginateLists, firstThatFit } from '../../kit/tools/paging';
import { pagedOutput, provenance } from '../../kit/tools/provenance';
import { defineTool } from '../../kit/tools/tool';

const MAX_UPDATES = 12;
const UPDATES_CHARACTERS = 16_000;

export const getSection = defineTool({
  name: 'get_section',
  title: 'Get a section',
  description:
    'Gives a section as Markdown, with its errata and later changes. Use it to read a rule in context, or an algorithm. For one point of a long section, send query.',
  readsFragment: true,
  input: z.strictObject({
    rfc: rfcArgument,
    section: sectionName.describe('"3.5", "A.2", an anchor, or the title of an unnumbered section'),
    query: text(500).optional().describe('Only the paragraphs, items and rows about these words'),
    includeSubsections: flag.optional().describe('Default: true'),
    cursor: cursorArgument,
  }),
  output: pagedOutput({
    section: z.string(),
    title: z.string(),
    markdown: z.string().describe('The text as published; errata and updates are not applied'),
    url: z.string(),
    errata: z
      .array(ERRATUM_NOTE.extend({ original: z.string() }))
      .optional()
      .describe('Only the words that change; get_errata has them whole'),
    updates: z.array(UPDATE).optional().describe('What later RFCs change here, best first'),
  }),

  async run({ rfc, section: name, query, includeSubsections }, context) {
    const open = await openDocument(context.library, rfc, { ranksPassages: Boolean(query) });
    const { section, pieces, errata, warnings, ...later } = sectionText(
      open,
      name,
      includeSubsections,
      MAX_ITEM_CHARACTERS,
      query,
    );
    const [first, rest] = splitSideList(
      errata.map((erratum) => ({ ...erratumNote(erratum), ...abridge(erratum) })),
    );
    const summary = { rfc: rfc.name, section: nameOf(section), title: section.title };
    const url = rfc.url(section);
    const updates = firstThatFit(
      withFewLeads(later.updates).slice(0, MAX_UPDATES).map(describeUpdate),
      UPDATES_CHARACTERS,
    );
    const more = warning(
      'cut_short',
      `${later.updates.length} updates bear on it.`,
      'get_updates has them all.',
    );
    const source = provenance(open, [
      ...warnings,
      leadsAmong(updates),
      updates.length < later.updates.length && more,
    ]);
    const page = paginateLists(context, [{ updates, errata: first, pieces }, { errata: rest }], {
      ...summary,
      url,
      ...source,
    });
    return {
      ...summary,
      markdown: page.pieces.join(''),
      url,
      errata: unlessEmpty(page.errata),
      updates: unlessEmpty(page.updates),
      nextCursor: page.nextCursor,
      ...source,
    };
  },
});
