/** A document cut into pages of about one size, so that the longest opens as quickly as a short one. */
import { selectSections } from '../sections';
import { passages } from '../../rfc/document/blocks';
import type { Document } from '../../rfc/document/document';
import { kebabCase, subtreeEnd } from '../../rfc/document/sections';
import { derived } from '../../rfc/support/derived';

/** In characters. A section is never cut, and a heading with a few lines is no page of its own. */
const PART = { most: 40_000, least: 3000 };
const MAX_SLUG = 80;

/** The indexes of the sections of each page. A section stays with its subsections where they fit on one. */
export const partsOf = derived(({ sections }: Document): number[][] => {
  const before = [0];
  for (const { title, blocks } of sections) {
    let size = title.length;
    for (const text of passages(blocks)) size += text.length;
    before.push((before.at(-1) ?? 0) + size);
  }
  const sizeOf = (from: number, to: number): number => (before[to] ?? 0) - (before[from] ?? 0);
  const parts: number[][] = [];
  for (const index of sections.keys()) {
    const last = parts.at(-1);
    const first = last?.[0] ?? 0;
    const fits = sizeOf(first, subtreeEnd(sections, index)) <= PART.most;
    if (last && (fits || sizeOf(first, index) < PART.least)) last.push(index);
    else parts.push([index]);
  }
  return parts;
});

/** What each section goes by in an address: "3.5", "abstract"; "3.5_2" where a number is used twice. */
export const slugsOf = derived(({ sections }: Document): string[] => {
  const uses = new Map<string, number>();
  return sections.map(({ number, title }) => {
    const slug = number?.replaceAll(' ', '-') ?? (kebabCase(title).slice(0, MAX_SLUG) || 'untitled');
    const use = (uses.get(slug) ?? 0) + 1;
    uses.set(slug, use);
    return use > 1 ? `${slug}_${use}` : slug;
  });
});

/** By its slug, or by any name that a filter takes. An unknown one is refused, with its neighbours. */
export function sectionIndexOf(document: Document, written: string): number {
  const index = slugsOf(document).indexOf(written);
  return index >= 0 ? index : selectSections(document, written)[0];
}
