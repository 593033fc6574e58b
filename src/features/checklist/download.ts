import { labelOf } from '../../rfc/document/id';
import type { Library } from '../../store/library/library';
import { type Checklist, checklistOf, wholeChecklist } from './checklist';
import type { OpenDocument } from '../../kit/open-document';
import { csvLine } from '../../rfc/checklist/csv';
import { generateChecklist } from './generate-checklist';
import { readFields } from '../../kit/pages/fields';
import { allowCaching } from '../../kit/http/caching';
import { CHECKLIST_FORMATS, checklistFileName } from '../../kit/pages/links';
import type { PageContext } from '../../kit/pages/page';

const OPTIONS = generateChecklist.input.pick({ role: true, sections: true, level: true, query: true });

/** CSV has no heading, so what holds for the whole file stands in a last column, in the first row. */
function withWarnings({ items, render, join, warnings }: Checklist, open: OpenDocument): string {
  const successors = open.standing.obsoletedBy?.map((rfc) => labelOf(rfc)).join(', ');
  const texts = [...open.warnings, ...warnings].map(({ text }) => text);
  const cells = ['warnings', [...(successors ? [`Obsoleted by ${successors}.`] : []), ...texts].join('\n')];
  return [join([]), ...items.map(render)]
    .map((row, at) => `${row.trimEnd()},${csvLine([cells[at] ?? ''])}`)
    .join('');
}

/** The checklist as one file, however many pages the tool would take for it. */
export async function checklistDownload(
  c: PageContext,
  open: OpenDocument,
  library: Library,
  extension: keyof typeof CHECKLIST_FORMATS,
): Promise<Response> {
  const { format, type } = CHECKLIST_FORMATS[extension];
  const { role, section, level, query } = c.req.query();
  // As a list, since a title may hold a comma.
  const options = readFields(OPTIONS, { role, level, query, sections: section && [section] });
  const checklist = await checklistOf(library, open, { ...options, format });
  const text =
    extension === 'csv'
      ? withWarnings(checklist, open)
      : wholeChecklist(checklist, ...open.warnings.map(({ text }) => text));
  allowCaching(c, [...open.warnings, ...checklist.warnings]);
  // Without a byte-order mark, Excel reads UTF-8 in the system's code page.
  return c.body(extension === 'csv' ? `\uFEFF${text}` : text, 200, {
    'Content-Type': `${type}; charset=utf-8`,
    'Content-Disposition': `attachment; filename="${checklistFileName(open.document.id, extension, { role, section })}"`,
  });
}
