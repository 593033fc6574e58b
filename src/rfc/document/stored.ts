/** A document as JSON. A third of it would be the paragraphs around its requirements, which its sections already hold. */
import type { Document, Requirement } from './document';
import { documentId, type DocumentName } from './id';

interface StoredRequirement extends Omit<Requirement, 'fullContext'> {
  /** A number is the index of that block in its section. Absent where it is that of the requirement before. */
  fullContext?: string | number;
}

interface Stored extends Omit<Document, 'id' | 'requirements'> {
  id: DocumentName;
  requirements: StoredRequirement[];
}

export function printDocument(document: Document): string {
  const { id, sections } = document;
  const requirements = document.requirements.map((requirement, at, all): StoredRequirement => {
    const { fullContext, sectionIndex } = requirement;
    if (fullContext === all[at - 1]?.fullContext) return { ...requirement, fullContext: undefined };
    const blocks = sections[sectionIndex]?.blocks ?? [];
    const block = blocks.findIndex((each) => each.type === 'text' && each.text === fullContext);
    return block < 0 ? requirement : { ...requirement, fullContext: block };
  });
  return JSON.stringify({ ...document, id: id.name, requirements } satisfies Stored);
}

export function parseDocument(json: string): Document {
  const stored = JSON.parse(json) as Stored;
  let paragraph = '';
  for (const requirement of stored.requirements) {
    const { fullContext = paragraph, sectionIndex } = requirement;
    const block =
      typeof fullContext === 'number' ? stored.sections[sectionIndex]?.blocks[fullContext] : undefined;
    requirement.fullContext = paragraph = block?.type === 'text' ? block.text : String(fullContext);
  }
  return { ...stored, id: documentId(stored.id), requirements: stored.requirements as Requirement[] };
}
