/** The ways in which a proof can leave something unexplained, in the statement or in the rule. */
import { chunksOf, printed, type Token, tokenize } from '../language/clauses/tokens';
import { NEGATIONS } from '../language/clauses/verb-phrases';
import { stems } from '../language/terms';
import { firstPhrase } from './action';
import { contentOf, type Overlap } from './overlap';
import type { Pair, Proof } from './proofs/proof';
import { quantitiesIn } from './quantities';

/** People put a rule in their own words, so no proof can ask for all of them. */
export const [SOME, HALF, MOST] = [0.3, 0.5, 0.7];

/** How much of the statement, and of the rule's object, has to be found on the other side. */
const NEEDS: Record<Proof['kind'], { statement: number; object: number }> = {
  bound: { statement: HALF, object: SOME },
  value: { statement: SOME, object: 0 },
  choice: { statement: HALF, object: SOME },
  abstains: { statement: HALF, object: SOME },
  commits: { statement: HALF, object: SOME },
  neglects: { statement: SOME, object: SOME },
  // The right thing may still be done in the wrong way.
  fulfils: { statement: MOST, object: HALF },
};

/** The words that the proof itself has not dealt with. */
export interface Remainder extends Pair {
  proof: Proof;
  overlap: Overlap;
  /** The part of the usual shares that is asked for. */
  ease: number;
  /** Of the statement: those of this action and its circumstances; and those of its other actions too. */
  own: Token[];
  all: Token[];
  /** Of the rule: what the act is done to; that with all that narrows it; the condition. */
  object: Token[];
  scope: Token[];
  condition: Token[];
}

const DENIAL =
  /^(?:un\w+ed|unknown|missing|absent|absence|invalid|incorrect|illegal|other|non-.*|fails?|lacks?|bad|wrong|differs?|cannot)$/;
/** Words that limit or order an act, and count for too little as words. */
const LIMIT = /^(?:only|before|after|until|first|last|different|than|instead|but|still|.*sensitive(?:ly)?)$/;
const IN_CAPITALS = /^[A-Z_]{3,}$/;
const MORE_THAN_ONE = /^(?:several|multiple|twice|again)$/;

function has(tokens: Token[], pattern: RegExp): boolean {
  return tokens.some(({ word }) => pattern.test(word));
}

function isName({ text, start }: Token): boolean {
  return /.[A-Z]|\d|_/.test(text) || (start > 0 && /^[A-Z]/.test(text));
}

/** Of "A, B, or C", one is enough. */
function isMentioned(overlap: Overlap, tokens: Token[], least: number): boolean {
  const listed = tokens.map((token) => (/^(?:or|and)$/.test(token.word) ? { ...token, word: ',' } : token));
  const parts = chunksOf(listed).filter((part) => contentOf(part).length > 0);
  return [tokens, ...parts].some((part) => overlap.inStatement(part) >= least);
}

/** A "lite agent" is no "full agent", though both are agents. */
function namesOtherParty({ statement, rule, overlap }: Remainder): boolean {
  const [ours, theirs] = [statement.actor, rule.actor].map((name) => ({
    noun: stems(printed(name.slice(-1))).join(),
    kind: contentOf(name.slice(0, -1).filter((token) => !isName(token))),
  }));
  if (!ours || ours.noun !== theirs?.noun || theirs.kind.length === 0) return false;
  return (
    ours.kind.some((word) => overlap.isKnown(word)) && !ours.kind.some((word) => theirs.kind.includes(word))
  );
}

function saysOtherThings({ ease, rule, proof, overlap, own, all }: Remainder): boolean {
  if (contentOf([...all, ...proof.compared]).length === 0) return true;
  // Leave to depart from a SHOULD holds for that alone, while a MUST may forbid the rest.
  if (!proof.keeps && rule.strength === 'should') return overlap.inRule(all) < MOST;
  return overlap.inRule(proof.keeps ? all : own) < ease * NEEDS[proof.kind].statement;
}

/** A name that the RFC never uses cannot be the subject of another of its rules. */
function namesOtherThing({ ease, proof, overlap, own, scope }: Remainder): boolean {
  // A ban on any parameter holds for the one that is named.
  if (proof.kind === 'commits' && ease < 1 && !scope.some(isName)) return false;
  const matters = ({ text }: Token): boolean =>
    proof.kind === 'fulfils' ||
    (/\p{L}/u.test(text) ? stems(text).every((word) => overlap.isKnown(word)) : text.length > 1);
  return own.some((token) => isName(token) && overlap.inRule([token]) === 0 && matters(token));
}

function missesObject({
  ease,
  statement,
  done,
  rule,
  asked,
  own,
  proof,
  overlap,
  object,
  scope,
  condition,
}: Remainder): boolean {
  // "They MUST NOT be included"
  if (asked.isPassive && contentOf(rule.topic).length === 0) return true;
  // "any other type of frame": other than what, its sentence does not say.
  if (/\bany other\b/.test(printed(asked.rest)) && proof.keeps) return true;
  // "PING frames MUST contain 8 octets" is not about any frame.
  const named = rule.names.filter(({ word }) => !proof.compared.some((token) => token.word === word));
  if (
    named.length > 0 &&
    named.every((token) => overlap.inStatement([token]) < 1 && !overlap.isSubject(token))
  )
    return true;
  // "MUST include this option": the rule that is clearly meant, and has the statement's words, need not repeat its object.
  if (ease < 1 && proof.kind !== 'commits' && contentOf(own).length > 0 && overlap.inRule(own) >= MOST)
    return false;
  // In "has a clock and sends a date", the date is not what is had.
  if (statement.actions.length > 1 && contentOf(done.rest).length > 0 && !overlap.touches(done.rest, scope))
    return true;
  if (!isMentioned(overlap, object, ease * NEEDS[proof.kind].object)) return true;
  if (proof.kind === 'value') return overlap.inStatement([...scope, ...condition]) < ease * SOME;
  if (proof.kind === 'commits') return !isMentioned(overlap, scope, SOME);
  if (proof.kind !== 'fulfils') return false;
  return (
    overlap.inStatement(scope) < SOME ||
    scope.some((token) => isName(token) && overlap.inStatement([token]) < 1) ||
    // Neither a stem nor a synonym will do for "HTTPS" or "BAD".
    scope.some(({ text, word }) => IN_CAPITALS.test(text) && !statement.text.toLowerCase().includes(word))
  );
}

/** Not to do what is forbidden is right under any condition, and never to do what is asked is wrong under any. */
function missesCondition({ statement, done, proof, overlap, own, condition }: Remainder): boolean {
  const isNever =
    proof.kind === 'neglects' &&
    done.isNegated &&
    statement.circumstances.length === 0 &&
    overlap.inRule(own) >= MOST;
  return proof.kind !== 'abstains' && !isNever && !isMentioned(overlap, condition, SOME);
}

function mayBeExcepted({ statement, done, rule, asked, proof, own, scope }: Remainder): boolean {
  if (proof.keeps) return false;
  if (
    has(asked.rest, /^(?:unless|except)$/) ||
    /\b(?:unless|except\w*)\b[^,.]{0,30}:$/.test(rule.requirement.text)
  )
    return true;
  // "any frame other than HEADERS or PRIORITY"
  const [, excepted = ''] = printed([...rule.topic, ...rule.condition, ...asked.rest]).split(' other than ');
  if (
    tokenize(excepted).some(
      (token) => IN_CAPITALS.test(token.text) && own.some(({ text }) => text === token.text),
    )
  )
    return true;
  if (proof.kind === 'commits' && has(asked.rest, /^(?:until|before|only|other)$/) && !has(own, /^before$/))
    return true;
  const explained = [...contentOf(scope), ...contentOf(done.absent)];
  const touches = contentOf(rule.exception).some(
    (word) => statement.said.has(word) && !explained.includes(word),
  );
  const isOpen = statement.circumstances.length > 0 || (proof.kind === 'commits' && done.absent.length === 0);
  return touches || (rule.exception.length > 0 && isOpen);
}

/** "if it is set" and "if it is not set" have the same words. */
function deniesOtherwise({ proof, done, own, scope, condition }: Remainder): boolean {
  const denies = (tokens: Token[]): boolean =>
    has(tokens, DENIAL) || tokens.some(({ word }) => NEGATIONS.has(word));
  if (proof.kind !== 'commits' && proof.kind !== 'neglects' && proof.kind !== 'fulfils') return false;
  return denies(own.filter((token) => !done.absent.includes(token))) !== denies([...scope, ...condition]);
}

function leavesNumber({ proof, done, asked, own }: Remainder): boolean {
  const limits = quantitiesIn(asked.rest);
  if (proof.kind === 'commits' || proof.kind === 'choice')
    return (
      asked.isNegated &&
      limits.some(({ bound, value }) => bound !== '=' && !(value === 1 && has(own, MORE_THAN_ONE)))
    );
  return proof.kind === 'fulfils' && limits.length + quantitiesIn(done.rest).length > 0;
}

/** "even identifiers" for "odd-numbered identifiers": each side has a word of its own in the same place. */
function swapsWord({ proof, done, asked, overlap, object }: Remainder): boolean {
  if (proof.kind !== 'fulfils' || done.isPassive || asked.isPassive) return false;
  const isNew = (token: Token): boolean => token.word === 'even' || overlap.inRule([token]) === 0;
  return overlap.inStatement(object) < 1 && firstPhrase(done.rest).some(isNew);
}

/** "as VisibleString" for "as IA5String": each side has a name that the other lacks. */
function swapsName({ proof, overlap, own, scope }: Remainder): boolean {
  const isOwn = (token: Token): boolean =>
    overlap.inRule([token]) < 1 && stems(token.text).every((word) => overlap.isKnown(word));
  return (
    proof.kind === 'commits' &&
    own.filter(isName).some(isOwn) &&
    scope.filter(isName).some((token) => overlap.inStatement([token]) < 1)
  );
}

/** "We never evict for that reason" and "we send no bounce" deny one case, which need not be the rule's. */
function deniesLess({ proof, done, rule, overlap, own, object }: Remainder): boolean {
  if (proof.kind !== 'neglects' || !done.isNegated || rule.strength !== 'must') return false;
  const denied = firstPhrase(done.rest);
  return (
    overlap.inRule(own) < MOST ||
    overlap.inStatement(object) < HALF ||
    (contentOf(denied).length > 0 && !done.isPassive && !overlap.touches(denied, object))
  );
}

/** A bound on "control frames" says nothing of "frames". */
function speaksOfWiderKind({ statement, proof, rule, overlap }: Remainder): boolean {
  const name = firstPhrase(rule.topic).filter((token) => contentOf([token]).length > 0);
  const [noun] = contentOf(name.slice(-1));
  const kind = name.slice(0, -1).filter((token) => !overlap.isSubject(token));
  return (
    proof.kind === 'bound' &&
    kind.length > 0 &&
    statement.said.has(noun ?? '') &&
    overlap.inStatement(kind) === 0
  );
}

function limitsOtherwise({ statement, asked, proof, scope }: Remainder): boolean {
  const limits = (lead: string[], tokens: Token[]): string =>
    [...new Set([...lead, ...tokens.map(({ word }) => word)].filter((word) => LIMIT.test(word)))]
      .sort()
      .join();
  const { actions } = statement;
  const stated = limits(
    actions.flatMap(({ lead }) => lead),
    actions.flatMap(({ rest }) => rest),
  );
  return proof.kind === 'fulfils' && stated !== limits(asked.lead, scope);
}

const DOUBTS: [(remainder: Remainder) => boolean, string][] = [
  [namesOtherParty, 'it may bind another party'],
  [saysOtherThings, 'the statement says much that it does not speak of'],
  [missesObject, 'it may be about something else'],
  [namesOtherThing, 'the statement names something that it does not'],
  [missesCondition, 'the statement does not say that its condition is met'],
  [mayBeExcepted, 'its exception may apply'],
  [deniesOtherwise, 'it may be for the opposite case'],
  [deniesLess, 'what the statement denies may be another thing'],
  [speaksOfWiderKind, 'it is about a narrower kind of thing'],
  [swapsName, 'the two name different things'],
  [swapsWord, 'the two describe the object in different words'],
  [leavesNumber, 'a number is left that could not be compared'],
  [limitsOtherwise, 'the two limit or order the act in different words'],
];

export function doubtOn(remainder: Remainder): string | undefined {
  return DOUBTS.find(([applies]) => applies(remainder))?.[1];
}
