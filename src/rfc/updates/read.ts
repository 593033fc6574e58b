/** Reads an RFC against one that it updates, and keeps what it changes in its own words. */
import type { Document } from '../document/document';
import { sectionAt, sectionName } from '../document/sections';
import type { LaterRule, UpdateReading, Update } from '../document/update';
import { hasKeyword } from '../language/keywords';
import { groupBy } from '../support/collections';
import { derived } from '../support/derived';
import { shorten } from '../support/shorten';
import { sectionKinds } from '../definitions/kinds';
import { additionsOf } from './additions';
import { changesByCopies } from './by-copies';
import { namedLinks, type Pair, placeOf, subjectLinks, updatesOf } from './by-rules';
import { changesByText } from './by-text';
import { endedRule, inBatches, isRepeatedFrom, MAX_TEXT, type PendingUpdate } from './change';
import { isOverview } from './change-words';
import { Naming } from './naming';
import type { ReviewEntry } from './review';
import { readReview } from './reviewed';
import { quoteStatements, type LaterStatement, type Source, statementsOf } from './statements';
import { similarityTo } from './subjects';

/** With these bounds a reading fits in a row of the catalogue. */
const MAX_UPDATES = 150;
const MAX_RULES = 400;

/**
 * `updated` is every RFC that the later one updates, the earlier one among them. A review takes the place of the
 * general reader, unless one of its entries had to be dropped.
 */
export function readUpdates(
  later: Document,
  earlier: Document,
  updated: number[],
  review?: ReviewEntry[],
): UpdateReading {
  const naming = new Naming(later, earlier, updated);
  const pair = { later, earlier, naming, similarity: similarityTo(earlier, later) };
  const byText = changesByText(naming);
  // What a heading such as "Updates to RFC 4034" gives to another RFC is not this one's.
  const statements = sourcesOf(statementsOf(later)).flatMap(({ index, statements: own }) =>
    naming.isUnderChangeHeading(index) && naming.isAbout(index, 0) === false ? [] : own,
  );
  const given = new Set(byText.flatMap(({ units }) => units));
  const isGiven = ({ sentence }: LaterStatement): boolean => given.has(sentence);
  // A rule that is only repeated changes nothing.
  const fresh = statements.filter(
    ({ units }) => !units.every((unit) => isRepeatedFrom(earlier.sections, unit)),
  );
  const open = fresh.filter((statement) => !isGiven(statement));
  const sources = sourcesOf(open);
  const named = namedLinks(pair, sources);
  const copies = changesByCopies(earlier, open);
  const rules = laterRules(pair, [...sources, ...sourcesOf(statements.filter(isGiven))]);

  // A review needs no leads, unless a copy has to be ranked among them to tell a basis.
  const quick = copies.length === 0 && readReview(review, later, earlier, [...byText, ...named.map(placeOf)]);
  if (quick && quick.isReviewed) return { ...quick, rules };

  const byName = named.flatMap((link) => updatesOf(pair, link));
  const marked = new Set([...byText, ...byName].flatMap(({ changed }) => changed));
  const byCopies = copies.filter(({ changed }) => changed.some((rule) => !marked.has(rule)));
  const leads = subjectLinks(pair, sources, named, byText)
    .flatMap((link) => updatesOf(pair, link))
    .filter(({ text }) => !byCopies.some((copy) => copy.text === text));
  // "This document replaces the following text in Section 3." adds nothing to that text.
  const isNew = ({ source, targets: [target = -1], text }: PendingUpdate): boolean =>
    hasKeyword(text) ||
    !/\bfollowing\b/.test(text) ||
    !byText.some((each) => each.source === source && each.targets.includes(target));
  const changes = merged([...byText, ...[...byName, ...leads].filter(isNew), ...byCopies])
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_UPDATES);
  if (changes.every(({ basis }) => basis === 'subject'))
    changes.unshift(...summaryOf(statements, naming, changes[0]?.score));
  const reading = readReview(review, later, earlier, changes);
  const general = reading.isReviewed ? [] : changes.map((change) => toUpdate(change, pair));
  reading.updates.push(...general);
  if (!reading.isReviewed) reading.additions.push(...additionsOf(later, fresh, general));
  return { ...reading, rules };
}

function sourcesOf(statements: LaterStatement[]): Source[] {
  const bySection = groupBy(statements, ({ sectionIndex }) => sectionIndex);
  return Array.from(bySection, ([index, own]) => ({ index, statements: own }));
}

/** The same words, where they bear on several sections, are one update. */
function merged(changes: PendingUpdate[]): PendingUpdate[] {
  const groups = groupBy(changes, ({ basis, source, text }) => `${basis} ${source} ${text}`);
  return Array.from(groups.values(), (same) =>
    same.reduce((first, next) => ({
      ...first,
      targets: first.targets.concat(next.targets),
      altered: first.altered?.concat(next.altered ?? []),
      changed: first.changed.concat(next.changed),
      ended: first.ended?.concat(next.ended ?? []),
      score: Math.max(first.score, next.score),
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

function toUpdate(change: PendingUpdate, { later, earlier }: Pair): Update {
  const { basis, source, targets, text, replaced, altered, changed, ended, score } = change;
  const section = sectionAt(later.sections, source);
  const affected = [...new Set([...targets, ...changed.map((rule) => rule.sectionIndex)])].sort(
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
function laterRules({ later, similarity }: Pair, sources: Source[]): LaterRule[] {
  const kinds = sectionKinds(later.sections);
  const rulesOf = ({ index, statements }: Source): LaterRule[] => {
    const section = sectionAt(later.sections, index);
    const place = { section: sectionName(section), sectionTitle: section.title, url: later.id.url(section) };
    return (kinds[index] === 'registry' ? [] : statements)
      .filter(({ isOperative, rules }) => isOperative && (rules.length > 0 || !isOverview(section)))
      .map(({ text, rules: [rule] }) => ({
        ...place,
        id: rule?.id,
        level: rule?.level,
        text: shorten(text, MAX_TEXT),
      }));
  };
  const all = sources.flatMap(rulesOf);
  if (all.length <= MAX_RULES) return all;
  const nearness = derived((source: Source) => Math.max(...similarity.ofSource(source)));
  const nearestFirst = sources.toSorted((a, b) => nearness(b) - nearness(a));
  return nearestFirst.flatMap(rulesOf).slice(0, MAX_RULES);
}
