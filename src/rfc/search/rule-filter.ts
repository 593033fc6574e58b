/** The `query` of get_requirements: which requirements are about some words. */
import { type Document, itemTexts, type Requirement } from '../document/document';
import { sectionAt } from '../document/sections';
import { isStopWord, namesIn } from '../language/terms';
import { indexWords } from '../language/term-index';
import { derived } from '../support/derived';
import { collectionOf } from './passages/collection';
import { expand } from './passages/query-terms';

const indexOf = derived(({ sections, requirements }: Document) =>
  indexWords(
    requirements.map(({ text, term = '', subject = '', leadIns = [], items, sectionIndex }) =>
      [text, term, subject, sectionAt(sections, sectionIndex).title, ...leadIns, ...itemTexts(items)].join(
        ' ',
      ),
    ),
  ),
);

/**
 * Keeps a requirement when every word of the query is in its sentence, its list or its section's title.
 * An abbreviation and its long form stand for each other, and so do a compound and its words run together.
 */
export function queryFilter(document: Document, query: string): (requirement: Requirement) => boolean {
  const words = namesIn(query);
  const wanted = expand(collectionOf(document), query).filter((_, at) => !isStopWord(words[at] ?? ''));
  // "MUST NOT" or "if" holds only stop words, so it is looked for as it is written.
  if (wanted.length === 0) return ({ text }) => text.toLowerCase().includes(query.trim().toLowerCase());
  const index = indexOf(document);
  const holders = wanted.map((forms) =>
    [...forms].flatMap(([form, fullness]) => (fullness < 1 ? [] : index.holders(form))),
  );
  const held = holders.map((indexes) => new Set(indexes.map((at) => document.requirements[at])));
  return (requirement) => held.every((rules) => rules.has(requirement));
}
