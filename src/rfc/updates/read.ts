/** Reads an RFC against one that it updates, and keeps what it changes in its own words. */
import type { Document } from '../document/document';
import { sectionAt, sectionName } from '../document/sections';
import type { LaterRule, Reading, Update } from '../document/update';
import { letters } from '../language/wording';
import { groupBy } from '../support/collections';
import { shorten } from '../support/shorten';
import { sectionKinds } from '../definitions/kinds';
import { changesByRules, type Source, weightOf } from './by-rules';
import { changesByText } from './by-text';
import { type Change, inRuns } from './change';
import { earlierOf } from './earlier';
import { Naming } from './naming';
import { isSurvey } from './paragraphs';
import { quoted, type Statement, statementsOf } from './statements';
import { closenessTo } from './subjects';

/** With these bounds a reading fits in a row of the catalogue. */
const MAX_TEXT = 2000;
const MAX_UPDATES = 150;
const MAX_RULES = 400;
const NEAR_SECTIONS = 3;

/** `updated` is every RFC that the later one updates, the earlier one among them. */
export function readUpdates(later: Document, earlier: Document, updated: number[]): Reading {
  const naming = new Naming(later, earlier, updated);
  const byText = changesByText(later, earlier, naming);
  const closeness = closenessTo(earlier, later);
  const sourcesOf = (statements: Statement[]): Source[] =>
    Array.from(
      groupBy(statements, ({ sectionIndex }) => sectionIndex),
      ([index, own]) => ({
        index,
        statements: own,
        closeness: closeness(own),
        weight: weightOf(later, own, naming),
      }),
    );
  // What a heading such as "Updates to RFC 4034" gives to another RFC is not this one's.
  const statements = statementsOf(later).filter(
    ({ sectionIndex }) =>
      !naming.isUnderChangeHeading(sectionIndex) || naming.isAbout(sectionIndex, -1) !== false,
  );
  const isGiven = ({ sectionIndex, text, rules }: Statement): boolean =>
    byText.some((change) => change.source === sectionIndex && change.text.includes(rules[0]?.text ?? text));
  const { letters: earlierLetters } = earlierOf(earlier);
  // A rule that is only repeated changes nothing.
  const isRepeated = ({ text }: Statement): boolean => {
    const own = letters(text);
    return earlierLetters.some((section) => section.includes(own));
  };
  const sources = sourcesOf(statements.filter((statement) => !isGiven(statement) && !isRepeated(statement)));
  const byRules = changesByRules(
    later,
    earlier,
    naming,
    sources,
    byText.flatMap(({ targets }) => targets),
  );
  const changes = merged([...byText, ...byRules])
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_UPDATES);
  const isPointedTo = changes.some(({ basis }) => basis !== 'subject');
  return {
    updates: [...(isPointedTo ? [] : summaryOf(statements, naming, changes[0]?.score)), ...changes].map(
      (change) => toUpdate(change, later, earlier),
    ),
    rules: laterRules([...sources, ...sourcesOf(statements.filter(isGiven))], later, earlier),
  };
}

/** The same words, where they bear on several sections, are one update. */
function merged(changes: Change[]): Change[] {
  return Array.from(
    groupBy(changes, ({ basis, source, text }) => `${basis} ${source} ${text}`).values(),
  ).flatMap((same) =>
    same.slice(0, 1).map((first) => ({
      ...first,
      targets: same.flatMap(({ targets }) => targets),
      changed: same.flatMap(({ changed }) => changed),
      score: Math.max(...same.map(({ score }) => score)),
    })),
  );
}

/** Where it points to no section, what it says of itself comes first: "This document updates RFC 1035 by …" */
function summaryOf(statements: Statement[], naming: Naming, score = 0): Change[] {
  const declared = statements.filter(({ mayChange, rules }) => mayChange && rules.length === 0);
  const citing = declared.filter(({ text }) => naming.cites(text));
  const first =
    citing.find(({ text, isOperative }) => isOperative && /\b(?:by|to|with) [a-z]/.test(text)) ??
    citing[0] ??
    declared.find(({ isOperative }) => isOperative);
  if (!first) return [];
  const beside = declared.filter(
    (each) => each.sectionIndex === first.sectionIndex && each.paragraph === first.paragraph,
  );
  const text = quoted(inRuns([...new Set([first, ...beside])], 1)[0] ?? []);
  return [{ basis: 'subject', source: first.sectionIndex, targets: [], text, changed: [], score }];
}

function toUpdate(
  { basis, source, targets, text, replaced, changed, score }: Change,
  later: Document,
  earlier: Document,
): Update {
  const section = sectionAt(later.sections, source);
  const affected = [...new Set([...targets, ...changed.map(({ sectionIndex }) => sectionIndex)])].sort(
    (a, b) => a - b,
  );
  return {
    ...{ section: sectionName(section), url: later.id.url(section), text: shorten(text, MAX_TEXT), basis },
    affects: affected.map((index) => sectionName(sectionAt(earlier.sections, index))),
    replaced: replaced && shorten(replaced, MAX_TEXT),
    requirementIds: [...new Set(changed.map(({ id }) => id))],
    score: Math.round(score * 100) / 100,
  };
}

function laterRules(sources: Source[], later: Document, earlier: Document): LaterRule[] {
  const kinds = sectionKinds(later.sections);
  const closestFirst = sources
    .filter(({ index }) => kinds[index] !== 'registry')
    .sort((a, b) => Math.max(...b.closeness.scores) - Math.max(...a.closeness.scores));
  return closestFirst
    .flatMap(({ index, statements, closeness: { scores } }) => {
      const section = sectionAt(later.sections, index);
      const nearest = [...scores.keys()]
        .sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0))
        .slice(0, NEAR_SECTIONS);
      const place = {
        section: sectionName(section),
        sectionTitle: section.title,
        url: later.id.url(section),
      };
      const near = nearest.map((target) => sectionName(sectionAt(earlier.sections, target)));
      return statements
        .filter(({ isOperative, rules }) => isOperative && (rules.length > 0 || !isSurvey(section)))
        .map(({ text, rules: [rule] }) => ({
          ...place,
          id: rule?.id,
          level: rule?.level,
          text: shorten(text, MAX_TEXT),
          near,
        }));
    })
    .slice(0, MAX_RULES);
}
