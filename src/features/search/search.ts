/** A search of one document, or of the series. */
import { z } from 'zod';
import { type RfcCandidate, resolveNames } from './series/candidates';
import { findAllowed, findCoverage, hasFilters, NO_COVERAGE, type RfcFilters } from './series/filters';
import type { SeriesMatch } from './series/reading';
import { searchSeries } from './series/search';
import type { Library } from '../../store/library/library';
import { ifAvailable } from '../../platform/availability';
import { SECOND } from '../../platform/time';
import { type MaybeWarning, warning, warnings } from '../../platform/warnings';
import {
  type QuotedPlace,
  quoteRequirements,
  quoteSection,
  rankRequirements,
  searchSections,
} from '../../rfc/search/in-document';
import { type QueryNames, readNames, readSection } from '../../rfc/search/names';
import { MAX_TERMS, type Query, readQuery } from '../../rfc/search/query';
import { openingOf, requirementSnippet } from '../../rfc/search/snippet';
import { defaultRules } from '../../rfc/document/document';
import { stems } from '../../rfc/language/terms';
import { type Level, LEVELS } from '../../rfc/language/keywords';
import { type DocumentId, documentId, labelOf } from '../../rfc/document/id';
import { DOCUMENT_NAME, type OpenDocument, openDocument, unlessEmpty } from '../../kit/open-document';
import { INFERRED } from '../requirements/requirements';
import { ENDED, withEndedRules } from './ended-rules';
import { guardedSearch, type SeriesFindings } from './guard';
import { findSections } from '../../kit/sections';

/** A few early RFCs are PDF only, so the full text never covers them all. */
const NEARLY_ALL = 0.99;
const REPLACED_NAMED = 3;
/** A search of one document does not need the catalogue, so it does not wait long for it. */
const COVERAGE_TIMEOUT = 3 * SECOND;

export const NOT_LISTED = warning(
  'index_not_loaded',
  'The list of RFCs could not be loaded, so most were not searched.',
);

const NONE_ALLOWED = 'The index lists no RFC that these filters let through.';
const UNLISTED_GROUPS =
  ' Streams and groups are known once the XML index has been read, which a refresh of the catalogue does.';

export const RESULT = z.object({
  rfc: DOCUMENT_NAME,
  title: z.string(),
  status: z.string(),
  state: z.string().optional().describe('Of a draft: Active, Expired…'),
  obsoletedBy: z.array(z.number()).optional(),
  section: z.string().optional(),
  sectionTitle: z.string().optional(),
  id: z.string().optional().describe('Of the requirement, when level or an id was given'),
  level: z.enum(LEVELS).optional(),
  snippet: z.string().describe('The exact words; […] marks a gap'),
  url: z.string(),
  ...ENDED.shape,
});
export type SearchResult = z.infer<typeof RESULT>;
type Place = Pick<QueryNames, 'section' | 'id' | 'rest'>;
type About = Pick<SearchResult, 'rfc' | 'title' | 'status' | 'obsoletedBy'>;

export interface Search extends RfcFilters {
  query: string;
  /** The sentence that the caller thinks the RFC has. */
  expect?: string;
  rfc?: DocumentId;
  level?: Level[];
  includeObsolete?: boolean;
  limit?: number;
}

export interface Findings extends SeriesFindings<SearchResult> {
  /** The one document that was searched. */
  within?: OpenDocument;
}

/** An expected sentence nearly always puts the answer among the first few. */
export function limitOf({ limit, expect }: Search): number {
  return limit ?? (expect ? 5 : 10);
}

export async function search(library: Library, asked: Search): Promise<Findings> {
  const findings = await (asked.rfc ? searchOne(library, asked.rfc, asked) : searchNamed(library, asked));
  return { ...findings, results: await withEndedRules(library, findings.results) };
}

function open(library: Library, id: DocumentId): Promise<OpenDocument> {
  return openDocument(library, id, { needs: 'catalog', ranksPassages: true });
}

/** An RFC that the query names is read, so that the answer does not depend on whether the index has its text. */
async function searchNamed(library: Library, asked: Search): Promise<Findings> {
  const findings = await guardedSearch(library, asked, (isListed) => searchAll(library.env, asked, isListed));
  const names = readNames(asked.query);
  const { rfcs, section, rest } = names;
  const named = rfcs.length === 1 && !asked.level && findings.results.find(({ rfc }) => rfc === rfcs[0]);
  if (!named) return findings;
  const isAnswered = named.section || rest === asked.query || (!asked.expect && isTitled(named, rest));
  return isAnswered && !section ? findings : withPlaceIn(library, named, names, asked, findings);
}

/** Reads the document of one result, and puts first the place in it that was named, or else its best. */
export async function withPlaceIn(
  library: Library,
  { rfc, state }: SearchResult,
  names: Place,
  asked: Search,
  findings: Findings,
): Promise<Findings> {
  const id = documentId(rfc);
  const opening = ifAvailable('open named document', () => open(library, id));
  const within = await library.wait.for(id.label, opening);
  const place = within && placeResult(within, names, asked);
  const unread = warning('index_not_loaded', `${id.label} could not be read, so no section of it is shown.`);
  return {
    ...findings,
    results: withFirst(place && { ...place, state }, findings.results).slice(0, limitOf(asked)),
    warnings: warnings(...findings.warnings, within ? !place && onMissing(id, names) : unread),
  };
}

/** Whether a result's title has all of these words. */
export function isTitled(result: SearchResult | undefined, words: string): boolean {
  const title = new Set(stems(result?.title ?? ''));
  return stems(words).every((term) => title.has(term));
}

async function searchOne(library: Library, id: DocumentId, asked: Search): Promise<Findings> {
  const within = await open(library, id);
  const { level: levels } = asked;
  const limit = limitOf(asked);
  const { document } = within;
  const query = readQuery(asked.query, asked.expect);
  const requirements = levels && defaultRules(document).filter(({ level }) => levels.includes(level));
  const quoted = requirements
    ? quoteRequirements(document, rankRequirements(document, query, requirements, limit))
    : searchSections(document, query, limit);
  const names = readSection(asked.query);
  const place = names.id || (names.section && !levels) ? placeResult(within, names, asked) : undefined;
  const ranked = quoted.map((each) => resultOf(aboutOf(within), each));
  const results = withFirst(place, ranked).slice(0, limit);
  const missing = names.id !== undefined && !place && onMissing(document.id, names);
  return withinOne(library.env, within, asked, results, onQuery(query), missing);
}

export async function withinOne(
  env: Env,
  within: OpenDocument,
  asked: Search,
  results: SearchResult[],
  ...own: MaybeWarning[]
): Promise<Findings> {
  const coverage = await ifAvailable('read coverage', () => findCoverage(env), COVERAGE_TIMEOUT);
  return {
    results,
    coverage: coverage ?? NO_COVERAGE,
    within,
    warnings: warnings(
      asked.level && !within.document.hasKeywords && INFERRED,
      ...own,
      hasFilters(asked) &&
        warning(
          'query_ignored',
          'Status, stream, group and year choose among RFCs, so they were not applied within one.',
        ),
      !coverage && warning('index_not_loaded', 'The coverage is not known: the catalogue is out of reach.'),
    ),
  };
}

async function searchAll(env: Env, asked: Search, isListed: boolean): Promise<Findings> {
  const { level: levels, includeObsolete = false } = asked;
  const names = readNames(asked.query);
  const [coverage, { named, unknown }, allowed] = await Promise.all([
    findCoverage(env),
    resolveNames(env, names),
    findAllowed(env, asked),
  ]);
  const words = readQuery(names.rest, asked.expect);
  const isNamesOnly = words.terms.length === 0 && named.length + unknown.length > 0;
  // Names alone have no words to find a requirement by, so with a level they are words themselves.
  const query = levels && isNamesOnly ? readQuery(asked.query) : words;
  const series = { query, named, allowed, levels, includeObsolete, limit: limitOf(asked) };
  const { found, replaced } = await searchSeries(env, series, coverage);
  return {
    results: found.map(seriesResult),
    coverage,
    warnings: warnings(
      !isListed && NOT_LISTED,
      onCoverage(coverage),
      isListed &&
        unknown.length > 0 &&
        warning('nothing_found', `The index lists nothing as ${unknown.join(', ')}.`),
      isListed &&
        allowed?.size === 0 &&
        warning('nothing_found', NONE_ALLOWED + ((asked.stream ?? asked.group) ? UNLISTED_GROUPS : '')),
      onReplaced(replaced),
      !isNamesOnly && onQuery(query),
    ),
  };
}

export function aboutOf({ document, title, standing }: OpenDocument): About {
  return { rfc: document.id.name, title, status: standing.status, obsoletedBy: standing.obsoletedBy };
}

export function resultOf({ rfc, ...standing }: About, place: QuotedPlace): SearchResult {
  const { section, heading, id, level, snippet, url } = place;
  return { rfc, section, snippet, id, level, sectionTitle: heading, ...standing, url };
}

/** The requirement or the section that was named, or else the best for the query. */
function placeResult(
  open: OpenDocument,
  { section, id, rest }: Place,
  { expect }: Search,
): SearchResult | undefined {
  const { document } = open;
  const query = readQuery(rest, expect);
  const isNamed = (rule: { id: string }): boolean => rule.id.toLowerCase() === id?.toLowerCase();
  const [quoted] = id
    ? quoteRequirements(document, document.requirements.filter(isNamed))
    : section
      ? findSections(document, section).map((index) => quoteSection(document, index, query))
      : searchSections(document, query, 1);
  return quoted && resultOf(aboutOf(open), quoted);
}

/** The place that a query names stands for that section, and for the RFC as a whole. */
function withFirst(place: SearchResult | undefined, results: SearchResult[]): SearchResult[] {
  if (!place) return results;
  const others = results.filter(
    ({ rfc, section = place.section }) => rfc !== place.rfc || section !== place.section,
  );
  return [place, ...others];
}

function seriesResult({ candidate, chunk, snippet }: SeriesMatch, at: number): SearchResult {
  const { rfc, title, status, obsoletedBy, abstract } = candidate;
  const about = { rfc, title, status, obsoletedBy: unlessEmpty(obsoletedBy) };
  const best = snippet?.(at) ?? openingOf(abstract || title);
  if (!chunk) return { ...about, snippet: best, url: documentId(rfc).url() };
  return resultOf(about, { ...chunk, snippet: chunk.id ? requirementSnippet(chunk.text) : best });
}

function onMissing({ label }: DocumentId, { section, id }: Place): MaybeWarning {
  if (id) return warning('nothing_found', `${label} has no requirement ${id}.`);
  return section !== undefined && warning('no_such_section', `${label} has no section ${section}.`);
}

function onQuery({ terms, shortened }: Query): MaybeWarning {
  if (terms.length === 0) return warning('query_ignored', 'The query has no word to search for.');
  return (
    shortened && warning('query_ignored', `Only the first ${MAX_TERMS} words of the query were searched.`)
  );
}

function onCoverage({ documents, fullText }: Findings['coverage']): MaybeWarning {
  const text = `The sections and requirements of ${fullText} of ${documents} RFCs are indexed; of the others, only title, abstract and keywords.`;
  return (
    fullText < documents * NEARLY_ALL && warning('partial_index', text, 'Send rfc to search any one in full.')
  );
}

function onReplaced(replaced: RfcCandidate[]): MaybeWarning {
  const named = replaced
    .slice(0, REPLACED_NAMED)
    .map(({ rfc, obsoletedBy }) => `${labelOf(rfc)} (replaced by ${obsoletedBy.join(', ')})`);
  const text = `Obsolete and left out, though a good match: ${named.join('; ')}.`;
  return named.length > 0 && warning('obsolete_left_out', text, 'Send includeObsolete to list such RFCs.');
}
