/** The sections and sentences of one side of a comparison. */
import { sentencesOf } from '../citations/sentences';
import { type SectionKind, sectionKinds } from '../definitions/kinds';
import { allBlocks } from '../document/blocks';
import type { Document } from '../document/document';
import type { DocumentId, DocumentName } from '../document/id';
import type { Section } from '../document/model';
import { sectionName } from '../document/sections';
import { TextIndex } from '../language/text-index';
import { letters } from '../language/wording';

/** A section, and the document that it is in. */
export interface Place {
  id: DocumentId;
  section: Section;
  /** The letters of its title. */
  name: string;
  /** Its index among all the places. */
  index: number;
  parent?: Place;
  children: Place[];
  sentences: Sentence[];
  kind: SectionKind;
}

export interface Sentence {
  place: Place;
  /** Its index in its place. */
  at: number;
  text: string;
  /** It is a row of a table or a stanza of a figure, and no sentence proper. */
  isDrawn: boolean;
}

/** For each old place by index, the new places that hold it now: the main one first. */
export type Destinations = Place[][];

export interface Quoted {
  rfc: DocumentName;
  section: string;
  text: string;
}

export interface Linked extends Quoted {
  url: string;
}

/** Told of the characters just worked on, and may let other work run before it resolves. */
export type Pace = (characters: number) => Promise<void>;

/** "[RFC7230]", "Section 5.3.1", "Appendix B of": what changes when text moves to another document. */
const POINTER =
  /\[[A-Za-z0-9][\w./-]{0,40}\]|\b(?:[Ss]ections?|Appendix|Figure|Table) [A-Z\d][\d.]{0,20}(?:(?:,| and|, and) \d[\d.]{0,20}){0,5}(?![a-z])(?: of(?= \[))?/g;
export const KEYWORD = /\b(?:MUST|SHALL|SHOULD|MAY|REQUIRED|RECOMMENDED|OPTIONAL)\b/;
/** Shorter sentences ("For example:") recur by chance. */
const MIN_SENTENCE_LENGTH = 30;
/** Titles that `sectionKinds` takes for the body, over a list of what changed. */
const LISTS_CHANGES = /\b(?:changes|differences|modifications) (?:from|since)\b|\bof (?:\S+ )?changes\b/i;

export function withoutPointers(text: string): string {
  return text.replace(POINTER, ' ');
}

export function isTelling({ text }: Sentence): boolean {
  return text.length >= MIN_SENTENCE_LENGTH;
}

/** The place, then those around it. */
export function pathOf(place?: Place): Place[] {
  return place ? [place, ...pathOf(place.parent)] : [];
}

/** It is one of these places, or a subsection of one. */
export function isAmong(place: Place, wentTo: Place[] = []): boolean {
  return wentTo.some((other) => other === place || other === place.parent);
}

/** Registries, references and lists of changes name many things and specify none. */
export function isApart({ kind }: Place): boolean {
  return kind === 'registry' || kind === 'none';
}

export function nameOf({ id, section }: Pick<Place, 'id' | 'section'>): Omit<Quoted, 'text'> {
  return { rfc: id.name, section: sectionName(section) };
}

export function linked({ place, text }: Pick<Sentence, 'place' | 'text'>): Linked {
  return { ...nameOf(place), text, url: place.id.url(place.section) };
}

export class Prose {
  readonly places: Place[] = [];
  readonly #byText = new Map<string, Sentence[]>();
  #index?: TextIndex<Sentence>;

  static async of(documents: Document[], pace: Pace): Promise<Prose> {
    const prose = new Prose();
    for (const { id, sections } of documents) {
      const open: Place[] = [];
      const kinds = sectionKinds(sections);
      for (const [at, section] of sections.entries()) {
        const parent = open[section.depth - 1];
        const isAside = parent?.kind === 'none' || LISTS_CHANGES.test(section.title);
        open[section.depth] = prose.#add(id, section, isAside ? 'none' : (kinds[at] ?? 'body'), parent);
      }
      await pace(Infinity);
    }
    return prose;
  }

  /** Of the sentences that are long enough to tell anything. */
  get index(): TextIndex<Sentence> {
    return (this.#index ??= new TextIndex(
      this.places.flatMap(({ sentences }) => sentences.filter(isTelling)),
      ({ text }) => withoutPointers(text),
    ));
  }

  /** Where the very same sentence stands here. */
  copiesOf(text: string): Sentence[] {
    return this.#byText.get(text) ?? [];
  }

  #add(id: DocumentId, section: Section, kind: SectionKind, parent?: Place): Place {
    const place: Place = {
      id,
      section,
      name: letters(section.title),
      index: this.places.length,
      parent,
      children: [],
      sentences: [],
      kind,
    };
    // An index repeats the names of everything, and is where nothing went.
    const texts = /^index$/i.test(section.title) ? [] : sentencesOf(section);
    const figures = [...allBlocks(section.blocks)].filter(({ type }) =>
      /table|artwork|sourcecode/.test(type),
    );
    const drawn = new Set(sentencesOf({ ...section, blocks: figures }));
    place.sentences = texts.map((text, at) => ({ place, at, text, isDrawn: drawn.has(text) }));
    for (const sentence of place.sentences) {
      if (!this.#byText.get(sentence.text)?.push(sentence)) this.#byText.set(sentence.text, [sentence]);
    }
    parent?.children.push(place);
    this.places.push(place);
    return place;
  }
}

/** The share of some terms that something holds, those that are rare in the index weighing more. */
export function shareHeld(
  terms: string[],
  index: Pick<TextIndex<unknown>, 'rarity'>,
  holds: (term: string) => boolean,
): number {
  let [held, all] = [0, 0];
  for (const term of terms) {
    const rarity = index.rarity(term);
    all += rarity;
    if (holds(term)) held += rarity;
  }
  return held && held / all;
}
