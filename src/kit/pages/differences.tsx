/** Two wordings of one passage, each whole, with the words marked that the other lacks. */
import { diffArrays } from 'diff';
import type { Child } from 'hono/jsx';
import { type Decoration, decorated } from './layers';

const TOKEN = /[\p{L}\p{N}]+|\S/gu;
/** Past so many differing words, the marks would show nothing, and take long to find. */
const MAX_EDITS = 300;

export function differences(before: string, after: string): [before: Child, after: Child] {
  const [old, current] = [[...before.matchAll(TOKEN)], [...after.matchAll(TOKEN)]];
  const words = (tokens: RegExpExecArray[]): string[] => tokens.map(([word]) => word);
  const edits = diffArrays(words(old), words(current), { maxEditLength: MAX_EDITS }) ?? [];
  const changes = (tokens: RegExpExecArray[], side: 'added' | 'removed'): Decoration[] => {
    const wrap = (text: Child): Child => (side === 'added' ? <ins>{text}</ins> : <del>{text}</del>);
    let at = 0;
    return edits.flatMap((edit) => {
      if ((edit.added || edit.removed) && !edit[side]) return [];
      const [first, last] = [tokens[at], tokens[at + edit.count - 1]];
      at += edit.count;
      return edit[side] && first && last
        ? { start: first.index, end: last.index + last[0].length, wrap }
        : [];
    });
  };
  return [decorated(before, 0, [changes(old, 'removed')]), decorated(after, 0, [changes(current, 'added')])];
}
