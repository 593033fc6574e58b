/** An analysed RFC: what R2 stores and what every tool reads. JSON but for its id, and never changed once built. */
import type { Level } from '../language/keywords';
import type { Grammar } from './grammar';
import type { DocumentId } from './id';
import type { Format, ParsedRfc, Section } from './model';
import { sectionAt } from './sections';
import type { UnitRange } from './units';

/** Raise this when a reader or an analysis gives other output: stored documents are then rebuilt. */
export const MODEL_VERSION = 3;

export interface Item {
  text: string;
  items?: Item[];
}

/** Every item, nested ones too, in document order. */
export function allItems(items: Item[] = [], depth = 0): { text: string; depth: number }[] {
  return items.flatMap((item) => [{ text: item.text, depth }, ...allItems(item.items, depth + 1)]);
}

export function itemTexts(items?: Item[]): string[] {
  return allItems(items).map(({ text }) => text);
}

/** One BCP 14 keyword in use, as the text gives it. */
export interface KeywordUse {
  id: string;
  level: Level;
  text: string;
  /** Index into the document's sections. */
  sectionIndex: number;
  /** Among that section's units: the one that its keyword stands in, and those that `text` quotes. */
  unit: number;
  units: UnitRange;
  /** Where the keyword stands in the text of `unit`: [start, end). */
  unitSpan: [number, number];
  /** The units that `items` quotes. */
  itemUnits?: UnitRange;
  fullContext: string;
  /** Where this keyword stands in `text`, both words of it: [start, end). */
  keywordSpan: [number, number];
  /** The term of the definition-list entry, or the heading of the table row, that it stands in. */
  term?: string;
  /** The terms of the entries that hold that one, outermost first. */
  outerTerms?: string[];
  /** The sentences that introduce the lists it stands in, outermost first. */
  leadIns?: string[];
  items?: Item[];
  /** Where the rest of what it announces stands, if `items` cannot hold that: "Figure 3: Header". */
  continuedIn?: string;
  label?: string;
  in?: 'table' | 'code';
  inferred?: true;
  /** Inferred from a bound such as "63 octets or less", which `keywordSpan` then marks. */
  isLimit?: true;
  ambiguous?: true;
}

/** Who must do what, and when: the keyword's own clause. */
export interface Clause {
  subject?: string;
  /** The subject does not stand in the sentence: it comes from a pronoun, a list's term or a lead-in. */
  subjectResolved?: true;
  action?: string;
  condition?: string;
  exception?: string;
}

/** What a rule's sentence needs around it to be read alone. All in the RFC's own words, and each list outermost or earliest first. */
export interface Context {
  title?: string;
  leadIns?: string[];
  terms?: string[];
  /** The whole row, for a cell that says too little. */
  row?: string;
  before?: string;
}

export interface Requirement extends KeywordUse, Clause {
  context?: Context;
  /** Absent when it cannot be told. */
  roles?: string[];
  /** The sentence names no party, and `roles` is a guess from its surroundings. */
  rolesInferred?: true;
  /** It is an earlier RFC's rule, which this one quotes or reports in order to overturn it. */
  superseded?: true;
}

/** On one line, for a reply. */
export function contextLine({ context }: Requirement): string | undefined {
  return (
    context &&
    [context.title, context.leadIns, context.terms, context.row, context.before]
      .flat()
      .filter(Boolean)
      .join(' › ')
  );
}

/** A party that a document puts requirements on. */
export interface Role {
  name: string;
  /** The wider roles that it is a kind of: an origin server is a server. */
  isA: string[];
}

export interface Definition {
  term: string;
  definition: string;
  sectionIndex: number;
  aliases?: string[];
  /** The section that it is limited to; absent when it holds for the whole document. */
  scopeIndex?: number;
  usedIn: number[];
  /** An entry of a list outside any glossary: a field of a message, a parameter, a state. */
  isField?: true;
  /** Found on request, in running prose; never stored. */
  inferred?: true;
}

export interface ExternalLink {
  rfc: number;
  section?: string;
}

/** What one section points to. */
export interface CrossReferences {
  local: number[];
  external: ExternalLink[];
}

export interface AnalysedSection extends Section {
  /** Its own, in document order, the inferred ones among them. */
  requirements: Requirement[];
}

export interface Document extends ParsedRfc {
  id: DocumentId;
  format: Format;
  sections: AnalysedSection[];
  /** Those of every section. A stored document parses all its sections for this; `requirementsIn` parses one. */
  requirements: Requirement[];
  /** False for an RFC that has only inferred rules, which the tools then show by default. */
  hasKeywords: boolean;
  roles: Role[];
  definitions: Definition[];
  /** One entry per section. */
  crossReferences: CrossReferences[];
  grammar: Grammar;
}

export function requirementsIn({ sections }: Document, sectionIndex: number): Requirement[] {
  return sectionAt(sections, sectionIndex).requirements;
}

/** The rules that count unless more are asked for: its own, and lower-case ones only where it has no others. */
export function defaultRules(document: Document, among = document.requirements): Requirement[] {
  return among.filter(({ inferred, superseded }) => !superseded && !(inferred && document.hasKeywords));
}
