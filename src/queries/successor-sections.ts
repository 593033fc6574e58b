/** Where the cited sections of an obsolete RFC are today. */
import type { Library } from '../library/library';
import { Refusal } from '../platform/errors';
import { type Warning, warning } from '../platform/warnings';
import { standsIn } from '../rfc/answer/citation/verify';
import type { CheckedCitation } from '../rfc/answer/citation/checked';
import { documentId } from '../rfc/document/id';
import { type Compared, compare } from './comparison';
import { type OpenDocument, unlessEmpty } from './open-document';
import { coveredSections, findSections } from './sections';

type Today = Pick<CheckedCitation, 'obsoletedBy' | 'current' | 'replacement'>;

export class SuccessorSections {
  readonly warnings: Warning[] = [];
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
    const scope = coveredSections(heir.document, heir.indexes);
    const holds = !quote || standsIn(heir.document, quote, (index) => scope.has(index));
    return holds ? { ...today, replacement: heir.place } : today;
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
