/** The signs that a section defines a name, and the score that they add up to. */
import { stems } from '../language/terms';
import { share, weighted } from '../support/collections';
import type { Line, Place } from './places';

/** The name and the values are `spaced`; the others are terms. */
export interface Sought {
  name: string;
  nameTerms: string[];
  values: string[];
  kind: string[];
}

export interface Scored {
  place: Place;
  score: number;
  /** How much of its title the name, the value and the kind make up; 0 without the name. */
  titleShare: number;
}

/** Each sign is between 0 and 1. */
const WEIGHTS = {
  title: 3,
  titleShare: 5,
  /** A row of the document's own list of what it registers sends the reader there. */
  pointedTo: 5,
  /** An entry of a definition list, or a row of a table, opens with the name. */
  term: 3,
  row: 1.5,
  /** A paragraph does, or has it with a verb that defines. */
  defined: 2,
  /** Name and value stand side by side; and the section is one of few that have both. */
  paired: 2,
  value: 3,
  /** How often it has the name, and how few other sections have it. */
  mentions: 1.5,
  sole: 2,
  /** The titles above it speak of the kind. */
  kind: 1.5,
};
type Signs = Record<keyof typeof WEIGHTS, number>;

/** The request to IANA, an overview or an appendix is the definition only when no other section is. */
const IN_PASSING_SHARE = 0.6;
const SUBJECT_SHARE = 0.25;
const ALL_ABOUT = 0.9;
const MOST_OF_NAME = 0.65;
/** In characters, on either side of a name. */
const NEAR = 60;
const MANY_MENTIONS = 8;

/** A title that has these beside the name is still all about it. */
const HEADING_TERMS = stems('format definition specification header message');
const IN_PASSING = / (?:introduction|overview|summary|terminology|considerations) /;
const OPENING = /^ (?:the|an?) $/;
const DEFINES_NEXT = / (?:defines?|new|called|named) (?:\w+ ){0,3}$/;
const IS_DEFINED =
  /^ (?:\w+ ){0,4}(?:is used|is defined|is an?|indicates|specifies|identifies|contains|allows) /;

export function scoresOf(places: Place[], sought: Sought): Scored[] {
  const { name, values } = sought;
  const holding = places
    .flatMap((place) => {
      const lines = place.lines.filter(({ words }) => words.includes(name));
      const inTitle = shareInTitle(place, sought);
      if (lines.length === 0 && inTitle === 0) return [];
      const withValue = [
        place.title,
        ...place.lines.flatMap(({ words, answer = [] }) => [words, answer].flat()),
      ].some((words) => hasValue(words, sought));
      // Like words in a title may be chance, unless the section has the name or the value too.
      const title = lines.length > 0 || withValue || place.title.includes(name) ? inTitle : 0;
      return { place, lines, withValue, title };
    })
    .filter(({ lines, title }) => lines.length > 0 || title > 0);
  const pointed = holding.flatMap(({ lines }) =>
    lines.flatMap(({ words, pointer }) => (opensWith(words, name, values) && pointer) || []),
  );
  const inBody = holding.filter(({ place }) => !place.isAboutIana);
  const withValues = Math.max(1, inBody.filter(({ withValue }) => withValue).length);
  const hasOwnSection = holding.some(({ place, title }) => title === 1 && !isInPassing(place));
  const isSubject =
    inBody.some(({ withValue }) => withValue) &&
    inBody.length > Math.max(places.length * SUBJECT_SHARE, MANY_MENTIONS);
  return holding.map(({ place, lines, withValue, title }) => {
    const signs = {
      ...signsOf(place, lines, title, sought),
      value: Number(withValue) / Math.sqrt(withValues),
      pointedTo: Number(place.number !== undefined && pointed.includes(place.number)),
      sole: place.isAboutIana ? 0 : 1 / inBody.length,
    };
    // Where a section is named after it, the others that have it only list it.
    const isListing = hasOwnSection && !title;
    // The document of the port "ntp" says NTP everywhere, and only the number tells where the port is meant.
    const isChance = isSubject && !withValue && signs.titleShare < ALL_ABOUT;
    const isLesser = isInPassing(place) || isListing || isChance;
    return {
      place,
      titleShare: signs.titleShare,
      score: weighted(WEIGHTS, signs) * (isLesser ? IN_PASSING_SHARE : 1),
    };
  });
}

function isInPassing({ isAboutIana, title, number = '' }: Place): boolean {
  return isAboutIana || IN_PASSING.test(title) || /^[A-Z]/.test(number);
}

/** "BGP Large Communities Attribute" has LARGE_COMMUNITY, and "DHCP Message Type" most of DHCP Msg Type. */
function shareInTitle({ title, titleTerms, compounds }: Place, { name, nameTerms }: Sought): number {
  // "The PRIORITY_UPDATE Frame" is not about Priority.
  if (compounds.some((compound) => compound !== name && compound.includes(name))) return 0;
  const isWhole =
    title.includes(name) ||
    (nameTerms.length > 1 && ` ${titleTerms.join(' ')} `.includes(` ${nameTerms.join(' ')} `));
  if (isWhole) return 1;
  const met = share(nameTerms, (term) => titleTerms.includes(term));
  return nameTerms.length > 2 && met >= MOST_OF_NAME ? met / 2 : 0;
}

function hasValue(words: string, { name, values }: Sought): boolean {
  return !values.includes(name) && values.some((value) => words.includes(value));
}

function opensWith(words: string, name: string, values: string[]): boolean {
  return words.startsWith(name) || values.some((value) => words.startsWith(value + name.slice(1)));
}

function signsOf(
  place: Place,
  lines: Line[],
  title: number,
  sought: Sought,
): Omit<Signs, 'pointedTo' | 'sole' | 'value'> {
  const { name, nameTerms, values, kind } = sought;
  const known = new Set([...nameTerms, ...values.flatMap(stems), ...kind, ...HEADING_TERMS]);
  const knownShare = (terms: string[]): number =>
    terms.length > 0 ? share(terms, (term) => known.has(term)) : 1;
  const mentions = lines.map((line) => {
    const at = line.words.indexOf(name);
    const end = at + name.length;
    return {
      ...line,
      before: line.words.slice(Math.max(0, at + 1 - NEAR), at + 1),
      after: line.words.slice(end - 1, end + NEAR),
    };
  });
  const some = (holds: (mention: (typeof mentions)[number]) => boolean): number =>
    Number(mentions.some(holds));
  const isBeside = ({ before, after }: (typeof mentions)[number]): boolean =>
    hasValue(before.slice(-NEAR / 2), sought) || hasValue(after.slice(0, NEAR / 2), sought);
  return {
    title,
    titleShare: title * knownShare(place.titleTerms),
    term: some((line) => line.kind === 'term' && knownShare(stems(line.words)) >= 0.5),
    row: some((line) => (line.kind === 'row' || line.kind === 'code') && opensWith(line.words, name, values)),
    defined: some(
      ({ kind: lineKind, before, after }) =>
        lineKind === 'text' &&
        (before === ' ' || DEFINES_NEXT.test(before) || (OPENING.test(before) && IS_DEFINED.test(after))),
    ),
    paired: title && hasValue(place.title, sought) ? 1 : some(isBeside),
    mentions: Math.min(1, Math.log1p(lines.length) / Math.log1p(MANY_MENTIONS)),
    kind: share(kind, (term) => place.path.has(term)),
  };
}
