/** Which of an earlier RFC's requirements an update changes, and not their neighbours. */
import { defaultRules, type Document, type Requirement } from '../document/document';
import { sameForce } from '../language/keywords';
import { sectionAt, subtreeEnd } from '../document/sections';
import { paragraphsOf } from '../document/units';
import { stems } from '../language/terms';
import { TextIndex } from '../language/text-index';
import { matchesOf } from '../language/tokens';
import { derived } from '../support/derived';
import { banned } from './bans';
import { isRepeatedFrom } from './change';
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

const rulesOf = derived(
  (document: Document) => new TextIndex(defaultRules(document), ({ text, term = '' }) => `${term} ${text}`),
);

/** `isNewText`: the statements stand in text that takes the place of the targets'. */
export function rulesChanged(
  earlier: Document,
  targets: number[],
  statements: LaterStatement[],
  isNewText: boolean,
): Requirement[] {
  const sections = targets.map((target) => sectionAt(earlier.sections, target));
  const candidates = [...rulesOf(earlier).items.entries()].filter(([, rule]) =>
    targets.includes(rule.sectionIndex),
  );
  return statements.flatMap((statement) => {
    const { text, mayChange, rules, sentence } = statement;
    const gone = rulesOfWholeSections(earlier, targets, statement);
    if (gone.length > 0) return gone;
    const likeness = rulesOf(earlier).likenessTo(text);
    const scores = candidates.map(([at]) => likeness.scoreOf(at));
    const least = Math.max(SAME_RULE, AS_ALIKE * Math.max(...scores));
    const value = OLD_VALUE.exec(text)?.[1];
    const alike = candidates
      .filter(([, old], at) => (value ? stems(old.text).includes(value) : (scores[at] ?? 0) >= least))
      .map(([, old]) => old)
      .filter((old) => isNewText || mayChange || rules.some(({ level }) => !sameForce(level, old.level)));
    const overturned = banned(earlier, statement).rules.filter((old) => targets.includes(old.sectionIndex));
    // A rule that is only repeated has not changed, and neither have those that are like it.
    return isRepeatedFrom(sections, sentence) ? overturned : [...alike, ...overturned];
  });
}

/** Where a section is replaced whole, or is one paragraph with one rule, there is no neighbour to spare. */
function rulesOfWholeSections(
  earlier: Document,
  targets: number[],
  { text, mayChange }: LaterStatement,
): Requirement[] {
  const replaced = matchesOf(WHOLE_SECTION, text).map((match) => (match[1] ?? match[2])?.replace(/\.$/, ''));
  return targets.flatMap((target) => {
    const section = sectionAt(earlier.sections, target);
    const isReplaced = replaced.includes(section.number ?? '');
    const end = isReplaced ? subtreeEnd(earlier.sections, target) : target + 1;
    const rules = earlier.sections
      .slice(target, end)
      .flatMap((each) => defaultRules(earlier, each.requirements));
    return isReplaced || (mayChange && rules.length === 1 && paragraphsOf(section).length === 1) ? rules : [];
  });
}
