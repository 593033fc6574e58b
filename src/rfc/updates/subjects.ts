/** How closely each section of a later RFC speaks of the same thing as each section of an earlier one. */
import type { Document } from '../document/document';
import { sectionAt } from '../document/sections';
import { RARITY } from '../language/text-index';
import { letters } from '../language/wording';
import { derived } from '../support/derived';
import { remembered } from '../support/remembered';
import { sectionKinds } from '../definitions/kinds';
import { earlierOf } from './earlier';
import { namesIn } from './names';
import { isSurvey, paragraphsOf } from './paragraphs';
import type { Statement } from './statements';

export interface Closeness {
  /** For each section of the earlier RFC, from 0 to about 1. */
  scores: number[];
  /** How like a section of the earlier RFC one statement is. */
  of(statement: Statement, target: number): number;
  /** The section that one statement is most like. */
  nearestTo(statement: Statement): number | undefined;
}

const PARAGRAPHS_TRIED = 12;
/** An introduction, a glossary or a registry names every subject, so its likeness counts for less. */
const SURVEY_SHARE = 0.6;
/** A name that the later RFC is about, in the section that has it most; and a title that a statement spells out. */
const HINTS = { name: 0.15, title: 0.05 };
/** "Client Hello", but not "Errors". */
const TELLING_TITLE_LETTERS = 10;

/**
 * The mean of three likenesses, from near to far: a statement to the best paragraph, its section to the section,
 * and the whole later RFC to the section. The first two tell the subjects of a long RFC apart; the last places
 * a short one, whose only rule may be "It MUST NOT be used." Shared names add to that.
 */
export function closenessTo(earlier: Document, later: Document): (statements: Statement[]) => Closeness {
  const { sections, titles, paragraphs, names } = earlierOf(earlier);
  const textOf = (index: number): string => {
    const section = sectionAt(later.sections, index);
    return [section.title, section.title, ...paragraphsOf(section).map(({ text }) => text)].join(' ');
  };
  const likenessOf = derived(({ text }: Statement) => sections.likenessTo(text, RARITY.sections));
  const byText = sections
    .likenessTo([...later.sections.keys()].map(textOf).join(' '), RARITY.sections)
    .scores();
  const byTitle = titles.likenessTo(later.front.title ?? '', RARITY.sections).scores();
  const kinds = sectionKinds(earlier.sections);
  const titleLetters = earlier.sections.map(({ title }) => letters(title));

  const mostOf = remembered((name) => Math.max(1, ...names.items.map((index) => names.count(name, index))));

  return (statements) => {
    const source = statements[0]?.sectionIndex ?? 0;
    const said = statements.map(({ text }) => text).join('\n');
    const headline = new Set(namesIn(`${later.front.title}\n${sectionAt(later.sections, source).title}`));
    const topics = [...new Set(namesIn(said))].filter((name) => headline.has(name));
    const saidLetters = letters(said);
    const nearest = new Map(
      statements.map((statement) => {
        const found = paragraphs.likenessTo(statement.text, RARITY.sections).best(PARAGRAPHS_TRIED);
        return [statement, new Map(found.toReversed().map(({ item, score }) => [item.sectionIndex, score]))];
      }),
    );
    const bySection = sections.likenessTo(textOf(source), RARITY.sections).scores();
    const scores = earlier.sections.map((section, target) => {
      const byParagraph = Math.max(
        0,
        ...statements.map((statement) => nearest.get(statement)?.get(target) ?? 0),
      );
      const whole = (byText[target] ?? 0) + (byTitle[target] ?? 0) / 3;
      const rarity = Math.max(
        0,
        ...topics.map((name) =>
          Math.sqrt((names.count(name, target) / mostOf(name)) * (names.rarity(name) / names.rarity())),
        ),
      );
      const title = titleLetters[target] ?? '';
      const isSpelt = title.length >= TELLING_TITLE_LETTERS && saidLetters.includes(title);
      const score =
        (byParagraph + (bySection[target] ?? 0) + whole) / 3 +
        HINTS.name * rarity +
        HINTS.title * Number(isSpelt);
      return kinds[target] === 'none'
        ? 0
        : isSurvey(section) || kinds[target] !== 'body'
          ? SURVEY_SHARE * score
          : score;
    });
    const of = (statement: Statement, target: number): number =>
      (nearest.get(statement)?.get(target) ?? 0) + likenessOf(statement).scoreOf(target);
    const nearestTo = (statement: Statement): number | undefined =>
      [...(nearest.get(statement)?.keys() ?? [])]
        .filter((target) => kinds[target] === 'body' && !isSurvey(sectionAt(earlier.sections, target)))
        .map((target) => ({
          target,
          score: of(statement, target) + titles.likenessTo(statement.text).scoreOf(target) / 2,
        }))
        .sort((a, b) => b.score - a.score)[0]?.target;
    return { scores, of, nearestTo };
  };
}
