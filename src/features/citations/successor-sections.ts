/** Where the cited sections of an obsolete RFC are today. */
import type { Library } from '../../store/library/library';
import { Refusal } from '../../platform/errors';
import { type Warning, warning } from '../../platform/warnings';
import { isClearSuccessor, type SectionOf } from '../../rfc/citations/successor';
import { standsIn } from '../../rfc/citations/verify';
import type { CheckedCitation } from '../../rfc/citations/checked';
import { documentId } from '../../rfc/document/id';
import { type Compared, compare } from '../compare/comparison';
import { type OpenDocument, unlessEmpty } from '../../kit/open-document';
import { coveredSections, findSections, namesAt } from '../../kit/sections';

type Today = Pick<CheckedCitation, 'obsoletedBy' | 'current' | 'replacement'>;

export class SuccessorSections {
  readonly warnings: Warning[] = [];
  readonly #clear = new Map<number, boolean>();
  #moves?: Promise<Compared['sections']>;

  constructor(
    private readonly library: Library,
    private readonly old: OpenDocument,
  ) {}

  async of({ verdict, quote }: CheckedCitation, sectionIndexes: number[]): Promise<Today> {
    const { obsoletedBy, current: rfcs = [] } = this.old.standing;
    if (!obsoletedBy) return {};
    const moves = sectionIndexes.length > 0 ? await (this.#moves ??= this.#compare()) : [];
    const places = sectionIndexes
      .flatMap((index) => moves[index]?.to ?? [])
      .map(({ rfc, section }) => ({ rfc: Number(rfc), section }));
    if (places.length === 0)
      return { obsoletedBy, current: unlessEmpty(rfcs.map((rfc) => ({ rfc, url: documentId(rfc).url() }))) };
    const found = await Promise.all(
      places.map(async (place) => {
        const { document } = await this.library.get(documentId(place.rfc));
        const indexes = findSections(document, place.section);
        const section = document.sections[indexes[0] ?? -1];
        return { document, indexes, section, place: { ...place, url: document.id.url(section) } };
      }),
    );
    const today = { obsoletedBy, current: found.map(({ place }) => place) };
    const [heir, other] = found;
    if (!heir?.section?.number || other || verdict !== 'ok') return today;
    const [index = -1] = sectionIndexes;
    const [old, scope] = [
      { document: this.old.document, index },
      coveredSections(heir.document, heir.indexes),
    ];
    const isClear = quote
      ? standsIn(heir.document, quote, (at) => scope.has(at))
      : this.#isClear(old, { document: heir.document, index: heir.indexes[0] ?? -1 }, moves);
    return isClear ? { ...today, replacement: heir.place } : today;
  }

  /** A citation of a chapter is one of its subsections too, so most of them must have gone along. */
  #isClear(old: SectionOf, heir: SectionOf, moves: Compared['sections']): boolean {
    const known = this.#clear.get(old.index);
    if (known !== undefined) return known;
    const within = new Set(namesAt(heir.document, [...coveredSections(heir.document, [heir.index])]));
    const placed = [...coveredSections(old.document, [old.index])].flatMap((at) => moves[at]?.to[0] ?? []);
    const along = placed.filter(({ rfc, section }) => rfc === heir.document.id.name && within.has(section));
    const isClear = along.length * 2 > placed.length && isClearSuccessor(old, heir);
    this.#clear.set(old.index, isClear);
    return isClear;
  }

  async #compare(): Promise<Compared['sections']> {
    try {
      return (await compare(this.library, this.old, {})).sections;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const text = `Where the sections of ${this.old.document.id.label} went is not known. ${error.failure.text}`;
      this.warnings.push(warning(error.kind === 'argument' ? 'cut_short' : 'successors_unread', text));
      return [];
    }
  }
}
