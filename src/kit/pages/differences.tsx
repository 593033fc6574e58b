/** Two wordings of one passage, each whole, with the words marked that the other lacks. */
import { diffArrays } from 'diff';
import type { Child } from 'hono/jsx';
import { decorated } from './layers';
import type { Span } from './section-words';

const TOKEN = /[\p{L}\p{N}]+|\S/gu;
/** Past so many differing words, the marks would show nothing, and take long to find. */
const MAX_EDITS = 300;

export function differences(before: string, after: string): [before: Child, after: Child] {
  const [old, current] = [[...before.matchAll(TOKEN)], [...after.matchAll(TOKEN)]];
  const words = (tokens: RegExpExecArray[]): string[] => tokens.map(([word]) => word);
  const edits = diffArrays(words(old), words(current), { maxEditLength: MAX_EDITS }) ?? [];
  const spansIn = (
    tokens: RegExpExecArray[],
    own: 'added' | 'removed',
    other: 'added' | 'removed',
  ): Span[] => {
    let at = 0;
    return edits.flatMap((edit) => {
      if (edit[other]) return [];
      const [first, last] = [tokens[at], tokens[at + edit.count - 1]];
      at += edit.count;
      return edit[own] && first && last ? { start: first.index, end: last.index + last[0].length } : [];
    });
  };
  const removed = spansIn(old, 'removed', 'added').map((span) => ({
    ...span,
    wrap: (text: Child) => <del>{text}</del>,
  }));
  const added = spansIn(current, 'added', 'removed').map((span) => ({
    ...span,
    wrap: (text: Child) => <ins>{text}</ins>,
  }));
  return [decorated(before, 0, [removed]), decorated(after, 0, [added])];
}
