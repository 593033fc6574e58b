/** A whole document in a few hundred words, so that RFCs can be ranked without reading their passages. */
import { isStopWord } from '../language/terms';
import { wordsIn } from '../language/tokens';
import type { Chunk } from './chunks';

const FREQUENT_WORDS = 200;

interface Outline {
  headings: string;
  /** Its most frequent words, each repeated once for every doubling of its count. */
  vocabulary: string;
}

export function outlineOf(chunks: Chunk[]): Outline {
  const counts = new Map<string, [string, number]>();
  for (const { text } of chunks) {
    for (const word of wordsIn(text)) {
      const counted = counts.get(word);
      if (counted) counted[1]++;
      else counts.set(word, [word, 1]);
    }
  }
  const frequent = [...counts.values()]
    .filter(([word, count]) => count > 1 && /^[a-z].{1,30}$/.test(word) && !isStopWord(word))
    .sort((a, b) => b[1] - a[1])
    .slice(0, FREQUENT_WORDS);
  return {
    headings: [...new Set(chunks.map(({ heading }) => heading))].join('\n'),
    vocabulary: frequent.map(([word, count]) => `${word} `.repeat(Math.log2(count))).join(''),
  };
}
