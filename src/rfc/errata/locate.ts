/** Finds the words that an erratum quotes. Its section is free text, and only decides between several places. */
import type { Section } from '../model';
import type { Erratum } from './erratum';

/** A stretch of one section's letters. */
export interface Place {
  sectionIndex: number;
  start: number;
  end: number;
}

/** Fewer letters than this turn up by chance. */
const DISTINCTIVE_LETTERS = 24;
const MAX_PLACES = 200;
/** Each line of a misquoted passage is searched for alone; a few errata quote a whole appendix. */
const MAX_LINES = 120;

/** Letters and digits alone: wrapping, bullets, change bars and quotation marks do not count. */
export function letters(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');
}

/** The sections that "3.1 and 3.2", "7.2, pg.8", "Appendix A says:" or "IANA Conside" name. */
export function namedSections(sections: Section[], written: string): number[] {
  // The number of a page, figure or table is no section's.
  const bare = written.replace(
    /\b(?:pages?|pgs?|pp?|fig(?:ure)?s?|tables?|para(?:graph)?|items?|step)\.? ?\d{1,4}/gi,
    '',
  );
  const numbers = new Set(bare.match(/\b(?:\d{1,3}|[A-Z]\b)(?:\.\d{1,3}){0,8}/g));
  const title = letters(written);
  const isNamed = (section: Section): boolean =>
    numbers.size > 0
      ? numbers.has(section.number ?? '')
      : title.length > 5 && letters(section.title).startsWith(title);
  return sections.flatMap((section, index) => (isNamed(section) ? [index] : []));
}

/** `texts` holds the letters of each section; `isNamed` tells whether the erratum names a section or one around it. */
export function locate(
  texts: string[],
  erratum: Erratum,
  isNamed: (sectionIndex: number) => boolean,
): Place[] {
  const everywhere = /global/i.test(erratum.section);
  const find = (quote: string): Place[] => {
    const places = occurrences(texts, quote);
    const named = places.filter(({ sectionIndex }) => isNamed(sectionIndex));
    const chosen = named.length > 0 ? named : places;
    if (quote.length >= DISTINCTIVE_LETTERS) return chosen;
    // A few words say where they are only if they stand once in the named section.
    return named.length === 1 || (everywhere && quote.length >= DISTINCTIVE_LETTERS / 2) ? chosen : [];
  };

  const whole = find(letters(erratum.original));
  if (whole.length > 0) return whole;
  // Misquoted, cut with "...", or mixed with the reporter's remarks: the lines that are found mark the places.
  const lines = erratum.original
    .split(/\n|\.{3}|…/)
    .map((line) => letters(line.replace(/^[\s|]*(?:o|\(?\w{1,2}[.)])\s/, '')))
    .filter((line) => line.length >= DISTINCTIVE_LETTERS)
    .slice(0, MAX_LINES);
  return inLikeliestSections(lines.map(find), isNamed);
}

function occurrences(texts: string[], quote: string): Place[] {
  const places: Place[] = [];
  if (!quote) return places;
  for (const [sectionIndex, text] of texts.entries()) {
    for (
      let start = text.indexOf(quote);
      start >= 0 && places.length < MAX_PLACES;
      start = text.indexOf(quote, start + quote.length)
    ) {
      places.push({ sectionIndex, start, end: start + quote.length });
    }
  }
  return places;
}

/** One line of a passage may also stand elsewhere. Keep the named sections, or else those that hold most lines. */
function inLikeliestSections(placesByLine: Place[][], isNamed: (sectionIndex: number) => boolean): Place[] {
  const places = placesByLine.flat();
  const named = places.filter(({ sectionIndex }) => isNamed(sectionIndex));
  if (named.length > 0) return named;
  const lineCounts = new Map<number, number>();
  for (const line of placesByLine) {
    for (const index of new Set(line.map(({ sectionIndex }) => sectionIndex)))
      lineCounts.set(index, (lineCounts.get(index) ?? 0) + 1);
  }
  const most = Math.max(...lineCounts.values());
  return places.filter(({ sectionIndex }) => lineCounts.get(sectionIndex) === most);
}
