/** A requirement in the form in which a statement is held against it. */
import { type Document, itemTexts, type Requirement } from '../document/document';
import { forbids, startsWithModal, type Strength, strengthOf } from '../language/keywords';
import { sectionAt } from '../document/sections';
import { findRole } from '../requirements/roles/filter';
import { headOf } from '../language/clauses/noun-phrase';
import { isPartyNoun } from '../language/clauses/parties';
import { BRACKET, printed, type Token, tokenize } from '../language/clauses/tokens';
import { stems } from '../language/terms';
import { derived } from '../support/derived';
import { type Action, actionsIn } from './action';

export interface Rule {
  requirement: Requirement;
  strength: Strength;
  /** The subject, where that is a party. */
  actor: Token[];
  /** The subject, where that is a thing: "[The nonce] MUST be fresh". */
  topic: Token[];
  /** Those of its words that are in capitals: "[PING] frames". */
  names: Token[];
  /** Negated where the rule forbids them. */
  actions: Action[];
  condition: Token[];
  exception: Token[];
  /** The stems of its sentence, its list, and what tells its subject: the term, the lead-ins, the title. */
  words: Set<string>;
  paragraph: Set<string>;
}

/** A purpose or a pointer asks for nothing: "in order to avoid loops", "as described in Section 4". */
const COMMENT =
  /,? (?:in order to|so that|to (?:avoid|fulfill|prevent|ensure|allow|indicate|protect|mitigate)|as (?:defined|described|specified|per)|according to|see) .*/;
/** "conforming to this profile" holds for whoever asks about this RFC. */
const ALWAYS_MET = /^[\w ]{1,30} this (?:specification|document|profile|protocol|memo|standard)$/;
/** "_Fail the Connection_", "|Host|" */
const EMPHASIS = /\b_|_\b|\|/g;

function tokensOf(words = ''): Token[] {
  return tokenize(words.replace(COMMENT, '').replace(EMPHASIS, '')).filter(({ word }) => word !== BRACKET);
}

export const rulesOf = derived((document: Document) =>
  derived((requirement: Requirement): Rule => {
    const { level, text, subject = '', action, term = '', leadIns = [], items, sectionIndex } = requirement;
    const name = tokensOf(subject);
    const isParty = isPartyNoun(headOf(name)) || findRole(document, printed(name)) !== undefined;
    const topic = isParty ? [] : name;
    // "The claim is OPTIONAL" is about its use.
    const actions = actionsIn(tokensOf(action || (startsWithModal(level) ? '' : 'be used')));
    return {
      requirement,
      strength: strengthOf(level),
      actor: isParty ? name : [],
      topic,
      names: tokensOf(text).filter(
        (token) => /^[A-Z][A-Z_]+$/.test(token.text) && topic.some(({ word }) => word === token.word),
      ),
      actions: actions.map((each) => ({ ...each, isNegated: each.isNegated !== forbids(level) })),
      condition: tokensOf(requirement.condition?.replace(ALWAYS_MET, '')),
      exception: tokensOf(requirement.exception),
      words: new Set(
        stems(
          [
            text,
            subject,
            requirement.condition,
            ...itemTexts(items),
            term,
            ...leadIns,
            sectionAt(document.sections, sectionIndex).title,
          ].join(' '),
        ),
      ),
      paragraph: new Set(stems(requirement.fullContext)),
    };
  }),
);
