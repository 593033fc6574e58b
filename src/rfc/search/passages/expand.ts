/** From a user's words to the ways in which some passages may write them. */
import { isStopWord, namesIn, stem } from '../../language/terms';
import type { Collection } from './collection';
import { synonymsOf } from './synonyms';

/** Each form is a run of stems, with spaces between. */
export interface ExpandedWord {
  /** As typed, in lower case. */
  word: string;
  /** The word itself; the same run together with its neighbour, or split in two; the document's other name for it. */
  forms: string[];
  /** Words that often mean the same, what the document files it under, and the names that it is a part of. */
  looseForms: string[];
  /** In words, of the name that it is part of, if the document has another for that. */
  nameLength: number;
}

/** Of a name or a phrase that has another: "explicit congestion notification". */
const LONGEST_NAME = 5;
/** A shorter half of a word is too often another word by chance. */
const SHORTEST_HALF = 3;
const LONGEST_COMPOUND = 30;

/** One for each of a text's words, in their order. */
export function expand({ aliases, related }: Collection, text: string): ExpandedWord[] {
  const words = namesIn(text);
  const expanded = words.map((word): ExpandedWord => {
    // "unmasked" is "not masked", and about masking.
    const plain = /^un[a-z]{3,}ed$/.test(word) ? [stem(word.slice(2))] : [];
    const forms = [stem(word), ...halvesOf(word), ...plain.map((each) => `not ${each}`)];
    return { word, forms, looseForms: plain, nameLength: 1 };
  });
  for (let from = 0; from < words.length; from++) {
    for (let to = from + 1; to <= Math.min(words.length, from + LONGEST_NAME); to++) {
      const run = words.slice(from, to).map(stem);
      const alias = aliases.get(run.join(' '));
      const whole = words.slice(from, to).join('');
      // "1.5" is not 15, nor "a long" "along".
      const joins = run.length <= 3 && /^\p{L}/u.test(whole) && !isStopWord(words[from] ?? '');
      for (const each of expanded.slice(from, to)) {
        if (alias) each.forms.push(alias);
        if (alias) each.nameLength = run.length;
        if (joins && !run.includes(stem(whole))) each.forms.push(stem(whole));
        each.looseForms.push(
          ...synonymsOf(run).map((stems) => stems.join(' ')),
          ...(related.get(run.join(' ')) ?? []),
        );
      }
    }
  }
  return expanded;
}

/** "keepalive" may be "keep-alive", and "http3" "HTTP/3". */
function halvesOf(word: string): string[] {
  const numbered = /^(\p{L}+?)v?(\d+)$/u.exec(word);
  if (numbered) return [numbered.slice(1).map(stem).join(' ')];
  const halves: string[] = [];
  if (word.length > LONGEST_COMPOUND || /\d/.test(word)) return halves;
  for (let cut = SHORTEST_HALF; cut <= word.length - SHORTEST_HALF; cut++)
    halves.push(`${stem(word.slice(0, cut))} ${stem(word.slice(cut))}`);
  return halves;
}
