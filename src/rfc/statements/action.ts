/** What a statement says is done, or a rule says is to be done: one form for both. */
import { INTERMEDIARIES, isPartyNoun } from '../language/clauses/parties';
import { printed, type Token, wordAt } from '../language/clauses/tokens';
import { COPULAS, isPastParticiple } from '../language/clauses/verbs';
import { isAdverb, singular } from '../language/clauses/words';
import { type Detail, detailsOf } from './details';
import { keyOf } from './vocabulary';

export interface Action {
  /** The key of its verb. */
  act: string;
  isNegated: boolean;
  /** Its verb is "respond" or the like, so what it sends is a response. */
  isReply: boolean;
  details: Detail[];
}

/** With the word after it, what only leads to the verb: "does not have to [send]", "keeps [sending]". */
const AUXILIARY =
  /^(?:(?:do|does|can|will|must|shall|should|may|need|to) |(?:ha(?:ve|s)|attempts?) (?:to|been)$|keeps? \w+ing$)/;
/** "answers with a 400", "treats it as a connection error", "closes the connection" */
const FAILURES: [RegExp, RegExp][] = [
  [/^(?:respond|reject)$/, /^(?:.*\bwith )?(?:an? )?(?:http )?[45]\d\d\b/],
  [/^(?:treat|close|reset|send|respond|result|reject)$/, /(?:\b|_)(?:error|alert)\b/],
  [/^(?:close|fail)$/, /^(?:with|the (?:\w+ )?(?:connection|handshake))/],
];

/** @param thing The subject, unless that is a party. */
export function readAction(thing: Token[], predicate: Token[]): Action {
  const at = predicate.findIndex(
    ({ word }, index) =>
      !AUXILIARY.test(`${word} ${wordAt(predicate, index + 1)}`) && !COPULAS.has(word) && !isAdverb(word),
  );
  const [lead, verb] = [predicate.slice(0, Math.max(at, 0)), wordAt(predicate, at)];
  const hasCopula = lead.some(({ word }) => COPULAS.has(word));
  const isPassive = hasCopula && (isPastParticiple(verb) || verb === 'present');
  // "MUST NOT exceed 5" is "MUST NOT be more than 5".
  const isCopula = (hasCopula && !isPassive) || /^exceeds?$/.test(verb);
  const deniesObject = /^no (?!\w+ than)/.test(printed(predicate.slice(at + 1)));
  const rest = predicate.slice(at + Number(!isCopula) + Number(deniesObject));
  const words = printed(rest).toLowerCase();
  const isNot = ({ word }: Token): boolean => word === 'not' || word === 'never';

  let act = isCopula || (/^sets?$/.test(verb) && /\bto /.test(words)) ? 'be' : keyOf(verb);
  const isReply = act === 'respond';
  // In "answers a Ping with a Pong", the Pong is what is sent.
  const reply = isReply ? rest.findIndex(({ word }) => word === 'with') : -1;
  const isDoneToSubject = (isPassive && reply < 0) || isCopula || /^(?:appear|occur)/.test(verb);
  const details = [
    ...detailsOf(thing, { isObject: isDoneToSubject }),
    ...detailsOf(lead.filter((each) => isAdverb(each.word) && !isNot(each))),
    ...detailsOf(rest.slice(0, reply + 1), { time: 'when' }),
    ...detailsOf(rest.slice(reply + 1), {
      isObject: !isDoneToSubject && (reply >= 0 || !words.startsWith('to ')),
    }),
  ];
  // What a message has was sent; what a party has was not.
  const isSent =
    /^(?:respond|set|present)$/.test(act) ||
    (act === 'contain' && (thing.length > 0 || !verb.startsWith('ha')));
  if (isSent) act = 'send';
  const fails = FAILURES.some(
    ([verbs, object]) => verbs.test(isReply ? 'respond' : act) && object.test(words),
  );
  if (fails) act = 'fail';
  return { act, isReply, isNegated: (lead.filter(isNot).length + Number(deniesObject)) % 2 === 1, details };
}

/** What narrows a party beyond its role and its protocol: "lite" in "a lite ICE agent". A proxy is never just "we". */
export function kindOfParty(name: Token[], roles: string[]): Detail[] {
  return detailsOf(name).filter(({ text }) => {
    const word = singular(text.toLowerCase());
    const isPlain = (isPartyNoun(word) && !INTERMEDIARIES.has(word)) || /^[A-Z][A-Z\d]+s?$/.test(text);
    return !isPlain && !roles.join(' ').includes(word);
  });
}
