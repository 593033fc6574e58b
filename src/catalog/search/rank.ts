/** Puts the evidence for each RFC together into one order. docs/search.md explains the weights. */
import { findHits } from '../../rfc/search/hits';
import type { Passage } from '../../rfc/search/passages';
import { covered, relevanceOf, titleLikeness, type Weighted } from '../../rfc/search/relevance';
import type { Candidate } from './candidates';
import type { Coverage, Leads } from './leads';

const WEIGHTS = { front: 2.5, outline: 2.7, described: 5, title: 7, abstract: 1.5 };
const PASSAGE_WEIGHT = 6;
/** For each power of e in an RFC's renown. */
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
/** What the evidence for an obsolete RFC counts for its successors. */
const INHERITED = 0.85;

type Kind = keyof typeof WEIGHTS;
export type Evidence = Record<Kind, number>;
const KINDS = Object.keys(WEIGHTS) as Kind[];

/** Before anything else is known of it. */
export function promiseOf({ front, outline, described, complete }: Leads, rfc: number): number {
  return (
    WEIGHTS.front * (front.get(rfc) ?? 0) +
    WEIGHTS.outline * (outline.get(rfc) ?? 0) +
    WEIGHTS.described * (described.get(rfc) ?? 0) +
    (complete.get(rfc) ?? 0)
  );
}

export function evidenceFor(
  candidate: Candidate,
  leads: Leads,
  weighted: Weighted,
  coverage: Coverage,
): Evidence {
  const { rfc, title, abstract, keywords, isIndexed } = candidate;
  const front = leads.front.get(rfc) ?? 0;
  // The best outline among a few says little, and an RFC must not rank higher merely for having been loaded.
  const trust = isIndexed ? coverage.fullText / coverage.documents : 0;
  return {
    front,
    outline: trust * (leads.outline.get(rfc) ?? 0) + (1 - trust) * front,
    described: leads.described.get(rfc) ?? 0,
    title: titleLikeness(weighted, title),
    abstract: covered(weighted, findHits(weighted.query, `${title}\n${abstract}\n${keywords}`)),
  };
}

/** An RFC's own evidence, or of each kind that of one it replaced where that is stronger. */
export function strengthOf(own: Evidence, inherited: Evidence[] = []): number {
  const best = (kind: Kind): number =>
    Math.max(own[kind], ...inherited.map((each) => INHERITED * each[kind]));
  return KINDS.reduce((sum, kind) => sum + WEIGHTS[kind] * best(kind), 0);
}

export function standingOf({ renown, status, obsoletedBy }: Candidate): number {
  return (
    RENOWN_WEIGHT * Math.log1p(renown) +
    (STATUS_WEIGHTS.get(status) ?? 0) +
    (obsoletedBy.length > 0 ? OBSOLETE_WEIGHT : 0)
  );
}

/** Without a passage it is the title and abstract that are scored. */
export function passageScore(
  weighted: Weighted,
  { title, abstract, keywords }: Candidate,
  passage?: Passage,
): number {
  return (
    PASSAGE_WEIGHT *
    relevanceOf(weighted, passage ?? { heading: '', context: keywords, text: `${title}\n${abstract}` })
  );
}

/** Keeps the order, except that an RFC's successors move up to stand before it. */
export function successorsFirst<Found extends { candidate: Candidate }>(ranked: Found[]): Found[] {
  const seen = new Set<Found>();
  const withSuccessors = (found: Found): Found[] => {
    if (seen.has(found)) return [];
    seen.add(found);
    const successors = ranked.filter(({ candidate }) => found.candidate.successors.includes(candidate.rfc));
    const firstOfEach = successors.filter(
      (each) => successors.find(({ candidate }) => candidate === each.candidate) === each,
    );
    return [...firstOfEach.flatMap(withSuccessors), found];
  };
  return ranked.flatMap(withSuccessors);
}
