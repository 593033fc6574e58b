/** Finds the sections that use each term, in one pass over the text. */
import { passages } from '../document/blocks';
import type { Section } from '../document/model';

/** "RCV.NXT" and "Content-Length" are one word each, so that "content" is not found in the second. */
const WORD = /[\w\u00C0-\u1FFF]+(?:[-.][\w\u00C0-\u1FFF]+)*/g;

/** A trie of names, one word to a step. */
interface Step {
  next?: Map<string, Step>;
  /** The sections of the uses that end here, one entry for each use. */
  uses?: number[];
}

/**
 * Returns a look-up from one of `names` to the sections that use it, once for each use, in document order.
 * Plurals count. A word in capitals matches only capitals: the AS of BGP is not "as".
 */
export function findUses(sections: Section[], names: string[]): (name: string) => number[] {
  const root: Step = {};
  const usesByName = new Map<string, number[]>();
  for (const name of new Set(names)) {
    const words = (name.match(WORD) ?? []).map((word) => (/[a-z]/.test(word) ? word.toLowerCase() : word));
    const last = words.pop();
    if (!last) continue;
    const parent = words.reduce(stepTo, root);
    const ends = [last, pluralOf(last)].map((word) => stepTo(parent, word));
    const uses = ends[0]?.uses ?? ends[1]?.uses ?? [];
    for (const end of ends) end.uses ??= uses;
    usesByName.set(name, uses);
  }
  if (root.next) {
    sections.forEach((section, index) => {
      for (const passage of [section.title, ...passages(section.blocks)]) noteUses(root, passage, index);
    });
  }
  return (name) => usesByName.get(name) ?? [];
}

function stepTo(step: Step, word: string): Step {
  step.next ??= new Map();
  const next = step.next.get(word) ?? {};
  step.next.set(word, next);
  return next;
}

function pluralOf(word: string): string {
  if (/[^aeiou]y$/.test(word)) return `${word.slice(0, -1)}ies`;
  return /(?:s|x|ch|sh)$/.test(word) ? `${word}es` : `${word}s`;
}

function noteUses(root: Step, passage: string, sectionIndex: number): void {
  const words = passage.match(WORD) ?? [];
  for (let at = 0; at < words.length; at++) follow(root, words, at, sectionIndex);
}

function follow({ next }: Step, words: string[], at: number, sectionIndex: number): void {
  const word = words[at];
  if (!next || word === undefined) return;
  const lower = word.toLowerCase();
  take(next.get(word), words, at, sectionIndex);
  if (lower !== word) take(next.get(lower), words, at, sectionIndex);
}

function take(step: Step | undefined, words: string[], at: number, sectionIndex: number): void {
  if (!step) return;
  step.uses?.push(sectionIndex);
  follow(step, words, at + 1, sectionIndex);
}
