/** Joins an RFC's leads with what the catalogue knows of it. */
import type { Query } from '../../../rfc/search/query';
import { titleAsked } from '../../../rfc/search/titles';
import { weighted } from '../../../rfc/support/collections';
import type { Candidate } from './candidates';
import type { Coverage } from './leads';
import { EVIDENCE, type Evidence, noEvidence } from './weights';

export interface Assessed {
  candidate: Candidate;
  evidence: Evidence;
}

const STANDARD = /STANDARD|BEST CURRENT/;
const DATED = /HISTORIC|UNKNOWN/;
/** A successor makes up most of an obsolete RFC's lead. The rest tells several successors apart. */
const INHERITED = 0.7;
/** Having most of a title says much less than having all of it. */
const STRICTNESS = 3;

export function bestFirst<Item extends { evidence: Evidence }>(items: Item[]): Item[] {
  const scored = items.map((item) => ({ item, score: weighted(EVIDENCE, item.evidence) }));
  return scored.sort((a, b) => b.score - a.score).map(({ item }) => item);
}

/** Best first. */
export function assess(
  candidates: Candidate[],
  leads: Map<number, Evidence>,
  { terms }: Query,
  coverage: Coverage,
): Assessed[] {
  const all = candidates.map((candidate) => {
    const own = { ...(leads.get(candidate.rfc) ?? noEvidence()) };
    // An RFC must not rank higher merely for having been loaded, so the abstract stands in for an outline.
    const trust = candidate.isIndexed ? coverage.fullText / coverage.documents : 0;
    for (const kind of ['outline', 'synonym'] as const)
      own[kind] = trust * own[kind] + (1 - trust) * own.front;
    for (const kind of ['headingPair', 'rareWord', 'complete'] as const) own[kind] *= trust;
    own.isAbout = own.front ** STRICTNESS;
    own.titleAsked = titleAsked(terms, candidate.title);
    own.isTitle = (own.title * own.titleAsked) ** STRICTNESS;
    return { candidate, own };
  });
  const assessed = all.map(({ candidate, own }) => {
    const { rfc, renown, status } = candidate;
    const older = all.filter((other) => other.candidate.successors.includes(rfc));
    const evidence = { ...own };
    for (const kind of older.length > 0 ? (Object.keys(own) as (keyof Evidence)[]) : [])
      evidence[kind] += INHERITED * Math.max(0, ...older.map((other) => other.own[kind] - own[kind]));
    evidence.renown = Math.log1p(renown);
    evidence.standard = Number(STANDARD.test(status));
    evidence.dated = -Number(DATED.test(status));
    return { candidate, evidence };
  });
  return bestFirst(assessed);
}
