/** The first step of a search: which RFCs may be meant, by what needs no passage to be read. */
import type { Level } from '../../../rfc/language/keywords';
import { type Query, type SearchTerm, worthOf } from '../../../rfc/search/query';
import { rarityOf } from '../../../rfc/language/bm25';
import { tally } from '../../../rfc/support/collections';
import { selectRows } from '../../../store/catalog/database';
import { findRfcsWithWords, type RfcsWithWords, MAX_PASSAGES, MAX_RUN_PASSAGES } from './word-matches';
import { ROWS_PER_RFC } from '../../../store/catalog/search/schema';
import { EVIDENCE, type RfcEvidence, noEvidence } from './weights';

export interface IndexCoverage {
  documents: number;
  fullText: number;
}

export interface FirstRanking {
  /** For each term, how much of the query's meaning it carries. They add up to 1. */
  shares: number[];
  /** Every RFC that has one of the words, the most promising first. */
  promising: number[];
  /** Those with a passage that has the whole query. */
  complete: Set<number>;
  evidenceFor(rfcs: number[]): Map<number, RfcEvidence>;
}

export async function findCoverage(env: Env): Promise<IndexCoverage> {
  const sql = 'SELECT max(documents, full_text) AS documents, full_text AS fullText FROM coverage';
  const [coverage] = await selectRows<IndexCoverage>(env, sql);
  return coverage ?? { documents: 0, fullText: 0 };
}

export async function rankByWords(
  env: Env,
  query: Query,
  coverage: IndexCoverage,
  levels?: Level[],
): Promise<FirstRanking> {
  const holders = await findRfcsWithWords(env, query, levels);
  const worths = holders.terms.map(({ front, outline }, term) => {
    const rarity = rarityOf(front.length + outline.length, coverage.documents + coverage.fullText);
    return rarity * worthOf(query.terms[term] as SearchTerm);
  });
  const total = worths.reduce((a, b) => a + b, 0);
  const shares = worths.map((worth) => worth / total);

  // Most of the series has some word, so only a sum is kept for each until the few are chosen.
  const promise = new Float32Array(ROWS_PER_RFC);
  const promising = new Set<number>();
  weigh(holders, shares, (kind, rfc, amount) => {
    if (!promise[rfc]) promising.add(rfc);
    promise[rfc] = (promise[rfc] ?? 0) + EVIDENCE[kind] * amount;
  });
  return {
    shares,
    promising: [...promising].sort((a, b) => (promise[b] ?? 0) - (promise[a] ?? 0)),
    complete: new Set(holders.whole?.passages),
    evidenceFor(rfcs) {
      const evidence = new Map(rfcs.map((rfc) => [rfc, noEvidence()]));
      weigh(holders, shares, (kind, rfc, amount) => {
        const own = evidence.get(rfc);
        if (own) own[kind] += amount;
      });
      return evidence;
    },
  };
}

function weigh(
  { terms, pairs, whole, runs }: RfcsWithWords,
  shares: number[],
  add: (kind: keyof RfcEvidence, rfc: number, amount: number) => void,
): void {
  const each = (kind: keyof RfcEvidence, rfcs: number[], share: number): void =>
    rfcs.forEach((rfc) => add(kind, rfc, share));
  // One more than all, so that a lone vote is not a certainty.
  const byPart = (kind: keyof RfcEvidence, rfcs: number[], share: number): void =>
    tally(rfcs).forEach((count, rfc) => add(kind, rfc, share * Math.sqrt(count / (rfcs.length + 1))));
  terms.forEach((held, term) => {
    const share = shares[term] ?? 0;
    for (const kind of ['title', 'front', 'outline'] as const) each(kind, held[kind], share);
    tally(held.described).forEach((count, rfc) => add('described', rfc, share * Math.log1p(count)));
    byPart('knownFor', held.described, share);
    if (held.passages.length < MAX_PASSAGES) byPart('rareWord', held.passages, share);
  });
  pairs.forEach(({ front, heading, described }, term) => {
    const share = ((shares[term] ?? 0) + (shares[term + 1] ?? 0)) / 2;
    each('frontPair', front, share);
    each('headingPair', heading, share);
    byPart('knownForPair', described, share);
  });
  byPart('complete', whole?.passages ?? [], 1);
  for (const { passages } of runs)
    if (passages.length < MAX_RUN_PASSAGES) byPart('expectedRun', passages, 1 / runs.length);
}
