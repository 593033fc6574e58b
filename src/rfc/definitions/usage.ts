/** Finds the sections that use each term, in one pass over the text. */
import type { Section } from '../document/model';
import { unitsOf } from '../document/units';

/** "RCV.NXT" and "Content-Length" are one word each, so that "content" is not found in the second. */
const WORD = /[\w\u00C0-\u1FFF]+(?:[-.][\w\u00C0-\u1FFF]+)*/g;
/** By their codes, the characters of a WORD. */
const LETTERS = new Uint8Array(0x2000)
  .fill(1, 48, 58)
  .fill(1, 65, 91)
  .fill(1, 95, 96)
  .fill(1, 97, 123)
  .fill(1, 0xc0);
const HASHES = 2 ** 13;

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
  const opens = new Uint8Array(HASHES);
  const usesByName = new Map<string, number[]>();
  for (const name of new Set(names)) {
    const words = (name.match(WORD) ?? []).map((word) => (/[a-z]/.test(word) ? word.toLowerCase() : word));
    const [first = ''] = words;
    eachWord(`${first} ${pluralOf(first)}`, (hash) => (opens[hash] = 1));
    const last = words.pop();
    if (!last) continue;
    const parent = words.reduce(stepTo, root);
    const ends = [last, pluralOf(last)].map((word) => stepTo(parent, word));
    const uses = ends[0]?.uses ?? ends[1]?.uses ?? [];
    for (const end of ends) end.uses ??= uses;
    usesByName.set(name, uses);
  }
  (root.next ? sections : []).forEach((section, index) => {
    for (const { text } of unitsOf(section))
      eachWord(text, (hash, start) => opens[hash] && follow(root, text, start, index));
  });
  return (name) => usesByName.get(name) ?? [];
}

/** Where each WORD starts, and a hash that is the same in any case. Few open a name, so the rest are never cut out. */
function eachWord(text: string, visit: (hash: number, start: number) => unknown): void {
  for (let at = 0, start = 0, hash = 0; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : 0;
    if (LETTERS[code]) {
      if (code < 128) hash = (hash * 31 + (code | 32)) & (HASHES - 1);
    } else if (at === start || (code !== 45 && code !== 46) || !LETTERS[text.codePointAt(at + 1) ?? 0]) {
      if (at > start) visit(hash, start);
      start = at + 1;
      hash = 0;
    }
  }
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

function follow(step: TrieNode | undefined, text: string, from: number, sectionIndex: number): void {
  step?.uses?.push(sectionIndex);
  WORD.lastIndex = from;
  const word = step?.next && WORD.exec(text)?.[0];
  if (!word) return;
  const end = WORD.lastIndex;
  const lower = word.toLowerCase();
  follow(step.next?.get(word), text, end, sectionIndex);
  if (lower !== word) follow(step.next?.get(lower), text, end, sectionIndex);
}
