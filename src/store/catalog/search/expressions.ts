/**
 * FTS5 expressions. A token is letters and digits and always stands in quotes, so nothing that a user types
 * is ever syntax.
 */
import type { Level } from '../../../rfc/language/keywords';
import type { SearchTerm } from '../../../rfc/search/query';
import { isStopWord } from '../../../rfc/language/terms';
import { levelTag } from './schema';

/** A longer phrase is looked up by its most telling stretch, and then checked whole. */
const MAX_PHRASE_TOKENS = 6;

/** For the short tables, which have one row for each RFC and no joined pairs. */
export function spelledOut({ forms }: SearchTerm): string {
  return `(${forms.map(phraseOf).join(' OR ')})`;
}

/** The last word of one term, and then the first of the next. */
export function pairOf(first: SearchTerm, second: SearchTerm): string {
  return phraseOf([...(first.forms[0]?.slice(-1) ?? []), ...(second.forms[0]?.slice(0, 1) ?? [])]);
}

/** An expression that the rows must also match; nothing for no `levels`. */
export function ofLevels(levels: Level[] | undefined): string[] {
  return levels ? [`(${levels.map(levelTag).join(' OR ')})`] : [];
}

/** For the long tables. */
export function expressionOf(term: SearchTerm): string {
  const [tokens = []] = term.forms;
  const isSlow = tokens.length > 2 || (tokens.length === 2 && tokens.every(isCommon));
  if (term.required || !isSlow) return spelledOut(term);
  // "HTTP/1.1" goes by its joined pairs, http1 and 11, since half of all passages have a 1.
  const pairs = tokens.slice(1, MAX_PHRASE_TOKENS).map((token, place) => phraseOf([tokens[place] + token]));
  return `(${[pairs.join(' AND '), ...term.forms.slice(1).map(phraseOf)].join(' OR ')})`;
}

function phraseOf(tokens: string[]): string {
  const stretches = Array.from({ length: Math.max(1, tokens.length - MAX_PHRASE_TOKENS + 1) }, (_, start) =>
    tokens.slice(start, start + MAX_PHRASE_TOKENS),
  );
  const [telling = []] = stretches.sort((a, b) => a.filter(isCommon).length - b.filter(isCommon).length);
  return `"${telling.join(' ')}"`;
}

/** "the", "2" and "x" */
function isCommon(token: string): boolean {
  return /^(?:\d\d?|\w)$/.test(token) || isStopWord(token);
}
