/** A document's definitions, by a term or all of them. */
import { z } from 'zod';
import { oneLine } from '../rfc/document/blocks';
import type { Definition, Document } from '../rfc/document/document';
import { derived } from '../rfc/support/derived';
import { nameAt } from './sections';

export const DEFINITION = z.object({
  term: z.string(),
  definition: z.string(),
  section: z.string(),
  aliases: z.array(z.string()).optional(),
  scope: z.string().describe('"document", or the section that it is limited to'),
  usedIn: z.array(z.string()),
});
export type DescribedDefinition = z.infer<typeof DEFINITION>;

const folded = derived(({ definitions }: Document) =>
  definitions.map((entry) => ({
    entry,
    term: entry.term.toLowerCase(),
    aliases: (entry.aliases ?? []).map((alias) => alias.toLowerCase()),
    names: [entry.term, ...(entry.aliases ?? [])].join('\n').toLowerCase(),
    definition: entry.definition.toLowerCase(),
  })),
);

/** The exact term, then an exact alias, then names that hold the words, then definitions that do. */
export function findDefinitions(document: Document, written?: string): Definition[] {
  if (!written) return document.definitions;
  const wanted = oneLine(written).toLowerCase();
  const ranks: [Definition[], Definition[], Definition[], Definition[]] = [[], [], [], []];
  for (const { entry, term, aliases, names, definition } of folded(document)) {
    if (term === wanted) ranks[0].push(entry);
    else if (aliases.includes(wanted)) ranks[1].push(entry);
    else if (names.includes(wanted)) ranks[2].push(entry);
    else if (definition.includes(wanted)) ranks[3].push(entry);
  }
  return ranks.flat();
}

export function describeDefinition(document: Document, entry: Definition): DescribedDefinition {
  const { term, definition, sectionIndex, aliases, scopeIndex, usedIn } = entry;
  return {
    term,
    definition,
    section: nameAt(document, sectionIndex),
    aliases,
    scope: scopeIndex === undefined ? 'document' : nameAt(document, scopeIndex),
    usedIn: usedIn.map((index) => nameAt(document, index)),
  };
}
