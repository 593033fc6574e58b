/** How much of a statement a rule accounts for, and how much of a rule the statement speaks to. */
import { derived } from '../../support/derived';
import { stem } from '../../language/terms';
import { shortFormsIn } from '../passages/abbreviations';
import type { Sought } from './find';
import { actOf } from './reading/acts';
import { isName, partsOf, termsOf, type Token } from './reading/tokens';
import type { RuleIndex } from './rule-index';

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
export const among = derived((tokens: Token[]): ((term: string) => number) => {
  const terms = new Set(termsOf(tokens));
  return (term) => Number(terms.has(term));
});

/** From 0 to 1: how much a term tells about which rule is meant. */
function weightOf(index: RuleIndex, term: string, token: Token): number {
  const rare = LEAST_WEIGHT + ((1 - LEAST_WEIGHT) * index.rules.rarity(term)) / index.rules.rarity();
  if (COMMON.has(term)) return Math.min(rare, COMMON_WEIGHT);
  if (/^\d/.test(term) && !index.rules.has(term)) return NUMBER_WEIGHT;
  return actOf(token.word) ? Math.min(rare, VERB_WEIGHT) : rare;
}

interface WeighedTerm {
  term: string;
  token: Token;
  weight: number;
  /** The abbreviation of the long form that it is a part of. */
  short?: string;
}

/** A rule's words are weighed once, however many statements it meets. */
const weighedTerms = derived((index: RuleIndex) =>
  derived((tokens: Token[]): WeighedTerm[] => {
    const shortForms = shortFormsIn(partsOf(tokens), index.abbreviations);
    const terms = new Map<string, WeighedTerm>();
    for (const token of tokens) {
      for (const term of token.parts.filter((part) => !terms.has(part))) {
        const weight = weightOf(index, term, token) / Math.sqrt(token.parts.length);
        terms.set(term, {
          term,
          token,
          weight,
          short: shortForms.find(({ long }) => long.includes(term))?.short,
        });
      }
    }
    return [...terms.values()];
  }),
);

/** The terms of one statement, weighed against one document. */
export class Overlap {
  /** The share of the statement's weight that no rule of the document holds. */
  readonly foreignShare: number;
  private readonly weights: number[];
  private readonly likeness = new Map<string, number>();

  /** The same, but of only some of the statement's words. */
  readonly within = derived(
    (tokens: Token[]): Overlap =>
      new Overlap(
        this.index,
        this.sought.filter(({ term }) => among(tokens)(term)),
      ),
  );

  constructor(
    private readonly index: RuleIndex,
    readonly sought: Sought[],
  ) {
    this.weights = sought.map(({ term, token, share }) => weightOf(index, term, token) * share);
    for (const { forms } of sought) {
      for (const [form, likeness] of forms) this.likeness.set(form, Math.max(likeness, this.holds(form)));
    }
    this.foreignShare = 1 - this.share((term) => Number(index.rules.has(term)));
  }

  /** How fully the statement holds a term of a rule. */
  private holds(term: string | undefined): number {
    return (term && this.likeness.get(term)) || 0;
  }

  /** The weight of some words of a rule, and how much of it is in the statement. */
  ofRule(tokens: Token[]): { shared: number; total: number } {
    let [shared, total] = [0, 0];
    for (const { term, token, weight, short } of weighedTerms(this.index)(tokens)) {
      const held = this.holds(term);
      // MinInterval is not MaxInterval, however many parts they share.
      const isOtherName = held > 0 && isName(token) && token.parts.some((part) => !this.holds(part));
      total += weight;
      shared +=
        weight *
        Math.max(
          isOtherName ? held * PART_OF_OTHER_NAME : held,
          this.holds(token.whole),
          Math.ceil(this.holds(short)),
        );
    }
    return { shared, total };
  }

  /** The share of the statement's weight that is in a rule. `presence` says how fully that holds a term. */
  share(presence: (term: string) => number): number {
    let [shared, total] = [0, 0];
    this.sought.forEach(({ forms }, at) => {
      let best = 0;
      for (const [form, likeness] of forms)
        if (likeness > best) best = Math.max(best, likeness * presence(form));
      total += this.weights[at] ?? 0;
      shared += (this.weights[at] ?? 0) * best;
    });
    return total === 0 ? 0 : shared / total;
  }
}
