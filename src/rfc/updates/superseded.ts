/** An updating RFC often quotes or reports the rule that it overturns. That rule is not its own. */
import type { Requirement } from '../document/document';
import type { ParsedRfc, Section } from '../document/model';
import { sectionAt } from '../document/sections';
import { unitsIn, unitsOf } from '../document/units';
import { findKeywords, sameForce } from '../language/keywords';
import { stems } from '../language/terms';
import { citedRfcs, indexTags } from '../references/citations';
import { overturns } from './change-words';
import { isInOldText } from './replacements';

/** "[RFC2131] also specifies that", 'Section 3 of RFC 793 says, "', "that document's requirement that", "According to [RFC2131]," */
const REPORTS =
  /(?:\]|\d|\)|\bIt)(?:,? (?:also|currently|originally|further|which))? (?:sa(?:ys|id)|state[sd]|specifie[sd]|require[sd]|mandate[sd]|recommend(?:s|ed))(?: that |[,:]| ")|(?:'s (?:specification|requirement|statement)|\b(?:specified|stated) (?:by|in) \S{1,20}) that |^(?:According to|As per|Per) /;
/** Of the shorter action's words, so many are in the other when two rules speak of one act. */
const SAME_ACT = 0.6;
/** A column's heading before its cell: "Previous Recommendation: ", "Old Req.: ", or an updated RFC's "RFC 2409: ". */
const OLD_COLUMN = /(?:^|, )(?:(?:Old|Previous|Former) Re[qc][\w.]{0,12}|RFC (\d{1,5})): $/i;

export function markSuperseded(
  requirements: Requirement[],
  { front, sections, references }: ParsedRfc,
): void {
  const { updates = [] } = front;
  for (const rule of requirements.filter((each) => each.in === 'table')) {
    const [heading, rfc] = OLD_COLUMN.exec(rule.text.slice(0, rule.keywordSpan[0])) ?? [];
    const isCompared = updates.includes(Number(rfc)) && findKeywords(rule.fullContext).length > 1;
    if (rfc ? isCompared : heading) rule.superseded = true;
  }
  if (updates.length === 0) return;
  const sectionOf = ({ sectionIndex }: Requirement): Section => sectionAt(sections, sectionIndex);
  for (const rule of requirements) if (isInOldText(rule, sectionOf(rule))) rule.superseded = true;

  const tags = indexTags(references);
  const reported = new Set(
    requirements.filter(({ text, fullContext, keywordSpan }) => {
      const opening = text.slice(0, keywordSpan[0]);
      const source = /^It /.test(opening) ? fullContext : opening;
      return REPORTS.test(opening) && citedRfcs(source, tags).some((rfc) => updates.includes(rfc));
    }),
  );
  const own = requirements.filter((each) => !each.inferred && !each.superseded && !reported.has(each));
  for (const report of reported) {
    if (isOverturnedNext(report, sectionOf(report)) || own.some((rule) => contradicts(rule, report)))
      report.superseded = true;
  }
}

/** The later rule gives the earlier one's act another force: MUST for MUST NOT, or MUST NOT for MAY. */
function contradicts(later: Requirement, earlier: Requirement): boolean {
  if (sameForce(later.level, earlier.level)) return false;
  const [now, before] = [new Set(stems(later.action ?? '')), new Set(stems(earlier.action ?? ''))];
  const shared = [...now].filter((term) => before.has(term)).length;
  const [verb = ''] = before;
  return shared >= 2 && now.has(verb) && shared >= SAME_ACT * Math.min(now.size, before.size);
}

/** "… This document removes that restriction." */
function isOverturnedNext({ units: [, end], unit }: Requirement, section: Section): boolean {
  const paragraphEnd = unitsOf(section)[unit]?.paragraph[1] ?? end;
  return unitsIn(section, [end, Math.min(end + 2, paragraphEnd)]).some(({ text }) => overturns(text));
}
