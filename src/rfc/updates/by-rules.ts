/** The changes that a later RFC makes by rules of its own: to the sections that it names, or on the same subject. */
import type { Document } from '../document/document';
import { sectionAt, subtreeEnd } from '../document/sections';
import { unitsOf } from '../document/units';
import type { Basis } from '../document/update';
import { groupBy } from '../support/collections';
import { banned } from './bans';
import { inBatches, type PendingUpdate } from './change';
import { deniesChange, isOverview, overturns } from './change-words';
import { rulesChanged } from './changed-rules';
import type { Naming } from './naming';
import { type LaterStatement, quoteStatements, statementsOf } from './statements';
import type { Similarity } from './subjects';

/** `npm run eval updates -- --sweep` shows what the first trades: updates found against sections marked for nothing. */
export const THRESHOLDS = {
  /** The score from which two sections are on the same subject. */
  subject: 0.165,
  /** Of a section's closest match, so much makes another its equal. */
  asClose: 0.75,
  /** What it adds that the section is cited here, or changed elsewhere: a hint, and alone no update. */
  cited: 0.05,
};
const MAX_TARGETS_BY_SUBJECT = 4;
/** For a section that is named in an introduction, so many of the later RFC's closest sections give the rules. */
const MAX_SOURCES = 2;
const MAX_NAMED_BATCHES = 3;
/** Of one later RFC, only so many sections are shown for being on one section's subject. */
const MAX_SOURCES_BY_SUBJECT = 3;
const FEW_RULES = 10;

/** The statements of one section of the later RFC. */
export interface SourceSection extends Similarity {
  index: number;
  statements: LaterStatement[];
}

interface Link {
  basis: Basis;
  source: SourceSection;
  target: number;
  /** The source's sentences that point to the target: they name it, ban its subject or declare a change to it. */
  pointers: LaterStatement[];
}

/** `replaced` are the sections that it gives new text for. */
export function changesByRules(
  later: Document,
  earlier: Document,
  naming: Naming,
  sources: SourceSection[],
  replaced: number[],
): PendingUpdate[] {
  // Of an RFC with hundreds of rules, most are on a subject of its own.
  const weight = 1 / Math.sqrt(Math.log10(FEW_RULES + statementsOf(later).length));
  const scoreOf = ({ source, target }: Link): number => weight * (source.bySection[target] ?? 0);
  const sectionsCited = (index: number, keep: (text: string) => boolean = () => true): number[] =>
    unitsOf(sectionAt(later.sections, index))
      .filter(({ kind, text }) => kind !== 'title' && /ection|ppendix/.test(text) && keep(text))
      .flatMap(({ text }) => naming.inSentence(text, false).earlier);

  const named = namedLinks(later, earlier, naming, sources);
  const known = [...replaced, ...named.map(({ target }) => target)];
  const denied = new Set(later.sections.flatMap((_, index) => sectionsCited(index, deniesChange)));
  const bySubject = sources
    .filter(
      (source) =>
        hasRules(source) ||
        (!isOverview(sectionAt(later.sections, source.index)) && source.statements.some(takesBack)),
    )
    .flatMap((source) =>
      subjectLinks(earlier, source, [...known, ...sectionsCited(source.index)], THRESHOLDS.subject / weight),
    )
    .filter(
      ({ source, target }) =>
        !denied.has(target) && !named.some((link) => link.source === source && link.target === target),
    );
  const closest = [...groupBy(distinct(bySubject), ({ target }) => target).values()].flatMap((same) =>
    same
      .sort((a, b) => b.pointers.length - a.pointers.length || scoreOf(b) - scoreOf(a))
      .slice(0, MAX_SOURCES_BY_SUBJECT),
  );
  return [...distinct(named), ...closest].flatMap((link) => updatesOf(link, scoreOf(link), earlier));
}

/** One link for each source and target, with the pointers of all. */
function distinct(links: Link[]): Link[] {
  return [...groupBy(links, ({ source, target }) => `${source.index} ${target}`).values()].flatMap((same) =>
    same.slice(0, 1).map((link) => ({ ...link, pointers: same.flatMap(({ pointers }) => pointers) })),
  );
}

function namedLinks(later: Document, earlier: Document, naming: Naming, sources: SourceSection[]): Link[] {
  const within = (roots: number[]): SourceSection[] =>
    sources.filter(({ index }) =>
      roots.some((root) => index >= root && index < subtreeEnd(later.sections, root)),
    );
  const link = (source: SourceSection, target: number, pointers: LaterStatement[] = []): Link => ({
    basis: 'names',
    source,
    target,
    pointers,
  });
  const closest = (among: SourceSection[], root: number): SourceSection[] => {
    const nearness = ({ bySection }: SourceSection): number =>
      Math.max(...bySection.slice(root, subtreeEnd(earlier.sections, root)));
    const ranked = among.filter(hasRules).sort((a, b) => nearness(b) - nearness(a));
    return ranked
      .slice(0, MAX_SOURCES)
      .filter((each, _, [best = each]) => nearness(each) >= THRESHOLDS.asClose * nearness(best));
  };

  return sources.flatMap((source) => {
    const isUnderHeading = naming.isUnderChangeHeading(source.index);
    const byHeading = isUnderHeading ? naming.inHeadings(source.index) : [];
    const bySentence = source.statements.flatMap((statement) => {
      if (!statement.mayChange) return [];
      const amongChanges = isUnderHeading && naming.isAbout(source.index, statement.sentence.index) === true;
      // A rule's word of change is the protocol's: "MUST be updated as described in Section 3 of [RFC4271]".
      if (statement.rules.length > 0 && !amongChanges) return [];
      const { earlier: targets, own } = naming.inSentence(statement.text, amongChanges);
      const isSelfContained =
        own.length === 0 && hasRules(source) && !isOverview(sectionAt(later.sections, source.index));
      const others = isSelfContained ? [] : own.length > 0 ? within(own) : sources;
      return targets.flatMap((target) => [
        link(source, target, [statement]),
        ...closest(others, target).map((other) => link(other, target)),
      ]);
    });
    const byBan = source.statements.flatMap((statement) =>
      banned(earlier, statement).sections.map((target) => link(source, target, [statement])),
    );
    return [...byHeading.map((target) => link(source, target)), ...bySentence, ...byBan];
  });
}

function hasRules({ statements }: SourceSection): boolean {
  return statements.some(({ rules }) => rules.length > 0);
}

function takesBack({ isOperative, text }: LaterStatement): boolean {
  return isOperative && overturns(text);
}

function subjectLinks(earlier: Document, source: SourceSection, cited: number[], threshold: number): Link[] {
  const scores = source.bySection.map((score, target) => ({
    target,
    score: score + (cited.includes(target) ? THRESHOLDS.cited : 0),
  }));
  const similar = scores
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_TARGETS_BY_SUBJECT)
    .filter(({ score }, _, [best]) => score >= Math.max(threshold, THRESHOLDS.asClose * (best?.score ?? 0)))
    .map(({ target }) => ({ target, pointers: [] }));
  // "X is hereby deprecated" is placed by its own words, whatever else its section holds.
  const pointed = source.statements.flatMap((statement) => {
    const isDeclared = statement.rules.length === 0 && takesBack(statement);
    const nearest = [...(source.byStatement.get(statement) ?? [])]
      .filter(([target]) => (source.bySection[target] ?? 0) >= THRESHOLDS.subject)
      .filter(([target]) => !isOverview(sectionAt(earlier.sections, target)))
      .sort(([, a], [, b]) => b - a)
      .slice(0, 1)
      .map(([target]) => target);
    return (isDeclared ? nearest : []).map((target) => ({ target, pointers: [statement] }));
  });
  return [...pointed, ...similar].map((link) => ({ ...link, basis: 'subject', source }));
}

/** The sentences that point to the target, then the source's statements that are most like it. */
function updatesOf(
  { basis, source, target, pointers }: Link,
  score: number,
  earlier: Document,
): PendingUpdate[] {
  const likeness = (statement: LaterStatement): number => source.byStatement.get(statement)?.get(target) ?? 0;
  const others = source.statements
    .filter((statement) => statement.isOperative && (basis === 'names' || likeness(statement) > 0))
    .sort((a, b) => likeness(b) - likeness(a));
  return inBatches([...new Set([...pointers, ...others])], basis === 'names' ? MAX_NAMED_BATCHES : 1).map(
    (batch) => ({
      ...{ basis, source: source.index, targets: [target], text: quoteStatements(batch), score },
      changed: basis === 'subject' ? [] : rulesChanged(earlier, [target], batch, basis),
    }),
  );
}
