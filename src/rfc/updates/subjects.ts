/** How closely each section of a later RFC speaks of the same thing as each section of an earlier one. */
import type { Document } from '../document/document';
import type { Section } from '../document/model';
import { sectionAt } from '../document/sections';
import { textOf, unitsOf } from '../document/units';
import { RARITY } from '../language/text-index';
import { memoize } from '../support/memoize';
import { sectionKinds } from '../definitions/kinds';
import { isOverview } from './change-words';
import { indexesOf } from './earlier';
import { namesIn } from './names';
import type { LaterStatement } from './statements';

export interface Similarity {
  /** For each section of the earlier RFC, from 0 to about 1. */
  bySection: number[];
  /** For each statement, the sections that hold the paragraphs most like it, and how alike those are. */
  byStatement: Map<LaterStatement, Map<number, number>>;
}

const PARAGRAPHS_TRIED = 12;
/** An introduction, a glossary or a registry names every subject, so its likeness counts for less. */
const OVERVIEW_SHARE = 0.6;
/** What a name that the later RFC is about adds, in the section that has it most. */
const NAME_GAIN = 0.15;

/**
 * The mean of three likenesses, from near to far: a statement to the best paragraph, its section to the section,
 * and the whole later RFC to the section. The first two tell the subjects of a long RFC apart; the last places
 * a short one, whose only rule may be "It MUST NOT be used." Shared names add to that.
 */
export function similarityTo(
  earlier: Document,
  later: Document,
): (statements: LaterStatement[]) => Similarity {
  const { sections, titles, paragraphs, names } = indexesOf(earlier);
  const likenessTo = (some: Section[]): number[] =>
    sections
      .likenessTo(some.map((each) => `${each.title} ${textOf(unitsOf(each))}`).join(' '), RARITY.sections)
      .scores();
  const byDocument = likenessTo(later.sections);
  const byTitle = titles.likenessTo(later.front.title ?? '', RARITY.sections).scores();
  const kinds = sectionKinds(earlier.sections);
  const nameShares = memoize((name): number[] => {
    const counts = earlier.sections.map((_, index) => names.count(name, index));
    const most = Math.max(1, ...counts);
    return counts.map((count) => Math.sqrt(((count / most) * names.rarity(name)) / names.rarity()));
  });

  return (statements) => {
    const source = sectionAt(later.sections, statements[0]?.sectionIndex ?? 0);
    const headline = new Set(namesIn(`${later.front.title}\n${source.title}`));
    const topics = [...new Set(statements.flatMap(({ text }) => namesIn(text)))].filter((name) =>
      headline.has(name),
    );
    const byStatement = new Map(
      statements.map((statement) => {
        const found = paragraphs.likenessTo(statement.text, RARITY.sections).best(PARAGRAPHS_TRIED);
        return [statement, new Map(found.toReversed().map(({ item, score }) => [item.sectionIndex, score]))];
      }),
    );
    const bySource = likenessTo([source]);
    const bySection = earlier.sections.map((section, target) => {
      const byParagraph = Math.max(0, ...Array.from(byStatement.values(), (found) => found.get(target) ?? 0));
      const byWhole = (byDocument[target] ?? 0) + (byTitle[target] ?? 0) / 3;
      const byName = Math.max(0, ...topics.map((name) => nameShares(name)[target] ?? 0));
      const score = (byParagraph + (bySource[target] ?? 0) + byWhole) / 3 + NAME_GAIN * byName;
      return kinds[target] === 'body' && !isOverview(section) ? score : OVERVIEW_SHARE * score;
    });
    return { bySection, byStatement };
  };
}
