/** Named codes: closing with PROTOCOL_ERROR where the rule says FRAME_SIZE_ERROR. */
import type { Deed } from '../reading/deeds';
import { isName, type Token, tokenize, wordsOf } from '../reading/tokens';
import { differs, type Finding, type Pairing } from './finding';
import { deedFor } from './polarity';

/** The kinds of name of which a rule picks one, and a statement may pick another. */
const FAMILIES = [
  /^[A-Z\d]+(?:_[A-Z\d]+)+$/, // FRAME_SIZE_ERROR
  /^[a-z]+(?:_[a-z]+)+$/, // decrypt_error
  /^(?:UTF|ISO|Latin|US)-[A-Z\d-]+$|^ASCII$/, // UTF-8
  /^(?:SHA|MD)-?\d+$/, // SHA-256
  /^(?:OK|NO|BAD)$/,
  /^(?:TCP|UDP)$/,
  /^(?:true|false)$/i,
];

function namesIn(tokens: Token[], family: RegExp): string[] {
  return tokens.map(({ text }) => text).filter((text) => family.test(text));
}

/** Whether a deed gives an answer or sets a value: "respond with …", "be set to …". */
function answers({ act, verb }: Deed): boolean {
  return act === 'respond' || act === 'reject' || /^(?:send|set|produc)$/.test(verb ?? '');
}

/** Names of any shape, where both say what a fault is answered with: SERVFAIL for FORMERR. */
function compareAnswers(pairing: Pairing): Finding | undefined {
  const { statement, rule, overlap } = pairing;
  const deed = deedFor(pairing);
  if (
    !deed ||
    !answers(deed) ||
    deed.verb === 'set' ||
    statement.situations.length === 0 ||
    rule.condition.length === 0
  )
    return undefined;
  const isAnswer = (token: Token): boolean =>
    (isName(token) || token.parts.length > 1 || /.error$/.test(token.word)) && !/^\d/.test(token.word);
  const stated = rule.requirement.text.toLowerCase();
  const given = deed.tokens.filter((token) => isAnswer(token) && !stated.includes(token.word));
  const asked = rule.core.filter(isAnswer);
  const said = overlap.within(deed.tokens).ofRule(asked);
  if (
    given.length === 0 ||
    asked.length === 0 ||
    said.shared > said.total / 2 ||
    /\d{3}/.test(wordsOf(rule.action))
  )
    return undefined;
  const written = (tokens: Token[]): string => tokens.map(({ text }) => text).join(' ');
  return differs(`The statement has ${written(given)}; the rule asks for ${written(asked)}.`, 'name');
}

/** 'MUST use the scheme "Bearer"', 'MUST use the "POST" method' */
const QUOTED_VALUE = /\b(?:use|be|to|of|value|scheme|type)(?: [\w-]{1,20}){0,3} "([\w-]{1,30})"/;

function compareQuoted(pairing: Pairing): Finding | undefined {
  const { statement, rule } = pairing;
  const asked = QUOTED_VALUE.exec(rule.requirement.action ?? '')?.[1];
  if (!asked || statement.tokens.some(({ word }) => word === asked.toLowerCase())) return undefined;
  const stated = new Set(tokenize(rule.requirement.text).map(({ word }) => word));
  const isAlike = (name: string): boolean =>
    name !== name.toLowerCase() && (name === name.toUpperCase()) === (asked === asked.toUpperCase());
  const given = deedFor(pairing)?.tokens.find(({ text, word }) => isAlike(text) && !stated.has(word));
  return given && isAlike(asked)
    ? differs(`The statement has ${given.text}; the rule asks for ${asked}.`, 'name')
    : undefined;
}

export function compareCodes(pairing: Pairing): Finding | undefined {
  const { statement, rule } = pairing;
  if (rule.forbids || deedFor(pairing)?.negated) return undefined;
  const isReply = ['respond', 'reject'].includes(deedFor(pairing)?.act ?? '');
  const said = statement.text.toLowerCase();
  const stated = rule.requirement.text.toLowerCase();
  for (const family of FAMILIES) {
    const [given] = namesIn(statement.claim, family).filter((name) => !stated.includes(name.toLowerCase()));
    const asked = namesIn(rule.action, family).filter((name) => !said.includes(name.toLowerCase()));
    const keptOne = namesIn(statement.claim, family).some(
      (name) => name === namesIn(rule.action, family).at(-1),
    );
    // key_share is no other answer than decrypt_error where it is no answer at all.
    const isOtherKind = given?.includes('_') && statement.situations.length === 0 && !isReply;
    if (given && asked.length > 0 && !keptOne && !isOtherKind)
      return differs(`The statement has ${given}; the rule asks for ${asked.join(', ')}.`, 'value');
  }
  return compareQuoted(pairing) ?? compareAnswers(pairing);
}
