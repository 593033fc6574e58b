/** Whether a document has a section, and says some words there. */
import { Refusal, quoteValue } from '../../platform/errors';
import { type Warning, warning, warnings } from '../../platform/warnings';
import { readingsOf } from '../../rfc/citations/readings';
import { findQuotation, tokenText } from '../../rfc/citations/search';
import { atStake, coversUnit, rulesAt, type Verification, verifyQuotation } from '../../rfc/citations/verify';
import type { Excerpt } from '../../rfc/document/locate';
import type { PlacedErratum } from '../../rfc/errata/place';
import { sectionInAnchor } from '../../rfc/document/section-numbers';
import { splitReference } from '../../rfc/document/reference';
import { sectionAt } from '../../rfc/document/sections';
import { shorten } from '../../rfc/support/shorten';
import type { OpenDocument } from '../../kit/open-document';
import {
  findSections,
  nameAt,
  namesAt,
  nearestSections,
  type SectionName,
  sectionScope,
} from '../../kit/sections';
import { endsRule, type LaterUpdate, listUpdaters, selectUpdates, unreadUpdates } from '../updates/updates';

export interface CitationCheck extends Omit<Verification, 'remarks'> {
  errata: PlacedErratum[];
  /** Those that change the quoted words. */
  updates: LaterUpdate[];
  /** False where the quoted words are a rule that a later RFC ended. */
  inForce?: false;
  /** What the verdict alone would hide. */
  warnings: Warning[];
}

type SectionCheck = Omit<CitationCheck, 'verdict'> & {
  verdict: CitationCheck['verdict'] | 'no_such_section';
};

export function checkCitation(open: OpenDocument, section?: SectionName, quote?: string): SectionCheck {
  const { document } = open;
  const cited = section === undefined ? [] : findSections(document, section);
  if (section !== undefined && cited.length === 0) {
    const { isFragment, section: fragment = '' } = splitReference(String(section)) ?? {};
    // An address may lead to a page, a figure or a paragraph, whose anchors are not kept.
    if (isFragment && !sectionInAnchor(fragment)) {
      const check = checkCitation(open, undefined, quote);
      const ignored = `No section has the anchor ${quoteValue(fragment)}, so the whole document was taken as cited.`;
      return { ...check, warnings: [warning('no_such_section', ignored), ...check.warnings] };
    }
    const neighbours = nearestSections(document, section);
    const missing = `There is no section ${quoteValue(section)}; the nearest are ${namesAt(document, neighbours).join(', ')}.`;
    const check = quote ? checkQuotation(open, quote, () => false) : withoutQuotation(open, neighbours);
    const warnings = [warning('no_such_section', missing), ...check.warnings];
    return { ...check, verdict: 'no_such_section', warnings };
  }
  if (quote) return checkQuotation(open, quote, sectionScope(document, section));
  const checked = cited.length > 0 ? 'the section' : `the RFC, "${open.title}",`;
  const unquoted = warning('no_quotation', `No quote was sent: this says only that ${checked} exists.`);
  return { ...withoutQuotation(open, cited), foundIn: cited, warnings: [unquoted] };
}

/** The titles of some sections stand in for sentences. */
export function withoutQuotation({ document: { sections } }: OpenDocument, titled: number[]): CitationCheck {
  const nearest = titled.map((index) => ({ sectionIndex: index, text: sectionAt(sections, index).title }));
  return { verdict: 'exact', foundIn: [], places: [], nearest, errata: [], updates: [], warnings: [] };
}

export function describeNearest(
  { document }: OpenDocument,
  { nearest }: SectionCheck,
  maxCharacters: number,
): { section: string; text: string; url: string }[] {
  return nearest.map(({ sectionIndex, text }) => ({
    section: nameAt(document, sectionIndex),
    text: shorten(text, maxCharacters),
    url: document.id.url(document.sections[sectionIndex]),
  }));
}

export function checkQuotation(
  open: OpenDocument,
  quote: string,
  isCited: (sectionIndex: number) => boolean,
): CitationCheck {
  const readings = readingsOf(quote);
  if (readings.length === 0)
    throw new Refusal(
      'bad_argument',
      `The quote ${quoteValue(quote)} holds no word. Send the words that are quoted.`,
    );
  const { remarks, ...finding } = verifyQuotation(open.document, quote, isCited);
  const isReal = finding.verdict !== 'not_found';
  const isQuoted = (excerpt: Excerpt): boolean => finding.places.some((place) => coversUnit(place, excerpt));
  const isCorrection = (text: string): unknown =>
    findQuotation(tokenText([{ text, units: [0, 0] }]), readings);
  const errata = open.errata.filter(
    ({ status, altered, corrected }) =>
      status !== 'rejected' && (isReal ? altered.some(isQuoted) : isCorrection(corrected)),
  );
  const onErrata = isReal
    ? 'An erratum changes this text: see errata.'
    : "These words are an erratum's correction, not the published text.";
  const rules = finding.places.flatMap((place) => rulesAt(open.document, place));
  const updates = selectUpdates(open).filter(
    ({ altered, requirementIds }) =>
      altered?.some(isQuoted) || rules.some(({ id }) => requirementIds.includes(id)),
  );
  const ending = updates.filter((update) => {
    const own = updates.filter(({ rfc }) => rfc === update.rfc);
    const quoted = finding.places.flatMap((place) => atStake(open.document, place, own));
    return quoted.some((rule) => endsRule(update, rule));
  });
  const isOldText = rules.length > 0 && rules.every(({ superseded }) => superseded);
  return {
    ...finding,
    errata,
    updates: [...new Set([...ending, ...updates])],
    inForce: ending.length > 0 ? false : undefined,
    warnings: warnings(
      ...remarks.map((remark) =>
        warning('quotation_differs', remark, isReal ? 'Read the whole text in nearest.' : undefined),
      ),
      errata.length > 0 && warning('changed_by_erratum', onErrata),
      updates.length > 0 &&
        warning(
          'changed_by_update',
          ending.length > 0
            ? `This rule is no longer in force, by ${listUpdaters(ending)}: see updates.`
            : `${listUpdaters(updates)} changes this text: see updates.`,
        ),
      isOldText &&
        warning(
          'changed_by_update',
          "These words are an earlier RFC's rule, which this one quotes in order to overturn it.",
        ),
      ...(isReal ? unreadUpdates(open) : []),
    ),
  };
}
