/** Which rules of the RFCs that update a document bear on a statement about it. */
import type { LaterRule, Update } from '../document/update';
import { termsOf } from '../language/terms';
import { field, type QueryTerm, TextIndex } from '../language/text-index';
import { synonymsOf } from '../search/passages/synonyms';

export interface BearingRule extends LaterRule {
  rfc: number;
  /** It says enough of what the statement does to stand against calling that valid. */
  isClose: boolean;
}

interface Updater {
  rfc: number;
  title: string;
  obsoletedBy: number[];
}

interface Indexed extends LaterRule {
  rfc: number;
  isInForce: boolean;
  /** The document's sections that an update which holds this rule is placed at. */
  affects: string[];
}

export const SHARES = {
  synonym: 0.5,
  /** What a rule gains by being placed at, or only near, the section where the document speaks of the statement. */
  placed: 0.6,
  near: 0.3,
  obsolete: 0.5,
  /** Each further rule of one RFC counts for this share of the one before. */
  repeat: 0.85,
  /** Of the statement's weight, so much makes a rule worth showing, and so much makes it close: less, at that section. */
  shown: 0.15,
  close: 0.45,
  closeWherePlaced: 0.28,
};
const CANDIDATES = 60;
const MAX_SHOWN = 5;

export class LaterRules {
  readonly #index: TextIndex<Indexed>;

  constructor(
    rules: (LaterRule & { rfc: number })[],
    updaters: Updater[],
    updates: (Update & { rfc: number })[],
  ) {
    const byNumber = new Map(updaters.map((updater) => [updater.rfc, updater]));
    // New text and the naming of a section change things without a keyword too.
    const worded = updates
      .filter(({ basis, text }) => basis !== 'subject' && !rules.some((rule) => rule.text === text))
      .map(({ rfc, section, url, text, affects }) => ({
        rfc,
        section,
        url,
        text,
        sectionTitle: '',
        near: affects,
      }));
    const indexed = [...rules, ...worded].map((rule) => ({
      ...rule,
      isInForce: byNumber.get(rule.rfc)?.obsoletedBy.length === 0,
      affects: updates
        .filter(({ rfc, section }) => rfc === rule.rfc && section === rule.section)
        .flatMap(({ affects }) => affects),
    }));
    this.#index = new TextIndex(indexed, ({ rfc, text, sectionTitle }) => [
      field(termsOf(text), 1, 20),
      field(termsOf(sectionTitle), 0.5, 4),
      field(termsOf(byNumber.get(rfc)?.title ?? ''), 0.4, 6),
    ]);
  }

  /** `sections` are where the document itself speaks of the statement, best first. */
  bearingOn(statement: string, sections: string[]): BearingRule[] {
    const query = [...new Set(termsOf(statement))].map((term): QueryTerm => {
      const synonyms = synonymsOf([term]).flatMap((run): [string, number][] =>
        run.length === 1 ? [[run.join(), SHARES.synonym]] : [],
      );
      return { term, forms: new Map([...synonyms, [term, 1]]) };
    });
    // A word that no rule has weighs as much as a rare one would: a statement that is mostly such words is about something else.
    const total = query.reduce((sum, { term }) => sum + Math.max(1, this.#index.rarity(term)), 0);
    const placeOf = (names: string[]): number =>
      Math.max(0, ...sections.map((name, at) => (names.includes(name) ? 1 / (1 + at / 2) : 0)));
    const ranked = this.#index
      .rank(query, CANDIDATES)
      .map(({ item, score }) => {
        const gain = Math.max(SHARES.placed * placeOf(item.affects), SHARES.near * placeOf(item.near));
        return { item, share: (score / total) * (1 + gain) * (item.isInForce ? 1 : SHARES.obsolete) };
      })
      .filter(({ share }) => share >= SHARES.shown)
      .sort((a, b) => b.share - a.share)
      .filter(({ item }, at, all) => all.findIndex((other) => other.item.text.includes(item.text)) === at);
    return ranked
      .map((each, at) => ({
        ...each,
        worth:
          each.share *
          SHARES.repeat ** ranked.slice(0, at).filter(({ item }) => item.rfc === each.item.rfc).length,
      }))
      .sort((a, b) => b.worth - a.worth)
      .slice(0, MAX_SHOWN)
      .map(({ item, share }) => ({
        ...item,
        isClose: share >= (placeOf(item.affects) === 1 ? SHARES.closeWherePlaced : SHARES.close),
      }));
  }
}
