/** An erratum often quotes a page to change a word. This keeps the words that change, and a few around them. */
import { diffArrays } from 'diff';
import type { Erratum } from '../document/erratum';
import { shorten } from '../support/shorten';

type Passages = Pick<Erratum, 'original' | 'corrected'>;

/** An erratum that is no longer than this is shown whole. */
const MAX_WHOLE = 160;
const MAX_ABRIDGED = 500;
const WORDS_AROUND = 4;
/** More edits than this are a new text, and would take long to line up. */
const MAX_EDITS = 200;
const GAP = '[…]';

export function abridge({ original, corrected }: Passages): Passages {
  if (Math.max(original.length, corrected.length) <= MAX_WHOLE) return { original, corrected };
  const parts = diffArrays(wordsOf(original), wordsOf(corrected), { maxEditLength: MAX_EDITS }) ?? [];
  // Where only the layout changes, as in a figure, the words cannot show it.
  if (!parts.some(({ added, removed }) => added || removed))
    return { original: shorten(original, MAX_ABRIDGED), corrected: shorten(corrected, MAX_ABRIDGED) };
  const side = (without: 'added' | 'removed'): string => {
    const words = parts.flatMap((part, at) => {
      if (part.added || part.removed) return part[without] ? [] : part.value;
      return around(part.value, at > 0, at < parts.length - 1);
    });
    return shorten(words.join(' '), MAX_ABRIDGED);
  };
  return { original: side('added'), corrected: side('removed') };
}

function wordsOf(text: string): string[] {
  return text.split(/\s+/).filter(Boolean);
}

/** Of words that stay, those next to a change. */
function around(words: string[], followsChange: boolean, precedesChange: boolean): string[] {
  const head = followsChange ? words.slice(0, WORDS_AROUND) : [];
  const tail = precedesChange ? words.slice(-WORDS_AROUND) : [];
  return words.length > head.length + tail.length + 1 ? [...head, GAP, ...tail] : words;
}
