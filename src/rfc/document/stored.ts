/**
 * A document as it is stored: a JSON array with one element a line, so that a call parses only the lines that it reads.
 * The head comes first; then the definitions, the cross-references and the grammar; then two lines for each section,
 * its blocks and its requirements.
 */
import { allBlocks, paragraphText } from './blocks';
import type { AnalysedSection, Document, Requirement } from './document';
import { type DocumentId, documentId, type DocumentName } from './id';
import type { Block, Format, ParsedRfc, Section } from './model';

interface Head extends Pick<Document, 'format' | 'front' | 'references' | 'roles' | 'hasKeywords'> {
  id: DocumentName;
  outline: Omit<Section, 'blocks'>[];
  /** Of the lines after it. A line that is parsed later can no longer make the document a miss. */
  length: number;
}

interface StoredRequirement extends Omit<Requirement, 'fullContext'> {
  /** A number is the index of that paragraph among its section's blocks. Absent where it is that of the one before. */
  fullContext?: string | number;
}

const SEPARATOR = ',\n';
const FIRST_SECTION_LINE = 3;

export function printDocument(document: Document): string {
  const { id, sections, requirements, definitions, crossReferences, grammar, ...rest } = document;
  const parts = sections.flatMap((section) => [section.blocks, withoutParagraphs(section)]);
  const body = [definitions, crossReferences, grammar, ...parts]
    .map((part) => JSON.stringify(part))
    .join(SEPARATOR);
  const outline = sections.map(({ blocks, requirements, ...heading }) => heading);
  const head: Head = { ...rest, id: id.name, outline, length: body.length };
  return `[${JSON.stringify(head)}${SEPARATOR}${body}]`;
}

/** The front page, the headings and the references, as a document that has nothing else. It is never stored. */
export function printOutline(id: DocumentId, format: Format, parsed: ParsedRfc): string {
  const sections = parsed.sections.map((section) => ({ ...section, blocks: [], requirements: [] }));
  const lists = { requirements: [], roles: [], definitions: [], crossReferences: [] };
  return printDocument({
    id,
    format,
    ...parsed,
    sections,
    ...lists,
    hasKeywords: false,
    grammar: { definitions: [], citedWith: [], citedForSyntax: [] },
  });
}

/** Throws a SyntaxError for text that is damaged. */
export function parseDocument(json: string): Document {
  const headEnd = json.indexOf(SEPARATOR);
  if (headEnd < 0) throw new SyntaxError('A stored document has no head');
  const { id, outline, length, ...rest } = JSON.parse(json.slice(1, headEnd)) as Head;
  const body = json.slice(headEnd + SEPARATOR.length, -1);
  if (body.length !== length) throw new SyntaxError('A stored document is not of its stated length');
  const line = lineParser(body.split(SEPARATOR));
  const sections = outline.map((heading, index) =>
    storedSection(heading, FIRST_SECTION_LINE + 2 * index, line),
  );
  let requirements: Requirement[] | undefined;
  return {
    ...rest,
    id: documentId(id),
    sections,
    get requirements() {
      return (requirements ??= sections.flatMap((section) => section.requirements));
    },
    get definitions() {
      return line<Document['definitions']>(0);
    },
    get crossReferences() {
      return line<Document['crossReferences']>(1);
    },
    get grammar() {
      return line<Document['grammar']>(2);
    },
  };
}

type LineParser = <Value>(index: number) => Value;

/** Each line is replaced by its value, so that the text can be freed once all are parsed. */
function lineParser(lines: unknown[]): LineParser {
  return <Value>(index: number): Value => {
    const line = lines[index];
    return (typeof line === 'string' ? (lines[index] = JSON.parse(line)) : line) as Value;
  };
}

function storedSection(
  heading: Omit<Section, 'blocks'>,
  firstLine: number,
  line: LineParser,
): AnalysedSection {
  let requirements: Requirement[] | undefined;
  return {
    ...heading,
    get blocks() {
      return line<Block[]>(firstLine);
    },
    get requirements() {
      return (requirements ??= withParagraphs(line<StoredRequirement[]>(firstLine + 1), this));
    },
  };
}

/** A third of a document would be the paragraphs around its requirements, which its sections already hold. */
function withoutParagraphs({ blocks, requirements }: AnalysedSection): StoredRequirement[] {
  const indexes = new Map(Array.from(allBlocks(blocks), (block, index) => [paragraphText(block), index]));
  return requirements.map((requirement, at) => {
    const { fullContext } = requirement;
    const isRepeated = fullContext === requirements[at - 1]?.fullContext;
    return {
      ...requirement,
      fullContext: isRepeated ? undefined : (indexes.get(fullContext) ?? fullContext),
    };
  });
}

function withParagraphs(stored: StoredRequirement[], section: Section): Requirement[] {
  const texts = stored.length > 0 ? Array.from(allBlocks(section.blocks), paragraphText) : [];
  let paragraph = '';
  return stored.map((requirement) => {
    const { fullContext = paragraph } = requirement;
    paragraph = typeof fullContext === 'number' ? (texts[fullContext] ?? '') : fullContext;
    return Object.assign(requirement, { fullContext: paragraph });
  });
}
