/** A requirement in the form in which a statement is held against it. */
import type { Document, Requirement } from '../document/document';
import type { Section } from '../document/model';
import { sectionAt, subtreeEnd, titlePaths } from '../document/sections';
import { textOf, unitsOf } from '../document/units';
import { headOf } from '../language/clauses/noun-phrase';
import { isPartyNoun } from '../language/clauses/parties';
import { backReferenceOf } from '../language/clauses/points-back';
import { type Token, tokenize } from '../language/clauses/tokens';
import { forbids, startsWithModal } from '../language/keywords';
import { findRole } from '../requirements/roles/filter';
import { derived } from '../support/derived';
import { type Action, kindOfParty, readAction } from './action';
import { type Detail, detailsOf } from './details';
import { reworded } from './vocabulary';

/** Its details are all that restricts it: the subject, the action and the condition. */
export interface RuleReading extends Action {
  requirement: Requirement;
  /** The roles that its subject names. */
  parties: string[];
  document: Document;
  /** The keys of the names in the RFC's title. */
  protocol: Set<string>;
  /** Its words before the keyword, and those after it that state the duty. */
  opening: string;
  duty?: string;
}

interface Surroundings {
  /** Where its sentence does not say what it is about: its term and its title. A statement needs one of these. */
  topic: Detail[];
  /** The keys of the rule's titles, lead-ins and sentence. */
  context: Set<string>;
  /** Why it cannot decide alone. */
  dependence?: string;
}

/** A pointer, a reason or a concession asks for nothing: "as described in Section 4", "since it loops", "even if". */
const COMMENT =
  /,? (?:in order to|so that|since|even if|to (?:avoid|prevent|ensure|indicate)|as (?:defined|described|specified|per)) [^,;]*$/;
/** "(only for clients)" restricts; "(see Section 4)" and "(Not Found)" do not. */
const RESTRICTING_REMARK = /\(((?:if|when|only|but|other|for|in|on|with|not) [^()]*)\)/g;
/** "ignore it and continue", "close it by sending a Close": the first duty stands without the second, or its means. */
const SECOND_VERB =
  /(?<=^\w{1,30}) and \w+(?= )|,? and (?:then |not )?(?:include|send|close|set|discard|ignore|return|process|continue|passed) .*|(?<=\w \S{1,60}) (?:by \w+ing|such as) [^,;]*$/;
const VAGUE_TITLE =
  /^(?:overview|description|introduction|general|(?:\w+ )?(?:considerations|requirements))$/i;

function tokensOf(words = ''): Token[] {
  return tokenize(reworded(words.replace(RESTRICTING_REMARK, '$1').replace(COMMENT, '')));
}

function keysOf(...texts: (string | undefined)[]): Set<string> {
  return new Set(
    detailsOf(tokenize(reworded(texts.join(' , ')).replace(/[()[\]]|\.(?!\w)/g, ' '))).map(({ key }) => key),
  );
}

const sectionKeys = derived((section: Section) => keysOf(textOf(unitsOf(section))));

function dependenceOf({
  text,
  items,
  subject,
  term,
  fullContext,
  ambiguous,
}: Requirement): string | undefined {
  if (items ?? text.endsWith(':')) return 'the rule goes on in a list';
  if (ambiguous ?? /^(?:no|none|neither|only|)\b(?: |$)|^$/.test(subject ?? term ?? ''))
    return 'the subject of the rule is unclear';
  const makesException = /^ ?(?:However|But)\b|\b(?:exceptions?|exempt\w*|not apply)\b/.test(
    fullContext.split(text)[1] ?? '',
  );
  return makesException ? 'its paragraph makes an exception' : undefined;
}

/** Most rules are about another act than the statement's, and their surroundings are then never read. */
export const readRule = derived((document: Document) => {
  const protocol = keysOf(...(document.front.title?.match(/\b[A-Z]{2}[\w/.]*/g) ?? []));
  return derived((requirement: Requirement): RuleReading => {
    const { text, level, subject = '', condition = '', sectionIndex, keywordSpan } = requirement;
    const { sections } = document;
    // The subject is kept in lower case, and names show only by their capitals.
    const opening = reworded(text.slice(0, keywordSpan[0]));
    const at = opening.toLowerCase().lastIndexOf(subject);
    const name = tokensOf(at < 0 ? subject : opening.slice(at, at + subject.length));
    const isParty = isPartyNoun(headOf(name)) || findRole(document, subject) !== undefined;
    const parties = (isParty && !requirement.rolesInferred && requirement.roles) || [];
    const duty = forbids(level) ? requirement.action : requirement.action?.replace(SECOND_VERB, '');
    const read = readAction(isParty ? [] : name, tokensOf(duty ?? (startsWithModal(level) ? '' : 'be used')));
    // "Receivers of a GOAWAY frame"
    const ofAt = isParty ? name.findIndex(({ word }) => word === 'of') : -1;
    const conditions = [ofAt < 0 ? [] : name.splice(ofAt), ...condition.split('; ').map(tokensOf)].flatMap(
      (each) => detailsOf(each, { time: 'when' }),
    );
    const details = [...read.details, ...conditions, ...kindOfParty(isParty ? name : [], parties)];
    // A rule on control frames, in the section of that title, holds for the subsections' "Ping" and "Pong".
    const isOnKind = subject === sectionAt(sections, sectionIndex).title.toLowerCase();
    const kinds = isOnKind ? sections.slice(sectionIndex + 1, subtreeEnd(sections, sectionIndex)) : [];
    details[0]?.choices.push(...kinds.flatMap(({ title }) => detailsOf(tokensOf(title), details[0])));
    const isNegated = read.isNegated !== forbids(level);
    return { ...read, isNegated, details, requirement, parties, protocol, document, opening, duty };
  });
});

const pathsOf = derived(titlePaths);

export const surroundingsOf = derived((rule: RuleReading): Surroundings => {
  const { document, requirement, details, protocol, opening, duty } = rule;
  const { text, subject, condition, sectionIndex, leadIns = [] } = requirement;
  const { title, before = '', terms = [], leadIns: needed = [] } = requirement.context ?? {};
  const titles = pathsOf(document.sections)[sectionIndex] ?? [];
  const hasName = details.some((each) => /^\D.*[A-Z_]|^\d\w\w$/.test(each.text));
  // "The trim delay", at the start of a paragraph, needs no title to say what it is.
  const isCompound =
    requirement.fullContext.startsWith(text) &&
    !requirement.term &&
    details.some(
      ({ phrase }) => phrase.filter((each) => !each.quantity && !isPartyNoun(each.text)).length > 1,
    );
  const isVague =
    !subject || backReferenceOf(text) || (!hasName && !isCompound && (title ?? details.length < 4));
  const topics = isVague ? [titles.find((each) => !VAGUE_TITLE.test(each)), ...terms, ...needed] : [];
  const inherits =
    backReferenceOf(`${opening}MUST ${duty}`) === 'case' ||
    (!condition && !hasName && /^(?:If|When|Upon|Once|After) /.test(before));
  return {
    topic: topics.flatMap((each) => detailsOf(tokensOf(each))).filter(({ key }) => !protocol.has(key)),
    context: keysOf(document.front.title, ...titles, ...terms, ...leadIns, opening, duty),
    dependence: inherits
      ? 'the rule holds in a case that the text before it sets'
      : dependenceOf(requirement),
  };
});

/** Whether the rule's section has the word. */
export function isInSection({ document, requirement }: RuleReading, key: string): boolean {
  return sectionKeys(sectionAt(document.sections, requirement.sectionIndex)).has(key);
}
