/** What is looked for in passages, where it stands, and how telling it is: a text's words, compounds, pairs and phrases. */
import { rarityOf } from '../../language/bm25';
import { type Concordance, NOWHERE } from '../../language/concordance';
import {
  compoundsIn,
  isSmallTalk,
  joined,
  namesIn,
  standAlone,
  stem,
  withoutOpeningCapitals,
} from '../../language/terms';
import { firstFrom } from '../../support/collections';
import type { Collection } from './collection';
import { termsIn } from './expand';
import type { Passage } from './passage';
import type { WordTraits } from './weights';

/** Places of words in the concordance, in order. */
interface Places {
  /** Of the words themselves, in any form. */
  own: Int32Array;
  /** With those of their synonyms and related names. */
  any: Int32Array;
}

interface Located extends Places {
  words: string[];
  stems: string[];
  traits: Partial<WordTraits>;
}

export interface Sought extends Located {
  /** For each place of `any`: the index of its passage, and 1 for the word itself or less for a synonym. */
  holders: Int32Array;
  fullness: Float32Array;
  rarity: number;
  traits: WordTraits;
}

/** A synonym is right more often than not. From 0.5 to 0.85 it makes no difference that can be measured. */
const SYNONYM = 0.7;
/** Neighbours may have two words between them: "length of a label". */
const PAIR_REACH = 3;
/** Of a word that one passage in fifty holds. */
const USUAL_RARITY = 4;

/** Only what some passage holds. `phrases` are runs of words that count as one. `rarities` go by stems. */
export function soughtIn(
  collection: Collection,
  text: string,
  phrases: string[][] = [],
  rarities?: Map<string, number>,
): Sought[] {
  const { concordance } = collection;
  const terms = termsIn(collection, text);
  const wholes = phrases.map((words) => whole(concordance, words, [words.map(stem)]));
  const inOrder: Located[] = [];
  let at = 0;
  for (const compound of compoundsIn(withoutOpeningCapitals(text))) {
    const words = namesIn(compound);
    const parts = terms.filter((term) => term.at >= at && term.at < at + words.length);
    const isName = /\p{Lu}/u.test(compound);
    at += words.length;
    if (words.length > 1) {
      const asOne = /\p{L}/u.test(compound) ? [[stem(joined(compound))]] : [];
      (standAlone(words) ? wholes : inOrder).push(whole(concordance, words, [words.map(stem), ...asOne]));
      if (!standAlone(words)) continue;
    }
    for (const { word, stem: own, forms, synonyms, related } of parts) {
      const traits = {
        part: Math.log(words.length),
        name: Number(isName),
        smallTalk: Number(!isName && isSmallTalk(word)),
      };
      const places = placesOf(concordance, forms);
      const any = merged([places, placesOf(concordance, [...synonyms, ...related])]);
      inOrder.push({ words: [word], stems: [own], own: places, any, traits });
    }
  }
  const pairs = inOrder.slice(1).flatMap((second, place) => pairOf(inOrder[place] ?? second, second));
  const distinct = new Map([...pairs, ...wholes, ...inOrder].map((each) => [each.stems.join(' '), each]));
  return [...distinct.values()]
    .filter(({ any }) => any.length > 0)
    .map((each) => weighed(collection, each, rarities?.get(each.stems.join(' '))));
}

function whole(concordance: Concordance, words: string[], forms: string[][]): Located {
  const own = placesOf(concordance, forms);
  const traits = standAlone(words) ? { pair: 1, name: 1 } : { name: 1 };
  return { words, stems: words.map(stem), own, any: own, traits };
}

function pairOf(first: Located, second: Located): Located[] {
  if (first.stems.join() === second.stems.join()) return [];
  const smallTalk = Math.max(first.traits.smallTalk ?? 0, second.traits.smallTalk ?? 0);
  const [own, any] = [near(first.own, second.own), near(first.any, second.any)];
  return [{ words: [], stems: [...first.stems, ...second.stems], own, any, traits: { pair: 1, smallTalk } }];
}

function near(first: Int32Array, second: Int32Array): Int32Array {
  const [few, many] = first.length < second.length ? [first, second] : [second, first];
  return few.filter((place) => {
    const at = firstFrom(many, place - PAIR_REACH);
    return (many[many[at] === place ? at + 1 : at] ?? Infinity) <= place + PAIR_REACH;
  });
}

function placesOf(concordance: Concordance, forms: string[][]): Int32Array {
  return merged(forms.map((form) => concordance.placesOf(form)));
}

function merged(lists: Int32Array[]): Int32Array {
  return lists.reduce((first, second) => {
    if (first.length === 0 || second.length === 0) return first.length === 0 ? second : first;
    const all = new Int32Array(first.length + second.length);
    let count = 0;
    for (let left = 0, right = 0; left < first.length || right < second.length;) {
      const one = left < first.length ? (first[left] ?? 0) : Infinity;
      const other = right < second.length ? (second[right] ?? 0) : Infinity;
      if (one <= other) left++;
      if (other <= one) right++;
      all[count++] = Math.min(one, other);
    }
    return all.subarray(0, count);
  }, NOWHERE);
}

function weighed({ passages, concordance }: Collection, located: Located, known?: number): Sought {
  const { words, stems, own, any } = located;
  const holders = any.map((place) => concordance.textAt(place));
  const wide = spreadOf(passages, holders);
  const isMixed = own.length > 0 && own.length < any.length;
  const narrow = isMixed
    ? spreadOf(
        passages,
        own.map((place) => concordance.textAt(place)),
      )
    : wide;
  // A common synonym of a rare word says no more than any common word.
  const fullness = new Float32Array(any.length).fill((SYNONYM * wide.rarity) / narrow.rarity);
  for (let at = 0, next = 0; next < own.length && at < any.length; at++) {
    if ((any[at] ?? 0) < (own[next] ?? 0)) continue;
    fullness[at] = 1;
    next++;
  }
  const rarity = known ?? narrow.rarity;
  const { part = 0, name = 0, smallTalk = 0, pair = 0 } = located.traits;
  const clustered = Math.log(narrow.perSection);
  const traits = { rarity: Math.log(rarity / USUAL_RARITY), clustered, part, name, smallTalk, pair };
  return { words, stems, own, any, holders, fullness, rarity, traits };
}

function spreadOf(passages: Passage[], holders: Int32Array): { rarity: number; perSection: number } {
  let [distinct, sections, section] = [0, 0, -1];
  for (let at = 0; at < holders.length; at++) {
    if (at > 0 && holders[at] === holders[at - 1]) continue;
    const { sectionIndex } = passages[holders[at] ?? 0] as Passage;
    distinct++;
    if (sectionIndex !== section) sections++;
    section = sectionIndex;
  }
  return { rarity: rarityOf(distinct, passages.length), perSection: holders.length / sections };
}
