/** How a review points at an RFC's words without holding them: "4.3:7-9#1x8k2mz" at units, "4.3#9ql0fb" at a section. */
import type { Document } from '../document/document';
import { kebabCase, sectionAt, subtreeEnd } from '../document/sections';
import { textOf, type Unit, unitsOf } from '../document/units';
import { letters } from '../language/wording';
import { countInto } from '../support/collections';
import { derived } from '../support/derived';
import { shortHash } from '../support/short-hash';

const POINTER = /^([^:#]+)(?::(\d+)(?:-(\d+))?)?(?:#(\w+))?$/;

export interface Pointed {
  sectionIndex: number;
  /** For a section, those of its subsections too. */
  units: Unit[];
  isSection: boolean;
  /** Of the units' letters, or of the section's title, so that it is the same in XML and in text. */
  hash: string;
}

/** For each section, its number or its title as a slug. The second section of a name gets "~2". */
export const pointerNames = derived(({ sections }: Document): string[] => {
  const counts = new Map<string, number>();
  return sections.map(({ number, title }) => {
    const name = number ?? kebabCase(title);
    const count = countInto(counts, name);
    return count === 1 ? name : `${name}~${count}`;
  });
});

/**
 * Undefined when the words are not there. Units that have moved within their section, as they may between an
 * RFC's XML and its text, are found by the hash. A pointer that has no hash yet is taken as it stands.
 */
export function follow(document: Document, pointer: string): Pointed | undefined {
  const [, name = '', first, last = first, hash] = POINTER.exec(pointer) ?? [];
  const { sections } = document;
  const sectionIndex = pointerNames(document).indexOf(name);
  if (sectionIndex < 0) return undefined;
  const all = unitsOf(sectionAt(sections, sectionIndex));
  const [from, length] = first ? [Number(first), Number(last) - Number(first) + 1] : [0, 1];
  const at = (start: number): Pointed | undefined => {
    const own = all.slice(start, start + length);
    const found = shortHash(letters(textOf(own)));
    if (length < 1 || own.length < length || (hash && found !== hash)) return undefined;
    const units = first
      ? own
      : sections.slice(sectionIndex, subtreeEnd(sections, sectionIndex)).flatMap(unitsOf);
    return { sectionIndex, units, isSection: !first, hash: found };
  };
  const pointed = at(from);
  if (pointed || !first || !hash) return pointed;
  return at([...all.keys()].sort((a, b) => Math.abs(a - from) - Math.abs(b - from)).find(at) ?? from);
}
