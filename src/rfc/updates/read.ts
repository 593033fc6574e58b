/** Reads an RFC against one that it updates, and keeps what it changes in its own words. */
import type { Document } from '../document/document';
import { sectionAt, sectionName } from '../document/sections';
import type { LaterRule, UpdateReading, Update } from '../document/update';
import { hasKeyword } from '../language/keywords';
import { groupBy } from '../support/collections';
import { shorten } from '../support/shorten';
import { sectionKinds } from '../definitions/kinds';
import { additionsOf } from './additions';
import { changesByCopies } from './by-copies';
import { changesByRules, type SourceSection } from './by-rules';
import { changesByText } from './by-text';
import { endedRule, inBatches, MAX_TEXT, type PendingUpdate } from './change';
import { isOverview } from './change-words';
import { isRepeatedFrom } from './earlier';
import { Naming } from './naming';
import { quoteStatements, type LaterStatement, statementsOf } from './statements';
import { similarityTo } from './subjects';

/** With these bounds a reading fits in a row of the catalogue. */
const MAX_UPDATES = 150;
const MAX_RULES = 400;

/** `updated` is every RFC that the later one updates, the earlier one among them. */
export function readUpdates(later: Document, earlier: Document, updated: number[]): UpdateReading {
  const naming = new Naming(later, earlier, updated);
  const byText = changesByText(later, earlier, naming);
  const similarityOf = similarityTo(earlier, later);
  const sourcesOf = (statements: LaterStatement[]): SourceSection[] =>
    Array.from(
      groupBy(statements, ({ sectionIndex }) => sectionIndex),
      ([index, own]) => ({ index, statements: own, ...similarityOf(own) }),
    );
  // What a heading such as "Updates to RFC 4034" gives to another RFC is not this one's.
  const statements = statementsOf(later).filter(
    ({ sectionIndex }) =>
      !naming.isUnderChangeHeading(sectionIndex) || naming.isAbout(sectionIndex, 0) !== false,
  );
  const given = new Set(byText.flatMap(({ units }) => units));
  const isGiven = ({ sentence }: LaterStatement): boolean => given.has(sentence);
  // A rule that is only repeated changes nothing.
  const fresh = statements.filter(
    ({ units }) => !units.every((unit) => isRepeatedFrom(earlier.sections, unit)),
  );
  const sources = sourcesOf(fresh.filter((statement) => !isGiven(statement)));
  const byRules = changesByRules(
    later,
    earlier,
    naming,
    sources,
    byText.flatMap(({ targets }) => targets),
  );
  const marked = new Set([...byText, ...byRules].flatMap(({ changed }) => changed));
  const byCopies = changesByCopies(
    earlier,
    sources.flatMap((source) => source.statements),
  ).filter(({ changed }) => changed.some((rule) => !marked.has(rule)));
  const isCopied = ({ basis, text }: PendingUpdate): boolean =>
    basis === 'subject' && byCopies.some((copy) => copy.text === text);
  // "This document replaces the following text in Section 3." adds nothing to that text.
  const isCue = ({ source, targets, text }: PendingUpdate): boolean =>
    !hasKeyword(text) &&
    /\bfollowing\b/.test(text) &&
    byText.some((given) => given.source === source && targets.every((each) => given.targets.includes(each)));
  const changes = merged([
    ...byText,
    ...byRules.filter((change) => !isCopied(change) && !isCue(change)),
    ...byCopies,
  ])
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_UPDATES);
  const isPointedTo = changes.some(({ basis }) => basis !== 'subject');
  const updates = [...(isPointedTo ? [] : summaryOf(statements, naming, changes[0]?.score)), ...changes].map(
    (change) => toUpdate(change, later, earlier),
  );
  return {
    updates,
    additions: additionsOf(later, fresh, updates),
    isReviewed: false,
    rules: laterRules([...sources, ...sourcesOf(statements.filter(isGiven))], later),
  };
}

/** The same words, where they bear on several sections, are one update. */
function merged(changes: PendingUpdate[]): PendingUpdate[] {
  return Array.from(
    groupBy(changes, ({ basis, source, text }) => `${basis} ${source} ${text}`).values(),
  ).flatMap((same) =>
    same.slice(0, 1).map((first) => ({
      ...first,
      targets: same.flatMap(({ targets }) => targets),
      altered: first.altered && same.flatMap(({ altered = [] }) => altered),
      changed: same.flatMap(({ changed }) => changed),
      ended: first.ended && same.flatMap(({ ended = [] }) => ended),
      score: Math.max(...same.map(({ score }) => score)),
    })),
  );
}

/** Where it points to no section, what it says of itself comes first: "This document updates RFC 1035 by …" */
function summaryOf(statements: LaterStatement[], naming: Naming, score = 0): PendingUpdate[] {
  const declared = statements.filter(({ mayChange, rules }) => mayChange && rules.length === 0);
  const citing = declared.filter(({ text }) => naming.cites(text));
  const first =
    citing.find(({ text, isOperative }) => isOperative && /\b(?:by|to|with) [a-z]/.test(text)) ??
    citing[0] ??
    declared.find(({ isOperative }) => isOperative);
  if (!first) return [];
  const beside = declared.filter(({ sentence }) => sentence.paragraph === first.sentence.paragraph);
  const text = quoteStatements(inBatches([...new Set([first, ...beside])], 1).flat());
  return [{ basis: 'subject', source: first.sectionIndex, targets: [], text, changed: [], score }];
}

function toUpdate(
  { basis, source, targets, text, replaced, altered, changed, ended, score }: PendingUpdate,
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
    altered,
    requirementIds: [...new Set(changed.map(({ id }) => id))],
    ended: ended?.map(endedRule),
    score: Math.round(score * 100) / 100,
  };
}

/** Where there are too many, those of the sections that are most like the earlier RFC. */
function laterRules(sources: SourceSection[], later: Document): LaterRule[] {
  const kinds = sectionKinds(later.sections);
  return sources
    .filter(({ index }) => kinds[index] !== 'registry')
    .sort((a, b) => Math.max(...b.bySection) - Math.max(...a.bySection))
    .flatMap(({ index, statements }) => {
      const section = sectionAt(later.sections, index);
      const place = {
        section: sectionName(section),
        sectionTitle: section.title,
        url: later.id.url(section),
      };
      return statements
        .filter(({ isOperative, rules }) => isOperative && (rules.length > 0 || !isOverview(section)))
        .map(({ text, rules: [rule] }) => ({
          ...place,
          id: rule?.id,
          level: rule?.level,
          text: shorten(text, MAX_TEXT),
        }));
    })
    .slice(0, MAX_RULES);
}
