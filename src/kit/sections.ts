/** Reads a `section` argument against one document. */
import { Refusal, quoteValue } from '../platform/errors';
import { groupBy } from '../rfc/support/collections';
import { derived } from '../rfc/support/derived';
import type { Document } from '../rfc/document/document';
import { readDocumentId } from '../rfc/document/id';
import type { Section } from '../rfc/document/model';
import { splitReference } from '../rfc/document/reference';
import { SECTION_NUMBER, sectionNumber } from '../rfc/document/section-numbers';
import { kebabCase, sectionAt, sectionName, subtreeEnd } from '../rfc/document/sections';
import { sectionsAtSlug } from '../rfc/document/slugs';

/** As a caller wrote it. A JSON number stays one, since 3.10 arrives as 3.1. */
export type SectionName = string | number;

const NUMBER_AND_TITLE = new RegExp(`^(${SECTION_NUMBER})[.:,]? (.+)`);
const NEIGHBOURS_EACH_WAY = 2;
const NAMES_SUGGESTED = 8;

/** Most callers name a section by its number. */
const numbersOf = derived(({ sections }: Document) =>
  groupBy(
    [...sections.keys()].filter((index) => sections[index]?.number),
    (index) => sections[index]?.number?.toUpperCase(),
  ),
);

/** The sections that go by that name, without their subsections: several where a number is used twice, or none. */
export function findSections(document: Document, name: SectionName): number[] {
  const numbers = numbersOf(document);
  const written = ownName(document, name);
  const isDecimal = typeof name === 'number' && written.includes('.');
  if (isDecimal && numbers.has(written) && numbers.has(`${written}0`)) {
    throw new Refusal(
      'bad_argument',
      `The number ${written} could be section "${written}" or "${written}0" of ${document.id.label}. Send the section as a string.`,
    );
  }
  const number = sectionNumber(written);
  const numbered = numbers.get(number);
  if (numbered) return numbered;
  const anchor = written.replace(/^#/, '').toLowerCase();
  const where = (test: (section: Section) => boolean): number[] =>
    document.sections.flatMap((section, index) => (test(section) ? index : []));
  const hasTitle = ({ title }: Section): boolean =>
    (kebabCase(title) || title) === (kebabCase(written) || written);
  const isAnchor = (name?: string): boolean => name?.toLowerCase() === anchor;
  const found = [
    where((section) => !section.number && hasTitle(section)),
    // A page holds parts of other sections too.
    /^page-\w+$/.test(anchor) ? [] : where((each) => [each.anchor, each.fragment].some(isAnchor)),
    where(hasTitle),
    sectionsAtSlug(document, anchor),
    // Old RFCs number their chapters "3.0".
    numbers.get(`${number}.0`) ?? [],
  ];
  return found.find(({ length }) => length > 0) ?? byHeading(document, number);
}

/** Of "Section 5.3 of RFC 6455", or of an address, the part that names the section. */
function ownName({ id }: Document, name: SectionName): string {
  const reference = splitReference(String(name));
  if (!reference) return String(name);
  const other = readDocumentId(reference.document);
  if (!other || other.name === id.name || other.name === id.draft?.name) return reference.section;
  throw new Refusal(
    'bad_argument',
    `The section ${quoteValue(name)} is one of ${other.label}, not of ${id.label}.`,
  );
}

/** "5.1. Overview", "5.1 (Overview)". A title that shares no word with that section's is another section's. */
function byHeading(document: Document, heading: string): number[] {
  const [, number, title = ''] = NUMBER_AND_TITLE.exec(heading) ?? [];
  const words = kebabCase(title).split('-');
  return (number === undefined ? [] : findSections(document, number)).filter((index) =>
    kebabCase(sectionAt(document.sections, index).title)
      .split('-')
      .some((word) => words.includes(word)),
  );
}

/** As findSections, but an unknown section is refused, with its neighbours. */
export function selectSections(document: Document, name: SectionName): [number, ...number[]] {
  const [first, ...others] = findSections(document, name);
  if (first !== undefined) return [first, ...others];
  const nearest = nearestSections(document, name).map((index) => {
    const { number, title } = sectionAt(document.sections, index);
    return number ? `${number} (${title})` : `"${title}"`;
  });
  throw new Refusal(
    'no_such_section',
    `${document.id.label} has no section ${quoteValue(name)}. The nearest are: ${nearest.join(', ')}.`,
    { advice: 'get_rfc_structure lists them all.' },
  );
}

/** The indexes that a `section` or `sections` argument covers; all of them when it is not set. */
export function sectionScope(
  document: Document,
  names: SectionName | SectionName[] | undefined,
  includeSubsections = true,
): (sectionIndex: number) => boolean {
  const roots = [names ?? []].flat().flatMap((name) => selectSections(document, name));
  if (roots.length === 0) return () => true;
  const covered = includeSubsections ? coveredSections(document, roots) : new Set(roots);
  return (index) => covered.has(index);
}

/** Some sections with their subsections. */
export function coveredSections({ sections }: Document, roots: number[]): Set<number> {
  const covered = new Set<number>();
  for (const root of roots)
    for (let index = root, end = subtreeEnd(sections, root); index < end; index++) covered.add(index);
  return covered;
}

/** What a reply calls the section at an index. */
export function nameAt(document: Document, index: number): string {
  return sectionName(sectionAt(document.sections, index));
}

export function namesAt(document: Document, indexes: number[]): string[] {
  return [...new Set(indexes.map((index) => nameAt(document, index)))];
}

const byNumber = new Intl.Collator('en', { numeric: true });

/** For a number, the sections around where it would stand; for words, the titles that hold one, or the top level. */
export function nearestSections(document: Document, name: SectionName): number[] {
  const { sections } = document;
  const number = sectionNumber(ownName(document, name));
  const indexes = [...sections.keys()];
  const numbered = indexes.filter((index) => sections[index]?.number);
  if (/^(?:\d+|[A-Z])(?:\.\d+)*$/.test(number) && numbered.length > 0) {
    const before = numbered.filter(
      (index) => byNumber.compare(sections[index]?.number ?? '', number) < 0,
    ).length;
    return numbered.slice(Math.max(0, before - NEIGHBOURS_EACH_WAY), before + NEIGHBOURS_EACH_WAY);
  }
  const words = kebabCase(ownName(document, name))
    .split('-')
    .filter((word) => word.length > 2);
  const alike = indexes.filter((index) =>
    words.some((word) => sections[index]?.title.toLowerCase().includes(word)),
  );
  const topLevel = (numbered.length > 0 ? numbered : indexes).filter((index) => sections[index]?.depth === 1);
  return (alike.length > 0 ? alike : topLevel).slice(0, NAMES_SUGGESTED);
}
