/** Reads the words after a keyword: the action, and the condition or exception that follows it. */
import { wordSet } from '../terms';
import { type Circumstance, frontedCircumstances, type Opener, openerAt } from './circumstances';
import { BRACKET, chunksOf, isMark, type Token, tokenize, trimMarks, wordAt } from './tokens';
import { isBaseVerb, isPastParticiple, mainVerbIndex } from './verbs';
import { CONJUNCTIONS, isAdverb, isContent, opensNounPhrase } from './words';

interface Predicate {
  circumstances: Circumstance[];
  action: Token[];
}

/** After these, "if" or "when" opens no condition: "check if", "even when", "as if". */
const NO_CONDITION_AFTER = wordSet(`
  even as check determine see verify know decide indicate test detect ask specify time times of about on
  especially particularly including e.g. example than`);
const REASONS = wordSet('since because although though whereas so thus hence therefore otherwise');
const LINKS = wordSet(`
  which that who then thus therefore also instead however while whereas although though since because where is are`);

/** ", because it is old"; ", and the peer will retry": what follows is no longer the rule. */
function startsComment(chunk: Token[], isInCondition: boolean): boolean {
  const first = wordAt(chunk, 0);
  const second = wordAt(chunk, 1);
  if (REASONS.has(first)) return second !== 'long';
  if (first === 'in' && second === 'which') return wordAt(chunk, 2) === 'case';
  const links =
    first === 'as'
      ? !isPastParticiple(second) && !isAdverb(second) && (isContent(second) || opensNounPhrase(second))
      : CONJUNCTIONS.has(first) && opensNounPhrase(second) && !isInCondition;
  return links && mainVerbIndex(chunk.slice(1)) >= 0;
}

function withoutComment(tokens: Token[]): Token[] {
  let length = 0;
  let isInCondition = false;
  for (const chunk of chunksOf(tokens)) {
    if (length > 0 && startsComment(chunk, isInCondition)) break;
    length += chunk.length;
    isInCondition ||= length < tokens.length && chunk.some((_, at) => openerAt(chunk, at));
  }
  const kept = tokens.slice(0, length);
  const end = kept.findIndex(
    ({ word }, at) =>
      at > 0 && word === 'because' && wordAt(kept, at + 1) !== 'of' && !isAdverb(wordAt(kept, at - 1)),
  );
  return end < 0 ? kept : kept.slice(0, end);
}

/** The action goes on after its condition: "send A if it is set, and send B", "A, if any, to the peer". */
function resumesAction(clause: Token[], isSetOff: boolean): boolean {
  const comma = clause.findIndex(({ word }) => word === ',');
  if (isSetOff && comma >= 0 && comma <= 3) return true;
  return clause.some(
    ({ word }, at) =>
      (word === 'otherwise' && CONJUNCTIONS.has(wordAt(clause, at - 1))) ||
      (word === ',' && CONJUNCTIONS.has(wordAt(clause, at + 1)) && isBaseVerb(wordAt(clause, at + 2))),
  );
}

/** Without the "and", "but" or "which" that leads on to the next keyword's clause. */
function withoutLink(tokens: Token[]): Token[] {
  const isLink = (word: string): boolean => CONJUNCTIONS.has(word) || isMark(word) || LINKS.has(word);
  return tokens.slice(0, tokens.findLastIndex(({ word }) => !isLink(word)) + 1);
}

export function readPredicate(after: Token[], isCutShort: boolean): Predicate {
  let tokens = isCutShort ? withoutLink(after) : after;
  let aside: Circumstance[] = [];
  // "MUST, if it is able, send"
  if (wordAt(tokens, 0) === ',') {
    const close = tokens.findIndex(({ word }, at) => at > 0 && word === ',');
    aside = frontedCircumstances(tokens.slice(1, close + 1));
    tokens = tokens.slice(close + 1);
  }
  // "SHOULD (SHLD-3) send"
  if (wordAt(tokens, 0) === BRACKET) tokens = tokens.slice(1);
  const { action, circumstances } = splitCircumstances(trimMarks(withoutComment(tokens)));
  // "MUST send it (unless it is empty)"
  for (const { word, text } of action)
    if (word === BRACKET && /^\((?:unless|except) /.test(text))
      circumstances.push(...frontedCircumstances(tokenize(text.slice(1, -1))));
  return { circumstances: aside.concat(circumstances), action };
}

function splitCircumstances(tokens: Token[]): Predicate {
  const openers: Opener[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const opener = openerAt(tokens, at);
    if (!opener) continue;
    const before = wordAt(tokens, at - 1);
    const isInside = before === 'except' || (before === 'only' && wordAt(tokens, at - 2) === 'and');
    if (!isInside && !NO_CONDITION_AFTER.has(before)) openers.push(opener);
  }
  // "if A or if B" is one condition; "X if A and Y if B" is two rules, which no field can hold.
  const distinct = openers.filter(
    ({ kind, at }, index) => kind !== openers[index - 1]?.kind || !CONJUNCTIONS.has(wordAt(tokens, at - 1)),
  );
  const circumstances: Circumstance[] = [];
  for (const { kind, skip, at } of distinct) {
    const clause = tokens.slice(at + skip, distinct[circumstances.length + 1]?.at);
    if (kind === circumstances.at(-1)?.kind || resumesAction(clause, wordAt(tokens, at - 1) === ','))
      return { circumstances: [], action: tokens };
    circumstances.push({ kind, tokens: clause });
  }
  // "MAY do so only if" forbids it otherwise, so the action keeps those words.
  const first = distinct.at(0);
  const keepsAll =
    first?.kind === 'condition' && tokens.slice(0, first.at + first.skip).some(({ word }) => word === 'only');
  return { circumstances, action: keepsAll ? tokens : withoutLink(tokens.slice(0, first?.at)) };
}
