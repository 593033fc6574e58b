/** Where a query's words stand in a snippet, for a page to mark them. */
import { compoundsIn, joined, stem } from '../language/terms';
import { wordTokens } from '../language/tokens';
import type { Query } from './query';

/** In the order of the text. */
export function marksIn({ terms }: Query, text: string): { start: number; end: number }[] {
  const forms = terms.flatMap((term) => term.forms.map((words) => words.map(stem)));
  const words = wordTokens(text);
  const stems = words.map((word) => stem(word.text.toLowerCase()));
  return words.flatMap(({ start }, at) => {
    const runs = forms.filter((form) => form.every((each, offset) => stems[at + offset] === each));
    const ends = runs.map(({ length }) => words[at + length - 1]?.end ?? start);
    // "keepalive" marks "keep-alive".
    const [compound = ''] = compoundsIn(text.slice(start, words[at + 2]?.end));
    if (forms.some((form) => form.join() === stem(joined(compound)))) ends.push(start + compound.length);
    return ends.length > 0 ? { start, end: Math.max(...ends) } : [];
  });
}
