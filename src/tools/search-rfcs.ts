import { z } from 'zod';
import { awaitCatalog } from '../catalog/refresher';
import { findCoverage, searchCatalog } from '../catalog/search/search';
import { LEVELS } from '../rfc/document';
import { searchDocument } from '../rfc/search/in-document';
import { readQuery } from '../rfc/search/query';
import { weigh } from '../rfc/search/relevance';
import { requirementSnippet, snippetOf } from '../rfc/search/snippet';
import { rfcUrl } from '../rfc/sections';
import { flag, integer, levels, optional, required, rfcNumber, text } from './arguments';
import { openRfc, PROVENANCE, provenance, titleOf } from './open-rfc';
import { defineTool } from './tool';

const DEFAULT_LIMIT = 10;

const RESULT = z.object({
  rfc: z.number(),
  title: z.string(),
  status: z.string(),
  obsoletedBy: z.array(z.number()).optional(),
  section: z.string().optional(),
  sectionTitle: z.string().optional(),
  id: z.string().optional().describe('Of the requirement, when level was given'),
  level: z.enum(LEVELS).optional(),
  snippet: z.string().describe('The exact words; […] marks a gap'),
  url: z.string(),
});

export const searchRfcs = defineTool({
  name: 'search_rfcs',
  title: 'Search RFCs',
  description:
    'Finds the RFC and section that cover a subject, and quotes them. Use it first when you do not know the RFC number, or with rfc to find a passage in one RFC. Takes plain words, "quoted phrases" and names such as BCP 14.',
  input: z.strictObject({
    query: required(text(500), 'Such as: maximum length of a DNS label'),
    rfc: optional(rfcNumber, 'Search only this RFC'),
    level: optional(levels, 'Search only requirements of these keywords, or "mandatory"'),
    includeObsolete: optional(flag, 'Also list replaced RFCs; by default their successors stand for them'),
    limit: optional(integer(1, 50), 'Default 10'),
  }),
  output: z.object({
    results: z.array(RESULT),
    coverage: z.object({
      documents: z.number().describe('RFCs whose title, abstract and keywords are searched'),
      fullText: z.number().describe('RFCs whose sections and requirements are searched too'),
    }),
    ...z.object(PROVENANCE).partial().shape,
  }),

  async run(args, context) {
    const query = readQuery(args.query);
    const limit = args.limit ?? DEFAULT_LIMIT;
    await awaitCatalog(context.env);
    const coverage = await findCoverage(context.env);
    if (query.terms.length === 0) return { results: [], coverage };
    if (args.rfc === undefined) {
      const weighted = weigh(
        query,
        query.terms.map(() => 1),
        2,
      );
      const results = (await searchCatalog(context.env, query, limit)).map(({ abstract, ...found }) => ({
        ...found,
        snippet: snippetOf(weighted, abstract ?? found.title),
        url: rfcUrl(found.rfc),
      }));
      return { results, coverage };
    }
    const rfc = await openRfc(context, args.rfc);
    const { weighted, passages } = searchDocument(rfc.document, query, args.level);
    const { status, obsoletedBy } = provenance(rfc)._standing;
    const results = passages.slice(0, limit).map(({ section, heading, id, level, text, url }) => ({
      ...{
        rfc: rfc.document.number,
        title: titleOf(rfc),
        status,
        obsoletedBy,
        section,
        sectionTitle: heading,
        id,
        level,
      },
      snippet: id ? requirementSnippet(text) : snippetOf(weighted, text),
      url,
    }));
    return { results, coverage, ...provenance(rfc) };
  },
});
