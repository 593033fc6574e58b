/** One side of a comparison: the sections and units of the old document, or of all that replace it. */
import { sectionKinds } from '../definitions/kinds';
import type { AnalysedSection, Document } from '../document/document';
import type { DocumentName } from '../document/id';
import { replaceSectionPhrases } from '../document/section-numbers';
import { sectionName } from '../document/sections';
import { type Unit, unitsOf } from '../document/units';
import { TextIndex } from '../language/text-index';
import { letters } from '../language/wording';
import { groupBy } from '../support/collections';

export interface SectionNode {
  document: Document;
  section: AnalysedSection;
  /** As replies name it. */
  address: SectionAddress;
  /** The letters of its title. */
  name: string;
  /** Its index among all the sections of its side. */
  index: number;
  parent?: SectionNode;
  /** Itself, then the sections around it. */
  path: SectionNode[];
  children: SectionNode[];
  /** Without its title. */
  units: SideUnit[];
  /** Registries, references and lists of changes name many things and specify none. */
  isBackMatter: boolean;
  /** Of an old section, once it is placed: the new ones that hold it now, the main one first. */
  wentTo: SectionNode[];
  grade?: Grade;
}

/** `clear` where it kept much of the text, and `twin` where its only likeness is a sibling's successor. */
export type Grade = 'clear' | 'sure' | 'unsure' | 'twin' | 'gone';

export interface SideUnit extends Pick<Unit, 'kind' | 'text' | 'index' | 'paragraph'> {
  node: SectionNode;
  /** It is no row of a table, line of a figure or caption. */
  isProse: boolean;
  /** Of an old one that was looked up: the new ones that may be what became of it, best first. */
  matches?: SentenceMatch[];
}

/** `score` is their likeness: 1 for the same words. */
export type SentenceMatch = { item: SideUnit; score: number };

type SectionAddress = { rfc: DocumentName; section: string };
export type SectionText = SectionAddress & { text: string };
export type LinkedText = SectionText & { url: string };

/** Is told how many characters were just worked on, and may let other work run before it resolves. */
export type Pause = (characters: number) => Promise<void>;

/** "of [RFC7230]", "[12]", "Figure 3". Not "[0..255]", "[A-F]" or "nonce[12]". */
const POINTER =
  /(?:\bof )?(?:\[(?![\w.]{0,40}\.\.|\w-\w\])[A-Z][\w./-]{1,40}\]|(?<!\w)\[\d{1,3}\])|\b(?:Figure|Table) \d[\d.]{0,20}/g;
/** Shorter sentences ("For example:") recur by chance. */
const MIN_DISTINCTIVE_LENGTH = 30;
const DRAWN: Unit['kind'][] = ['row', 'line', 'caption'];
/** Titles that `sectionKinds` takes for the body, over a list of what changed. */
const LISTS_CHANGES = /\b(?:changes|differences|modifications) (?:from|since)\b|\bof (?:\S+ )?changes\b/i;

/** Citations and section numbers change whenever text moves to another document. */
export function withoutPointers(text: string): string {
  return replaceSectionPhrases(text, ' ').replace(POINTER, ' ');
}

export function isDistinctive({ text }: SideUnit): boolean {
  return text.length >= MIN_DISTINCTIVE_LENGTH;
}

/** It is one of these sections, or a subsection of one. */
export function isAmong(node: SectionNode, others: SectionNode[]): boolean {
  return others.some((other) => other === node || other === node.parent);
}

export function linked({ node, text }: Pick<SideUnit, 'node' | 'text'>): LinkedText {
  return { ...node.address, text, url: node.document.id.url(node.section) };
}

export function sentenceIndex<Item extends { text: string }>(items: Item[]): TextIndex<Item> {
  return new TextIndex(items, ({ text }) => withoutPointers(text));
}

export class Side {
  readonly nodes: SectionNode[] = [];
  readonly units: SideUnit[];
  readonly #byText: Map<string, SideUnit[]>;
  #index?: TextIndex<SideUnit>;

  constructor(documents: Document[]) {
    for (const document of documents) {
      const open: SectionNode[] = [];
      const kinds = sectionKinds(document.sections);
      for (const [at, section] of document.sections.entries()) {
        const [parent, name] = [open[section.depth - 1], letters(section.title)];
        const isBackMatter =
          parent?.isBackMatter || /registry|none/.test(kinds[at] ?? '') || LISTS_CHANGES.test(section.title);
        const address = { rfc: document.id.name, section: sectionName(section) };
        const own = { document, section, address, name, index: this.nodes.length, parent, isBackMatter };
        const node: SectionNode = { ...own, path: [], children: [], units: [], wentTo: [] };
        node.path = [node, ...(parent?.path ?? [])];
        // An index repeats the names of everything, and is where nothing went.
        for (const { kind, text, index, paragraph } of name === 'index' ? [] : unitsOf(section).slice(1))
          node.units.push({ kind, text, index, paragraph, node, isProse: !DRAWN.includes(kind) });
        parent?.children.push(node);
        this.nodes.push((open[section.depth] = node));
      }
    }
    this.units = this.nodes.flatMap(({ units }) => units);
    this.#byText = groupBy(this.units, ({ text }) => text);
  }

  get index(): TextIndex<SideUnit> {
    return (this.#index ??= sentenceIndex(this.units.filter(isDistinctive)));
  }

  /** Where the very same text stands on this side. */
  copiesOf(text: string): SideUnit[] {
    return this.#byText.get(text) ?? [];
  }
}

/** The share of some terms that something holds, those that are rare in the index weighing more. */
export function shareHeld<T>(terms: string[], index: TextIndex<T>, holds: (term: string) => boolean): number {
  const weightOf = (some: string[]): number => some.reduce((sum, term) => sum + index.rarity(term), 0);
  return weightOf(terms.filter(holds)) / (weightOf(terms) || 1);
}
