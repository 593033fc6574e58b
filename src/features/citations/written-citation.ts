/** One citation from code or prose against its RFC. Where the writer may have meant no citation, it raises no alarm. */
import { quotedRules } from '../../rfc/citations/rules';
import type { WrittenCitation } from '../../rfc/citations/finder/find';
import type { CheckedCitation } from '../../rfc/citations/checked';
import { allBlocks } from '../../rfc/document/blocks';
import type { Document } from '../../rfc/document/document';
import { erratumUrl } from '../../rfc/document/erratum';
import { letters } from '../../rfc/language/wording';
import { shorten } from '../../rfc/support/shorten';
import { checkCitation, type CitationCheck } from './citation';
import { meantQuotation } from './meant-quotation';
import { type OpenDocument, unlessEmpty } from '../../kit/open-document';
import { coveredSections, findSections, nameAt, namesAt, nearestSections } from '../../kit/sections';
import { selectUpdates } from '../updates/updates';

const MAX_PASSAGE_CHARACTERS = 600;
const MAX_LISTED = 3;
const VERDICT = {
  exact: 'ok',
  elsewhere: 'elsewhere',
  not_found: 'misquoted',
  no_such_section: 'no_such_section',
} as const;

export function checkWrittenCitation(
  open: OpenDocument,
  written: WrittenCitation,
): { checked: CheckedCitation; sectionIndexes: number[]; quote?: string } {
  const { document } = open;
  const cited = written.section === undefined ? [] : citedSections(document, written.section);
  // Plain text has no anchors to hold a name against.
  const isDoubtful =
    written.isSectionDoubtful || (written.section?.startsWith('#') && document.format === 'text');
  const missing = cited.length === 0 && !isDoubtful ? written.section : undefined;
  const others = (written.alsoCited ?? []).flatMap((name) => citedSections(document, name));
  const scope = coveredSections(document, [...cited, ...others]);
  const quoted = meantQuotation(open, written, (index) => cited.length === 0 || scope.has(index));
  const quote = quoted?.quote;
  const check =
    missing === undefined
      ? (quoted?.check ?? amendmentsOf(open, scope))
      : checkCitation(open, missing, quote);
  const { foundIn, nearest, errata, updates = [] } = check;
  const verdict = VERDICT[check.verdict];
  const section =
    cited[0] === undefined
      ? missing
      : written.section?.startsWith('#')
        ? nameAt(document, cited[0])
        : written.section;
  const place = `${document.id.label}${section === undefined ? '' : ` §${section}`}`;
  const remarks = [
    missing !== undefined && absenceOf(document, missing),
    (verdict === 'misquoted' || verdict === 'elsewhere') && `${place} does not say this.`,
    verdict !== 'ok' &&
      foundIn.length > 0 &&
      `These words are in Section ${namesAt(document, foundIn).slice(0, MAX_LISTED).join(', ')}.`,
  ];
  // A paragraph that was pasted without marks does not claim to start or end with a sentence.
  const isPasted = verdict === 'ok' && (written.looseTie === 'unmarked' || written.looseTie === 'indented');
  const differences = check.warnings
    .filter(({ code }) => code === 'quotation_differs' && !isPasted)
    .map(({ text }) => text);
  const checked: CheckedCitation = {
    rfc: written.rfc,
    section,
    quote: quoted && written.quote?.replace(/\s+/g, ' '),
    verdict,
    note: [...remarks, ...differences].filter(Boolean).join(' ') || undefined,
    nearest: unlessEmpty(
      (verdict === 'ok' ? [] : nearest).map(({ sectionIndex, text }) => ({
        section: nameAt(document, sectionIndex),
        text: shorten(text, MAX_PASSAGE_CHARACTERS),
        url: document.id.url(document.sections[sectionIndex]),
      })),
    ),
    requirementIds: unlessEmpty(
      verdict === 'ok' && quote
        ? quotedRules(
            document,
            quote,
            foundIn.filter((index) => cited.length === 0 || scope.has(index)),
          ).map(({ id }) => id)
        : [],
    ),
    errata: unlessEmpty(
      errata.slice(0, MAX_LISTED).map(({ id, status }) => ({ id, status, url: erratumUrl(id) })),
    ),
    updates: unlessEmpty(
      updates.slice(0, MAX_LISTED).map(({ rfc, section, url, text }) => ({
        rfc,
        section,
        url,
        text: shorten(text, MAX_PASSAGE_CHARACTERS),
      })),
    ),
  };
  return { checked, sectionIndexes: cited, quote };
}

function absenceOf(document: Document, name: string): string {
  if (name.startsWith('#')) return `${document.id.label} has no anchor ${name}.`;
  const nearest = namesAt(document, nearestSections(document, name));
  return `${document.id.label} has no section ${name}; the nearest are ${nearest.join(', ')}.`;
}

/** "5.3.11" is also step 11 of Section 5.3, and an old RFC may number paragraphs that have no heading. */
function citedSections(document: Document, name: string): number[] {
  const found = findSections(document, name);
  const [, parent, last] = /^(\w+(?:\.\d+)*)\.(\d+)$/.exec(name) ?? [];
  if (found.length > 0 || parent === undefined) return found;
  const opens = (text = ''): boolean => text.startsWith(name) && /^\.?(?:\s|$)/.test(text.slice(name.length));
  return findSections(document, parent).filter((index) =>
    [...allBlocks(document.sections[index]?.blocks ?? [])].some((block) =>
      block.type === 'list'
        ? block.items.some(({ marker, term }) => letters(marker ?? '') === last || opens(marker ?? term))
        : 'text' in block && opens(block.text.trimStart()),
    ),
  );
}

/** Without a quotation, the cited words are the whole section's; only what surely changes them is named. */
function amendmentsOf(open: OpenDocument, scope: Set<number>): CitationCheck {
  const check = { verdict: 'exact' as const, foundIn: [], nearest: [], errata: [], warnings: [] };
  if (scope.size === 0) return check;
  return {
    ...check,
    errata: open.errata.filter(
      ({ status, type, sectionIndexes }) =>
        status === 'verified' && type === 'technical' && sectionIndexes.some((index) => scope.has(index)),
    ),
    updates: selectUpdates(open, (index) => scope.has(index)).filter(({ basis }) => basis !== 'subject'),
  };
}
