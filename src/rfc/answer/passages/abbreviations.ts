/** The short forms that a document declares: "maximum segment size (MSS)". */
import { passages } from '../../document/blocks';
import { derived } from '../../support/derived';
import type { Document } from '../../document/document';
import { stem, stems } from '../../language/terms';

/** The long forms, as stems, by their first stem. */
export type Abbreviations = Map<string, { long: string[]; short: string }[]>;

const SHORT_FORM = / \(([A-Z]{2,6})s?\)/g;
const LONGEST_LONG_FORM = 100;

export const abbreviationsOf = derived(({ sections }: Document): Abbreviations => {
  const abbreviations: Abbreviations = new Map();
  const seen = new Set<string>();
  for (const passage of sections.flatMap(({ title, blocks }) => [title, ...passages(blocks)])) {
    for (const { 1: letters = '', index } of passage.matchAll(SHORT_FORM)) {
      const short = letters.toLowerCase();
      if (seen.has(short)) continue;
      const long = stems(passage.slice(Math.max(0, index - LONGEST_LONG_FORM), index)).slice(-short.length);
      const [first] = long;
      if (!first || long.map((word) => word[0]).join('') !== short) continue;
      seen.add(short);
      abbreviations.set(first, [...(abbreviations.get(first) ?? []), { long, short: stem(short) }]);
    }
  }
  return abbreviations;
});

/** The abbreviations of the long forms that stand among some stems, with the stems of each. */
export function shortFormsIn(
  words: string[],
  abbreviations: Abbreviations,
): { long: string[]; short: string }[] {
  return words.flatMap(
    (word, at) =>
      abbreviations
        .get(word)
        ?.filter(({ long }) => long.every((part, offset) => words[at + offset] === part)) ?? [],
  );
}
