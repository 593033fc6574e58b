/** What is looked for in passages, where it stands, and how telling it is: a text's words, compounds, pairs and phrases. */
import { rarityOf } from '../../language/bm25';
import type { Concordance } from '../../language/concordance';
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
  /** What a synonym counts for, against 1 for the word itself. */
  fullness: number;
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

export function merged(lists: Int32Array[]): Int32Array {
  const filled = lists.filter(({ length }) => length > 0);
  if (filled.length === 1 && filled[0]) return filled[0];
  const all = new Int32Array(filled.reduce((sum, { length }) => sum + length, 0));
  filled.reduce((offset, list) => (all.set(list, offset), offset + list.length), 0);
  let kept = 0;
  for (const place of all.sort()) if (kept === 0 || place !== all[kept - 1]) all[kept++] = place;
  return all.subarray(0, kept);
}

function weighed({ passages, concordance }: Collection, located: Located, known?: number): Sought {
  const spreadOf = (places: Int32Array): { rarity: number; perSection: number } => {
    let [holders, sections] = [0, 0];
    let last = passages[-1];
    for (const place of places) {
      const passage = passages[concordance.textAt(place)];
      if (passage !== last) holders++;
      if (passage?.sectionIndex !== last?.sectionIndex) sections++;
      last = passage;
    }
    return { rarity: rarityOf(holders, passages.length), perSection: places.length / sections };
  };
  const { own, any } = located;
  const wide = spreadOf(any);
  const { rarity, perSection } = own.length > 0 && own.length < any.length ? spreadOf(own) : wide;
  const measured = { rarity: Math.log((known ?? rarity) / USUAL_RARITY), clustered: Math.log(perSection) };
  const traits = { ...measured, part: 0, name: 0, smallTalk: 0, pair: 0, ...located.traits };
  // A common synonym of a rare word says no more than any common word.
  return { ...located, rarity: known ?? rarity, traits, fullness: (SYNONYM * wide.rarity) / rarity };
}
