/** Cuts a document into the rows of the search index: chunks of a few paragraphs, and requirements. */
import { allItems, type Document, type Requirement } from '../document/document';
import type { Level } from '../language/keywords';
import { ancestorsOf, sectionAt, sectionName } from '../document/sections';
import { leadInsOf, type Line, lineOf, sectionLines, writeLines } from './passages/lines';
import { isSearched } from './passages/cut';
import { memoize } from '../support/memoize';

export interface ChunkPlace {
  section: string;
  heading: string;
  /** The titles of the sections around it, one a line. */
  context: string;
  url: string;
}

export interface Chunk extends ChunkPlace {
  /** See passages/lines.ts. */
  text: string;
  /** Of a requirement. */
  id?: string;
  level?: Level;
}

const CHUNK_CHARACTERS = 1500;

export function sectionChunks(document: Document): Chunk[] {
  return document.sections.flatMap((section, index) => {
    if (!isSearched(section)) return [];
    const place = placeOf(document, index);
    return gather(sectionLines(section)).map((lines) => ({ ...place, text: writeLines(lines) }));
  });
}

export function requirementChunks(document: Document, requirements: Requirement[]): Chunk[] {
  const placeAt = memoize((index: number) => placeOf(document, index));
  return requirements.map((requirement) => {
    const { sectionIndex, id, level, text, term, leadIns = [], items } = requirement;
    const before = term && !text.startsWith(term) ? [...leadIns, term] : leadIns;
    const lines = [...before, text].map((line, depth) => lineOf(depth, line));
    const [listed = []] = gather(allItems(items, lines.length).map((item) => lineOf(item.depth, item.text)));
    return { ...placeAt(sectionIndex), id, level, text: writeLines([...lines, ...listed]) };
  });
}

export function placeOf({ id, sections }: Document, index: number): ChunkPlace {
  const section = sectionAt(sections, index);
  const context = ancestorsOf(sections, index).map((ancestor) => sectionAt(sections, ancestor).title);
  return {
    section: sectionName(section),
    heading: section.title,
    context: context.join('\n'),
    url: id.url(section),
  };
}

/** A chunk that starts inside a list repeats its lead-in, which may be "A client MUST NOT:". */
function gather(lines: Line[]): Line[][] {
  const chunks: Line[][] = [];
  let open: Line[] = [];
  let characters = 0;
  for (const line of lines) {
    open.push(line);
    if (characters > 0 && characters + line.text.length > CHUNK_CHARACTERS) {
      chunks.push(open.slice(0, -1));
      open = [...leadInsOf(open, open.length - 1), line];
      characters = 0;
    }
    characters += line.text.length;
  }
  return [...chunks, open];
}
