/** What a rule's sentence needs around it to be read alone: a title, lead-ins, terms, the sentences before it. */
import type { Context, Requirement } from '../document/document';
import type { Section } from '../document/model';
import { ancestorsOf, sectionAt } from '../document/sections';
import { textOf, unitsIn, unitsOf, type Unit } from '../document/units';
import { earlierSentences } from './clauses';
import { mayHoldRule } from './rule-sentence';
import { continuesSentence, needsTitle, limitsItems } from '../language/clauses/dependence';
import { isPartyNoun } from '../language/clauses/parties';
import { backReferenceOf, pointsBack } from '../language/clauses/points-back';
import { singular } from '../language/clauses/words';

const MAX_PART = 600;
const MAX_SENTENCES_BACK = 3;
const MAX_TITLE = 120;
/** Seven words or more. "These rules apply:" adds nothing to a sentence that is whole. */
const INFORMATIVE = /^(?:[^ ]* ){6}/;
/** These head a remark or a box of a form, and name no thing. */
const EMPTY_TERM =
  /^(?:notes?|nb|discussion|implementation|description|purpose|conformance|usage|definition|semantics|requirements?|comments?|where|\W*)$/i;
/** Titles that many sections could have. The title above says what they are about. */
const EMPTY_TITLE =
  /^(?:(?:general|basic|other|additional|protocol|message|packet|common) )?(?:introduction|overview|general|description|discussion|definitions?|syntax|semantics|formats?|usage|procedures?|requirements|rules|processing|operation|behaviou?r|implementation|arguments?|results?|parameters|summary|request|response|details|considerations|errors)$/i;
const FRONT_TITLE = /^(?:introduction|abstract|text|front matter|overview)$/i;
/** "legacy_version", "ifIndex": such a name is the same thing all through its RFC, as "Length" is not. */
const IDENTIFIER = /^\w*(?:[a-z]_[a-z]|[a-z]{2}[A-Z])\w*$/;
/** "C (CLP) Bit", "R: 2 bits" */
const LABEL =
  /^(?!Figure|Table|[a-z]+ [a-z]|(?:or|and)$)(?:[^.]{0,50}[^.,;]|.{1,30} (?:bit|octet|byte)s?(?: each)?\.)$/;
/** "Hold Time: The number of seconds" */
const RUN_IN_LABEL = /^(?!The |An? )((?:[^ .:,]{1,30} ){0,3}?[^ .:,]{1,30})(?: ?:| --?) /;
const POINTER = /^\(?(?:See|Refer to) /;

/** Undefined for a sentence that needs none. */
export function findContext(sections: Section[], requirement: Requirement): Context | undefined {
  const { text, sectionIndex, fullContext, subject, in: place } = requirement;
  const section = sectionAt(sections, sectionIndex);
  const names = termsAround(requirement, section);
  const isFragment = lacksOwnSubject(requirement);
  const { before, isResolved } = sentencesBefore(requirement, section, isFragment, names.length > 0);
  const isCut = names.length === 0 && (isFragment || !isResolved);
  const isNeeded = (leadIn: string, at: number, all: string[]): boolean =>
    limitsItems(leadIn) ||
    (at === all.length - 1 && (isCut || (names.length === 0 && INFORMATIVE.test(leadIn))));
  const leadIns = (requirement.leadIns ?? [])
    .filter((leadIn, at, all) => isNeeded(leadIn, at, all) && !text.includes(leadIn))
    .map(lastWords);
  const isVague =
    names.length > 0 ||
    place !== undefined ||
    (isCut && leadIns.length === 0) ||
    needsTitle([...leadIns, before, text].join(' '), text, subject);
  const isNamed = names.some((name) => IDENTIFIER.test(name));
  const terms = names.filter((name) => !text.startsWith(name) && !before?.startsWith(name));
  const context = {
    title: isVague && !isNamed ? titleOf(sections, requirement) : undefined,
    leadIns: leadIns.length > 0 ? leadIns : undefined,
    terms: terms.length > 0 ? terms : undefined,
    row: place === 'table' && isCut && !fullContext.endsWith(text) ? lastWords(fullContext) : undefined,
    before,
  };
  return Object.values(context).some(Boolean) ? context : undefined;
}

/** The terms of the entries that it stands in, or else a label over its paragraph or at the head of that. */
function termsAround(requirement: Requirement, section: Section): string[] {
  const { term, outerTerms = [], fullContext, leadIns, in: place } = requirement;
  const terms = [...outerTerms, ...(term ? [term] : [])].filter((name) => !EMPTY_TERM.test(name));
  if (terms.length > 0 || place) return terms;
  const above = textOf(paragraphBefore(section, requirement));
  const isLabel =
    LABEL.test(above) && !leadIns?.includes(above) && !mayHoldRule(above) && /\.\W?$|:$/.test(fullContext);
  const label = RUN_IN_LABEL.exec(fullContext)?.[1] ?? (isLabel ? above : '');
  return EMPTY_TERM.test(label) || mayHoldRule(label) ? [] : [label.replace(/ ?:$/, '')];
}

/** "MUST be zero.", "if present, MUST be v2", "the cache is empty, and" */
function lacksOwnSubject({ text, keywordSpan: [start], subject, subjectResolved }: Requirement): boolean {
  if (start === 0 || /^[a-z]+,? /.test(text)) return true;
  const opening = text.slice(0, start);
  const isOwn = subject !== undefined && !subjectResolved;
  return !isOwn && /[,;:(] ?$/.test(opening) && !/\b(?:it|they|the|an?)\b/i.test(opening);
}

/** The end of a text that is too long to be repeated whole. */
function lastWords(text: string): string {
  return text.length > MAX_PART ? `[…]${text.slice(text.indexOf(' ', text.length - MAX_PART))}` : text;
}

/** The sentences that it points back to, as far as one that stands alone. `isResolved`: there was such a one. */
function sentencesBefore(
  requirement: Requirement,
  section: Section,
  isFragment: boolean,
  hasTerm: boolean,
): { before?: string; isResolved: boolean } {
  const { text, leadIns, subject, keywordSpan, in: place } = requirement;
  const isUnresolved = subject === undefined && /, (?:it|they) $/.test(text.slice(0, keywordSpan[0]));
  const reference = backReferenceOf(text) ?? (isFragment || isUnresolved ? 'thing' : undefined);
  const own = place === 'table' ? [] : earlierSentences(section, requirement);
  // At the head of an entry, "this field" and "it" are its term.
  const isFirst = own.length === 0 && !place && reference !== undefined && (reference === 'case' || !hasTerm);
  const earlier = isFirst ? paragraphBefore(section, requirement).map((unit) => unit.text) : own;
  if (!reference && !continuesSentence(text, earlier.at(-1))) return { isResolved: true };
  const taken: string[] = [];
  for (const sentence of earlier.slice(-MAX_SENTENCES_BACK).reverse()) {
    const isTooMuch = taken.length > 0 && taken.join(' ').length + sentence.length > MAX_PART;
    if (isTooMuch || leadIns?.includes(sentence)) break;
    if (POINTER.test(sentence)) continue;
    taken.unshift(sentence);
    if (!pointsBack(sentence))
      return { before: lastWords(taken.join(' ')), isResolved: !isFirst || reference === 'case' };
  }
  return { before: lastWords(taken.join(' ')) || undefined, isResolved: false };
}

function paragraphBefore(section: Section, { units: [from] }: Requirement): Unit[] {
  const units = unitsOf(section);
  let at = units[from]?.kind === 'sentence' ? units[from].paragraph[0] - 1 : 0;
  while (at > 0 && units[at]?.kind !== 'sentence') at--;
  return at > 0 ? unitsIn(section, (units[at] as Unit).paragraph) : [];
}

function titleOf(sections: Section[], { sectionIndex, text, subject = '' }: Requirement): string | undefined {
  const { title } = sectionAt(sections, sectionIndex);
  const isSaid = (one: string): boolean => text.toLowerCase().includes(singular(one.toLowerCase()));
  // "Reserved" and "Length" are the titles of fields, in the section on their message.
  const isSubordinate = EMPTY_TITLE.test(title) || (isSaid(title) && !isPartyNoun(singular(subject)));
  const parent = isSubordinate ? ancestorsOf(sections, sectionIndex).at(-1) : undefined;
  const titles = parent === undefined ? [title] : [sectionAt(sections, parent).title, title];
  const adds = (one: string): boolean =>
    one.length <= MAX_TITLE && !one.endsWith('...') && !isSaid(one) && !FRONT_TITLE.test(one);
  return titles.filter(adds).join(' › ') || undefined;
}
