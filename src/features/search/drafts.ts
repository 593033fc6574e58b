/** A search that finds Internet-Drafts beside the RFCs: one that the query means, or on request all that match. */
import { findNewNames, type FoundDrafts, searchDrafts } from './draft-titles';
import { awaitListings } from '../../store/catalog/refresher';
import { searchMemory } from '../../store/catalog/search/memory';
import type { Library } from '../../store/library/library';
import { ifAvailable } from '../../platform/availability';
import { warning, warnings } from '../../platform/warnings';
import { readNames, readSection } from '../../rfc/search/names';
import { type Draft, fullName } from '../../rfc/document/draft';
import { documentId } from '../../rfc/document/id';
import { DRAFT_STATUS } from '../../kit/draft-standing';
import {
  type Findings,
  isTitled,
  limitOf,
  type SearchResult,
  type Search,
  search,
  withPlaceIn,
} from './search';

/** The scores of the two searches cannot be compared, so drafts get a share of the places. */
const SHARE_OF_DRAFTS = 1 / 3;
const MIN_COVERED = 0.5;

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
const NOT_ASKED = warning('nothing_found', 'Internet-Drafts were not searched.', 'Leave includeDrafts out.');

type DraftsSearch = Search & { includeDrafts?: boolean };

export async function searchWithDrafts(
  library: Library,
  { includeDrafts, ...asked }: DraftsSearch,
): Promise<Findings> {
  const findings = await search(library, asked);
  if (asked.rfc) return findings;
  const names = readNames(asked.query);
  if (includeDrafts === false || (asked.level ?? asked.status ?? asked.stream ?? asked.since)) {
    const isUnanswered = names.drafts.length > 0 && findings.results.length === 0;
    const why = includeDrafts === false ? NOT_ASKED : ONLY_RFCS;
    return { ...findings, warnings: warnings(...findings.warnings, (includeDrafts || isUnanswered) && why) };
  }
  if (!includeDrafts && findings.coverage.documents === 0) return findings;
  const drafts = await ifAvailable('search drafts', () => findDrafts(library, { ...asked, includeDrafts }));
  const listed =
    drafts && includeDrafts ? merged(findings.results, drafts, names.rest, limitOf(asked)) : findings.results;
  const meant = drafts?.meant && resultOf(drafts.meant);
  const results = meant
    ? [meant, ...listed.filter(({ rfc }) => rfc !== meant.rfc)].slice(0, limitOf(asked))
    : listed;
  const shown = includeDrafts ? (drafts?.named.length ?? 0) : Number(Boolean(meant));
  const isEachFound = names.drafts.length > 0 && shown >= names.drafts.length;
  const own = warnings(
    ...findings.warnings.filter(({ code }) => code !== 'nothing_found' || !isEachFound),
    !drafts?.isSure && !meant && NOT_LISTED,
    results.some(({ rfc }) => typeof rfc === 'string') && BY_TITLE,
  );
  const all = { ...findings, results, warnings: own };
  // Any further word is looked for in the draft's text.
  const isRead =
    meant && (asked.expect || !isTitled({ ...meant, title: `${meant.rfc} ${meant.title}` }, names.rest));
  return isRead ? withPlaceIn(library, meant, readSection(names.rest), asked, all) : all;
}

/** `isSure` is false while the list of drafts, which could not be loaded, might give another answer. */
async function findDrafts(
  { env, wait }: Library,
  asked: DraftsSearch,
): Promise<FoundDrafts & { isSure: boolean }> {
  const key = `drafts ${JSON.stringify(asked)}`;
  const remembered = searchMemory.get(key) as FoundDrafts | undefined;
  if (remembered) return { ...remembered, isSure: true };
  const names = readNames(asked.query);
  const newNames = names.drafts.length + names.rfcs.length > 0 ? [] : await findNewNames(env, names.rest);
  const isNeeded =
    asked.includeDrafts || names.drafts.length > 0 || newNames.some(({ isMarked }) => isMarked);
  const isWanted = isNeeded || newNames.length > 0;
  const isListed = isWanted && (await awaitListings(env, ['drafts'], wait)).includes('drafts');
  const found = isWanted ? await searchDrafts(env, names, newNames, asked) : { named: [], matches: [] };
  if (isListed || !isNeeded) searchMemory.set(key, found);
  return { ...found, isSure: isListed || !isNeeded };
}

/** An RFC keeps the first place unless the query names a draft, or only a draft's title has all its words. */
function merged(
  rfcs: SearchResult[],
  { named, matches }: FoundDrafts,
  words: string,
  limit: number,
): SearchResult[] {
  const taken = matches
    .filter(({ covered }) => covered >= MIN_COVERED)
    .sort((a, b) => b.covered - a.covered)
    .slice(0, Math.max(Math.ceil(limit * SHARE_OF_DRAFTS), limit - rfcs.length));
  const whole = taken.filter(({ covered }) => covered === 1);
  const partly = taken.slice(whole.length).map(resultOf);
  const leads = Number(
    named.length > 0 ? named.some(({ becameRfc }) => becameRfc) : isTitled(rfcs[0], words),
  );
  const first = [...rfcs.slice(0, leads), ...[...named, ...whole].map(resultOf)];
  const room = Math.max(limit - first.length - partly.length, first.length > 0 ? 0 : 1);
  return [...first, ...rfcs.slice(leads, leads + room), ...partly].slice(0, limit);
}

function resultOf(draft: Draft): SearchResult {
  const id = documentId(fullName(draft));
  const title = draft.title ?? id.label;
  const state = draft.becameRfc ? 'RFC' : draft.state;
  return { rfc: id.name, title, status: DRAFT_STATUS, state, snippet: title, url: id.url() };
}
