/** Where a document defines something that it registered, given its name and its value. */
import { allBlocks } from '../document/blocks';
import type { Document } from '../document/document';
import type { Block } from '../document/model';
import { titlePaths } from '../document/sections';
import { stems } from '../language/terms';
import { wordsIn } from '../language/tokens';
import { share, weighted } from '../support/collections';
import { derived } from '../support/derived';

export interface Registered {
  /** What the document may call it, the surest first. */
  names: string[];
  /** Its number in each base that the document may use. */
  values: string[];
  /** The title of its table, which says what kind of thing it is. */
  kind: string;
}

/** The signs that a section defines a name. Each is between 0 and 1. */
const WEIGHTS = {
  /** Its title has the name; and how much of the title the name, the value and the kind make up. */
  title: 4,
  titleShare: 4,
  /** A row of the document's own list of what it registers sends the reader there. */
  pointedTo: 5,
  /** An entry of a definition list, or a row of a table, opens with the name. */
  term: 3,
  row: 1,
  /** A paragraph does, or has it with a verb that defines. */
  defined: 2,
  /** Name and value stand side by side; or at least in one section. */
  paired: 2,
  value: 1.5,
  /** How often it has the name, and how few other sections have it. */
  mentions: 1.5,
  sole: 2,
  /** The titles above it speak of the kind. */
  kind: 1.5,
};
type Signs = Record<keyof typeof WEIGHTS, number>;

/** The request to IANA, an overview or a summary is the definition only when no other section is. */
const IN_PASSING_SHARE = 0.6;
/** A registration form under the name's own heading is all that many a media type has. */
const TEMPLATE_SHARE = 0.7;
const OTHER_NAME_SHARE = 0.85;
const MOST_OF_NAME = 0.65;
const TELLING_DIGITS = 3;
/** Below this, or with another section this near, no section is named. */
const SURE = { score: 3.5, amending: 7, lead: 0.4 };
/** In characters, on either side of a name. */
const NEAR = 60;
const MANY_MENTIONS = 8;

const NO_DEFINITIONS = /references$|acknowledg|^changes? (?:from|since|log)|^index$|\bexamples?\b/i;
const ABOUT_IANA = /\bIANA\b|\bregistr(?:y|ies|ations?)\b/i;
const IN_PASSING = / (?:introduction|overview|summary|terminology|considerations) /;
const OPENING = /^ (?:the|an?) $/;
const DEFINES_NEXT = / (?:defines?|new|called|named) (?:\w+ ){0,3}$/;
const IS_DEFINED =
  /^ (?:\w+ ){0,4}(?:is used|is defined|is an?|indicates|specifies|identifies|contains|allows) /;
const POINTER = /\b(?:Section|Appendix) ((?:\d{1,3}|[A-Z])(?:\.\d{1,3}){0,6})\b(?![\d.]{0,9} of (?!this))/;

interface Line {
  kind: 'term' | 'row' | 'text' | 'code';
  words: string;
  /** The section that a row points to. */
  pointer?: string;
}

interface Place {
  number: string;
  index: number;
  title: string;
  titleTerms: string[];
  path: Set<string>;
  isAboutIana: boolean;
  lines: Line[];
}

/** With a space at each end, so that `includes` finds whole words. */
function spaced(text: string): string {
  return ` ${wordsIn(text).join(' ')} `;
}

function linesOf(block: Block): Line[] {
  if (block.type === 'text') return [{ kind: 'text', words: spaced(block.text) }];
  if (block.type === 'aside') return [];
  if (block.type === 'list')
    return block.items.flatMap(({ term }): Line[] => (term ? [{ kind: 'term', words: spaced(term) }] : []));
  if (block.type !== 'table')
    return block.text.split('\n').map((line) => ({ kind: 'code', words: spaced(line) }));
  const column =
    block.header.at(-1)?.findIndex((heading) => /^(?:section|ref|spec|defin)/i.test(heading)) ?? -1;
  return block.rows.map((row) => {
    const cell = row[column] ?? '';
    const isElsewhere = /RFC ?\d|\[/.test(cell);
    const pointer = /^\d{1,2}(?:\.\d{1,3})*$/.test(cell) ? cell : POINTER.exec(row.join(' '))?.[1];
    return {
      kind: 'row',
      words: spaced(row.join(' ')),
      pointer: isElsewhere && !POINTER.test(cell) ? undefined : pointer,
    };
  });
}

const placesOf = derived(({ sections }: Document): Place[] =>
  titlePaths(sections).flatMap((titles, index) => {
    const { number, title = '', blocks = [] } = sections[index] ?? {};
    if (!number || titles.some((each) => NO_DEFINITIONS.test(each))) return [];
    const lines = [...allBlocks(blocks)].flatMap(linesOf);
    const isAboutIana = titles.some((each) => ABOUT_IANA.test(each));
    return {
      number,
      index,
      title: spaced(title),
      titleTerms: stems(title),
      path: new Set(stems(titles.join(' '))),
      isAboutIana,
      lines,
    };
  }),
);

interface Sought {
  name: string;
  nameTerms: string[];
  values: string[];
  kind: string[];
}

/** The index of the section, or undefined when none stands out. A document that may only amend another's definition needs more signs. */
export function findDefiningSection(
  document: Document,
  registered: Registered,
  isAmending = false,
): number | undefined {
  const places = placesOf(document);
  const values = registered.values.map(spaced);
  const kind = stems(registered.kind);
  const scores = new Map<Place, number>();
  // Some RFCs describe a code under its number alone: "1009 indicates that…". A short number is any list's.
  const numbers = registered.values.filter((value) => value.length >= TELLING_DIGITS).slice(0, 1);
  for (const [rank, written] of [...registered.names, ...numbers].entries()) {
    const sought = { name: spaced(written), nameTerms: stems(written), values, kind };
    if (!sought.name.trim()) continue;
    for (const [place, score] of scoresOf(places, sought))
      scores.set(place, Math.max(score * (rank > 0 ? OTHER_NAME_SHARE : 1), scores.get(place) ?? 0));
  }
  const [[best, score = 0] = [], ...others] = [...scores].sort(([, a], [, b]) => b - a);
  if (!best || score < (isAmending ? SURE.amending : SURE.score)) return undefined;
  const isApart = ({ number }: Place): boolean =>
    !`${number}.`.startsWith(`${best.number}.`) && !best.number.startsWith(`${number}.`);
  const [, next = 0] = others.find(([place]) => isApart(place)) ?? [];
  return score - next >= SURE.lead ? best.index : undefined;
}

function scoresOf(places: Place[], sought: Sought): [Place, number][] {
  const { name, nameTerms, values } = sought;
  const holding = places
    .map((place) => ({
      place,
      lines: place.lines.filter(({ words }) => words.includes(name)),
      // "BGP Large Communities Attribute" has LARGE_COMMUNITY, and "DHCP Message Type" most of DHCP Msg Type.
      inTitle: place.title.includes(name) ? 1 : share(nameTerms, (term) => place.titleTerms.includes(term)),
    }))
    .filter(({ lines, inTitle }) => lines.length > 0 || inTitle >= MOST_OF_NAME);
  const pointed = holding.flatMap(({ lines }) =>
    lines.flatMap(({ words, pointer }) => (opensWith(words, name, values) && pointer) || []),
  );
  const inBody = holding.filter(({ place }) => !place.isAboutIana).length;
  const isPassing = (place: Place): boolean => place.isAboutIana || IN_PASSING.test(place.title);
  const hasOwnSection = holding.some(({ place, inTitle }) => inTitle === 1 && !isPassing(place));
  return holding.map(({ place, lines, inTitle }) => {
    const title = inTitle >= MOST_OF_NAME ? inTitle ** 2 : 0;
    const signs = {
      ...signsOf(place, lines, title, sought),
      pointedTo: Number(pointed.includes(place.number)),
      sole: place.isAboutIana ? 0 : 1 / inBody,
    };
    const isListing = hasOwnSection && !title;
    const isRequest = isPassing(place) && !(title === 1 && place.isAboutIana);
    return [
      place,
      weighted(WEIGHTS, signs) *
        (isRequest || isListing ? IN_PASSING_SHARE : isPassing(place) ? TEMPLATE_SHARE : 1),
    ];
  });
}

function opensWith(words: string, name: string, values: string[]): boolean {
  return words.startsWith(name) || values.some((value) => words.startsWith(value + name.slice(1)));
}

function signsOf(
  place: Place,
  lines: Line[],
  title: number,
  sought: Sought,
): Omit<Signs, 'pointedTo' | 'sole'> {
  const { name, nameTerms, values, kind } = sought;
  const known = new Set([...nameTerms, ...values.flatMap(stems), ...kind]);
  const knownShare = (terms: string[]): number =>
    terms.length > 0 ? share(terms, (term) => known.has(term)) : 1;
  const hasValue = (words: string): boolean =>
    !values.includes(name) && values.some((value) => words.includes(value));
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
  return {
    title,
    titleShare: title * knownShare(place.titleTerms),
    term: some((line) => line.kind === 'term' && knownShare(stems(line.words)) >= 0.5),
    row: some((line) => line.kind !== 'text' && opensWith(line.words, name, values)),
    defined: some(
      ({ kind: lineKind, before, after }) =>
        lineKind === 'text' &&
        (before === ' ' || DEFINES_NEXT.test(before) || (OPENING.test(before) && IS_DEFINED.test(after))),
    ),
    paired:
      title && hasValue(place.title)
        ? 1
        : some(
            ({ before, after }) => hasValue(before.slice(-NEAR / 2)) || hasValue(after.slice(0, NEAR / 2)),
          ),
    value: Number(place.lines.some(({ words }) => hasValue(words))),
    mentions: Math.min(1, Math.log1p(lines.length) / Math.log1p(MANY_MENTIONS)),
    kind: share(kind, (term) => place.path.has(term)),
  };
}
