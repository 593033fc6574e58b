/** A search of the whole series: leads, then candidates, then their passages, then one order. */
import type { Env } from '../../env';
import type { Level } from '../../rfc/document';
import type { Passage } from '../../rfc/search/passages';
import type { Query } from '../../rfc/search/query';
import type { Weighted } from '../../rfc/search/relevance';
import { findBestPassages } from './best-passages';
import { type Candidate, findCandidates } from './candidates';
import { type Coverage, findLeads, type Leads, weighInSeries } from './leads';
import { evidenceFor, passageScore, promiseOf, standingOf, strengthOf, successorsFirst } from './rank';

export interface Search {
  query: Query;
  /** RFCs that the query names. They come first, obsolete or not. */
  named: number[];
  levels?: Level[];
  includeObsolete: boolean;
  limit: number;
}

export interface Found {
  candidate: Candidate;
  /** Absent when its title and abstract match best. */
  passage?: Passage;
}

export interface Findings {
  weighted: Weighted;
  found: Found[];
  /** Obsolete RFCs that were left out although they match better than their successors. */
  replaced: Candidate[];
}

/** Beyond the limit: how many RFCs are looked up, and how many of those have their passages read. */
const SPARE_CANDIDATES = 40;
const SPARE_READINGS = 10;

export async function searchSeries(env: Env, search: Search, coverage: Coverage): Promise<Findings> {
  const { query, named, levels, limit } = search;
  const weighted = await weighInSeries(env, query, coverage);
  if (query.terms.length === 0) return { weighted, found: await findNamed(env, search), replaced: [] };
  const leads = await findLeads(env, weighted, levels);
  const promising = mostPromising(leads, (rfc) => promiseOf(leads, rfc), limit);
  const candidates = await findCandidates(env, [...named, ...promising]);

  const assessed = candidates.map((candidate) => ({
    candidate,
    own: evidenceFor(candidate, leads, weighted, coverage),
  }));
  const scored = assessed.map(({ candidate, own }) => {
    const older = assessed.filter((other) => other.candidate.successors.includes(candidate.rfc));
    const strength = strengthOf(
      own,
      older.map((other) => other.own),
    );
    return { candidate, ownStrength: strengthOf(own), score: strength + standingOf(candidate) };
  });
  const isListed = (candidate: Candidate): boolean =>
    search.includeObsolete || named.includes(candidate.rfc) || !hasCurrentSuccessor(candidate, candidates);
  const listed = bestFirst(scored.filter(({ candidate }) => isListed(candidate)));
  const count = limit + SPARE_READINGS;
  const shortlist = new Set([
    ...listed.filter(({ candidate }) => named.includes(candidate.rfc)).slice(0, limit),
    ...listed.slice(0, count),
    ...listed.filter(({ candidate }) => leads.complete.has(candidate.rfc)).slice(0, count),
  ]);
  const read = [...shortlist]
    .filter(({ candidate }) => candidate.isIndexed)
    .map(({ candidate }) => candidate.rfc);
  const passages = await findBestPassages(env, weighted, read, levels);

  const matches = [...shortlist].flatMap(({ candidate, score }) => {
    const own = passages.filter(({ rfc }) => rfc === candidate.rfc);
    const readings = bestFirst(
      (levels ? own : [undefined, ...own]).map((passage) => ({
        passage,
        score: passageScore(weighted, candidate, passage),
      })),
    );
    // Only loose words may lead to an RFC that does not have them: a successor, or one that others describe so.
    const needsMatch =
      levels || (query.terms.some(({ required }) => required) && !named.includes(candidate.rfc));
    return (levels ? readings : readings.slice(0, 1))
      .filter((reading) => reading.score > 0 || !needsMatch)
      .map((reading) => ({ candidate, passage: reading.passage, score: score + reading.score }));
  });
  const ordered = successorsFirst(bestFirst(matches));
  const found = [
    ...new Set([...ordered.filter(({ candidate }) => named.includes(candidate.rfc)), ...ordered]),
  ].slice(0, limit);

  const bestShown = Math.max(
    0,
    ...scored
      .filter((each) => found.some(({ candidate }) => candidate === each.candidate))
      .map((each) => each.ownStrength),
  );
  const replaced = scored
    .filter(({ candidate, ownStrength }) => !isListed(candidate) && ownStrength >= bestShown)
    .sort((a, b) => b.ownStrength - a.ownStrength);
  return { weighted, found, replaced: replaced.map(({ candidate }) => candidate) };
}

/** In the order named, and then what replaced them. */
async function findNamed(env: Env, { named, limit }: Search): Promise<Found[]> {
  const candidates = await findCandidates(env, named);
  const current = candidates.filter(({ obsoletedBy }) => obsoletedBy.length === 0);
  const inOrder = named.flatMap((number) => candidates.filter(({ rfc }) => rfc === number));
  return [...new Set([...inOrder, ...current])].slice(0, limit).map((candidate) => ({ candidate }));
}

/** The best of all leads, and the best of those that have the whole query in one passage. */
function mostPromising(leads: Leads, promise: (rfc: number) => number, limit: number): number[] {
  const { front, outline, described, complete } = leads;
  const rfcs = new Set([front, outline, described, complete].flatMap((lead) => [...lead.keys()]));
  const ranked = [...rfcs].sort((a, b) => promise(b) - promise(a));
  return [
    ...ranked.slice(0, limit + SPARE_CANDIDATES),
    ...ranked.filter((rfc) => complete.has(rfc)).slice(0, limit + SPARE_READINGS),
  ];
}

/** An obsolete RFC whose successors are unknown has nothing to stand for it. */
function hasCurrentSuccessor({ successors }: Candidate, candidates: Candidate[]): boolean {
  return candidates.some(({ rfc, obsoletedBy }) => obsoletedBy.length === 0 && successors.includes(rfc));
}

function bestFirst<Scored extends { score: number }>(scored: Scored[]): Scored[] {
  return scored.toSorted((a, b) => b.score - a.score);
}
