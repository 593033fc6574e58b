/** The RFC that is updated, indexed so that a later one's words can be placed in it. */
import type { Document } from '../document/document';
import { termsOf } from '../language/terms';
import { TextIndex } from '../language/text-index';
import { letters } from '../language/wording';
import { derived } from '../support/derived';
import { sectionKinds } from '../definitions/kinds';
import { namesIn } from './names';
import { paragraphsOf, sentencesIn } from './paragraphs';

/** A word of the title counts as three of the text. */
const TITLE_WEIGHT = 3;
/** Fewer letters than this turn up by chance. */
const DISTINCTIVE_LETTERS = 24;

export interface Earlier {
  /** These three have an item for each section. One that specifies nothing, such as the references, has no terms. */
  sections: TextIndex<number>;
  titles: TextIndex<number>;
  names: TextIndex<number>;
  paragraphs: TextIndex<{ sectionIndex: number; text: string }>;
  /** Each section's text, as letters. */
  letters: string[];
}

export const earlierOf = derived(({ sections }: Document): Earlier => {
  const kinds = sectionKinds(sections);
  const texts = sections.map((section, index) =>
    kinds[index] === 'none' || /^abstract$/i.test(section.title)
      ? undefined
      : paragraphsOf(section).map(({ text }) => text),
  );
  const titleOf = (index: number): string => (texts[index] && sections[index]?.title) ?? '';
  const indexes = [...sections.keys()];
  return {
    sections: new TextIndex(indexes, (index) => [
      { terms: termsOf(titleOf(index)), weight: TITLE_WEIGHT },
      { terms: termsOf(texts[index]?.join(' ') ?? ''), weight: 1 },
    ]),
    titles: new TextIndex(indexes, titleOf),
    names: new TextIndex(indexes, (index) => [
      { terms: namesIn(`${titleOf(index)}\n${texts[index]?.join('\n') ?? ''}`), weight: 1 },
    ]),
    paragraphs: new TextIndex(
      texts.flatMap((own = [], sectionIndex) => own.map((text) => ({ sectionIndex, text }))),
      ({ sectionIndex, text }) => `${text} ${titleOf(sectionIndex)}`,
    ),
    letters: texts.map((own = [], index) =>
      letters(`${sections[index]?.number ?? ''}${titleOf(index)}${own.join('')}`),
    ),
  };
});

/** The sections that hold most of some quoted paragraphs. A quotation may mend a word or leave out a sentence. */
export function sectionsQuoted(earlier: Earlier, paragraphs: string[]): number[] {
  const sentences = paragraphs
    .flatMap(sentencesIn)
    .map(letters)
    .filter(({ length }) => length >= DISTINCTIVE_LETTERS);
  const counts = earlier.letters.map(
    (text) => sentences.filter((sentence) => text.includes(sentence)).length,
  );
  const most = Math.max(1, ...counts);
  return counts.flatMap((count, index) => (count === most ? index : []));
}
