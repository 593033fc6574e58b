/** Layouts as replies and pages show them, with the values of some bytes. */
import { z } from 'zod';
import { unlessEmpty } from '../../kit/open-document';
import { nameAt } from '../../kit/sections';
import { type Warning, warning, warnings } from '../../platform/warnings';
import { defaultRules, type Document } from '../../rfc/document/document';
import { sectionAt } from '../../rfc/document/sections';
import { isInNetworkOrder } from '../../rfc/layouts/conventions';
import { valueOf } from '../../rfc/layouts/decode';
import type { Entry } from '../../rfc/layouts/entries';
import type { Field, Layout } from '../../rfc/layouts/layouts';
import { shorten } from '../../rfc/support/shorten';

const FIELD = z.object({
  name: z.string(),
  offset: z.number().optional().describe('In bits from the first field; absent after a variable one'),
  bits: z.number().nullable().describe('null where it varies'),
  optional: z
    .literal(true)
    .optional()
    .describe('It may be absent. Later offsets count it, and values stop at it'),
  value: z.string().optional().describe('Unsigned decimal up to 64 bits, and hex beyond'),
  description: z.string().optional(),
  requirementIds: z.array(z.string()).optional(),
});

export const LAYOUT = z.object({
  title: z.string().optional(),
  section: z.string(),
  url: z.string(),
  figure: z.string().optional(),
  complete: z.boolean().optional(),
  doubt: z.string().optional().describe('Why the fields stop before the figure does'),
  fields: z.array(FIELD).optional(),
});
export type DescribedLayout = z.infer<typeof LAYOUT>;

const MAX_DESCRIPTION = 600;
/** The descriptions of one layout share this, so that it fits on a page. */
const MAX_DESCRIPTIONS = 8000;
const DECODED_ALONE =
  'Each figure is decoded on its own, from the first byte. Lengths and options are not followed, so values stop at the first field that is variable or optional.';
const OTHER_BYTE_ORDER = 'This format may not be in network byte order, so no values are given for it.';

/** A ruler that counts down over several bytes does not say which of them is sent first. */
function isDecodable(document: Document, { sectionIndex, ruler }: Layout): boolean {
  if (ruler?.isDescending && ruler.bits > 8) return false;
  return isInNetworkOrder(document, sectionAt(document.sections, sectionIndex));
}

/** The fields whose place in the bytes is certain: those before the first that varies or may be absent. */
function placedFields({ fields }: Layout): Field[] {
  const end = fields.findIndex(({ bits, optional }) => !bits || optional);
  return end < 0 ? fields : fields.slice(0, end);
}

export function listLayout(document: Document, { title, sectionIndex }: Layout): DescribedLayout {
  const url = document.id.url(sectionAt(document.sections, sectionIndex));
  return { title, section: nameAt(document, sectionIndex), url };
}

export function describeLayout(document: Document, layout: Layout, digits = ''): DescribedLayout {
  const { figure, doubt, fields } = layout;
  const room = Math.min(MAX_DESCRIPTION, Math.floor(MAX_DESCRIPTIONS / fields.length));
  const rulesOf = ({ section, from, to }: Entry): string[] =>
    defaultRules(document, section.requirements).flatMap(({ id, unit }) =>
      unit >= from && unit < to ? id : [],
    );
  const decoded = digits && isDecodable(document, layout) ? placedFields(layout).length : 0;
  return {
    ...{ ...listLayout(document, layout), figure, complete: !doubt, doubt },
    fields: fields.map(({ entry, ...field }, at) => ({
      ...field,
      value: at < decoded ? valueOf(field, digits) : undefined,
      description: entry?.text ? shorten(entry.text, room) : undefined,
      requirementIds: entry && unlessEmpty(rulesOf(entry)),
    })),
  };
}

export function decodingNotes(document: Document, layouts: Layout[], digits: string): Warning[] {
  const decoded = layouts.filter((layout) => isDecodable(document, layout));
  const cut = decoded.flatMap(placedFields).find((field) => !valueOf(field, digits));
  return warnings(
    decoded.length > 0 && warning('decoded_alone', DECODED_ALONE),
    cut && warning('cut_short', `The bytes end after ${digits.length / 2}, before the end of "${cut.name}".`),
    decoded.length < layouts.length && warning('other_byte_order', OTHER_BYTE_ORDER),
  );
}
