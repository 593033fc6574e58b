/** Does this document say this, and in this section? */
import type { Document } from '../document/document';
import { differenceOf, nearestPassages, type Passage } from './nearest';
import { type Reading, readingsOf, withoutCommentMarks } from './readings';
import { findQuotation, type Match, quotableNotes, quotableSections, type QuotableText } from './search';

export interface Finding {
  verdict: 'exact' | 'elsewhere' | 'not_found';
  /** The sections that hold the words, by index. */
  foundIn: number[];
  /** The whole sentences that were quoted, or else the real ones most like the quotation. */
  nearest: Passage[];
  /** What the verdict alone would hide. */
  remarks: string[];
}

const SHOWN = 3;
/** The bars of a note, left among its words when its lines were joined. */
const GUTTER = /(?<!\S)\|(?!\S)/;
const NEGATION = /^(?:not|no|never|cannot|neither|nor|none|without|\w+n't)$/i;
const CONDITION = /^(?:if|when|whenever|unless|except|until|only|provided)$/i;

export function verifyQuotation(
  document: Document,
  quote: string,
  readings: Reading[],
  isCited: (sectionIndex: number) => boolean,
): Finding {
  let matches = matchesIn(quotableSections(document), readings);
  if (matches.length === 0 && GUTTER.test(quote))
    matches = matchesIn(quotableNotes(document), readingsOf(quote.split(GUTTER).join('')));
  const cited = matches.filter(({ sectionIndex }) => isCited(sectionIndex));
  const shown = (cited.length > 0 ? cited : matches).sort((a, b) => doubtOf(a) - doubtOf(b)).slice(0, SHOWN);
  if (!shown[0]) return notFound(withoutCommentMarks(quote), nearestPassages(document, quote, isCited));
  return {
    verdict: cited.length > 0 ? 'exact' : 'elsewhere',
    foundIn: matches.map(({ sectionIndex }) => sectionIndex).sort((a, b) => a - b),
    nearest: shown.map(({ sectionIndex, sentences }) => ({ sectionIndex, text: sentences.join(' ') })),
    remarks: cautionsFor(shown[0]),
  };
}

/** The quick half of verifyQuotation: it looks nowhere else, and for nothing like it. */
export function standsIn(
  document: Document,
  quote: string,
  isCited: (sectionIndex: number) => boolean,
): boolean {
  const readings = readingsOf(quote);
  return quotableSections(document).some(
    (quotable, index) => isCited(index) && findQuotation(quotable, readings),
  );
}

function matchesIn(sections: QuotableText[], readings: Reading[]): (Match & { sectionIndex: number })[] {
  return sections.flatMap((quotable, sectionIndex) => {
    const match = findQuotation(quotable, readings);
    return match ? [{ ...match, sectionIndex }] : [];
  });
}

/** Where the words stand in several places, the one that they quote most fully speaks for them. */
function doubtOf({ omitted, spliced }: Match): number {
  return spliced ? Number.MAX_SAFE_INTEGER : omitted.length;
}

function cautionsFor({ omitted, spliced }: Match): string[] {
  const leftOut = (kind: string, pattern: RegExp): string[] => {
    const words = [...new Set(omitted.filter((token) => pattern.test(token)))].map((word) => `"${word}"`);
    return words.length > 0 ? [`leaves out ${kind} (${words.join(', ')})`] : [];
  };
  const faults = [
    ...leftOut('a negation', NEGATION),
    ...leftOut('a condition', CONDITION),
    ...(spliced ? ['joins parts of different sentences'] : []),
  ];
  if (faults.length === 0) return [];
  return [`The words are real, but the quotation ${faults.join(' and ')}, which may change the meaning.`];
}

function notFound(quote: string, nearest: Passage[]): Finding {
  const difference = nearest[0] && differenceOf(quote, nearest[0].text);
  const remarks = difference
    ? [`The quotation has "${difference.quoted}" where the RFC has "${difference.actual}".`]
    : [];
  return { verdict: 'not_found', foundIn: [], nearest, remarks };
}
