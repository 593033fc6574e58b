/** Finds the words of a quotation in a document. */
import { derived } from '../derived';
import type { Document } from '../document';
import type { Reading } from './readings';
import { commentsOf, sentencesOf } from './sentences';
import { tokensOf } from './tokens';

/** Some sentences, and their tokens as one string with a space on either side of each token. */
export interface Haystack {
  sentences: string[];
  text: string;
  /** For each sentence, the position of the space before its first token. */
  starts: number[];
}

/** From the space before a stretch of the quotation to the space after it. */
export type Span = [start: number, end: number];

export interface Match {
  /** The whole sentences that the stretches stand in. */
  sentences: string[];
  /** What those sentences say before, between and after the stretches, as tokens. */
  omitted: string[];
  /** A gap runs from the middle of one sentence into another. */
  spliced: boolean;
}

/** Enough to find the closest setting of a quotation whose first words recur in a section. */
const MAX_TRIES = 50;
const SPLIT_KEYWORD = /(?:MUST|SHALL|SHOULD|MAY|must|shall|should|may)\|(?:NOT|not|never) | NOT\|RE[CQ]/;

/** One per section. */
export const haystacksOf = derived((document: Document): Haystack[] =>
  document.sections.map((section) =>
    haystackOf([section.title, ...sentencesOf(section), ...commentsOf(section)]),
  ),
);

export function haystackOf(sentences: string[]): Haystack {
  const parts = sentences.map((sentence) => ['', ...tokensOf(sentence)].join(' '));
  let length = 0;
  const starts = parts.map((part) => (length += part.length) - part.length);
  return { sentences, text: [...parts, ' '].join(''), starts };
}

/** The first of the readings that stands in the haystack, where its stretches are closest together. */
export function findQuotation(haystack: Haystack, readings: Reading[]): Match | undefined {
  for (const reading of readings) {
    const spans = closestSpans(haystack.text, reading.map(spellings));
    if (spans) return describe(haystack, spans);
  }
  return undefined;
}

/** A writer may raise or lower the first letter of a quotation; no other. */
function spellings(tokens: string[]): string[] {
  const text = tokens.join(' ');
  if (/^.\p{Lu}/u.test(text)) return [` ${text} `];
  const [first, rest] = [text.slice(0, 1), text.slice(1)];
  return [...new Set([first.toLowerCase(), first.toUpperCase()])].map((letter) => ` ${letter}${rest} `);
}

function closestSpans(text: string, stretches: string[][]): Span[] | undefined {
  const width = (spans: Span[]): number => (spans.at(-1)?.[1] ?? 0) - (spans[0]?.[0] ?? 0);
  let closest: Span[] | undefined;
  let from = 0;
  for (let tries = stretches.length > 1 ? MAX_TRIES : 1; tries > 0; tries--) {
    const spans = spansFrom(text, stretches, from);
    if (!spans?.[0]) break;
    if (!closest || width(spans) < width(closest)) closest = spans;
    from = spans[0][0] + 1;
  }
  return closest;
}

function spansFrom(text: string, stretches: string[][], from: number): Span[] | undefined {
  const spans: Span[] = [];
  for (const stretch of stretches) {
    const [span] = stretch
      .map((needle) => nextSpan(text, needle, spans.at(-1)?.[1] ?? from))
      .filter((found) => found !== undefined)
      .sort((a, b) => a[0] - b[0]);
    if (!span) return undefined;
    spans.push(span);
  }
  return spans;
}

/** MUST NOT is one word: "A server MUST ... send" does not quote "A server MUST NOT send". */
function nextSpan(text: string, needle: string, from: number): Span | undefined {
  const splitsKeyword = (at: number): boolean =>
    SPLIT_KEYWORD.test(`${text.slice(Math.max(0, at - 7), at)}|${text.slice(at + 1, at + 7)}`);
  for (let start = text.indexOf(needle, from); start >= 0; start = text.indexOf(needle, start + 1)) {
    const end = start + needle.length - 1;
    if (!splitsKeyword(start) && !splitsKeyword(end)) return [start, end];
  }
  return undefined;
}

function describe({ sentences, text, starts }: Haystack, spans: Span[]): Match {
  const sentenceAt = (position: number): number => starts.findLastIndex((start) => start <= position);
  const startOf = (position: number): number => starts[sentenceAt(position)] ?? 0;
  const endOf = (position: number): number => starts[sentenceAt(position - 1) + 1] ?? text.length;
  const quoted = new Set<number>();
  const omitted: string[] = [];
  let spliced = false;
  spans.forEach(([start, end], at) => {
    for (let index = sentenceAt(start), last = sentenceAt(end - 1); index <= last; index++) quoted.add(index);
    const [previousEnd, nextStart] = [spans[at - 1]?.[1], spans[at + 1]?.[0]];
    if (previousEnd === undefined || previousEnd <= startOf(start)) {
      omitted.push(text.slice(startOf(start), start));
      spliced ||= previousEnd !== undefined && startOf(start) < start;
    }
    omitted.push(text.slice(end, Math.min(endOf(end), nextStart ?? Infinity)));
  });
  return {
    sentences: sentences.filter((_, index) => quoted.has(index)),
    omitted: omitted.join(' ').split(' ').filter(Boolean),
    spliced,
  };
}
