/** One citation from code or prose against its RFC. Where the writer may have meant no citation, it raises no alarm. */
import { quotedRules } from '../../rfc/citations/verify';
import type { WrittenCitation } from '../../rfc/citations/finder/find';
import type { CheckedCitation } from '../../rfc/citations/checked';
import { allBlocks } from '../../rfc/document/blocks';
import type { Document } from '../../rfc/document/document';
import { erratumUrl } from '../../rfc/document/erratum';
import { labelOf } from '../../rfc/document/id';
import { letters } from '../../rfc/language/wording';
import { shorten } from '../../rfc/support/shorten';
import { checkQuotation, type CitationCheck, describeNearest, withoutQuotation } from './citation';
import { meantQuotation } from './meant-quotation';
import { type OpenDocument, unlessEmpty } from '../../kit/open-document';
import { coveredSections, findSections, nameAt, namesAt, nearestSections } from '../../kit/sections';
import { isLead } from '../../rfc/document/update';
import { selectUpdates } from '../updates/updates';

const MAX_PASSAGE_CHARACTERS = 600;
const MAX_LISTED = 3;
const VERDICT = { exact: 'ok', elsewhere: 'elsewhere', not_found: 'misquoted' } as const;

export function checkWrittenCitation(
  open: OpenDocument,
  written: WrittenCitation,
): { checked: CheckedCitation; cited: number[]; quote?: string } {
  const { document } = open;
  const cited = written.section === undefined ? [] : citedSections(document, written.section);
  // Plain text has no anchors to hold a name against.
  const isDoubtful =
    written.isSectionDoubtful || (written.section?.startsWith('#') && document.format === 'text');
  const missing = cited.length === 0 && !isDoubtful ? written.section : undefined;
  const others = (written.alsoCited ?? []).flatMap((name) => citedSections(document, name));
  const scope = coveredSections(document, [...cited, ...others]);
  const isCited = (index: number): boolean => cited.length === 0 || scope.has(index);
  const quote = meantQuotation(open, written, isCited);
  const check = quote ? checkQuotation(open, quote, isCited) : checkSections(open, scope, missing);
  const { foundIn, places, errata } = check;
  // A linter reports no lead.
  const updates = check.updates.filter((update) => !isLead(update));
  const verdict = missing ? 'no_such_section' : VERDICT[check.verdict];
  const [first] = cited;
  const number =
    first !== undefined && written.section?.startsWith('#') ? nameAt(document, first) : written.section;
  const section = first === undefined ? missing : number;
  const place = labelOf(document.id.name, section);
  const remarks = [
    missing !== undefined && missingSectionNote(document, missing),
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
    title: open.title,
    section,
    quote: quote && written.quote?.replace(/\s+/g, ' '),
    verdict,
    note: [...remarks, ...differences].filter(Boolean).join(' ') || undefined,
    nearest: verdict === 'ok' ? undefined : unlessEmpty(describeNearest(open, check, MAX_PASSAGE_CHARACTERS)),
    requirementIds: unlessEmpty(
      verdict === 'ok' ? places.flatMap((place) => quotedRules(document, place)).map(({ id }) => id) : [],
    ),
    errata: unlessEmpty(
      errata.slice(0, MAX_LISTED).map(({ id, status }) => ({ id, status, url: erratumUrl(id) })),
    ),
    inForce: check.inForce,
    updates: unlessEmpty(
      updates.slice(0, MAX_LISTED).map(({ rfc, section, url, text, reviewed }) => ({
        rfc,
        section,
        url,
        reviewed,
        text: shorten(text, MAX_PASSAGE_CHARACTERS),
      })),
    ),
  };
  return { checked, cited, quote };
}

function missingSectionNote(document: Document, name: string): string {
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
function checkSections(open: OpenDocument, scope: Set<number>, missing?: string): CitationCheck {
  const check = withoutQuotation(open, missing ? nearestSections(open.document, missing) : []);
  if (scope.size === 0) return check;
  return {
    ...check,
    errata: open.errata.filter(
      ({ status, type, sectionIndexes }) =>
        status === 'verified' && type === 'technical' && sectionIndexes.some((index) => scope.has(index)),
    ),
    updates: selectUpdates(open, (index) => scope.has(index)),
  };
}
