/** Finds the words of a quotation in a document. */
import { derived } from '../support/derived';
import type { Document } from '../document/document';
import type { Reading } from './readings';
import { commentsOf, drawnRowsOf, notesOf, sentencesOf } from './sentences';
import { verbatim } from '../language/wording';

/** Some sentences, and their tokens as one string with a space on either side of each token. */
export interface QuotableText {
  sentences: string[];
  text: string;
  /** For each sentence, the position of the space before its first token. */
  starts: number[];
}

/** From the space before a stretch of the quotation to the space after it. */
type Span = [start: number, end: number];

export interface Match {
  /** The whole sentences that the stretches stand in. */
  sentences: string[];
  /** What those sentences say before, between and after the stretches, as tokens. */
  omitted: string[];
  /** A gap runs from the middle of one sentence into another. */
  spliced: boolean;
}

/** Enough to find the closest setting of a quotation whose first words recur in a section. */
const MAX_TRIES = 30;
const SPLIT_KEYWORD = /(?:MUST|SHALL|SHOULD|MAY|must|shall|should|may)\|(?:NOT|not|never) | NOT\|RE[CQ]/;

/** One per section. */
export const quotableSections = derived((document: Document): QuotableText[] =>
  document.sections.map((section) =>
    quotableText([section.title, ...sentencesOf(section), ...commentsOf(section), ...drawnRowsOf(section)]),
  ),
);

export const quotableNotes = derived((document: Document): QuotableText[] =>
  document.sections.map((section) => quotableText(notesOf(section))),
);

export function quotableText(sentences: string[]): QuotableText {
  const parts = sentences.map((sentence) => ['', ...verbatim(sentence)].join(' '));
  let length = 0;
  const starts = parts.map((part) => (length += part.length) - part.length);
  return { sentences, text: [...parts, ' '].join(''), starts };
}

/** The first of the readings that stands in the text, where its stretches are closest together. */
export function findQuotation(quotable: QuotableText, readings: Reading[]): Match | undefined {
  for (const reading of readings) {
    const spans = closestSpans(
      quotable.text,
      reading.map((tokens) => tokens.join(' ')),
    );
    if (spans) return describe(quotable, spans);
  }
  return undefined;
}

function closestSpans(text: string, stretches: string[]): Span[] | undefined {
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

function spansFrom(text: string, stretches: string[], from: number): Span[] | undefined {
  const spans: Span[] = [];
  for (const stretch of stretches) {
    const span = nextSpan(text, stretch, spans.at(-1)?.[1] ?? from);
    if (!span) return undefined;
    spans.push(span);
  }
  return spans;
}

/** A writer may raise or lower the first letter of a stretch, unless its word is in capitals; no other. */
function nextSpan(text: string, stretch: string, from: number): Span | undefined {
  const [initial, rest] = [stretch.slice(0, 1), `${stretch.slice(1)} `];
  const initials = /^\p{Lu}/u.test(rest) ? [initial] : [initial.toLowerCase(), initial.toUpperCase()];
  for (let at = text.indexOf(rest, from + 2); at >= 0; at = text.indexOf(rest, at + 1)) {
    if (text[at - 2] !== ' ' || !initials.includes(text.charAt(at - 1))) continue;
    const span: Span = [at - 2, at + rest.length - 1];
    if (!span.some((edge) => splitsKeyword(text, edge))) return span;
  }
  return undefined;
}

/** MUST NOT is one word: "A server MUST ... send" does not quote "A server MUST NOT send". */
function splitsKeyword(text: string, space: number): boolean {
  return SPLIT_KEYWORD.test(
    `${text.slice(Math.max(0, space - 7), space)}|${text.slice(space + 1, space + 7)}`,
  );
}

function describe({ sentences, text, starts }: QuotableText, spans: Span[]): Match {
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
