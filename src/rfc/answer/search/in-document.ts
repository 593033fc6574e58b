/** Searches one document in memory, so the answer does not wait for the index, nor need it. */
import type { Document, Requirement } from '../../document/document';
import { findHits } from './hits';
import { type Passage, requirementPassages, sectionPassages } from './passages';
import type { Query } from './query';
import { relevanceOf, weigh, type Weighted } from './relevance';

interface Matches {
  weighted: Weighted;
  /** Best first: one for each section, or each requirement. */
  passages: Passage[];
}

/** Searches these requirements, or without them the sections. */
export function searchDocument(document: Document, query: Query, requirements?: Requirement[]): Matches {
  const all = requirements ? requirementPassages(document, requirements) : sectionPassages(document);
  const termsIn = all.map(
    ({ heading, text }) => new Set(findHits(query, `${heading}\n${text}`).map(({ term }) => term)),
  );
  const holders = query.terms.map((_, term) => termsIn.filter((terms) => terms.has(term)).length);
  const weighted = weigh(query, holders, all.length);
  const ranked = all
    .filter((_, place) => termsIn[place]?.size)
    .map((passage) => ({ passage, relevance: relevanceOf(weighted, passage) }))
    .filter(({ relevance }) => relevance > 0)
    .sort((a, b) => b.relevance - a.relevance);
  const best = new Map<string, Passage>();
  for (const { passage } of ranked) {
    const key = passage.id ?? passage.section;
    if (!best.has(key)) best.set(key, passage);
  }
  return { weighted, passages: [...best.values()] };
}
