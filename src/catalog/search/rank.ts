/** What each kind of evidence for an RFC is worth. docs/search.md lists them. */
import { findHits } from '../../rfc/answer/search/hits';
import type { Passage } from '../../rfc/answer/search/passages';
import { covered, relevanceOf, type Weighted } from '../../rfc/answer/search/relevance';
import { titleLikeness } from '../../rfc/answer/search/titles';
import type { Candidate } from './candidates';
import type { Coverage, Leads } from './leads';

/** Each kind goes from 0 to 1. */
const WEIGHTS = { front: 1.5, outline: 1.5, described: 4.7, isTitle: 6, inTitle: 1.3, inAbstract: 1.8 };
const PASSAGE_WEIGHT = 6.5;
/** The leads alone have to stand in for the title and the passages. */
const LEAD_WEIGHTS: Record<keyof Leads, number> = { front: 2.5, outline: 2.7, described: 5, complete: 1 };
/** Having most of the query says much less than having all of it. */
const STRICTNESS = 3;

/** Times the natural logarithm of an RFC's renown. */
const RENOWN_WEIGHT = 0.6;
const STATUS_WEIGHTS = new Map([
  ['INTERNET STANDARD', 0.7],
  ['DRAFT STANDARD', 0.7],
  ['PROPOSED STANDARD', 0.7],
  ['BEST CURRENT PRACTICE', 0.7],
  ['HISTORIC', -0.7],
  ['UNKNOWN', -0.3],
]);
const OBSOLETE_WEIGHT = -2;
/** The part of an obsolete RFC's lead that its successors make up. The rest tells several successors apart. */
const INHERITED = 0.7;

type Kind = keyof typeof WEIGHTS;
type Evidence = Record<Kind, number>;

export interface Assessed {
  candidate: Candidate;
  /** How well the RFC itself matches, passages aside. */
  match: number;
  /** The same with what it inherits, and with its standing. */
  score: number;
  /** Its title and abstract have the whole query. */
  isAbout: boolean;
}

/** Every RFC that has a lead, the most promising first. */
export function byPromise(leads: Leads): number[] {
  const promise = new Map<number, number>();
  for (const [kind, weight] of Object.entries(LEAD_WEIGHTS) as [keyof Leads, number][]) {
    for (const [rfc, strength] of leads[kind]) promise.set(rfc, (promise.get(rfc) ?? 0) + weight * strength);
  }
  return [...promise].sort((a, b) => b[1] - a[1]).map(([rfc]) => rfc);
}

/** Best first. */
export function assess(
  candidates: Candidate[],
  leads: Leads,
  weighted: Weighted,
  coverage: Coverage,
): Assessed[] {
  const all = candidates.map((candidate) => ({
    candidate,
    own: evidenceFor(candidate, leads, weighted, coverage),
  }));
  const assessed = all.map(({ candidate, own }) => {
    const older = all.filter((other) => other.candidate.successors.includes(candidate.rfc));
    const inherited = total((kind) => Math.max(0, ...older.map((other) => other.own[kind] - own[kind])));
    const match = total((kind) => own[kind]);
    const score = match + INHERITED * inherited + standingOf(candidate);
    return { candidate, match, score, isAbout: own.inAbstract > 0.99 };
  });
  return bestFirst(assessed);
}

function total(amount: (kind: Kind) => number): number {
  return (Object.keys(WEIGHTS) as Kind[]).reduce((sum, kind) => sum + WEIGHTS[kind] * amount(kind), 0);
}

function evidenceFor(candidate: Candidate, leads: Leads, weighted: Weighted, coverage: Coverage): Evidence {
  const { rfc, title, abstract, keywords, isIndexed } = candidate;
  const shareIn = (text: string): number => covered(weighted, findHits(weighted.query, text)) ** STRICTNESS;
  const front = leads.front.get(rfc) ?? 0;
  // The best outline among a few says little, and an RFC must not rank higher merely for having been loaded.
  const trust = isIndexed ? coverage.fullText / coverage.documents : 0;
  return {
    front,
    outline: trust * (leads.outline.get(rfc) ?? 0) + (1 - trust) * front,
    described: leads.described.get(rfc) ?? 0,
    isTitle: titleLikeness(weighted, title) ** STRICTNESS,
    inTitle: shareIn(title),
    inAbstract: shareIn(`${title}\n${abstract}\n${keywords}`),
  };
}

function standingOf({ renown, status, obsoletedBy }: Candidate): number {
  const obsolescence = obsoletedBy.length > 0 ? OBSOLETE_WEIGHT : 0;
  return RENOWN_WEIGHT * Math.log1p(renown) + (STATUS_WEIGHTS.get(status) ?? 0) + obsolescence;
}

/** Without a passage it is the RFC's entry in the index that is scored. */
export function passageScore(weighted: Weighted, candidate: Candidate, passage?: Passage): number {
  const entry = {
    heading: candidate.title,
    context: '',
    text: `${candidate.abstract}\n${candidate.keywords}`,
  };
  return PASSAGE_WEIGHT * relevanceOf(weighted, passage ?? entry);
}

export function bestFirst<Scored extends { score: number }>(scored: Scored[]): Scored[] {
  return scored.toSorted((a, b) => b.score - a.score);
}
