/** The first step of a search: which RFCs may be meant, by the rows of the index that hold the query's words. */
import { rarityOf } from '../../../rfc/language/bm25';
import type { Level } from '../../../rfc/language/keywords';
import type { Query } from '../../../rfc/search/query';
import { tally } from '../../../rfc/support/collections';
import { selectRows } from '../../../store/catalog/database';
import { expressionOf, ofLevels, pairOf, spelledOut } from '../../../store/catalog/search/expressions';
import { passageTable, ROWS_PER_RFC } from '../../../store/catalog/search/schema';
import type { IndexCoverage } from './filters';
import { EVIDENCE, NO_EVIDENCE, type RfcEvidence } from './weights';

export interface FirstRanking {
  /** For each term, how much of the query's meaning it carries. They add up to 1. */
  shares: number[];
  /** Every RFC that has one of the words, the most promising first. */
  promising: number[];
  /** Those with a passage that has the whole query. */
  complete: Set<number>;
  evidenceFor(rfcs: number[]): Map<number, RfcEvidence>;
}

/** A kind of evidence, where it is looked up, by what expression, and which of the query's terms it speaks for. */
type Probe = [kind: keyof RfcEvidence, source: Source, match: string, terms?: number[]];
type Source = 'front' | 'outline' | 'described' | 'passages' | 'run';

/** Newest first. A word that this many rows hold is a common one, whose RFCs the short tables find. */
const MAX_ROWS = { described: 800, passages: 300, run: 100 };
/** A name, such as a protocol's, says more of which RFC is meant than a word that is as rare. */
const NAME_WORTH = 2;
/** How many other words may stand among those of a run. */
const RUN_SPREAD = 8;
/** More terms than this are a question, which no passage repeats whole. */
const MAX_WHOLE_TERMS = 6;

function probesFor({ terms, runs, expected }: Query, levels?: Level[]): Probe[] {
  const probes = terms.flatMap((term, at): Probe[] => [
    ['title', 'front', `title: ${spelledOut(term)}`, [at]],
    ['front', 'front', spelledOut(term), [at]],
    ['outline', 'outline', spelledOut(term), [at]],
    ['knownFor', 'described', expressionOf(term), [at]],
    ['rareWord', 'passages', expressionOf(term), [at]],
  ]);
  // Beside an expected sentence the terms are in no order. Its runs stand for their pairs.
  for (const [at, next] of (expected ? [] : terms.slice(1)).entries()) {
    const [pair, both] = [pairOf(terms[at] ?? next, next), [at, at + 1]];
    probes.push(['frontPair', 'front', pair, both], ['headingPair', 'outline', `headings: ${pair}`, both]);
    probes.push(['knownForPair', 'described', pair, both]);
  }
  const required = terms.filter((term) => term.required).slice(0, MAX_WHOLE_TERMS);
  const whole = (required.length > 0 ? required : terms).map(expressionOf);
  if (whole.length <= MAX_WHOLE_TERMS)
    probes.push(['complete', 'passages', [...whole, ...ofLevels(levels)].join(' AND ')]);
  for (const words of runs.map((run) => run.map(({ forms }) => `"${forms[0]?.[0]}"`)))
    probes.push(['expectedRun', 'run', `NEAR(${words.join(' ')}, ${RUN_SPREAD})`]);
  return probes;
}

/** For each probe, an RFC for each row that matches. */
async function findRfcs(env: Env, probes: Probe[], levels?: Level[]): Promise<number[][]> {
  const rfcsIn = (table: string, rfc: string, most?: number): string =>
    `(SELECT json_group_array(${rfc}) FROM (SELECT rowid FROM ${table} WHERE ${table} MATCH (value ->> 2)
      ${most ? `ORDER BY rowid DESC LIMIT ${most}` : ''}))`;
  const own = `rowid / ${ROWS_PER_RFC}`;
  const sql = `SELECT CASE value ->> 1
    WHEN 'front' THEN ${rfcsIn('front_search', 'rowid')}
    WHEN 'outline' THEN ${rfcsIn('outline_search', own)}
    WHEN 'described' THEN ${rfcsIn('description_search', `rowid % ${ROWS_PER_RFC}`, MAX_ROWS.described)}
    WHEN 'passages' THEN ${rfcsIn(passageTable(levels), own, MAX_ROWS.passages)}
    ELSE ${rfcsIn(passageTable(levels), own, MAX_ROWS.run)} END AS rfcs FROM json_each(?)`;
  const rows = await selectRows<{ rfcs: string }>(env, sql, JSON.stringify(probes));
  return rows.map(({ rfcs }) => JSON.parse(rfcs) as number[]);
}

export async function rankByWords(
  env: Env,
  query: Query,
  { documents, fullText }: IndexCoverage,
  levels?: Level[],
): Promise<FirstRanking> {
  const probes = probesFor(query, levels);
  const found = await findRfcs(env, probes, levels);
  const foundBy = (kind: Probe[0]): number[][] => found.filter((_, at) => probes[at]?.[0] === kind);
  const [front, outline] = [foundBy('front'), foundBy('outline')];
  const worths = query.terms.map(
    (term, at) =>
      (term.isName ? NAME_WORTH : 1) *
      rarityOf((front[at]?.length ?? 0) + (outline[at]?.length ?? 0), documents + fullText),
  );
  const total = worths.reduce((a, b) => a + b, 0);
  const shares = worths.map((worth) => worth / total);
  const weigh = (add: (kind: Probe[0], rfc: number, amount: number) => void): void =>
    probes.forEach(([kind, source, , terms], at) => {
      const rfcs = found[at] ?? [];
      const ofTerms = terms?.reduce((sum, term) => sum + (shares[term] ?? 0) / terms.length, 0);
      const share = ofTerms ?? (source === 'run' ? 1 / query.runs.length : 1);
      if (source === 'front' || source === 'outline') return rfcs.forEach((rfc) => add(kind, rfc, share));
      if ((kind === 'rareWord' || source === 'run') && rfcs.length >= MAX_ROWS[source]) return;
      tally(rfcs).forEach((count, rfc) => {
        if (kind === 'knownFor') add('described', rfc, share * Math.log1p(count));
        // One more than all, so that a lone vote is not a certainty.
        add(kind, rfc, share * Math.sqrt(count / (rfcs.length + 1)));
      });
    });

  // Most of the series has some word, so only a sum is kept for each until the few are chosen.
  const promise = new Float32Array(ROWS_PER_RFC);
  const promising = new Set<number>();
  weigh((kind, rfc, amount) => {
    if (!promise[rfc]) promising.add(rfc);
    promise[rfc] = (promise[rfc] ?? 0) + EVIDENCE[kind] * amount;
  });
  return {
    shares,
    promising: [...promising].sort((a, b) => (promise[b] ?? 0) - (promise[a] ?? 0)),
    complete: new Set(foundBy('complete')[0]),
    evidenceFor(rfcs) {
      const evidence = new Map(rfcs.map((rfc) => [rfc, { ...NO_EVIDENCE }]));
      weigh((kind, rfc, amount) => {
        const own = evidence.get(rfc);
        if (own) own[kind] += amount;
      });
      return evidence;
    },
  };
}
