/** The other names that a text itself gives to things: "maximum segment size (MSS)". */
import { isStopWord, stem, stems } from '../../language/terms';
import { wordsIn } from '../../language/tokens';
import { groupBy } from '../../support/collections';

const SHORT_FORM = / \(([A-Z]{2,6})s?\)/g;
const NUMBERED = /^[a-z]{2,30}\d+$/;
const LONGEST_LONG_FORM = 100;
/** In stems. Longer titles are no names of things. */
const LONGEST = { member: 2, kind: 3 };

/** By the stems of a name, with spaces between: those of the other name. */
export function aliasesIn(texts: string[]): Map<string, string> {
  const aliases = new Map<string, string>();
  for (const text of texts.filter((each) => each.includes(' ('))) {
    for (const { 1: short = '', index } of text.matchAll(SHORT_FORM)) {
      const before = wordsIn(text.slice(Math.max(0, index - LONGEST_LONG_FORM), index));
      const [one, other] = [longFormOf(short.toLowerCase(), before), stem(short.toLowerCase())];
      if (!one) continue;
      if (!aliases.has(one)) aliases.set(one, other);
      if (!aliases.has(other)) aliases.set(other, one);
    }
  }
  return aliases;
}

/** Words that lead to others without meaning the same: "Ping" to the "Control Frames" above it, "RSV" to RSV1. */
export function relatedIn(titles: [own: string, around: string][], terms: string[]): Map<string, string[]> {
  const filed = titles
    .filter(([, around]) => around.endsWith('s'))
    .map(([own, around]) => [stems(own), stems(around)] as const)
    .filter(([member, kind]) => member.length <= LONGEST.member && kind.length <= LONGEST.kind)
    .map((pair) => pair.map((words) => words.join(' ')));
  const numbered = terms
    .filter((term) => NUMBERED.test(term))
    .map((term) => [stem(term.replace(/\d/g, '')), term]);
  const groups = groupBy([...numbered, ...filed], ([from = '']) => from);
  return new Map([...groups].map(([from, links]) => [from, links.map(([, to = '']) => to)]));
}

/** The stems of the last words, if their initials are these letters. A stop word may give one or not: "Time to Live (TTL)". */
function longFormOf(letters: string, words: string[]): string | undefined {
  let at = words.length;
  for (let left = letters.length; left > 0;) {
    const word = words[--at];
    if (word?.[0] === letters[left - 1]) left--;
    else if (!word || !isStopWord(word)) return undefined;
  }
  return words.slice(at).map(stem).join(' ');
}
