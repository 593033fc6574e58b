/** Rules on IANA and on future documents, which no implementation can keep or break. */
import { PREPOSITIONS, singular } from '../../language/clauses/words';
import type { Requirement } from '../../document/document';
import { wordSet } from '../../language/terms';
import { actionVerb } from './messages';

export const SPECIFICATION = 'specification';

/** These may also travel in a message: an XML document, a flow specification, a SIP registration. */
export const DOCUMENT_NOUNS = wordSet(
  'specification spec document rfc standard registration draft revision profile registry',
);
/** Things that someone designs. */
const DESIGNS = wordSet('extension protocol mapping variant');
const PARTS_OF_DESIGNS = wordSet('mechanism scheme algorithm definition version suite type use method');

/** What only an author does: "Extensions MUST define how…". */
const AUTHORS_VERBS = wordSet('define document explain discuss prohibit mandate relax');
const DESIGN_VERBS = wordSet(
  'specify describe provide state require ensure guarantee allow permit change modify override add update',
);
/** What is done to a name or a number: "MUST be registered with IANA". */
const IS_REGISTERED =
  /^(?:\w{1,8} )?be (?:registered\b.{0,80}\b(?:IANA|[Rr]egistry|procedures?)|(?:defined|specified) (?:in|by) (?:an? |the )?(?:other|future|separate|standard|RFC$)|documented\b|.{0,40}\bby IANA)/;
/** What an implementation does, though a registry's section says it. */
const IS_HANDLED = /^(?:ignored|treated|sent|set|rejected|discarded|used|processed)$/;
const REGISTRY_WORDS =
  /\b(?:regist|iana|assign|allocat|expert|specification|document|referenc|review|definition|entr[yi]|codepoint|code point)/i;
const REGISTRY_TITLE =
  /\bIANA\b|\bRegistr(?:y|ies)\b|\bRegistration (?:Template|Procedure)|\b(?:Considerations|Guidelines|Requirements) for (?:New|Future|Defining)|^Defining (?:New|Additional)|\bDesignated Expert/i;

function headOf(subject: string): string {
  const words = subject.split(' ');
  const end = words.findIndex((word) => PREPOSITIONS.has(word));
  return singular(words.at(end > 0 ? end - 1 : -1) ?? '');
}

/**
 * Whether a rule that names no party is one for those who write and register.
 * @param titles Of its section, and of those around it, innermost first.
 */
export function bindsSpecifications(rule: Requirement, titles: string[]): boolean {
  const { subject = '', action = '' } = rule;
  const { verb, isPassive } = actionVerb(action);
  const head = headOf(subject);
  const isWriting = DOCUMENT_NOUNS.has(head);
  const isDesign = isWriting || DESIGNS.has(head);
  const isAnyDesign = isDesign || PARTS_OF_DESIGNS.has(head);
  const isNew = /^(?:new|additional|future) /.test(subject);
  if (IS_REGISTERED.test(action) || (rule.level === 'MAY' && action === 'be defined')) return true;
  // An RFC on domain registries has "Registry" in other titles too.
  const isOnRegistry = titles.some((title, at) =>
    (at === 0 ? REGISTRY_TITLE : /\bIANA\b|^Considerations for New/).test(title),
  );
  // A registration also says how the registered thing is used, which binds those who use it.
  if (isOnRegistry && (isWriting || isNew || REGISTRY_WORDS.test(`${subject} ${action}`)))
    return !IS_HANDLED.test(verb);
  if (isPassive) return isNew && /^(?:defined|specified|registered)$/.test(verb);
  if (AUTHORS_VERBS.has(verb)) return isAnyDesign || isNew;
  if (/^(?:specification|spec|rfc|standard|draft)$/.test(head))
    return !/\b(?:flow|traffic|filter|range|date|format) spec/.test(subject);
  if (isNew && isAnyDesign) return true;
  return isDesign && head !== 'document' && DESIGN_VERBS.has(verb) && !/^(?:this|that) /.test(subject);
}
