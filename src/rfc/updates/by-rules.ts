/** The changes that a later RFC makes by rules of its own: to the sections that it names, or on the same subject. */
import type { Document } from '../document/document';
import { sectionAt, subtreeEnd } from '../document/sections';
import { unitsOf } from '../document/units';
import type { Basis } from '../document/update';
import { groupBy } from '../support/collections';
import { banned } from './bans';
import { inBatches, type PendingUpdate, type Placed } from './change';
import { deniesChange, isOverview, overturns } from './change-words';
import { rulesChanged } from './changed-rules';
import type { Naming } from './naming';
import { type LaterStatement, quoteStatements, type Source, statementsOf } from './statements';
import type { Similarity } from './subjects';

/** The score from which two sections are on the same subject. */
const SAME_SUBJECT = 0.165;
/** Of a section's closest match, so much makes another its equal. */
const AS_CLOSE = 0.75;
/** What it adds that the section is cited here, or changed elsewhere: a hint, and alone no update. */
const CITED = 0.05;
const MAX_TARGETS_BY_SUBJECT = 4;
/** For a section that is named in an introduction, so many of the later RFC's closest sections give the rules. */
const MAX_SOURCES = 2;
const MAX_NAMED_BATCHES = 3;
/** Of one later RFC, only so many sections are shown for being on one section's subject. */
const MAX_SOURCES_BY_SUBJECT = 3;
const FEW_RULES = 10;

export interface Pair {
  later: Document;
  earlier: Document;
  naming: Naming;
  similarity: Similarity;
}

interface Link {
  basis: Basis;
  source: Source;
  target: number;
  /** The source's sentences that point to the target: they name it, ban its subject or declare a change to it. */
  pointers: LaterStatement[];
}

/** One link for each source and target, with the pointers of all. */
function distinct(links: Link[]): Link[] {
  return Array.from(groupBy(links, ({ source, target }) => `${source.index} ${target}`).values(), (same) =>
    same.reduce((link, { pointers }) => ({ ...link, pointers: link.pointers.concat(pointers) })),
  );
}

export function placeOf({ basis, source, target }: Link): Placed {
  return { basis, source: source.index, targets: [target] };
}

function hasRules({ statements }: Source): boolean {
  return statements.some(({ rules }) => rules.length > 0);
}

export function namedLinks({ later, earlier, naming, similarity }: Pair, sources: Source[]): Link[] {
  const links: Link[] = [];
  const link = (source: Source, target: number, ...pointers: LaterStatement[]): unknown =>
    links.push({ basis: 'names', source, target, pointers });
  const closest = (among: Source[], root: number): Source[] => {
    const nearness = (source: Source): number =>
      Math.max(...similarity.ofSource(source).slice(root, subtreeEnd(earlier.sections, root)));
    const ranked = among.filter(hasRules).sort((a, b) => nearness(b) - nearness(a));
    return ranked
      .slice(0, MAX_SOURCES)
      .filter((each, at, [best = each]) => at === 0 || nearness(each) >= AS_CLOSE * nearness(best));
  };
  for (const source of sources) {
    const isUnderHeading = naming.isUnderChangeHeading(source.index);
    for (const target of isUnderHeading ? naming.inHeadings(source.index) : []) link(source, target);
    for (const statement of source.statements.filter(({ mayChange }) => mayChange)) {
      const amongChanges = isUnderHeading && naming.isAbout(source.index, statement.sentence.index) === true;
      // A rule's word of change is the protocol's: "MUST be updated as described in Section 3 of [RFC4271]".
      if (statement.rules.length > 0 && !amongChanges) continue;
      const { earlier: targets, own } = naming.inSentence(statement.text, amongChanges);
      const isMeant = ({ index }: Source): boolean =>
        own.length > 0
          ? own.some((root) => index >= root && index < subtreeEnd(later.sections, root))
          : !hasRules(source) || isOverview(sectionAt(later.sections, source.index));
      for (const target of targets) {
        link(source, target, statement);
        for (const other of closest(sources.filter(isMeant), target)) link(other, target);
      }
    }
    for (const statement of source.statements)
      for (const target of banned(earlier, statement).sections) link(source, target, statement);
  }
  return distinct(links).filter(
    ({ source, pointers }) => pointers.length > 0 || source.statements.some(({ isOperative }) => isOperative),
  );
}

/** Of an RFC with hundreds of rules, most are on a subject of its own. */
function weightOf(later: Document): number {
  return 1 / Math.sqrt(Math.log10(FEW_RULES + statementsOf(later).length));
}

function scoreOf({ later, similarity }: Pair, { source, target }: Link): number {
  return weightOf(later) * (similarity.ofSource(source)[target] ?? 0);
}

/** Those beside the `named` ones. */
export function subjectLinks(pair: Pair, sources: Source[], named: Link[], byText: Placed[]): Link[] {
  const { later, naming } = pair;
  const sectionsCited = (index: number, keep: (text: string) => boolean = () => true): number[] =>
    unitsOf(sectionAt(later.sections, index))
      .filter(({ kind, text }) => kind !== 'title' && /ection|ppendix/.test(text) && keep(text))
      .flatMap(({ text }) => naming.inSentence(text, false).earlier);
  const known = [...byText, ...named.map(placeOf)].flatMap(({ targets }) => targets);
  const denied = new Set(later.sections.flatMap((_, index) => sectionsCited(index, deniesChange)));
  const links = sources
    .filter(
      (source) =>
        hasRules(source) ||
        (!isOverview(sectionAt(later.sections, source.index)) && source.statements.some(takesBack)),
    )
    .flatMap((source) => linksFrom(pair, source, new Set([...known, ...sectionsCited(source.index)])))
    .filter(
      ({ source, target }) =>
        !denied.has(target) && !named.some((link) => link.source === source && link.target === target),
    );
  return [...groupBy(distinct(links), ({ target }) => target).values()].flatMap((same) =>
    same
      .sort((a, b) => b.pointers.length - a.pointers.length || scoreOf(pair, b) - scoreOf(pair, a))
      .slice(0, MAX_SOURCES_BY_SUBJECT),
  );
}

function takesBack({ isOperative, text }: LaterStatement): boolean {
  return isOperative && overturns(text);
}

function linksFrom({ later, earlier, similarity }: Pair, source: Source, cited: Set<number>): Link[] {
  const scores = similarity.ofSource(source);
  const links: Link[] = [];
  const isOnSubject = (target: number): boolean =>
    (scores[target] ?? 0) >= SAME_SUBJECT && !isOverview(sectionAt(earlier.sections, target));
  // "X is hereby deprecated" is placed by its own words, whatever else its section holds.
  for (const statement of source.statements.filter((each) => each.rules.length === 0 && takesBack(each))) {
    const [nearest] = [...similarity.ofStatement(statement)]
      .filter(([at]) => isOnSubject(at))
      .sort(([, a], [, b]) => b - a);
    if (nearest) links.push({ basis: 'subject', source, target: nearest[0], pointers: [statement] });
  }
  const hinted = scores.map((score, target) => ({ target, score: score + (cited.has(target) ? CITED : 0) }));
  const best = Math.max(...hinted.map(({ score }) => score));
  const least = Math.max(SAME_SUBJECT / weightOf(later), AS_CLOSE * best);
  const similar = hinted.filter(({ score }) => score >= least).sort((a, b) => b.score - a.score);
  for (const { target } of similar.slice(0, MAX_TARGETS_BY_SUBJECT))
    links.push({ basis: 'subject', source, target, pointers: [] });
  return links;
}

/** The sentences that point to the target, then the source's statements that are most like it. */
export function updatesOf(pair: Pair, link: Link): PendingUpdate[] {
  const { basis, source, target, pointers } = link;
  const likeness = (statement: LaterStatement): number =>
    pair.similarity.ofStatement(statement).get(target) ?? 0;
  const others = source.statements
    .filter((statement) => statement.isOperative && (basis === 'names' || likeness(statement) > 0))
    .sort((a, b) => likeness(b) - likeness(a));
  const batches = inBatches(
    [...new Set([...pointers, ...others])],
    basis === 'names' ? MAX_NAMED_BATCHES : 1,
  );
  return batches.map((batch) => {
    const changed = basis === 'subject' ? [] : rulesChanged(pair.earlier, [target], batch, false);
    return { ...placeOf(link), text: quoteStatements(batch), changed, score: scoreOf(pair, link) };
  });
}
