/** A search of one document, or of the series. */
import { z } from 'zod';
import { awaitCatalog } from '../catalog/refresher';
import type { Candidate } from '../catalog/search/candidates';
import { type Coverage, findCoverage } from '../catalog/search/leads';
import { resolveNames } from '../catalog/search/names';
import type { Found } from '../catalog/search/order';
import { searchSeries } from '../catalog/search/search';
import type { Library } from '../library/library';
import { Refusal } from '../platform/errors';
import { attempt } from '../platform/log';
import { type MaybeWarning, type Warning, warning, warnings } from '../platform/warnings';
import { searchDocument } from '../rfc/answer/search/in-document';
import type { Passage } from '../rfc/answer/search/passages';
import { MAX_TERMS, type Query, readNames, readQuery } from '../rfc/answer/search/query';
import type { Weighted } from '../rfc/answer/search/relevance';
import { requirementSnippet, snippetOf } from '../rfc/answer/search/snippet';
import { beyondTitle } from '../rfc/answer/search/titles';
import { defaultRules, lacksKeywords, type Level, LEVELS } from '../rfc/document/document';
import { type DocumentId, documentId } from '../rfc/document/id';
import { DOCUMENT_NAME, type OpenDocument, openDocument, unlessEmpty } from './open-document';
import { INFERRED } from './requirements';

const DEFAULT_LIMIT = 10;
/** A few early RFCs are PDF only, so the full text never covers them all. */
const NEARLY_ALL = 0.99;
const REPLACED_NAMED = 3;

export const RESULT = z.object({
  rfc: DOCUMENT_NAME,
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
export type Result = z.infer<typeof RESULT>;
type About = Pick<Result, 'rfc' | 'title' | 'status' | 'obsoletedBy'>;

export interface Search {
  query: string;
  rfc?: DocumentId;
  level?: Level[];
  includeObsolete?: boolean;
  limit?: number;
}

export interface Findings {
  results: Result[];
  coverage: Coverage;
  /** The one document that was searched. */
  within?: OpenDocument;
  warnings: Warning[];
}

export async function search(library: Library, asked: Search): Promise<Findings> {
  if (asked.rfc) return searchOne(library.env, await openDocument(library, asked.rfc), asked);
  const findings = await attempt('search', () => searchAll(library.env, asked));
  if (findings) return findings;
  throw new Refusal('store_failed', 'The search index is out of reach. Try again in a minute.', {
    advice: 'Or send rfc to search one RFC, which needs no index.',
  });
}

async function searchOne(
  env: Env,
  within: OpenDocument,
  { level: levels, limit, ...asked }: Search,
): Promise<Findings> {
  const { document, title, standing } = within;
  const coverage = await attempt('read coverage', () => findCoverage(env));
  const query = readQuery(asked.query);
  const requirements = levels && defaultRules(document).filter(({ level }) => levels.includes(level));
  const { weighted, passages } = searchDocument(document, query, requirements);
  const about = { rfc: document.id.name, title, status: standing.status, obsoletedBy: standing.obsoletedBy };
  return {
    results: passages
      .slice(0, limit ?? DEFAULT_LIMIT)
      .map((passage) => passageResult(weighted, about, passage)),
    coverage: coverage ?? { documents: 0, fullText: 0 },
    within,
    warnings: warnings(
      levels && lacksKeywords(document) && INFERRED,
      onQuery(query),
      !coverage && warning('index_not_loaded', 'The coverage is not known: the catalogue is out of reach.'),
    ),
  };
}

async function searchAll(env: Env, asked: Search): Promise<Findings> {
  const { level: levels, includeObsolete = false, limit = DEFAULT_LIMIT } = asked;
  const ready = await awaitCatalog(env);
  const names = readNames(asked.query);
  const [coverage, { named, unknown }] = await Promise.all([findCoverage(env), resolveNames(env, names)]);
  const words = readQuery(names.rest);
  const isNamesOnly = words.terms.length === 0 && named.length + unknown.length > 0;
  // Names alone have no words to find a requirement by, so with a level they are words themselves.
  const query = levels && isNamesOnly ? readQuery(asked.query) : words;
  const { weighted, found, replaced } = await searchSeries(
    env,
    { query, named, levels, includeObsolete, limit },
    coverage,
  );
  return {
    results: found.map((each) => seriesResult(weighted, each)),
    coverage,
    warnings: warnings(
      !ready.index &&
        warning(
          'index_not_loaded',
          'The list of RFCs has not been loaded yet, so many are not known. Try again in a minute.',
        ),
      onCoverage(coverage),
      unknown.length > 0 && warning('nothing_found', `The index lists nothing as ${unknown.join(', ')}.`),
      onReplaced(replaced),
      !isNamesOnly && onQuery(query),
    ),
  };
}

function seriesResult(weighted: Weighted, { candidate, passage }: Found): Result {
  const { rfc, title, status, obsoletedBy, abstract } = candidate;
  const about = { rfc, title, status, obsoletedBy: unlessEmpty(obsoletedBy) };
  const weights = beyondTitle(weighted, title) ?? weighted;
  if (passage) return passageResult(weights, about, passage);
  return { ...about, snippet: snippetOf(weights, abstract || title), url: documentId(rfc).url() };
}

function passageResult(weighted: Weighted, about: About, passage: Passage): Result {
  const { section, heading, id, level, text, url } = passage;
  const snippet = id ? requirementSnippet(text) : snippetOf(weighted, text || heading);
  return { ...about, section, sectionTitle: heading, id, level, snippet, url };
}

function onQuery({ terms, shortened }: Query): MaybeWarning {
  if (terms.length === 0) return warning('query_ignored', 'The query has no word to search for.');
  return (
    shortened && warning('query_ignored', `Only the first ${MAX_TERMS} words of the query were searched.`)
  );
}

function onCoverage({ documents, fullText }: Coverage): MaybeWarning {
  const text = `The sections and requirements of ${fullText} of ${documents} RFCs are indexed; of the others, only title, abstract and keywords.`;
  return (
    fullText < documents * NEARLY_ALL && warning('partial_index', text, 'Send rfc to search any one in full.')
  );
}

function onReplaced(replaced: Candidate[]): MaybeWarning {
  const named = replaced
    .slice(0, REPLACED_NAMED)
    .map(({ rfc, obsoletedBy }) => `RFC ${rfc} (replaced by ${obsoletedBy.join(', ')})`);
  const text = `Obsolete and left out, though a good match: ${named.join('; ')}.`;
  return named.length > 0 && warning('obsolete_left_out', text, 'Send includeObsolete to list such RFCs.');
}
