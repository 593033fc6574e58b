/** REQUIRED, RECOMMENDED and OPTIONAL are adjectives, and build their clauses in other ways than MUST does. */
import { nounPhraseAt } from './noun-phrase';
import { isPartyNoun } from './parties';
import { BRACKET, type Token, wordAt } from './tokens';
import { COPULAS, isBaseVerb, isFiniteVerb } from './verbs';
import { ARTICLES, DETERMINERS, isAdverb, isContent, isPlural, PRONOUNS, RELATIVES, singular } from './words';

interface AdjectiveClause {
  /** Absent where the subject stands before the keyword, as that of a MUST does. */
  subject?: Token[];
  /** What stands between "that" and the subject. */
  front?: Token[];
  /** The action, and what follows it. */
  rest: Token[];
}

/** The verb of "that the server send it": a subjunctive, which looks like no finite verb. */
function verbAfterThat(tokens: Token[]): number {
  let openClauses = 0;
  return tokens.findIndex(({ word, text }, at) => {
    const before = wordAt(tokens, at - 1);
    if (RELATIVES.has(word)) openClauses++;
    if (at === 0 || word !== text) return false;
    if (isFiniteVerb(tokens, at) && openClauses-- > 0) return false;
    if (!isContent(before) && !PRONOUNS.has(before) && before !== 'this') return false;
    const followsName = isPlural(before) || isPartyNoun(before) || PRONOUNS.has(before);
    if (word === 'be' || word === 'not' || isFiniteVerb(tokens, at)) return true;
    if (isBaseVerb(singular(word))) return followsName || DETERMINERS.has(wordAt(tokens, at + 1));
    return (
      isPartyNoun(before) && (isAdverb(word) || (isContent(word) && DETERMINERS.has(wordAt(tokens, at + 1))))
    );
  });
}

/** "that, if it is set, the server send it" */
function thatClause(tokens: Token[]): AdjectiveClause {
  const isFronted = /^(?:,|if|when|in|for)$/.test(wordAt(tokens, 0));
  const start = isFronted ? tokens.findIndex(({ word }, at) => at > 0 && word === ',') + 1 : 0;
  const clause = tokens.slice(start);
  let verb = isFronted && start === 0 ? -1 : verbAfterThat(clause);
  if (verb < 0) return { subject: [], rest: tokens };
  while (verb > 1 && isAdverb(wordAt(clause, verb - 1))) verb--;
  return { subject: clause.slice(0, verb), front: tokens.slice(0, start), rest: clause.slice(verb) };
}

export function readAdjective(before: Token[], after: Token[]): AdjectiveClause {
  const words = before
    .slice(-5)
    .map((token) => token.word)
    .filter((word) => !isAdverb(word));
  const next = wordAt(after, 0) === BRACKET ? after.slice(1) : after;
  const [first, last] = [wordAt(next, 0), words.at(-1) ?? ''];
  const to = next.findIndex(({ word }) => word === 'to');
  const isImpersonal = (words.at(-2) === 'it' && COPULAS.has(last)) || last === "it's";

  // "It is RECOMMENDED that servers send it", "… for servers to send it", "… to send it"
  if (first === 'that' && (isImpersonal || !isContent(last))) return thatClause(next.slice(1));
  if (isImpersonal && first === 'for' && to > 0)
    return { subject: next.slice(1, to), rest: next.slice(to + 1) };
  if (isImpersonal && first === 'to') return { subject: [], rest: next.slice(1) };
  if (isImpersonal && first === 'not' && to === 1) return { subject: [], rest: next };
  // "Servers are REQUIRED to send it"
  if (first === 'to' && COPULAS.has(last)) return { rest: next.slice(1) };
  // "an OPTIONAL comment", "The RECOMMENDED value is 5"
  const describesNext =
    ARTICLES.has(last) || (!COPULAS.has(last) && isContent(first) && !/^[A-Z][a-z]*$/.test(last));
  if (describesNext && isContent(first) && next[0]?.spaced)
    return { subject: nounPhraseAt(next, 0), rest: [] };
  // "The field is REQUIRED if it is set": a condition, but no action.
  const tail = next.findIndex(({ word }) => /^(?:if|when|whenever|unless|except|\.)$/.test(word));
  return { rest: tail < 0 || wordAt(next, tail) === '.' || tail > 4 ? [] : next.slice(tail) };
}
