/** A search that finds Internet-Drafts beside the RFCs: one that the query means, or on request all that match. */
import { type DraftMatch, findNewNames, isDraftOf, searchDrafts } from './draft-titles';
import { awaitListings } from '../../store/catalog/refresher';
import { searchMemory } from '../../store/catalog/search/memory';
import type { Library } from '../../store/library/library';
import { ifAvailable } from '../../platform/availability';
import { warning, warnings } from '../../platform/warnings';
import { readNames } from '../../rfc/search/names';
import { type Draft, fullName } from '../../rfc/document/draft';
import { documentId } from '../../rfc/document/id';
import { DRAFT_STATUS } from '../../kit/draft-standing';
import { type Findings, isTitled, limitOf, type SearchResult, type Search, search } from './search';

/** The scores of the two searches cannot be compared, so drafts get a share of the places. */
const SHARE_OF_DRAFTS = 1 / 3;
const MIN_COVERED = 0.5;

interface MeantDraft {
  draft?: Draft;
  /** False while the list of drafts, which could not be loaded, might give another answer. */
  isSure: boolean;
}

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

export async function searchWithDrafts(
  library: Library,
  { includeDrafts, ...asked }: Search & { includeDrafts?: boolean },
): Promise<Findings> {
  if (asked.rfc) return search(library, asked);
  const { env } = library;
  const { level, status, stream, since, group, includeObsolete = false } = asked;
  const limit = limitOf(asked);
  const names = readNames(asked.query);
  if (includeDrafts === false || (level ?? status ?? stream ?? since)) {
    const findings = await search(library, asked);
    const isUnanswered = names.drafts.length > 0 && findings.results.length === 0;
    const why = includeDrafts === false ? NOT_ASKED : ONLY_RFCS;
    return { ...findings, warnings: warnings(...findings.warnings, (includeDrafts || isUnanswered) && why) };
  }
  if (!includeDrafts) return withMeantDraft(library, asked, await search(library, asked));
  const [findings, drafts] = await Promise.all([
    search(library, asked),
    ifAvailable('search drafts', async () => ({
      isListed: (await awaitListings(env, ['drafts'], library.wait)).includes('drafts'),
      ...(await searchDrafts(env, { words: names.rest, named: names.drafts, group, includeObsolete })),
    })),
  ]);
  const { named = [], matches = [] } = drafts ?? {};
  const rfcs = findings.results;
  const taken = matches
    .filter(({ covered }) => covered >= MIN_COVERED)
    .sort((a, b) => b.covered - a.covered)
    .slice(0, Math.max(Math.ceil(limit * SHARE_OF_DRAFTS), limit - rfcs.length));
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
  return withMeantDraft(library, asked, {
    ...findings,
    results,
    warnings: warnings(
      ...findings.warnings.filter(
        ({ code }) => code !== 'nothing_found' || named.length < Math.max(names.drafts.length, 1),
      ),
      !drafts?.isListed && NOT_LISTED,
      results.some(({ rfc }) => typeof rfc === 'string') && BY_TITLE,
    ),
  });
}

/** Puts first the draft that a query names, or whose protocol it names, with its best section for the other words. */
async function withMeantDraft(library: Library, asked: Search, findings: Findings): Promise<Findings> {
  const { env, wait } = library;
  const { drafts, rfcs, rest } = readNames(asked.query);
  if (findings.coverage.documents === 0) return findings;
  const key = `draft ${JSON.stringify([asked.query, asked.group])}`;
  const findMeant = async (): Promise<MeantDraft> => {
    const newNames = drafts.length + rfcs.length > 0 ? [] : await findNewNames(env, rest);
    if (drafts.length + newNames.length === 0) return { isSure: true };
    const isListed = (await awaitListings(env, ['drafts'], wait)).includes('drafts');
    const search = { words: rest, named: drafts, group: asked.group, includeObsolete: false };
    const { named, matches } = await searchDrafts(env, search);
    const draft =
      named.find(({ becameRfc }) => !becameRfc) ?? matches.find((each) => isDraftOf(newNames, each));
    return { draft, isSure: isListed || (drafts.length === 0 && !newNames.some(({ isMarked }) => isMarked)) };
  };
  const meant =
    (searchMemory.get(key) as MeantDraft | undefined) ?? (await ifAvailable('search drafts', findMeant));
  if (meant?.isSure && !searchMemory.has(key)) searchMemory.set(key, meant);
  const kept = findings.warnings.filter((each) => each !== NOT_LISTED);
  if (!meant?.draft) return meant?.isSure ? findings : { ...findings, warnings: [...kept, NOT_LISTED] };

  const titled = resultOf(meant.draft);
  const id = documentId(titled.rfc);
  const read = (): Promise<Findings> =>
    search(library, { query: rest, expect: asked.expect, rfc: id, limit: 1 });
  const isRead = asked.expect || !isTitled({ ...titled, title: `${id.label} ${titled.title}` }, rest);
  const within = isRead ? await wait.for(id.label, ifAvailable('read draft', read)) : undefined;
  const [quoted] = within?.results ?? [];
  const others = findings.results.filter(({ rfc }) => rfc !== titled.rfc);
  return {
    ...findings,
    results: [{ ...(quoted ?? titled), state: titled.state }, ...others].slice(0, limitOf(asked)),
    warnings: warnings(
      ...findings.warnings.filter(
        (each) => each !== BY_TITLE && (each.code !== 'nothing_found' || drafts.length !== 1),
      ),
      Boolean(isRead) &&
        !within &&
        warning('index_not_loaded', `${id.label} could not be read, so no section of it is shown.`),
      BY_TITLE,
    ),
  };
}

function resultOf(draft: Draft): SearchResult {
  const id = documentId(fullName(draft));
  const title = draft.title ?? id.label;
  const state = draft.becameRfc ? 'RFC' : draft.state;
  return { rfc: id.name, title, status: DRAFT_STATUS, state, snippet: title, url: id.url() };
}
