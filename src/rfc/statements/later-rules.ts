/** Which rules of the RFCs that update a document bear on a statement about it. */
import { isLead, type LaterRule, type Update } from '../document/update';
import { termsOf } from '../language/terms';
import type { QueryTerm } from '../language/term-index';
import { field, TextIndex } from '../language/text-index';
import { synonymsOf } from '../search/passages/synonyms';

export interface BearingRule extends LaterRule {
  rfc: number;
  /** It says enough of what the statement does to stand against calling that valid. */
  isClose: boolean;
}

const SYNONYM_SHARE = 0.5;
/** A rule's score is multiplied by these where it is placed at a section that speaks of the statement, and where its RFC is obsolete. */
const FACTORS = { placed: 1.6, obsolete: 0.5 };
/** Of the statement's weight, so much makes a rule worth showing, and so much makes it close: less, at the likeliest section. */
const LEAST = { shown: 0.15, close: 0.45, closeWherePlaced: 0.28 };
const CANDIDATES = 60;
const MAX_SHOWN = 5;

export class LaterRules {
  readonly #index: TextIndex<LaterRule & { rfc: number }>;

  constructor(
    rules: (LaterRule & { rfc: number })[],
    private readonly updaters: { rfc: number; obsoletedBy: number[] }[],
    private readonly updates: (Update & { rfc: number })[],
  ) {
    // New text and the naming of a section change things without a keyword too.
    const worded = updates
      .filter((update) => !isLead(update) && !rules.some(({ text }) => text === update.text))
      .map(({ rfc, section, url, text }) => ({ rfc, section, url, text, sectionTitle: '' }));
    this.#index = new TextIndex([...rules, ...worded], ({ text, sectionTitle }) => [
      field(termsOf(text), 1, 20),
      field(termsOf(sectionTitle), 0.5, 4),
    ]);
  }

  /** `sections` are where the document itself speaks of the statement, best first. */
  bearingOn(statement: string, sections: string[]): BearingRule[] {
    const query = [...new Set(termsOf(statement))].map((term): QueryTerm => {
      const synonyms = synonymsOf(term).filter((synonym) => !synonym.includes(' '));
      return {
        term,
        forms: new Map(synonyms.map((synonym) => [synonym, SYNONYM_SHARE])).set(term, 1),
      };
    });
    // A word that no rule has weighs as much as a rare one would: a statement that is mostly such words is about something else.
    const total = query.reduce((sum, { term }) => sum + Math.max(1, this.#index.rarity(term)), 0);
    return this.#index
      .rank(query, CANDIDATES)
      .map(({ item: rule, score }) => {
        const affected = this.updates.flatMap(({ rfc, section, affects }) =>
          rfc === rule.rfc && section === rule.section ? affects : [],
        );
        const place = sections.findIndex((name) => affected.includes(name));
        const isObsolete = this.updaters.some(
          ({ rfc, obsoletedBy }) => rfc === rule.rfc && obsoletedBy.length > 0,
        );
        const share =
          (score / total) * (place >= 0 ? FACTORS.placed : 1) * (isObsolete ? FACTORS.obsolete : 1);
        return { ...rule, share, isClose: share >= (place === 0 ? LEAST.closeWherePlaced : LEAST.close) };
      })
      .filter(({ share }) => share >= LEAST.shown)
      .sort((a, b) => b.share - a.share)
      .filter(({ text }, at, all) => all.findIndex((other) => other.text.includes(text)) === at)
      .slice(0, MAX_SHOWN);
  }
}
