/** The `query` of get_requirements: which requirements are about some words. */
import { derived } from '../../support/derived';
import { type Document, itemTexts, type Requirement } from '../../document/document';
import { sectionAt } from '../../document/sections';
import { stems } from '../../language/words';
import { abbreviationsOf, shortFormsIn } from './abbreviations';

const holdersOf = derived((document: Document) => {
  const holders = new Map<string, Set<Requirement>>();
  for (const requirement of document.requirements) {
    const { text, term = '', subject = '', leadIns = [], items, sectionIndex } = requirement;
    const { title } = sectionAt(document.sections, sectionIndex);
    const words = stems([text, term, subject, title, ...leadIns, ...itemTexts(items)].join(' '));
    for (const word of [
      ...words,
      ...shortFormsIn(words, abbreviationsOf(document)).map(({ short }) => short),
    ]) {
      holders.set(word, (holders.get(word) ?? new Set<Requirement>()).add(requirement));
    }
  }
  return holders;
});

/**
 * Keeps a requirement when every word of the query is in its sentence, its list or its section's title.
 * An abbreviation and its long form stand for each other.
 */
export function queryFilter(document: Document, query: string): (requirement: Requirement) => boolean {
  const words = stems(query);
  // "MUST NOT" or "if" holds only stop words, so it is looked for as it is written.
  if (words.length === 0) return ({ text }) => text.toLowerCase().includes(query.trim().toLowerCase());
  const holders = holdersOf(document);
  const shortForms = shortFormsIn(words, abbreviationsOf(document));
  const wanted = [...new Set(words)].map((word) => [
    word,
    ...shortForms.filter(({ long }) => long.includes(word)).map(({ short }) => short),
  ]);
  return (requirement) => wanted.every((forms) => forms.some((form) => holders.get(form)?.has(requirement)));
}
