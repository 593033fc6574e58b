/** Where each term stands in some numbered texts, and their BM25 for a query. Its loops are plain, since they often run cold. */
import { firstFrom } from '../support/collections';
import { rarityOf, saturated } from './bm25';
import { namesIn, stem } from './terms';

export type Numbers = Int32Array | Uint16Array;

/** A place counts the terms of all texts, in their order. */
export interface IndexLists {
  /** For each text, the place of its first term. One more entry ends the last text. */
  starts: Numbers;
  /** For each place: the id of its term, and the index of its text. */
  termAt: Numbers;
  textAt: Numbers;
  /** The places in the order of their terms' ids, and where each term's begin. */
  places: Numbers;
  offsets: Numbers;
}

export interface IndexData {
  terms: string[];
  idOf(term: string): number | undefined;
  lists: IndexLists;
  /** For each place, what its term counts for, unless that is 1. */
  weightAt?: number[];
}

/** A text's index, then a term's weighted count in it, and so on. */
export type Postings = number[];

export interface QueryTerm {
  /** One term, or several that stand in a row, with spaces between. */
  term: string;
  /** 1 unless given. */
  share?: number;
  /** The terms that count as it, itself too, each with how fully it counts. */
  forms?: Map<string, number>;
}

export interface FoundTerm {
  share: number;
  rarity: number;
  /** For each of its forms that a text holds. */
  found: { postings: Postings; fullness: number; rarity: number }[];
}

/** Adds a term's counts to the texts that they count for, which need not be those that hold it, and lists these. */
export type Spread = (postings: Postings, counts: Float64Array) => number[];

export class TermIndex {
  readonly size: number;
  /** Of the index's own terms only, so that queries cannot make it grow without end. */
  readonly #postings = new Map<string, Postings>();

  constructor(readonly data: IndexData) {
    this.size = data.lists.starts.length - 1;
  }

  /** Without a term, the rarity of one that no text holds. */
  rarity(term = ''): number {
    return rarityOf(this.postingsOf(term).length / 2, this.size);
  }

  count(term: string, index: number): number {
    return countIn(this.postingsOf(term), index);
  }

  /** The indexes of the texts that hold a term, in order. */
  holders(term: string): number[] {
    return this.postingsOf(term).filter((_, at) => at % 2 === 0);
  }

  lookUp({ term, share = 1, forms = new Map([[term, 1]]) }: QueryTerm): FoundTerm {
    const own = this.postingsOf(term);
    const found: FoundTerm['found'] = [];
    forms.forEach((fullness, form) => {
      const postings = form === term ? own : this.postingsOf(form);
      // A rare synonym of a common word says no more than that word.
      const rarity = rarityOf(Math.max(own.length, postings.length) / 2, this.size);
      if (postings.length > 0) found.push({ postings, fullness, rarity });
    });
    return { share, rarity: rarityOf(own.length / 2, this.size), found };
  }

  /** BM25, for each text. One occurrence of a term with a weight of 1 scores the term's rarity. */
  scores(terms: FoundTerm[], spread: Spread = inPlace): Float64Array {
    const scores = new Float64Array(this.size);
    // `counts` are those of the form in hand, and `best` is the most that a form of the term has scored.
    const [counts, best] = [scores.slice(), scores.slice()];
    for (const { share, found } of terms) {
      best.fill(0);
      for (const { postings, fullness, rarity } of found)
        addGains(spread(postings, counts), (share * fullness * rarity) / saturated(1), counts, best, scores);
    }
    return scores;
  }

  postingsOf(term: string): Postings {
    const known = this.#postings.get(term);
    if (known) return known;
    const ids = term.split(' ').map((each) => this.data.idOf(each) ?? -1);
    if (ids.includes(-1)) return [];
    const postings = postingsOfRun(this.data, ids);
    if (ids.length === 1) this.#postings.set(term, postings);
    return postings;
  }
}

function addGains(
  counted: number[],
  weight: number,
  counts: Float64Array,
  best: Float64Array,
  scores: Float64Array,
): void {
  for (let at = 0; at < counted.length; at++) {
    const index = counted[at] as number;
    const gain = weight * saturated(counts[index] as number) - (best[index] as number);
    counts[index] = 0;
    if (gain <= 0) continue;
    (best[index] as number) += gain;
    (scores[index] as number) += gain;
  }
}

function inPlace(postings: Postings, counts: Float64Array): number[] {
  for (let at = 0; at < postings.length; at += 2) counts[postings[at] as number] = postings[at + 1] as number;
  return postings.filter((_, at) => at % 2 === 0);
}

/** Where these terms stand in a row, within one text. Only the places of the rarest are tried. */
function postingsOfRun({ lists, weightAt }: IndexData, ids: number[]): Postings {
  const { termAt, textAt, places, offsets } = lists;
  const counts = ids.map((id) => (offsets[id + 1] as number) - (offsets[id] as number));
  const shift = counts.indexOf(Math.min(...counts));
  const postings: Postings = [];
  const rarest = ids[shift] as number;
  for (let at = offsets[rarest] as number, end = offsets[rarest + 1] as number, last = -1; at < end; at++) {
    const place = (places[at] as number) - shift;
    let length = 0;
    while (length < ids.length && termAt[place + length] === ids[length]) length++;
    const index = textAt[place] as number;
    if (length < ids.length || textAt[place + length - 1] !== index) continue;
    if (index === last) (postings[postings.length - 1] as number) += weightAt?.[place] ?? 1;
    else postings.push((last = index), weightAt?.[place] ?? 1);
  }
  return postings;
}

export function countIn(postings: Postings, index: number): number {
  const at = firstFrom(postings, index, 2);
  return postings[at] === index ? (postings[at + 1] ?? 0) : 0;
}

export interface Scored {
  index: number;
  score: number;
}

/** Those of some texts with the highest scores above 0, best first. `scores` has one for each of `indexes`. */
export function highest(
  indexes: number[],
  scores: ArrayLike<number>,
  limit: number,
  keep?: (index: number) => boolean,
): Scored[] {
  const found: Scored[] = [];
  for (let at = 0, least = Number.MIN_VALUE; at < indexes.length; at++) {
    const score = scores[at] as number;
    const index = indexes[at] as number;
    if (score < least || keep?.(index) === false) continue;
    let place = found.length;
    for (; place > 0; place--) {
      const other = found[place - 1] as Scored;
      if (other.score > score || (other.score === score && other.index < index)) break;
    }
    found.splice(place, 0, { index, score });
    if (found.length > limit) found.pop();
    least = found[limit - 1]?.score ?? least;
  }
  return found;
}

/** `termOf` gives the term that a word counts as. */
export function indexTerms<Text>(
  texts: Text[],
  wordsOf: (text: Text) => string[],
  termOf = (word: string) => word,
): IndexData {
  const [termIds, wordIds] = [new Map<string, number>(), new Map<string, number>()];
  const add = (word: string): number => {
    const term = termOf(word);
    const id = termIds.get(term) ?? termIds.size;
    termIds.set(term, id);
    wordIds.set(word, id);
    return id;
  };
  let ids = new Int32Array();
  const starts = new Int32Array(texts.length + 1);
  for (let index = 0, place = 0; index < texts.length; starts[++index] = place) {
    const words = wordsOf(texts[index] as Text);
    if (place + words.length > ids.length) {
      const full = ids;
      (ids = new Int32Array(2 * (place + words.length))).set(full);
    }
    for (const word of words) ids[place++] = wordIds.get(word) ?? add(word);
  }
  const lists = listsOf(starts, ids.slice(0, starts.at(-1)), termIds.size);
  return { terms: [...termIds.keys()], idOf: termIds.get.bind(termIds), lists };
}

/** A counting sort of the places by their terms. */
function listsOf(starts: Int32Array, termAt: Int32Array, termCount: number): IndexLists {
  const offsets = new Int32Array(termCount + 1);
  for (let place = 0; place < termAt.length; place++) (offsets[termAt[place] as number] as number)++;
  for (let id = 1; id <= termCount; id++) (offsets[id] as number) += offsets[id - 1] as number;
  const [places, textAt] = [termAt.slice(), termAt.slice()];
  for (let place = termAt.length - 1, index = starts.length - 1; place >= 0; place--) {
    while ((starts[index] as number) > place) index--;
    textAt[place] = index;
    places[--(offsets[termAt[place] as number] as number)] = place;
  }
  return { starts, termAt, textAt, places, offsets };
}

/** By the stem of every word, stop words too, so that a phrase can be looked up. */
export function indexWords(texts: string[]): TermIndex {
  return new TermIndex(indexTerms(texts, namesIn, stem));
}
