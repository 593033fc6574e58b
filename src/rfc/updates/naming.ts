/** Which sections of an earlier RFC a later one names. A bare "Section 4.3" may be the later RFC's own. */
import type { Document } from '../document/document';
import { ancestorsOf, sectionAt } from '../document/sections';
import { citedRfcs, indexTags, type Tags } from '../references/citations';
import { findPlaces } from '../references/places';
import { headsChange } from './change-words';
import { paragraphsOf } from './paragraphs';

/** "see Section 3", "as described in Section 3" */
const POINTER =
  /\b(?:[Ss]ee|(?:described|defined|specified|explained|discussed|given|shown|provided|detailed|noted|mentioned|listed|found|entirety) in) (?:Sections?|Appendix) ([A-Z\d](?:[\d.]{0,20}\d)?)/g;
/** "Section 3.1 of this document", "Section 2 below" */
const OWN = /\b(?:Sections?|Appendix) ([A-Z\d](?:[\d.]{0,20}\d)?) (?:of this|in this|below|above)/g;
/** "Update to 4.2.1", "Changes to 7.1 and 7.2": a heading may leave out the word. */
const BARE_IN_HEADING = /(?<=\b(?:to|in|of) )(?=\d{1,2}\.\d)/;
/** "In Section 4.2, change …", "Section 3 is replaced", "updates Section 5" */
const AS_TARGET =
  /(?:^|\b(?:[Ii]n|to|from|of|updat\w{1,3}|replac\w{1,3}|modif\w{1,4}|amend\w{0,3}|chang\w{1,3}) |\()(?:Sections?|Appendix) /;

export interface Named {
  /** Indexes of the earlier RFC's sections, and of the later one's own. */
  earlier: number[];
  own: number[];
}

export class Naming {
  readonly #tags: Tags;

  /** `updated` is every RFC that the later one updates. */
  constructor(
    private readonly later: Document,
    private readonly earlier: Document,
    private readonly updated: number[],
  ) {
    this.#tags = indexTags(later.references);
  }

  cites(text: string): boolean {
    return this.#updatedIn(text).some((rfc) => rfc === this.earlier.id.rfc);
  }

  /** It cites an updated RFC, and not the earlier one. */
  citesAnother(text: string): boolean {
    return this.#updatedIn(text).length > 0 && !this.cites(text);
  }

  /**
   * Whether the changes at a paragraph are to the earlier RFC, by the updated RFCs that were last cited before it,
   * or else in a heading above it. Undefined when there is no telling.
   */
  isAbout(sectionIndex: number, paragraph: number): boolean | undefined {
    const { sections } = this.later;
    const texts = paragraphsOf(sectionAt(sections, sectionIndex))
      .slice(0, paragraph + 1)
      .filter(({ isSetOff }) => !isSetOff);
    const titles = this.#path(sectionIndex).map((index) => sectionAt(sections, index).title);
    const inTitle = titles.findLast((title) => this.#updatedIn(title).length > 0);
    const citing = inTitle ?? texts.findLast(({ text }) => this.#updatedIn(text).length > 0)?.text;
    return citing === undefined ? this.updated.length === 1 || undefined : this.cites(citing);
  }

  isUnderChangeHeading(sectionIndex: number): boolean {
    return this.#path(sectionIndex).some((index) => headsChange(sectionAt(this.later.sections, index).title));
  }

  /** `bareIsEarlier` says that the words stand among changes to the earlier RFC. */
  inSentence(text: string, bareIsEarlier: boolean): Named {
    const own = Array.from(text.matchAll(OWN), ([, number = '']) => number);
    const pointedTo = Array.from(text.matchAll(POINTER), ([, number = '']) => number);
    const places = findPlaces(text, this.#tags).filter(({ rfc, number }) => rfc || !own.includes(number));
    const cited = places.filter(({ rfc }) => rfc === this.earlier.id.rfc);
    const bare = places.filter(({ rfc }) => rfc === undefined).map(({ number }) => number);
    // Beside "Section 3 of [RFC6376]", a bare number that the later RFC has is its own.
    const isEarlier = (number: string): boolean =>
      (bareIsEarlier || this.cites(text)) &&
      !pointedTo.includes(number) &&
      (indexesOf(this.later, [number]).length === 0 ||
        (bareIsEarlier && cited.length === 0 && AS_TARGET.test(text)));
    return {
      earlier: indexesOf(this.earlier, [...cited.map(({ number }) => number), ...bare.filter(isEarlier)]),
      own: indexesOf(this.later, [...own, ...bare.filter((number) => !isEarlier(number))]),
    };
  }

  /** "Update in Name Constraints (Section 4.2.1.10)"; or "Section 4.1.3" under "Changes to RFC 7030". */
  inHeading(sectionIndex: number): number[] {
    const { title } = sectionAt(this.later.sections, sectionIndex);
    const isAbout = this.isAbout(sectionIndex, 0) === true;
    const places = findPlaces(title.replace(BARE_IN_HEADING, 'Section '), this.#tags);
    const named = places.filter(({ rfc }) => (rfc === undefined ? isAbout : rfc === this.earlier.id.rfc));
    return indexesOf(
      this.earlier,
      named.map(({ number }) => number),
    );
  }

  /** The innermost heading, at or above a section, that names any. */
  inHeadings(sectionIndex: number): number[] {
    return (
      this.#path(sectionIndex)
        .map((index) => this.inHeading(index))
        .findLast(({ length }) => length > 0) ?? []
    );
  }

  #path(sectionIndex: number): number[] {
    return [...ancestorsOf(this.later.sections, sectionIndex), sectionIndex];
  }

  #updatedIn(text: string): number[] {
    return citedRfcs(text, this.#tags).filter((rfc) => this.updated.includes(rfc));
  }
}

function indexesOf({ sections }: Document, numbers: string[]): number[] {
  return numbers.length === 0
    ? []
    : sections.flatMap(({ number = '' }, index) => (numbers.includes(number) ? index : []));
}
