/** A requirement as a comparison sees it. */
import { type Document, itemTexts, type Requirement } from '../document/document';
import { backReferenceOf } from '../language/clauses/points-back';
import { stems } from '../language/terms';
import { letters, wordingOf } from '../language/wording';
import { type SectionNode, type Side, type SideUnit, withoutPointers } from './side';

export interface ComparedRule {
  requirement: Requirement;
  node: SectionNode;
  /** The unit that its keyword stands in. */
  unit: SideUnit;
  /** Equal for two rules that say the same in the same words. */
  wording: string;
  /** The RFCs that it cites, whatever their tags. */
  cites: number[];
  /** What it is about by name: "redirect_uri", "ICE-CONTROLLED", "ClientHello", as letters. */
  names: string[];
  /** The stem of the first word that counts after its keyword. */
  verb?: string;
  /** The sentence before it, where it points back: "An endpoint MUST treat this as a stream error". */
  context?: string;
}

const VERB_REACH = 40;
const NAME = /\b[A-Za-z][A-Za-z\d]{0,40}(?:_\w+|(?:-[A-Z]\w*)+)|\b[A-Z][a-z]{1,20}[A-Z]\w+/g;

type RulePicker = (document: Document, ofSection: Requirement[]) => Requirement[];

export function rulesOf({ nodes }: Side, pick: RulePicker): ComparedRule[] {
  return nodes.flatMap(({ document, section, units }) =>
    pick(document, section.requirements).flatMap((each) => ruleOf(each, units[each.unit - 1]) ?? []),
  );
}

function ruleOf(requirement: Requirement, unit?: SideUnit): ComparedRule | undefined {
  if (!unit) return undefined;
  const { text, keywordSpan, level, items, inferred = '' } = requirement;
  const parts = [text.slice(0, keywordSpan[0]), text.slice(keywordSpan[1]), itemTexts(items).join(' ')];
  const wording = [level, inferred, ...parts.map((part) => wordingOf(withoutPointers(part)))].join('|');
  const [verb] = stems(text.slice(keywordSpan[1], keywordSpan[1] + VERB_REACH));
  const needsContext = unit.isProse && unit.index > unit.paragraph[0] && backReferenceOf(text) === 'thing';
  const context = needsContext ? unit.node.units[unit.index - 2]?.text : undefined;
  const cites = unit.node.document.references.flatMap(({ anchor, citedAs = anchor, rfcNumber }) =>
    rfcNumber && text.includes(`[${citedAs}]`) ? rfcNumber : [],
  );
  const names = (withoutPointers(`${requirement.term ?? ''} ${text}`).match(NAME) ?? []).map(letters);
  return { requirement, node: unit.node, unit, wording, cites, names, verb, context };
}

export function sentenceOf({ requirement: { term = '', text, items }, context = '' }: ComparedRule): string {
  return withoutPointers(`${term} ${context} ${text} ${itemTexts(items).join(' ')}`);
}

/** Each names something that the other, with its section's title, does not. */
export function nameDifferentThings(a: ComparedRule, b: ComparedRule): boolean {
  const lacks = (rule: ComparedRule, { names }: ComparedRule): boolean =>
    names.some((name) => !(rule.node.name + letters(sentenceOf(rule))).includes(name));
  return lacks(a, b) && lacks(b, a);
}

/** Tells apart the keywords of one sentence. */
export function clauseOf({ requirement: { subject = '', action, text } }: ComparedRule): string {
  return withoutPointers(action ? `${subject} ${action}` : text);
}
