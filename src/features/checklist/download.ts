import { listRfcs } from '../../rfc/document/id';
import type { Library } from '../../store/library/library';
import { type Checklist, checklistOf, wholeChecklist } from './checklist';
import type { OpenDocument } from '../../kit/open-document';
import { csvLine } from '../../rfc/checklist/csv';
import { selectEntries } from '../../rfc/checklist/entries';
import { FILTERS } from '../requirements/selection';
import { selectRequirements } from '../requirements/requirements';
import { readFields } from '../../kit/pages/fields';
import { allowCaching } from '../../kit/http/caching';
import { CHECKLIST_FORMATS, checklistFileName } from '../../kit/pages/links';
import type { PageContext } from '../../kit/pages/page';

/** CSV has no heading, so what holds for the whole file stands in a last column, in the first row. */
function withWarnings({ items, render, join, warnings }: Checklist, open: OpenDocument): string {
  const successors = open.standing.obsoletedBy;
  const texts = [...open.warnings, ...warnings].map(({ text }) => text);
  const cells = [
    'warnings',
    [...(successors ? [`Obsoleted by ${listRfcs(successors)}.`] : []), ...texts].join('\n'),
  ];
  return [join([]), ...items.map(render)]
    .map((row, at) => `${row.trimEnd()},${csvLine([cells[at] ?? ''])}`)
    .join('');
}

/** A rule that a summary repeats is on the checklist under its first id. */
function itemIds({ document }: OpenDocument, ids: string[]): string[] {
  const { selected } = selectRequirements(document, { ids });
  const every = (): boolean => true;
  const repeated = selectEntries(document, every, every, true).filter(({ repeats }) =>
    repeats.some((rule) => selected.includes(rule)),
  );
  return [...selected, ...repeated.flatMap(({ rules }) => rules)].map(({ id }) => id);
}

/** The checklist as one file, however many pages the tool would take for it. */
export async function checklistDownload(
  c: PageContext,
  open: OpenDocument,
  library: Library,
  extension: keyof typeof CHECKLIST_FORMATS,
): Promise<Response> {
  const { format, type } = CHECKLIST_FORMATS[extension];
  const { role, section } = c.req.query();
  const { ids, section: named, ...filters } = readFields(FILTERS, c.req.query());
  const chosen = ids && { ids: itemIds(open, ids), includeInferred: true, includeIds: true };
  const checklist = await checklistOf(library, open, {
    ...filters,
    ...chosen,
    sections: named ? [named] : [],
    format,
  });
  const remarks = [...open.warnings.map(({ text }) => text), ...(ids ? [`Only: ${ids.join(', ')}`] : [])];
  const text = extension === 'csv' ? withWarnings(checklist, open) : wholeChecklist(checklist, ...remarks);
  allowCaching(c, [...open.warnings, ...checklist.warnings]);
  // Without a byte-order mark, Excel reads UTF-8 in the system's code page.
  return c.body(extension === 'csv' ? `\uFEFF${text}` : text, 200, {
    'Content-Type': `${type}; charset=utf-8`,
    'Content-Disposition': `attachment; filename="${checklistFileName(open.document.id, extension, { role, section })}"`,
  });
}
