/** Where the clause of each keyword starts and ends in its sentence. */
import { type Opening, readOpening } from './opening';
import { type Token, wordAt } from './tokens';

export type KeywordSpan = [number, number];

export interface ClauseFrame {
  opening: Opening;
  /** Where the keyword stands among the tokens, and where its clause starts. */
  keyword: KeywordSpan;
  start: number;
  /** Where the stretch between semicolons starts. */
  partStart: number;
  /** An earlier keyword stands in that stretch. */
  afterKeyword: boolean;
}

/** After the last ";" or ":". The colon of "Flags: MUST be zero", or one inside a condition, ends nothing. */
function startOfPart(tokens: Token[], keyword: number): number {
  let start = 0;
  for (const [at, { word }] of tokens.slice(0, keyword).entries()) {
    const isColon = word === ':' && at < keyword - 1 && !/^(?:if|when)$/.test(wordAt(tokens, start));
    if (word === ';' || isColon) start = at + 1;
  }
  return start;
}

export function frameClauses(tokens: Token[], keywords: KeywordSpan[]): ClauseFrame[] {
  return keywords.map((keyword, index) => {
    const partStart = startOfPart(tokens, keyword[0]);
    const previousEnd = keywords[index - 1]?.[1] ?? 0;
    const from = Math.max(partStart, previousEnd);
    const afterKeyword = previousEnd > partStart;
    const opening = readOpening(tokens.slice(from, keyword[0]), afterKeyword);
    return { opening, keyword, partStart, afterKeyword, start: from + ownFrontStart(opening, afterKeyword) };
  });
}

/** In "… MUST send it, and if it fails, it MAY", the second clause starts at "and if". */
function ownFrontStart({ front }: Opening, afterKeyword: boolean): number {
  if (!afterKeyword) return 0;
  const link = front.findLastIndex(
    ({ word }, at) =>
      (word === 'and' || word === 'but') &&
      /^(?:,|if|when|unless|upon|once|after|for|in)$/.test(wordAt(front, at + 1)) &&
      front.slice(at + 2).some((token) => token.word === ','),
  );
  return link < 0 ? front.length : link;
}

/** From a keyword to the next clause, or to a semicolon that separates no items of a list. */
export function wordsAfter(
  tokens: Token[],
  { keyword }: ClauseFrame,
  next: ClauseFrame | undefined,
): { after: Token[]; isCutShort: boolean } {
  const rest = tokens.slice(keyword[1], next?.start);
  const mark = rest.findIndex(({ word }) => word === ';' || word === ':');
  const after = wordAt(rest, mark) === ';' ? rest.slice(0, mark) : rest;
  return { after, isCutShort: next !== undefined && after === rest };
}
