/** Whether a verdict on a sentence would still hold by an erratum's corrected text. */
import { oneLine } from '../document/blocks';
import { splitSentences } from '../language/sentences';
import { stems } from '../language/terms';

/** The words that a verdict turns on: keywords, negations, limits, conditions, numbers and names. */
const DECISIVE =
  /\b(?:[A-Z][A-Z\d_]+|\d+|[a-z]+_\w+|must|shall|should|may|not|no|never|only|unless|except|if|when|more|less|least|most|before|after|or)\b/g;
/** A slip of the pen changes a word or two; more than that is another rule. */
const MOST_WORDS_CHANGED = 2;

function decisiveWords(sentence: string): string {
  return sentence.match(DECISIVE)?.join(' ') ?? '';
}

function changedWords(sentence: string, corrected: string): string[] {
  const [before, after] = [new Set(stems(sentence)), new Set(stems(corrected))];
  return [...before, ...after].filter((word) => before.has(word) !== after.has(word));
}

/** True when the corrected text has the sentence again, with nothing changed that the statement speaks of. */
export function survivesCorrection(sentence: string, corrected: string, statement: string): boolean {
  const said = new Set(stems(statement));
  return splitSentences(oneLine(corrected)).some(({ text }) => {
    if (decisiveWords(text) !== decisiveWords(sentence)) return false;
    const changed = changedWords(sentence, text);
    return changed.length <= MOST_WORDS_CHANGED && !changed.some((word) => said.has(word));
  });
}
