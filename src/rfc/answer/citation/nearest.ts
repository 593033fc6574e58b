/** The real sentences closest to a quotation that is not in the document, and how they differ from it. */
import { derived } from '../../support/derived';
import type { Document } from '../../document/document';
import { LikenessIndex } from '../../language/likeness';
import { haystacksOf } from './search';
import { isWord, tokensOf } from './tokens';

export interface Passage {
  sectionIndex: number;
  text: string;
}

const NEAREST = 3;
const CANDIDATES = 40;
/** Four words or more: a list's term or a short table row tells nobody what the RFC says. */
const SENTENCE = /^(?:\S+ ){3}/;
/** Shared words count for half as much as shared word order. */
const WORDS_WEIGHT = 0.5;
/** Between near equals, the sentence in the section that was cited is the one that was meant. */
const CITED_BONUS = 0.1;
/** A difference of more words than this is no slip but another sentence. */
const MAX_DIFFERING_WORDS = 8;

const indexOf = derived((document: Document) => {
  const passages = haystacksOf(document).flatMap(({ sentences }, sectionIndex) =>
    [...new Set(sentences.slice(1))]
      .filter((text) => SENTENCE.test(text))
      .map((text) => ({ sectionIndex, text })),
  );
  return { passages, likeness: new LikenessIndex(passages.map(({ text }) => text)) };
});

export function nearestPassages(
  document: Document,
  quote: string,
  isCited: (sectionIndex: number) => boolean,
): Passage[] {
  const { passages, likeness } = indexOf(document);
  const pairs = wordPairs(quote);
  return likeness
    .probe(quote)
    .best(CANDIDATES)
    .flatMap(({ index, score }) => {
      const passage = passages[index];
      if (!passage) return [];
      // Word order tells a misquoted half of a long sentence from a short sentence on the same subject.
      const inOrder =
        [...wordPairs(passage.text)].filter((pair) => pairs.has(pair)).length / (pairs.size || 1);
      return {
        passage,
        score: WORDS_WEIGHT * score + inOrder + (isCited(passage.sectionIndex) ? CITED_BONUS : 0),
      };
    })
    .sort((a, b) => b.score - a.score)
    .filter(({ passage }, at, all) => all.findIndex((other) => other.passage.text === passage.text) === at)
    .slice(0, NEAREST)
    .map(({ passage }) => passage);
}

function wordPairs(text: string): Set<string> {
  const words = tokensOf(text.toLowerCase()).filter(isWord);
  return new Set(words.slice(1).map((word, at) => `${words[at]} ${word}`));
}

/** The one place where a quotation departs from a sentence that it otherwise repeats, with a word to each side. */
export function differenceOf(
  quote: string,
  sentence: string,
): { quoted: string; actual: string } | undefined {
  const [quoted, actual] = [quote.trim().split(/\s+/), sentence.split(' ')];
  const [quotedKeys, actualKeys] = [quoted.map(wordKey), actual.map(wordKey)];
  const head = longestOpening(quotedKeys, actualKeys);
  const tail = longestOpening(quotedKeys.slice(head.length).reverse(), actualKeys.slice(head.end).reverse());
  const differing = [
    quoted.slice(head.length - 1, quoted.length - tail.length + 1),
    actual.slice(head.end - 1, actual.length - tail.end + 1),
  ];
  const repeatsMost = head.length > 0 && (head.length + tail.length) * 2 > quoted.length;
  if (!repeatsMost || differing.some((words) => words.length > MAX_DIFFERING_WORDS)) return undefined;
  const [inQuote = '', inSentence = ''] = differing.map((words) => words.join(' '));
  return inQuote === inSentence ? undefined : { quoted: inQuote, actual: inSentence };
}

function wordKey(word: string): string {
  return tokensOf(word).join(' ').replace(/ \.$/, '');
}

/** How many of the first words of `quoted` stand in a row in `actual`, and where that row ends. */
function longestOpening(quoted: string[], actual: string[]): { length: number; end: number } {
  let best = { length: 0, end: 0 };
  for (let start = 0; start < actual.length; start++) {
    let length = 0;
    while (length < quoted.length && quoted[length] === actual[start + length]) length++;
    if (length > best.length) best = { length, end: start + length };
  }
  return best;
}
