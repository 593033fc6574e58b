/** Whether the rule's condition holds in the statement, and whether its exception does. */
import { wordAt } from '../../../language/clauses/tokens';
import { RELATIVES } from '../../../language/clauses/words';
import { derived } from '../../../support/derived';
import { wordSet } from '../../../language/terms';
import { isNegator } from '../reading/verbs';
import { isName, type Token } from '../reading/tokens';
import { among } from '../overlap';
import type { Rule } from '../rule';
import { agrees, aside, type Finding, type Pairing } from './finding';

/** Words by which a clause says that something is amiss or absent. */
const AMISS = wordSet(
  `without before until unless lack lacks lacking missing absent omit omits omitted fail fails failed failure invalid incorrect
  malformed bad wrong mismatch mismatching different differs other disable disabled unknown`,
);

export function isAmiss(token: Token): boolean {
  return (
    isNegator(token) || AMISS.has(token.word) || /^(?:non-|un[a-z]{3,}(?:ed|able|own|ful)$)/.test(token.word)
  );
}

/** The words of its condition and exception that the rest of a rule lacks: only they show that those are meant. */
const ownWordsOf = derived(({ core, condition, exception }: Rule) => {
  const isOwn = ({ parts }: Token): boolean => !parts.every(among(core));
  return {
    condition: condition.filter(isOwn),
    exception: exception.filter(isOwn),
    exceptedNames: exception.filter(isOwn).filter(isName),
  };
});

/** How much of an exception the statement has to hold, as a share of its weight or as a weight. */
const MOST = 0.7;
const ENOUGH_SHARE = 0.3;
const ENOUGH_WEIGHT = 1.5;
/** About half a telling word. */
const MENTION = 0.35;
/** In words. */
const LONG_EXCEPTION = 60;

/** "before the client has verified it", "without asking", "entries that are not evictable", "validated or not" */
function deniesException(pairing: Pairing, own: Token[]): boolean {
  const { statement, rule, overlap } = pairing;
  if (wordAt(statement.tokens, statement.tokens.length - 1) === 'not') return true;
  if (rule.exception.some((token) => token.word !== 'other' && isAmiss(token))) return false;
  const asides = statement.deeds.map(({ tokens, lacking }) => {
    const relative = tokens.findIndex(({ word }) => RELATIVES.has(word));
    return lacking ? tokens : tokens.slice(relative < 0 ? tokens.length : relative);
  });
  return [...statement.situations, ...asides].some(
    (clause) => clause.some(isAmiss) && overlap.within(clause).ofRule(own).shared > MENTION / 2,
  );
}

/** "We set RSV1 after negotiating an extension", against "MUST be 0 unless an extension is negotiated". */
export function compareException(pairing: Pairing): Finding | undefined {
  const { statement, rule, overlap } = pairing;
  if (rule.exception.length === 0) return undefined;
  const own = ownWordsOf(rule).exception;
  if (deniesException(pairing, own)) return undefined;

  const situations = statement.situations.map((clause) => overlap.within(clause));
  const whole = overlap.ofRule(rule.exception);
  const { shared, total } = overlap.ofRule(own);
  const isStated =
    shared > 2 * MENTION ||
    overlap.ofRule(ownWordsOf(rule).exceptedNames).shared > MENTION ||
    situations.some((situation) => situation.ofRule(own).shared > MENTION / 2);
  // An exception may list several cases, of which the statement needs only one.
  const echoes = isStated && situations.some((situation) => situation.share(among(rule.exception)) > MOST);
  const isMet =
    echoes ||
    whole.shared > whole.total * MOST ||
    (isStated && shared >= Math.min(ENOUGH_WEIGHT, total * ENOUGH_SHARE));
  // A long list of exceptions shares words with any statement.
  const basis = rule.exception.length > LONG_EXCEPTION && !echoes ? 'guess' : 'exception';
  if (isMet) return agrees("The statement falls under the rule's exception.", basis);
  return isStated ? aside("The statement may fall under the rule's exception.") : undefined;
}

function isDenial(token: Token): boolean {
  return isNegator(token) || token.word === 'without';
}

/** "the flag is not set", against "if the flag is set and the type is unknown". */
function deniesOnePart({ rule, overlap }: Pairing, situations: Token[][]): boolean {
  const joint = rule.condition.findIndex(({ word }) => word === 'and' || word === ';');
  if (joint < 0) return false;
  return [rule.condition.slice(0, joint), rule.condition.slice(joint)].some(
    (part) =>
      !part.some(isAmiss) &&
      situations.some((clause) => clause.some(isDenial) && overlap.within(clause).share(among(part)) > MOST),
  );
}

/** A situation that is the opposite of the one that the rule is for. */
export function compareCondition(pairing: Pairing): Finding | undefined {
  const { statement, rule, overlap } = pairing;
  const own = ownWordsOf(rule).condition;
  const about = statement.situations.filter((clause) => overlap.within(clause).ofRule(own).shared > MENTION);
  if (about.length === 0) return undefined;
  const denial = rule.condition.findLastIndex(isDenial);
  const denied = denial < 0 ? { shared: 0, total: 0 } : overlap.ofRule(rule.condition.slice(denial));
  const isOpposite = rule.condition.some(isAmiss)
    ? // "inside our closed ecosystem", against "systems that are not part of a closed ecosystem"
      denied.shared > denied.total / 2 && !statement.tokens.some(isAmiss)
    : // "even though it has no clock", against "an origin server with a clock"
      about.every((clause) => clause.some(isDenial));
  return isOpposite || deniesOnePart(pairing, about)
    ? aside('The rule is for the opposite case.')
    : undefined;
}

/** From 0 to 1: how much of the rule's condition the statement is silent on. */
export function conditionUnmentioned(pairing: Pairing): number {
  const { shared, total } = pairing.overlap.ofRule(ownWordsOf(pairing.rule).condition);
  return Math.max(0, Math.min(1, total) - shared / Math.max(1, Math.min(total * MOST, ENOUGH_WEIGHT)));
}
