/** A sentence as words and marks. A bracket or a quotation is one token, so its commas split nothing. */
import { wordSet } from '../terms';
import type { Token as PlainToken } from '../tokens';

export interface Token extends Omit<PlainToken, 'isWord'> {
  /** Lower case. A bracket is "(", a dash "--"; a quotation keeps its marks. */
  word: string;
  /** A space stands before it. */
  spaced: boolean;
}

export const BRACKET = '(';
/** In capitals these are names, not grammar: "the AS". */
const ABBREVIATIONS = wordSet('AS IS IT AT AN TO SO BE');
/** A quotation, a mark, or a word with the signs that cling to it: `1,000`, `10:30`, `e.g.`, `a/b`. */
const PIECE = /["“][^"“”]{0,120}["”]|[()[\],;:—]|--|\S(?:[^\s()[\],;:—-]|-(?!-)|,(?=\d)|:(?=\S))*/g;

/** The tokens of `sentence` between two offsets, without the last full stop. */
export function tokenize(sentence: string, from = 0, to = sentence.length): Token[] {
  const tokens: Token[] = [];
  const open: number[] = [];
  let end = from;
  for (let text of sentence.slice(from, sentence[to - 1] === '.' ? to - 1 : to).match(PIECE) ?? []) {
    let start = sentence.indexOf(text, end);
    let word = text.toLowerCase();
    end = start + text.length;
    if (text === '(' || text === '[') {
      open.push(tokens.length);
      word = BRACKET;
    } else if (open.length > 0 && (text === ')' || text === ']')) {
      start = tokens.splice(open.pop() ?? 0)[0]?.start ?? start;
      text = sentence.slice(start, end);
      word = BRACKET;
    } else if (text === '—') {
      word = '--';
    } else if (text.length <= 2 && word !== text) {
      // "Host A"
      if (ABBREVIATIONS.has(text) || (text === 'A' && /\w $/.test(sentence.slice(0, start).slice(-2))))
        word = text;
    }
    tokens.push({ word, text, start, end, spaced: start > 0 && sentence[start - 1] === ' ' });
  }
  return tokens;
}

/** Empty beyond the ends. They are tested for, since the engine reads outside an array many times more slowly. */
export function wordAt(tokens: Token[], index: number): string {
  return index >= 0 && index < tokens.length ? (tokens[index] as Token).word : '';
}

export function lastWord(tokens: Token[]): string {
  return wordAt(tokens, tokens.length - 1);
}

/** A citation may be a noun, and then stays: "the rules in [RFC8126]". */
export function isRemark(tokens: Token[], index: number): boolean {
  const token = tokens[index];
  // "CP(CFG_REQUEST)" is one name.
  if (token?.word !== BRACKET || (!token.spaced && index > 0 && token.text !== '(s)')) return false;
  return !(
    token.text.startsWith('[') && /^(?:in|of|by|to|from|per|with|and)$/.test(wordAt(tokens, index - 1))
  );
}

export function withoutRemarks(tokens: Token[]): Token[] {
  return tokens.filter((_, index) => !isRemark(tokens, index));
}

export function isMark(word: string): boolean {
  return word === ',' || word === ';' || word === ':' || word === '--';
}

function isWord({ word }: Token): boolean {
  return !isMark(word) && word !== '.' && word !== '-';
}

export function trimMarks(tokens: Token[]): Token[] {
  return tokens.slice(Math.max(tokens.findIndex(isWord), 0), tokens.findLastIndex(isWord) + 1);
}

/** The tokens as the RFC prints them. */
export function printed(tokens: Token[]): string {
  let text = '';
  for (const token of trimMarks(tokens)) text += text && token.spaced ? ` ${token.text}` : token.text;
  return text;
}

/** The runs of tokens between commas or dashes. Each keeps the mark that ends it. */
export function chunksOf(tokens: Token[]): Token[][] {
  const chunks: Token[][] = [];
  let start = 0;
  for (let at = 0; at < tokens.length; at++)
    if (isMark(wordAt(tokens, at))) chunks.push(tokens.slice(start, (start = at + 1)));
  chunks.push(tokens.slice(start));
  return chunks;
}
