/** What a record cites. */
import { oneLine } from '../document/blocks';
import { readDraftName } from '../document/draft';
import { erratumUrl } from '../document/erratum';
import { readRfcNumber } from '../document/numbers';
import { findSectionPhrases, replaceSectionPhrases, sectionsInField } from '../document/section-numbers';
import { MAIL_ADDRESS } from './people';
import type { RecordCell, Xref } from './read-xml';
import { type CitedSource, isRegistryId, registryUrl } from './registry';

/** Those that stand by themselves come first; one within a column may be a mere mention. */
export function referencesOf(record: RecordCell[]): CitedSource[] {
  const cells = record.toSorted((a, b) => Number(b.column === 'xref') - Number(a.column === 'xref'));
  const cited = cells.flatMap(({ text, xrefs = [] }) =>
    xrefs.flatMap((xref, at) => citedBy(xref, xrefs[at - 1]?.after ?? text)),
  );
  const [only] = cited;
  const [column] = sectionsInField(record.find((cell) => cell.column === 'section')?.text ?? '');
  if (cited.length === 1 && only?.rfc && column) only.section ??= column;
  const placed = new Set(cited.flatMap(({ rfc, section }) => (rfc && section ? rfc : [])));
  const kept = cited.filter(({ rfc, section }) => !rfc || section || !placed.has(rfc));
  return [...new Map(kept.map((each) => [JSON.stringify(each), each])).values()];
}

function citedBy(xref: Xref, before: string): CitedSource[] {
  const { type, data } = xref;
  if (type === 'uri') return /^https?:\/\//.test(data) && !MAIL_ADDRESS.test(data) ? [{ url: data }] : [];
  if (type === 'rfc-errata') return /^\d+$/.test(data) ? [{ url: erratumUrl(Number(data)) }] : [];
  if (type === 'registry') return isRegistryId(data) ? [{ url: registryUrl(data, 'xhtml') }] : [];
  const rfc = type === 'rfc' && readRfcNumber(data);
  // A draft that is approved and waits for its number is cited as "RFC-ietf-cellar-tags-25".
  const draft = type === 'draft' && readDraftName(data.replace(/^RFC-/, 'draft-'));
  const document = rfc ? { rfc } : draft ? { draft } : undefined;
  if (!document) return [];
  const sections = xref.section
    ? sectionsInField(xref.section.split(':')[0] ?? '')
    : sectionsBeside(xref, before);
  return sections.length > 0 ? sections.map((section) => ({ ...document, section })) : [document];
}

/** "<xref>RFC 9110, Section 15.2.1</xref>", "<xref/>, Sections 3.1 and 4.2", "Section 4 of <xref/>" */
function sectionsBeside(xref: Xref, before: string): string[] {
  const [next, previous] = [oneLine(xref.after), oneLine(before)];
  const phrase =
    findSectionPhrases(oneLine(xref.text))[0] ??
    findSectionPhrases(next).find(
      ({ span: [start, end] }) =>
        /^[,:( ]{0,3}$/.test(next.slice(0, start)) && !/^\.? (?:of|in)\b/.test(next.slice(end)),
    ) ??
    findSectionPhrases(previous).find(({ span: [, end] }) => /^ (?:of|in)$/.test(previous.slice(end)));
  return phrase?.sections.map(({ number }) => number) ?? [];
}

/** A cell's words, with its xrefs written out. Empty when it holds nothing but references. */
export function cellText({ text, xrefs }: RecordCell): string {
  if (!xrefs) return oneLine(text);
  const own = oneLine([text, ...xrefs.map(({ after }) => after)].join(' '));
  if (!/[\p{L}\p{N}]/u.test(replaceSectionPhrases(own, '').replace(/ (?:of|in)$/, ''))) return '';
  return oneLine(text + xrefs.map((xref) => xrefText(xref) + xref.after).join(''));
}

function xrefText({ type, data, text }: Xref): string {
  if (type === 'person') return '';
  if (type === 'note') return `[${data}]`;
  return text || (type === 'rfc' ? `[${data.toUpperCase()}]` : data);
}
