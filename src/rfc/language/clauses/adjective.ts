/** REQUIRED, RECOMMENDED and OPTIONAL are adjectives, and build their clauses in other ways than MUST does. */
import { nounPhraseAt } from './noun-phrase';
import { isAdjunct } from './opening';
import { isPartyNoun } from './parties';
import { lastWord, type Token, wordAt } from './tokens';
import { COPULAS, isBaseVerb, isFiniteVerb } from './verbs';
import { DETERMINERS, isAdverb, isContent, isPlural, PRONOUNS, RELATIVES, singular } from './words';

interface AdjectiveClause {
  /** Absent where the subject stands before the keyword, as that of a MUST does. */
  subject?: Token[];
  /** The action, and what follows it. */
  rest: Token[];
}

/** "that the server send it": the verb is a subjunctive, which looks like no finite verb. */
function thatClause(tokens: Token[]): AdjectiveClause {
  let verb = tokens.findIndex(({ word, text }, at) => {
    const before = wordAt(tokens, at - 1);
    if (at === 0 || word !== text) return false;
    if (word === 'be' || word === 'not' || isFiniteVerb(tokens, at)) return !RELATIVES.has(before);
    const followsName = isPlural(before) || isPartyNoun(before) || PRONOUNS.has(before);
    const takesObject = isContent(before) && DETERMINERS.has(wordAt(tokens, at + 1));
    return isBaseVerb(singular(word))
      ? followsName || takesObject
      : isPartyNoun(before) && (isAdverb(word) || (isContent(word) && takesObject && !word.endsWith('ing')));
  });
  if (verb < 0 || isAdjunct(tokens)) return { subject: [], rest: tokens };
  while (verb > 1 && isAdverb(wordAt(tokens, verb - 1))) verb--;
  return { subject: tokens.slice(0, verb), rest: tokens.slice(verb) };
}

export function readAdjective(before: Token[], after: Token[]): AdjectiveClause {
  const words = before.slice(-5).filter(({ word }) => !isAdverb(word));
  const [first, last] = [wordAt(after, 0), lastWord(words)];
  const to = after.findIndex(({ word }) => word === 'to');
  const isImpersonal = words.at(-2)?.word === 'it' && COPULAS.has(last);

  // "It is RECOMMENDED that servers send it", "… for servers to send it", "… to send it"
  if (isImpersonal && first === 'that') return thatClause(after.slice(1));
  if (isImpersonal && first === 'for' && to > 0)
    return { subject: after.slice(1, to), rest: after.slice(to + 1) };
  if (isImpersonal && first === 'not' && to === 1) return { subject: [], rest: after };
  // "Servers are REQUIRED to send it"
  if (to === 0 && COPULAS.has(last)) return { subject: isImpersonal ? [] : undefined, rest: after.slice(1) };
  // "an OPTIONAL comment", "The RECOMMENDED value is 5"
  if (!COPULAS.has(last) && isContent(first) && after[0]?.spaced)
    return { subject: nounPhraseAt(after, 0), rest: [] };
  // "The field is REQUIRED if it is set": a condition, but no action.
  const tail = after.findIndex(({ word }) => /^(?:if|when|whenever|unless|except)$/.test(word));
  return { rest: tail < 0 || tail > 4 ? [] : after.slice(tail) };
}
