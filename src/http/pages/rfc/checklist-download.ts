import type { Library } from '../../../library/library';
import { checklistOf, wholeChecklist } from '../../../queries/checklist';
import type { OpenDocument } from '../../../queries/open-document';
import { generateChecklist } from '../../../tools/generate-checklist';
import { readArguments } from '../../../tools/support/arguments';
import { allowCaching } from '../../caching';
import { CHECKLIST_FORMATS, checklistFileName } from '../links';
import type { PageContext } from '../page';

const OPTIONS = generateChecklist.input.pick({ role: true, sections: true });

/** The checklist as one file, however many pages the tool would take for it. */
export async function checklistDownload(
  c: PageContext,
  open: OpenDocument,
  library: Library,
  extension: keyof typeof CHECKLIST_FORMATS,
): Promise<Response> {
  const { format, type } = CHECKLIST_FORMATS[extension];
  const { role, section } = c.req.query();
  // As a list, since a title may hold a comma.
  const options = readArguments(OPTIONS, { role, sections: section && [section] });
  const checklist = await checklistOf(library, open, { ...options, format });
  const text = wholeChecklist(checklist);
  allowCaching(c, [...open.warnings, ...checklist.warnings]);
  // Without a byte-order mark, Excel reads UTF-8 in the system's code page.
  return c.body(extension === 'csv' ? `\uFEFF${text}` : text, 200, {
    'Content-Type': `${type}; charset=utf-8`,
    'Content-Disposition': `attachment; filename="${checklistFileName(open.document.id, extension, { role, section })}"`,
  });
}
