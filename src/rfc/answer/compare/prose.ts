/** The sentences of one or more documents, to look up what became of a sentence of another. */
import { sentencesOf } from '../citation/sentences';
import { sectionKinds } from '../../extract/definitions/kinds';
import { derived } from '../../support/derived';
import type { Document } from '../../document/document';
import { TextIndex } from '../../language/text-index';
import type { Section } from '../../document/model';

/** A section, and the RFC that it is in. */
export interface Place {
  rfc: number;
  section: Section;
  /** Its index, and those of its parent and subsections, among all the places. */
  index: number;
  parent?: number;
  children: number[];
  sentences: string[];
  /** It stands among the IANA considerations, which name many things and specify none. */
  registers: boolean;
}

/** A sentence that may be what became of another. */
export interface Counterpart {
  place: Place;
  text: string;
  score: number;
}

/** "[RFC7230]", "Section 5.3.1", "Appendix B of": what changes when text moves to another document. */
const POINTER =
  /\[[A-Za-z0-9][\w./-]{0,40}\]|\b(?:[Ss]ections?|Appendix|Figure|Table) [A-Z\d][\d.]{0,20}(?:(?:,| and|, and) \d[\d.]{0,20}){0,5}(?![a-z])(?: of(?= \[))?/g;
const COUNTERPARTS = 4;
/** A sentence that stands in more places than this says nothing of where its section went. */
const MAX_REPEATS = 12;

export function withoutPointers(text: string): string {
  return text.replace(POINTER, ' ');
}

export class Prose {
  readonly places: Place[] = [];
  readonly #sentences: { place: Place; text: string }[];
  readonly #byText = new Map<string, Place[]>();

  constructor(documents: Document[]) {
    for (const { id, sections } of documents) {
      const open: number[] = [];
      const kinds = sectionKinds(sections);
      for (const [at, section] of sections.entries()) {
        const index = this.places.length;
        open[section.depth] = index;
        const parent = open[section.depth - 1];
        this.places[parent ?? -1]?.children.push(index);
        // An index repeats the names of everything, and is where nothing went.
        const sentences = /^index$/i.test(section.title) ? [] : sentencesOf(section);
        this.places.push({
          rfc: id.name,
          section,
          index,
          parent,
          children: [],
          sentences,
          registers: kinds[at] === 'registry',
        });
      }
    }
    this.#sentences = this.places.flatMap((place) =>
      [...new Set(place.sentences)].map((text) => ({ place, text })),
    );
    for (const { place, text } of this.#sentences) {
      if (!this.#byText.get(text)?.push(place)) this.#byText.set(text, [place]);
    }
  }

  /**
   * What became here of a sentence of `source`: the same one, or else those most like it, best first.
   * None for a sentence that is everywhere.
   */
  counterpartsOf(text: string, source: Prose): Counterpart[] {
    const places = this.#byText.get(text);
    if (places) return places.length > MAX_REPEATS ? [] : places.map((place) => ({ place, text, score: 1 }));
    return this.#newSince(source)
      .likenessTo(withoutPointers(text))
      .best(COUNTERPARTS)
      .map(({ item, score }) => ({ ...item, score }));
  }

  /** Only a sentence that the source lacks can be a rewording, and in a light revision those are few. */
  readonly #newSince = derived((source: Prose) => {
    const sentences = this.#sentences.filter(({ text }) => !source.#byText.has(text));
    return new TextIndex(sentences, ({ text }) => withoutPointers(text));
  });
}
