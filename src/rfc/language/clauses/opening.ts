/** Finds the subject in the words before a verb. */
import { wordSet } from '../terms';
import { headOf, lastNounPhrase, splitNounPhrase } from './noun-phrase';
import { isPartyNoun } from './parties';
import { BRACKET, chunksOf, isMark, isRemark, lastWord, type Token, trimMarks, wordAt } from './tokens';
import {
  COPULAS,
  isBaseVerb,
  isFiniteVerb,
  isPastParticiple,
  isPresentParticiple,
  mainVerbIndex,
} from './verbs';
import {
  CONJUNCTIONS,
  DETERMINERS,
  isAdverb,
  isContent,
  opensNounPhrase,
  PREPOSITIONS,
  PRONOUNS,
  RELATIVES,
  singular,
  SUBORDINATORS,
} from './words';

export interface Opening {
  /**
   * own: "the server MUST"; shared: "… and MUST"; relative: "a token, which MUST";
   * none: no subject stands there, or where it starts cannot be told.
   */
  kind: 'own' | 'shared' | 'relative' | 'none';
  subject: Token[];
  /** What comes before the subject, earlier clauses included. */
  front: Token[];
  /** What stands between the subject and its verb: "a server[, if it is busy,] MAY". */
  aside: Token[];
}

const ADJUNCT_OPENERS = wordSet('given based assuming provided depending including using following note');
const CLAUSE_LINKS = wordSet(
  'because since although though while whereas where then thus therefore hence otherwise',
);

function isLink(word: string): boolean {
  return CONJUNCTIONS.has(word) || (isAdverb(word) && word !== 'both' && word !== 'only') || word === BRACKET;
}

export function skipLinks(tokens: Token[]): Token[] {
  const start = tokens.findIndex(({ word }) => !isLink(word));
  return start < 0 ? [] : tokens.slice(start);
}

/** A chunk that cannot be a subject: "if it is set", "in that case", "when sending". */
export function isAdjunct(chunk: Token[]): boolean {
  const words = trimMarks(skipLinks(chunk));
  const first = wordAt(words, 0);
  const second = wordAt(words, 1);
  if (first === 'at' && (second === 'least' || second === 'most')) return false;
  if (first === '' || SUBORDINATORS.has(first) || PREPOSITIONS.has(first) || ADJUNCT_OPENERS.has(first))
    return true;
  if (first === 'that') return second === 'is';
  if (first === 'such') return PREPOSITIONS.has(second);
  return RELATIVES.has(first);
}

/** "If the bit is set [the server]": a phrase that follows a complete one, with no comma between. */
function subjectAfterAdjunct(chunk: Token[]): number {
  // "…, since the peer MUST"
  if (CLAUSE_LINKS.has(wordAt(chunk, 0)) && mainVerbIndex(chunk.slice(1)) < 0) return 1;
  const then = chunk.findLastIndex(({ word }) => word === 'then');
  if (then > 0) return then + 1;
  const starts = ({ word }: Token, at: number): boolean =>
    at > 1 && opensNounPhrase(word) && isContent(wordAt(chunk, at - 1));
  const isObject = (at: number): boolean =>
    isFiniteVerb(chunk, at - 1) || isPresentParticiple(wordAt(chunk, at - 1));
  const free = chunk.findLastIndex((token, at) => starts(token, at) && !isObject(at));
  const start = free < 0 ? chunk.findLastIndex(starts) : free;
  return start < 0 && isPartyNoun(lastWord(chunk)) && chunk.length > 2 ? chunk.length - 1 : start;
}

/** Where the next clause starts, after a verb at `verb`: "it is sent [and] the peer", "means [that] servers". */
function nextClause(chunk: Token[], verb: number): number {
  let last = -1;
  for (let at = verb + 1; at < chunk.length - 1; at++) {
    const [before, word, after] = [wordAt(chunk, at - 1), wordAt(chunk, at), wordAt(chunk, at + 1)];
    // "… and a record containing a Foo or a Bar": that "or" is the subject's own.
    if (last >= 0 && at - last > 1 && isPresentParticiple(word) && opensNounPhrase(after)) break;
    if (RELATIVES.has(word)) {
      const isComplement =
        word === 'that' && isContent(after) ? !isFiniteVerb(chunk, at + 1) : opensNounPhrase(after);
      if (last >= 0) break;
      if (isComplement) return at + 1;
    } else if (CLAUSE_LINKS.has(word) && !isPastParticiple(after)) {
      return at + 1;
    } else if (CONJUNCTIONS.has(word)) {
      // "clients and servers" is one subject.
      const joinsParties = last >= 0 && isPartyNoun(before) && at - last <= 3;
      const isWeaker =
        last >= 0 && opensNounPhrase(wordAt(chunk, last)) && !opensNounPhrase(after) && !isLink(after);
      if (!joinsParties && !isWeaker) last = at + 1;
    }
  }
  return last;
}

/** "the rule that [all frames]": a clause that has begun and has no verb yet, so the keyword is its verb. */
function openClause(phrase: Token[]): number {
  const start =
    phrase.findLastIndex(({ word }) => word === 'that' || word === 'which' || word === 'where') + 1;
  const clause = phrase.slice(start);
  const first = wordAt(clause, 0);
  const opens = opensNounPhrase(first) || (isPartyNoun(first) && !isPartyNoun(wordAt(phrase, start - 2)));
  const isVerb = ({ word }: Token, at: number): boolean =>
    isFiniteVerb(clause, at) || (isBaseVerb(singular(word)) && at > 1);
  return start > 1 && opens && !clause.some(isVerb) ? start : 0;
}

function isNarrowedParty(phrase: Token[]): boolean {
  const { name, restriction } = splitNounPhrase(phrase);
  return restriction.length > 0 && isPartyNoun(headOf(name)) && mainVerbIndex(name) < 0;
}

const MAX_CLAUSES = 6;

/** The subject at the end of a chunk, past the adjuncts and whole clauses before it. */
export function subjectInChunk(chunk: Token[], startsInPredicate: boolean): Token[] {
  let rest = startsInPredicate ? chunk : skipLinks(chunk);
  for (let round = 0; round < MAX_CLAUSES && rest.length > 0; round++) {
    let start: number;
    if (startsInPredicate && round === 0) start = nextClause(rest, -1);
    else if (wordAt(rest, 1) === 'that' && /^(?:note|recall)$/.test(wordAt(rest, 0))) start = 2;
    else if (wordAt(rest, 0) === 'that' && opensNounPhrase(wordAt(rest, 1))) start = 1;
    else if (isAdjunct(rest)) start = subjectAfterAdjunct(rest);
    else if ((start = mainVerbIndex(rest)) >= 0) start = nextClause(rest, start);
    else if ((start = openClause(rest)) === 0) return rest;
    // The keyword needs a subject, so a verb with no clause after it belongs to a relative clause.
    if (start < 0)
      return !isAdjunct(rest) && (round > 0 || !startsInPredicate) && isNarrowedParty(rest) ? rest : [];
    rest = skipLinks(rest.slice(start));
  }
  return [];
}

/** The first chunk of a subject that holds commas: "[clients], proxies, and servers". */
function firstChunkOfList(chunks: Token[][], firstFree: number): number {
  const last = chunks.length - 1;
  const lastChunk = chunks[last] ?? [];
  const joins = lastChunk.some(({ word }) => word === 'and' || word === 'or');
  if (!joins || opensNounPhrase(wordAt(lastChunk, 0)) || PRONOUNS.has(wordAt(lastChunk, 1))) return last;
  let first = last;
  while (first > firstFree) {
    const chunk = chunks[first - 1] ?? [];
    if (isAdjunct(chunk) || CONJUNCTIONS.has(wordAt(chunk, 0)) || mainVerbIndex(chunk) >= 0) break;
    first--;
  }
  return first;
}

/** Without the adverbs, and the "is" of "is REQUIRED", that stand directly before the keyword. */
export function withoutVerbGroup(tokens: Token[]): Token[] {
  const isPart = (word: string, at: number): boolean =>
    isAdverb(word) || COPULAS.has(word) || isRemark(tokens, at);
  return tokens.slice(0, tokens.findLastIndex(({ word }, at) => !isPart(word, at)) + 1);
}

/**
 * Reads the words before a keyword.
 * @param afterKeyword They start in the predicate of an earlier keyword.
 */
export function readOpening(before: Token[], afterKeyword: boolean): Opening {
  const tokens = withoutVerbGroup(before);
  const chunks = chunksOf(tokens);
  const last = lastWord(tokens);
  const firstFree = afterKeyword ? 1 : 0;
  const opening = (kind: Opening['kind'], subject: Token[] = [], aside: Token[] = []): Opening => {
    const start = kind === 'own' && subject[0] ? tokens.indexOf(subject[0]) : tokens.length;
    return { kind, subject, front: tokens.slice(0, start), aside };
  };

  if (CONJUNCTIONS.has(last)) return opening('shared');
  if (RELATIVES.has(last)) return opening('relative', lastNounPhrase(tokens.slice(0, -1)));
  if (last === '' || isMark(last)) {
    // "A server, on receiving it, MUST"; "… and, if it is set, MUST"
    const at = chunks.findIndex((chunk, index) => index >= firstFree && !isAdjunct(chunk));
    if (at < 0) return opening(afterKeyword ? 'shared' : 'none');
    const subject = subjectInChunk(withoutVerbGroup(trimMarks(chunks[at] ?? [])), false);
    if (subject.length === 0 || (afterKeyword && !opensNounPhrase(wordAt(subject, 0))))
      return opening('shared');
    return opening('own', subject, chunks.slice(at + 1).flat());
  }

  const first = firstChunkOfList(chunks, firstFree);
  const subject =
    first < chunks.length - 1
      ? skipLinks(chunks.slice(first).flat())
      : subjectInChunk(chunks[first] ?? [], first < firstFree);
  const isDangling = DETERMINERS.has(last) && subject.length > 1;
  return subject.length > 0 && !isDangling ? opening('own', subject) : opening('none');
}
