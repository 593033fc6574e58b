/** Cuts a sentence into one clause for each of its keywords. */
import { readAdjective } from './adjective';
import { type Circumstances, frontedCircumstances, joinCircumstances } from './circumstances';
import { type Opening, readOpening, subjectsOf } from './opening';
import { readPredicate } from './predicate';
import { BRACKET, type Token, tokenize, wordAt } from './tokens';
import { mainVerb } from './verbs';
import { CONJUNCTIONS } from './words';

export type Span = [number, number];

export interface SentenceClause extends Circumstances {
  /** As it stands: "it", "a server that receives it". Empty where there is none, or it cannot be told. */
  subject: Token[];
  /** The sentence leaves the subject out, as in "MUST be zero.": its list may give it. */
  lacksSubject: boolean;
  /** The words of the sentence before the subject. */
  front: Token[];
  action: Token[];
}

interface Draft {
  opening: Opening;
  /** Where the keyword stands among the tokens, and where its clause starts. */
  keyword: Span;
  start: number;
  /** Where the stretch between semicolons starts. */
  partStart: number;
}

const MAX_NESTING = 4;
const ADJECTIVE = /^(?:required|recommended|optional)\.?$/;

/** After the last ";" or ":" before the keyword. The colon of "Flags: MUST be zero", or one inside a condition, ends nothing. */
function startOfPart(tokens: Token[], keyword: number): number {
  let start = 0;
  for (const [at, { word }] of tokens.slice(0, keyword).entries()) {
    const isColon = word === ':' && at < keyword - 1 && !/^(?:if|when)$/.test(wordAt(tokens, start));
    if (word === ';' || isColon || (word.endsWith('.') && ADJECTIVE.test(word))) start = at + 1;
  }
  return start;
}

function draftClauses(tokens: Token[], keywords: Span[]): Draft[] {
  return keywords.map((keyword, index) => {
    const partStart = startOfPart(tokens, keyword[0]);
    const previousEnd = keywords[index - 1]?.[1] ?? 0;
    const from = Math.max(partStart, previousEnd);
    const opening = readOpening(tokens.slice(from, keyword[0]), previousEnd > partStart);
    return { opening, keyword, partStart, start: from + ownFrontStart(opening, previousEnd > partStart) };
  });
}

/** In "… MUST send it, and if it fails, it MAY", the second clause starts at "and if". */
function ownFrontStart({ front }: Opening, afterKeyword: boolean): number {
  if (!afterKeyword) return 0;
  const link = front.findLastIndex(({ word }, at) => {
    const next = wordAt(front, at + 1) === ',' ? wordAt(front, at + 2) : wordAt(front, at + 1);
    return (
      CONJUNCTIONS.has(word) &&
      word !== 'or' &&
      /^(?:if|when|unless|upon|once|after|for|in)$/.test(next) &&
      front.slice(at + 2).some((token) => token.word === ',')
    );
  });
  return link < 0 ? front.length : link;
}

/** The subject that "… and MUST" shares with the clause before it. */
function sharedSubject(front: Token[], previous: SentenceClause | undefined): Token[] {
  return previous?.subject ?? subjectsOf(front).findLast((clause) => clause.isMain)?.subject ?? [];
}

/** What stands before the first main clause holds for all that are joined to it. */
function beforeMainClause(front: Token[]): Token[] {
  // "If it is set, the peer is idle, and no timer runs, then": all of it is the condition.
  if (front.length === 0 || /^(?:,|then)$/.test(wordAt(front, front.length - 1))) return front;
  const main = subjectsOf(front).find((clause) => clause.isMain && clause.object.length > 0);
  const at = main?.subject[0] ? front.indexOf(main.subject[0]) : -1;
  return at < 0 || CONJUNCTIONS.has(wordAt(front, at - 1)) ? front : front.slice(0, at);
}

/** In "The fields that MUST be sent are listed below", the keyword's clause ends before "are". */
function ownWords(after: Token[], { kind, front }: Opening): Token[] {
  const verb = kind === 'relative' && mainVerb(front) < 0 ? mainVerb(after) : -1;
  return verb > 1 ? after.slice(0, verb) : after;
}

function readClauses(tokens: Token[], keywords: Span[]): SentenceClause[] {
  const drafts = draftClauses(tokens, keywords);
  const clauses: SentenceClause[] = [];
  let fronted: Circumstances | undefined;
  for (const [index, { opening, keyword, start, partStart }] of drafts.entries()) {
    const next = drafts[index + 1];
    const semicolon = tokens.findIndex(({ word }, at) => at >= keyword[1] && word === ';');
    const isList = semicolon >= 0 && tokens.slice(keyword[1], semicolon).some(({ word }) => word === ':');
    const end = Math.min(semicolon < 0 || isList ? tokens.length : semicolon, next?.start ?? tokens.length);
    const after = ownWords(tokens.slice(keyword[1], end), opening);
    const lastWord = wordAt(tokens, keyword[1] - 1);
    const adjective = ADJECTIVE.test(lastWord)
      ? readAdjective(tokens.slice(partStart, keyword[0]), lastWord.endsWith('.') ? [] : after)
      : undefined;
    const predicate = readPredicate(adjective?.rest ?? after, end === next?.start);

    const continues =
      (drafts[index - 1]?.keyword[0] ?? -1) >= partStart ||
      /^(?:instead|rather)$/.test(wordAt(tokens, partStart));
    const ownFront = opening.front.filter((token) => token.start >= (tokens[start]?.start ?? 0));
    const own = frontedCircumstances(beforeMainClause(ownFront));
    if (!continues || own.conditions.length > 0) fronted = own;

    const isShared = opening.kind === 'shared';
    const subject =
      adjective?.subject ??
      (isShared ? sharedSubject(tokens.slice(0, keyword[0]), clauses.at(-1)) : opening.subject);
    const lacksSubject =
      !adjective?.subject &&
      subject.length === 0 &&
      opening.kind !== 'relative' &&
      (isShared ? (clauses.at(-1)?.lacksSubject ?? true) : lacksOwnSubject(opening.front));
    const asides = [opening.aside, adjective?.front ?? []].map(frontedCircumstances);
    clauses.push({
      subject,
      lacksSubject,
      front:
        isShared && clauses.at(-1)
          ? (clauses.at(-1)?.front ?? [])
          : tokens.slice(0, subject[0] ? Math.max(tokens.indexOf(subject[0]), 0) : keyword[0]),
      action: predicate.action,
      ...joinCircumstances(opening.kind === 'relative' ? undefined : fronted, ...asides, predicate),
    });
  }
  // "MUST or SHOULD send it": both keywords have the one action.
  return clauses.map((clause, index) => {
    const [draft, next] = [drafts[index], drafts[index + 1]];
    const isJoined =
      draft && next && next.keyword[0] - draft.keyword[1] <= 1 && next.opening.kind === 'shared';
    return isJoined ? { ...clause, action: clauses[index + 1]?.action ?? [] } : clause;
  });
}

/** Nothing, or only "If it is set,", stands before the keyword. */
function lacksOwnSubject(front: Token[]): boolean {
  return (
    front.length === 0 || wordAt(front, front.length - 1) === ',' || (front.length < 3 && mainVerb(front) < 0)
  );
}

/**
 * One clause for each keyword, in the order of `spans`; undefined where none can be read.
 * A keyword in brackets has its clause inside them.
 */
export function clausesOf(
  sentence: string,
  spans: Span[],
  range: Span = [0, sentence.length],
  depth = 0,
): (SentenceClause | undefined)[] {
  const tokens = tokenize(sentence, ...range);
  const results = new Map<Span, SentenceClause | undefined>();
  const outer = new Map<Span, Span>();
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
