/**
 * FTS5 expressions. A token is letters and digits and always stands in quotes, so nothing that a user types
 * is ever syntax. FTS5 walks every row of every token that it is given, so the long tables get only a few.
 */
import type { Level } from '../../rfc/document/document';
import type { Term } from '../../rfc/answer/search/query';
import type { Weighted } from '../../rfc/answer/search/relevance';
import { compoundsAt, isStopWord, joined } from '../../rfc/language/terms';
import { wordTokens } from '../../rfc/language/tokens';
import { levelTag, rfcTag } from './schema';

/** The tokens of one expression on a long table. */
const MAX_TOKENS = 8;
/** A longer phrase is looked up by its most telling stretch, and then checked whole. */
const MAX_PHRASE_TOKENS = 6;

/**
 * Each pair of words that a text writes as one, joined: "HTTP/1.1" gives http1 and 11. Indexed beside the text,
 * they let "keepalive" find "keep-alive", and make a compound as quick to look up as a word.
 */
export function joinedPairs(text: string): string {
  const pairs = wordTokens(text).flatMap((_, at, words) => compoundsAt(text, words, at)[0] ?? []);
  return [...new Set(pairs)].map(joined).join(' ');
}

/** For the short tables, which have one row for each RFC and no joined pairs. */
export function spelledOut({ forms }: Term): string {
  return forms.map(phraseOf).join(' OR ');
}

export function anyOf(terms: Term[]): string {
  return `(${terms.map(expressionOf).join(' OR ')})`;
}

export function allOf(terms: Term[]): string {
  return terms.map(expressionOf).join(' AND ');
}

/** An expression that the rows must also match; nothing for no `levels`. */
export function ofLevels(levels: Level[] | undefined): string[] {
  return levels ? [`(${levels.map(levelTag).join(' OR ')})`] : [];
}

export function inRfcs(rfcs: number[]): string {
  return `(${rfcs.map(rfcTag).join(' OR ')})`;
}

function expressionOf(term: Term): string {
  const [tokens = []] = term.forms;
  const isSlow = tokens.length > 2 || (tokens.length === 2 && tokens.every(isCommon));
  if (term.required || !isSlow) return `(${spelledOut(term)})`;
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

/** The rarest of the terms that `keeps` picks, as many as MAX_TOKENS allows. */
function rarest({ query, shares }: Weighted, keeps: (term: Term) => boolean): Term[] {
  const shareOf = (term: Term): number => shares[query.terms.indexOf(term)] ?? 0;
  let tokens = 0;
  return query.terms
    .filter(keeps)
    .sort((a, b) => shareOf(b) - shareOf(a))
    .filter(({ forms }) => (tokens += Math.min(forms[0]?.length ?? 0, MAX_PHRASE_TOKENS)) <= MAX_TOKENS);
}

/** The terms that rank rows. A phrase ranks by its words: bm25 would first count it in the whole table. */
export function rankingTerms(weighted: Weighted): Term[] {
  const isWord = (tokens: string[]): boolean => tokens.length === 1 && !tokens.some(isCommon);
  return rarest(weighted, ({ required, forms }) => !required || forms.every(isWord));
}

export function requiredTerms(weighted: Weighted): Term[] {
  return rarest(weighted, ({ required }) => required === true);
}
