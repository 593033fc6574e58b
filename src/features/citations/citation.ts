/** Whether a document has a section, and says some words there. */
import { Refusal, shown } from '../../platform/errors';
import { type Warning, warning, warnings } from '../../platform/warnings';
import { changesPassage, correctsTo } from '../../rfc/citations/errata';
import type { Passage } from '../../rfc/citations/nearest';
import { readingsOf } from '../../rfc/citations/readings';
import { changesWords, quotesSuperseded } from '../../rfc/citations/updates';
import { type Finding, verifyQuotation } from '../../rfc/citations/verify';
import type { PlacedErratum } from '../../rfc/errata/place';
import { sectionInAnchor } from '../../rfc/document/numbers';
import { splitReference } from '../../rfc/document/reference';
import { sectionAt } from '../../rfc/document/sections';
import type { OpenDocument } from '../../kit/open-document';
import { findSections, namesAt, nearestSections, type SectionName, sectionScope } from '../../kit/sections';
import { type LaterUpdate, listed, selectUpdates, unreadUpdates } from '../updates/updates';

export interface CitationCheck extends Pick<Finding, 'foundIn' | 'nearest'> {
  verdict: Finding['verdict'] | 'no_such_section';
  errata: PlacedErratum[];
  /** Those that change the quoted words. */
  updates?: LaterUpdate[];
  /** What the verdict alone would hide. */
  warnings: Warning[];
}

export function checkCitation(open: OpenDocument, section?: SectionName, quote?: string): CitationCheck {
  const { document } = open;
  const titled = (sectionIndex: number): Passage => ({
    sectionIndex,
    text: sectionAt(document.sections, sectionIndex).title,
  });
  const cited = section === undefined ? [] : findSections(document, section);
  if (section !== undefined && cited.length === 0) {
    const { isFragment, section: fragment = '' } = splitReference(String(section)) ?? {};
    // An address may lead to a page, a figure or a paragraph, whose anchors are not kept.
    if (isFragment && !sectionInAnchor(fragment)) {
      const check = checkCitation(open, undefined, quote);
      const ignored = `No section has the anchor ${shown(fragment)}, so the whole document was taken as cited.`;
      return { ...check, warnings: [warning('no_such_section', ignored), ...check.warnings] };
    }
    const neighbours = nearestSections(document, section);
    const missing = `There is no section ${shown(section)}; the nearest are ${namesAt(document, neighbours).join(', ')}.`;
    const check = quote
      ? checkQuotation(open, quote, () => false)
      : { foundIn: [], nearest: neighbours.map(titled), errata: [], warnings: [] };
    return {
      ...check,
      verdict: 'no_such_section',
      warnings: [warning('no_such_section', missing), ...check.warnings],
    };
  }
  if (quote) return checkQuotation(open, quote, sectionScope(document, section));
  const checked = cited.length > 0 ? 'the section' : `the RFC, "${open.title}",`;
  const unquoted = warning('no_quotation', `No quote was sent: this says only that ${checked} exists.`);
  return { verdict: 'exact', foundIn: cited, nearest: cited.map(titled), errata: [], warnings: [unquoted] };
}

export function checkQuotation(
  open: OpenDocument,
  quote: string,
  isCited: (sectionIndex: number) => boolean,
): CitationCheck {
  const readings = readingsOf(quote);
  if (readings.length === 0) {
    throw new Refusal(
      'bad_argument',
      `The quote ${shown(quote)} holds no word. Send the words that are quoted.`,
    );
  }
  const { remarks, ...finding } = verifyQuotation(open.document, quote, readings, isCited);
  const isReal = finding.verdict !== 'not_found';
  const errata = open.errata
    .filter(({ status }) => status !== 'rejected')
    .filter((erratum) =>
      isReal
        ? finding.nearest.some((passage) => changesPassage(erratum, passage))
        : correctsTo(erratum, readings),
    );
  const onErrata = isReal
    ? 'An erratum changes this text: see errata.'
    : "These words are an erratum's correction, not the published text.";
  const sentences = isReal ? finding.nearest : [];
  const updates = selectUpdates(open).filter((update) =>
    sentences.some((each) => changesWords(open.document, update, each, quote)),
  );
  const isOldText = sentences.length > 0 && sentences.every((each) => quotesSuperseded(open.document, each));
  return {
    ...finding,
    errata,
    updates,
    warnings: warnings(
      ...remarks.map((remark) =>
        warning('quotation_differs', remark, isReal ? 'Read the whole text in nearest.' : undefined),
      ),
      errata.length > 0 && warning('changed_by_erratum', onErrata),
      updates.length > 0 &&
        warning('changed_by_update', `${listed(updates)} changes this text: see updates.`),
      isOldText &&
        warning(
          'changed_by_update',
          "These words are an earlier RFC's rule, which this one quotes in order to overturn it.",
        ),
      ...(isReal ? unreadUpdates(open) : []),
    ),
  };
}
