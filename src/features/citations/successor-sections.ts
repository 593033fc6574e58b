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
  old: OpenDocument,
  { sections, clearMoves }: Compared,
  cited: number[],
  { verdict, quote }: Pick<CheckedCitation, 'verdict' | 'quote'>,
): Promise<Successors> {
  const found = [];
  for (const { rfc, section: name, unsure } of cited.flatMap((index) => sections[index]?.to ?? [])) {
    const { document } = await library.getDependency(documentId(rfc));
    const indexes = findSections(document, name);
    const section = document.sections[indexes[0] ?? -1];
    const scope = coveredSections(document, indexes);
    const holds = quote
      ? locateQuote(document, quote, (index) => scope.has(index)).length > 0
      : cited.every((index) => clearMoves.includes(index));
    const place = { rfc: Number(rfc), section: name, url: document.id.url(section) };
    const isClear =
      verdict === 'ok' && section?.number && holds && isSameVersion(old.title, document.front.title);
    found.push({ place, unsure, isClear });
  }
  const [only, other] = found;
  if (!only) return {};
  return {
    current: found.map(({ place, unsure }) => ({ ...place, unsure })),
    replacement: only.isClear && !only.unsure && !other ? only.place : undefined,
  };
}

/** Code for TLS 1.2 does not implement the RFC of TLS 1.3. "HTTP Semantics" has no number, and serves every version. */
function isSameVersion(oldTitle: string, newTitle?: string): boolean {
  const numbersIn = (title: string): string[] => title.match(/\d+(?:\.\d+)*/g) ?? [];
  return !!newTitle && numbersIn(newTitle).every((number) => numbersIn(oldTitle).includes(number));
}
