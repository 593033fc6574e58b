/** Citations of other RFCs in running text. */
import type { Reference } from '../document/model';

/** The RFC behind each tag; undefined for another kind of work, or for a group of several RFCs. */
export type Tags = Map<string, number | undefined>;

/** "[RFC793]", "[3, 7]", "RFC 793", "RFCs 1034 and 1035" */
const CITATIONS =
  /\[([^[\]]{1,100})\]|\bRFC[ -]?(\d{1,5})\b|\bRFCs (\d{1,5}(?:(?:,? and|,? or|,) \d{1,5}){0,30})\b/g;
const RFC_IN_TAG = /\bRFC[ -]?(\d{1,5})\b/i;
/** In code, "buffer[4]" is no citation. */
const INDEXED = /\w/;

export function indexTags(references: Reference[]): Tags {
  const tags: Tags = new Map();
  for (const { anchor, citedAs = anchor, rfcNumber } of references) {
    tags.set(citedAs, tags.has(citedAs) && tags.get(citedAs) !== rfcNumber ? undefined : rfcNumber);
  }
  return tags;
}

export function citedRfcs(text: string, tags: Tags, isCode = false): number[] {
  if (!/\[|RFC/.test(text)) return [];
  return [...text.matchAll(CITATIONS)].flatMap(({ 1: bracketed, 2: one, 3: several, index }) => {
    if (bracketed === undefined) return (one ?? several ?? '').split(/\D+/).map(Number).filter(Boolean);
    // In ASN.1, "[1]" is a field's tag.
    if (/^\d+$/.test(bracketed) && (isCode || INDEXED.test(text[index - 1] ?? ''))) return [];
    const cited = tags.has(bracketed) ? [bracketed] : bracketed.split(/[,;] ?/);
    return cited.flatMap((tag) => tags.get(tag) ?? (Number(RFC_IN_TAG.exec(tag)?.[1]) || []));
  });
}
