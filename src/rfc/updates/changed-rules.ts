/** Which of an earlier RFC's requirements an update changes, and not their neighbours. */
import { defaultRules, type Document, type Requirement } from '../document/document';
import { sameForce } from '../language/keywords';
import { sectionAt, subtreeEnd } from '../document/sections';
import { paragraphsOf } from '../document/units';
import type { Basis } from '../document/update';
import { stems } from '../language/terms';
import { banned } from './bans';
import { rulesOf } from './by-copies';
import { isRepeatedFrom } from './earlier';
import type { LaterStatement } from './statements';

/** Two sentences that share half of their weight speak of one act. */
const SAME_RULE = 0.5;
/** Of the best match's likeness, so much makes another rule its equal, and not its neighbour. */
const AS_ALIKE = 0.85;
/** "change 9000 to 65535 seconds", "is raised from 1024 to 2048" */
const OLD_VALUE = /\b(?:[Cc]hanges?|from) (\d{1,12})(?: \w{1,12})? to \d/;

/** "replaces Section 2.4 of", "a full replacement for Section 3.6.2", "Section 6.4 of RFC 1035 is hereby obsolete" */
const WHOLE_SECTION =
  /\b(?:(?:replace|obsolete|supersede|delete|remove)s?|full replacement (?:of|for)) (?:the (?:entire )?(?:text (?:of|in) )?)?[Ss]ection (\d[\d.]{0,12})|^(?:The entire )?Section (\d[\d.]{0,12}) (?:of (?:RFC )?\S{1,20} )?is (?:hereby )?(?:replaced|deleted|removed|obsolete)/g;

export function rulesChanged(
  earlier: Document,
  targets: number[],
  statements: LaterStatement[],
  basis: Exclude<Basis, 'subject'>,
): Requirement[] {
  const index = rulesOf(earlier);
  const candidates = [...index.items.entries()].filter(([, { sectionIndex }]) =>
    targets.includes(sectionIndex),
  );
  const sections = targets.map((target) => sectionAt(earlier.sections, target));
  const changed = statements.flatMap((statement) => {
    const gone = rulesOfWholeSections(earlier, targets, statement);
    if (gone.length > 0) return gone;
    const likeness = index.likenessTo(statement.text);
    const scores = candidates.map(([at]) => likeness.scoreOf(at));
    const least = Math.max(SAME_RULE, AS_ALIKE * Math.max(...scores));
    const value = OLD_VALUE.exec(statement.text)?.[1];
    const alike = candidates
      .filter(([, { text }], at) => (value ? stems(text).includes(value) : (scores[at] ?? 0) >= least))
      .map(([, rule]) => rule);
    const differs = (old: Requirement): boolean =>
      basis === 'replaces' ||
      statement.mayChange ||
      statement.rules.some(({ level }) => !sameForce(level, old.level));
    // A rule that is only repeated has not changed, and neither have those that are like it.
    const isRepeated = isRepeatedFrom(sections, statement.sentence);
    return [
      ...(isRepeated ? [] : alike.filter(differs)),
      ...banned(earlier, statement).rules.filter(({ sectionIndex }) => targets.includes(sectionIndex)),
    ];
  });
  return [...new Set(changed)];
}

/** Where a section is replaced whole, or is one paragraph with one rule, there is no neighbour to spare. */
function rulesOfWholeSections(
  earlier: Document,
  targets: number[],
  { text, mayChange }: LaterStatement,
): Requirement[] {
  const replaced = Array.from(text.matchAll(WHOLE_SECTION), ([, after, before]) =>
    (after ?? before ?? '').replace(/\.$/, ''),
  );
  return targets.flatMap((target) => {
    const section = sectionAt(earlier.sections, target);
    const isReplaced = replaced.includes(section.number ?? '');
    const end = isReplaced ? subtreeEnd(earlier.sections, target) : target + 1;
    const rules = defaultRules(earlier).filter(
      ({ sectionIndex }) => sectionIndex >= target && sectionIndex < end,
    );
    return isReplaced || (mayChange && rules.length === 1 && paragraphsOf(section).length === 1) ? rules : [];
  });
}
