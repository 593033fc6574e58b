/** Tells verbs from nouns, by the verbs that RFCs commonly put after a keyword and by their neighbours. */
import { startsWithModal } from '../keywords';
import { wordSet } from '../terms';
import { isPartyNoun } from './parties';
import { BRACKET, type Token, wordAt } from './tokens';
import {
  ARTICLES,
  CONJUNCTIONS,
  DETERMINERS,
  isAdverb,
  isContent,
  isPlural,
  PRONOUNS,
  RELATIVES,
  singular,
  SUBORDINATORS,
} from './words';

export const COPULAS = wordSet('is are was were be been being remains remain becomes become');
const AUXILIARIES = wordSet(`
  is are was were has have had does do did can cannot could will would may might must shall should
  isn't aren't doesn't don't can't won't`);

const PLAIN_VERBS = wordSet(`
  be include send contain provide ignore generate allow respond implement choose follow discard appear treat
  reject perform specify ensure accept verify add make consider assume indicate conform remove take transmit
  define require continue apply advertise select fail validate carry create maintain assign terminate keep rely
  modify determine initiate try omit remain begin comply identify interpret authenticate insert enable negotiate
  recognize proceed receive avoid occur retain notify establish replace compare protect exceed utilize behave
  employ cease adhere meet evaluate describe decide compute retransmit encode inform exist alter enforce disable
  append wish precede give examine restrict produce prefer originate consist represent refer extend correspond
  satisfy refuse reflect publish obtain listen derive convert prevent elect cancel calculate allocate revoke
  operate expect communicate affect resend parse extract belong translate invalidate impose encapsulate configure
  reduce propagate prepare depend acknowledge resolve preserve manage introduce expire exclude differ detect deny
  become agree serve vary understand succeed retrieve submit enter decode encrypt decrypt deliver arrive want
  intend discover encounter know learn see get find mean imply happen complete close open convey emit
  lack involve consume redirect forward connect establish believe recommend suggest mandate permit go come skip`);

/** These are as often nouns: "the client requests a token", but "client requests MUST be signed". */
const NOUN_VERBS = wordSet(`
  use support set return check attempt process change match stop request log limit update issue start wait retry
  store reply copy act report register abort result drop default state cause sign record supply offer clear delete
  increment handle cache place delay reset point pass mark reuse present join monitor list display increase echo
  trigger map signal reference run hold cover write query filter end share release relay read need note
  control contact accept answer host move name call work fall look serve turn`);

const IRREGULAR_PARTICIPLES = wordSet(`
  sent set made given taken chosen known kept held built written found seen shown left lost put read reset
  understood bound drawn done run split thrown torn meant met hidden broken unset resent withdrawn overridden`);

/** What a thing does, as against what a party does: "the request MUST contain". */
const STATIVE_VERBS = wordSet(`
  be contain appear consist match equal exceed occur correspond remain have carry begin start end precede refer
  point exist expire fit lie belong conform represent identify differ result cause apply reflect describe default change vary persist`);

/** "be prepared to" and the like are said of a party. */
const ABILITIES = wordSet(
  'prepared able capable ready aware careful configurable willing liberal conservative',
);

const MAX_SUBJECT_WORDS = 8;

export function isBaseVerb(word: string): boolean {
  return PLAIN_VERBS.has(word) || NOUN_VERBS.has(word) || word === 'have' || word === 'do';
}

export function isPastParticiple(word: string): boolean {
  return IRREGULAR_PARTICIPLES.has(word) || (word.length > 3 && word.endsWith('ed') && !word.endsWith('eed'));
}

export function isPresentParticiple(word: string): boolean {
  return word.length > 4 && word.endsWith('ing') && !/(?:string|thing|during|padding)$/.test(word);
}

/** Whether an action takes a party for its subject: "close the stream", but not "be zero". */
export function needsParty(action: Token[]): boolean {
  const words = action.filter(({ word }) => !isAdverb(word));
  const verb = wordAt(words, 0);
  return verb === 'be' ? ABILITIES.has(wordAt(words, 1)) : verb !== '' && !STATIVE_VERBS.has(verb);
}

/** "It MUST be possible to…", "it MAY be useful for…", "it MAY be noted that…" */
const IMPERSONAL =
  /^be (?:\S+ that|(?!(?:sent|present|equivalent|available|different) )\S*(?:ble|ful|ial|ary|ate|ent|ous) (?:to|for))(?: |$)/;

/** The "it" of this action stands for nothing. */
export function isImpersonal(action: Token[]): boolean {
  const words = action.map((token) => token.word).filter((word) => !isAdverb(word));
  return IMPERSONAL.test(words.join(' ')) && !needsParty(action);
}

/** The nearest word before this one, past adverbs and brackets. */
function wordBefore(tokens: Token[], index: number): string {
  let at = index - 1;
  while (wordAt(tokens, at) === BRACKET || isAdverb(wordAt(tokens, at))) at--;
  return at >= index - 3 ? wordAt(tokens, at) : '';
}

export function isFiniteVerb(tokens: Token[], index: number): boolean {
  const { word, text } = tokens[index] as Token;
  if (AUXILIARIES.has(word))
    return word === text ? wordBefore(tokens, index) !== 'to' : startsWithModal(text);
  const base = singular(word);
  const isPast = isPastParticiple(word);
  // A verb that is not listed shows by its ending and its object: "a server throttles the client".
  const isUnlisted =
    base !== word && ARTICLES.has(wordAt(tokens, index + 1)) && isPartyNoun(wordAt(tokens, index - 1));
  if (word !== text || !(isPast || isUnlisted || isBaseVerb(base))) return false;

  const before = wordBefore(tokens, index);
  const after = wordAt(tokens, index + 1);
  if (before === 'this') return base !== word;
  if (PRONOUNS.has(before) || RELATIVES.has(before)) return before !== 'whose';
  if (!isContent(before) || AUXILIARIES.has(before)) return false;
  const takesObject = DETERMINERS.has(after) || after === 'it' || after === 'them';
  // "the server sent a frame", but "frames sent by the server"
  if (isPast) return takesObject;
  // "values to be added require review": the plural may stand some words back.
  const followsPlural = PLAIN_VERBS.has(base)
    ? tokens.slice(Math.max(index - MAX_SUBJECT_WORDS, 0), index).some((token) => isPlural(token.word))
    : isPlural(before) && takesObject;
  if (base === word) return after !== '' && followsPlural;
  if (PLAIN_VERBS.has(base) || takesObject || (base === 'need' && after === 'to')) return true;
  return isPartyNoun(before) && (after === 'to' || (isContent(after) && !isVerbForm(after)));
}

function isVerbForm(word: string): boolean {
  return AUXILIARIES.has(word) || isPastParticiple(word) || isPresentParticiple(word);
}

/** The index of the verb of the main clause, past those of relative clauses; -1 in a bare noun phrase. */
export function mainVerbIndex(tokens: Token[]): number {
  let openClauses = 0;
  for (let at = 1; at < tokens.length; at++) {
    const word = wordAt(tokens, at);
    const before = wordAt(tokens, at - 1);
    // "frames that arrive", "frames it receives"
    const isContact =
      PRONOUNS.has(word) &&
      (isContent(before) ? !isVerbForm(before) : /^(?:than|as|before|after|until)$/.test(before));
    if (RELATIVES.has(word) || SUBORDINATORS.has(word) || isContact) {
      if (word !== 'that' || isContent(before) || CONJUNCTIONS.has(before)) openClauses++;
    } else if (isFiniteVerb(tokens, at)) {
      const previous = wordBefore(tokens, at);
      if (CONJUNCTIONS.has(previous) || AUXILIARIES.has(previous)) continue;
      if (openClauses-- === 0) return at;
    }
  }
  return -1;
}
