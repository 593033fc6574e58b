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
import { readBlocks, type Walk } from './prose';
import { ruleFinder } from './rules';

/** "3.1. The server MAY fail the command"; not "Changes to MUST Requirements". */
const RULE_AS_TITLE = new RegExp(String.raw`\w ${MODAL}(?: NOT)? (?:[a-z]|Be\b)`);

/**
 * An id goes on naming its sentence from release to release. So a false rule is dropped only after numbering, and a kind
 * of rule that a release learns to find takes the numbers after the others.
 */
export function findKeywordUses(sections: Section[]): KeywordUse[] {
  const excerpts = sections.map((section) => {
    const walk: Walk = { units: new PartUnits(section), found: [] };
    readBlocks(contentOf(section, walk.units), walk);
    return walk.found;
  });
  const rulesIn = ruleFinder(excerpts);
  const uses: KeywordUse[] = [];
  const early: Pick<KeywordUse, 'id'>[] = [];
  const late: typeof early = [];
  excerpts.forEach((inSection, sectionIndex) => {
    const { number, title } = sectionAt(sections, sectionIndex);
    for (const excerpt of inSection) {
      const stated = rulesIn(excerpt);
      for (const rule of stated.length > 0 || excerpt.own ? stated : impliedRules(excerpt)) {
        const id = `R-${number ?? (kebabCase(title) || 'untitled')}-${rule.inferred ? 'i' : ''}`;
        const isLate = stated.length === 0 || (rule.inferred && !statesRules(title));
        const use = !isFalseRule(rule, excerpt, title) && toUse(id, rule, excerpt, sections, sectionIndex);
        (isLate ? late : early).push(use || { id });
        if (use) uses.push(use);
      }
    }
  });
  // Where two sections have one number or title, the second counts on from the first, so ids stay unique.
  const counts = new Map<string, number>();
  for (const each of early.concat(late)) each.id += countInto(counts, each.id);
  return uses;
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

/** Every use has every key, so that the engine sees one shape. What is undefined is not stored. */
function toUse(
  id: string,
  rule: FoundKeyword,
  excerpt: RuleSentence,
  sections: Section[],
  sectionIndex: number,
): KeywordUse {
  const { text, fullContext, term, outerTerms, leadIns, items } = excerpt;
  const { unit, unitSpan, units, itemUnits } = addressOf(rule, excerpt);
  return {
    id,
    level: rule.level,
    text,
    sectionIndex,
    unit,
    unitSpan,
    units,
    itemUnits,
    fullContext,
    keywordSpan: [rule.start, rule.end],
    term: term || undefined,
    outerTerms,
    leadIns,
    items: items?.length ? items : undefined,
    continuedIn: excerpt.continuedIn ?? subsectionsAfter(text, sections, sectionIndex),
    label: rule.label,
    in: excerpt.in,
    inferred: rule.inferred,
    isLimit: rule.isLimit,
    ambiguous: rule.ambiguous,
  };
}
