/** A requirement, taken apart for comparison with a statement. */
import { derived } from '../derived';
import { type Item, type Requirement, type Strength, strengthOf } from '../document';
import { isPartyNoun } from '../clauses/parties';
import { singular } from '../clauses/words';
import type { Section } from '../model';
import { wordSet } from '../words';
import { type Deed, readDeeds } from './language/deeds';
import { isName, type Token, tokenize, wordAt } from './language/tokens';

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

export function itemTexts(items: Item[] = []): string[] {
  return items.flatMap((item) => [item.text, ...itemTexts(item.items)]);
}

function upTo(tokens: Token[], words: Set<string>): [Token[], Token[]] {
  const at = tokens.findIndex(({ word }, place) => place > 0 && words.has(word));
  return at < 0 ? [tokens, []] : [tokens.slice(0, at), tokens.slice(at + 1)];
}

export const ruleOf = derived((requirement: Requirement): Rule => {
  const { level, text, keywordSpan, subject = '', roles = [], items } = requirement;
  const written = (requirement.action ?? '').slice(0, LONGEST_CLAUSE).replace(REMARK, ' ');
  // "client_id REQUIRED." asks for it to be there.
  const isBare =
    !/^(?:MUST|SHALL|SHOULD|MAY)/.test(level) &&
    (written === '' || /^[.,;]/.test(text.slice(keywordSpan[1])));
  const [explained] = upTo(tokenize(isBare ? 'be present' : written), EXPLAINS);
  const [stated, unless] = upTo(explained, UNLESS);
  const isParty = roles.some((role) => subject.includes(role));
  // The subject comes in lower case, but its capitals tell names from words.
  const source = `${text} ${requirement.term ?? ''}`;
  const at = source.toLowerCase().indexOf(subject);
  const rule = {
    requirement,
    strength: strengthOf(level),
    isBare,
    forbids: level.includes('NOT'),
    topic: tokenize(at < 0 ? subject : source.slice(at, at + subject.length)).filter(
      ({ word }) => !isParty || !isPartyNoun(singular(word)),
    ),
    action: stated,
    condition: tokenize(requirement.condition?.slice(0, LONGEST_CLAUSE) ?? ''),
    exception: [...tokenize(requirement.exception?.slice(0, LONGEST_CLAUSE) ?? ''), ...unless],
  };
  // "MUST NOT store a response unless:" and the list that follows.
  if (/\b(?:unless|except)\b[^.]{0,40}:$/.test(text.slice(-60)))
    rule.exception = tokenize(itemTexts(items).join('; ').slice(0, LONGEST_CLAUSE));
  if (rule.forbids) {
    const [banned, lifted] = upTo(stated, LIFTS_BAN);
    // "MUST NOT contain any value other than trailers"; a number after it is a bound.
    const other = banned.findIndex(
      ({ word }, at) =>
        word === 'other' && wordAt(banned, at + 1) === 'than' && !/^\d/.test(wordAt(banned, at + 2)),
    );
    rule.action = other < 0 ? banned : banned.slice(0, other);
    rule.exception = [...rule.exception, ...lifted, ...(other < 0 ? [] : banned.slice(other + 2))];
  } else if (
    (stated[0]?.word === 'only' || stated.at(-1)?.word === 'only') &&
    /\b(?:if|when|after|once)\b/.test(text.slice(keywordSpan[1]))
  ) {
    // "MUST only be sent if X" forbids it unless X.
    const [action, after] = upTo(stated, AFTER);
    const exception = [...rule.condition, ...after];
    if (exception.length > 0) Object.assign(rule, { forbids: true, action, exception, condition: [] });
  }
  const core = [...rule.topic, ...rule.action];
  return { ...rule, core, names: core.filter(isName), deeds: readDeeds(rule.action, true) };
});

export const titleOf = derived(({ title }: Section): Token[] => tokenize(title));
