/** A requirement as replies give it. */
import { z } from 'zod';
import { type Item, LEVELS, type Requirement } from '../rfc/document/document';
import { documentId } from '../rfc/document/id';
import { sectionAt, sectionName } from '../rfc/document/sections';
import { AMENDMENTS, amendmentsOf } from './amendments';
import type { OpenRfc } from './open-rfc';
import { jsonSize, MAX_ITEM_CHARACTERS, shorten } from './paging';

const ITEM: z.ZodType<Item, Item> = z.object({
  text: z.string(),
  get items() {
    return z.array(ITEM).optional();
  },
});

const optionalText = z.string().optional();
const optionalFlag = z.literal(true).optional();

export const REQUIREMENT = z.object({
  id: z.string(),
  level: z.enum(LEVELS),
  text: z.string(),
  section: z.string(),
  sectionTitle: optionalText,
  url: optionalText,
  fullContext: optionalText,
  subject: optionalText,
  action: optionalText,
  condition: optionalText,
  exception: optionalText,
  roles: z.array(z.string()).optional(),
  label: optionalText,
  items: z.array(ITEM).optional(),
  in: z.enum(['table', 'code']).optional(),
  inferred: optionalFlag,
  ambiguous: optionalFlag,
  truncated: optionalFlag.describe('Too long for one reply; get_section has the rest'),
  ...AMENDMENTS,
});
export type PresentedRequirement = z.infer<typeof REQUIREMENT>;

export function presentRequirement(
  rfc: OpenRfc,
  requirement: Requirement,
  detail: 'full' | 'brief' = 'full',
): PresentedRequirement {
  const { text, fullContext, items } = requirement;
  const section = sectionAt(rfc.document.sections, requirement.sectionIndex);
  const full = detail === 'full' ? requirement : undefined;
  const { errata, updatedBy } = amendmentsOf(rfc, requirement);
  const presented = {
    id: requirement.id,
    level: requirement.level,
    text,
    section: sectionName(section),
    sectionTitle: full && section.title,
    url: full && documentId(rfc.document.number).url(section),
    fullContext: full?.fullContext,
    subject: full?.subject,
    action: full?.action,
    condition: full?.condition,
    exception: full?.exception,
    roles: full?.roles,
    label: full?.label,
    items,
    in: requirement.in,
    inferred: requirement.inferred,
    ambiguous: requirement.ambiguous,
    errata,
    updatedBy,
  };
  const isSurelySmall =
    !items && !errata && !updatedBy && fullContext.length + text.length < MAX_ITEM_CHARACTERS / 8;
  return isSurelySmall || jsonSize(presented) <= MAX_ITEM_CHARACTERS ? presented : truncate(presented);
}

/** The paragraph and the clause go first, since they repeat the sentence; then items, from the end. */
function truncate(whole: PresentedRequirement): PresentedRequirement {
  const { fullContext, action, condition, exception, items = [], ...rest } = whole;
  const share = MAX_ITEM_CHARACTERS / 4;
  const cut = {
    ...rest,
    text: shorten(rest.text, share),
    errata: rest.errata?.slice(0, 3),
    truncated: true as const,
  };
  let room = MAX_ITEM_CHARACTERS - jsonSize(cut);
  const kept = items.filter((item) => (room -= jsonSize(item)) >= 0);
  return { ...cut, items: kept.length > 0 ? kept : undefined };
}
