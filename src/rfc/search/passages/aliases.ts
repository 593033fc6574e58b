/** The other names that a text itself gives to things: "maximum segment size (MSS)", "404 (Not Found)". */
import { isStopWord, stem } from '../../language/terms';
import { wordsIn } from '../../language/tokens';

/** By the stems of a name, with spaces between: those of the other name. */
export type Aliases = Map<string, string>;

const BRACKETED = / \(([\w -]{2,40})\)/g;
const SHORT_FORM = /^([A-Z]{2,6})s?$/;
const LONGEST_LONG_FORM = 100;
/** "404 (Not Found)" */
const CODE_BEFORE = /(?:^| )(\d{3,4})$/;
const NAME_OF_CODE = /^[A-Z][a-z]+(?: [A-Za-z]+){1,4}$/;
/** "FLOW_CONTROL_ERROR (0x03)" */
const CONSTANT_BEFORE = /(?:^| )([A-Za-z]+(?:_[A-Za-z]+){1,5})$/;
const VALUE = /^(?:0x[\da-f]+|\d{2,5})$/i;

export function aliasesIn(texts: string[]): Aliases {
  const aliases: Aliases = new Map();
  for (const text of texts.filter((each) => each.includes(' ('))) {
    for (const { 1: inside = '', index } of text.matchAll(BRACKETED)) {
      const names = namesAt(text.slice(Math.max(0, index - LONGEST_LONG_FORM), index), inside);
      if (!names) continue;
      const [one = '', other = ''] = names.map((name) => wordsIn(name).map(stem).join(' '));
      if (!aliases.has(one)) aliases.set(one, other);
      if (!aliases.has(other)) aliases.set(other, one);
    }
  }
  return aliases;
}

function namesAt(before: string, inside: string): [string, string] | undefined {
  const letters = SHORT_FORM.exec(inside)?.[1];
  const other = letters
    ? longFormOf(letters.toLowerCase(), wordsIn(before))
    : NAME_OF_CODE.test(inside)
      ? CODE_BEFORE.exec(before)?.[1]
      : VALUE.test(inside) && CONSTANT_BEFORE.exec(before)?.[1];
  return other ? [other, letters ?? inside] : undefined;
}

/** The last words, if their initials are these letters. A stop word may give one or not: "Time to Live (TTL)". */
function longFormOf(letters: string, words: string[]): string | undefined {
  let at = words.length;
  for (let left = letters.length; left > 0;) {
    const word = words[--at];
    if (word?.[0] === letters[left - 1]) left--;
    else if (!word || !isStopWord(word)) return undefined;
  }
  return words.slice(at).join(' ');
}
