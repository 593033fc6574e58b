/** A value in or out of a stated set: "answers 401" against "MUST respond with 403 or 404". */
import { printed, type Token, wordAt } from '../../language/clauses/tokens';
import { letters } from '../../language/wording';
import { quantitiesIn } from '../quantities';
import type { Pair, Proof } from './proof';

/** Values of one family exclude each other: status codes, the names of errors, "UTF-8" and "UTF-16". */
export function familyOf({ text }: Token): string | undefined {
  const name = text.replace(/^["']|["']$/g, '');
  if (/^[1-5]\.?\d\d$/.test(name)) return 'status';
  if (/^[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$/.test(name)) return 'CONSTANT';
  if (/^[a-z]+(?:_[a-z]+)+$/.test(name)) return 'constant';
  return /^([A-Z]{2,})-?\d+$/.exec(name)?.[1];
}

/** In "Allow in a 405 response" and "a PUSH_PROMISE frame", the name tells which message is meant. */
const BEFORE_NAME = /\b(?:(?:in|on|for|to|(?<!code )of) (?:an?|the|any|all|every)|on|for)$/;
const AFTER_NAME = /^(?:frame|message|packet|extension|parameter)/;

function valuesIn(tokens: Token[]): Token[] {
  const measures = quantitiesIn(tokens).flatMap((quantity) =>
    quantity.tokens.length > 1 ? quantity.tokens : [],
  );
  return tokens.filter(
    (token, at) =>
      familyOf(token) &&
      !measures.includes(token) &&
      !BEFORE_NAME.test(printed(tokens.slice(0, at))) &&
      !AFTER_NAME.test(wordAt(tokens, at + 1)),
  );
}

function isAmong(tokens: Token[], value: Token): boolean {
  return tokens.some(({ text }) => letters(text) === letters(value.text));
}

export function byValue({ statement, done, rule, asked }: Pair): Proof | undefined {
  if (done.isNegated || asked.isNegated || rule.strength === 'may') return undefined;
  // To accept or to have one value leaves room for another.
  if (asked.act === 'accept' || done.act === 'accept') return undefined;
  // An error's code is compared only with another answer.
  if (asked.act === 'reject' && done.act !== 'reject' && done.act !== 'send') return undefined;
  const given = valuesIn(done.rest).at(-1);
  if (!given) return undefined;
  // "409 MUST be returned"
  const object =
    asked.isPassive && asked.act === 'send' && valuesIn(asked.rest).length === 0 ? rule.topic : asked.rest;
  const situation = [...statement.topic, ...statement.circumstances];
  const allowed = valuesIn(object).filter(
    (value) => familyOf(value) === familyOf(given) && !isAmong(situation, value),
  );
  const [first] = allowed;
  if (!first) return undefined;
  const keeps = isAmong(allowed, given);
  const mayBeBoth =
    allowed.some((value) => isAmong(done.rest, value)) || rule.requirement.fullContext.includes(given.text);
  if (!keeps && mayBeBoth) return undefined;
  // "as a connection error of type X" and "closes the connection with X" are all one answer.
  const answerFrom = (tokens: Token[], value: Token, isRefusal: boolean): Token[] =>
    tokens.slice(
      isRefusal
        ? Math.max(
            tokens.findIndex(({ word }) => word === 'as'),
            0,
          )
        : tokens.indexOf(value),
    );
  return {
    kind: 'value',
    keeps,
    reason: `The statement gives ${given.text}; the rule asks for ${allowed.map(({ text }) => text).join(' or ')}.`,
    compared: [
      given,
      ...answerFrom(object, first, asked.act === 'reject'),
      ...(done.act === 'reject'
        ? done.rest
            .slice(0, done.rest.indexOf(given))
            .filter(({ word }) => /^(?:connection|stream|handshake)$/.test(word))
        : []),
    ],
  };
}
