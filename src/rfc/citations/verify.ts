/** Does this document say this, and in this section? */
import { type Document, type Requirement, requirementsIn } from '../document/document';
import { sectionAt } from '../document/sections';
import { textOf, unitsIn, unitsOf } from '../document/units';
import { letters } from '../language/wording';
import { repeatedOpening } from '../updates/repeated';
import { differenceOf, nearestSentences, type ShownText } from './nearest';
import { readingsOf, withoutCommentMarks } from './readings';
import { findQuotation, type QuoteMatch, tokensOfSection } from './search';

type LocatedQuote = QuoteMatch & { sectionIndex: number };

export interface Verification {
  verdict: 'exact' | 'elsewhere' | 'not_found';
  /** The sections that hold the words, by index. */
  foundIn: number[];
  /** Where they stand: in the cited sections, if in any of those. */
  places: LocatedQuote[];
  /** The whole sentences that were quoted, or else the real ones most like the quotation. */
  nearest: ShownText[];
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
  isCited: (sectionIndex: number) => boolean,
): Verification {
  const isInNote = ({ sectionIndex, quoted }: LocatedQuote): boolean =>
    quoted.every(({ units }) => unitsOf(sectionAt(document.sections, sectionIndex))[units[0]]?.inAside);
  let matches = locateQuote(document, quote);
  if (matches.length === 0 && GUTTER.test(quote))
    matches = locateQuote(document, quote.split(GUTTER).join('')).filter(isInNote);
  const foundIn = matches.map(({ sectionIndex }) => sectionIndex);
  const cited = matches.filter(({ sectionIndex }) => isCited(sectionIndex));
  const places = (cited.length > 0 ? cited : matches).sort((a, b) => omissionsOf(a) - omissionsOf(b));
  if (!places[0]) {
    const nearest = nearestSentences(document, quote, isCited);
    const slip = nearest[0] && differenceOf(withoutCommentMarks(quote), nearest[0].text);
    const remarks = slip ? [`The quotation has "${slip.quoted}" where the RFC has "${slip.actual}".`] : [];
    return { verdict: 'not_found', foundIn, places, nearest, remarks };
  }
  const nearest = places.slice(0, SHOWN).map(({ sectionIndex, quoted }) => ({
    sectionIndex,
    text: [...new Map(quoted.map(({ units, text }) => [units, text])).values()].join(' '),
  }));
  const verdict = cited.length > 0 ? 'exact' : 'elsewhere';
  return { verdict, foundIn, places, nearest, remarks: cautionsFor(places[0]) };
}

/** One place for each section that has the words. Sections that are not `among` those asked for are not read. */
export function locateQuote(
  { sections }: Document,
  quote: string,
  among: (sectionIndex: number) => boolean = () => true,
): LocatedQuote[] {
  const readings = readingsOf(quote);
  return sections.flatMap((section, sectionIndex) => {
    const match = among(sectionIndex) && findQuotation(tokensOfSection(section), readings);
    return match ? { ...match, sectionIndex } : [];
  });
}

export function coversUnit(
  place: LocatedQuote,
  { sectionIndex, unit }: { sectionIndex: number; unit: number },
): boolean {
  return (
    place.sectionIndex === sectionIndex &&
    place.quoted.some(({ units: [from, to] }) => from <= unit && unit < to)
  );
}

/** The requirements of the quoted sentences. */
export function rulesAt(document: Document, place: LocatedQuote): Requirement[] {
  return requirementsIn(document, place.sectionIndex).filter((rule) => coversUnit(place, rule));
}

/** Those whose keyword is among the quoted words: half a sentence does not cover the rule in its other half. */
export function quotedRules(document: Document, place: LocatedQuote): Requirement[] {
  const section = sectionAt(document.sections, place.sectionIndex);
  return rulesAt(document, place).filter(({ unit, unitSpan }) =>
    place.quoted.some(({ units: [from, to], start, end }) => {
      const before =
        textOf(unitsIn(section, [from, unit])) + unitsOf(section)[unit]?.text.slice(0, unitSpan[0]);
      return from <= unit && unit < to && start <= letters(before).length && letters(before).length < end;
    }),
  );
}

/** The rules that the quoted words stand or fall with. None, if one of the later texts says those words again. */
export function atStake(document: Document, place: LocatedQuote, later: { text: string }[]): Requirement[] {
  const repeats = ({ text }: { text: string }): boolean =>
    place.quoted.every((part) => part.end <= letters(repeatedOpening(part.text, text)).length);
  const stated = quotedRules(document, place);
  return later.some(repeats) ? [] : stated.length > 0 ? stated : rulesAt(document, place);
}

/** Where the words stand in several places, the one that they quote most fully speaks for them. */
function omissionsOf({ omitted, spliced }: QuoteMatch): number {
  return spliced ? Number.MAX_SAFE_INTEGER : omitted.length;
}

function cautionsFor({ omitted, spliced }: QuoteMatch): string[] {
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
