/** The requirements that the filters in an address select, a page at a time. */
import type { Warning } from '../../platform/warnings';
import type { OpenDocument } from '../../kit/open-document';
import { type DescribedRequirement, describeRequirement } from './requirement';
import { countLevels, selectRequirements } from './requirements';
import { nameAt, selectSections } from '../../kit/sections';
import { unreadUpdates } from '../updates/updates';
import type { Level } from '../../rfc/language/keywords';
import { tally } from '../../rfc/support/collections';
import { getRequirements } from './get-requirements';
import { pageAmong, type Paging, readFields } from '../../kit/pages/fields';

export const PAGE_SIZE = 40;

export const FILTERS = getRequirements.input.pick({
  level: true,
  role: true,
  section: true,
  query: true,
  ids: true,
});

/** As the address has them. */
export type WrittenFilters = Partial<Record<keyof typeof FILTERS.shape, string>>;

export interface RequirementsPage extends Paging {
  requirements: DescribedRequirement[];
  total: number;
  /** The chosen section, as the RFC names it. */
  section?: string;
  /** What each choice of level would give, the other filters being the same; and so for sections. */
  byLevel: Partial<Record<Level, number>>;
  bySection: Map<string, number>;
  warnings: Warning[];
}

export function selectPage(
  open: OpenDocument,
  written: WrittenFilters,
  writtenPage?: string,
): RequirementsPage {
  const { document } = open;
  const { section, ...filters } = readFields(FILTERS, written);
  const { selected, otherLevels, warnings } = selectRequirements(document, { ...filters, section });
  const anywhere = section ? selectRequirements(document, filters).selected : selected;
  const { items, ...paging } = pageAmong(selected, writtenPage, PAGE_SIZE);
  return {
    requirements: items.map((each) => describeRequirement(open, each)),
    total: selected.length,
    ...paging,
    section: section ? nameAt(document, selectSections(document, section)[0]) : undefined,
    byLevel: countLevels([...selected, ...otherLevels]),
    bySection: tally(anywhere.map(({ sectionIndex }) => nameAt(document, sectionIndex))),
    warnings: [...warnings, ...unreadUpdates(open)],
  };
}
