/** Where the cited sections of an obsolete RFC are today. */
import { type OpenDocument, unlessEmpty } from '../../kit/open-document';
import { coveredSections, findSections } from '../../kit/sections';
import type { CheckedCitation } from '../../rfc/citations/checked';
import { locateQuote } from '../../rfc/citations/verify';
import { documentId } from '../../rfc/document/id';
import type { Library } from '../../store/library/library';
import type { Compared } from '../compare/comparison';

type Successors = Pick<CheckedCitation, 'obsoletedBy' | 'current' | 'replacement'>;

/** Without its sections, a citation leads to whole RFCs. */
export function successorRfcs({
  obsoletedBy,
  current = [],
}: Omit<OpenDocument['standing'], 'status'>): Successors {
  const places = current.map((rfc) => ({ rfc, url: documentId(rfc).url() }));
  return { obsoletedBy: unlessEmpty(obsoletedBy), current: unlessEmpty(places) };
}

/** Nothing where the comparison found no place for them. */
export async function successorSections(
  library: Library,
  { sections, clearMoves }: Compared,
  cited: number[],
  { verdict, quote }: Pick<CheckedCitation, 'verdict' | 'quote'>,
): Promise<Successors> {
  const found = [];
  for (const { rfc, section: name } of cited.flatMap((index) => sections[index]?.to ?? [])) {
    const { document } = await library.get(documentId(rfc));
    const indexes = findSections(document, name);
    const section = document.sections[indexes[0] ?? -1];
    const scope = coveredSections(document, indexes);
    const holds = quote
      ? locateQuote(document, quote, (index) => scope.has(index)).length > 0
      : cited.every((index) => clearMoves.includes(index));
    const place = { rfc: Number(rfc), section: name, url: document.id.url(section) };
    found.push({ place, isClear: verdict === 'ok' && section?.number && holds });
  }
  const [only, other] = found;
  if (!only) return {};
  return {
    current: found.map(({ place }) => place),
    replacement: only.isClear && !other ? only.place : undefined,
  };
}
