/** Citations of other RFCs in running text. */
import type { Reference } from '../document/model';
import { matchesOf } from '../language/tokens';

/** The RFC behind each tag; undefined for another kind of work, or for a group of several RFCs. */
export type Tags = Map<string, number | undefined>;

/** "[RFC793]", "[3, 7]", "RFC 793", "RFCs 1034 and 1035" */
const CITATIONS =
  /\[([^[\]]{1,100})\]|\bRFC[ -]?(\d{1,5})\b|\bRFCs (\d{1,5}(?:(?:,? and|,? or|,) \d{1,5}){0,30})\b/g;
const RFC_IN_TAG = /\bRFC[ -]?(\d{1,5})\b/i;
/** "buffer[4]" is no citation, and in code neither is "[1]", which in ASN.1 is a field's tag. */
const INDEXED = /\w/;

export function indexTags(references: Reference[]): Tags {
  const tags: Tags = new Map();
  for (const { anchor, citedAs = anchor, rfcNumber } of references) {
    tags.set(citedAs, tags.has(citedAs) && tags.get(citedAs) !== rfcNumber ? undefined : rfcNumber);
  }
  return tags;
}

export function mayCite(text: string): boolean {
  return text.includes('[') || text.includes('RFC');
}

export function citedRfcs(text: string, tags: Tags, isCode = false): number[] {
  const rfcs: number[] = [];
  if (!mayCite(text)) return rfcs;
  for (const { 1: bracketed, 2: one, 3: several, index } of matchesOf(CITATIONS, text)) {
    if (bracketed === undefined) {
      rfcs.push(...(several?.split(/\D+/) ?? [one]).map(Number));
    } else if (!/^\d+$/.test(bracketed) || !(isCode || INDEXED.test(text.charAt(index - 1)))) {
      for (const tag of tags.has(bracketed) ? [bracketed] : bracketed.split(/[,;] ?/))
        rfcs.push(tags.get(tag) ?? Number(RFC_IN_TAG.exec(tag)?.[1]));
    }
  }
  return rfcs.filter(Boolean);
}
