/** A search that finds Internet-Drafts beside the RFCs, when asked to. */
import { type DraftMatch, searchDrafts } from './draft-titles';
import { awaitListings } from '../../store/catalog/refresher';
import type { Library } from '../../store/library/library';
import { ifAvailable } from '../../platform/availability';
import { warning, warnings } from '../../platform/warnings';
import { readNames } from '../../rfc/search/names';
import { type Draft, fullName } from '../../rfc/document/draft';
import { documentId } from '../../rfc/document/id';
import { DRAFT_STATUS } from '../../kit/draft-standing';
import { DEFAULT_LIMIT, type Findings, isTitled, type SearchResult, type Search, search } from './search';

/** The scores of the two searches cannot be compared, so drafts get a share of the places. */
const SHARE_OF_DRAFTS = 1 / 3;

const ONLY_RFCS = warning(
  'query_ignored',
  'Drafts were not searched: only their titles are indexed, and they have no status, stream or year.',
  'Send the name of a draft as rfc to search its requirements.',
);
const NOT_LISTED = warning(
  'index_not_loaded',
  'The list of drafts could not be loaded, so most were not searched.',
);
const BY_TITLE = warning(
  'work_in_progress',
  'An Internet-Draft is work in progress, and is found by its name and title alone.',
  'Send its name as rfc to search its text.',
);
const NOT_ASKED = warning(
  'nothing_found',
  'Internet-Drafts were not searched.',
  'Send includeDrafts, or the name of the draft as rfc.',
);

export async function searchWithDrafts(
  library: Library,
  asked: Search & { includeDrafts?: boolean },
): Promise<Findings> {
  if (asked.rfc) return search(library, asked);
  const { env } = library;
  const { level, status, stream, since, group, includeObsolete = false, limit = DEFAULT_LIMIT } = asked;
  const names = readNames(asked.query);
  if (!asked.includeDrafts || (level ?? status ?? stream ?? since)) {
    const findings = await search(library, asked);
    const isUnanswered = names.drafts.length > 0 && findings.results.length === 0;
    return {
      ...findings,
      warnings: warnings(...findings.warnings, asked.includeDrafts ? ONLY_RFCS : isUnanswered && NOT_ASKED),
    };
  }
  const [findings, drafts] = await Promise.all([
    search(library, asked),
    ifAvailable('search drafts', async () => ({
      isListed: (await awaitListings(env, ['drafts'], library.wait)).includes('drafts'),
      ...(await searchDrafts(env, { words: names.rest, named: names.drafts, group, includeObsolete })),
    })),
  ]);
  const { named = [], matches = [] } = drafts ?? {};
  const rfcs = findings.results;
  const taken = matches.slice(0, Math.max(Math.ceil(limit * SHARE_OF_DRAFTS), limit - rfcs.length));
  const hasAll = ({ covered }: DraftMatch): boolean => covered === 1;
  // An RFC keeps the first place unless the query names a draft, or only a draft's title has all its words.
  const [whole, partly] = [
    taken.filter(hasAll).map(resultOf),
    taken.filter((each) => !hasAll(each)).map(resultOf),
  ];
  const isPublished = named.some(({ becameRfc }) => becameRfc);
  const leads = isPublished || (named.length === 0 && isTitled(rfcs[0], names.rest)) ? 1 : 0;
  const first = [...rfcs.slice(0, leads), ...named.map(resultOf), ...whole];
  const room = Math.max(limit - first.length - partly.length, first.length > 0 ? 0 : 1);
  const results = [...first, ...rfcs.slice(leads, leads + room), ...partly].slice(0, limit);
  return {
    ...findings,
    results,
    warnings: warnings(
      ...findings.warnings.filter(
        ({ code }) => code !== 'nothing_found' || named.length < Math.max(names.drafts.length, 1),
      ),
      !drafts?.isListed && NOT_LISTED,
      results.some(({ rfc }) => typeof rfc === 'string') && BY_TITLE,
    ),
  };
}

function resultOf(draft: Draft): SearchResult {
  const id = documentId(fullName(draft));
  const title = draft.title ?? id.label;
  const state = draft.becameRfc ? 'RFC' : draft.state;
  return { rfc: id.name, title, status: DRAFT_STATUS, state, snippet: title, url: id.url() };
}
