/** Cuts a document into the pieces that are searched: passages of a few paragraphs, and requirements. */
import { oneLine } from '../blocks';
import type { Document, Item, Level } from '../document';
import type { Block, Section } from '../model';
import { ancestorsOf, rfcUrl, sectionAt, sectionName } from '../sections';
import { splitSentences } from '../sentences';

export interface Passage {
  section: string;
  heading: string;
  /** The titles of the sections around it. */
  context: string;
  url: string;
  /** One line per paragraph, term, table row or stanza of a figure, behind a tab for each list it is in. */
  text: string;
  /** Of a requirement. */
  id?: string;
  level?: Level;
}

const PASSAGE_CHARACTERS = 1500;
/** What every RFC says, and lists that name subjects without saying anything of them. */
const NOT_SEARCHED =
  /^(?:(?:normative |informative |informational |non-normative )?references?|bibliography|(?:table of )?contents|index|status of th(?:is|e) (?:memo|document)|(?:full )?copyright(?: notice| statement)?|intellectual property(?: statement| rights| notice)?|(?:author|editor)(?:['’]s|s['’]?)? address(?:es)?|acknowledge?ments?)[.:]?$/i;

export function isSearched({ title }: Section): boolean {
  return !NOT_SEARCHED.test(title);
}

export function sectionPassages(document: Document): Passage[] {
  return document.sections.flatMap((section, index) => {
    if (!isSearched(section)) return [];
    const place = placeOf(document, index);
    return gather([...linesOf(section.blocks, '')]).map((text) => ({ ...place, text }));
  });
}

/** Lower-case rules stand in only where an RFC has no keyword, as in get_requirements. */
export function requirementPassages(document: Document): Passage[] {
  const stated = document.requirements.filter(({ inferred }) => !inferred);
  const places = new Map<number, Place>();
  return (stated.length > 0 ? stated : document.requirements).map((requirement) => {
    const { sectionIndex, id, level, text, term, leadIns = [], items } = requirement;
    const place = places.get(sectionIndex) ?? placeOf(document, sectionIndex);
    places.set(sectionIndex, place);
    const before = term && !text.startsWith(term) ? [...leadIns, term] : leadIns;
    const lines = [...before, text].map((line, depth) => '\t'.repeat(depth) + line);
    const listed = gather(itemLines(items, '\t'.repeat(lines.length))).slice(0, 1);
    return { ...place, id, level, text: [...lines, ...listed].filter(Boolean).join('\n') };
  });
}

type Place = Omit<Passage, 'text'>;

function placeOf({ number, sections }: Document, index: number): Place {
  const section = sectionAt(sections, index);
  const context = ancestorsOf(sections, index).map((ancestor) => sectionAt(sections, ancestor).title);
  return {
    section: sectionName(section),
    heading: section.title,
    context: context.join('\n'),
    url: rfcUrl(number, section),
  };
}

function itemLines(items: Item[] = [], tabs: string): string[] {
  return items.flatMap((item) => [tabs + item.text, ...itemLines(item.items, `${tabs}\t`)]);
}

function* linesOf(blocks: Block[], tabs: string): Generator<string> {
  for (const block of blocks) {
    if (block.type === 'aside') {
      yield* linesOf(block.blocks, tabs);
    } else if (block.type === 'list') {
      for (const { term, blocks: content } of block.items) {
        if (term) yield `${tabs}\t${term}`;
        yield* linesOf(content, `${tabs}\t${term ? '\t' : ''}`);
      }
    } else if (block.type === 'text') {
      yield tabs + block.text;
    } else {
      const lines =
        block.type === 'table'
          ? [...block.header, ...block.rows].map((cells) => cells.filter(Boolean).join(' | '))
          : stanzasOf(block.text);
      for (const line of [...lines, block.caption]) if (line) yield tabs + line;
    }
  }
}

/** The lines of a figure that have words, joined up to each blank line. */
function stanzasOf(figure: string): string[] {
  const lines = figure.split('\n').filter((line) => /[\p{L}\p{N}]/u.test(line) || line.trim() === '');
  return lines
    .map((line) => line.trim())
    .join('\n')
    .split('\n\n')
    .map(oneLine);
}

export function depthOf(line: string): number {
  return line.length - line.trimStart().length;
}

/** The lines that introduce the lists which a line stands in, outermost first. */
export function leadInsOf(lines: string[], at: number): string[] {
  const leadIns: string[] = [];
  let depth = depthOf(lines[at] ?? '');
  for (let above = at - 1; above >= 0 && depth > 0; above--) {
    const line = lines[above] ?? '';
    if (depthOf(line) >= depth) continue;
    depth = depthOf(line);
    leadIns.unshift(line.slice(0, depth) + (splitSentences(line.slice(depth)).at(-1)?.text ?? ''));
  }
  return leadIns;
}

/** A passage that starts inside a list repeats its lead-in, which may be "A client MUST NOT:". */
function gather(lines: string[]): string[] {
  const passages: string[] = [];
  let open: string[] = [];
  let characters = 0;
  for (const line of lines) {
    open.push(line);
    if (characters > 0 && characters + line.length > PASSAGE_CHARACTERS) {
      passages.push(open.slice(0, -1).join('\n'));
      open = [...leadInsOf(open, open.length - 1), line];
      characters = 0;
    }
    characters += line.length;
  }
  return [...passages, open.join('\n')];
}
