/** The indexes of an earlier RFC in which a later one's words are looked up. */
import type { Document } from '../document/document';
import type { Section } from '../document/model';
import { paragraphsOf, textOf, type Unit, unitsOf } from '../document/units';
import { termsOf } from '../language/terms';
import { TextIndex } from '../language/text-index';
import { wordingOf } from '../language/wording';
import { derived } from '../support/derived';
import { sectionKinds } from '../definitions/kinds';
import { namesIn } from './names';

/** A word of the title counts as three of the text. */
const TITLE_WEIGHT = 3;

export const indexesOf = derived(({ sections }: Document) => {
  const kinds = sectionKinds(sections);
  // A section that specifies nothing, such as the references, has no terms.
  const texts = sections.map((section, index) =>
    kinds[index] === 'none' || /^abstract$/i.test(section.title)
      ? { title: '', paragraphs: [] }
      : { title: section.title, paragraphs: paragraphsOf(section).map(textOf) },
  );
  return {
    sections: new TextIndex(texts, ({ title, paragraphs }) => [
      { terms: termsOf(title), weight: TITLE_WEIGHT },
      { terms: termsOf(paragraphs.join(' ')), weight: 1 },
    ]),
    titles: new TextIndex(texts, ({ title }) => title),
    names: new TextIndex(texts, ({ title, paragraphs }) => [
      { terms: namesIn([title, ...paragraphs].join('\n')), weight: 1 },
    ]),
    paragraphs: new TextIndex(
      texts.flatMap(({ title, paragraphs }, sectionIndex) =>
        paragraphs.map((text) => ({ sectionIndex, text: `${text} ${title}` })),
      ),
      ({ text }) => text,
    ),
  };
});

const wordingOfUnit = derived(({ text }: Unit) => wordingOf(text));
const wordingsIn = derived((section: Section) => new Set(unitsOf(section).map(wordingOfUnit)));

/** One of these sections has a unit with the same words, whole: "MUST be 30" does not repeat "MUST be 300". */
export function isRepeatedFrom(sections: Section[], unit: Unit): boolean {
  return sections.some((section) => wordingsIn(section).has(wordingOfUnit(unit)));
}
