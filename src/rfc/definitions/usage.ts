/** Finds the sections that use each term, in one pass over the text. */
import type { Section } from '../document/model';
import { unitsOf } from '../document/units';

/** "RCV.NXT" and "Content-Length" are one word each, so that "content" is not found in the second. */
const WORD = /[\w\u00C0-\u1FFF]+(?:[-.][\w\u00C0-\u1FFF]+)*/g;

/** A trie of names, one word to a step. */
interface TrieNode {
  next?: Map<string, TrieNode>;
  /** The sections of the uses that end here, one entry for each use. */
  uses?: number[];
}

/**
 * Returns a look-up from one of `names` to the sections that use it, once for each use, in document order.
 * Plurals count. A word in capitals matches only capitals: the AS of BGP is not "as".
 */
export function findUses(sections: Section[], names: string[]): (name: string) => number[] {
  const root: TrieNode = {};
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
  sections.forEach((section, index) => {
    for (const { text } of unitsOf(section)) {
      const words = text.match(WORD) ?? [];
      for (let at = 0; at < words.length; at++) follow(root, words, at, index);
    }
  });
  return (name) => usesByName.get(name) ?? [];
}

function stepTo(step: TrieNode, word: string): TrieNode {
  step.next ??= new Map();
  const next = step.next.get(word) ?? {};
  step.next.set(word, next);
  return next;
}

function pluralOf(word: string): string {
  if (/[^aeiou]y$/.test(word)) return `${word.slice(0, -1)}ies`;
  return /(?:s|x|ch|sh)$/.test(word) ? `${word}es` : `${word}s`;
}

function follow(step: TrieNode | undefined, words: string[], at: number, sectionIndex: number): void {
  step?.uses?.push(sectionIndex);
  const word = words[at];
  if (!step?.next || word === undefined) return;
  const lower = word.toLowerCase();
  follow(step.next.get(word), words, at + 1, sectionIndex);
  if (lower !== word) follow(step.next.get(lower), words, at + 1, sectionIndex);
}
