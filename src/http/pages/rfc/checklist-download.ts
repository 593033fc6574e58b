import { withArguments } from '../../../tools/call';
import { generateChecklist, wholeChecklist } from '../../../tools/generate-checklist';
import { openRfc, provenance } from '../../../tools/open-rfc';
import { allowCaching } from '../../caching';
import type { PageContext } from '../ask';
import { CHECKLIST_FORMATS, checklistFileName } from '../links';

/** The checklist as one file, however many pages the tool would take for it. */
export async function checklistDownload(
  c: PageContext,
  rfc: number,
  extension: keyof typeof CHECKLIST_FORMATS,
): Promise<Response> {
  const { format, type } = CHECKLIST_FORMATS[extension];
  const { role, section } = c.req.query();
  // As a list, since a title may hold a comma.
  const given = { rfc, role, format, sections: section && [section] };
  const text = await withArguments(
    generateChecklist,
    given,
    c.env,
    c.get('caller'),
    async (args, context) => {
      allowCaching(c, provenance(await openRfc(context, rfc))._sourceNote);
      return wholeChecklist(args, context);
    },
  );
  // Without a byte-order mark, Excel reads UTF-8 in the system's code page.
  return c.body(extension === 'csv' ? `\uFEFF${text}` : text, 200, {
    'Content-Type': `${type}; charset=utf-8`,
    'Content-Disposition': `attachment; filename="${checklistFileName(rfc, extension, { role, section })}"`,
  });
}
