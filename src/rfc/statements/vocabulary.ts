/** The words that a verdict takes to mean the same. Search's synonyms are only leads, so they are not among them. */
import { singular } from '../language/clauses/words';
import { stem, wordSet } from '../language/terms';

/** Each group goes by its first word. */
const SAME = `send emit generate transmit issue produce add put insert attach place provide supply offer write submit
  advertise outgoing, contain include carry have has list appear occur, receive get arrive come see incoming receipt,
  respond reply answer return response, accept tolerate allow permit, honor obey apply serve, process handle,
  ignore skip disregard, discard drop, reject refuse deny decline, close abort terminate kill disconnect, copy echo,
  check verify validate, support implement, keep retain preserve, store cache remember, change modify alter,
  remove strip delete, forward relay, increase raise increment, decrease reduce lower, choose pick select, use utilize,
  fragment split, recognize know known understand understood, identifier id, content body, length size long, same identical equal,
  open create initiate, start begin, maximum max, minimum min, empty blank, additional further extra another more new`;
const KEYS = new Map(
  SAME.split(',').flatMap((group) => [...wordSet(group)].map((word, _, [first]) => [stem(word), first])),
);

/** The stemmer alone would take an initiator for "initial", and an encoder for "encoded". */
export function keyOf(word: string): string {
  const one = singular(word);
  return /\w{5}(?:[eo]r|al|ity)$/.test(one) && !SAME.includes(one) ? one : (KEYS.get(stem(one)) ?? stem(one));
}

/** They restrict nothing. Every other word has to be accounted for. */
export const FILLERS = wordSet(`
  a an the all any each every both its it our we us their they them itself themselves own that which who whose this
  these such and or of in on at for with as inside from by to into if when whenever upon once after while during
  is are was were be been being do does will there also then still always ever simply just thus however already
  actually back contain set present given particular conforming compliant conformant anything previously explicitly strictly
  silently quietly those marked`);

/** Beside a name these say what it is, which may go unsaid: "a PING frame", "the Date header field". */
export const KIND_NOUNS = wordSet(`
  frame header field message packet value parameter option flag bit code status method command extension attribute
  element record member claim component information identifier id name number interval data type request alert error
  directive capability section timer`);

/** These turn a statement's meaning, so it is not enough that the rule's section has them too. */
export const DECISIVE = wordSet(`
  only some sometimes often may might could would should but except unless instead rather than other before until
  first last even optional ignore discard reject close remove accept fail stop`);

export const FLOWS = wordSet('send receive');

/** "closes the connection", "as a stream error": how a party fails, which does not tell when it has to. */
export const MANNERS = wordSet('connection handshake stream error alert fatal response request');

/** What is done to something that was received. To "fail" is to end a connection or to answer with an error. */
export const REACTIONS = wordSet('accept honor process ignore discard reject fail check support');

/** To do the first is to do the second. */
export const IMPLICATIONS = wordSet(`
  send/use copy/send discard/ignore fail/reject fail/close store/keep process/accept honor/accept honor/process`);

/** To do the second is not to do the first. Who accepts a message may still ignore a field of it. */
export const EXCLUSIONS = wordSet(`
  fail/accept fail/honor fail/process fail/ignore reject/accept reject/honor discard/accept discard/honor
  discard/forward ignore/honor ignore/fail ignore/reject accept/reject accept/fail accept/discard process/reject
  process/fail forward/discard forward/remove remove/forward remove/keep keep/remove keep/change`);

const REWORDINGS: [RegExp, string][] = [
  [/\b_|_\b|[|"“”`]|(?<=\w)(?:\(s\)|['’]s\b)|\B'|'\B|\bat all\b|(?<=skips?) over/g, ''],
  [/(?:(?<=\bcan)no|n['’]|(?<=\bcan)['’])t\b/gi, ' not'],
  [/\b(?:not|never) (?=always|necessarily|\w+ (?:all|every|each|both)\b)/gi, 'sometimes not '],
  [/\bneed not\b/g, 'does not have to'],
  [/\bprior to\b/gi, 'before'],
  [/\b(?:as soon as|because(?: of)?|based on|as (?:a|the) result of|in (?:response|reply) to)\b/gi, 'upon'],
  [/\b(responses?|repl(?:y|ies)) to\b/gi, '$1 upon'],
  [/\b(?:tears? down|drops?|ends?) the connection/gi, 'closes the connection'],
  [/\bleaves? (?:out|(.{1,40}?) out of)\b|\bomits?\b/gi, 'does not send $1 in'],
  [/\b(?:several|multiple)\b(?! of)/g, 'more than one'],
  [/\bbetween (\d+) and (\d+) (\w+)/g, 'at least $1 $3 and at most $2 $3'],
];

/** One wording for what can be put in several ways: "doesn't", "prior to", "leaves it out". */
export function reworded(text: string): string {
  return REWORDINGS.reduce((result, [from, to]) => result.replace(from, to), text).replace(/ {2,}/g, ' ');
}
