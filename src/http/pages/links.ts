/** The addresses of the pages. */
import type { DocumentId, DocumentName } from '../../rfc/document/id';
import { kebabCase } from '../../rfc/document/sections';

export type Query = Record<string, string | number | undefined>;

/** Parameters that are not set are left out. */
export function withQuery(path: string, query: Query): string {
  const set = Object.entries(query).flatMap(([name, value]): [string, string][] =>
    value ? [[name, String(value)]] : [],
  );
  return set.length > 0 ? `${path}?${new URLSearchParams(set).toString()}` : path;
}

export function rfcPath(rfc: DocumentName, part?: 'definitions' | 'dependencies' | 'errata'): string {
  return part ? `/rfc/${rfc}/${part}` : `/rfc/${rfc}`;
}

export function requirementsPath(rfc: DocumentName, filters: Query): string {
  return `${withQuery(rfcPath(rfc), filters)}#requirements`;
}

export const CHECKLIST_FORMATS = {
  md: { format: 'markdown', label: 'Markdown', type: 'text/markdown' },
  csv: { format: 'csv', label: 'CSV', type: 'text/csv' },
} as const;

/** What a checklist can be narrowed by. */
export type ChecklistScope = { role?: string; section?: string };

export function checklistPath(
  rfc: DocumentName,
  extension: string,
  { role, section }: ChecklistScope,
): string {
  return withQuery(`${rfcPath(rfc)}/checklist.${extension}`, { role, section });
}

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
