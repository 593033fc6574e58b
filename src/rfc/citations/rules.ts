/** The requirements that a true quotation quotes. */
import type { Document, Requirement } from '../document/document';
import { letters } from '../language/wording';
import { readingsOf } from './readings';

/** Those whose keyword is among the quoted words: half a sentence does not cover the rule in its other half. */
export function quotedRules(
  { requirements }: Document,
  quote: string,
  sectionIndexes: number[],
): Requirement[] {
  const stretches = readingsOf(quote).flatMap((reading) =>
    reading.map((tokens) => letters(tokens.join(' '))),
  );
  return requirements.filter(({ sectionIndex, text, keywordSpan: [start, end] }) => {
    if (!sectionIndexes.includes(sectionIndex)) return false;
    const [before, keyword, after] = [
      letters(text.slice(0, start)),
      letters(text.slice(start, end)),
      letters(text.slice(end)),
    ];
    return stretches.some((stretch) => {
      for (let at = stretch.indexOf(keyword); at >= 0; at = stretch.indexOf(keyword, at + 1)) {
        const [left, right] = [stretch.slice(0, at), stretch.slice(at + keyword.length)];
        const agrees =
          (left.endsWith(before) || before.endsWith(left)) &&
          (right.startsWith(after) || after.startsWith(right));
        if (agrees && left + right !== '') return true;
      }
      return false;
    });
  });
}
