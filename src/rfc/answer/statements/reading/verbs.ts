/** From the clause reader's finite verb to the verb that says what is done: "send" in "is never able to send". */
import { wordAt } from '../../../language/clauses/tokens';
import { isBaseVerb, isPastParticiple, mainVerb } from '../../../language/clauses/verbs';
import { DETERMINERS, isPlural, PREPOSITIONS, PRONOUNS, singular } from '../../../language/clauses/words';
import { stem, wordSet } from '../../../language/terms';
import { actOf } from './acts';
import type { Token } from './tokens';

const NEGATORS = wordSet('not never no nothing neither nor');
const AUXILIARIES = wordSet(
  'is are was were be been being do does did will would can could may might must shall should',
);
/** Between a subject and its verb: "we always drop", "be able to parse", "choose to send". */
const LEADS_TO_VERB = wordSet(
  'also always instead just still then first only even ever either each all able prepared ready willing to',
);
const TAKES_INFINITIVE = /^(?:attempts?|try|tries|needs?|chooses?|bothers?|ha(?:ve|s)|continues?)$/;

/** "NO" is a reply of IMAP's. */
export function isNegator({ word, text }: Token): boolean {
  return NEGATORS.has(word) && text !== 'NO';
}

export function isAuxiliary(word: string): boolean {
  return AUXILIARIES.has(word);
}

export function precedesVerb(tokens: Token[], at: number): boolean {
  const word = wordAt(tokens, at);
  if (TAKES_INFINITIVE.test(word) && wordAt(tokens, at + 1) === 'to') return true;
  if (PRONOUNS.has(word) || AUXILIARIES.has(word) || NEGATORS.has(word) || LEADS_TO_VERB.has(word))
    return true;
  return (word.endsWith('ly') && !isBaseVerb(word)) || !/^[\p{L}\p{N}]{2}/u.test(word);
}

/** By its form and the word before it: "Close" in "a Close frame" and "set" in "the set" are not. */
function mayBeVerb(tokens: Token[], at: number): boolean {
  const { word = '', text } = tokens[at] ?? {};
  const before = wordAt(tokens, at - 1);
  if (
    text !== word ||
    (DETERMINERS.has(before) && before !== 'that') ||
    PREPOSITIONS.has(before) ||
    before === 'our'
  )
    return false;
  return Boolean(actOf(word)) || isBaseVerb(singular(word)) || isPastParticiple(word);
}

/** Where the verb that says what is done stands, or -1. */
export function verbPlace(line: Token[], startsWithVerb: boolean): number {
  let opener = startsWithVerb || PRONOUNS.has(wordAt(line, 0)) ? 0 : mainVerb(line);
  // The clause reader passes over a verb that may be a noun, but a statement has to have one.
  if (opener < 0)
    opener = line.findIndex(
      ({ word }, at) => at > 0 && isPlural(word) !== isPlural(wordAt(line, at - 1)) && mayBeVerb(line, at),
    );
  if (opener < 0) return -1;
  const place = line.findIndex((_, at) => at >= opener && !precedesVerb(line, at));
  // "keeps sending", "skips checking": after the first, the second verb says what is done.
  return stem(wordAt(line, place)) === 'keep' && wordAt(line, place + 1).endsWith('ing') ? place + 1 : place;
}

/** Whether a verb follows "and" or a comma: "and silently drops it", but not "and trailing commas". */
export function opensPredicate(tokens: Token[], at: number): boolean {
  const token = tokens[at];
  if (!token) return false;
  if (isNegator(token) || PRONOUNS.has(token.word) || AUXILIARIES.has(token.word)) return true;
  const place = precedesVerb(tokens, at) && token.word !== 'to' ? at + 1 : at;
  return (
    mayBeVerb(tokens, place) &&
    Boolean(actOf(wordAt(tokens, place))) &&
    !wordAt(tokens, place).endsWith('ing')
  );
}
