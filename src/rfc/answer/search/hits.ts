/** Finds a query's terms in text, as the index would, but with their places. */
import { derived } from '../../support/derived';
import { stem } from '../../language/words';
import type { Query } from './query';
import { COMPOUND, joined } from './tokens';

export interface Hit {
  /** Index into the query's terms. */
  term: number;
  start: number;
  end: number;
}

interface Form {
  term: number;
  stems: string[];
}

/** Only words that begin like a term are stemmed, which makes a scan of a whole RFC quick. */
const PREFIX_LENGTH = 3;
const NEXT_TOKEN = /[^\p{L}\p{N}]{1,40}([\p{L}\p{N}]+)/uy;
const COMPOUND_HERE = new RegExp(COMPOUND.source, 'uy');

const scannerOf = derived(({ terms }: Query) => {
  const byFirstStem = new Map<string, Form[]>();
  for (const [term, { forms }] of terms.entries()) {
    for (const stems of forms.map((tokens) => tokens.map(stem))) {
      const first = stems[0] ?? '';
      byFirstStem.set(first, [...(byFirstStem.get(first) ?? []), { term, stems }]);
    }
  }
  const prefixes = [...byFirstStem.keys()].map(prefixPattern).join('|');
  return { byFirstStem, candidates: new RegExp(`(?<![\\p{L}\\p{N}])(?=${prefixes})[\\p{L}\\p{N}]+`, 'giu') };
});

/** A stem's last letter need not be the word's ("key" gives kei), and "e-mail" begins like email. */
function prefixPattern(wordStem: string): string {
  const letters = [...wordStem.replace(/plusplu$|sharp$/, '')];
  const length = Math.max(1, Math.min(PREFIX_LENGTH, letters.length - 1));
  return letters.slice(0, length).join('[-/._]?');
}

/** In the order of the text. */
export function findHits(query: Query, text: string): Hit[] {
  const { byFirstStem, candidates } = scannerOf(query);
  const hits: Hit[] = [];
  for (const { 0: word, index: start } of text.matchAll(candidates)) {
    const before = hits.length;
    for (const { term, stems } of byFirstStem.get(stem(word.toLowerCase())) ?? []) {
      const end = endOfPhrase(text, start + word.length, stems.slice(1));
      if (end !== undefined) hits.push({ term, start, end });
    }
    if (hits.length > before || !/[-/._+#]/.test(text[start + word.length] ?? '')) continue;
    COMPOUND_HERE.lastIndex = start;
    const compound = COMPOUND_HERE.exec(text)?.[0] ?? '';
    for (const { term, stems } of byFirstStem.get(stem(joined(compound))) ?? []) {
      if (stems.length === 1) hits.push({ term, start, end: start + compound.length });
    }
  }
  return hits;
}

function endOfPhrase(text: string, from: number, stems: string[]): number | undefined {
  NEXT_TOKEN.lastIndex = from;
  const follows = stems.every((next) => stem(NEXT_TOKEN.exec(text)?.[1]?.toLowerCase() ?? '') === next);
  return follows ? NEXT_TOKEN.lastIndex : undefined;
}

export function hasRequiredTerms({ terms }: Query, hits: Hit[]): boolean {
  return terms.every(({ required }, term) => !required || hits.some((hit) => hit.term === term));
}
