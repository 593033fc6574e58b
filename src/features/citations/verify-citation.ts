import { z } from 'zod';
import { warning } from '../../platform/warnings';
import { AMENDMENTS, ERRATUM_NOTE, erratumNote } from '../errata/amendments';
import { checkCitation, describeNearest } from './citation';
import { DOCUMENT_NAME, openDocument, unlessEmpty } from '../../kit/open-document';
import { namesAt } from '../../kit/sections';
import { describeUpdate, UPDATE } from '../updates/updates';
import { rfcArgument, sectionName, text } from '../../kit/tools/arguments';
import { PROVENANCE, provenance } from '../../kit/tools/provenance';
import { defineTool } from '../../kit/tools/tool';

const MAX_QUOTE_CHARACTERS = 4000;
const MAX_PASSAGE_CHARACTERS = 4500;
const MAX_ERRATA = 4;
const MAX_UPDATES = 2;

export const verifyCitation = defineTool({
  name: 'verify_citation',
  title: 'Verify a citation',
  description:
    'Checks that an RFC has a section and really says some words; if not, gives the nearest real sentences and where they are. Use it before you quote or cite an RFC from memory, and on citations by others. It compares words, not meaning: for a paraphrase use validate_statement.',
  readsFragment: true,
  input: z.strictObject({
    rfc: rfcArgument,
    section: sectionName.optional().describe('The section that is cited, such as "3.5"'),
    quote: text(MAX_QUOTE_CHARACTERS).optional().describe('The quoted words; "..." marks a gap'),
  }),
  output: z.object({
    rfc: DOCUMENT_NAME,
    title: z.string(),
    verdict: z
      .enum(['exact', 'elsewhere', 'not_found', 'no_such_section'])
      .describe('elsewhere: real words, but of another section'),
    foundIn: z.array(z.string()),
    nearest: z
      .array(z.object({ section: z.string(), text: z.string(), url: z.string() }))
      .describe('The whole sentences quoted, or those most like the quotation; without one, titles'),
    errata: z.array(ERRATUM_NOTE).optional(),
    inForce: AMENDMENTS.inForce,
    updates: z.array(UPDATE).optional().describe('Later RFCs that change the quoted words'),
    _verdictNote: z.string().optional(),
    ...PROVENANCE,
  }),

  async run({ rfc, section, quote }, { library }) {
    const open = await openDocument(library, rfc, { needs: quote ? 'updaters' : 'catalog' });
    const check = checkCitation(open, section, quote);
    const { verdict, foundIn, errata, updates, warnings } = check;
    const more = warning('cut_short', `${errata.length} errata bear on it; get_errata has them all.`);
    return {
      rfc: rfc.name,
      title: open.title,
      verdict,
      foundIn: namesAt(open.document, foundIn),
      nearest: describeNearest(open, check, MAX_PASSAGE_CHARACTERS),
      errata: unlessEmpty(errata.slice(0, MAX_ERRATA).map(erratumNote)),
      inForce: check.inForce,
      updates: unlessEmpty(updates.slice(0, MAX_UPDATES).map(describeUpdate)),
      ...provenance(open, [errata.length > MAX_ERRATA && more], warnings),
    };
  },
});
