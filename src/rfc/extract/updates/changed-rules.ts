/** Which of an earlier RFC's requirements an update changes, and not their neighbours. */
import {
  defaultRules,
  type Document,
  forbids,
  itemTexts,
  type Requirement,
  sameForce,
} from '../../document/document';
import { sectionAt, subtreeEnd } from '../../document/sections';
import type { Basis } from '../../document/update';
import { stems } from '../../language/terms';
import { TextIndex } from '../../language/text-index';
import { letters, wordingOf } from '../../language/wording';
import { derived } from '../../support/derived';
import type { Statement } from './statements';

/** Two sentences that share half of their weight speak of one act. */
const SAME_RULE = 0.5;
/** Of the best match's likeness, so much makes another rule its equal, and not its neighbour. */
const AS_ALIKE = 0.85;
/** "change 9000 to 65535 seconds", "is raised from 1024 to 2048" */
const OLD_VALUE = /\b(?:[Cc]hanges?|from) (\d{1,12})(?: \w{1,12})? to \d/;
/** "MUST NOT be used", "SHOULD NOT use the implicit grant" */
const USE = /^(?:be (?:used|implemented|supported)\.?$|(?:use|implement|support) ([^(,]{1,80}))/;

const rulesOf = derived(
  (document: Document) => new TextIndex(defaultRules(document), ({ text, term = '' }) => `${term} ${text}`),
);

/** Those that stand in the old text, or hold it, and that the new text does not repeat. */
export function rulesReplaced(
  earlier: Document,
  targets: number[],
  before: string[],
  after: string[],
): Requirement[] {
  const [old, current] = [letters(before.join('')), wordingOf(after.join(' '))];
  return earlier.requirements.filter(({ sectionIndex, text, items }) => {
    if (!targets.includes(sectionIndex)) return false;
    const quoted = [text, ...itemTexts(items)].filter(
      (part) => old.includes(letters(part)) || letters(part).includes(old),
    );
    return quoted.some((part) => !current.includes(wordingOf(part)));
  });
}

export function rulesChanged(
  earlier: Document,
  targets: number[],
  statements: Statement[],
  basis: Basis,
): Requirement[] {
  const index = rulesOf(earlier);
  const candidates = [...index.items.entries()].filter(([, { sectionIndex }]) =>
    targets.includes(sectionIndex),
  );
  const changed = statements.flatMap((statement) => {
    const likeness = index.likenessTo(statement.text);
    const scores = candidates.map(([at]) => likeness.scoreOf(at));
    const least = Math.max(SAME_RULE, AS_ALIKE * Math.max(...scores));
    const value = OLD_VALUE.exec(statement.text)?.[1];
    const alike = candidates
      .filter(([, { text }], at) => (value ? stems(text).includes(value) : (scores[at] ?? 0) >= least))
      .map(([, rule]) => rule);
    // Every RFC has fields that "MUST be set to zero". Without a pointer to it, a rule changes only by its force.
    const differs = ({ level }: Requirement): boolean =>
      basis === 'replaces' ||
      statement.mayChange ||
      !statement.rules.some((rule) => sameForce(rule.level, level));
    // A rule that is only repeated has not changed, and neither have those that are like it.
    const isRepeated = alike.some(({ text }) => wordingOf(statement.text).startsWith(wordingOf(text)));
    return [
      ...(isRepeated ? [] : alike.filter(differs)),
      ...targets.flatMap((target) => rulesForbidden(earlier, target, statement)),
    ];
  });
  return [...new Set(changed)];
}

/** A ban on the very thing that a section is named for overturns all of its rules. */
function rulesForbidden(earlier: Document, target: number, { rules }: Statement): Requirement[] {
  const title = stems(sectionAt(earlier.sections, target).title).join();
  const bansIt = rules.some(({ level, subject = '', action = '', condition }) => {
    const use = forbids(level) && !condition && USE.exec(action);
    return use && title !== '' && stems(use[1] ?? subject).join() === title;
  });
  const end = subtreeEnd(earlier.sections, target);
  return bansIt
    ? defaultRules(earlier).filter(({ sectionIndex }) => sectionIndex >= target && sectionIndex < end)
    : [];
}
