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
import { expand } from './expand';

interface WordedTerm extends Required<QueryTerm> {
  /** As typed, in lower case. A pair has none of its own. */
  words: string[];
}

export type PassageTerm = WordedTerm & FoundTerm;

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
  const expansions = expand(collection, text);
  const title = new Set(stems(collection.title));
  const singles: WordedTerm[] = [];
  for (const compound of compoundsIn(withoutOpeningCapitals(text))) {
    const words = namesIn(compound);
    const parts = expansions.splice(0, words.length).filter(({ word }) => !isStopWord(word));
    if (words.length > 1 && !standAlone(words)) {
      // "1.5" is not 15.
      singles.push(runOf(words, /\p{L}/u.test(compound) ? [stem(joined(compound))] : []));
      continue;
    }
    for (const { word, forms, looseForms, nameLength } of parts) {
      const term = stem(word);
      const share = /\p{Lu}/u.test(compound) ? SHARE.name : isSmallTalk(word) ? SHARE.smallTalk : 1;
      singles.push({
        term,
        words: [word],
        // Each word of "maximum segment size" also finds "MSS", which must not count three times.
        share: (title.has(term) ? share * SHARE.inDocumentTitle : share) / Math.sqrt(nameLength),
        forms: new Map([...counting(looseForms, SHARE.synonym), ...counting(forms, 1)]),
      });
    }
  }
  // With their stop words: "must not", "not mask", "to the", "the client".
  const pairs = namesIn(text).flatMap((word, place, words): WordedTerm[] =>
    place > 0 ? [{ ...runOf([words[place - 1] ?? '', word]), words: [], share: SHARE.pair }] : [],
  );
  const all = [...pairs, ...phrases.map((words) => runOf(words)), ...singles];
  return [...new Map(all.map((each) => [each.term, each])).values()]
    .map((each) => ({ ...each, ...collection.index.lookUp(each) }))
    .filter(({ found }) => found.length > 0);
}

/** Those that a text holds, in any of their forms. */
export function termsHeld(text: string, terms: PassageTerm[]): PassageTerm[] {
  const own = ` ${namesIn(text).map(stem).join(' ')} `;
  return terms.filter(({ forms }) => [...forms.keys()].some((form) => own.includes(` ${form} `)));
}

function runOf(words: string[], others: string[] = []): WordedTerm {
  const term = words.map(stem).join(' ');
  return { term, words, share: SHARE.name, forms: new Map([term, ...others].map((form) => [form, 1])) };
}

function counting(forms: string[], fullness: number): [string, number][] {
  return forms.map((form) => [form, fullness]);
}
