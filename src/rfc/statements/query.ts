/** The `query` of get_requirements: which requirements are about some words. */
import { derived } from '../derived';
import type { Document, Item, Requirement } from '../document';
import { sectionAt } from '../sections';
import { stems } from '../words';

function itemTexts(items: Item[] = []): string[] {
  return items.flatMap((item) => [item.text, ...itemTexts(item.items)]);
}

const holdersOf = derived((document: Document) => {
  const holders = new Map<string, Set<Requirement>>();
  for (const requirement of document.requirements) {
    const { text, term = '', subject = '', leadIns = [], items, sectionIndex } = requirement;
    const { title } = sectionAt(document.sections, sectionIndex);
    for (const word of stems([text, term, subject, title, ...leadIns, ...itemTexts(items)].join(' '))) {
      holders.set(word, (holders.get(word) ?? new Set<Requirement>()).add(requirement));
    }
  }
  return holders;
});

/** Keeps a requirement when every word of the query is in its sentence, its list or its section's title. */
export function queryFilter(document: Document, query: string): (requirement: Requirement) => boolean {
  const words = [...new Set(stems(query))];
  // "MUST NOT" or "if" holds only stop words, so it is looked for as it is written.
  if (words.length === 0) return ({ text }) => text.toLowerCase().includes(query.trim().toLowerCase());
  const holders = holdersOf(document);
  return (requirement) => words.every((word) => holders.get(word)?.has(requirement));
}
