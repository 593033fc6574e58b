/** Which sections of an earlier RFC a later one names. A bare "Section 4.3" may be the later RFC's own. */
import type { Document } from '../document/document';
import type { Section } from '../document/model';
import { ancestorsOf, sectionAt } from '../document/sections';
import { paragraphsOf, textOf } from '../document/units';
import { derived } from '../support/derived';
import { citedRfcs, indexTags, type Tags } from '../references/citations';
import { findPlaces } from '../references/places';
import { isSetOff } from './change';
import { CHANGE_HEADING } from './change-words';

/** What stands before a section that is only pointed to: "see Section 3", "as described in Section 3". */
const POINTER =
  /\b(?:[Ss]ee|(?:described|defined|specified|explained|discussed|given|shown|provided|detailed|noted|mentioned|listed|found|entirety) in) $/;
/** What stands after one of the later RFC's own: "Section 3.1 of this document", "Section 2 below". */
const OWN = /^ (?:of this|in this|below|above)/;
/** "Update to 4.2.1", "Changes to 7.1 and 7.2": a heading may leave out the word. */
const BARE_IN_HEADING = /(?<=\b(?:to|in|of) )(?=\d{1,2}\.\d)/;
/** What stands before one that is changed: "In Section 4.2, change …", "Section 3 is replaced", "updates Section 5". */
const CHANGED =
  /(?:^|\b(?:[Ii]n|to|from|of|updat\w{1,3}|replac\w{1,3}|modif\w{1,4}|amend\w{0,3}|chang\w{1,3}) |\()$/;

export class Naming {
  readonly #tags: Tags;

  /** `updated` is every RFC that the later one updates. */
  constructor(
    readonly later: Document,
    readonly earlier: Document,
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
   * Whether the changes at a unit are to the earlier RFC, by the updated RFCs that were last cited before it,
   * or else in a heading above it. Undefined when there is no telling.
   */
  isAbout(sectionIndex: number, unit: number): boolean | undefined {
    const citing =
      this.#path(sectionIndex).findLast(({ title }) => this.#updatedIn(title).length > 0)?.title ??
      this.#citingIn(sectionAt(this.later.sections, sectionIndex)).findLast(({ index }) => index <= unit)
        ?.text;
    return citing === undefined ? this.updated.length === 1 || undefined : this.cites(citing);
  }

  readonly #citingIn = derived((section: Section) =>
    paragraphsOf(section)
      .filter((units) => !isSetOff(units[0]))
      .map((units) => ({ index: units[0]?.index ?? 0, text: textOf(units) }))
      .filter(({ text }) => this.#updatedIn(text).length > 0),
  );

  isUnderChangeHeading(sectionIndex: number): boolean {
    return this.#path(sectionIndex).some(({ title }) => CHANGE_HEADING.test(title));
  }

  /**
   * The indexes of the earlier RFC's sections that it names, and of the later one's own.
   * `bareIsEarlier` says that the words stand among changes to the earlier RFC.
   */
  inSentence(text: string, bareIsEarlier: boolean): { earlier: number[]; own: number[] } {
    const places = findPlaces(text, this.#tags);
    const cited = places.filter(({ rfc }) => rfc === this.earlier.id.rfc);
    const bare = places.filter(({ rfc }) => rfc === undefined);
    // Beside "Section 3 of [RFC6376]", a bare number that the later RFC has is its own.
    const isEarlier = ({ number, phrase: [start, end] }: (typeof places)[number]): boolean =>
      (bareIsEarlier || this.cites(text)) &&
      !OWN.test(text.slice(end)) &&
      !POINTER.test(text.slice(0, start)) &&
      (sectionIndexes(this.later, [{ number }]).length === 0 ||
        (bareIsEarlier && cited.length === 0 && CHANGED.test(text.slice(0, start))));
    const own = bare.filter((place) => !isEarlier(place));
    const earlier = sectionIndexes(this.earlier, [...cited, ...bare.filter(isEarlier)]);
    return { earlier, own: sectionIndexes(this.later, own) };
  }

  /**
   * The innermost heading, at or above a section, that names any:
   * "Update in Name Constraints (Section 4.2.1.10)"; or "Section 4.1.3" under "Changes to RFC 7030".
   */
  inHeadings(sectionIndex: number): number[] {
    const named = this.#path(sectionIndex).map(({ index, title }) => {
      const places = findPlaces(title.replace(BARE_IN_HEADING, 'Section '), this.#tags);
      const own = places.filter(({ rfc }) => (rfc ? rfc === this.earlier.id.rfc : this.isAbout(index, 1)));
      return sectionIndexes(this.earlier, own);
    });
    return named.findLast(({ length }) => length > 0) ?? [];
  }

  #path(sectionIndex: number): { index: number; title: string }[] {
    const indexes = [...ancestorsOf(this.later.sections, sectionIndex), sectionIndex];
    return indexes.map((index) => ({ index, title: sectionAt(this.later.sections, index).title }));
  }

  #updatedIn(text: string): number[] {
    return citedRfcs(text, this.#tags).filter((rfc) => this.updated.includes(rfc));
  }
}

function sectionIndexes({ sections }: Document, places: { number: string }[]): number[] {
  return places.flatMap(({ number }) => [...sections.keys()].filter((at) => sections[at]?.number === number));
}
