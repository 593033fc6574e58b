/** A sentence as words and marks. A bracket or a quotation is one token, so its commas split nothing. */
import { wordSet } from '../terms';
import { endOf, type Token as PlainToken, tokenize as plainTokens } from '../tokens';

export interface Token extends Omit<PlainToken, 'isWord'> {
  /** Lower case. A bracket is "(", a dash "--"; a quotation keeps its marks. */
  word: string;
  /** A space stands before it. */
  spaced: boolean;
}

/** All that telling a word's class needs of a token. */
export type Word = Pick<Token, 'word' | 'text'>;

export const BRACKET = '(';
const MAX_QUOTATION = 120;
/** In capitals these are names, not grammar: "the AS". */
const ABBREVIATIONS = wordSet('AS IS IT AT AN TO SO BE');

const MARK = /[()[\],;:—]|--/y;
/** The marks that end a word. `1,000`, `10:30`, `e.g.` and `a/b` are words. */
const WORD_END = /[()[\];—]|--|,(?!\d)|:(?!\S)/y;
const QUOTATION = new RegExp(`["“][^"“”]{0,${MAX_QUOTATION}}["”]`, 'y');

/** The plain tokens, grouped into quotations, marks, and words with the signs that cling to them. */
function piecesOf(text: string): { start: number; end: number }[] {
  const pieces: PlainToken[] = [];
  let isOpen = false;
  for (const token of plainTokens(text)) {
    const { start, isWord } = token;
    const last = pieces.at(-1);
    if (last && start < last.end) continue;
    if (isOpen && last?.end === start && (isWord || endOf(WORD_END, text, start) === start)) {
      last.end = token.end;
      continue;
    }
    const closed = isWord ? start : Math.max(endOf(QUOTATION, text, start), endOf(MARK, text, start));
    isOpen = closed === start;
    if (!isOpen) token.end = closed;
    pieces.push(token);
  }
  return pieces;
}

/** The tokens of `sentence` between two offsets, without the last full stop. */
export function tokenize(sentence: string, from = 0, to = sentence.length): Token[] {
  const tokens: Token[] = [];
  const open: number[] = [];
  const add = (start: number, end: number, word?: string): void => {
    const text = sentence.slice(start, end);
    // "Host A"
    const isName =
      ABBREVIATIONS.has(text) || (text === 'A' && /\w $/.test(sentence.slice(Math.max(start - 2, 0), start)));
    const folded = isName ? text : text.toLowerCase();
    tokens.push({ word: word ?? folded, text, start, end, spaced: sentence[start - 1] === ' ' });
  };
  for (const span of piecesOf(sentence.slice(from, sentence[to - 1] === '.' ? to - 1 : to))) {
    const start = from + span.start;
    const piece = sentence.slice(start, from + span.end);
    const opener = piece === ')' || piece === ']' ? open.pop() : undefined;
    if (piece === '(' || piece === '[') open.push(tokens.length);
    if (opener !== undefined) add(tokens.splice(opener)[0]?.start ?? start, start + 1, BRACKET);
    else add(start, start + piece.length, piece === '—' ? '--' : piece === '[' ? BRACKET : undefined);
  }
  return tokens;
}

export function wordAt(tokens: Word[], index: number): string {
  return tokens[index]?.word ?? '';
}

/** A citation may be a noun, and then stays: "the rules in [RFC8126]". */
export function isRemark(tokens: Token[], index: number): boolean {
  const token = tokens[index];
  // "CP(CFG_REQUEST)" is one name.
  if (token?.spaced === false && index > 0 && token.text !== '(s)') return false;
  return (
    token?.word === BRACKET &&
    !(token.text.startsWith('[') && /^(?:in|of|by|to|from|per|with|and)$/.test(wordAt(tokens, index - 1)))
  );
}

export function withoutRemarks(tokens: Token[]): Token[] {
  return tokens.filter((_, index) => !isRemark(tokens, index));
}

export function isMark(word: string): boolean {
  return word === ',' || word === ';' || word === ':' || word === '--';
}

export function trimMarks(tokens: Token[]): Token[] {
  const isWord = (token: Token): boolean => !isMark(token.word) && token.word !== '.' && token.word !== '-';
  return tokens.slice(Math.max(tokens.findIndex(isWord), 0), tokens.findLastIndex(isWord) + 1);
}

/** The tokens as the RFC prints them. */
export function printed(tokens: Token[]): string {
  return trimMarks(tokens)
    .map((token, index) => (index > 0 && token.spaced ? ` ${token.text}` : token.text))
    .join('');
}

/** The runs of tokens between commas or dashes. Each keeps the mark that ends it. */
export function chunksOf(tokens: Token[]): Token[][] {
  const chunks: Token[][] = [[]];
  for (const token of tokens) {
    chunks.at(-1)?.push(token);
    if (isMark(token.word)) chunks.push([]);
  }
  return chunks;
}
