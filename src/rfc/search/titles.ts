/** A query against an RFC's title. */
import { stem, stems } from '../language/terms';
import { share } from '../support/collections';
import type { SearchTerm } from './query';

const ACRONYM = /^\((\p{Lu}[^()]{1,11})\)[:,]?$/u;

/** The share of a title's words that the query has. An acronym and the words before it stand for each other. */
export function titleAsked(terms: SearchTerm[], title: string): number {
  const asked = new Set(terms.flatMap(({ forms }) => forms.flat().map(stem)));
  const words = title.split(' ');
  const wordings = [words.filter((word) => !ACRONYM.test(word)), abbreviated(words)];
  return Math.max(
    ...wordings.map((wording) => share([...new Set(stems(wording.join(' ')))], (word) => asked.has(word))),
  );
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
