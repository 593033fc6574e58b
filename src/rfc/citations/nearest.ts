/** The real sentences closest to a quotation that is not in the document, and how they differ from it. */
import { diffArrays } from 'diff';
import { derived } from '../support/derived';
import type { Document } from '../document/document';
import { TextIndex } from '../language/text-index';
import { quotableSections } from './search';
import { letters, verbatim } from '../language/wording';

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
/** Bounds the work on a figure that was read as one sentence. */
const MAX_EDITS = 200;

const indexOf = derived((document: Document) => {
  const passages = quotableSections(document).flatMap(({ sentences }, sectionIndex) =>
    [...new Set(sentences.slice(1))]
      .filter((text) => SENTENCE.test(text) && !text.startsWith('|'))
      .map((text) => ({ sectionIndex, text })),
  );
  return new TextIndex(passages, ({ text }) => text);
});

export function nearestPassages(
  document: Document,
  quote: string,
  isCited: (sectionIndex: number) => boolean,
): Passage[] {
  const pairs = wordPairs(quote);
  return indexOf(document)
    .likenessTo(quote)
    .best(CANDIDATES)
    .map(({ item: passage, score }) => {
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
  const [quotedKeys, actualKeys] = [quoted.map(wordKey), actual.map(wordKey)];
  // A quotation may start and stop anywhere in the sentence, and its first word alone may also stand earlier.
  const opening = actualKeys.findIndex(
    (key, at) => key === quotedKeys[0] && actualKeys[at + 1] === quotedKeys[1],
  );
  let start = Math.max(opening, 0);
  const last = quotedKeys.at(-1) ?? '';
  // Nor need it have the comma that follows its last word.
  const comparator = (real: string, key: string): boolean =>
    real === key || (key === last && real === `${key} ,`);
  const changes =
    diffArrays(actualKeys.slice(start), quotedKeys, { maxEditLength: MAX_EDITS, comparator }) ?? [];
  const isSame = ({ added, removed }: (typeof changes)[number]): boolean => !added && !removed;
  const [first, final] = [changes.findIndex(isSame), changes.findLastIndex(isSame)];
  const count = (part: typeof changes, side: 'added' | 'removed'): number =>
    part.reduce((sum, change) => sum + (change[side] || isSame(change) ? change.count : 0), 0);
  const [before, between, after] = [
    changes.slice(0, first),
    changes.slice(first, final + 1),
    changes.slice(final + 1),
  ];
  const [wrongBefore, wrongAfter] = [count(before, 'added'), count(after, 'added')];
  const head = wrongBefore > 0 ? 0 : (between[0]?.count ?? 0);
  const tail = wrongAfter > 0 ? 0 : (between.at(-1)?.count ?? 0);
  if (head + tail > quoted.length || (head + tail) * 2 <= quoted.length) return undefined;
  // Wrong words at an end stand for as many of the sentence.
  start += count(before, 'removed');
  const end = start + count(between, 'removed') + wrongAfter;
  const [skipped, dropped] = [Math.max(head - 1, 0), Math.max(tail - 1, 0)];
  const inQuote = quoted.slice(skipped, quoted.length - dropped);
  const inSentence = actual.slice(Math.max(start - wrongBefore, 0) + skipped, end - dropped);
  if (Math.max(inQuote.length, inSentence.length) > MAX_DIFFERING_WORDS) return undefined;
  return { quoted: inQuote.join(' '), actual: inSentence.join(' ').replace(/,$/, '') };
}

function wordKey(word: string): string {
  return verbatim(word).join(' ').replace(/ \.$/, '');
}
