/** The real sentences closest to a quotation that is not in the document, and how they differ from it. */
import type { Document } from '../document/document';
import { TextIndex } from '../language/text-index';
import { letters, verbatim } from '../language/wording';
import { derived } from '../support/derived';
import { quotablesOf } from './search';

export interface ShownText {
  sectionIndex: number;
  text: string;
}

const NEAREST = 3;
const CANDIDATES = 40;
/** Four words or more: a list's term or a short table row tells nobody what the RFC says. */
const SENTENCE = /^(?:\S+ ){3}/;
/** A difference of more words than this is no slip but another sentence. */
const MAX_DIFFERING_WORDS = 8;

const indexOf = derived(({ sections }: Document) => {
  const sentences = sections.flatMap((section, sectionIndex) =>
    quotablesOf(section).flatMap(({ text }, at) =>
      at > 0 && SENTENCE.test(text) ? { sectionIndex, text } : [],
    ),
  );
  return new TextIndex(sentences, ({ text }) => text);
});

/** Word order tells a misquoted half of a long sentence from a short sentence on the same subject. */
export function nearestSentences(
  document: Document,
  quote: string,
  isCited: (sectionIndex: number) => boolean,
): ShownText[] {
  return indexOf(document)
    .likenessTo(quote)
    .best(CANDIDATES)
    .map(({ item }) => ({
      item,
      inOrder: resemblance(quote, item.text),
      cited: Number(isCited(item.sectionIndex)),
    }))
    .sort((a, b) => b.inOrder - a.inOrder || b.cited - a.cited)
    .map(({ item }) => item)
    .filter(({ text }, at, all) => all.findIndex((other) => other.text === text) === at)
    .slice(0, NEAREST);
}

/** The share of a quotation's neighbouring words that are neighbours in a text too. */
export function resemblance(quote: string, text: string): number {
  const [quoted, real] = [wordPairs(quote), wordPairs(text)];
  return [...quoted].filter((pair) => real.has(pair)).length / (quoted.size || 1);
}

function wordPairs(text: string): Set<string> {
  const words = verbatim(text.toLowerCase()).filter(letters);
  return new Set(words.slice(1).map((word, at) => `${words[at]} ${word}`));
}

/** The one place where a quotation departs from a sentence that it otherwise repeats, with a word to each side. */
export function differenceOf(
  quote: string,
  sentence: string,
): { quoted: string; actual: string } | undefined {
  const [quoted, actual] = [quote.trim().split(/\s+/), sentence.split(' ')];
  const { start, end, head, tail } = align(quoted.map(wordKey), actual.map(wordKey));
  const [skipped, dropped] = [Math.max(head - 1, 0), Math.max(tail - 1, 0)];
  const inQuote = quoted.slice(skipped, quoted.length - dropped);
  const inSentence = actual.slice(start + skipped, end - dropped);
  const isSlip = Math.max(inQuote.length, inSentence.length) <= MAX_DIFFERING_WORDS;
  if (!isSlip || (head + tail) * 2 <= quoted.length) return undefined;
  return { quoted: inQuote.join(' '), actual: inSentence.join(' ').replace(/,$/, '') };
}

/** The part of a sentence that shares most words with the head and the tail of a quotation; of its length, if in doubt. */
function align(quoted: string[], actual: string[]): Record<'start' | 'end' | 'head' | 'tail', number> {
  // A quotation need not have the comma that follows its last word.
  const isSame = (at: number, real?: string): boolean =>
    real === quoted.at(at) || (at === -1 && real === `${quoted.at(at)} ,`);
  let best = { start: 0, end: 0, head: 0, tail: 0 };
  for (const extra of [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6]) {
    const shared = quoted.length + Math.min(extra, 0);
    for (let start = 0, end = quoted.length + extra; end <= actual.length; start++, end++) {
      let [head, tail] = [0, 0];
      while (head < shared && isSame(head, actual[start + head])) head++;
      while (head + tail < shared && isSame(-1 - tail, actual[end - 1 - tail])) tail++;
      if (head + tail > best.head + best.tail) best = { start, end, head, tail };
    }
  }
  return best;
}

function wordKey(word: string): string {
  return verbatim(word).join(' ').replace(/ \.$/, '');
}
