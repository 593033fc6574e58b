/** Who must do what, and when: the clause of each keyword, with what its paragraph and its list add. */
import type { Clause, KeywordUse, Requirement } from '../document/document';
import type { Section } from '../document/model';
import { memoize } from '../support/memoize';
import { sectionAt } from '../document/sections';
import { unitsIn, unitsOf } from '../document/units';
import { splitSentences } from '../language/sentences';
import { antecedentOf, isPronoun, standsForTerm } from '../language/clauses/antecedent';
import { joinCircumstances } from '../language/clauses/circumstances';
import { type LeadIn, readLeadIn } from '../language/clauses/lead-in';
import { splitNounPhrase, subjectText } from '../language/clauses/noun-phrase';
import { clausesOf, type SentenceClause } from '../language/clauses/sentence';
import { BRACKET, printed, type Token, tokenize, trimMarks, wordAt } from '../language/clauses/tokens';
import { isImpersonal, needsParty } from '../language/clauses/verbs';
import { runsOf } from '../support/collections';

/** Anything longer is a figure or a table that was taken for prose. The limit also bounds the work. */
const MAX_SENTENCE = 1500;
const MAX_KEYWORDS = 12;
/** How far back a pronoun may reach. */
const MAX_LOOKBACK = 800;
const MAX_SENTENCES_BACK = 3;
const MAX_TERM = 60;
/** Where a section is filled in like a form, these terms say nothing of their own: its title names the subject. */
const FORM_HEADING =
  /^(?:description|purpose|conformance|usage|definition|semantics|meaning(?: of this \w+)?)$/i;
/** Terms that name nothing: "Note", "Security considerations"; "REQ-4", "(2)". */
const REMARK_HEADING =
  /^(?:notes?\b|step\b|(?:discussion|implementation|description|results?|arguments|restrictions|examples?|rationale|requirements?|comments?|contents|\w+ considerations)$)/i;
const COUNTER = /^(?:[A-Z]+[-.]\d+|\W{0,2}\d+)\W{0,2}$/;

/** What stands around a keyword's sentence. */
interface KeywordContext {
  use: KeywordUse;
  section: Section;
  leadIn: LeadIn;
}

export function withClauses(uses: KeywordUse[], sections: Section[]): Requirement[] {
  const leadInOf = memoize((sentence) => readLeadIn(sentence.length > MAX_SENTENCE ? '' : sentence));
  return bySentence(uses).flatMap((group) => {
    const text = group[0]?.text ?? '';
    if (text.length > MAX_SENTENCE || group.length > MAX_KEYWORDS || group[0]?.isLimit) return group;
    const spans = group.map((use) => use.keywordSpan);
    const clauses = clausesOf(text, spans);
    return group.map((use, index) => {
      const section = sectionAt(sections, use.sectionIndex);
      const setting = { use, section, leadIn: leadInOf(use.leadIns?.at(-1) ?? '') };
      return { ...use, ...(clauses[index] && inContext(clauses[index], setting)) };
    });
  });
}

/** The keywords of each sentence. The same words in the next list item are another sentence. */
export function bySentence<Use extends KeywordUse>(uses: Use[]): Use[][] {
  return runsOf(
    uses,
    ({ text, sectionIndex, keywordSpan }, before) =>
      before.text === text && before.sectionIndex === sectionIndex && before.keywordSpan[1] <= keywordSpan[0],
  );
}

/** Those of its paragraph. A table's cell and a comment in code are no units, so their words are cut here. */
export function earlierSentences(section: Section, { units, text, fullContext }: KeywordUse): string[] {
  const first = unitsOf(section)[units[0]];
  if (first?.kind === 'sentence')
    return unitsIn(section, [first.paragraph[0], first.index]).map((unit) => unit.text);
  const before = fullContext.slice(0, Math.max(fullContext.indexOf(text), 0));
  return splitSentences(before.slice(-MAX_LOOKBACK).trim()).map((sentence) => sentence.text);
}

/** The words before a pronoun, nearest first: its own sentence, the ones before it, then its lead-in. */
function* wordsBefore(clause: SentenceClause, { use, section, leadIn }: KeywordContext): Generator<Token[]> {
  const semicolon = clause.front.findLastIndex(({ word }) => word === ';');
  yield clause.front.slice(semicolon + 1);
  if (semicolon > 0) yield clause.front.slice(0, semicolon);
  const earlier = earlierSentences(section, use);
  for (const text of earlier.slice(-MAX_SENTENCES_BACK).reverse()) yield tokenize(text);
  if (earlier.length <= MAX_SENTENCES_BACK) yield leadIn.tokens;
}

/** "Reserved (4 bits):" → "reserved" */
function termName(term = ''): string | undefined {
  if (!term || term.length > MAX_TERM || REMARK_HEADING.test(term) || COUNTER.test(term)) return undefined;
  const tokens = tokenize(term).filter(({ word, spaced }) => word !== BRACKET || !spaced);
  const colon = tokens.findIndex(({ word }) => word === ':');
  return subjectText(trimMarks(colon < 0 ? tokens : tokens.slice(0, colon)));
}

interface ResolvedSubject {
  text?: string;
  isResolved: boolean;
  restriction: Token[];
}

function subjectOf(clause: SentenceClause, setting: KeywordContext): ResolvedSubject {
  const { use, leadIn, section } = setting;
  const { title } = section;
  const { name, restriction } = splitNounPhrase(clause.subject);
  const term = termName(FORM_HEADING.test(use.term ?? '') ? title : use.term);
  const resolved = (text: string | undefined, narrowed = restriction): ResolvedSubject => ({
    text,
    isResolved: true,
    restriction: narrowed,
  });
  if (clause.lacksSubject) {
    return term ? resolved(term) : resolved(subjectText(leadIn.subject.name), leadIn.subject.restriction);
  }
  if (isPronoun(name)) {
    const pronoun = wordAt(name, 0);
    if (isImpersonal(clause.action)) return resolved(undefined);
    const antecedent = antecedentOf(pronoun, clause.action, wordsBefore(clause, setting));
    const meansTerm = antecedent ? standsForTerm(antecedent) : !needsParty(clause.action);
    return resolved(meansTerm && term ? term : antecedent && subjectText(antecedent));
  }
  if (term && standsForTerm(name) && restriction.length === 0) return resolved(term);
  const text = subjectText(name);
  return {
    text,
    isResolved: text === term && text !== undefined && use.text.startsWith(use.term ?? ''),
    restriction,
  };
}

function inContext(clause: SentenceClause, setting: KeywordContext): Clause {
  const subject = subjectOf(clause, setting);
  const restriction = { conditions: subject.text ? [printed(subject.restriction)] : [], exceptions: [] };
  const { conditions, exceptions } = joinCircumstances(setting.leadIn.circumstances, restriction, clause);
  const action = printed(clause.action);
  const condition = conditions.filter(Boolean).join('; ');
  const exception = exceptions.filter(Boolean).join('; ');
  return {
    ...(subject.text && { subject: subject.text }),
    ...(subject.text && subject.isResolved && { subjectResolved: true }),
    ...(action && { action }),
    ...(condition && { condition }),
    ...(exception && { exception }),
  };
}
