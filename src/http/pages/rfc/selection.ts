/** The requirements that the filters in an address select, a page at a time. */
import { Refusal, shown } from '../../../platform/errors';
import type { Level } from '../../../rfc/document/document';
import { integer } from '../../../tools/arguments';
import { getRequirements } from '../../../tools/get-requirements';
import type { PresentedRequirement } from '../../../tools/present-requirement';
import { askAll, type PageContext } from '../ask';

export const PAGE_SIZE = 40;

/** Named as get_requirements names them. */
export type Filters = Partial<Record<'level' | 'role' | 'section' | 'query' | 'ids', string>>;

export interface Selection {
  requirements: PresentedRequirement[];
  total: number;
  page: number;
  pageCount: number;
  /** The chosen section, as the RFC names it. */
  section?: string;
  /** What each choice of level would give, the other filters being the same; and so for sections. */
  byLevel: Partial<Record<Level, number>>;
  bySection: Map<string, number>;
  note?: string;
}

/**
 * A cursor leads only forwards. So that pages can have numbers, this lists all matches briefly, and then asks
 * for those of one page in full.
 */
export async function selectRequirements(
  c: PageContext,
  rfc: number,
  filters: Filters,
  writtenPage: string,
): Promise<Selection> {
  const brief = { rfc, ...filters, detail: 'brief' };
  const matching = await askAll(c, getRequirements, brief);
  const anywhere = filters.section ? await askAll(c, getRequirements, { ...brief, section: '' }) : matching;
  const [{ stats, otherLevels, filter, _sourceNote }] = matching;

  const pageCount = Math.max(1, Math.ceil(stats.total / PAGE_SIZE));
  const page = integer(1, pageCount).read(writtenPage);
  if (!page)
    throw new Refusal('argument', `There is no page ${shown(writtenPage)}; the last is ${pageCount}.`);
  const ids = matching
    .flatMap(({ requirements }) => requirements)
    .slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)
    .map(({ id }) => id);
  const full = ids.length > 0 ? await askAll(c, getRequirements, { rfc, ids }) : [];

  const bySection = new Map<string, number>();
  for (const { section } of anywhere.flatMap(({ requirements }) => requirements)) {
    bySection.set(section, (bySection.get(section) ?? 0) + 1);
  }
  return {
    requirements: full.flatMap(({ requirements }) => requirements),
    total: stats.total,
    page,
    pageCount,
    section: filters.section && filter.section,
    byLevel: { ...stats.byLevel, ...otherLevels },
    bySection,
    note: _sourceNote,
  };
}
