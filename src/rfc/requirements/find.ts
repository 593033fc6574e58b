/** Finds every BCP 14 keyword in use, and every lower-case rule, in document order. */
import { MODAL } from '../language/keywords';
import type { KeywordUse } from '../document/document';
import type { Block, Section } from '../document/model';
import { kebabCase, sectionAt, sectionName, subtreeEnd } from '../document/sections';
import { countInto } from '../support/collections';
import { addressOf, PartUnits } from './addresses';
import type { FoundKeyword, RuleSentence } from './rule-sentence';
import { isFalseRule } from './false-rules';
import { impliedRules } from './implied';
import { statesRules } from './inferred';
import { excerptsOf } from './prose';
import { ruleFinder } from './rules';

/** "3.1. The server MAY fail the command"; not "Changes to MUST Requirements". */
const RULE_AS_TITLE = new RegExp(String.raw`\w ${MODAL}(?: NOT)? (?:[a-z]|Be\b)`);

interface FoundRule {
  rule: FoundKeyword;
  excerpt: RuleSentence;
  section: Section;
  sectionIndex: number;
  /** It is numbered after the others of its section. */
  isLate: boolean;
}

/**
 * An id goes on naming its sentence from release to release. So a false rule is dropped only after numbering, and a kind
 * of rule that a release learns to find takes the numbers after the others.
 */
export function findKeywordUses(sections: Section[]): KeywordUse[] {
  const excerpts = sections.map((section) => {
    const units = new PartUnits(section);
    return excerptsOf(contentOf(section, units), units);
  });
  const rulesIn = ruleFinder(excerpts.flat().filter(({ onlyImplies }) => !onlyImplies));
  const found = sections.flatMap((section, sectionIndex) =>
    (excerpts[sectionIndex] ?? []).flatMap((excerpt) => foundIn(excerpt, rulesIn, section, sectionIndex)),
  );
  const inTurn = [...found.filter(({ isLate }) => !isLate), ...found.filter(({ isLate }) => isLate)];
  // Where two sections have one number or title, the second counts on from the first, so ids stay unique.
  const counts = new Map<string, number>();
  const ids = new Map<FoundRule, string>();
  for (const each of inTurn) {
    const { number, title } = each.section;
    const prefix = `R-${number ?? (kebabCase(title) || 'untitled')}-${each.rule.inferred ? 'i' : ''}`;
    ids.set(each, prefix + countInto(counts, prefix));
  }
  return found
    .filter(({ rule, excerpt, section }) => !isFalseRule(rule, excerpt, section.title))
    .map((each) => toUse(ids.get(each) ?? '', each, sections));
}

function foundIn(
  excerpt: RuleSentence,
  rulesIn: (excerpt: RuleSentence) => FoundKeyword[],
  section: Section,
  sectionIndex: number,
): FoundRule[] {
  const stated = excerpt.onlyImplies ? [] : rulesIn(excerpt);
  const implied = stated.length > 0 || excerpt.own ? [] : impliedRules(excerpt);
  return [...stated, ...implied].map((rule) => {
    const isLate = implied.length > 0 || (rule.inferred === true && !statesRules(section.title));
    return { rule, excerpt, section, sectionIndex, isLate };
  });
}

/** An index only lists keywords. A heading can be a rule, and can run on into the paragraph below it. */
function contentOf({ title, blocks }: Section, units: PartUnits): Block[] {
  if (/^index$/i.test(title)) return [];
  if (!RULE_AS_TITLE.test(title)) return blocks;
  const [first, ...others] = blocks;
  const runsOn = first?.type === 'text' && /^\p{Ll}/u.test(first.text);
  const heading: Block = { type: 'text', text: runsOn ? `${title} ${first.text}` : title };
  units.share([heading], [...units.of(), ...(runsOn ? units.of(first) : [])]);
  return [heading, ...(runsOn ? others : blocks)];
}

/** A lead-in that ends its section announces the subsections. */
function subsectionsAfter(text: string, sections: Section[], index: number): string | undefined {
  const { blocks, depth } = sectionAt(sections, index);
  const last = blocks.at(-1);
  if (last?.type !== 'text' || !last.text.endsWith(text) || !/:$|\bas follows\.$/.test(text))
    return undefined;
  const children = sections
    .slice(index + 1, subtreeEnd(sections, index))
    .filter((each) => each.depth === depth + 1);
  const [first, ...others] = children.map(sectionName);
  return first && (others.length > 0 ? `Sections ${first} to ${others.at(-1)}` : `Section ${first}`);
}

function toUse(id: string, { rule, excerpt, sectionIndex }: FoundRule, sections: Section[]): KeywordUse {
  const { text, fullContext, term, outerTerms, leadIns, items } = excerpt;
  const { level, start, end, label, inferred, isLimit, ambiguous } = rule;
  const continuedIn = excerpt.continuedIn ?? subsectionsAfter(text, sections, sectionIndex);
  return {
    id,
    level,
    text,
    sectionIndex,
    ...addressOf(rule, excerpt),
    fullContext,
    keywordSpan: [start, end],
    ...(term && { term }),
    ...(outerTerms && { outerTerms }),
    ...(leadIns && { leadIns }),
    ...(items?.length && { items }),
    ...(continuedIn && { continuedIn }),
    ...(label && { label }),
    ...(excerpt.in && { in: excerpt.in }),
    ...(inferred && { inferred }),
    ...(isLimit && { isLimit }),
    ...(ambiguous && { ambiguous }),
  };
}
