/** A query against an RFC's title. */
import { stems } from '../../language/terms';
import { findHits } from './hits';
import { covered, type Weighted } from './relevance';

/** Of its share, for a term that the title has. */
const LEFT_TO_TITLE_WORD = 0.3;
const ACRONYM = /^\((\p{Lu}[^()]{1,11})\)[:,]?$/u;

/** The share of the query that the title has, times the share of the title that the query has. */
export function titleLikeness(weighted: Weighted, title: string): number {
  const likeness = (wording: string): number => {
    const hits = findHits(weighted.query, wording);
    const matched = new Set(hits.flatMap(({ start, end }) => stems(wording.slice(start, end)))).size;
    return (covered(weighted, hits) * matched) / Math.max(matched, new Set(stems(wording)).size, 1);
  };
  const words = title.split(' ');
  const spelledOut = words.filter((word) => !ACRONYM.test(word));
  return Math.max(...[words, spelledOut, abbreviated(words)].map((wording) => likeness(wording.join(' '))));
}

/**
 * The weights that choose a passage within an RFC. In "oauth scopes" the first word picks the RFC, and the
 * second the section. Undefined when the title has the whole query.
 */
export function beyondTitle({ query, shares }: Weighted, title: string): Weighted | undefined {
  const inTitle = new Set(findHits(query, title).map(({ term }) => term));
  if (inTitle.size === shares.length) return undefined;
  return {
    query,
    shares: shares.map((share, term) => (inTitle.has(term) ? LEFT_TO_TITLE_WORD * share : share)),
  };
}

/** "JavaScript Object Notation (JSON) Patch" gives "JSON Patch". */
function abbreviated(words: string[]): string[] {
  const kept: string[] = [];
  for (const word of words) {
    const acronym = ACRONYM.exec(word)?.[1];
    if (acronym) {
      const reach = kept.slice(-acronym.length - 1);
      const first = reach.findIndex((earlier) => earlier[0] === acronym[0]);
      if (first >= 0) kept.length -= reach.length - first;
    }
    kept.push(acronym ?? word);
  }
  return kept;
}
