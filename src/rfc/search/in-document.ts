/** Searches one document in memory, so the answer does not wait for the index, nor need it. */
import type { Document, Requirement } from '../document/document';
import { collectionOf } from './passages/collection';
import { findAnswers } from './answers';
import { type Chunk, placeOf, requirementChunks } from './chunks';
import type { Query } from './query';
import { requirementSnippet, snippetOf } from './snippet';

/** A place, with the words to show of it. */
export interface QuotedPlace extends Omit<Chunk, 'text' | 'context'> {
  snippet: string;
}

/** Several good passages stand in each section that is listed. */
const PASSAGES_PER_RESULT = 6;
/** However few results are asked for, the first ones stay the same. */
const USUAL_RESULTS = 10;

/** Best first, one for each section. */
export function searchSections(document: Document, query: Query, limit: number): QuotedPlace[] {
  const collection = collectionOf(document);
  return findAnswers(collection, query, Math.max(limit, USUAL_RESULTS) * PASSAGES_PER_RESULT)
    .slice(0, limit)
    .map((answer, place) => ({
      ...placeOf(document, answer[0].passage.sectionIndex),
      snippet: snippetOf(collection, answer, place),
    }));
}

/** The best of some requirements, best first. */
export function rankRequirements(
  document: Document,
  query: Query,
  among: Requirement[],
  limit: number,
): Requirement[] {
  const wanted = new Set(among);
  const collection = collectionOf(document);
  const { passages } = collection;
  const isWanted = (at: number): boolean => passages.requirementsAt(at).some((each) => wanted.has(each));
  return findAnswers(collection, query, limit, isWanted)
    .flat()
    .sort((a, b) => b.strength - a.strength)
    .flatMap(({ passage }) => passages.requirementsAt(passage.index).filter((each) => wanted.delete(each)))
    .slice(0, limit);
}

export function searchRequirements(
  document: Document,
  query: Query,
  among: Requirement[],
  limit: number,
): QuotedPlace[] {
  const chunks = requirementChunks(document, rankRequirements(document, query, among, limit));
  return chunks.map((chunk) => ({ ...chunk, snippet: requirementSnippet(chunk.text) }));
}

export function quoteRequirement(document: Document, id: string): QuotedPlace | undefined {
  const named = document.requirements.filter((each) => each.id.toLowerCase() === id.toLowerCase());
  const [chunk] = requirementChunks(document, named);
  return chunk && { ...chunk, snippet: requirementSnippet(chunk.text) };
}

/** A section that was asked for by name: what it says of the query's words, or else how it opens. */
export function quoteSection(document: Document, index: number, query: Query): QuotedPlace {
  const collection = collectionOf(document);
  const { from, to } = collection.passages.rangeOf(index);
  const place = placeOf(document, index);
  const [answer] = findAnswers(collection, query, PASSAGES_PER_RESULT, (at) => at >= from && at < to);
  const passage = from + 1 < to ? collection.passages.at(from + 1) : undefined;
  const shown = answer ?? (passage && [{ passage, score: 0, strength: 0, words: [] }]);
  return { ...place, snippet: shown ? snippetOf(collection, shown, 0) : place.heading };
}
