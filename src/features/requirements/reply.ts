import { describeRequirement, type DescribedRequirement } from './requirement';
import { type OpenDocument, unlessEmpty } from '../../kit/open-document';
import type { Requirement } from '../../rfc/document/document';
import { shorten } from '../../rfc/support/shorten';
import { jsonSize, MAX_ITEM_CHARACTERS, firstThatFit } from '../../kit/tools/paging';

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
