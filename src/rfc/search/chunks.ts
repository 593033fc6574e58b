/** Cuts a document into the rows of the search index: chunks of a few paragraphs, and requirements. */
import type { Document, Requirement } from '../document/document';
import type { Level } from '../language/keywords';
import { ancestorsOf, sectionAt, sectionName } from '../document/sections';
import { itemLines, leadInsOf, linesOf } from './passages/lines';
import { isSearched } from './passages/passage';

export interface Place {
  section: string;
  heading: string;
  /** The titles of the sections around it, one a line. */
  context: string;
  url: string;
}

export interface Chunk extends Place {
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
    return gather([...linesOf(section.blocks)]).map((text) => ({ ...place, text }));
  });
}

export function requirementChunks(document: Document, requirements: Requirement[]): Chunk[] {
  const places = new Map<number, Place>();
  return requirements.map((requirement) => {
    const { sectionIndex, id, level, text, term, leadIns = [], items } = requirement;
    const place = places.get(sectionIndex) ?? placeOf(document, sectionIndex);
    places.set(sectionIndex, place);
    const before = term && !text.startsWith(term) ? [...leadIns, term] : leadIns;
    const lines = [...before, text].map((line, depth) => '\t'.repeat(depth) + line);
    const listed = gather(itemLines(items, '\t'.repeat(lines.length))).slice(0, 1);
    return { ...place, id, level, text: [...lines, ...listed].filter(Boolean).join('\n') };
  });
}

export function placeOf({ id, sections }: Document, index: number): Place {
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
function gather(lines: string[]): string[] {
  const chunks: string[] = [];
  let open: string[] = [];
  let characters = 0;
  for (const line of lines) {
    open.push(line);
    if (characters > 0 && characters + line.length > CHUNK_CHARACTERS) {
      chunks.push(open.slice(0, -1).join('\n'));
      open = [...leadInsOf(open, open.length - 1), line];
      characters = 0;
    }
    characters += line.length;
  }
  return [...chunks, open.join('\n')];
}
