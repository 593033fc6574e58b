/** The `query` of get_requirements: which requirements are about some words. */
import { type Document, itemTexts, type Requirement } from '../document/document';
import { sectionAt } from '../document/sections';
import { namesIn, stem } from '../language/terms';
import { derived } from '../support/derived';
import { expand } from './passages/expand';

const spaced = (stems: string[]): string => ` ${stems.join(' ')} `;

const stemsOf = derived(
  ({ sections, requirements }: Document) =>
    new Map(
      requirements.map((requirement) => {
        const { text, term = '', subject = '', leadIns = [], items, sectionIndex } = requirement;
        const { title } = sectionAt(sections, sectionIndex);
        const words = namesIn([text, term, subject, title, ...leadIns, ...itemTexts(items)].join(' '));
        return [requirement, spaced(words.map(stem))];
      }),
    ),
);

/**
 * Keeps a requirement when every word of the query is in its sentence, its list or its section's title.
 * An abbreviation and its long form stand for each other, and so do a compound and its words run together.
 */
export function queryFilter(document: Document, query: string): (requirement: Requirement) => boolean {
  const wanted = expand(document, query).map((term) => [[term.stem], ...term.forms].map(spaced));
  // "MUST NOT" or "if" holds only stop words, so it is looked for as it is written.
  if (wanted.length === 0) return ({ text }) => text.toLowerCase().includes(query.trim().toLowerCase());
  const stems = stemsOf(document);
  return (requirement) =>
    wanted.every((forms) => forms.some((form) => stems.get(requirement)?.includes(form)));
}
