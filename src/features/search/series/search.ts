/** A search of the whole series: word matches, then the catalogue, then chunks, then passages, each on fewer RFCs. */
import type { Level } from '../../../rfc/language/keywords';
import type { Query } from '../../../rfc/search/query';
import { stems } from '../../../rfc/language/terms';
import { type RfcCandidate, findCandidates } from './candidates';
import type { IndexCoverage } from './filters';
import { rankByWords } from './first-ranking';
import { findDefining, matchChunks } from './chunks';
import { scoreRfcs, type ScoredRfc, bestFirst, inOrder, isReplacedAmong } from './rank';
import { type SeriesMatch, MAX_STRENGTH_BEHIND, readClosely } from './reading';
import { rfcOf } from '../../../store/catalog/search/schema';
import { type RfcEvidence, NO_EVIDENCE } from './weights';

export interface SeriesQuery {
  query: Query;
  /** RFCs that the query names. They come first, obsolete or not. */
  named: number[];
  /** Absent when any RFC will do. */
  allowed?: Set<number>;
  levels?: Level[];
  includeObsolete: boolean;
  limit: number;
}

export interface SeriesMatches {
  found: SeriesMatch[];
  /** Obsolete RFCs that were left out although the query is nearer to their titles than to any that was found. */
  replaced: RfcCandidate[];
  /** The RFCs that each step chose among, which the weights are fitted on. */
  steps: ScoredRfc[][];
}

/** Beyond the limit: how many RFCs are looked up, how many have their chunks matched, and how many are read. */
const SPARE = { candidates: 40, besideRuns: 15, matched: 4, read: 1 };
/** A question may be answered in two places of one RFC. A subject of fewer words gets one result for each. */
const SECTIONS_PER_RFC = 2;
const REQUIREMENTS_PER_RFC = 3;
const QUESTION_TERMS = 3;
/** Shares that should add up to 1. */
const ALL = 0.99;

export async function searchSeries(
  env: Env,
  { query, named, allowed, levels, includeObsolete, limit }: SeriesQuery,
  coverage: IndexCoverage,
): Promise<SeriesMatches> {
  const isAllowed = (rfc: number): boolean => allowed?.has(rfc) ?? true;
  if (query.terms.length === 0) {
    const candidates = (await findCandidates(env, named)).filter(({ rfc }) => isAllowed(rfc));
    return { found: asNamed(candidates, named).slice(0, limit), replaced: [], steps: [] };
  }

  const [first, defining] = await Promise.all([
    rankByWords(env, query, coverage, levels),
    levels ? [] : findDefining(env, query),
  ]);
  const promising = first.promising.filter(isAllowed);
  // An RFC about something else may still have the very sentence, or the rule.
  const definers = defining.map(rfcOf);
  const complete = promising.filter((rfc) => first.complete.has(rfc)).slice(0, limit + SPARE.matched);
  const looked = [
    ...named,
    ...definers.slice(0, limit),
    ...promising.slice(0, limit + (query.runs.length > 0 ? SPARE.besideRuns : SPARE.candidates)),
    ...complete,
  ];
  const candidates = await findCandidates(env, looked);
  const own = first.evidenceFor(candidates.map(({ rfc }) => rfc));
  const assessed = scoreRfcs(candidates, own, query, coverage).filter((each) =>
    isAllowed(each.candidate.rfc),
  );

  const isNamed = ({ candidate }: ScoredRfc): boolean => named.includes(candidate.rfc);
  const listed = <Item extends ScoredRfc>(items: Item[]): Item[] =>
    items.filter((each) => includeObsolete || isNamed(each) || !isReplacedAmong(each.candidate, items));
  // A successor stands for an obsolete RFC's subject, but for its very words only if it has them too.
  const isQuoted = query.phrases.length > 0;
  const isVerbatim = (isQuoted || definers.length > 0) && !levels;
  const eligible = isVerbatim ? assessed : listed(assessed);
  const isFirst = (each: ScoredRfc): boolean => isNamed(each) || definers.includes(each.candidate.rfc);
  const shortlist = new Set([
    ...eligible.filter(isFirst).slice(0, limit),
    ...eligible.slice(0, limit + SPARE.matched),
    ...eligible.filter(({ candidate }) => complete.includes(candidate.rfc) && (isQuoted || levels)),
  ]);

  const indexed = [...shortlist].flatMap(({ candidate }) => (candidate.isIndexed ? candidate.rfc : []));
  const matching = await matchChunks(env, query, first.shares, indexed, levels);
  const matched = bestFirst(
    [...shortlist].map(({ candidate, evidence }) => {
      const unread = candidate.isIndexed ? 0 : evidence.front;
      return { candidate, evidence: { ...evidence, chunk: matching.get(candidate.rfc)?.covered ?? unread } };
    }),
  );
  const needsChunk = ({ candidate }: ScoredRfc): boolean =>
    Boolean(levels) || (isQuoted && candidate.isIndexed);
  const readable = matched.filter((each) => matching.has(each.candidate.rfc) || !needsChunk(each));
  const likeliest = [...new Set([...matched.filter(isFirst), ...readable.slice(0, limit + SPARE.read)])];
  const rowsOf = (rfc: number): number[] => {
    // For "9110", RFC 9110 shows its abstract, not a passage that has that number.
    if (!levels && !query.expected && query.text === String(rfc)) return [];
    return [...defining.filter((row) => rfcOf(row) === rfc), ...(matching.get(rfc)?.rows ?? [])];
  };
  const matches = await readClosely(env, query, likeliest, rowsOf, levels);

  const isQuestion = query.expected || (stems(query.text).length >= QUESTION_TERMS && !query.name);
  const results = likeliest.map((each): SeriesMatch[] => {
    const { candidate, evidence } = each;
    const own = matches.get(candidate.rfc) ?? [];
    if (levels) return own.slice(0, REQUIREMENTS_PER_RFC);
    const unanswered = { candidate, evidence: { ...evidence, passage: -MAX_STRENGTH_BEHIND } };
    // Only loose words may lead to an RFC that lacks them: a successor, or one that others describe so.
    if (!own[0]) return isQuoted && !isNamed(each) ? [] : [unanswered];
    // When the title is all that was asked, the abstract is the best thing to quote.
    if (evidence.title > ALL && candidate.abstract && !isVerbatim && !query.expected)
      return [{ candidate, evidence: own[0].evidence }];
    return own.slice(0, isQuestion ? SECTIONS_PER_RFC : 1);
  });
  const found = inOrder(listed(results.flat()), isFirst).slice(0, limit);
  const steps = [eligible, matched, results.flatMap((own) => own.slice(0, 1))];
  return { found, replaced: betterButReplaced(assessed, found, own), steps };
}

/** In the order named, and then what replaced them. */
function asNamed(candidates: RfcCandidate[], named: number[]): SeriesMatch[] {
  const first = named.flatMap((number) => candidates.filter(({ rfc }) => rfc === number));
  const current = candidates.filter(({ obsoletedBy }) => !obsoletedBy.length).sort((a, b) => a.rfc - b.rfc);
  return Array.from(new Set([...first, ...current]), (candidate) => ({ candidate, evidence: NO_EVIDENCE }));
}

function betterButReplaced(
  assessed: ScoredRfc[],
  found: SeriesMatch[],
  own: Map<number, RfcEvidence>,
): RfcCandidate[] {
  const nearness = ({ candidate }: ScoredRfc): number => {
    const { title = 0, front = 0 } = own.get(candidate.rfc) ?? {};
    return front > ALL ? front + title : 0;
  };
  const best = Math.max(0, ...found.map(nearness));
  return assessed
    .filter((each) => nearness(each) > best && isReplacedAmong(each.candidate, assessed))
    .map(({ candidate }) => candidate);
}
