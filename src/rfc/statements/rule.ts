/** A requirement in the form in which a statement is held against it. */
import type { Document, Requirement } from '../document/document';
import type { Section } from '../document/model';
import { ancestorsOf, sectionAt, subtreeEnd } from '../document/sections';
import { textOf, unitsOf } from '../document/units';
import { headOf } from '../language/clauses/noun-phrase';
import { isPartyNoun } from '../language/clauses/parties';
import { backReferenceOf } from '../language/clauses/points-back';
import { type Token, tokenize } from '../language/clauses/tokens';
import { forbids, startsWithModal } from '../language/keywords';
import { contextOf } from '../requirements/context';
import { findRole } from '../requirements/roles/filter';
import { derived } from '../support/derived';
import { type Action, kindOfParty, readAction } from './action';
import { type Detail, detailsOf } from './details';
import { reworded } from './vocabulary';

/** Its details are all that restricts it: the subject, the action and the condition. */
export interface RuleReading extends Action {
  requirement: Requirement;
  /** The roles that its subject names, and what else it says of that party. */
  parties: string[];
  actor: Detail[];
  /** Where its sentence does not say what it is about: its term and its title. A statement needs one of these. */
  topic: Detail[];
  /** The names in the RFC's title, which go without saying. */
  protocol: Set<string>;
  /** The keys of its context: of its titles, lead-ins and sentence; and of its whole section. */
  near: Set<string>;
  section: Set<string>;
  /** Why it cannot decide alone. */
  dependence?: string;
}

/** A pointer or a reason asks for nothing: "as described in Section 4", "in order to avoid loops". */
const COMMENT =
  /,? (?:in order to|so that|since it|to (?:avoid|prevent|ensure|indicate)|as (?:defined|described|specified|per)) [^,;]*$/;
/** "(only for clients)" restricts; "(see Section 4)" and "(Not Found)" do not. */
const RESTRICTING_REMARK = /\(((?:if|when|only|but|other|for|in|on|with|not) [^()]*)\)/g;
/** "ignore and discard it", "close it by sending a Close": the first duty stands without the second, or its means. */
const SECOND_VERB =
  /(?<=^\w+) and \w+(?= )|,? and (?:then )?(?:include|send|close|set|discard|ignore|return) .*|(?<=\w \S+) (?:by \w+ing|for use|such as) [^,;]*$/;
const VAGUE_TITLE =
  /^(?:overview|description|introduction|general|(?:\w+ )?(?:considerations|requirements))$/i;
const MAKES_EXCEPTION = /^ ?(?:However|But)\b|\b(?:exceptions?|exempt\w*|not apply)\b/;

function tokensOf(words = ''): Token[] {
  return tokenize(reworded(words.replace(RESTRICTING_REMARK, '$1').replace(COMMENT, '')));
}

function keysOf(...texts: (string | undefined)[]): Set<string> {
  const words = reworded(texts.join(' , ')).replace(/[()[\]]|\.(?!\w)/g, ' ');
  return new Set(detailsOf(tokenize(words)).map(({ key }) => key));
}

const sectionKeys = derived((section: Section) => keysOf(textOf(unitsOf(section))));

function dependenceOf(
  { text, items, subject, term, fullContext, ambiguous }: Requirement,
  inherits: boolean,
): string | undefined {
  if (items ?? text.endsWith(':')) return 'the rule goes on in a list';
  if (ambiguous ?? /^(?:no|none|neither|only|)\b(?: |$)|^$/.test(subject ?? term ?? ''))
    return 'the subject of the rule is unclear';
  if (inherits) return 'the rule holds in a case that the text before it sets';
  return MAKES_EXCEPTION.test(fullContext.split(text)[1] ?? '')
    ? 'its paragraph makes an exception'
    : undefined;
}

export const readRule = derived((document: Document) =>
  derived((requirement: Requirement): RuleReading => {
    const {
      text,
      level,
      subject = '',
      condition = '',
      sectionIndex,
      keywordSpan,
      leadIns = [],
    } = requirement;
    const { sections, front } = document;
    const context = contextOf(sections, requirement);
    // The subject is kept in lower case, and names show only by their capitals.
    const opening = reworded(text.slice(0, keywordSpan[0]));
    const at = opening.toLowerCase().lastIndexOf(subject);
    const name = tokensOf(at < 0 ? subject : opening.slice(at, at + subject.length));
    const isParty = isPartyNoun(headOf(name)) || findRole(document, subject) !== undefined;
    const parties = (isParty && !requirement.rolesInferred && requirement.roles) || [];
    const action =
      (forbids(level) ? requirement.action : requirement.action?.replace(SECOND_VERB, '')) ??
      (startsWithModal(level) ? '' : 'be used');
    const read = readAction(isParty ? [] : name, tokensOf(action));
    // "Receivers of a GOAWAY frame"
    const of = isParty ? name.findIndex(({ word }) => word === 'of') : -1;
    const conditions = [of < 0 ? [] : name.splice(of), ...condition.split('; ').map(tokensOf)];
    const details = [...read.details, ...conditions.flatMap((each) => detailsOf(each, { time: 'when' }))];

    const titles = [...ancestorsOf(sections, sectionIndex), sectionIndex].map(
      (index) => sectionAt(sections, index).title,
    );
    const title = detailsOf(tokensOf(titles.findLast((each) => !VAGUE_TITLE.test(each))));
    // A rule on control frames, in the section of that title, holds for the subsections' "Ping" and "Pong".
    const subsections =
      subject === titles.at(-1)?.toLowerCase()
        ? sections.slice(sectionIndex + 1, subtreeEnd(sections, sectionIndex))
        : [];
    details[0]?.choices.push(...subsections.flatMap((each) => detailsOf(tokensOf(each.title), details[0])));
    const hasName = details.some((each) => /^\D.*[A-Z_]|^\d\w\w$/.test(each.text));
    // "The trim delay", at the start of a paragraph, needs no title to say what it is.
    const isCompound =
      requirement.fullContext.startsWith(text) &&
      !requirement.term &&
      details.some(({ phrase }) => phrase.filter((each) => !each.quantity).length > 1);
    const isVague =
      !subject || backReferenceOf(text) || (!hasName && !isCompound && (context.title ?? details.length < 4));
    const around = [...context.terms, ...context.leadIns].flatMap((each) => detailsOf(tokensOf(each)));
    return {
      ...read,
      isNegated: read.isNegated !== forbids(level),
      details,
      requirement,
      parties,
      actor: kindOfParty(isParty ? name : [], parties),
      topic: isVague ? [...title, ...around] : [],
      protocol: keysOf(...(front.title?.match(/\b[A-Z]{2}[\w/.]*/g) ?? [])),
      near: keysOf(front.title, ...titles, ...context.terms, ...leadIns, opening, action),
      section: sectionKeys(sectionAt(sections, sectionIndex)),
      dependence: dependenceOf(
        requirement,
        backReferenceOf(`${opening}MUST ${action}`) === 'case' ||
          (!condition && !hasName && /^(?:If|When|Upon|Once|After) /.test(context.before ?? '')),
      ),
    };
  }),
);
