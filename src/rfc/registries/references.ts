/** What a record cites. */
import { oneLine } from '../document/blocks';
import { readDraftName } from '../document/draft';
import { erratumUrl } from '../document/erratum';
import { readRfcNumber } from '../document/numbers';
import { holdsAddress } from './people';
import type { Cell, Xref } from './read-xml';
import { type Cited, isRegistryId, registryUrl } from './registry';

const NUMBER = String.raw`(?:\d{1,3}|[A-Z]\b)(?:\.\d{1,3}){0,6}`;
/** "Section 15.2.1", "Sec. 4", "Appendix A.1", "Sections 3.1 and 4.2" */
const SECTIONS = String.raw`(?:[Ss]ections?|[Ss]ec\.|[Aa]ppendix|§) ?(${NUMBER}(?:(?:,|,? and) ${NUMBER}){0,5})`;
const IN_TEXT = new RegExp(SECTIONS);
const AFTER = new RegExp(String.raw`^[,:( ]{0,3}${SECTIONS}(?![\d.]{0,12} (?:of|in)\b)`);
const BEFORE = new RegExp(`${SECTIONS} (?:of|in)$`);
const NUMBERS = new RegExp(NUMBER, 'g');

/** Those that stand by themselves come first; one within a column may be a mere mention. */
export function referencesOf(record: Cell[]): Cited[] {
  const cells = record.toSorted((a, b) => Number(b.column === 'xref') - Number(a.column === 'xref'));
  const cited = cells.flatMap(({ text, xrefs = [] }) =>
    xrefs.flatMap((xref, at) => citedBy(xref, xrefs[at - 1]?.after ?? text)),
  );
  const [only] = cited;
  const column = record.find((cell) => cell.column === 'section')?.text.match(NUMBERS)?.[0];
  if (cited.length === 1 && only?.rfc && column) only.section ??= column;
  const placed = new Set(cited.flatMap(({ rfc, section }) => (rfc && section ? rfc : [])));
  const kept = cited.filter(({ rfc, section }) => !rfc || section || !placed.has(rfc));
  return [...new Map(kept.map((each) => [JSON.stringify(each), each])).values()];
}

function citedBy(xref: Xref, before: string): Cited[] {
  const { type, data } = xref;
  if (type === 'uri') return /^https?:\/\//.test(data) && !holdsAddress(data) ? [{ url: data }] : [];
  if (type === 'rfc-errata') return /^\d+$/.test(data) ? [{ url: erratumUrl(Number(data)) }] : [];
  if (type === 'registry') return isRegistryId(data) ? [{ url: registryUrl(data, 'xhtml') }] : [];
  const rfc = type === 'rfc' && readRfcNumber(data);
  // A draft that is approved and waits for its number is cited as "RFC-ietf-cellar-tags-25".
  const draft = type === 'draft' && readDraftName(data.replace(/^RFC-/, 'draft-'));
  const document = rfc ? { rfc } : draft ? { draft } : undefined;
  if (!document) return [];
  const listed =
    xref.section?.split(':')[0] ??
    (IN_TEXT.exec(oneLine(xref.text)) ??
      AFTER.exec(oneLine(xref.after)) ??
      BEFORE.exec(oneLine(before)))?.[1];
  return listed?.match(NUMBERS)?.map((section) => ({ ...document, section })) ?? [document];
}

/** A cell's words, with its xrefs written out. Empty when it holds nothing but references. */
export function textOf({ text, xrefs }: Cell): string {
  if (!xrefs) return oneLine(text);
  const own = oneLine([text, ...xrefs.map(({ after }) => after)].join(' '));
  if (!/[\p{L}\p{N}]/u.test(own.replace(AFTER, '').replace(BEFORE, ''))) return '';
  return oneLine(text + xrefs.map((xref) => labelOf(xref) + xref.after).join(''));
}

function labelOf({ type, data, text }: Xref): string {
  if (type === 'person') return '';
  if (type === 'note') return `[${data}]`;
  return text || (type === 'rfc' ? `[${data.toUpperCase()}]` : data);
}
