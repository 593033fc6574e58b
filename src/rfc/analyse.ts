/** From a document's bytes to everything that the tools read. */
import type { DocumentId } from './document/id';
import { withClauses } from './requirements/clauses';
import { findCrossReferences } from './references/find';
import { decode } from './read/decode';
import { findDefinitions } from './definitions/find';
import type { Document } from './document/document';
import type { Format } from './document/model';
import { findGrammar } from './grammar/extract/find';
import { findKeywordUses } from './requirements/find';
import { assignRoles } from './requirements/roles/assign';
import { readTextWithLines } from './read/text/read';
import { readXml } from './read/xml/read';
import { groupBy } from './support/collections';
import { withSuperseded } from './updates/superseded';

/** Throws an UnreadableError for a file that is no RFC in that format. */
export function readDocument(id: DocumentId, format: Format, bytes: Uint8Array): Document {
  const source = decode(id, format, bytes);
  const { parsed, sectionLines } =
    format === 'xml' ? { parsed: readXml(source), sectionLines: undefined } : readTextWithLines(source);
  const { sections } = parsed;
  const definitions = findDefinitions(sections);
  const { requirements: found, roles } = assignRoles(
    withClauses(findKeywordUses(sections), sections),
    sections,
    definitions,
  );
  const crossReferences = findCrossReferences(id.rfc, parsed);
  const grammar = findGrammar(parsed, sectionLines);
  const requirements = withSuperseded(found, parsed);
  const bySection = groupBy(requirements, ({ sectionIndex }) => sectionIndex);
  return {
    id,
    format,
    ...parsed,
    sections: sections.map((section, index) => ({ ...section, requirements: bySection.get(index) ?? [] })),
    requirements,
    hasKeywords: requirements.some(({ inferred }) => !inferred),
    roles,
    definitions,
    crossReferences,
    grammar,
  };
}
