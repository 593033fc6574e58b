/** The tokeniser. A word is a run of letters and digits, as in SQLite's full-text index; all else is a sign. */

export interface Token {
  /** As printed. */
  text: string;
  start: number;
  end: number;
  isWord: boolean;
}

const WORDS = /[\p{L}\p{N}]+/gu;
const WORD = new RegExp(WORDS, 'uy');
const SIGN = /\S/uy;

/** Where a sticky pattern ends when it is tried at `start`: at `start` if it does not match. */
export function endOf(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : start;
}

/** The matches of a global pattern that is never empty. `matchAll` copies its pattern, which costs more than most searches. */
export function matchesOf(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches = [];
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) matches.push(match);
  return matches;
}

/** Words and single signs. A sign that the sticky `joiner` matches makes one token of the words on its two sides. */
export function tokenize(text: string, joiner?: RegExp): Token[] {
  const tokens: Token[] = [];
  for (let start = 0, end = 0; start < text.length; start = Math.max(end, start + 1)) {
    if (text[start] === ' ') continue;
    end = endOf(WORD, text, start);
    const isWord = end > start;
    if (!isWord) end = endOf(SIGN, text, start);
    while (isWord && joiner && text[end] !== ' ' && endOf(joiner, text, end) > end) {
      const next = endOf(WORD, text, end + 1);
      if (next === end + 1) break;
      end = next;
    }
    if (end > start) tokens.push({ text: text.slice(start, end), start, end, isWord });
  }
  return tokens;
}

export function wordTokens(text: string, joiner?: RegExp): Token[] {
  return tokenize(text, joiner).filter(({ isWord }) => isWord);
}

/** The words alone, in lower case. */
export function wordsIn(text: string): string[] {
  return text.toLowerCase().match(WORDS) ?? [];
}
