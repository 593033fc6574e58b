/** A requirement, taken apart for comparison with a statement. */
import { wordAt } from '../../language/clauses/tokens';
import { isPartyNoun } from '../../language/clauses/parties';
import { singular } from '../../language/clauses/words';
import { derived } from '../../support/derived';
import { forbids, itemTexts, type Requirement, type Strength, strengthOf } from '../../document/document';
import type { Section } from '../../document/model';
import { wordSet } from '../../language/terms';
import { type Deed, readDeeds } from './reading/deeds';
import { isName, type Token, tokenize } from './reading/tokens';

export interface Rule {
  requirement: Requirement;
  strength: Strength;
  forbids: boolean;
  /** A keyword without an action of its own: "client_id REQUIRED." */
  isBare: boolean;
  /** What it is about, when that is a thing and not a party: "control frames". */
  topic: Token[];
  action: Token[];
  /** The topic and the action together, and the names among them. */
  core: Token[];
  names: Token[];
  deeds: Deed[];
  condition: Token[];
  exception: Token[];
}

/** What follows these explains the rule, and is no part of it. */
const EXPLAINS = wordSet('because since although');
/** "MUST NOT send it before the handshake is complete" allows it afterwards, as "unless" would. */
const LIFTS_BAN = wordSet('before until without except');
const AFTER = wordSet('after once');
/** "(see Section 5.3 for further details)", ", as described in Section 7" */
const REMARK =
  /\((?:see|e\.g|i\.e|for example|that is|it |which )[^()]{0,200}\)|\bas (?:described|defined|specified|discussed) (?:in|by|below|above)\b[^,;]{0,40}/g;
/** In characters. What runs on further is a table or code that was read as a sentence. */
const LONGEST_CLAUSE = 1000;
const UNLESS = wordSet('unless');

function upTo(tokens: Token[], words: Set<string>): [Token[], Token[]] {
  const at = tokens.findIndex(({ word }, place) => place > 0 && words.has(word));
  return at < 0 ? [tokens, []] : [tokens.slice(0, at), tokens.slice(at + 1)];
}

type Scope = Pick<Rule, 'forbids' | 'action' | 'condition' | 'exception'>;

function clause(text = ''): Token[] {
  return tokenize(text.slice(0, LONGEST_CLAUSE).replace(REMARK, ' '));
}

function isBareKeyword({ level, action, text, keywordSpan }: Requirement): boolean {
  return !/^(?:MUST|SHALL|SHOULD|MAY)/.test(level) && (!action || /^[.,;]/.test(text.slice(keywordSpan[1])));
}

/** Of "a shared cache", only "shared". The subject comes in lower case, but its capitals tell names from words. */
function topicOf({ text, term = '', subject = '', roles = [] }: Requirement): Token[] {
  const source = `${text} ${term}`;
  const at = source.toLowerCase().indexOf(subject);
  const tokens = clause(at < 0 ? subject : source.slice(at, at + subject.length));
  const isParty = roles.some((role) => subject.includes(role));
  return isParty ? tokens.filter(({ word }) => !isPartyNoun(singular(word))) : tokens;
}

function statedScope(requirement: Requirement): Scope {
  const { level, text, items, condition, exception } = requirement;
  const [explained] = upTo(clause(isBareKeyword(requirement) ? 'be present' : requirement.action), EXPLAINS);
  const [action, unless] = upTo(explained, UNLESS);
  // "MUST NOT store a response unless:" and the list that follows.
  const listsExceptions = /\b(?:unless|except)\b[^.]{0,40}:$/.test(text.slice(-60));
  return {
    forbids: forbids(level),
    action,
    condition: clause(condition),
    exception: listsExceptions ? clause(itemTexts(items).join('; ')) : [...clause(exception), ...unless],
  };
}

/** "MUST NOT contain any value other than trailers"; a number after "other than" is a bound. */
function withLiftedBan(scope: Scope): Scope {
  const [banned, lifted] = upTo(scope.action, LIFTS_BAN);
  const other = banned.findIndex(
    ({ word }, at) =>
      word === 'other' && wordAt(banned, at + 1) === 'than' && !/^\d/.test(wordAt(banned, at + 2)),
  );
  const end = other < 0 ? banned.length : other;
  return {
    ...scope,
    action: banned.slice(0, end),
    exception: [...scope.exception, ...lifted, ...banned.slice(end + 2)],
  };
}

/** "MUST only be sent if X" forbids it unless X. */
function withOnlyAsBan(scope: Scope, { text, keywordSpan }: Requirement): Scope {
  const isOnly = scope.action[0]?.word === 'only' || scope.action.at(-1)?.word === 'only';
  if (!isOnly || !/\b(?:if|when|after|once)\b/.test(text.slice(keywordSpan[1]))) return scope;
  const [action, after] = upTo(scope.action, AFTER);
  const exception = [...scope.condition, ...after];
  return exception.length > 0 ? { forbids: true, action, exception, condition: [] } : scope;
}

export const ruleOf = derived((requirement: Requirement): Rule => {
  const stated = statedScope(requirement);
  const scope = stated.forbids ? withLiftedBan(stated) : withOnlyAsBan(stated, requirement);
  const topic = topicOf(requirement);
  const core = [...topic, ...scope.action];
  return {
    ...scope,
    requirement,
    strength: strengthOf(requirement.level),
    isBare: isBareKeyword(requirement),
    topic,
    core,
    names: core.filter(isName),
    deeds: readDeeds(scope.action, true),
  };
});

export const titleOf = derived(({ title }: Section): Token[] => tokenize(title));
