import { z } from 'zod';
import { awaitCatalog } from '../catalog/refresher';
import { type Candidate, findMembers } from '../catalog/search/candidates';
import { findCoverage } from '../catalog/search/leads';
import { type Found, searchSeries } from '../catalog/search/search';
import type { Env } from '../env';
import { Refusal } from '../errors';
import { attempt } from '../log';
import { LEVELS } from '../rfc/document';
import { searchDocument } from '../rfc/search/in-document';
import type { Passage } from '../rfc/search/passages';
import { MAX_TERMS, type Query, readNames, readQuery } from '../rfc/search/query';
import type { Weighted } from '../rfc/search/relevance';
import { requirementSnippet, snippetOf } from '../rfc/search/snippet';
import { rfcUrl } from '../rfc/sections';
import { flag, integer, levels, optional, required, rfcNumber, text } from './arguments';
import { openRfc, PROVENANCE, provenance, titleOf } from './open-rfc';
import { jsonSize, MAX_REPLY_CHARACTERS } from './paging';
import { defineTool, type ToolContext } from './tool';

const DEFAULT_LIMIT = 10;
/** A few early RFCs are PDF only, so the full text never covers them all. */
const NEARLY_ALL = 0.99;
const REPLACED_NAMED = 3;
/** For the coverage, the standing and the notes. */
const RESERVED_CHARACTERS = 4000;

const INPUT = z.strictObject({
  query: required(text(500), 'Such as: maximum length of a DNS label'),
  rfc: optional(rfcNumber, 'Search only this RFC'),
  level: optional(levels, 'Search only requirements of these keywords, or "mandatory"'),
  includeObsolete: optional(flag, 'Also list replaced RFCs; by default their successors stand for them'),
  limit: optional(integer(1, 50), 'Default 10'),
});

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

const COVERAGE = z.object({
  documents: z.number().describe('RFCs whose title, abstract and keywords are searched'),
  fullText: z.number().describe('RFCs whose sections and requirements are searched too'),
});

const OUTPUT = z.object({
  results: z.array(RESULT),
  coverage: COVERAGE,
  ...z.object(PROVENANCE).partial().shape,
});

type Arguments = z.output<typeof INPUT>;
type Result = z.infer<typeof RESULT>;
type Reply = z.infer<typeof OUTPUT>;
type Note = string | false;

export const searchRfcs = defineTool({
  name: 'search_rfcs',
  title: 'Search RFCs',
  description:
    'Finds the RFC and section that cover a subject, and quotes them. Use it first when you do not know the RFC number, or with rfc to find a passage in one RFC. Takes plain words, "quoted phrases" and names such as BCP 14.',
  input: INPUT,
  output: OUTPUT,

  async run(args, context) {
    if (args.rfc !== undefined) return searchOne(context, args, args.rfc);
    const reply = await attempt('search', () => searchAll(context.env, args));
    if (reply) return reply;
    throw new Refusal(
      'unavailable',
      'The search index is out of reach. Try again in a minute, or send rfc to search one RFC, which needs no index.',
    );
  },
});

async function searchOne(context: ToolContext, args: Arguments, number: number): Promise<Reply> {
  const rfc = await openRfc(context, number);
  const coverage = await attempt('read coverage', () => findCoverage(context.env));
  const query = readQuery(args.query);
  const { weighted, passages } = searchDocument(rfc.document, query, args.level);
  const { status, obsoletedBy } = provenance(rfc)._standing;
  const about = { rfc: number, title: titleOf(rfc), status, obsoletedBy };
  const shown = passages
    .slice(0, args.limit ?? DEFAULT_LIMIT)
    .map((passage) => ({ ...about, ...quote(weighted, passage) }));
  const { results, notes } = fitted(shown, query);
  return {
    results,
    coverage: coverage ?? { documents: 0, fullText: 0 },
    ...provenance(rfc, ...notes, !coverage && 'The coverage is not known: the catalogue is out of reach.'),
  };
}

async function searchAll(env: Env, args: Arguments): Promise<Reply> {
  const ready = await awaitCatalog(env);
  const names = readNames(args.query);
  const [coverage, members] = await Promise.all([findCoverage(env), findMembers(env, names.series)]);
  const named = [...names.rfcs, ...members.map(({ rfc }) => rfc)];
  const words = readQuery(names.rest);
  // Names alone have no words to find a requirement by, so with a level they are words themselves.
  const query = args.level && words.terms.length === 0 ? readQuery(args.query) : words;
  const search = {
    query,
    named,
    levels: args.level,
    includeObsolete: args.includeObsolete ?? false,
    limit: args.limit ?? DEFAULT_LIMIT,
  };
  const { weighted, found, replaced } = await searchSeries(env, search, coverage);
  const { results, notes } = fitted(
    found.map((each) => present(weighted, each)),
    query,
  );
  const unknown = [
    ...names.series.filter((name) => !members.some((member) => member.name === name)),
    ...names.rfcs
      .filter(
        (rfc) =>
          !args.level && found.length < search.limit && !found.some(({ candidate }) => candidate.rfc === rfc),
      )
      .map((rfc) => `RFC ${rfc}`),
  ];
  const sentences = [
    !ready.index && 'The list of RFCs has not been loaded yet, so many are not known. Try again in a minute.',
    coverage.fullText < coverage.documents * NEARLY_ALL &&
      `The sections and requirements of ${coverage.fullText} of ${coverage.documents} RFCs are indexed; of the others, only title, abstract and keywords. Send rfc to search any one in full.`,
    unknown.length > 0 && `The index lists nothing as ${unknown.join(', ')}.`,
    replaced.length > 0 && noteOnReplaced(replaced),
    ...notes,
  ];
  return { results, coverage, _sourceNote: sentences.filter(Boolean).join(' ') || undefined };
}

function noteOnReplaced(replaced: Candidate[]): string {
  const named = replaced
    .slice(0, REPLACED_NAMED)
    .map(({ rfc, obsoletedBy }) => `RFC ${rfc} (replaced by ${obsoletedBy.join(', ')})`);
  return `Obsolete and left out, though a good match: ${named.join('; ')}. Send includeObsolete to list such RFCs.`;
}

function present(weighted: Weighted, { candidate, passage }: Found): Result {
  const { rfc, title, status, obsoletedBy, abstract } = candidate;
  const about = { rfc, title, status, obsoletedBy: obsoletedBy.length > 0 ? obsoletedBy : undefined };
  if (passage) return { ...about, ...quote(weighted, passage) };
  return { ...about, snippet: snippetOf(weighted, abstract || title), url: rfcUrl(rfc) };
}

function quote(
  weighted: Weighted,
  { section, heading, id, level, text, url }: Passage,
): Omit<Result, 'rfc' | 'title' | 'status'> {
  const snippet = id ? requirementSnippet(text) : snippetOf(weighted, text || heading);
  return { section, sectionTitle: heading, id, level, snippet, url };
}

/** The results that one reply can hold, and what the caller should know of them and of the query. */
function fitted(all: Result[], { terms, shortened }: Query): { results: Result[]; notes: Note[] } {
  let room = MAX_REPLY_CHARACTERS - RESERVED_CHARACTERS;
  const results = all.filter((result) => (room -= jsonSize(result)) >= 0);
  const notes = [
    terms.length === 0 && all.length === 0 && 'The query has no word to search for.',
    shortened && `Only the first ${MAX_TERMS} words of the query were searched.`,
    results.length < all.length && `Only ${results.length} results fit in the reply.`,
  ];
  return { results, notes };
}
