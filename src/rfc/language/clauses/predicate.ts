/** Reads the words after a keyword: the action, and the condition or exception that follows it. */
import { wordSet } from '../terms';
import {
  type Circumstances,
  frontedCircumstances,
  joinCircumstances,
  type Opener,
  openerAt,
} from './circumstances';
import { BRACKET, chunksOf, isMark, printed, type Token, tokenize, trimMarks, wordAt } from './tokens';
import { isBaseVerb, isPastParticiple, mainVerbIndex } from './verbs';
import { CONJUNCTIONS, isAdverb, isContent, opensNounPhrase } from './words';

interface Predicate extends Circumstances {
  action: Token[];
}

/** After these, "if" or "when" opens no condition: "check if", "even when", "as if". */
const NO_CONDITION_AFTER = wordSet(`
  even as check determine see verify know decide indicate test detect ask specify time times of about on
  especially particularly including e.g. example than`);
const REASONS = wordSet('since because although though whereas so thus hence therefore otherwise');

/** ", because it is old"; ", and the peer will retry": what follows is no longer the rule. */
function startsComment(chunk: Token[], isInCondition: boolean): boolean {
  const [first, second] = [wordAt(chunk, 0), wordAt(chunk, 1)];
  if (REASONS.has(first)) return second !== 'long';
  if (first === 'in' && second === 'which') return wordAt(chunk, 2) === 'case';
  const links =
    first === 'as'
      ? !isPastParticiple(second) && !isAdverb(second) && (isContent(second) || opensNounPhrase(second))
      : CONJUNCTIONS.has(first) && opensNounPhrase(second) && !isInCondition;
  return links && mainVerbIndex(chunk.slice(1)) >= 0;
}

function withoutComment(tokens: Token[]): Token[] {
  const chunks = chunksOf(tokens);
  const condition = chunks.slice(0, -1).findIndex((chunk) => chunk.some((_, at) => openerAt(chunk, at)));
  const comment = chunks.findIndex(
    (chunk, at) => at > 0 && startsComment(chunk, condition >= 0 && condition < at),
  );
  const kept = comment < 0 ? tokens : chunks.slice(0, comment).flat();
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
  const isLink = (word: string): boolean =>
    CONJUNCTIONS.has(word) ||
    isMark(word) ||
    /^(?:which|that|who|then|thus|therefore|also|instead|however|while|whereas|although|though|since|because|where|is|are)$/.test(
      word,
    );
  return tokens.slice(0, tokens.findLastIndex(({ word }) => !isLink(word)) + 1);
}

export function readPredicate(after: Token[], isCutShort: boolean): Predicate {
  let tokens = isCutShort ? withoutLink(after) : after;
  let aside: Circumstances | undefined;
  // "MUST, if it is able, send"
  if (wordAt(tokens, 0) === ',') {
    const close = tokens.findIndex(({ word }, at) => at > 0 && word === ',');
    aside = frontedCircumstances(tokens.slice(1, close + 1));
    tokens = tokens.slice(close + 1);
  }
  // "SHOULD (SHLD-3) send"
  if (wordAt(tokens, 0) === BRACKET) tokens = tokens.slice(1);
  tokens = trimMarks(withoutComment(tokens));
  const { action, ...trailing } = splitCircumstances(tokens);
  // "MUST send it (unless it is empty)"
  const bracketed = action
    .filter(({ text }) => /^\((?:unless|except) /.test(text))
    .map(({ text }) => frontedCircumstances(tokenize(text.slice(1, -1))));
  return { action, ...joinCircumstances(aside, trailing, ...bracketed) };
}

function splitCircumstances(tokens: Token[]): Predicate {
  const predicate: Predicate = { action: tokens, conditions: [], exceptions: [] };
  const openers: (Opener & { at: number })[] = [];
  for (const at of tokens.keys()) {
    const before = wordAt(tokens, at - 1);
    const isInside = before === 'except' || (before === 'only' && wordAt(tokens, at - 2) === 'and');
    const opener = isInside || NO_CONDITION_AFTER.has(before) ? undefined : openerAt(tokens, at);
    if (opener) openers.push({ ...opener, at });
  }
  // "if A or if B" is one condition; "X if A and Y if B" is two rules, which no field can hold.
  const distinct = openers.filter(
    ({ kind, at }, index) => kind !== openers[index - 1]?.kind || !CONJUNCTIONS.has(wordAt(tokens, at - 1)),
  );
  if (distinct.some(({ kind }, index) => kind === distinct[index - 1]?.kind)) return predicate;

  let keepsAll = false;
  for (const [index, { kind, skip, at }] of distinct.entries()) {
    const clause = tokens.slice(at + skip, distinct[index + 1]?.at);
    if (resumesAction(clause, wordAt(tokens, at - 1) === ','))
      return { action: tokens, conditions: [], exceptions: [] };
    predicate[kind].push(printed(clause));
    // "MAY do so only if" forbids it otherwise, so the action keeps those words.
    keepsAll ||=
      index === 0 && tokens.slice(0, at + skip).some(({ word }) => word === 'only') && kind === 'conditions';
  }
  return { ...predicate, action: keepsAll ? tokens : withoutLink(tokens.slice(0, distinct[0]?.at)) };
}
