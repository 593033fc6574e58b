/** A document's definitions, by a term or all of them. */
import { z } from 'zod';
import { lookUpTerm } from '../../rfc/definitions/look-up';
import type { Definition, Document } from '../../rfc/document/document';
import { nameAt } from '../../kit/sections';

export const DEFINITION = z.object({
  term: z.string(),
  definition: z.string(),
  section: z.string(),
  aliases: z.array(z.string()).optional(),
  scope: z.string().describe('"document", or the section that it is limited to'),
  usedIn: z.array(z.string()),
  inferred: z.literal(true).optional().describe('The term has no entry; these words seem to introduce it'),
});
export type DescribedDefinition = z.infer<typeof DEFINITION>;

export function findDefinitions(document: Document, written?: string): Definition[] {
  return written ? lookUpTerm(document, written) : document.definitions;
}

export function describeDefinition(document: Document, entry: Definition): DescribedDefinition {
  const { term, definition, sectionIndex, aliases, scopeIndex, usedIn, inferred } = entry;
  return {
    term,
    definition,
    section: nameAt(document, sectionIndex),
    aliases,
    scope: scopeIndex === undefined ? 'document' : nameAt(document, scopeIndex),
    usedIn: usedIn.map((index) => nameAt(document, index)),
    inferred,
  };
}
