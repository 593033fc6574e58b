/** The sections and RFCs that a passage names, as links. */
import type { Document } from '../../../rfc/document/document';
import { labelOf } from '../../../rfc/document/id';
import type { Section } from '../../../rfc/document/model';
import { citedRfcs, indexTags } from '../../../rfc/references/citations';
import { findPlaces } from '../../../rfc/references/places';
import { sectionPhraseAt } from '../../../rfc/document/section-numbers';
import { derived } from '../../../rfc/support/derived';
import { rfcPath, sectionPath } from '../../../kit/pages/links';
import type { Decoration } from '../../../kit/pages/layers';
import { findSections } from '../../../kit/sections';

/** "[HTTP]", "RFC 793", each number of "RFCs 1034 and 1035"; but "buffer[4]" is no citation. */
const CITATION =
  /(?<!\w)\[[^[\]\s]{1,50}\]|\bRFC[ -]?\d{1,5}\b|\b\d{3,5}\b(?<=\bRFCs (?:\d{3,5}(?:,? and|,? or|,) ){0,30}\d{3,5})/g;

const tagsOf = derived(({ references }: Document) => indexTags(references));

export interface LinkSource {
  document: Document;
  section: Section;
  /** The address of one of the document's own sections. */
  linkTo(index: number): string;
}

/** `text` begins at `offset` of its unit. In a drawing, a line may break between a section and whose it is. */
export function crossLinks(source: LinkSource, text: string, offset: number, isDrawn: boolean): Decoration[] {
  const { document } = source;
  const link = (start: number, end: number, href: string): Decoration => ({
    start: offset + start,
    end: offset + end,
    wrap: (content) => <a href={href}>{content}</a>,
  });
  const citations = [...text.matchAll(CITATION)].flatMap(({ 0: written, index }) => {
    const [rfc] = citedRfcs(
      /^\d/.test(written) ? labelOf(Number(written)) : written,
      tagsOf(document),
      isDrawn,
    );
    return rfc && rfc !== document.id.rfc ? link(index, index + written.length, rfcPath(rfc, 'text')) : [];
  });
  const places = (isDrawn ? [] : findPlaces(text, tagsOf(document))).flatMap(({ number, rfc, phrase }) => {
    const href = addressOf(source, number, rfc);
    const { sections = [] } = sectionPhraseAt(text, phrase[0]) ?? {};
    const at = sections.findIndex((each) => each.number === number);
    const span = sections[at]?.span;
    // The first link takes in the word "Section".
    return href && span ? link(at === 0 ? phrase[0] : span[0], span[1], href) : [];
  });
  return [...citations, ...places];
}

function addressOf(
  { document, section, linkTo }: LinkSource,
  number: string,
  rfc?: number,
): string | undefined {
  // A bare "Section 3" that the markup links to another RFC is that RFC's, unless it links to both.
  const own = findSections(document, number)[0] ?? findSections(document, number.replace(/\.0$/, ''))[0];
  const outward = section.linksOut?.filter((each) => each.section === number) ?? [];
  const isLinkedHere = own !== undefined && section.linksTo?.includes(own);
  const owner = rfc ?? (isLinkedHere ? undefined : outward[0]?.rfc);
  if (owner !== undefined && owner !== document.id.rfc) return sectionPath(owner, number);
  return own === undefined ? undefined : linkTo(own);
}
