/** How well a passage answers a query, from 0 to 1. */
import { lengthPenalty, rarityOf, saturated } from '../../language/bm25';
import { stems } from '../../language/terms';
import { findHits, hasRequiredTerms, type Hit } from './hits';
import type { Passage } from './passages';
import type { Query } from './query';

/** A query, and each term's share of its meaning. The shares add up to 1. */
export interface Weighted {
  query: Query;
  shares: number[];
}

const PARTS = { bm25: 0.4, covered: 0.27, near: 0.1, heading: 0.12, adjacent: 0.11 };
/** BM25's k1 and b. */
const SATURATION = 1.2;
const LENGTH_EFFECT = 0.5;
const USUAL_CHARACTERS = 800;
/** What a word in a title counts for, against one in the text. */
const IN_HEADING = 3;
const IN_CONTEXT = 0.7;
/** About a sentence. */
const NEAR_CHARACTERS = 150;
const ADJACENT_CHARACTERS = 20;

/** BM25's inverse document frequency, from how many of `total` texts hold each term. */
export function weigh(query: Query, holders: number[], total: number): Weighted {
  const rarities = holders.map((count) => rarityOf(count, total));
  const sum = rarities.reduce((a, b) => a + b, 0);
  return { query, shares: rarities.map((rarity) => rarity / sum) };
}

/** The share of the query that these hits stand for. */
export function covered({ shares }: Weighted, hits: Hit[]): number {
  return shares.reduce((sum, share, term) => sum + (hits.some((hit) => hit.term === term) ? share : 0), 0);
}

/** The share of the query's neighbouring terms that only stop words part here too: "length of a label". */
export function adjacency({ shares }: Weighted, hits: Hit[], text: string): number {
  const pairs = new Set<number>();
  for (const [place, { term, start }] of hits.entries()) {
    const before = hits[place - 1];
    if (!before || Math.abs(term - before.term) !== 1 || start - before.end > ADJACENT_CHARACTERS) continue;
    if (stems(text.slice(before.end, start)).length === 0) pairs.add(Math.min(term, before.term));
  }
  return pairs.size / Math.max(1, shares.length - 1);
}

/** The most of the query that stands within about a sentence. */
function nearness({ shares }: Weighted, hits: Hit[]): number {
  const lastSeen = shares.map(() => -Infinity);
  let best = 0;
  for (const { term, start } of hits) {
    lastSeen[term] = start;
    const near = shares.filter((_, other) => start - (lastSeen[other] ?? 0) <= NEAR_CHARACTERS);
    best = Math.max(
      best,
      near.reduce((a, b) => a + b, 0),
    );
  }
  return best;
}

/** 0 for a passage that has no term of the query, or lacks a quoted one. */
export function relevanceOf(
  weighted: Weighted,
  passage: Pick<Passage, 'heading' | 'context' | 'text' | 'id'>,
): number {
  const { query, shares } = weighted;
  const inText = findHits(query, passage.text);
  // A requirement has to say it itself, so its section's title is mere context.
  const [heading, context] = passage.id
    ? ['', `${passage.context}\n${passage.heading}`]
    : [passage.heading, passage.context];
  const inHeading = findHits(query, heading);
  const own = [...inText, ...inHeading];
  if (own.length === 0 || !hasRequiredTerms(query, own)) return 0;
  const inContext = findHits(query, context);
  const length = lengthPenalty(passage.text.length / USUAL_CHARACTERS, LENGTH_EFFECT);
  const bm25 = shares.reduce((sum, share, term) => {
    const count = (hits: Hit[]): number => hits.filter((hit) => hit.term === term).length;
    const frequency = count(inText) / length + IN_HEADING * count(inHeading) + IN_CONTEXT * count(inContext);
    return sum + share * saturated(frequency, SATURATION);
  }, 0);
  return (
    PARTS.bm25 * bm25 +
    PARTS.covered * covered(weighted, [...own, ...inContext]) +
    PARTS.near * nearness(weighted, inText) +
    PARTS.heading * covered(weighted, inHeading) +
    PARTS.adjacent *
      Math.max(adjacency(weighted, inText, passage.text), adjacency(weighted, inHeading, heading))
  );
}
