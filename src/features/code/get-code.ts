import { z } from 'zod';
import { openDocument } from '../../kit/open-document';
import { cursorArgument, flag, rfcArgument, sectionName, text } from '../../kit/tools/arguments';
import { MAX_ITEM_CHARACTERS, paginateLists } from '../../kit/tools/paging';
import { pagedOutput, provenance } from '../../kit/tools/provenance';
import { defineTool } from '../../kit/tools/tool';
import { warning } from '../../platform/warnings';
import { type DescribedFile, describeFile, FILE, refuseTooLong, selectFiles } from './code';

/** JSON writes a quote or a line break as two characters. */
const PIECE = new RegExp(
  `[^]{1,${MAX_ITEM_CHARACTERS / 2}}(?:\\n|$)|[^]{1,${MAX_ITEM_CHARACTERS / 2}}`,
  'gu',
);
const NONE = warning(
  'nothing_found',
  'No code was found.',
  'get_section shows figures and examples as printed.',
);
const UNAPPLIED = warning(
  'changed_by_erratum',
  'An erratum with applied: false is not in the text.',
  'get_errata has its words.',
);

function inPieces({ text: whole, imports, errata, ...file }: DescribedFile): z.infer<typeof FILE>[] {
  return (whole.match(PIECE) ?? []).map((piece, at) => ({
    ...file,
    ...(at === 0 ? { imports, errata } : { continued: true as const }),
    text: piece,
  }));
}

export const getCode = defineTool({
  name: 'get_code',
  title: 'Get code',
  description:
    "Gives an RFC's YANG, MIB, ASN.1, CDDL, XDR, C and other code as whole files, with imports and verified errata applied. Without name or section it lists them.",
  input: z.strictObject({
    rfc: rfcArgument,
    name: text().optional().describe('A module or file name'),
    section: sectionName.optional(),
    language: text().optional(),
    asPublished: flag.optional().describe('Apply no errata'),
    cursor: cursorArgument,
  }),
  output: pagedOutput({
    count: z.number(),
    files: z.array(FILE),
  }),

  async run({ rfc, name, section, language, asPublished }, context) {
    const open = await openDocument(context.library, rfc, { needs: 'catalog' });
    const selected = selectFiles(open.document, { name, section, language });
    const isListing = name === undefined && section === undefined;
    if (!isListing) refuseTooLong(open.document, selected);
    const files = selected.map((file) => describeFile(open, file, asPublished));
    const summary = { rfc: rfc.name, count: files.length };
    const hasUnapplied = files.some(({ errata }) => errata?.some(({ applied }) => !applied));
    const source = provenance(open, [files.length === 0 && NONE, hasUnapplied && UNAPPLIED]);
    const entries = isListing ? files.map((file) => ({ ...file, text: undefined })) : files.flatMap(inPieces);
    const page = paginateLists(context, [{ files: entries }], { ...summary, ...source });
    return { ...summary, ...page, ...source };
  },
});
