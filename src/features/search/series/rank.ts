/** Scores RFCs by their word matches and by what the catalogue knows of them, and puts the results in order. */
import type { Query } from '../../../rfc/search/query';
import { stem, stems } from '../../../rfc/language/terms';
import { share, weighted } from '../../../rfc/support/collections';
import type { RfcCandidate } from './candidates';
import type { IndexCoverage } from './filters';
import { EVIDENCE, type RfcEvidence, NO_EVIDENCE } from './weights';

export interface ScoredRfc {
  candidate: RfcCandidate;
  evidence: RfcEvidence;
}

const STANDARD = /STANDARD|BEST CURRENT/;
const ACRONYM = /^\((\p{Lu}[^()]{1,11})\)[:,]?$/u;
const DATED = /HISTORIC|UNKNOWN/;
/** A successor makes up most of an obsolete RFC's lead. The rest tells several successors apart. */
const INHERITED = 0.7;
/** Having most of a query says much less than having all of it. */
const STRICTNESS = 3;

export function bestFirst<Item extends { evidence: RfcEvidence }>(items: Item[]): Item[] {
  const scored = items.map((item) => ({ item, score: weighted(EVIDENCE, item.evidence) }));
  return scored.sort((a, b) => b.score - a.score).map(({ item }) => item);
}

/** Best first. */
export function scoreRfcs(
  candidates: RfcCandidate[],
  byWords: Map<number, RfcEvidence>,
  { terms }: Query,
  coverage: IndexCoverage,
): ScoredRfc[] {
  const asked = new Set(terms.flatMap(({ forms }) => forms.flat().map(stem)));
  const isAsked = (term: string): boolean => asked.has(term);
  const all = candidates.map((candidate) => {
    const own = { ...NO_EVIDENCE, ...byWords.get(candidate.rfc) };
    // An RFC must not rank higher merely for having been loaded, so the abstract stands in for an outline.
    const trust = candidate.isIndexed ? coverage.fullText / coverage.documents : 0;
    own.outline = trust * own.outline + (1 - trust) * own.front;
    for (const kind of ['headingPair', 'rareWord', 'complete'] as const) own[kind] *= trust;
    own.isAbout = own.front ** STRICTNESS;
    own.titleAsked = Math.max(...wordingsOf(candidate.title).map((terms) => share(terms, isAsked)));
    return { candidate, own };
  });
  const assessed = all.map(({ candidate, own }) => {
    const { rfc, status } = candidate;
    const older = all.filter((other) => other.candidate.successors.includes(rfc));
    const evidence = { ...own };
    for (const kind of older.length > 0 ? (Object.keys(own) as (keyof RfcEvidence)[]) : [])
      evidence[kind] += INHERITED * Math.max(0, ...older.map((other) => other.own[kind] - own[kind]));
    evidence.standard = Number(STANDARD.test(status));
    evidence.dated = -Number(DATED.test(status));
    return { candidate, evidence };
  });
  return bestFirst(assessed);
}

/** "JavaScript Object Notation (JSON) Patch" gives the terms of "JavaScript Object Notation Patch" and of "JSON Patch". */
function wordingsOf(title: string): string[][] {
  const [long, short]: [string[], string[]] = [[], []];
  for (const word of title.split(' ')) {
    const acronym = ACRONYM.exec(word)?.[1] ?? '';
    const first = short.findIndex(
      (each, at) => at >= short.length - acronym.length - 1 && each[0] === acronym[0],
    );
    if (acronym && first >= 0) short.length = first;
    short.push(acronym || word);
    if (!acronym) long.push(word);
  }
  return [long, short].map((words) => [...new Set(stems(words.join(' ')))]);
}

/** Best first, but those that `isFirst` picks come before all, and a current RFC before the one that it replaced. */
export function inOrder<Item extends ScoredRfc>(matches: Item[], isFirst: (match: Item) => boolean): Item[] {
  const ranked = bestFirst(matches);
  const ordered = new Set<Item>(ranked.filter(isFirst));
  const visited = new Set<Item>();
  const add = (match: Item): void => {
    if (visited.has(match)) return;
    visited.add(match);
    // An RFC may have several matches, and only its best moves up.
    const successors = match.candidate.successors.map((rfc) =>
      ranked.find(({ candidate }) => candidate.rfc === rfc),
    );
    bestFirst(successors.filter((successor) => successor !== undefined)).forEach(add);
    ordered.add(match);
  };
  ranked.forEach(add);
  return [...ordered];
}

/** Whether one of these others is a current RFC that replaced it, and so can stand for it. */
export function isReplacedAmong({ successors }: RfcCandidate, others: ScoredRfc[]): boolean {
  return others.some(
    ({ candidate: { rfc, obsoletedBy } }) => !obsoletedBy.length && successors.includes(rfc),
  );
}
