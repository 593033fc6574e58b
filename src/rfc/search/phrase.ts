/** Finds a phrase word for word. Case, punctuation and wrapping do not matter, but endings do. */
import { splitSentences } from '../language/sentences';
import { namesIn } from '../language/terms';
import type { Chunk } from './chunks';
import type { QuotedPlace } from './in-document';
import { abridged, requirementSnippet } from './snippet';

/** The first sentence that has it in each section, or each requirement that has it. The chunks are one document's, in order. */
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
