/** What a clause says is done, or not done. Statements and the actions of rules are read alike. */
import { wordAt } from '../../../language/clauses/tokens';
import { RELATIVES } from '../../../language/clauses/words';
import { stem, wordSet } from '../../../language/terms';
import { type Act, actOf } from './acts';
import { isNegator, opensPredicate, precedesVerb, verbPlace } from './verbs';
import { type Token, wordsOf } from './tokens';

export interface Deed {
  tokens: Token[];
  /** The stem of its main verb, where one was found. */
  verb?: string;
  act?: Act;
  negated: boolean;
  /** Brought in by "without" or "instead of". */
  lacking: boolean;
}

const JOINERS = wordSet('and or then so ,');
const ALWAYS_DIVIDES = wordSet('without but ;');
/** "respond with a 400", "return an error", "send a decode_error alert" */
const ERROR_REPLY = /^(?:\S+ ){0,4}(?:\S*error|alert|(?<!port )[45]\.?\d\d)\b/;
/** "treat it as a connection error", "consider the message to be invalid" */
const AS_ERROR = /\b(?:as|be) (?:\S+ ){0,3}(?:error|malformed|invalid)\b/;
/** "sends no probe": how far after the verb a negation still denies the deed. */
const NEGATION_REACH = 3;

function actIn(line: Token[], place: number): Act | undefined {
  const verb = wordAt(line, place);
  const act = actOf(verb);
  const object = wordsOf(line.slice(place + 1, place + 40));
  if (/^(?:treat|consid)$/.test(stem(verb)) && AS_ERROR.test(object)) return 'reject';
  if (
    (act === 'respond' || /^(?:send|gener|signal|report|rais)$/.test(stem(verb))) &&
    ERROR_REPLY.test(object)
  )
    return 'reject';
  // "skips checksum verification" leaves something undone; "drops the connection" ends it.
  if (stem(verb) === 'skip' && object.split(' ').some((word) => actOf(word) === 'check')) return 'omit';
  if (act === 'discard' && /^(?:the )?(?:connection|session)\b/.test(object)) return 'reject';
  return act;
}

/** "no more than 100 bytes" is a bound, and "not only" denies nothing. */
function denies(line: Token[], at: number): boolean {
  const token = line[at];
  return (
    Boolean(token && isNegator(token)) && wordAt(line, at + 2) !== 'than' && wordAt(line, at + 1) !== 'only'
  );
}

function readDeed(tokens: Token[], startsWithVerb: boolean): Deed {
  const lacking = wordAt(tokens, 0) === 'without';
  const line = tokens.slice(lacking ? 1 : 0);
  const onlyNames = lacking && !line.slice(0, 2).some(({ word }) => word.endsWith('ing'));
  const place = onlyNames ? -1 : verbPlace(line, startsWithVerb || lacking);
  // In "frames that never arrived are resent", the negation is the relative clause's.
  const isRelative = ({ word }: Token, at: number): boolean =>
    at > 0 && (RELATIVES.has(word) || word === 'where');
  const isOwn = (at: number): boolean =>
    !line.slice(0, at).some(isRelative) ||
    (at < place
      ? line.slice(at, place).every((_, offset) => precedesVerb(line, at + offset))
      : place >= 0 && !line.slice(place, at).some(isRelative));
  const negated = line.some(
    (_, at) => denies(line, at) && (place < 0 || at <= place + NEGATION_REACH) && isOwn(at),
  );
  const verb = line[place];
  return {
    tokens,
    verb: verb && (verb.parts.at(-1) ?? verb.word),
    act: verb && actIn(line, place),
    negated: negated !== lacking,
    lacking,
  };
}

/** "… and rejects HELO", "… but never sends it", "…, not POST", "… without an Allow header" */
function startsDeed(tokens: Token[], at: number): boolean {
  const word = wordAt(tokens, at);
  return ALWAYS_DIVIDES.has(word) || (JOINERS.has(word) && opensPredicate(tokens, at + 1));
}

/** One deed for each verb that is joined to the first. A rule's action starts with its verb. */
export function readDeeds(tokens: Token[], startsWithVerb: boolean): Deed[] {
  const deeds: Deed[] = [];
  let start = 0;
  for (let at = 1; at <= tokens.length; at++) {
    if (at < tokens.length && !startsDeed(tokens, at)) continue;
    const joiner = start > 0 && wordAt(tokens, start) !== 'without' ? wordAt(tokens, start) : undefined;
    const deed = readDeed(tokens.slice(joiner ? start + 1 : start, at), startsWithVerb || start > 0);
    // "never stores or forwards it"
    if (joiner === 'or' && deeds.at(-1)?.negated) deed.negated = true;
    if (deed.verb ?? deed.tokens.some(({ parts }) => parts.length > 0)) deeds.push(deed);
    start = at;
  }
  return deeds;
}
