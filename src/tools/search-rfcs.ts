import { z } from 'zod';
import { awaitCatalog } from '../catalog/refresher';
import type { Candidate } from '../catalog/search/candidates';
import { type Coverage, findCoverage } from '../catalog/search/leads';
import { resolveNames } from '../catalog/search/names';
import { searchSeries } from '../catalog/search/search';
import type { Env } from '../env';
import { Refusal } from '../platform/errors';
import { attempt } from '../platform/log';
import { lacksKeywords } from '../rfc/document/document';
import { searchDocument } from '../rfc/answer/search/in-document';
import { MAX_TERMS, type Query, readNames, readQuery } from '../rfc/answer/search/query';
import { flag, integer, levels, optional, required, rfcNumber, text } from './arguments';
import { openRfc, PROVENANCE, provenance, titleOf } from './open-rfc';
import { fitted, presentFound, presentPassage, RESULT } from './present-search';
import { INFERRED_NOTE } from './requirement-filters';
import { defineTool, type ToolContext } from './tool';

const DEFAULT_LIMIT = 10;
/** A few early RFCs are PDF only, so the full text never covers them all. */
const NEARLY_ALL = 0.99;
const REPLACED_NAMED = 3;

const INPUT = z.strictObject({
  query: required(text(500), 'Such as: maximum length of a DNS label'),
  rfc: optional(rfcNumber, 'Search only this RFC'),
  level: optional(levels, 'Search only requirements of these keywords, or "mandatory"'),
  includeObsolete: optional(flag, 'Also list replaced RFCs; by default their successors stand for them'),
  limit: optional(integer(1, 50), 'Default 10'),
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
  const infers = args.level !== undefined && lacksKeywords(rfc.document);
  const requirements = rfc.document.requirements.filter(
    ({ level, inferred }) => args.level?.includes(level) && (infers || !inferred),
  );
  const { weighted, passages } = searchDocument(rfc.document, query, args.level && requirements);
  const { status, obsoletedBy } = provenance(rfc)._standing;
  const about = { rfc: number, title: titleOf(rfc), status, obsoletedBy };
  const best = passages.slice(0, args.limit ?? DEFAULT_LIMIT);
  const { results, note } = fitted(best.map((passage) => presentPassage(weighted, about, passage)));
  const notes = [
    infers && INFERRED_NOTE,
    noteOnQuery(query),
    note,
    !coverage && 'The coverage is not known: the catalogue is out of reach.',
  ];
  return { results, coverage: coverage ?? { documents: 0, fullText: 0 }, ...provenance(rfc, ...notes) };
}

async function searchAll(env: Env, args: Arguments): Promise<Reply> {
  const { level: levels, includeObsolete = false, limit = DEFAULT_LIMIT } = args;
  const ready = await awaitCatalog(env);
  const names = readNames(args.query);
  const [coverage, { named, unknown }] = await Promise.all([findCoverage(env), resolveNames(env, names)]);
  const words = readQuery(names.rest);
  const isNamesOnly = words.terms.length === 0 && named.length + unknown.length > 0;
  // Names alone have no words to find a requirement by, so with a level they are words themselves.
  const query = levels && isNamesOnly ? readQuery(args.query) : words;
  const search = { query, named, levels, includeObsolete, limit };
  const { weighted, found, replaced } = await searchSeries(env, search, coverage);
  const { results, note } = fitted(found.map((each) => presentFound(weighted, each)));
  const notes = [
    !ready.index && 'The list of RFCs has not been loaded yet, so many are not known. Try again in a minute.',
    noteOnCoverage(coverage),
    unknown.length > 0 && `The index lists nothing as ${unknown.join(', ')}.`,
    noteOnReplaced(replaced),
    !isNamesOnly && noteOnQuery(query),
    note,
  ];
  return { results, coverage, _sourceNote: notes.filter(Boolean).join(' ') || undefined };
}

function noteOnQuery({ terms, shortened }: Query): Note {
  if (terms.length === 0) return 'The query has no word to search for.';
  return shortened && `Only the first ${MAX_TERMS} words of the query were searched.`;
}

function noteOnCoverage({ documents, fullText }: Coverage): Note {
  return (
    fullText < documents * NEARLY_ALL &&
    `The sections and requirements of ${fullText} of ${documents} RFCs are indexed; of the others, only title, abstract and keywords. Send rfc to search any one in full.`
  );
}

function noteOnReplaced(replaced: Candidate[]): Note {
  const named = replaced
    .slice(0, REPLACED_NAMED)
    .map(({ rfc, obsoletedBy }) => `RFC ${rfc} (replaced by ${obsoletedBy.join(', ')})`);
  return (
    named.length > 0 &&
    `Obsolete and left out, though a good match: ${named.join('; ')}. Send includeObsolete to list such RFCs.`
  );
}
