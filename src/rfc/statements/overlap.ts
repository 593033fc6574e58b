/** How much of a statement a rule accounts for, and how much of a rule the statement speaks to. */
import { stem } from '../words';
import { shortFormsIn } from './abbreviations';
import { rarity, type Sought } from './find';
import { actOf } from './language/acts';
import { isName, termsOf, type Token } from './language/tokens';
import type { SearchIndex } from './search-index';

/** Words that any rule of any protocol may hold. */
const COMMON = new Set(
  `message field header value data implementation protocol request response client server endpoint specify
  define describe section document follow present case code type status`
    .split(/\s+/)
    .map(stem),
);
const COMMON_WEIGHT = 0.4;
const VERB_WEIGHT = 0.55;
const NUMBER_WEIGHT = 0.3;
const PART_OF_OTHER_NAME = 0.5;
const LEAST_WEIGHT = 0.25;

/** For `share`: whether a term stands among some words. */
export function among(tokens: Token[]): (term: string) => number {
  const terms = new Set(termsOf(tokens));
  return (term) => Number(terms.has(term));
}

/** The terms of one statement, weighed against one document. */
export class Overlap {
  private readonly likeness = new Map<string, number>();
  private readonly parts = new Map<Token[], Overlap>();

  constructor(
    private readonly index: SearchIndex,
    readonly sought: Sought[],
  ) {
    for (const { forms } of sought) {
      for (const [form, likeness] of forms)
        this.likeness.set(form, Math.max(likeness, this.likeness.get(form) ?? 0));
    }
  }

  /** From 0 to 1: how much a term tells about which rule is meant. */
  private weight(term: string, token: Token): number {
    const rare = LEAST_WEIGHT + ((1 - LEAST_WEIGHT) * rarity(this.index, term)) / rarity(this.index, '');
    if (COMMON.has(term)) return Math.min(rare, COMMON_WEIGHT);
    if (/^\d/.test(term) && !this.index.postings.has(term)) return NUMBER_WEIGHT;
    return actOf(token.word) ? Math.min(rare, VERB_WEIGHT) : rare;
  }

  /** The same terms, but only those of some of the statement's words. */
  within(tokens: Token[]): Overlap {
    let part = this.parts.get(tokens);
    if (!part) {
      const isAmong = among(tokens);
      part = new Overlap(
        this.index,
        this.sought.filter(({ term }) => isAmong(term)),
      );
      this.parts.set(tokens, part);
    }
    return part;
  }

  /** The share of the statement's weight that no rule of the document holds. */
  foreignShare(): number {
    return 1 - this.share((term) => Number(this.index.postings.has(term)));
  }

  /** How fully the statement holds a term of a rule. */
  private holds(term: string): number {
    return this.likeness.get(term) ?? 0;
  }

  /** The weight of some words of a rule, and how much of it is in the statement. */
  ofRule(tokens: Token[]): { shared: number; total: number } {
    const shortened = shortFormsIn(
      tokens.flatMap(({ parts }) => parts),
      this.index.abbreviations,
    ).flatMap(({ long, short }) => (this.holds(short) ? long : []));
    const seen = new Set<string>();
    let [shared, total] = [0, 0];
    for (const token of tokens) {
      const whole = token.whole ? this.holds(token.whole) : 0;
      // MinInterval is not MaxInterval, however many parts they share.
      const isOtherName = isName(token) && token.parts.some((part) => !this.holds(part));
      for (const part of token.parts) {
        if (seen.has(part)) continue;
        seen.add(part);
        const weight = this.weight(part, token) / Math.sqrt(token.parts.length);
        total += weight;
        shared +=
          weight *
          Math.max(
            whole,
            this.holds(part) * (isOtherName ? PART_OF_OTHER_NAME : 1),
            shortened.includes(part) ? 1 : 0,
          );
      }
    }
    return { shared, total };
  }

  /** The share of the statement's weight that is in a rule. `presence` says how fully that holds a term. */
  share(presence: (term: string) => number): number {
    let [shared, total] = [0, 0];
    for (const { term, token, forms, share } of this.sought) {
      const weight = this.weight(term, token) * share;
      let best = 0;
      for (const [form, likeness] of forms) best = Math.max(best, likeness * presence(form));
      total += weight;
      shared += weight * best;
    }
    return total === 0 ? 0 : shared / total;
  }
}
