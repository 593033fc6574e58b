/** Which rules of a later RFC join the earlier one's checklist, where no review says so. */
import { sectionKinds } from '../definitions/kinds';
import type { Document } from '../document/document';
import { sectionAt, sectionName } from '../document/sections';
import type { Addition, Update } from '../document/update';
import { groupBy } from '../support/collections';
import type { LaterStatement } from './statements';

/** About what twenty pages hold. */
const SHORT_UPDATER_RULES = 50;
/** "IESG Approval is REQUIRED for a Y->N transition." */
const REGISTRARS = /^(?:The )?(?:IANA|IESG|[Dd]esignated [Ee]xperts?)\b/;

/**
 * The rules of each section that bears on the earlier RFC. An experiment that is only on the same subject changes nothing
 * for others. A best current practice or a short standard also comes whole, since what it adds has no section to be
 * placed at; a long one is mostly a protocol of its own.
 */
export function additionsOf(later: Document, statements: LaterStatement[], updates: Update[]): Addition[] {
  const kinds = sectionKinds(later.sections);
  const rules = statements
    .flatMap((statement) => statement.rules)
    .filter(({ sectionIndex, text }) => kinds[sectionIndex] !== 'registry' && !REGISTRARS.test(text));
  const { category } = later.front;
  const isWhole = category === 'bcp' || (category === 'std' && rules.length <= SHORT_UPDATER_RULES);
  const bySection = groupBy(rules, (rule) => sectionName(sectionAt(later.sections, rule.sectionIndex)));
  const placed = updates
    .filter(({ basis }) => basis !== 'subject' || category === 'bcp' || category === 'std')
    .map(({ section, affects }) => ({ affects, ids: bySection.get(section)?.map(({ id }) => id) ?? [] }));
  return isWhole ? [...placed, { affects: [], ids: rules.map(({ id }) => id) }] : placed;
}
