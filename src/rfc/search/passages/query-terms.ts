/** What is looked for in passages, and how much each counts: a text's words, compounds, pairs and phrases. */
import {
  compoundsIn,
  isSmallTalk,
  isStopWord,
  joined,
  namesIn,
  standAlone,
  stem,
  stems,
  withoutOpeningCapitals,
} from '../../language/terms';
import type { FoundTerm, QueryTerm } from '../../language/term-index';
import type { Collection } from './collection';
import { synonymsOf } from './synonyms';

interface WordedTerm extends Required<QueryTerm> {
  /** As typed, in lower case. A pair has none of its own. */
  words: string[];
}

export type PassageTerm = WordedTerm & FoundTerm;

/** Of a name or a phrase that has another: "explicit congestion notification". */
const LONGEST_NAME = 5;
/** A shorter half of a word is too often another word by chance. */
const SHORTEST_HALF = 3;
const LONGEST_COMPOUND = 30;
/** What each counts for, beside a plain word. */
const SHARE = {
  synonym: 0.6,
  /** It was typed with a capital, or is a compound such as "If-Match". */
  name: 1.3,
  smallTalk: 0.4,
  /** "TLS" says little of a passage of the TLS specification. */
  inDocumentTitle: 0.4,
  /** Two neighbouring words in a row, each of which counts too. */
  pair: 0.2,
};

/** Only what some passage holds. `phrases` are runs of words that count as one. */
export function queryTerms(collection: Collection, text: string, phrases: string[][] = []): PassageTerm[] {
  const [all, expansions] = [namesIn(text), expand(collection, text)];
  const title = new Set(stems(collection.title));
  const singles: WordedTerm[] = [];
  for (const compound of compoundsIn(withoutOpeningCapitals(text))) {
    const words = namesIn(compound);
    const parts = expansions.splice(0, words.length);
    if (words.length > 1 && !standAlone(words)) {
      // "1.5" is not 15.
      singles.push(runOf(words, /\p{L}/u.test(compound) ? [stem(joined(compound))] : []));
      continue;
    }
    for (const [at, word] of words.entries()) {
      const [term, forms] = [stem(word), parts[at]];
      const own = /\p{Lu}/u.test(compound) ? SHARE.name : isSmallTalk(word) ? SHARE.smallTalk : 1;
      const share = title.has(term) ? own * SHARE.inDocumentTitle : own;
      if (forms && !isStopWord(word)) singles.push({ term, words: [word], share, forms });
    }
  }
  // With their stop words: "must not", "not mask", "to the", "the client".
  const pairs = all
    .slice(1)
    .map((_, at) => ({ ...runOf(all.slice(at, at + 2)), words: [], share: SHARE.pair }));
  const terms = [...pairs, ...phrases.map((words) => runOf(words)), ...singles];
  return [...new Map(terms.map((each) => [each.term, each])).values()]
    .map((each) => ({ ...each, ...collection.index.lookUp(each) }))
    .filter(({ found }) => found.length > 0);
}

function runOf(words: string[], others: string[] = []): WordedTerm {
  const term = words.map(stem).join(' ');
  return { term, words, share: SHARE.name, forms: new Map([term, ...others].map((form) => [form, 1])) };
}

/**
 * For each of a text's words, its forms, as runs of stems. These count in full: the word, the same joined to its
 * neighbour or split in two, and the document's other name for it. Synonyms and related words count for less.
 */
export function expand({ aliases, related }: Collection, text: string): Map<string, number>[] {
  const words = namesIn(text);
  const expanded = words.map((word) => new Map([stem(word), ...halvesOf(word)].map((form) => [form, 1])));
  for (let from = 0; from < words.length; from++) {
    for (let to = from + 1; to <= Math.min(words.length, from + LONGEST_NAME); to++) {
      const run = words.slice(from, to).map(stem);
      const [name, whole] = [run.join(' '), words.slice(from, to).join('')];
      const alias = aliases.get(name);
      // "1.5" is not 15, nor "a long" "along".
      const joins = run.length <= 3 && /^\p{L}/u.test(whole) && !isStopWord(words[from] ?? '');
      const loose = [...synonymsOf(name), ...(related.get(name) ?? [])];
      for (const forms of expanded.slice(from, to)) {
        if (alias) forms.set(alias, 1);
        if (joins && !run.includes(stem(whole))) forms.set(stem(whole), 1);
        for (const form of loose) if (!forms.has(form)) forms.set(form, SHARE.synonym);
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
