/** Who must do what, and when: the clause of each keyword, with what its paragraph and its list add. */
import type { KeywordUse, Requirement } from '../document/document';
import type { Section } from '../document/model';
import { memoize } from '../support/memoize';
import { sectionAt } from '../document/sections';
import { unitsIn, unitsOf } from '../document/units';
import { splitSentences } from '../language/sentences';
import { antecedentOf, isPronoun, standsForTerm } from '../language/clauses/antecedent';
import type { Circumstance } from '../language/clauses/circumstances';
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

/** Fills in the clause of each use. They are not copied, since that costs as much as reading them. */
export function withClauses(uses: KeywordUse[], sections: Section[]): Requirement[] {
  const leadInOf = memoize((sentence) => readLeadIn(sentence.length > MAX_SENTENCE ? '' : sentence));
  const nameOf = memoize(termName);
  for (const group of bySentence(uses)) {
    const { text, isLimit, sectionIndex } = group[0] as KeywordUse;
    if (text.length > MAX_SENTENCE || group.length > MAX_KEYWORDS || isLimit) continue;
    const section = sectionAt(sections, sectionIndex);
    const spans = group.map((use) => use.keywordSpan);
    const clauses = clausesOf(text, spans);
    for (const use of group) {
      const clause = clauses.get(use.keywordSpan);
      const term = use.term ? nameOf(FORM_HEADING.test(use.term) ? section.title : use.term) : undefined;
      if (clause) fillIn(use, clause, section, leadInOf(use.leadIns?.at(-1) ?? ''), term);
    }
  }
  return uses;
}

/** The keywords of each sentence. The same words in the next list item are another sentence. */
export function bySentence<Use extends KeywordUse>(uses: Use[]): Use[][] {
  return runsOf(
    uses,
    ({ text, sectionIndex, keywordSpan }, before) =>
      before.text === text && before.sectionIndex === sectionIndex && before.keywordSpan[1] <= keywordSpan[0],
  );
}

/** The last few of its paragraph. A table's cell and a comment in code are no units, so their words are cut here. */
export function earlierSentences(section: Section, { units, text, fullContext }: KeywordUse): string[] {
  const first = unitsOf(section)[units[0]];
  if (first?.kind === 'sentence') {
    const from = Math.max(first.paragraph[0], first.index - MAX_SENTENCES_BACK - 1);
    return unitsIn(section, [from, first.index]).map((unit) => unit.text);
  }
  const before = fullContext.slice(0, Math.max(fullContext.indexOf(text), 0));
  return splitSentences(before.slice(-MAX_LOOKBACK).trim()).map((sentence) => sentence.text);
}

/** The words before a pronoun, nearest first: its own sentence, the ones before it, then its lead-in. */
function* wordsBefore(front: Token[], earlier: string[], leadIn: LeadIn): Generator<Token[]> {
  const semicolon = front.findLastIndex(({ word }) => word === ';');
  yield front.slice(semicolon + 1);
  if (semicolon > 0) yield front.slice(0, semicolon);
  for (const text of earlier.slice(-MAX_SENTENCES_BACK).reverse()) yield tokenize(text);
  if (earlier.length <= MAX_SENTENCES_BACK) yield leadIn.tokens;
}

/** "Reserved (4 bits):" → "reserved" */
function termName(term: string): string | undefined {
  if (term.length > MAX_TERM || REMARK_HEADING.test(term) || COUNTER.test(term)) return undefined;
  const tokens = tokenize(term).filter(({ word, spaced }) => word !== BRACKET || !spaced);
  const colon = tokens.findIndex(({ word }) => word === ':');
  return subjectText(trimMarks(colon < 0 ? tokens : tokens.slice(0, colon)));
}

function fillIn(
  rule: Requirement,
  clause: SentenceClause,
  section: Section,
  leadIn: LeadIn,
  term?: string,
): void {
  const { name, restriction } =
    clause.lacksSubject && !term ? leadIn.subject : splitNounPhrase(clause.subject);
  let subject = term;
  let isResolved = true;
  if (clause.lacksSubject) {
    subject ||= subjectText(name);
  } else if (isPronoun(name)) {
    const contexts = wordsBefore(clause.front, earlierSentences(section, rule), leadIn);
    const antecedent = antecedentOf(wordAt(name, 0), clause.action, contexts);
    const meansTerm = antecedent ? standsForTerm(antecedent) : !needsParty(clause.action);
    if (isImpersonal(clause.action)) subject = undefined;
    else if (!term || !meansTerm) subject = antecedent && subjectText(antecedent);
  } else if (!term || restriction.length > 0 || !standsForTerm(name)) {
    subject = subjectText(name);
    isResolved = subject === term && rule.text.startsWith(rule.term ?? '');
  }
  const narrowing: Circumstance = { kind: 'condition', tokens: subject ? restriction : [] };
  const all = [...leadIn.circumstances, narrowing, ...clause.circumstances];
  const textOf = (kind: Circumstance['kind']): string | undefined => {
    const texts = all.map((each) => each.kind === kind && each.tokens.length > 0 && printed(each.tokens));
    return texts.filter(Boolean).join('; ') || undefined;
  };
  rule.subject = subject;
  rule.subjectResolved = (subject !== undefined && isResolved) || undefined;
  rule.action = printed(clause.action) || undefined;
  rule.condition = textOf('condition');
  rule.exception = textOf('exception');
}
