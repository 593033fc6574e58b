/** A search of the whole series: leads, then candidates, then their passages, then one order. */
import type { Level } from '../../rfc/document/document';
import type { Passage } from '../../rfc/answer/search/passages';
import type { Query } from '../../rfc/answer/search/query';
import type { Weighted } from '../../rfc/answer/search/relevance';
import { beyondTitle } from '../../rfc/answer/search/titles';
import { findBestPassages } from './best-passages';
import { type Candidate, findCandidates } from './candidates';
import { type Coverage, findLeads, weighInSeries } from './leads';
import { type Found, inOrder, isReplacedAmong, type Match } from './order';
import { assess, type Assessed, bestFirst, byPromise, passageScore } from './rank';

export interface Search {
  query: Query;
  /** RFCs that the query names. They come first, obsolete or not. */
  named: number[];
  levels?: Level[];
  includeObsolete: boolean;
  limit: number;
}

interface Findings {
  weighted: Weighted;
  found: Found[];
  /** Obsolete RFCs that were left out although they match better than any that was found. */
  replaced: Candidate[];
}

/** Beyond the limit: how many RFCs are looked up, and how many of those have their passages read. */
const SPARE_CANDIDATES = 40;
const SPARE_READINGS = 10;
const REQUIREMENTS_PER_RFC = 3;
/** In a search of requirements, the sentence matters more than the RFC that it stands in. */
const RFC_WEIGHT_FOR_REQUIREMENTS = 0.25;

export async function searchSeries(env: Env, search: Search, coverage: Coverage): Promise<Findings> {
  const { query, named, levels, includeObsolete, limit } = search;
  const weighted = await weighInSeries(env, query, coverage);
  if (query.terms.length === 0) return { weighted, found: await findNamed(env, search), replaced: [] };

  const leads = await findLeads(env, weighted, levels);
  const promising = byPromise(leads);
  const candidates = await findCandidates(env, [
    ...named,
    ...promising.slice(0, limit + SPARE_CANDIDATES),
    // An RFC about something else may still have the very sentence.
    ...promising.filter((rfc) => leads.complete.has(rfc)).slice(0, limit + SPARE_READINGS),
  ]);
  const assessed = assess(candidates, leads, weighted, coverage);
  const isNamed = ({ candidate }: Found): boolean => named.includes(candidate.rfc);
  const isListedAmong =
    (others: Found[]) =>
    (each: Found): boolean =>
      includeObsolete || isNamed(each) || !isReplacedAmong(each.candidate, others);

  // A successor stands for an obsolete RFC's subject, but for its very words only if it has them too.
  const eligible = isQuoted(query) && !levels ? assessed : assessed.filter(isListedAmong(assessed));
  const shortlist = new Set([
    ...eligible.filter(isNamed).slice(0, limit),
    ...eligible.slice(0, limit + SPARE_READINGS),
    ...eligible.filter(({ candidate }) => leads.complete.has(candidate.rfc)).slice(0, limit + SPARE_READINGS),
  ]);
  const matches = await readClosely(env, search, weighted, [...shortlist]);
  const found = inOrder(matches.filter(isListedAmong(matches)), named).slice(0, limit);
  return { weighted, found, replaced: betterButReplaced(assessed, found) };
}

function isQuoted({ terms }: Query): boolean {
  return terms.some(({ required }) => required);
}

/** In the order named, and then what replaced them. */
async function findNamed(env: Env, { named, limit }: Search): Promise<Found[]> {
  const candidates = await findCandidates(env, named);
  const asNamed = named.flatMap((number) => candidates.filter(({ rfc }) => rfc === number));
  const current = candidates
    .filter(({ obsoletedBy }) => obsoletedBy.length === 0)
    .sort((a, b) => a.rfc - b.rfc);
  return [...new Set([...asNamed, ...current])].slice(0, limit).map((candidate) => ({ candidate }));
}

/** Each RFC with its best passage, or its best requirements. */
async function readClosely(
  env: Env,
  search: Search,
  weighted: Weighted,
  shortlist: Assessed[],
): Promise<Match[]> {
  const { query, named, levels } = search;
  // For "9110", RFC 9110 shows its abstract, not a passage that has that number.
  const isItsNumber = (rfc: number): boolean =>
    !levels && query.terms.every(({ forms }) => forms.join() === String(rfc));
  const rfcs = shortlist.flatMap(({ candidate: { rfc, isIndexed } }) =>
    isIndexed && !isItsNumber(rfc) ? rfc : [],
  );
  const passages = await findBestPassages(env, weighted, rfcs, levels);

  return shortlist.flatMap(({ candidate, score }): Match[] => {
    const own = passages.filter(({ rfc }) => rfc === candidate.rfc);
    const read = (weights: Weighted, among: (Passage | undefined)[]): Match[] => {
      const readings = among.map((passage) => ({
        candidate,
        passage,
        score: passageScore(weights, candidate, passage),
      }));
      return bestFirst(readings.filter((reading) => reading.score > 0));
    };
    if (levels) {
      const best = read(weighted, own).slice(0, REQUIREMENTS_PER_RFC);
      return best.map((match) => ({ ...match, score: match.score + RFC_WEIGHT_FOR_REQUIREMENTS * score }));
    }
    const [best] = read(weighted, [undefined, ...own]);
    // Only loose words may lead to an RFC that lacks them: a successor, or one that others describe so.
    if (!best) return isQuoted(query) && !named.includes(candidate.rfc) ? [] : [{ candidate, score }];
    const rest = beyondTitle(weighted, candidate.title);
    // When the title is all that was asked, the abstract is the best thing to quote.
    const [shown] = rest ? read(rest, [undefined, ...own]) : read(weighted, candidate.abstract ? [] : own);
    return [{ candidate, passage: shown?.passage, score: score + best.score }];
  });
}

function betterButReplaced(assessed: Assessed[], found: Found[]): Candidate[] {
  const shown = assessed.filter((each) => found.some(({ candidate }) => candidate === each.candidate));
  const best = Math.max(0, ...shown.map(({ match }) => match));
  return assessed
    .filter(
      ({ candidate, match, isAbout }) => isAbout && match > best && isReplacedAmong(candidate, assessed),
    )
    .sort((a, b) => b.match - a.match)
    .map(({ candidate }) => candidate);
}
