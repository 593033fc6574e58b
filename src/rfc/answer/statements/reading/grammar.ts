/** Finds the main verb of a clause, past relative clauses and the nouns that look like verbs. */
import { isPartyNoun } from '../../../language/clauses/parties';
import { isBaseVerb, isPastParticiple } from '../../../language/clauses/verbs';
import {
  DETERMINERS,
  isPlural,
  PREPOSITIONS,
  PRONOUNS,
  RELATIVES,
  singular,
} from '../../../language/clauses/words';
import { stem, wordSet } from '../../../language/terms';
import { actOf } from './acts';
import { type Token, wordAt } from './tokens';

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

function precedesVerb(tokens: Token[], at: number): boolean {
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

/** It agrees with the word before it: "the server sends", "frames carry", "our client pads". */
function isFinite(tokens: Token[], at: number): boolean {
  const [before, word, after] = [wordAt(tokens, at - 1), wordAt(tokens, at), wordAt(tokens, at + 1)];
  if (AUXILIARIES.has(word) || word === 'never' || word === 'have' || word === 'has') return true;
  if (AUXILIARIES.has(after) || after === 'have' || after === 'has' || tokens[at]?.text !== word)
    return false;
  if (DETERMINERS.has(wordAt(tokens, at - 2)) && before === 'first') return false;
  if (LEADS_TO_VERB.has(before) || before.endsWith('ly'))
    return before !== 'to' && (mayBeVerb(tokens, at) || isPlural(word));
  // "unknown settings identifiers are ignored"
  if (
    word.endsWith('ings') ||
    (AUXILIARIES.has(wordAt(tokens, at + 2)) && (isPlural(after) || after === 'unknown'))
  )
    return false;
  if (!isPlural(word))
    return (
      (isPlural(before) || (isPartyNoun(before) && Boolean(actOf(word)))) &&
      mayBeVerb(tokens, at) &&
      !/(?:ed|ing)$/.test(word)
    );
  const bareVerbFollows = mayBeVerb(tokens, at + 1) && isBaseVerb(after) && !isPartyNoun(before);
  return (mayBeVerb(tokens, at) || isPartyNoun(before)) && !bareVerbFollows;
}

/** The clause without "that never arrived" and "we send", whose verbs and negations are not its own. */
export function mainLine(tokens: Token[]): Token[] {
  const line: Token[] = [];
  let relative: 'no' | 'open' | 'at its verb' = 'no';
  tokens.forEach((token, at) => {
    const { word } = token;
    if (at > 0 && (RELATIVES.has(word) || word === 'where')) relative = 'open';
    else if (
      at > 1 &&
      relative === 'no' &&
      PRONOUNS.has(word) &&
      word !== 'it' &&
      tokens[at - 1]?.parts.length
    )
      relative = 'at its verb';
    else if (relative === 'no' && !(word === 'no' && line.at(-1) !== tokens[at - 1])) line.push(token);
    else if (relative === 'no') return;
    else if (AUXILIARIES.has(word) || NEGATORS.has(word) || PRONOUNS.has(word)) relative = 'at its verb';
    else if (relative === 'open' ? mayBeVerb(tokens, at) : !precedesVerb(tokens, at)) relative = 'no';
  });
  return line;
}

/** Where the verb that says what is done stands, or -1. */
export function verbPlace(line: Token[], startsWithVerb: boolean): number {
  const opener = startsWithVerb
    ? 0
    : line.findIndex(({ word }, at) => (at === 0 ? PRONOUNS.has(word) : isFinite(line, at)));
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
