/** The sentences by which an RFC can change another: its rules, and those that say that something changes. */
import { type AnalysedSection, defaultRules, type Document, type Requirement } from '../document/document';
import { type Unit, unitsIn, unitsOf } from '../document/units';
import { pointsBack } from '../language/clauses/points-back';
import { hasKeyword, strengthOf } from '../language/keywords';
import { groupBy } from '../support/collections';
import { derived } from '../support/derived';
import { sectionKinds } from '../definitions/kinds';
import { inBatches, isSetOff, quote } from './change';
import { declaresChange, saysChange } from './change-words';
import { isInOldText, replacementsIn } from './replacements';

/** More units than a batch holds. */
const MAX_ANNOUNCED = 800;

export interface LaterStatement {
  sectionIndex: number;
  sentence: Unit;
  /** The sentence with what it needs: its term, the sentence that it points back to, the list that it introduces. */
  units: Unit[];
  text: string;
  /** Its keywords. A sentence without any says that something changes. */
  rules: Requirement[];
  /** It has a word of change, though that may be what the protocol does and not the document. */
  mayChange: boolean;
  /** It lays down a rule or declares a change, and so can change a section without naming it. */
  isOperative: boolean;
}

/** The statements of one section of the later RFC. */
export interface Source {
  index: number;
  statements: LaterStatement[];
}

export const statementsOf = derived((document: Document): LaterStatement[] => {
  const kinds = sectionKinds(document.sections);
  return document.sections.flatMap((section, sectionIndex) => {
    if (kinds[sectionIndex] === 'none' || kinds[sectionIndex] === 'example') return [];
    // A header may leave out what the index says that it updates, and its old rules are then not marked.
    const own = defaultRules(document, section.requirements).filter(
      (rule) =>
        rule.in !== 'code' &&
        !(rule.inferred && strengthOf(rule.level) === 'may') &&
        !isInOldText(rule, section),
    );
    const rulesAt = groupBy(own, ({ unit }) => unit);
    const taken = new Set(replacementsIn(section).flatMap(({ oldUnits }) => oldUnits));
    const statements: LaterStatement[] = [];
    for (const sentence of unitsOf(section)) {
      const rules = rulesAt.get(sentence.index) ?? [];
      const rule = rules.at(0);
      const mayChange = sentence.kind === 'sentence' && saysChange(sentence.text);
      if (!rule && (!mayChange || taken.has(sentence))) continue;
      const units = rule ? unitsOfRule(rule, section) : [sentence, ...announcedBy(sentence)];
      if (rule) for (const unit of units) taken.add(unit);
      const isOperative =
        rule !== undefined || (declaresChange(sentence.text) && kinds[sectionIndex] !== 'registry');
      statements.push({ sectionIndex, sentence, units, text: quote(units), rules, mayChange, isOperative });
    }
    return statements;
  });
});

/** "MUST be zero." needs its term, and "It MUST be zero." the sentence before, unless that is a statement itself. */
function unitsOfRule({ text, term, units, itemUnits }: Requirement, section: AnalysedSection): Unit[] {
  const [before, first] = unitsIn(section, [units[0] - 1, units[1]]);
  const isNeeded =
    before?.kind === 'term'
      ? term !== undefined && !text.includes(term)
      : before?.kind === 'sentence' &&
        before.paragraph === first?.paragraph &&
        pointsBack(text) &&
        !hasKeyword(before.text) &&
        !saysChange(before.text);
  return unitsIn(section, [units[0] - Number(isNeeded), units[1]]).concat(
    unitsIn(section, itemUnits ?? [0, 0]),
  );
}

/** What "… is changed as follows:" introduces: the next paragraph, or the start of a list. */
function announcedBy({ text, section, paragraph }: Unit): Unit[] {
  if (!text.endsWith(':')) return [];
  const rest = unitsIn(section, [paragraph[1], paragraph[1] + MAX_ANNOUNCED]);
  const end = rest.findIndex((unit) => !isSetOff(unit));
  const [first] = rest;
  const units =
    first && end === 0 ? unitsIn(section, first.paragraph) : rest.slice(0, end < 0 ? undefined : end);
  return inBatches(units, 1).flat();
}

export function quoteStatements(statements: LaterStatement[]): string {
  return quote(statements.flatMap(({ units }) => units));
}
