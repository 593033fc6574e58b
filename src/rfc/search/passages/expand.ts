/** From a user's words to the ways in which some passages write them. */
import type { Document } from '../../document/document';
import { isStopWord, namesIn, stem } from '../../language/terms';
import { type Collection, collectionOf } from './collection';
import { synonymsOf } from './synonyms';

/** A word of the user's that is no stop word. Each form is a run of stems that the passages hold. */
export interface ExpandedWord {
  /** As typed, in lower case. */
  word: string;
  stem: string;
  /** The word itself; the same run together with its neighbour, or split in two; the document's other name for it. */
  forms: string[][];
  /** Words that often mean the same, and sometimes do not. */
  synonyms: string[][];
  /** What the document files it under, and the names that it is a part of. These never mean just the same. */
  related: string[][];
  /** In words, of the name that it is part of, if the document has another for that. */
  nameLength?: number;
  /** Its place among the text's words, stop words too. */
  at: number;
}

/** Of a name or a phrase that has another: "explicit congestion notification". */
const LONGEST_NAME = 5;
/** A shorter half of a word is too often another word by chance. */
const SHORTEST_HALF = 3;
const LONGEST_COMPOUND = 30;

/** The words of a text in their order, repeated ones too, each with its forms and synonyms in this document. */
export function expand(document: Document, text: string): ExpandedWord[] {
  return expandIn(collectionOf(document), text);
}

export function expandIn(
  { index, aliases, related: relatedNames }: Collection,
  text: string,
): ExpandedWord[] {
  const words = namesIn(text);
  const stems = words.map(stem);
  const terms = words.map((word, at): ExpandedWord => {
    const own = stems[at] ?? word;
    // "unmasked" is about masking.
    const plain = /^un[a-z]{3,}ed$/.test(word) ? [[stem(word.slice(2))]] : [];
    return {
      word,
      stem: own,
      forms: [[own], ...halvesOf(word), ...plain.map((stems) => ['not', ...stems])],
      synonyms: plain,
      related: [],
      at,
    };
  });
  for (let from = 0; from < words.length; from++) {
    for (let to = from + 1; to <= Math.min(words.length, from + LONGEST_NAME); to++) {
      const run = stems.slice(from, to);
      const key = run.join(' ');
      const alias = aliases.get(key);
      const whole = words.slice(from, to).join('');
      // "1.5" is not 15, nor "a long" "along".
      const joins = run.length > 1 && /^\p{L}/u.test(whole) && !isStopWord(words[from] ?? '');
      const joined = joins && run.length <= 3 ? stem(whole) : undefined;
      for (const term of terms.slice(from, to)) {
        const { forms, synonyms, related } = term;
        if (alias) forms.push(alias);
        if (alias) term.nameLength = run.length;
        if (joined && !run.includes(joined)) forms.push([joined]);
        synonyms.push(...synonymsOf(run));
        related.push(...(relatedNames.get(key) ?? []));
      }
    }
  }
  const held = (forms: string[][]): string[][] => forms.filter((form) => index.placesOf(form).length > 0);
  return terms
    .filter(({ word }) => !isStopWord(word))
    .map((term) => ({
      ...term,
      forms: held(term.forms),
      synonyms: held(term.synonyms),
      related: held(term.related),
    }));
}

/** "keepalive" may be "keep-alive", and "http3" "HTTP/3". */
function halvesOf(word: string): string[][] {
  const numbered = /^(\p{L}+?)v?(\d+)$/u.exec(word);
  if (numbered) return [numbered.slice(1).map(stem)];
  const halves: string[][] = [];
  if (word.length > LONGEST_COMPOUND || /\d/.test(word)) return halves;
  for (let cut = SHORTEST_HALF; cut <= word.length - SHORTEST_HALF; cut++)
    halves.push([stem(word.slice(0, cut)), stem(word.slice(cut))]);
  return halves;
}
