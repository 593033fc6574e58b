/** Finds the words that an erratum quotes. Its section is free text, and only decides between several places. */
import { tally } from '../support/collections';
import { derived } from '../support/derived';
import { letters } from '../language/wording';
import type { Section } from '../document/model';
import type { Erratum } from '../document/erratum';

/** A stretch of one section's letters. */
interface Place {
  sectionIndex: number;
  start: number;
  end: number;
}

/** Where to look. */
interface Scope {
  lettersOf(sectionIndex: number): string;
  /** The sections that the erratum names, with their subsections. */
  named: number[];
  all: number[];
}

/** Fewer letters than this turn up by chance. */
const DISTINCTIVE_LETTERS = 24;
const MAX_PLACES = 200;
/** Each line of a misquoted passage is searched for alone; a few errata quote a whole appendix. */
const MAX_LINES = 120;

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

/** The letters of its original text, and of each line of it that is long enough to be looked for alone. */
export const quotationsOf = derived((erratum: Erratum) => {
  const lines = erratum.original
    .split(/\n|\.{3}|…/)
    .map((line) => letters(line.replace(/^[\s|]*(?:o|\(?\w{1,2}[.)])\s/, '')))
    .filter((line) => line.length >= DISTINCTIVE_LETTERS)
    .slice(0, MAX_LINES);
  return { whole: letters(erratum.original), lines };
});

export function locate(erratum: Erratum, { lettersOf, named, all }: Scope): Place[] {
  const find = (quote: string, among: number[]): Place[] => occurrences(quote, among, lettersOf);
  const { whole, lines } = quotationsOf(erratum);
  const inNamed = find(whole, named);
  if (whole.length < DISTINCTIVE_LETTERS) {
    // A few words say where they are only if they stand once, or if the erratum is about all of their places.
    const places = inNamed.length > 0 || whole.length < DISTINCTIVE_LETTERS / 2 ? inNamed : find(whole, all);
    return places.length === 1 || /global/i.test(erratum.section) ? places : [];
  }
  if (inNamed.length > 0) return inNamed;
  const anywhere = find(whole, all);
  if (anywhere.length > 0) return anywhere;

  // Misquoted, cut with "...", or mixed with the reporter's remarks: the lines that are found mark the places.
  const linesInNamed = lines.flatMap((line) => find(line, named));
  return linesInNamed.length > 0 ? linesInNamed : inLikeliestSections(lines.map((line) => find(line, all)));
}

function occurrences(quote: string, among: number[], lettersOf: Scope['lettersOf']): Place[] {
  const places: Place[] = [];
  for (const sectionIndex of quote ? among : []) {
    const text = lettersOf(sectionIndex);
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

/** One line of a passage may also stand elsewhere, so only the sections that hold most of the lines count. */
function inLikeliestSections(placesByLine: Place[][]): Place[] {
  const lineCounts = tally(
    placesByLine.flatMap((line) => [...new Set(line.map(({ sectionIndex }) => sectionIndex))]),
  );
  const most = Math.max(...lineCounts.values());
  return placesByLine.flat().filter(({ sectionIndex }) => lineCounts.get(sectionIndex) === most);
}
