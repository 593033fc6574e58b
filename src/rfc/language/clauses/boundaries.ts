/** Where the clause of each keyword starts and ends in its sentence. */
import { type Opening, readOpening } from './opening';
import { type Token, wordAt } from './tokens';
import { mainVerb } from './verbs';
import { CONJUNCTIONS } from './words';

export type Span = [number, number];

export interface ClauseFrame {
  opening: Opening;
  /** Where the keyword stands among the tokens, and where its clause starts. */
  keyword: Span;
  start: number;
  /** Where the stretch between semicolons starts. */
  partStart: number;
  /** An earlier keyword stands in that stretch. */
  afterKeyword: boolean;
}

export const ADJECTIVE = /^(?:required|recommended|optional)\.?$/;

/** After the last ";" or ":". The colon of "Flags: MUST be zero", or one inside a condition, ends nothing. */
function startOfPart(tokens: Token[], keyword: number): number {
  let start = 0;
  for (const [at, { word }] of tokens.slice(0, keyword).entries()) {
    const isColon = word === ':' && at < keyword - 1 && !/^(?:if|when)$/.test(wordAt(tokens, start));
    if (word === ';' || isColon || (word.endsWith('.') && ADJECTIVE.test(word))) start = at + 1;
  }
  return start;
}

export function frameClauses(tokens: Token[], keywords: Span[]): ClauseFrame[] {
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
  const link = front.findLastIndex(({ word }, at) => {
    const next = wordAt(front, at + 1) === ',' ? wordAt(front, at + 2) : wordAt(front, at + 1);
    return (
      CONJUNCTIONS.has(word) &&
      word !== 'or' &&
      /^(?:if|when|unless|upon|once|after|for|in)$/.test(next) &&
      front.slice(at + 2).some((token) => token.word === ',')
    );
  });
  return link < 0 ? front.length : link;
}

/** From a keyword to the next clause, or to a semicolon that separates no items of a list. */
export function wordsAfter(
  tokens: Token[],
  { keyword, opening }: ClauseFrame,
  next: ClauseFrame | undefined,
): { after: Token[]; isCutShort: boolean } {
  const rest = tokens.slice(keyword[1], next?.start);
  const mark = rest.findIndex(({ word }) => word === ';' || word === ':');
  const after = wordAt(rest, mark) === ';' ? rest.slice(0, mark) : rest;
  // In "The fields that MUST be sent are listed below", the keyword's clause ends before "are".
  const verb = opening.kind === 'relative' && mainVerb(opening.front) < 0 ? mainVerb(after) : -1;
  return { after: verb > 1 ? after.slice(0, verb) : after, isCutShort: next !== undefined && after === rest };
}
