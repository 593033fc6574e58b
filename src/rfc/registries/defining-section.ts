/** Where a document defines something that it registered, given its name and its value. */
import type { Document } from '../document/document';
import { stems } from '../language/terms';
import { type Place, placesOf, spaced } from './places';
import { type Scored, scoresOf } from './signs';

export interface Registered {
  /** What the document may call it, the surest first. */
  names: string[];
  /** Its number in each base that the document may use. */
  values: string[];
  /** The title of its table, which says what kind of thing it is. */
  kind: string;
}

const OTHER_NAME_SHARE = 0.85;
const TELLING_DIGITS = 3;
/** Below this, or with another section this near, no section is named. */
const SURE = { score: 3.5, amending: 7, lead: 0.3 };
/** This many subsections that each have the name in their titles, among other words, are about its parts. */
const PARTS = { count: 3, titleShare: 0.7 };

/**
 * The index of the section, or undefined when none stands out. A document that may only amend another's
 * definition needs more signs.
 */
export function findDefiningSection(
  document: Document,
  registered: Registered,
  isAmending = false,
): number | undefined {
  const places = placesOf(document);
  const form = formOf(places, registered);
  if (form) return form.index;
  const [best, ...others] = ranked(places, registered);
  if (!best || best.score < (isAmending ? SURE.amending : SURE.score)) return undefined;
  const { index, ancestors } = best.place;
  const parent = ancestors.at(-1);
  const parts = [best, ...others].filter(
    ({ place, titleShare }) => place.ancestors.at(-1) === parent && titleShare > 0,
  );
  if (
    parent !== undefined &&
    parts.length >= PARTS.count &&
    best.titleShare > 0 &&
    best.titleShare < PARTS.titleShare
  )
    return parent;
  const next = others.find(
    ({ place }) => !ancestors.includes(place.index) && !place.ancestors.includes(index),
  );
  return best.score - (next?.score ?? 0) >= SURE.lead ? index : undefined;
}

/** For each section, its score by the name that suits it best; the highest first. */
function ranked(places: Place[], { names, values, kind }: Registered): Scored[] {
  const best = new Map<Place, Scored>();
  // Some RFCs describe a code under its number alone: "1009 indicates that…". A short number is any list's.
  const numbers = values.filter((value) => value.length >= TELLING_DIGITS).slice(0, 1);
  for (const [rank, written] of [...names, ...numbers].entries()) {
    const sought = {
      name: spaced(written),
      nameTerms: stems(written),
      values: values.map(spaced),
      kind: stems(kind),
    };
    for (const scored of sought.name.trim() ? scoresOf(places, sought) : []) {
      const score = scored.score * (rank > 0 ? OTHER_NAME_SHARE : 1);
      if (score > (best.get(scored.place)?.score ?? 0)) best.set(scored.place, { ...scored, score });
    }
  }
  return [...best.values()].sort((a, b) => b.score - a.score);
}

/** A media type is defined by its registration form (RFC 6838, Section 5.6), which says "Subtype name: json". */
function formOf(places: Place[], { names: [name = ''] }: Registered): Place | undefined {
  const subtype = /^[a-z]+\/(\S+)$/.exec(name)?.[1];
  const field = spaced(`subtype name ${subtype}`);
  const hasField = ({ words, answer = ' ' }: Place['lines'][number]): boolean =>
    (words + answer.slice(1)).endsWith(field) || words.includes(`${field}required `);
  const forms = subtype ? places.filter(({ lines }) => lines.some(hasField)) : [];
  return forms.length === 1 ? forms[0] : undefined;
}
