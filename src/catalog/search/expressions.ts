/**
 * FTS5 expressions. A token is letters and digits and always stands in quotes, so nothing that a user types
 * is ever syntax. FTS5 walks every row of every token that it is given, so the long tables get only a few.
 */
import type { Level } from '../../rfc/document';
import type { Term } from '../../rfc/search/query';
import type { Weighted } from '../../rfc/search/relevance';
import { stems } from '../../rfc/words';
import { levelTag, rfcTag } from './schema';

/** What an expression may cost, counting 1 for a word, and more for a token that half of all passages have. */
const BUDGET = 10;
const COMMON_TOKEN_COST = 3;
/** A longer phrase is looked up by its most telling stretch, and then checked whole. */
const MAX_PHRASE_TOKENS = 6;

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

function expressionOf({ forms }: Term): string {
  return `(${forms.map((tokens) => `"${stretchOf(tokens).join(' ')}"`).join(' OR ')})`;
}

function stretchOf(tokens: string[]): string[] {
  const stretches = Array.from({ length: Math.max(1, tokens.length - MAX_PHRASE_TOKENS + 1) }, (_, start) =>
    tokens.slice(start, start + MAX_PHRASE_TOKENS),
  );
  return stretches.sort((a, b) => costOf(a) - costOf(b))[0] ?? [];
}

/** "the", "2" and "x" are common. */
function costOf(tokens: string[]): number {
  const isCommon = (token: string): boolean => /^(?:\d\d?|\w)$/.test(token) || stems(token).length === 0;
  return tokens.reduce((cost, token) => cost + (isCommon(token) ? COMMON_TOKEN_COST : 1), 0);
}

/** The first term, and those of the others that the budget allows. */
function affordable(terms: Term[]): Term[] {
  let spent = 0;
  return terms.filter(({ forms }, place) => {
    const cost = costOf(stretchOf(forms[0] ?? []));
    if (place > 0 && spent + cost > BUDGET) return false;
    spent += cost;
    return true;
  });
}

function rarestFirst({ query, shares }: Weighted): Term[] {
  const shareOf = (term: Term): number => shares[query.terms.indexOf(term)] ?? 0;
  return query.terms.toSorted((a, b) => shareOf(b) - shareOf(a));
}

/** The terms that rank rows. A phrase ranks by its words: bm25 would first count it in the whole table. */
export function rankingTerms(weighted: Weighted): Term[] {
  const isWord = ({ required, forms }: Term): boolean => !required || costOf(forms.flat()) === 1;
  return affordable(rarestFirst(weighted).filter(isWord));
}

export function requiredTerms(weighted: Weighted): Term[] {
  return affordable(rarestFirst(weighted).filter(({ required }) => required));
}
