/** Whether the rule's condition holds in the statement, and whether its exception does. */
import { RELATIVES } from '../../clauses/words';
import { among } from '../overlap';
import { wordSet } from '../../words';
import { isNegator } from '../language/grammar';
import { termsOf, type Token } from '../language/tokens';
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

/** The words of a clause that the rest of the rule lacks: only they can show that the clause is meant. */
function ownWords(clause: Token[], { rule }: Pairing): Token[] {
  const elsewhere = new Set(termsOf([...rule.topic, ...rule.action]));
  return clause.filter(({ parts }) => parts.some((part) => !elsewhere.has(part)));
}

/** How much of an exception the statement has to hold, as a share of its weight or as a weight. */
const MOST = 0.7;
const ENOUGH_SHARE = 0.3;
const ENOUGH_WEIGHT = 1.5;
/** About half a telling word. */
const MENTION = 0.35;

/** "We set RSV1 after negotiating an extension", against "MUST be 0 unless an extension is negotiated". */
export function compareException(pairing: Pairing): Finding | undefined {
  const { statement, rule, overlap } = pairing;
  if (rule.exception.length === 0) return undefined;
  const own = ownWords(rule.exception, pairing);
  const clauses = [...statement.situations, ...statement.deeds.map(({ tokens }) => tokens)];
  const heldIn = (clause: Token[]): number => overlap.within(clause).ofRule(own).shared;
  // "before the client has verified it" says that the exception does not hold.
  const denies = (clause: Token[]): boolean =>
    clause
      .slice(
        Math.max(
          0,
          clause.findIndex(({ word }) => RELATIVES.has(word)),
        ),
      )
      .some(isAmiss);
  if (!rule.exception.some(isAmiss) && clauses.some((clause) => denies(clause) && heldIn(clause) > MENTION))
    return undefined;

  const whole = overlap.ofRule(rule.exception);
  const { shared, total } = overlap.ofRule(own);
  const isStated =
    statement.situations.some((clause) => heldIn(clause) > MENTION / 2) || shared > 2 * MENTION;
  if (
    whole.shared > whole.total * MOST ||
    (isStated && shared >= Math.min(ENOUGH_WEIGHT, total * ENOUGH_SHARE))
  ) {
    return agrees("The statement falls under the rule's exception.", 'exception');
  }
  const echoes = statement.situations.some(
    (clause) => overlap.within(clause).share(among(rule.exception)) > MOST,
  );
  return echoes ? aside("The statement may fall under the rule's exception.") : undefined;
}

/** A situation that is the opposite of the one that the rule is for. */
export function compareCondition(pairing: Pairing): Finding | undefined {
  const { statement, rule, overlap } = pairing;
  const own = ownWords(rule.condition, pairing);
  const about = statement.situations.filter((clause) => overlap.within(clause).ofRule(own).shared > MENTION);
  if (about.length === 0) return undefined;
  const isDenial = (token: Token): boolean => isNegator(token) || token.word === 'without';
  const denial = rule.condition.findLastIndex(isDenial);
  const denied = denial < 0 ? { shared: 0, total: 0 } : overlap.ofRule(rule.condition.slice(denial));
  const isOpposite = rule.condition.some(isAmiss)
    ? // "inside our closed ecosystem", against "systems that are not part of a closed ecosystem"
      denied.shared > denied.total / 2 && !statement.tokens.some(isAmiss)
    : // "even though it has no clock", against "an origin server with a clock"
      about.every((clause) => clause.some(isDenial));
  return isOpposite ? aside('The rule is for the opposite case.') : undefined;
}

/** From 0 to 1: how much of the rule's condition the statement is silent on. */
export function conditionUnmentioned(pairing: Pairing): number {
  const { shared, total } = pairing.overlap.ofRule(ownWords(pairing.rule.condition, pairing));
  return Math.max(0, Math.min(1, total) - shared / Math.max(1, Math.min(total * MOST, ENOUGH_WEIGHT)));
}
