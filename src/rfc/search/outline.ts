/** What the search index keeps of a whole document, so that RFCs can be ranked without reading their passages. */
import { citedRfcs, indexTags, mayCite } from '../references/citations';
import type { Document } from '../document/document';
import { unitsOf } from '../document/units';
import { isSearched } from './passages/cut';
import { isStopWord } from '../language/terms';
import { wordsIn } from '../language/tokens';
import type { Chunk } from './chunks';
import { countInto } from '../support/collections';

/** "[RFC1918]", "[4]", "RFC 1918", or a run of them: "[RFC1034] [RFC1035]" */
const CITATION = /((?:(?:\[[^[\]]{1,100}\]|\bRFC[ -]?\d{1,5}\b),? ?){1,8})/;
const FREQUENT_WORDS = 200;
const WORDS_BEFORE = 14;
const WORDS_AFTER = 8;
const MAX_CHARACTERS = 800;

/** What it calls the RFCs that it cites. "It uses private addresses [RFC1918] inside." gives 1918: "It uses private addresses inside." */
export function descriptionsIn({ id, sections, references }: Document): Map<number, string> {
  const tags = indexTags(references);
  const descriptions = new Map<number, string>();
  for (const { kind, text } of sections.filter(isSearched).flatMap((section) => unitsOf(section))) {
    if (kind !== 'sentence' || !mayCite(text)) continue;
    // Splitting leaves the citations at the odd places.
    const parts = text.split(CITATION);
    for (let place = 1; place < parts.length; place += 2) {
      const [before = '', citation = '', after = ''] = parts.slice(place - 1, place + 2);
      const words = [...before.split(' ').slice(-WORDS_BEFORE), ...after.split(' ', WORDS_AFTER)].join(' ');
      for (const rfc of new Set(citedRfcs(citation, tags))) {
        const known = descriptions.get(rfc) ?? '';
        if (rfc !== id.rfc) descriptions.set(rfc, `${known} ${words}`.slice(0, MAX_CHARACTERS));
      }
    }
  }
  return descriptions;
}

/** Its headings, and its most frequent words, each repeated once for every doubling of its count. */
export function outlineOf(chunks: Chunk[]): { headings: string; vocabulary: string } {
  const counts = new Map<string, number>();
  for (const { text } of chunks) for (const word of wordsIn(text)) countInto(counts, word);
  const frequent = [...counts]
    .filter(([word, count]) => count > 1 && /^[a-z].{1,30}$/.test(word) && !isStopWord(word))
    .sort((a, b) => b[1] - a[1])
    .slice(0, FREQUENT_WORDS);
  return {
    headings: [...new Set(chunks.map(({ heading }) => heading))].join('\n'),
    vocabulary: frequent.map(([word, count]) => `${word} `.repeat(Math.log2(count))).join(''),
  };
}
