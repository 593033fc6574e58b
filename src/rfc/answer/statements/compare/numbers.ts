/** Values against limits: "up to 256 bytes" against "125 bytes or less". */
import { derived } from '../../../support/derived';
import { type Bound, type Quantity, readQuantities } from '../reading/quantities';
import { tokenize, wordsOf } from '../reading/tokens';
import type { Rule } from '../rule';
import type { Statement } from '../statement';
import { agrees, aside, differs, type Finding, type Pairing } from './finding';
import { deedFor } from './polarity';

const HOLDS: Record<Bound, (value: number, limit: number) => boolean> = {
  '=': (value, limit) => value === limit,
  '≠': (value, limit) => value !== limit,
  '<': (value, limit) => value < limit,
  '≤': (value, limit) => value <= limit,
  '>': (value, limit) => value > limit,
  '≥': (value, limit) => value >= limit,
  multiple: (value, limit) => value % limit === 0,
  step: (value, limit) => value === limit,
};
const IN_WORDS: Record<Bound, string> = {
  '=': '',
  '≠': 'other than ',
  '<': 'less than ',
  '≤': 'at most ',
  '>': 'more than ',
  '≥': 'at least ',
  multiple: 'a multiple of ',
  step: 'a change by ',
};
/** "MUST be able to process packets of 32768 bytes or less" sets a floor on what is handled. */
const CAPACITY = /\b(?:able to|prepared to|capable of|support|accept|handle)\b/;
/** Enough to tell "more than 8" from 8. */
const A_LITTLE = 1e-6;
/** An "MSS of 536" is in bytes, but a smaller number without a unit is a flag or a version. */
const LEAST_BARE_SIZE = 8;
/** In characters. */
const NEARBY = 100;

/** The statement says how much is handled, not how much is sent. */
const HANDLES =
  /\b(?:can|only|accepts?|supports?|handles?|process(?:es)?|stores?|keeps?|buffers?|allows?|limits?|caps?)\b/;

function isCapacity(rule: Rule): boolean {
  return !rule.forbids && CAPACITY.test(wordsOf(rule.action.slice(0, 4)));
}

/** "MUST open a single stream" sets a number; "MUST NOT be merged into a single record" does not. */
function isJustOne({ text, bound }: Quantity): boolean {
  return text === 'single' && bound === '=';
}

function statedLimits({ action, topic, requirement: { text, keywordSpan } }: Rule): Quantity[] {
  const inAction = readQuantities(action);
  // "The minimum number of recipients that MUST be buffered is 100"
  const extreme = /^The (minimum|maximum) /.exec(text)?.[1];
  if (extreme) {
    const rest =
      inAction.length > 0
        ? inAction
        : readQuantities(tokenize(text.slice(keywordSpan[1], keywordSpan[1] + NEARBY)));
    return rest.map((limit) =>
      limit.bound === '=' ? { ...limit, bound: extreme === 'minimum' ? '≥' : '≤' } : limit,
    );
  }
  if (inAction.length > 0) return inAction;
  // 'a "409 Conflict" status-line MUST be returned', "a lifetime of 10 minutes is RECOMMENDED"
  const isSent = /^be (?:returned|sent|used)$/.test(wordsOf(action.slice(0, 2)));
  return readQuantities(topic).filter((limit) => limit.dimension ?? (isCode(limit) && isSent));
}

const limitsOf = derived((rule: Rule): Quantity[] =>
  statedLimits(rule)
    .filter((limit) => !(rule.forbids && isJustOne(limit)))
    .map((limit) => (isCapacity(rule) && limit.dimension ? { ...limit, bound: '≥' } : limit)),
);

/** The values in the claim, and spans of time wherever they stand: "after 5 minutes". */
const valuesOf = derived(({ claim, situations }: Statement): Quantity[] => {
  const claimed = readQuantities(claim).filter((value) => !isJustOne(value));
  if (claimed.length > 0) return claimed;
  return situations.flatMap(readQuantities).filter(({ dimension }) => dimension === 'time');
});

/** "twice", "more than one", "a single": a count of things, which no size or code stands in for. */
function isCount({ digits, dimension }: Quantity): boolean {
  return !digits && !dimension;
}

function comparable(given: Quantity, limit: Quantity): boolean {
  // "goes up by one" is no value, and "up to 30 bytes" no size that could be divided.
  if (
    (given.bound === 'step') !== (limit.bound === 'step') ||
    (limit.bound === 'multiple' && given.bound !== '=')
  )
    return false;
  if (given.dimension && limit.dimension) return given.dimension === limit.dimension;
  if (given.names) return false;
  if (isCount(given) && limit.dimension) return false;
  if (isCount(limit) && limit.number > 0) {
    const alike =
      given.of.length === 0
        ? isCount(given)
        : limit.of.length === 0 || given.of.some((word) => limit.of.includes(word));
    return alike && !given.dimension && !isCode(given);
  }
  if (given.dimension) return limit.bound !== '=' || limit.number >= LEAST_BARE_SIZE;
  // 404 stands in for 400, but not for 1.
  return limit.bound !== '=' || isCode(given) === isCode(limit);
}

function isCode({ digits = '', dimension }: Quantity): boolean {
  return !dimension && /^[1-6]\.?\d\d$/.test(digits);
}

function meets(given: Quantity, limit: Quantity): boolean {
  const [value, edge] =
    given.dimension && limit.dimension ? [given.value, limit.value] : [given.number, limit.number];
  const nudge = given.bound === '>' ? A_LITTLE : given.bound === '<' ? -A_LITTLE : 0;
  return HOLDS[limit.bound](value + nudge, edge);
}

/** Bounds must all hold; exact values are a choice: "either zero or at least three seconds". */
function inRange(given: Quantity, limits: Quantity[], forbids: boolean): boolean {
  const bounds = limits.filter(({ bound }) => bound !== '=');
  if (limits.some((limit) => limit.bound === '=' && meets(given, limit))) return true;
  return bounds.length > 0 && bounds[forbids ? 'some' : 'every']((limit) => meets(given, limit));
}

const codesOf = derived((statement: Statement) => readQuantities(statement.tokens).filter(isCode));

/** A 200 response, against "MUST NOT send it in a 204 response" or a rule in the section "204 No Content". */
export function compareSetting({ statement, rule, title }: Pairing): Finding | undefined {
  const codes = codesOf(statement);
  if (codes.length === 0) return undefined;
  const named = limitsOf(rule).filter(
    (limit) => isCode(limit) && limit.bound === '=' && (limit.names || rule.forbids),
  );
  if (named.length === 0 && !readQuantities(title.slice(0, 1)).some(isCode)) return undefined;
  const stated = `${wordsOf(title)} ${rule.requirement.text}`;
  const isMeant = codes.some(
    ({ digits = '' }) => stated.includes(digits) || stated.includes(`${digits[0]}xx`),
  );
  // A rule that asks for a code is broken by any other.
  const asksForCode = !rule.forbids && limitsOf(rule).some((limit) => isCode(limit) && !limit.names);
  return isMeant || asksForCode ? undefined : aside('The rule is about another code.');
}

export function compareNumbers(pairing: Pairing): Finding | undefined {
  const { statement, rule } = pairing;
  const refuses = rule.deeds[0]?.act === 'reject';
  const all = limitsOf(rule);
  if (isCapacity(rule) && all.some(({ dimension }) => dimension) && !HANDLES.test(wordsOf(statement.claim)))
    return aside('The rule is about what is received.');
  const compared = valuesOf(statement).flatMap((given) => {
    const limits = all.filter((limit) => comparable(given, limit) && !limit.names);
    const exact = limits.every(({ bound }) => bound === '=');
    if (limits.length === 0) return [];
    const forbids = rule.forbids || (refuses && !limits.some(isCode));
    return [{ given, limits, exact, forbids, fits: inRange(given, limits, forbids) !== forbids }];
  });
  const [first] = compared;
  if (!first) return undefined;
  const { given, limits, exact, forbids, fits } =
    (first.exact
      ? compared.find((each) => each.fits !== each.forbids)
      : compared.find((each) => !each.fits)) ?? first;
  // With the very value of the rule, only the polarity is left to compare.
  if (exact && fits !== forbids) return undefined;
  const asked = limits.map(({ bound, text }) => `${IN_WORDS[bound]}${text}`).join(', ');
  const reason = `The statement gives ${IN_WORDS[given.bound]}${given.text}; the rule ${forbids ? 'excludes' : 'asks for'} ${asked}.`;
  const deed = deedFor(pairing);
  if (deed?.negated || (deed?.act === 'reject' && !isCode(given)))
    return fits || rule.forbids || given.bound === '>' ? undefined : aside(reason);
  const basis = limits.every(isCount) || isCount(given) || (exact && !isCode(given)) ? 'count' : 'value';
  return fits ? agrees(reason, exact ? 'guess' : basis) : differs(reason, basis);
}

/** "Our keys are 64 bits long" is not borne out by a rule that only says that there are keys. */
export function givesOtherValue({ statement, rule }: Pairing): boolean {
  const stated = (): Quantity[] => readQuantities([...rule.core, ...rule.condition]);
  return valuesOf(statement).some(
    (given) =>
      (given.dimension ?? isCode(given)) &&
      !given.names &&
      !stated().some(({ value }) => value === given.value),
  );
}

/** "MUST NOT send more than three digits" does not forbid sending digits. */
export function forbidsOnlyExcess({ statement, rule }: Pairing): boolean {
  return (
    rule.forbids &&
    limitsOf(rule).some(({ bound }) => bound === '>' || bound === '<') &&
    !statement.tokens.some(({ word }) => /^(?:more|each|every|again|same|another|second|both)$/.test(word))
  );
}
