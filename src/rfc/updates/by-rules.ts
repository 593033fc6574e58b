/** The changes that a later RFC makes by rules of its own: to the sections that it names, or on the same subject. */
import type { Document } from '../document/document';
import { ancestorsOf, sectionAt, subtreeEnd } from '../document/sections';
import type { Basis } from '../document/update';
import { groupBy } from '../support/collections';
import { banned } from './bans';
import { type Change, inRuns } from './change';
import { deniesChange, overturns } from './change-words';
import { rulesChanged } from './changed-rules';
import type { Naming } from './naming';
import { isSurvey, paragraphsOf, sentencesIn } from './paragraphs';
import { quoted, type Statement, statementsOf } from './statements';
import type { Closeness } from './subjects';

/** `npm run updates -- --sweep` shows what the first trades: updates found against sections marked for nothing. */
export const THRESHOLDS = {
  /** The closeness, times the source's weight, from which two sections are on the same subject. */
  subject: 0.165,
  /** Of a section's closest match, so much makes another its equal. */
  asClose: 0.75,
  /** What it adds that the section is cited here, or changed elsewhere: a hint, and alone no update. */
  cited: 0.05,
};
const MAX_SUBJECTS = 4;
/** For a section that is named in an introduction, so many of the later RFC's closest sections give the rules. */
const MAX_SOURCES = 2;
const MAX_NAMED_RUNS = 3;
/** Of one later RFC, only so many sections are shown for being on one section's subject. */
const MAX_SOURCES_BY_SUBJECT = 3;
/** On one subject, a statement is quoted if it is this like the target, against the one that is most so. */
const LEAST_BEARING = 0.3;
const LESSER = 0.8;
const FEW_RULES = 10;

/** The statements of one section of the later RFC. */
export interface Source {
  index: number;
  statements: Statement[];
  closeness: Closeness;
  weight: number;
}

/**
 * How much a section's likeness counts for. An appendix, an introduction or a registry mostly retells; a section
 * without a keyword mostly explains; and one that cites only another updated RFC is about that one. Of an RFC with
 * hundreds of rules, most are on a subject of its own.
 */
export function weightOf(later: Document, statements: Statement[], naming: Naming): number {
  const index = statements[0]?.sectionIndex ?? 0;
  const chapter = sectionAt(later.sections, ancestorsOf(later.sections, index)[0] ?? index);
  const retells = isSurvey(chapter) || /\bIANA\b/.test(chapter.title) || !/^\d/.test(chapter.number ?? '1');
  const isOfAnother = naming.citesAnother(statements.map(({ text }) => text).join('\n'));
  const lesser = [retells, !isDecisive({ statements }), isOfAnother].filter(Boolean).length;
  return LESSER ** lesser / Math.log10(FEW_RULES + statementsOf(later).length) ** 0.5;
}

interface Link {
  basis: Basis;
  source: Source;
  target: number;
  /** The source's sentences that point to the target: they name it, ban its subject or declare a change to it. */
  pointers: Statement[];
}

/** `replaced` are the sections that it gives new text for. */
export function changesByRules(
  later: Document,
  earlier: Document,
  naming: Naming,
  sources: Source[],
  replaced: number[],
): Change[] {
  const named = namedLinks(later, earlier, naming, sources);
  const known = [...replaced, ...named.map(({ target }) => target)];
  const denied = new Set(
    later.sections.flatMap((_, index) => sectionsCited(later, naming, index, deniesChange)),
  );
  const bySubject = sources
    .filter((source) => hasRules(source) || !isSurvey(sectionAt(later.sections, source.index)))
    .flatMap((source) =>
      subjectLinks(earlier, source, [...known, ...sectionsCited(later, naming, source.index)]),
    )
    .filter(
      ({ source, target }) =>
        !denied.has(target) && !named.some((link) => link.source === source && link.target === target),
    );
  const closest = [...groupBy(distinct(bySubject), ({ target }) => target).values()].flatMap((same) =>
    same.sort((a, b) => scoreOf(b) - scoreOf(a)).slice(0, MAX_SOURCES_BY_SUBJECT),
  );
  return [...distinct(named), ...closest].flatMap((link) => changesOf(link, earlier));
}

/** One link for each source and target, with the pointers of all. */
function distinct(links: Link[]): Link[] {
  return [...groupBy(links, ({ source, target }) => `${source.index} ${target}`).values()].flatMap((same) =>
    same.slice(0, 1).map((link) => ({ ...link, pointers: same.flatMap(({ pointers }) => pointers) })),
  );
}

function scoreOf({ source, target, pointers }: Link): number {
  return (source.weight * (source.closeness.scores[target] ?? 0)) / (pointers.length > 0 ? LESSER ** 2 : 1);
}

function namedLinks(later: Document, earlier: Document, naming: Naming, sources: Source[]): Link[] {
  const within = (roots: number[]): Source[] =>
    sources.filter(({ index }) =>
      roots.some((root) => index >= root && index < subtreeEnd(later.sections, root)),
    );
  const link = (source: Source, root: number, sentences: Statement[] = []): Link[] =>
    closestWithin(earlier, root, source).map((target) => ({
      basis: 'names',
      source,
      target,
      pointers: sentences,
    }));
  const closest = (among: Source[], root: number): Source[] => {
    const nearness = ({ closeness, weight }: Source): number =>
      weight * Math.max(...closeness.scores.slice(root, subtreeEnd(earlier.sections, root)));
    const ranked = among.filter(hasRules).sort((a, b) => nearness(b) - nearness(a));
    return ranked
      .slice(0, MAX_SOURCES)
      .filter((each, _, [best = each]) => nearness(each) >= THRESHOLDS.asClose * nearness(best));
  };

  return sources.flatMap((source) => {
    const byHeading = naming.isUnderChangeHeading(source.index) ? naming.inHeadings(source.index) : [];
    const bySentence = source.statements.flatMap((statement) => {
      if (!statement.mayChange) return [];
      const amongChanges =
        naming.isUnderChangeHeading(source.index) &&
        naming.isAbout(source.index, statement.paragraph) === true;
      const { earlier: targets, own } = naming.inSentence(statement.text, amongChanges);
      // A rule's word of change is the protocol's: "MUST be updated as described in Section 3 of [RFC4271]".
      if (statement.rules.length > 0 && !amongChanges) return [];
      const isSelfContained =
        own.length === 0 && hasRules(source) && !isSurvey(sectionAt(later.sections, source.index));
      return targets.flatMap((target) => [
        ...link(source, target, [statement]),
        ...(isSelfContained ? [] : closest(own.length > 0 ? within(own) : sources, target)).flatMap((other) =>
          link(other, target),
        ),
      ]);
    });
    return [...byHeading.flatMap((target) => link(source, target)), ...bySentence];
  });
}

function hasRules({ statements }: Pick<Source, 'statements'>): boolean {
  return statements.some(({ rules }) => rules.length > 0);
}

/** "Section 9" may mean any part of that chapter: itself, and those of its subsections that are closer than it. */
function closestWithin(earlier: Document, root: number, { closeness: { scores } }: Source): number[] {
  const inside = scores.slice(root, subtreeEnd(earlier.sections, root));
  const least = Math.max(THRESHOLDS.asClose * Math.max(...inside), THRESHOLDS.subject / 2);
  const closer = inside.flatMap((score, at) =>
    at > 0 && score >= least ? { target: root + at, score } : [],
  );
  return [
    root,
    ...closer
      .sort((a, b) => b.score - a.score)
      .slice(0, MAX_SUBJECTS)
      .map(({ target }) => target),
  ];
}

function sectionsCited(
  later: Document,
  naming: Naming,
  index: number,
  keep: (sentence: string) => boolean = () => true,
): number[] {
  return paragraphsOf(sectionAt(later.sections, index))
    .filter(({ text }) => /ection|ppendix/.test(text))
    .flatMap(({ text }) => sentencesIn(text).filter(keep))
    .flatMap((sentence) => naming.inSentence(sentence, false).earlier);
}

function isDecisive({ statements }: Pick<Source, 'statements'>): boolean {
  return statements.some(
    ({ rules, isOperative, text }) => rules.length > 0 || (isOperative && overturns(text)),
  );
}

function subjectLinks(earlier: Document, source: Source, cited: number[]): Link[] {
  if (!isDecisive(source)) return [];
  const scores = source.closeness.scores.map(
    (score, target) => score + (cited.includes(target) ? THRESHOLDS.cited : 0),
  );
  const least = Math.max(THRESHOLDS.subject / source.weight, THRESHOLDS.asClose * Math.max(...scores));
  const closest = [...scores.keys()]
    .sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0))
    .slice(0, MAX_SUBJECTS);
  const links = closest
    .filter((target) => (scores[target] ?? 0) >= least)
    .map((target) => ({ target, pointers: [] }));
  // A ban, or "X is hereby deprecated", is placed by its own words, whatever else its section holds.
  const pointed = source.statements.flatMap((statement) => {
    const isDeclared = statement.isOperative && statement.rules.length === 0 && overturns(statement.text);
    const nearest = isDeclared ? source.closeness.nearestTo(statement) : undefined;
    const isNear = nearest !== undefined && (scores[nearest] ?? 0) >= THRESHOLDS.subject;
    return (isNear ? [nearest] : banned(earlier, statement).sections).map((target) => ({
      target,
      pointers: [statement],
    }));
  });
  return [...pointed, ...links].map((link) => ({ ...link, basis: 'subject', source }));
}

/** The sentences that point to the target, then the source's statements that are most like it. */
function changesOf(link: Link, earlier: Document): Change[] {
  const { basis, source, target, pointers } = link;
  const { index, statements, closeness } = source;
  const others = statements
    .filter((statement) => statement.isOperative && !pointers.includes(statement))
    .map((statement) => ({ statement, score: closeness.of(statement, target) }))
    .sort((a, b) => b.score - a.score)
    .filter(({ score }, _, [best]) => basis === 'names' || score > (best?.score ?? 0) * LEAST_BEARING)
    .map(({ statement }) => statement);
  const score = Math.min(1, scoreOf(link));
  return inRuns([...new Set(pointers), ...others], basis === 'names' ? MAX_NAMED_RUNS : 1).map((run) => ({
    ...{ basis, source: index, targets: [target], text: quoted(run), score },
    changed: rulesChanged(earlier, [target], run, basis),
  }));
}
