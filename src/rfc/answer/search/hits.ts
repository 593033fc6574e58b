/** Finds a query's terms in text, as the index would, but with their places. */
import { groupBy } from '../../support/collections';
import { derived } from '../../support/derived';
import { compoundsAt, compoundTerm, stem } from '../../language/terms';
import { type Token, wordTokens } from '../../language/tokens';
import type { Query } from './query';

export interface Hit {
  /** Index into the query's terms. */
  term: number;
  start: number;
  end: number;
}

const formsOf = derived(({ terms }: Query) => {
  const forms = terms.flatMap((each, term) => each.forms.map((words) => ({ term, stems: words.map(stem) })));
  return {
    byFirstStem: groupBy(forms, ({ stems }) => stems[0]),
    // Only words that begin like a term are stemmed, which makes a scan of a whole RFC quick.
    initials: new Set(forms.flatMap(({ stems: [first = ''] }) => [first[0], first[0]?.toUpperCase()])),
  };
});

function stemOf(word: Token | undefined): string | undefined {
  return word && stem(word.text.toLowerCase());
}

/** In the order of the text. */
export function findHits(query: Query, text: string): Hit[] {
  const { byFirstStem, initials } = formsOf(query);
  const hits: Hit[] = [];
  wordTokens(text).forEach((word, at, words) => {
    const { start } = word;
    if (!initials.has(text[start])) return;
    const before = hits.length;
    for (const { term, stems } of byFirstStem.get(stemOf(word)) ?? []) {
      if (stems.every((next, offset) => stemOf(words[at + offset]) === next))
        hits.push({ term, start, end: words[at + stems.length - 1]?.end ?? word.end });
    }
    for (const compound of hits.length > before ? [] : compoundsAt(text, words, at)) {
      for (const { term, stems } of byFirstStem.get(compoundTerm(compound)) ?? [])
        if (stems.length === 1) hits.push({ term, start, end: start + compound.length });
    }
  });
  return hits;
}

export function hasRequiredTerms({ terms }: Query, hits: Hit[]): boolean {
  return terms.every(({ required }, term) => !required || hits.some((hit) => hit.term === term));
}
