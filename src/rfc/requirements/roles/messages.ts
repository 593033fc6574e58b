/** Which side sends a message, and whether a rule on it is for whoever writes it or for whoever reads it. */
import { isPastParticiple } from '../../language/clauses/verbs';
import { isAdverb } from '../../language/clauses/words';
import type { Requirement } from '../../document/document';
import { startsWithModal } from '../../language/keywords';
import { wordSet } from '../../language/terms';
import { endOf, matchesOf } from '../../language/tokens';
import { opposite, type Side, unanimous } from './sides';

/** Undefined where the rule is about neither: "MUST be supported", "MUST expire". */
export type Direction = 'writes' | 'reads' | undefined;

const READING = wordSet(`
  ignored treated rejected discarded dropped accepted processed interpreted validated verified checked handled
  parsed acknowledged cached stored understood answered refused honored considered compared displayed received
  fail succeed result cause return respond`);
const WRITING = wordSet(`
  sent included set generated encoded omitted returned signed formatted structured transmitted added placed listed specified
  provided given filled padded followed preceded separated quoted escaped constructed issued inserted copied
  carried terminated ordered sorted offered repeated encrypted derived chosen passed
  contain include have carry appear indicate occur consist begin start end match equal exceed conform use
  identify list specify omit express reflect give meet follow refer send provide comply correspond encapsulate`);

/** "Restricting the token is RECOMMENDED", "Support for it is REQUIRED": no part of a message. */
const ACTIVITY = /^(?:\w{3,20}ing|support|use) /;
const WORD = /[^ ]+/y;

/** The verb that says what is done: "sent" in "also be sent", "zero" in "be zero". */
export function actionVerb(action = ''): { verb: string; isPassive: boolean } {
  let isPassive = false;
  for (let start = 0, end; start < action.length; start = end + 1) {
    end = endOf(WORD, action, start);
    const verb = action.slice(start, ',;:.'.includes(action.charAt(end - 1)) ? end - 1 : end).toLowerCase();
    if (verb === 'be' && !isPassive) isPassive = true;
    else if (!isAdverb(verb)) return { verb, isPassive };
  }
  return { verb: '', isPassive };
}

export function directionOf({ subject = '', action, level }: Requirement): Direction {
  const { verb, isPassive } = actionVerb(action);
  if (verb === '') return !startsWithModal(level) && !ACTIVITY.test(subject) ? 'writes' : undefined;
  if (READING.has(verb)) return 'reads';
  // "be available", "be configurable": said of a feature, not of what is written.
  if (isPassive && /[ai]ble$/.test(verb)) return undefined;
  return WRITING.has(verb) || (isPassive && !isPastParticiple(verb)) ? 'writes' : undefined;
}

/** Who keeps a rule on a message that `sender` sends. */
export function boundSide(sender: Side | undefined, direction: Direction): Side | undefined {
  return sender && direction && (direction === 'writes' ? sender : opposite(sender));
}

/** "ClientHello", "server-final-message" */
const OWN_MESSAGE = /(?:^| )(client|server)[a-z-]{0,20}(?:hello|message|exchange)/i;
/** A "SearchRequest" and an "Access-Request" are requests; a PATH_RESPONSE is just a frame. */
const USUAL_MESSAGE = /(?<!_)(?:(requests?|\bcommands?|\bquer(?:y|ies))|responses?|repl(?:y|ies))\b/gi;

/** The side that sends what these words name: "the response to a Foo request" is a response. */
export function senderOf(words: string): Side | undefined {
  const name = words.replace(/ (?:to|for) .*/s, '');
  const owner = OWN_MESSAGE.exec(name)?.[1];
  if (owner) return owner.toLowerCase() as Side;
  const sides = matchesOf(USUAL_MESSAGE, name).map(({ 1: asking }): Side => (asking ? 'client' : 'server'));
  return unanimous(/ (?:or|and) /.test(name) ? sides : sides.slice(-1));
}
