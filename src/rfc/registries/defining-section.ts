/** Guesses where a document defines something that it registered, from the places in which it has the name and the value. */
import type { Document } from '../document/document';
import { subtreeEnd, titlePaths } from '../document/sections';
import { unitsOf } from '../document/units';
import { stems } from '../language/terms';
import { TextIndex } from '../language/text-index';
import { wordsIn } from '../language/tokens';
import { indexTags } from '../references/citations';
import { findPlaces } from '../references/places';
import { share } from '../support/collections';
import { derived } from '../support/derived';
import type { RegisteredAs } from './registered';

/** Each section is indexed by the clues that it has, so a clue counts for more the fewer sections have it. */
const CLUES = {
  /** The name is its title, or much of it. */
  title: 2,
  /** A row of the document's own list of what it registers sends the reader there. */
  pointedTo: 8,
  /** The name opens a term of a definition list. */
  term: 2,
  /** A paragraph opens by saying what it is: "The Age field contains…". */
  described: 1,
  /** It has the name; the value too; and titles above it that speak of the kind. */
  mention: 3,
  value: 1,
  kind: 0.5,
};
type Clues = Record<keyof typeof CLUES, number>;
/** No section is named unless its score is this many times the next one's. */
const LEAD = 1.1;
/** The request to IANA, an overview or an appendix is the definition only when no other section is. */
const IN_PASSING_SHARE = 0.4;
const IN_PASSING =
  /\b(?:IANA|introduction|overview|summary|terminology|considerations|registr(?:y|ies|ations?))\b/i;
const DEFINES_NOTHING = /references$|acknowledg|^changes? (?:from|since|log)|^abstract$|\bexamples?\b/i;
/** "wick_short | 11 | 4.2": a cell that is only the number of a section. */
const NUMBER_CELL = /\| (\d{1,2}(?:\.\d{1,3}){1,6})(?: \||$)/;
/** "_" stands for the name. */
const DESCRIBES =
  /^ (?:the|an?) _ (?:\w+ ){0,4}(?:is used|is defined|is an?|indicates|specifies|identifies|contains|allows) /;

/** With a space at each end, so that `includes` finds whole words. */
function spaced(text: string): string {
  return ` ${wordsIn(text).join(' ')} `;
}

const searchableSections = derived(({ sections }: Document) => {
  const paths = titlePaths(sections);
  return sections.map((section, index) => {
    const titles = paths[index] ?? [];
    const units = titles.some((title) => DEFINES_NOTHING.test(title)) ? [] : unitsOf(section);
    return {
      ...{ index, number: section.number ?? '', title: stems(section.title), path: stems(titles.join(' ')) },
      isInPassing: titles.some((title) => IN_PASSING.test(title)) || /^[A-Z]/.test(section.number ?? ''),
      units: units.map(({ kind, text, start }) => ({
        kind,
        text,
        words: spaced(text),
        opensParagraph: start === 0,
      })),
    };
  });
});

/**
 * The index of the section, or undefined when none stands out. A document that may only amend another's
 * definition has to name a section after it, or point to one.
 */
export function findDefiningSection(
  document: Document,
  registered: RegisteredAs,
  isAmending = false,
): number | undefined {
  const sections = searchableSections(document);
  // A media type is defined by its registration form (RFC 6838, Section 5.6), which says "Subtype name: json".
  const subtype = /^[a-z]+\/(\S+)$/.exec(registered.names[0] ?? '')?.[1];
  const forms = subtype
    ? sections.filter(({ units }) =>
        spaced(units.map(({ text }) => text).join(' ')).includes(spaced(`subtype name ${subtype} required`)),
      )
    : [];
  if (forms.length === 1) return forms[0]?.index;

  const clues = cluesOf(document, registered);
  const index = new TextIndex(sections, (section) =>
    Object.entries(clues[section.index] ?? {}).flatMap(([clue, weight]) =>
      weight ? { terms: [clue], weight } : [],
    ),
  );
  const [best, ...others] = index
    .rank(
      Object.entries(CLUES).map(([term, share]) => ({ term, share })),
      sections.length,
    )
    .map(({ item, score }) => ({ at: item.index, score: score * (item.isInPassing ? IN_PASSING_SHARE : 1) }))
    .sort((a, b) => b.score - a.score);
  if (!best) return undefined;
  const { title, pointedTo, term, described, value, mention = 0 } = clues[best.at] ?? {};
  const isWithin = (inner: number, outer: number): boolean =>
    inner > outer && inner < subtreeEnd(document.sections, outer);
  const rival = others.find(({ at }) => !isWithin(at, best.at) && !isWithin(best.at, at));
  // One mention is no definition.
  const hasClue = title || pointedTo || (!isAmending && (term || described || value || mention >= 1));
  return hasClue && best.score >= LEAD * (rival?.score ?? 0) ? best.at : undefined;
}

/** For each section that has the name, how much it has of each clue. */
function cluesOf(document: Document, { names, values, kind }: RegisteredAs): (Clues | undefined)[] {
  const sections = searchableSections(document);
  // Some RFCs describe a code under its number alone: "1009 indicates that…". A short number is any list's.
  const phrases = [...names, values.find(({ length }) => length >= 3) ?? '']
    .map(spaced)
    .filter((each) => each.trim());
  const [numbers, nameTerms, kindTerms] = [values.map(spaced), names.map(stems), stems(kind)];
  const known = new Set([...kindTerms, ...stems([...names, ...values].join(' '))]);
  const opens = ({ words }: { words: string }): boolean =>
    phrases.some(
      (phrase) => words.startsWith(phrase) || words.replace(/^ (?:\d+|0x\w+)/, '').startsWith(phrase),
    );
  const tags = indexTags(document.references);
  const pointedTo = sections
    .flatMap(({ units }) =>
      units.filter((unit) => (unit.kind === 'row' || unit.kind === 'line') && opens(unit)),
    )
    .flatMap(({ text }) => [
      NUMBER_CELL.exec(text)?.[1],
      ...findPlaces(text, tags).flatMap(({ rfc, number }) => (rfc ? [] : number)),
    ]);
  return sections.map(({ number, title, path, units }) => {
    const mentions = units.filter(({ words }) => phrases.some((phrase) => words.includes(phrase)));
    const hasValue = units.some(({ words }) => numbers.some((value) => words.includes(value)));
    // "BGP Large Communities Attribute" has LARGE_COMMUNITY. That may be chance, unless the name or the value is there too.
    const isInTitle =
      mentions[0]?.kind === 'title' ||
      ((hasValue || mentions.length > 0) &&
        nameTerms.some((terms) => terms.length > 0 && terms.every((term) => title.includes(term))));
    if (!isInTitle && mentions.length === 0) return undefined;
    return {
      title: isInTitle ? share(title, (term) => known.has(term)) ** 2 : 0,
      pointedTo: Number(pointedTo.includes(number)),
      term: Number(mentions.some((unit) => unit.kind === 'term' && opens(unit))),
      described: Number(
        mentions.some(
          ({ words, opensParagraph }) =>
            opensParagraph && phrases.some((phrase) => DESCRIBES.test(words.replace(phrase, ' _ '))),
        ),
      ),
      mention: mentions.length / 2,
      value: Number(hasValue),
      kind: share(kindTerms, (term) => path.includes(term)),
    };
  });
}
