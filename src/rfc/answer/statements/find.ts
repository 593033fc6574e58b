/** The first step: the requirements that share the most telling words with a statement, by BM25. */
import type { Requirement } from '../../document/document';
import { shortFormsIn } from './abbreviations';
import { synonymsOf } from './language/synonyms';
import { partsOf, type Token } from './language/tokens';
import { dimensionsOf, pairsOf, type SearchIndex } from './search-index';

/** A term of the statement. */
export interface Sought {
  term: string;
  token: Token;
  /** The terms that count as it, itself too, each with how fully it counts. */
  forms: Map<string, number>;
  /** Less than 1 for a part of a name. */
  share: number;
}

interface Found {
  requirement: Requirement;
  /** Its place in the index. */
  place: number;
  score: number;
}

/** BM25's k1. */
const SATURATION = 0.9;
/** What each counts for beside a word of the statement itself. */
const SYNONYM = 0.7;
const PAIR = 0.35;
const MEASURE = 0.7;
const PART_OF_NAME = 0.6;

export function soughtTerms(index: SearchIndex, tokens: Token[]): Sought[] {
  const shortForms = shortFormsIn(partsOf(tokens), index.abbreviations);
  const sought = new Map<string, Sought>();
  const add = (term: string, token: Token, share: number): void => {
    if ((sought.get(term)?.share ?? 0) >= share) return;
    const forms = new Map([[term, 1]]);
    for (const synonym of token.whole ? [] : synonymsOf(term))
      if (index.postings.has(synonym)) forms.set(synonym, SYNONYM);
    for (const { long, short } of shortForms) if (long.includes(term)) forms.set(short, SYNONYM);
    // "unmasked" is about masking.
    if (/^un[a-z]{4}/.test(term) && token.word.endsWith('ed') && synonymsOf(term).length === 0)
      forms.set(term.slice(2), SYNONYM);
    sought.set(term, { term, token, forms, share });
  };
  for (const token of tokens) {
    const named = token.whole !== undefined && index.postings.has(token.whole);
    if (token.whole && named) add(token.whole, token, 1);
    for (const part of token.parts)
      add(part, token, named ? PART_OF_NAME / Math.sqrt(token.parts.length) : 1);
  }
  return [...sought.values()];
}

/** BM25's inverse document frequency. */
export function rarity({ postings, requirements }: SearchIndex, term: string): number {
  const holders = (postings.get(term)?.length ?? 0) / 2;
  return Math.log(1 + (requirements.length - holders + 0.5) / (holders + 0.5));
}

/** The best `limit` requirements that share a term with the statement, best first. */
export function find(
  index: SearchIndex,
  tokens: Token[],
  sought: Sought[],
  keep: (requirement: Requirement) => boolean,
  limit: number,
): Found[] {
  const scores = new Float32Array(index.requirements.length);
  const best = new Float32Array(scores.length);
  const pairs = [...new Set(pairsOf(tokens))].map((term) => ({
    term,
    forms: new Map([[term, 1]]),
    share: PAIR,
  }));
  const measures = [...new Set(dimensionsOf(tokens))].map((term) => ({
    term,
    forms: new Map([[term, 1]]),
    share: MEASURE,
  }));
  for (const { term, forms, share } of [...sought, ...pairs, ...measures]) {
    best.fill(0);
    for (const [form, likeness] of forms) {
      // A rare synonym of a common word says no more than that word.
      const weight = share * likeness * Math.min(rarity(index, term), rarity(index, form));
      const list = index.postings.get(form) ?? [];
      for (let at = 0; at < list.length; at += 2) {
        const place = list[at] ?? 0;
        const count = list[at + 1] ?? 0;
        const gain = (weight * count * (SATURATION + 1)) / (count + SATURATION) - (best[place] ?? 0);
        if (gain <= 0) continue;
        best[place] = (best[place] ?? 0) + gain;
        scores[place] = (scores[place] ?? 0) + gain;
      }
    }
  }
  const found: Found[] = [];
  index.requirements.forEach((requirement, place) => {
    const score = scores[place] ?? 0;
    if (score <= (found[limit - 1]?.score ?? 0) || !keep(requirement)) return;
    found.splice(found.findLastIndex((other) => other.score >= score) + 1, 0, { requirement, place, score });
    found.splice(limit);
  });
  return found;
}
