/** How much of a statement's words a rule has, and of the rule's the statement. A rare word counts for more. */
import type { Document } from '../document/document';
import { rarityOf } from '../language/bm25';
import { isPartyNoun } from '../language/clauses/parties';
import type { Token } from '../language/clauses/tokens';
import { isAdverb, isContent } from '../language/clauses/words';
import { stems } from '../language/terms';
import { collectionOf } from '../search/passages/collection';
import type { Pair } from './proofs/proof';

/** A word used less often than this is no more telling for it. */
const FEW_USES = 10;
/** A word that the RFC never uses is more often the writer's own way to put it than another subject. */
const OWN_WORD = 0.5;
const IN_PARAGRAPH = 0.5;

export function contentOf(tokens: Token[]): string[] {
  const content = tokens.filter(({ word }) => isContent(word) && !isAdverb(word) && !isPartyNoun(word));
  return [...new Set(content.flatMap(({ text }) => stems(text)))];
}

export class Overlap {
  constructor(
    private readonly document: Document,
    private readonly pair: Pair,
  ) {}

  /** From 0 to 1, for words of the statement. One that only the rule's paragraph has counts half. */
  inRule(tokens: Token[]): number {
    const { words, paragraph } = this.pair.rule;
    return this.share(tokens, (word) =>
      this.isIn(words, word) ? 1 : this.isIn(paragraph, word) ? IN_PARAGRAPH : 0,
    );
  }

  /** From 0 to 1, for words of the rule. */
  inStatement(tokens: Token[]): number {
    return this.share(tokens, (word) => Number(this.pair.statement.said.has(word)));
  }

  touches(ofStatement: Token[], ofRule: Token[]): boolean {
    const words = new Set(contentOf(ofRule));
    return contentOf(ofStatement).some((word) => this.isIn(words, word));
  }

  /** Whether the RFC's title has this word, which then goes without saying. */
  isSubject({ text }: Token): boolean {
    const title = stems(this.document.front.title ?? '');
    return stems(text).every((word) => title.includes(word));
  }

  /** Whether the RFC has this word of the statement at all. */
  isKnown(word: string): boolean {
    return this.pair.statement.forms(word).some((form) => this.uses(form) > 0);
  }

  private isIn(words: Set<string>, word: string): boolean {
    return this.pair.statement.forms(word).some((form) => form.every((part) => words.has(part)));
  }

  private uses(form: string[]): number {
    return collectionOf(this.document).index.placesOf(form).length;
  }

  private share(tokens: Token[], held: (word: string) => number): number {
    const { length } = collectionOf(this.document).passages;
    let [found, total] = [0, 0];
    for (const word of contentOf(tokens)) {
      const uses = this.uses([word]);
      const weight =
        rarityOf(Math.min(Math.max(uses, FEW_USES), length / 2), length) *
        (uses || held(word) ? 1 : OWN_WORD);
      found += weight * held(word);
      total += weight;
    }
    return total === 0 ? 1 : found / total;
  }
}
