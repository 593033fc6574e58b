/** What makes a passage likely to settle something, and what each kind of evidence is worth. */
import { findKeywords, KEYWORD, strengthOf } from '../../language/keywords';
import type { Passage, Passages } from './passage';

/** `npm run eval retrieval -- --fit` prints this table. */
export const WEIGHTS = {
  /** BM25 of the passage with its lead-ins, of its paragraph, its section, and its section's title. */
  passage: 1.05,
  paragraph: 0.64,
  section: 0.49,
  title: 0.74,
  /** The logarithm of its length. */
  length: -1.18,
  /** The rest are traits: 1 where they hold, else 0. */
  binding: 1.56,
  ruleAsked: 1.13,
  numberAsked: 2.27,
  boundAsked: 1.15,
  opensParagraph: 0.59,
  fragment: -1.17,
  background: -1.03,
  appendix: -1.18,
};

export type PassageEvidence = typeof WEIGHTS;

const RULE = new RegExp(String.raw`\b${KEYWORD}\b`, 'i');
/** "125 bytes", "two hours" */
const MEASURE =
  /\b(?:\d[\d,^.]{0,12}|one|two|three|four|five|six|eight|ten)[ -](?:octet|byte|bit|char|digit|[km]b|(?:milli)?second|minute|hour|day|week|ms\b)/i;
/** "1200", but not "Section 14.1" or "[RFC 9000]" */
const NUMBER = /(?<!Section |RFC ?|[\d.[])\b\d{2,}\b(?!\.\d)/;
const BOUND =
  /\b(?:max|min|at least|at most|limit|exceed|(?:more|less) than|or less|longer|greater|default)/i;

const ASKS_FOR_NUMBER =
  /\bhow (?:long|big|large|many|much|often)\b|\b(?:limit|max(?:imum)?|min(?:imum)?|(?:bigg|larg|long|high|small|short|low)est|length|size|port|default)\b/i;
const ASKS_YES_OR_NO = /(?:^|[.,?] )(?:can|may|must|should|is|are|do|does) [^?]{0,300}\?/i;

type Traits = Omit<PassageEvidence, 'passage' | 'paragraph' | 'section' | 'title' | 'length'>;

export function traitsFor({ lists }: Passages, asked: string): (passage: Passage) => Traits {
  const asksForNumber = ASKS_FOR_NUMBER.test(asked);
  const asksYesOrNo = ASKS_YES_OR_NO.test(asked);
  return ({ text, kind, index, from, sectionIndex }) => ({
    binding: Number(findKeywords(text).some(({ level }) => strengthOf(level) === 'must')),
    ruleAsked: Number(asksYesOrNo && RULE.test(text)),
    numberAsked: Number(asksForNumber && (NUMBER.test(text) || MEASURE.test(text))),
    boundAsked: Number(asksForNumber && BOUND.test(text)),
    opensParagraph: Number(index === from),
    fragment: Number(kind !== 'sentence'),
    background: lists.isBackground[sectionIndex] ?? 0,
    appendix: lists.isAppendix[sectionIndex] ?? 0,
  });
}
