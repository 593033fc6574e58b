/** From a document's bytes to everything that the tools read. */
import type { DocumentId } from './document/id';
import { withClauses } from './requirements/clauses';
import { findContext } from './requirements/context';
import { findCrossReferences } from './references/find';
import { decode } from './read/decode';
import { findDefinitions } from './definitions/find';
import type { Document } from './document/document';
import type { Format, ParsedRfc } from './document/model';
import { findGrammar } from './grammar/extract/find';
import { findKeywordUses } from './requirements/find';
import { assignRoles } from './requirements/roles/assign';
import { readTextWithLines } from './read/text/read';
import { readXml } from './read/xml/read';
import { groupBy } from './support/collections';
import { markSuperseded } from './updates/superseded';

/** A file cut into sections and blocks, and not yet analysed. */
export interface ReadFile extends Pick<Document, 'id' | 'format'> {
  parsed: ParsedRfc;
  sectionLines?: ReturnType<typeof readTextWithLines>['sectionLines'];
}

/** Throws an UnreadableError for a file that is no RFC in that format. */
export function readFile(id: DocumentId, format: Format, bytes: Uint8Array): ReadFile {
  const source = decode(id, format, bytes);
  return { id, format, ...(format === 'xml' ? { parsed: readXml(source) } : readTextWithLines(source)) };
}

export function analyse({ id, format, parsed, sectionLines }: ReadFile): Document {
  const { sections } = parsed;
  const definitions = findDefinitions(sections);
  const requirements = withClauses(findKeywordUses(sections), sections);
  const roles = assignRoles(requirements, sections, definitions);
  const crossReferences = findCrossReferences(id.rfc, parsed);
  const grammar = findGrammar(parsed, sectionLines);
  markSuperseded(requirements, parsed);
  for (const requirement of requirements) requirement.context = findContext(sections, requirement);
  const bySection = groupBy(requirements, ({ sectionIndex }) => sectionIndex);
  return {
    id,
    format,
    ...parsed,
    // The same objects, so that they need not be cut into units again.
    sections: sections.map((section, at) =>
      Object.assign(section, { requirements: bySection.get(at) ?? [] }),
    ),
    requirements,
    hasKeywords: requirements.some(({ inferred }) => !inferred),
    roles,
    definitions,
    crossReferences,
    grammar,
  };
}
