/** Searches one document in memory, so the answer does not wait for the index, nor need it. */
import type { Document, Requirement } from '../document/document';
import { splitSentences } from '../language/sentences';
import { namesIn } from '../language/terms';
import { collectionOf } from './passages/collection';
import { findAnswers } from './answers';
import { type Chunk, placeOf, requirementChunks } from './chunks';
import type { Query } from './query';
import { abridged, requirementSnippet, snippetOf } from './snippet';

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

export function quoteRequirements(document: Document, requirements: Requirement[]): QuotedPlace[] {
  const chunks = requirementChunks(document, requirements);
  return chunks.map((chunk) => ({ ...chunk, snippet: requirementSnippet(chunk.text) }));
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

/**
 * The first sentence with a phrase in each section, or each requirement with it. Case and punctuation do not matter, but
 * endings do. The chunks are one document's, in order.
 */
export function placesOfPhrase(chunks: Chunk[], words: string[]): QuotedPlace[] {
  const phrase = ` ${words.join(' ')} `;
  const hasPhrase = (text: string): boolean => ` ${namesIn(text).join(' ')} `.includes(phrase);
  const places = new Map<string, QuotedPlace>();
  for (const { text, context, ...place } of chunks) {
    const key = place.id ?? `${place.section} ${place.heading}`;
    const line = text.split('\n').find(hasPhrase)?.trim();
    const isFirst = (places.get(key)?.snippet ?? place.heading) === place.heading;
    if (line && isFirst) {
      // A phrase may run on from one sentence into the next.
      const sentence = splitSentences(line).find((each) => hasPhrase(each.text))?.text ?? line;
      const snippet = place.id ? requirementSnippet(text) : abridged(sentence, [words.join(' '), ...words]);
      places.set(key, { ...place, snippet });
    } else if (isFirst && !place.id && hasPhrase(place.heading))
      places.set(key, { ...place, snippet: place.heading });
  }
  return [...places.values()];
}
