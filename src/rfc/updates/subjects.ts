/** How closely each section of a later RFC speaks of the same thing as each section of an earlier one. */
import type { Document } from '../document/document';
import type { Section } from '../document/model';
import { sectionAt } from '../document/sections';
import { paragraphsOf, textOf, unitsOf } from '../document/units';
import { termsOf } from '../language/terms';
import { RARITY, TextIndex } from '../language/text-index';
import { derived } from '../support/derived';
import { memoize } from '../support/memoize';
import { sectionKinds } from '../definitions/kinds';
import { isOverview } from './change-words';
import { namesIn } from './names';
import type { LaterStatement, Source } from './statements';

const PARAGRAPHS_TRIED = 12;
/** A word of the title counts as three of the text. */
const TITLE_WEIGHT = 3;
/** An introduction, a glossary or a registry names every subject, so its likeness counts for less. */
const OVERVIEW_SHARE = 0.6;
/** What a name that the later RFC is about adds, in the section that has it most. */
const NAME_GAIN = 0.15;

/** A section that specifies nothing, such as the references, has no terms. */
const textsOf = derived(({ sections }: Document) => {
  const kinds = sectionKinds(sections);
  return sections.map((section, index) => {
    const share = kinds[index] === 'body' && !isOverview(section) ? 1 : OVERVIEW_SHARE;
    if (kinds[index] === 'none' || /^abstract$/i.test(section.title))
      return { title: '', paragraphs: [], share };
    return { title: section.title, paragraphs: paragraphsOf(section).map(textOf), share };
  });
});

const indexesOf = derived((earlier: Document) => ({
  sections: new TextIndex(textsOf(earlier), ({ title, paragraphs }) => [
    { terms: termsOf(title), weight: TITLE_WEIGHT },
    { terms: termsOf(paragraphs.join(' ')), weight: 1 },
  ]),
  titles: new TextIndex(textsOf(earlier), ({ title }) => title),
  paragraphs: new TextIndex(
    textsOf(earlier).flatMap(({ title, paragraphs }, sectionIndex) =>
      paragraphs.map((text) => ({ sectionIndex, text: `${text} ${title}` })),
    ),
    ({ text }) => text,
  ),
}));

/** For each section, how much of a name's uses it has. */
const nameSharesOf = derived((earlier: Document) => {
  const names = new TextIndex(textsOf(earlier), ({ title, paragraphs }) => [
    { terms: namesIn([title, ...paragraphs].join('\n')), weight: 1 },
  ]);
  return memoize((name): number[] => {
    const counts = earlier.sections.map((_, index) => names.count(name, index));
    const most = Math.max(1, ...counts);
    return counts.map((count) => Math.sqrt(((count / most) * names.rarity(name)) / names.rarity()));
  });
});

/** This is the costly part of a reading, so each score is worked out only when it is asked for. */
export interface Similarity {
  /** For each section of the earlier RFC, from 0 to about 1. */
  ofSource(source: Source): number[];
  /** The sections that hold the paragraphs most like it, and how alike those are. */
  ofStatement(statement: LaterStatement): Map<number, number>;
}

/**
 * The mean of three likenesses, from near to far: a statement to the best paragraph, its section to the section,
 * and the whole later RFC to the section. The first two tell the subjects of a long RFC apart; the last places
 * a short one, whose only rule may be "It MUST NOT be used." Shared names add to that.
 */
export function similarityTo(earlier: Document, later: Document): Similarity {
  const likenessTo = (some: Section[]): number[] => {
    const text = some.map((each) => `${each.title} ${textOf(unitsOf(each))}`).join(' ');
    return indexesOf(earlier).sections.likenessTo(text, RARITY.sections).scores();
  };
  const wholeOf = derived(({ sections, front: { title = '' } }: Document) => {
    const byTitle = indexesOf(earlier).titles.likenessTo(title, RARITY.sections).scores();
    return likenessTo(sections).map((score, target) => score + (byTitle[target] ?? 0) / 3);
  });
  const ofStatement = derived(({ text }: LaterStatement) => {
    const found = indexesOf(earlier).paragraphs.likenessTo(text, RARITY.sections).best(PARAGRAPHS_TRIED);
    return new Map(found.toReversed().map(({ item, score }) => [item.sectionIndex, score]));
  });
  const ofSource = derived(({ index, statements }: Source) => {
    const source = sectionAt(later.sections, index);
    const named = new Set(statements.flatMap(({ text }) => namesIn(text)));
    const topics = namesIn(`${later.front.title}\n${source.title}`).filter((name) => named.has(name));
    const [byWhole, bySource] = [wholeOf(later), likenessTo([source])];
    const byParagraph = bySource.map(() => 0);
    for (const statement of statements)
      for (const [target, score] of ofStatement(statement))
        byParagraph[target] = Math.max(score, byParagraph[target] ?? 0);
    return textsOf(earlier).map(({ share }, target) => {
      const byName = Math.max(0, ...topics.map((name) => nameSharesOf(earlier)(name)[target] ?? 0));
      const sum = (byParagraph[target] ?? 0) + (bySource[target] ?? 0) + (byWhole[target] ?? 0);
      return share * (sum / 3 + NAME_GAIN * byName);
    });
  });
  return { ofSource, ofStatement };
}
