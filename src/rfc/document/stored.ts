/**
 * A document as it is stored: a JSON array with one element a line, so that a call parses only the lines that it reads.
 * The head comes first; then the definitions, the cross-references, the grammar and the references; then two lines for
 * each section, its blocks and its requirements.
 */
import { allBlocks, paragraphText } from './blocks';
import type { AnalysedSection, Document, Requirement } from './document';
import { type DocumentId, documentId, type DocumentName } from './id';
import type { Block, Format, ParsedRfc, Section } from './model';

interface Head extends Pick<Document, 'format' | 'front' | 'roles' | 'hasKeywords'> {
  id: DocumentName;
  outline: Omit<Section, 'blocks'>[];
  /** Of each line after it. Their sum is checked, since a line that is parsed later can no longer make the document a miss. */
  lengths: number[];
}

interface StoredRequirement extends Omit<Requirement, 'fullContext'> {
  /** A number is the index of that paragraph among its section's blocks. Absent where it is the same text as before. */
  fullContext?: string | number;
}

const SEPARATOR = ',\n';
const FIRST_SECTION_LINE = 4;

export function printDocument(document: Document): string {
  const { id, sections, requirements, definitions, crossReferences, grammar, references, ...rest } = document;
  const parts = sections.flatMap((section) => [section.blocks, withoutParagraphs(section)]);
  const lines = [definitions, crossReferences, grammar, references, ...parts].map(asciiJson);
  const outline = sections.map(({ blocks, requirements, ...heading }) => heading);
  const head: Head = { ...rest, id: id.name, outline, lengths: lines.map(({ length }) => length) };
  // V8 keeps two bytes a character for a string that was made from a wide one, until it is decoded anew.
  return new TextDecoder().decode(
    new TextEncoder().encode(`[${[asciiJson(head), ...lines].join(SEPARATOR)}]`),
  );
}

/** One author's accent would make the whole text take twice the memory, and twice as long to decode. */
function asciiJson(value: unknown): string {
  const escaped = (sign: string): string => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(/[\u0080-\uFFFF]/g, escaped);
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
  const { id, outline, lengths = [], ...rest } = JSON.parse(json.slice(1, headEnd)) as Head;
  let end = headEnd;
  const line = lineParser(
    lengths.map((length) => json.slice(end + SEPARATOR.length, (end += SEPARATOR.length + length))),
  );
  if (json.slice(end) !== ']') throw new SyntaxError('A stored document is not of its stated length');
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
    get references() {
      return line<Document['references']>(3);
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
      fullContext: indexes.get(fullContext) ?? (isRepeated ? undefined : fullContext),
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
