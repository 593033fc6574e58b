/** Finds the words of a quotation among the units of a section. */
import { oneLine } from '../document/blocks';
import type { Section } from '../document/model';
import { textOf, type Unit, type UnitRange, unitsIn, unitsOf } from '../document/units';
import { MODAL } from '../language/keywords';
import { letters, verbatim } from '../language/wording';
import { derived } from '../support/derived';
import type { QuoteReading } from './readings';

/** One unit; or the lines of a figure up to a blank one, since a sentence or a word may run over them. */
interface Quotable {
  text: string;
  units: UnitRange;
}

/** The tokens of some quotables as one string, with a space on either side of each token. */
interface TokenText {
  quotables: Quotable[];
  text: string;
  /** For each quotable, the position of the space before its first token. */
  starts: number[];
}

/** From the space before a stretch of the quotation to the space after it. */
type TokenSpan = [start: number, end: number];

export interface QuoteMatch {
  /** What the stretches stand in, and which of its letters they are: [start, end). */
  quoted: (Quotable & { start: number; end: number })[];
  /** What those sentences say before, between and after the stretches, as tokens. */
  omitted: string[];
  /** A gap runs from the middle of one sentence into another. */
  spliced: boolean;
}

/** Enough to find the closest setting of a quotation whose first words recur in a section. */
const MAX_TRIES = 30;
const SPLIT_KEYWORD = new RegExp(
  String.raw`(?:${MODAL}|${MODAL.toLowerCase()})\|(?:NOT|not|never) | NOT\|RE[CQ]`,
);
/** "; the first MUST", "-- MUST be", "# MUST", " * MUST": the marks that repeat on each line of a comment. */
const COMMENT_MARK = /^[ \t]*(?:;+|--|#+|\/\/|\*{1,3}|%)(?= |$)/gm;
/** On every line it is a margin; on some, the "or" of a grammar. */
const BAR = /^[ \t]*\|(?= |$)/gm;
/** After a quotation, the "no" of "and no greater than 9" negates none of its words. */
const FURTHER_BOUND = /^(?: ,)? and no (?=\w+ than )/;

export function quotablesOf(section: Section): Quotable[] {
  return unitsOf(section).flatMap(({ kind, text, index, paragraph }): Quotable | [] => {
    if (kind !== 'line')
      return { text: kind === 'row' ? text.replaceAll(' | ', ' ') : text, units: [index, index + 1] };
    return index === paragraph[0] ? { text: textOf(unitsIn(section, paragraph)), units: paragraph } : [];
  });
}

/** A row as it is drawn, so that a bar can be quoted only between two cells; a comment without its marks. */
function otherSpelling({ kind, block, position = 0, index, paragraph: units, section }: Unit): Quotable | [] {
  if (kind === 'row' && block?.type === 'table') {
    const cells = block.header[position] ?? block.rows[position - block.header.length] ?? [];
    return { text: oneLine(`| ${cells.join(' | ')} |`), units };
  }
  if (kind !== 'line' || index > units[0]) return [];
  const stanza = unitsIn(section, units)
    .map(({ text }) => text)
    .join('\n');
  const bare = stanza.replace(stanza.match(BAR)?.length === units[1] - units[0] ? BAR : COMMENT_MARK, '');
  return bare === stanza ? [] : { text: oneLine(bare), units };
}

export const tokensOfSection = derived((section: Section) =>
  tokenText([...quotablesOf(section), ...unitsOf(section).flatMap(otherSpelling)]),
);

export function tokenText(quotables: Quotable[]): TokenText {
  const parts = quotables.map(({ text }) => ['', ...verbatim(text)].join(' '));
  let length = 0;
  const starts = parts.map((part) => (length += part.length) - part.length);
  return { quotables, text: [...parts, ' '].join(''), starts };
}

/** The first of the readings that stands in the text, where its stretches are closest together. */
export function findQuotation(tokens: TokenText, readings: QuoteReading[]): QuoteMatch | undefined {
  for (const reading of readings) {
    const spans = closestSpans(tokens.text, reading);
    if (spans) return describe(tokens, spans);
  }
  return undefined;
}

function closestSpans(text: string, stretches: string[]): TokenSpan[] | undefined {
  const width = (spans: TokenSpan[]): number => (spans.at(-1)?.[1] ?? 0) - (spans[0]?.[0] ?? 0);
  let closest: TokenSpan[] | undefined;
  let from = 0;
  for (let tries = stretches.length > 1 ? MAX_TRIES : 1; tries > 0; tries--) {
    const spans: TokenSpan[] = [];
    for (const stretch of stretches) {
      const span = nextSpan(text, stretch, spans.at(-1)?.[1] ?? from);
      if (!span) return closest;
      spans.push(span);
    }
    if (!closest || width(spans) < width(closest)) closest = spans;
    from = (spans[0]?.[0] ?? 0) + 1;
  }
  return closest;
}

/** A writer may raise or lower the first letter of a stretch, unless its word is in capitals; no other. */
function nextSpan(text: string, stretch: string, from: number): TokenSpan | undefined {
  const [initial, rest] = [stretch.slice(0, 1), `${stretch.slice(1)} `];
  const initials = /^\p{Lu}/u.test(rest) ? [initial] : [initial.toLowerCase(), initial.toUpperCase()];
  for (let at = text.indexOf(rest, from + 2); at >= 0; at = text.indexOf(rest, at + 1)) {
    if (text[at - 2] !== ' ' || !initials.includes(text.charAt(at - 1))) continue;
    const span: TokenSpan = [at - 2, at + rest.length - 1];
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

function describe({ quotables, text, starts }: TokenText, spans: TokenSpan[]): QuoteMatch {
  const sentenceAt = (position: number): number => starts.findLastIndex((start) => start <= position);
  const startOf = (position: number): number => starts[sentenceAt(position)] ?? 0;
  const endOf = (position: number): number => starts[sentenceAt(position - 1) + 1] ?? text.length;
  const quoted: QuoteMatch['quoted'] = [];
  const omitted: string[] = [];
  let spliced = false;
  spans.forEach(([start, end], at) => {
    for (let index = sentenceAt(start), last = sentenceAt(end - 1); index <= last; index++) {
      const lettersTo = (position: number): number => letters(text.slice(starts[index], position)).length;
      quoted.push({ ...(quotables[index] as Quotable), start: lettersTo(start), end: lettersTo(end) });
    }
    const [previousEnd, nextStart] = [spans[at - 1]?.[1], spans[at + 1]?.[0]];
    if (previousEnd === undefined || previousEnd <= startOf(start)) {
      omitted.push(text.slice(startOf(start), start));
      spliced ||= previousEnd !== undefined && startOf(start) < start;
    }
    const after = text.slice(end, Math.min(endOf(end), nextStart ?? Infinity));
    omitted.push(nextStart === undefined ? after.replace(FURTHER_BOUND, ' ') : after);
  });
  return { quoted, omitted: omitted.join(' ').split(' ').filter(Boolean), spliced };
}
