/** The `query` of get_requirements: which requirements are about some words. */
import { derived } from '../../support/derived';
import { type Document, itemTexts, type Requirement } from '../../document/document';
import { sectionAt } from '../../document/sections';
import { compoundsIn, compoundTerm, stems, termsOf } from '../../language/terms';
import { TextIndex } from '../../language/text-index';
import { abbreviationsOf, shortFormsIn } from '../passages/abbreviations';

const indexOf = derived(
  (document: Document) =>
    new TextIndex(
      document.requirements,
      ({ text, term = '', subject = '', leadIns = [], items, sectionIndex }) => {
        const { title } = sectionAt(document.sections, sectionIndex);
        const words = [text, term, subject, title, ...leadIns, ...itemTexts(items)].join(' ');
        const shortForms = shortFormsIn(stems(words), abbreviationsOf(document)).map(({ short }) => short);
        return [{ terms: [...termsOf(words), ...shortForms], weight: 1 }];
      },
    ),
);

/**
 * Keeps a requirement when every word of the query is in its sentence, its list or its section's title.
 * An abbreviation and its long form stand for each other, and so do a compound and its words run together.
 */
export function queryFilter(document: Document, query: string): (requirement: Requirement) => boolean {
  const words = stems(query);
  // "MUST NOT" or "if" holds only stop words, so it is looked for as it is written.
  if (words.length === 0) return ({ text }) => text.toLowerCase().includes(query.trim().toLowerCase());
  const index = indexOf(document);
  const shortForms = shortFormsIn(words, abbreviationsOf(document));
  const wanted = compoundsIn(query).flatMap((compound) => {
    const whole = compoundTerm(compound) ?? [];
    return stems(compound).map((word) =>
      [word, whole, shortForms.filter(({ long }) => long.includes(word)).map(({ short }) => short)].flat(),
    );
  });
  const kept = new Set(
    index.items.filter((_, at) => wanted.every((forms) => forms.some((form) => index.count(form, at) > 0))),
  );
  return (requirement) => kept.has(requirement);
}
