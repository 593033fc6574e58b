/** Mends the words that a formatter hyphenated at the end of a line: "imple-" and "mentation". */
import { share } from '../../support/collections';
import { longFiles } from './blocks/code';
import type { Line } from './lines';

const SAMPLED_BREAKS = 16;
const MIN_HYPHENATED_SHARE = 0.4;
const MAX_WORD = 30;
const MIN_WORD = 3;

/**
 * Most RFCs break lines only at hyphens that belong to the word. The document's own vocabulary tells
 * which kind it is, and which hyphens to keep. A mended word moves up to its first line, whole.
 */
export function mendHyphenation(lines: Line[], source: string): Line[] {
  const breaks: { line: Line; next: Line; head: string; tail: string }[] = [];
  lines.forEach((line, at) => {
    const next = lines[at + 1];
    if (next?.gap !== 0 || line.text.at(-1) !== '-' || !line.text.includes(' ')) return;
    const head = /[A-Za-z]?[a-z]{1,30}(?=-$)/.exec(line.text.slice(-MAX_WORD))?.[0];
    const tail = /^[a-z]+/.exec(next.text)?.[0];
    if (head && tail) breaks.push({ line, next, head, tail });
  });
  const step = Math.ceil(breaks.length / SAMPLED_BREAKS);
  const sampled = breaks.filter((_, at) => at % step === 0);
  if (share(sampled, ({ head, tail }) => source.includes(head + tail)) < MIN_HYPHENATED_SHARE) return lines;

  const words = vocabulary(source);
  const code = new Set(longFiles(lines).flatMap(({ start, end }) => lines.slice(start, end)));
  for (const { line, next, head, tail } of breaks) {
    if (code.has(line) || isCompound(head.toLowerCase(), tail, words)) continue;
    const [rest = ''] = next.text.split(' ', 1);
    line.text = line.text.slice(0, -1) + rest;
    next.text = next.text.slice(rest.length).trimStart();
  }
  return lines.filter((line) => line.text);
}

/** The words, and the pairs of words around a hyphen, that stand unbroken somewhere. */
function vocabulary(source: string): Set<string> {
  const words = new Set<string>();
  const unbroken = source.toLowerCase().replace(/(?<![a-z])[a-z]+-\n\s*[a-z]*/g, ' ');
  for (const compound of new Set(unbroken.match(/[a-z][a-z-]*/g))) {
    compound.split('-').forEach((part, at, parts) => words.add(part).add(`${parts[at - 1]}-${part}`));
  }
  return words;
}

function isCompound(head: string, tail: string, words: Set<string>): boolean {
  if (words.has(`${head}-${tail}`)) return true;
  if (words.has(head + tail)) return false;
  return [head, tail].every((part) => part.length >= MIN_WORD && words.has(part));
}
