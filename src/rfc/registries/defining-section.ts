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
import { spellingsOf } from './entries';
import type { StoredEntry } from './registry';
import { keyOf, readSpan } from './values';

/** Each section is indexed by the clues that it has, so a clue counts for more the fewer sections have it. */
const CLUES = {
  /** The name is its title, or much of it. */
  title: 2,
  /** A row of the document's own list of what it registers sends the reader there. */
  pointedTo: 8,
  /** A paragraph opens by saying what it is: "The Age field contains…". */
  described: 1,
  /** It has the name; and the value too. */
  mention: 3,
  value: 1,
};
type Clues = Record<keyof typeof CLUES, number>;
/** No section is named unless its score is this many times the next one's. */
const LEAD = 1.1;
/** The request to IANA, an overview or an appendix is the definition only when no other section is. */
const IN_PASSING_SHARE = 0.4;
const IN_PASSING =
  /\b(?:IANA|introduction|overview|summary|terminology|considerations|registr(?:y|ies|ations?))\b/i;
const DEFINES_NOTHING = /references$|acknowledg|^changes? (?:from|since|log)|^abstract$|\bexamples?\b/i;
const NUMBER_FIRST = /^ (?:\d+|0x\w+)/;
const HEX_WIDTHS = [1, 2, 4];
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
      number: section.number ?? '',
      title: stems(section.title),
      isInPassing: titles.some((title) => IN_PASSING.test(title)) || /^[A-Z]/.test(section.number ?? ''),
      units: units.map(({ kind, text, start }) => ({ kind, text, start, words: spaced(text) })),
    };
  });
});

/**
 * The index of the section, or undefined when none stands out. A document that may only amend another's
 * definition has to name a section after it, or point to one. `kind` is the title of the entry's table.
 */
export function findDefiningSection(
  document: Document,
  entry: StoredEntry,
  kind: string,
  isAmending = false,
): number | undefined {
  const sections = searchableSections(document);
  // A media type is defined by its registration form (RFC 6838, Section 5.6), which says "Subtype name: json".
  const subtype = /^[a-z]+\/(\S+)$/.exec(namesOf(entry)[0] ?? '')?.[1];
  const form = spaced(`subtype name ${subtype} required`);
  const forms = sections.flatMap(({ units }, at) =>
    subtype && spaced(units.map(({ text }) => text).join(' ')).includes(form) ? at : [],
  );
  if (forms.length === 1) return forms[0];

  const clues = cluesOf(document, entry, kind);
  const index = new TextIndex(clues, (own) =>
    Object.entries(own ?? {}).flatMap(([clue, weight]) => (weight ? { terms: [clue], weight } : [])),
  );
  const query = Object.entries(CLUES).map(([term, share]) => ({ term, share }));
  const [best, ...others] = index
    .rank(query, sections.length)
    .map(({ index: at, score }) => ({
      at,
      score: score * (sections[at]?.isInPassing ? IN_PASSING_SHARE : 1),
    }))
    .sort((a, b) => b.score - a.score);
  if (!best) return undefined;
  const { title, pointedTo, described, value, mention = 0 } = clues[best.at] ?? {};
  const isWithin = (inner: number, outer: number): boolean =>
    inner > outer && inner < subtreeEnd(document.sections, outer);
  const rival = others.find(({ at }) => !isWithin(at, best.at) && !isWithin(best.at, at));
  // One mention is no definition.
  const hasClue = title || pointedTo || (!isAmending && (described || value || mention >= 1));
  return hasClue && best.score >= LEAD * (rival?.score ?? 0) ? best.at : undefined;
}

/** For each section that has the name, how much it has of each clue. */
function cluesOf(document: Document, entry: StoredEntry, kind: string): (Clues | undefined)[] {
  const [names, values] = [namesOf(entry), valuesOf(entry)];
  const sections = searchableSections(document);
  // Some RFCs describe a code under its number alone: "1009 indicates that…". A short number is any list's.
  const phrases = [...names, values.find(({ length }) => length >= 3) ?? '']
    .map(spaced)
    .filter((each) => each.trim());
  const [numbers, nameTerms] = [values.map(spaced), names.map(stems)];
  const known = new Set(stems([kind, ...names, ...values].join(' ')));
  const opens = (words: string): boolean =>
    phrases.some((phrase) => words.startsWith(phrase) || words.replace(NUMBER_FIRST, '').startsWith(phrase));
  const describes = ({ words, start }: { words: string; start: number }): boolean =>
    start === 0 && phrases.some((phrase) => DESCRIBES.test(words.replace(phrase, ' _ ')));
  const tags = indexTags(document.references);
  const pointedTo = sections
    .flatMap(({ units }) => units)
    .filter(({ kind, words }) => (kind === 'row' || kind === 'line') && opens(words))
    .flatMap(({ text }) => findPlaces(text, tags).flatMap(({ rfc, number }) => (rfc ? [] : number)));
  return sections.map(({ number, title, units }) => {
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
      described: Number(mentions.some(describes)),
      mention: mentions.length / 2,
      value: Number(hasValue),
    };
  });
}

/** A value such as "GET" or "192.0.0.0/24" is no number. */
function isName(value = ''): boolean {
  const span = readSpan(value);
  return span ? span.kind !== 'number' : /\p{L}/u.test(value);
}

/** What the document may call it, without a remark in brackets. */
function namesOf({ value, name, fields, aliases = [] }: StoredEntry): string[] {
  const others = Object.values(fields).filter((text) => aliases.includes(keyOf(text)));
  return [isName(value) ? value : '', name, ...others].flatMap(
    (text = '') => spellingsOf(text).findLast((each) => text.startsWith(each)) || [],
  );
}

/** Its number in each base that the document may use. */
function valuesOf({ value }: StoredEntry): string[] {
  if (!value || isName(value)) return [];
  const { low = -1n, high } = readSpan(value) ?? {};
  const inHex = HEX_WIDTHS.map((width) => `0x${low.toString(16).padStart(width, '0')}`);
  return low >= 0 && low === high ? [value, String(low), ...inHex] : [value];
}
