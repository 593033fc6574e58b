/** The first step: the requirements that share the most telling words with a statement, by BM25. */
import type { Requirement } from '../../document/document';
import type { Found, QueryTerm } from '../../language/text-index';
import { shortFormsIn } from '../passages/abbreviations';
import { synonymsOf } from './reading/synonyms';
import { partsOf, type Token } from './reading/tokens';
import { dimensionsOf, pairsOf, type RuleIndex } from './rule-index';

/** A term of the statement. */
export interface Sought extends Required<QueryTerm> {
  token: Token;
}

/** What each counts for beside a word of the statement itself. */
const SYNONYM = 0.7;
const PAIR = 0.35;
const MEASURE = 0.7;
const PART_OF_NAME = 0.6;

export function soughtTerms(index: RuleIndex, tokens: Token[]): Sought[] {
  const shortForms = shortFormsIn(partsOf(tokens), index.abbreviations);
  const sought = new Map<string, Sought>();
  const add = (term: string, token: Token, share: number): void => {
    if ((sought.get(term)?.share ?? 0) >= share) return;
    const forms = new Map([[term, 1]]);
    for (const synonym of token.whole ? [] : synonymsOf(term))
      if (index.rules.has(synonym)) forms.set(synonym, SYNONYM);
    for (const { long, short } of shortForms) if (long.includes(term)) forms.set(short, SYNONYM);
    // "unmasked" is about masking.
    if (/^un[a-z]{4}/.test(term) && token.word.endsWith('ed') && synonymsOf(term).length === 0)
      forms.set(term.slice(2), SYNONYM);
    sought.set(term, { term, token, forms, share });
  };
  for (const token of tokens) {
    const named = token.whole !== undefined && index.rules.has(token.whole);
    if (token.whole && named) add(token.whole, token, 1);
    for (const part of token.parts)
      add(part, token, named ? PART_OF_NAME / Math.sqrt(token.parts.length) : 1);
  }
  return [...sought.values()];
}

/** The best `limit` requirements that share a term with the statement, best first. */
export function find(
  index: RuleIndex,
  tokens: Token[],
  sought: Sought[],
  keep: (requirement: Requirement) => boolean,
  limit: number,
): Found<Requirement>[] {
  const pairs = [...new Set(pairsOf(tokens))].map((term) => ({ term, share: PAIR }));
  const measures = [...new Set(dimensionsOf(tokens))].map((term) => ({ term, share: MEASURE }));
  return index.rules.rank([...sought, ...pairs, ...measures], limit, keep);
}
