/** Puts a query to the retriever, and gathers its passages by their sections. */
import { stem } from '../language/terms';
import { groupBy } from '../support/collections';
import type { Collection } from './passages/collection';
import { GRAMMAR_RULE } from './passages/cut';
import { type PassageTerm, queryTerms } from './passages/query-terms';
import { type Retrieved, retrieverFor } from './passages/retrieve';
import type { Query } from './query';

/** The passages of one section, best first. */
export type SectionHits = [Retrieved, ...Retrieved[]];

/** Beside an expected sentence, the query's words count for less, and the sentence's word order for more. */
const WITH_EXPECTED = { query: 0.4, pair: 2 };

/** Best first, from the best `limit` passages. The rule that the query names comes before all else. */
export function findAnswers(
  collection: Collection,
  query: Query,
  limit: number,
  keep: (index: number) => boolean = () => true,
): SectionHits[] {
  const { passages } = collection;
  const isQuoted = quotedIn(collection, query);
  // A title stands for a section that has no text of its own.
  const isShown = (at: number): boolean =>
    passages.kindAt(at) !== 'title' ||
    passages.rangeOf(passages.sectionAt(at)).to === at + 1 ||
    passages.lists.rules[at] !== 0;
  const retrieve = retrieverFor(collection, query.text, termsFor(collection, query));
  const best = (holds: (index: number) => boolean): Retrieved[] =>
    retrieve({ limit, keep: (at) => holds(at) && isQuoted(at) && keep(at) });
  const defines = (at: number): boolean =>
    passages.kindAt(at) === 'grammar' &&
    GRAMMAR_RULE.exec(passages.textAt(at))?.[1]?.toLowerCase() === query.name;
  const found = best(isShown);
  const rules = query.name ? best(defines) : [];
  const lead = Math.max(0, (found[0]?.strength ?? 0) - (rules[0]?.strength ?? 0)) + 1;
  const all = [...rules.map((rule) => ({ ...rule, strength: rule.strength + lead })), ...found];
  const ranked = all.sort((a, b) => b.strength - a.strength);
  return [...groupBy(ranked, ({ passage }) => passage.sectionIndex).values()] as SectionHits[];
}

/** The words of the query and of the expected sentence. One that both have counts for both. */
function termsFor(collection: Collection, { text, phrases, expected }: Query): PassageTerm[] {
  const asked = queryTerms(collection, text, phrases);
  if (!expected) return asked;
  const terms = new Map(
    asked.map((each) => [each.term, { ...each, share: each.share * WITH_EXPECTED.query }]),
  );
  for (const each of queryTerms(collection, expected)) {
    const share = each.words.length > 0 ? each.share : each.share * WITH_EXPECTED.pair;
    terms.set(each.term, { ...each, share: share + (terms.get(each.term)?.share ?? 0) });
  }
  return [...terms.values()];
}

/** Keeps a passage that has one of the phrases, itself or in its title, in a section that has them all. */
function quotedIn({ passages, index }: Collection, { phrases }: Query): (index: number) => boolean {
  if (phrases.length === 0) return () => true;
  const holders = phrases.map((words) => index.holders(words.map(stem).join(' ')));
  const withOne = new Set(holders.flat());
  const withEach = holders.map((indexes) => new Set(indexes.map((at) => passages.sectionAt(at))));
  return (at) =>
    (withOne.has(at) || withOne.has(passages.rangeOf(passages.sectionAt(at)).from)) &&
    withEach.every((held) => held.has(passages.sectionAt(at)));
}
