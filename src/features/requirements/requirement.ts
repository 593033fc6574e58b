/** A requirement as replies and pages give it. */
import { z } from 'zod';
import { contextLine, type Item, type Requirement } from '../../rfc/document/document';
import { LEVELS } from '../../rfc/language/keywords';
import { sectionAt, sectionName } from '../../rfc/document/sections';
import { AMENDMENTS, amendmentsOf } from '../errata/amendments';
import { shorten } from '../../rfc/support/shorten';
import { type OpenDocument, unlessEmpty } from '../../kit/open-document';
import { firstThatFit, jsonSize, MAX_ITEM_CHARACTERS } from '../../kit/tools/paging';

const ITEM: z.ZodType<Item, Item> = z
  .object({
    text: z.string(),
    get items() {
      return z.array(ITEM).optional();
    },
  })
  .meta({ id: 'Item' });

const optionalText = z.string().optional();
const optionalFlag = z.literal(true).optional();

export const REQUIREMENT = z.object({
  id: z.string(),
  level: z.enum(LEVELS),
  text: z.string(),
  context: optionalText.describe('The title, lead-in, term or earlier sentences that it needs, parted by ›'),
  section: z.string(),
  sectionTitle: optionalText,
  url: optionalText,
  fullContext: optionalText,
  subject: optionalText,
  action: optionalText,
  condition: optionalText,
  exception: optionalText,
  roles: z.array(z.string()).optional(),
  rolesInferred: optionalFlag.describe('The sentence names no party; roles is a guess from its surroundings'),
  label: optionalText,
  items: z.array(ITEM).optional(),
  continuedIn: optionalText.describe('Where the rest of what it announces stands; get_section has it'),
  in: z.enum(['table', 'code']).optional(),
  inferred: optionalFlag,
  ambiguous: optionalFlag,
  superseded: optionalFlag.describe("An earlier RFC's rule, quoted here to be overturned"),
  truncated: optionalFlag.describe('Too long for one reply; get_section has the rest'),
  ...AMENDMENTS,
});
export type DescribedRequirement = z.infer<typeof REQUIREMENT>;

export function describeRequirement(
  open: OpenDocument,
  requirement: Requirement,
  detail: 'full' | 'brief' = 'full',
): DescribedRequirement {
  const section = sectionAt(open.document.sections, requirement.sectionIndex);
  const full = detail === 'full' ? requirement : undefined;
  return {
    id: requirement.id,
    level: requirement.level,
    text: requirement.text,
    context: contextLine(requirement),
    section: sectionName(section),
    sectionTitle: full && section.title,
    url: full && open.document.id.url(section),
    fullContext: full?.fullContext,
    subject: full?.subject,
    action: full?.action,
    condition: full?.condition,
    exception: full?.exception,
    roles: full?.roles,
    rolesInferred: full?.rolesInferred,
    label: full?.label,
    items: requirement.items,
    continuedIn: requirement.continuedIn,
    in: requirement.in,
    inferred: requirement.inferred,
    ambiguous: requirement.ambiguous,
    superseded: requirement.superseded,
    ...amendmentsOf(open, requirement),
  };
}

/** A requirement that fits on a page. Its paragraph and clause go first, since they repeat the sentence; then items. */
export function presentRequirement(
  open: OpenDocument,
  requirement: Requirement,
  detail?: 'full' | 'brief',
): DescribedRequirement {
  const whole = describeRequirement(open, requirement, detail);
  const { text, items, errata, updatedBy } = whole;
  const isSurelySmall =
    !items && !errata && !updatedBy && requirement.fullContext.length + text.length < MAX_ITEM_CHARACTERS / 8;
  if (isSurelySmall || jsonSize(whole) <= MAX_ITEM_CHARACTERS) return whole;
  const { fullContext, action, condition, exception, ...rest } = whole;
  const cut = {
    ...rest,
    text: shorten(text, MAX_ITEM_CHARACTERS / 4),
    items: undefined,
    errata: errata?.slice(0, 3),
  };
  return {
    ...cut,
    items: unlessEmpty(firstThatFit(items, MAX_ITEM_CHARACTERS - jsonSize(cut))),
    truncated: true,
  };
}
