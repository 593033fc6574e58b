/** A whole document in a few hundred words, so that RFCs can be ranked without reading their passages. */
import { countInto } from '../../support/collections';
import { stems } from '../../language/words';
import type { Passage } from './passages';

const FREQUENT_WORDS = 200;

interface Outline {
  headings: string;
  /** Its most frequent words, each repeated once for every doubling of its count. */
  vocabulary: string;
}

export function outlineOf(passages: Passage[]): Outline {
  const counts = new Map<string, number>();
  for (const { text } of passages) {
    for (const word of text.toLowerCase().match(/[a-z][a-z\d]{1,30}/g) ?? []) countInto(counts, word);
  }
  const frequent = [...counts]
    .filter(([word, count]) => count > 1 && stems(word).length > 0)
    .sort((a, b) => b[1] - a[1])
    .slice(0, FREQUENT_WORDS);
  return {
    headings: [...new Set(passages.map(({ heading }) => heading))].join('\n'),
    vocabulary: frequent.map(([word, count]) => `${word} `.repeat(Math.log2(count))).join(''),
  };
}
