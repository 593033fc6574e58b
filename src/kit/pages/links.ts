/** The addresses of the pages. */
import type { DocumentId, DocumentName } from '../../rfc/document/id';
import { kebabCase } from '../../rfc/document/sections';
import type { UnitRange } from '../../rfc/document/units';

export type Query = Record<string, string | number | undefined>;

/** Parameters that are not set are left out. */
export function withQuery(path: string, query: Query): string {
  const set = Object.entries(query).flatMap(([name, value]): [string, string][] =>
    value ? [[name, String(value)]] : [],
  );
  return set.length > 0 ? `${path}?${new URLSearchParams(set).toString()}` : path;
}

export type RfcPart =
  'text' | 'definitions' | 'grammar' | 'code' | 'errata' | 'updates' | 'compare' | 'dependencies';

export function rfcPath(rfc: DocumentName, part?: RfcPart): string {
  return part ? `/rfc/${rfc}/${part}` : `/rfc/${rfc}`;
}

export function requirementsPath(rfc: DocumentName, filters: Query): string {
  return `${withQuery(rfcPath(rfc), filters)}#requirements`;
}

/** The id of the passage that an address asks to have marked. */
export const FOUND = 'found';
/** An address must stay short enough to be sent, and shared. */
export const MAX_QUOTE_CHARACTERS = 800;

function segment(name: string): string {
  return encodeURIComponent(name.toWellFormed());
}

/** The page of the text that holds a section. */
export function textPath(rfc: DocumentName, section: string): string {
  return `${rfcPath(rfc, 'text')}/${segment(section)}`;
}

/** The passage to mark there is `quote`; `q` is the words of a search. */
export function sectionPath(
  rfc: DocumentName,
  section: string,
  { quote, q }: { quote?: string; q?: string } = {},
): string {
  const marks = { quote: quote?.slice(0, MAX_QUOTE_CHARACTERS), q };
  if (section) return withQuery(`${rfcPath(rfc)}/section/${segment(section)}`, marks);
  return quote ? `${withQuery(rfcPath(rfc, 'text'), marks)}#${FOUND}` : rfcPath(rfc, 'text');
}

/** The `units` of an address: "3-5.8-9". */
export function readUnitRanges(written = ''): UnitRange[] {
  const ranges = written.slice(0, MAX_QUOTE_CHARACTERS).matchAll(/(\d{1,6})-(\d{1,6})/g);
  return Array.from(ranges, ([, from, to]) => [Number(from), Number(to)]);
}

export function rulePath(rfc: DocumentName, id: string, q?: string): string {
  return withQuery(`${rfcPath(rfc)}/rule/${segment(id)}`, { q });
}

/** From the address of a section or a rule of an obsolete RFC. */
export function todayPath(address: string): string {
  return `${address}/now`;
}

export const CHECKLIST_FORMATS = {
  md: { format: 'markdown', label: 'Markdown', type: 'text/markdown' },
  csv: { format: 'csv', label: 'CSV', type: 'text/csv' },
} as const;

/** What a checklist can be narrowed by. */
export type ChecklistScope = Partial<Record<'role' | 'section' | 'level' | 'query' | 'ids', string>>;

/** "rfc9110-origin-server-9.3-checklist.csv"; only ASCII, since it goes into a header. */
export function checklistFileName(
  { slug }: DocumentId,
  extension: string,
  { role, section }: ChecklistScope,
): string {
  const parts = [kebabCase(role ?? ''), section?.toLowerCase().replaceAll(' ', '-') ?? '']
    .map((part) => part.replace(/[^a-z\d.-]/g, ''))
    .filter(Boolean);
  return `${[slug, ...parts, 'checklist'].join('-')}.${extension}`;
}
