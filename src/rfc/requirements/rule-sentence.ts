/** What the search for keywords reads: a sentence with its surroundings, from prose, a table or code. */
import { type Keyword, KEYWORD, MODAL } from '../language/keywords';
import type { KeywordUse } from '../document/document';
import type { Unit } from '../document/units';
import { splitSentences } from '../language/sentences';

export type FoundKeyword = Keyword & Pick<KeywordUse, 'label' | 'inferred' | 'isLimit'>;

export interface Surroundings extends Pick<KeywordUse, 'term' | 'outerTerms' | 'leadIns' | 'in'> {
  /** What the list item or paragraph is headed by, if that may be a label: "REQ-13". */
  tag?: string;
}

export interface RuleSentence
  extends Surroundings, Pick<KeywordUse, 'text' | 'fullContext' | 'items' | 'continuedIn'> {
  /** The unit that its own words stand in, or the lines among which they do. */
  origin: Unit[];
  /** For a sentence that is wrapped over lines of code: the line at an offset in `text`. */
  lineAt?: (offset: number) => Unit | undefined;
  /** The other units that `text` quotes, and those that `items` quotes. */
  borrowed?: Unit[];
  announced?: Unit[];
  /**
   * Where `text` borrows words (a term, a heading, the next sentence, another block), the part that is its own:
   * [start, end). Keywords elsewhere in it belong to other excerpts.
   */
  own?: [number, number];
  /** In the comments of an ASN.1 module, OPTIONAL names the syntax. */
  isAsn1?: boolean;
  /** Here OPTIONAL labels a step of a program, or marks a field in a line of ASN.1. */
  hasOptionalSyntax?: boolean;
  /** It has no keyword in either case, and is kept for a limit or a capitalised "Must". */
  onlyImplies?: boolean;
}

/** Every requirement repeats its sentence and paragraph, so text without stops must not grow without bound. */
const MAX_SENTENCE = 4000;
const MAX_PARAGRAPH = 20_000;
const PIECE = /\S.{0,400}(?= |$)|\S{1,400}/g;

/** The labels "SHLD-4" and "REC-1" count too. Without its groups, it runs a third faster. */
const RULE_WORD = new RegExp(
  `${KEYWORD}|SHLD|REC|${MODAL.toLowerCase()}|required|recommended`.replace(/[(?:)]/g, ''),
);

/** A quick test that spares most text any further work. */
export function mayHoldRule(text: string): boolean {
  return RULE_WORD.test(text);
}

export function sentencesOf(paragraph: string): string[] {
  const sentences = splitSentences(paragraph).map(({ text }) => text);
  return paragraph.length > MAX_SENTENCE ? sentences.flatMap(inPieces) : sentences;
}

export function inPieces(sentence: string): string[] {
  return sentence.length > MAX_SENTENCE ? (sentence.match(PIECE) ?? []) : [sentence];
}

export function contextOf(paragraph: string, sentence: string): string {
  return paragraph.length > MAX_PARAGRAPH ? sentence : paragraph;
}

export function spaced(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

/** A sentence with words borrowed from before and after it. */
export function framed(before: string, sentence: string, after = ''): Pick<RuleSentence, 'text' | 'own'> {
  const start = before ? before.length + 1 : 0;
  return { text: spaced(before, sentence, after), own: [start, start + sentence.length] };
}
