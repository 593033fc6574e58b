/** Cuts a sentence into one clause for each of its keywords. */
import { KEYWORD_ADJECTIVE } from '../keywords';
import { readAdjective } from './adjective';
import { type Circumstances, frontedCircumstances, joinCircumstances } from './circumstances';
import { type ClauseFrame, frameClauses, type KeywordSpan, wordsAfter } from './boundaries';
import { plainClausesOf } from './plain-clauses';
import { readPredicate } from './predicate';
import { BRACKET, chunksOf, type Token, tokenize, wordAt } from './tokens';

export interface SentenceClause extends Circumstances {
  /** As it stands: "it", "a server that receives it". Empty where there is none, or it cannot be told. */
  subject: Token[];
  /** The sentence leaves the subject out, as in "MUST be zero.": its list may give it. */
  lacksSubject: boolean;
  /** The words of the sentence before the subject. */
  front: Token[];
  action: Token[];
}

const MAX_NESTING = 4;
const ADJECTIVE = new RegExp(String.raw`^${KEYWORD_ADJECTIVE}\.?$`, 'i');

/** What stands before the first main clause holds for all that are joined to it. */
function beforeMainClause(front: Token[]): Token[] {
  // "If it is set, the peer is idle, and no timer runs, then": all of it is the condition.
  if (front.length === 0 || /^(?:,|then)$/.test(wordAt(front, front.length - 1))) return front;
  const main = plainClausesOf(front).find((clause) => clause.isMain && clause.object.length > 0);
  const at = main?.subject[0] ? front.indexOf(main.subject[0]) : -1;
  return at < 0 || wordAt(front, at - 1) === 'and' ? front : front.slice(0, at);
}

/** The conditions that stand before a clause; undefined where those of the clause before it go on. */
function ownCircumstances(
  tokens: Token[],
  { opening, keyword, start, partStart, afterKeyword }: ClauseFrame,
): Circumstances | undefined {
  const front = opening.front.filter((token) => token.start >= (tokens[start]?.start ?? 0));
  const own = frontedCircumstances(beforeMainClause(front));
  if (own.conditions.length > 0) return own;
  if (!afterKeyword) return /^(?:instead|rather)$/.test(wordAt(tokens, partStart)) ? undefined : own;
  // "If it is set, it MUST be sent, otherwise it MUST be dropped."
  const link = tokens.slice(Math.max(start - 2, 0), keyword[0]).find(({ word }) => word === 'otherwise');
  return link && { conditions: [link.text], exceptions: [] };
}

type ClauseSubject = Pick<SentenceClause, 'subject' | 'lacksSubject' | 'front'>;

function subjectFrom(
  tokens: Token[],
  subject: Token[],
  lacksSubject: boolean,
  keyword: KeywordSpan,
): ClauseSubject {
  return {
    subject,
    lacksSubject,
    front: tokens.slice(0, subject[0] ? Math.max(tokens.indexOf(subject[0]), 0) : keyword[0]),
  };
}

function subjectBefore(
  tokens: Token[],
  { opening, keyword, afterKeyword }: ClauseFrame,
  previous: ClauseSubject | undefined,
): ClauseSubject {
  const { kind, subject, front } = opening;
  // Nothing, a label, or only "If it is set," stands before the keyword.
  const isCutOff = front.length < 3 || wordAt(front, front.length - 1) === ',';
  if (kind !== 'shared') return subjectFrom(tokens, subject, kind === 'none' && isCutOff, keyword);
  // "… and MUST" shares the subject of the last clause, which may be one without a keyword.
  const between = afterKeyword ? chunksOf(front).slice(1).flat() : front;
  const shared = plainClausesOf(between).findLast(
    ({ isMain, object }) => isMain && object.length > 0,
  )?.subject;
  return shared || !previous ? subjectFrom(tokens, shared ?? [], !shared, keyword) : previous;
}

function readClauses(tokens: Token[], keywords: KeywordSpan[]): SentenceClause[] {
  const frames = frameClauses(tokens, keywords);
  let fronted: Circumstances | undefined;
  let subject: ClauseSubject | undefined;
  return frames.map((frame, index): SentenceClause => {
    const { opening, keyword, partStart } = frame;
    const { after, isCutShort } = wordsAfter(tokens, frame, frames[index + 1]);
    const lastWord = wordAt(tokens, keyword[1] - 1);
    const adjective = ADJECTIVE.test(lastWord)
      ? readAdjective(tokens.slice(partStart, keyword[0]), lastWord.endsWith('.') ? [] : after)
      : undefined;
    const predicate = readPredicate(adjective?.rest ?? after, isCutShort);
    fronted = ownCircumstances(tokens, frame) ?? fronted;
    subject = adjective?.subject
      ? subjectFrom(tokens, adjective.subject, false, keyword)
      : subjectBefore(tokens, frame, subject);
    return {
      ...subject,
      action: predicate.action,
      ...joinCircumstances(
        opening.kind === 'relative' ? undefined : fronted,
        frontedCircumstances(opening.aside),
        predicate,
      ),
    };
  });
}

/**
 * One clause for each keyword, in the order of `spans`; undefined where none can be read.
 * A keyword in brackets has its clause inside them.
 */
export function clausesOf(
  sentence: string,
  spans: KeywordSpan[],
  range: KeywordSpan = [0, sentence.length],
  depth = 0,
): (SentenceClause | undefined)[] {
  const tokens = tokenize(sentence, ...range);
  const results = new Map<KeywordSpan, SentenceClause | undefined>();
  const outer = new Map<KeywordSpan, KeywordSpan>();
  for (const span of spans) {
    const first = tokens.findIndex((token) => token.end > span[0]);
    const token = tokens[first];
    if (!token || results.has(span)) continue;
    if (token.word !== BRACKET && !/^["“]/.test(token.word)) {
      outer.set(span, [first, tokens.findLastIndex(({ start }) => start < span[1]) + 1]);
    } else if (depth < MAX_NESTING) {
      const inner = spans.filter(([start]) => start >= token.start && start < token.end);
      const clauses = clausesOf(sentence, inner, [token.start + 1, token.end - 1], depth + 1);
      inner.forEach((one, index) => results.set(one, inBrackets(clauses[index], tokens.slice(0, first))));
    }
  }
  const clauses = readClauses(tokens, [...outer.values()]);
  [...outer.keys()].forEach((span, index) => results.set(span, clauses[index]));
  return spans.map((span) => results.get(span));
}

/** "The server sends it (and MAY repeat it)": the words outside are the clause's context. */
function inBrackets(clause: SentenceClause | undefined, outside: Token[]): SentenceClause | undefined {
  return (
    clause && {
      ...clause,
      lacksSubject: clause.lacksSubject && clause.action.length === 0,
      front: [...outside, ...clause.front],
    }
  );
}
