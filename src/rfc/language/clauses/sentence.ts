/** Cuts a sentence into one clause for each of its keywords. */
import { KEYWORD_ADJECTIVE } from '../keywords';
import { readAdjective } from './adjective';
import { type Circumstance, frontedCircumstances } from './circumstances';
import { type Opening, readOpening } from './opening';
import { plainClausesOf } from './plain-clauses';
import { readPredicate } from './predicate';
import { BRACKET, chunksOf, lastWord, type Token, tokenize, wordAt } from './tokens';

export interface SentenceClause {
  /** As it stands: "it", "a server that receives it". Empty where there is none, or it cannot be told. */
  subject: Token[];
  /** The sentence leaves the subject out, as in "MUST be zero.": its list may give it. */
  lacksSubject: boolean;
  /** The words of the sentence before the subject. */
  front: Token[];
  action: Token[];
  circumstances: Circumstance[];
}

type Span = [number, number];

/** Where a keyword's clause stands among the tokens. */
interface Frame {
  opening: Opening;
  keyword: Span;
  start: number;
  /** Where the stretch between semicolons starts, and whether an earlier keyword stands in it. */
  partStart: number;
  afterKeyword: boolean;
}

const MAX_NESTING = 4;
const ADJECTIVE = new RegExp(String.raw`^${KEYWORD_ADJECTIVE}\.?$`, 'i');

function frameOf(tokens: Token[], keyword: Span, previousEnd: number): Frame {
  let partStart = 0;
  for (let at = 0; at < keyword[0]; at++) {
    const word = wordAt(tokens, at);
    // The colon of "Flags: MUST be zero", or one inside a condition, ends nothing.
    const isColon = word === ':' && at < keyword[0] - 1 && !/^(?:if|when)$/.test(wordAt(tokens, partStart));
    if (word === ';' || isColon) partStart = at + 1;
  }
  const from = Math.max(partStart, previousEnd);
  const afterKeyword = previousEnd > partStart;
  const opening = readOpening(tokens.slice(from, keyword[0]), afterKeyword);
  const start = afterKeyword ? from + ownFrontStart(opening) : from;
  return { opening, keyword, start, partStart, afterKeyword };
}

/** In "… MUST send it, and if it fails, it MAY", the second clause starts at "and if". */
function ownFrontStart({ front }: Opening): number {
  const link = front.findLastIndex(
    ({ word }, at) =>
      (word === 'and' || word === 'but') &&
      /^(?:,|if|when|unless|upon|once|after|for|in)$/.test(wordAt(front, at + 1)) &&
      front.slice(at + 2).some((token) => token.word === ','),
  );
  return link < 0 ? front.length : link;
}

/** What stands before the first main clause holds for all that are joined to it. */
function beforeMainClause(front: Token[]): Token[] {
  // "If it is set, the peer is idle, and no timer runs, then": all of it is the condition.
  if (/^(?:,|then|)$/.test(lastWord(front))) return front;
  const main = plainClausesOf(front).find((clause) => clause.isMain && clause.object.length > 0);
  const at = main?.subject[0] ? front.indexOf(main.subject[0]) : -1;
  return at < 0 || wordAt(front, at - 1) === 'and' ? front : front.slice(0, at);
}

/** The conditions that stand before a clause; undefined where those of the clause before it go on. */
function ownCircumstances(tokens: Token[], frame: Frame): Circumstance[] | undefined {
  const { opening, keyword, start, partStart, afterKeyword } = frame;
  const front = opening.front.filter((token) => token.start >= (tokens[start]?.start ?? 0));
  const own = frontedCircumstances(beforeMainClause(front));
  if (own.some(({ kind }) => kind === 'condition')) return own;
  if (!afterKeyword) return /^(?:instead|rather)$/.test(wordAt(tokens, partStart)) ? undefined : own;
  // "If it is set, it MUST be sent, otherwise it MUST be dropped."
  const link = tokens.slice(Math.max(start - 2, 0), keyword[0]).find(({ word }) => word === 'otherwise');
  return link && [{ kind: 'condition', tokens: [link] }];
}

/** "… and MUST" shares the subject of the last clause, which may be one without a keyword. */
function sharedSubject({ opening: { front }, afterKeyword }: Frame): Token[] | undefined {
  const between = afterKeyword ? front.slice(chunksOf(front)[0]?.length) : front;
  return plainClausesOf(between).findLast(({ isMain, object }) => isMain && object.length > 0)?.subject;
}

function readClauses(tokens: Token[], frames: Frame[]): SentenceClause[] {
  let fronted: Circumstance[] = [];
  let subject: Token[] = [];
  let front: Token[] = [];
  let lacksSubject = true;
  return frames.map((frame, index) => {
    const { opening, keyword, partStart } = frame;
    // It runs to the next clause, or to a semicolon that separates no items of a list.
    const rest = tokens.slice(keyword[1], frames.at(index + 1)?.start);
    const mark = rest.findIndex(({ word }) => word === ';' || word === ':');
    const after = wordAt(rest, mark) === ';' ? rest.slice(0, mark) : rest;
    const last = wordAt(tokens, keyword[1] - 1);
    const adjective = ADJECTIVE.test(last)
      ? readAdjective(tokens.slice(partStart, keyword[0]), last.endsWith('.') ? [] : after)
      : undefined;
    const predicate = readPredicate(adjective?.rest ?? after, index < frames.length - 1 && after === rest);

    const own = adjective?.subject ?? (opening.kind === 'shared' ? sharedSubject(frame) : opening.subject);
    if (own || index === 0) {
      // Nothing, a label, or only "If it is set," stands before the keyword.
      const isCutOff =
        opening.kind === 'none' && (opening.front.length < 3 || lastWord(opening.front) === ',');
      subject = own ?? [];
      lacksSubject = !own || (isCutOff && !adjective?.subject);
      front = tokens.slice(0, subject[0] ? tokens.indexOf(subject[0]) : keyword[0]);
    }
    fronted = ownCircumstances(tokens, frame) ?? fronted;
    const before = opening.kind === 'relative' ? [] : fronted;
    const circumstances = before.concat(frontedCircumstances(opening.aside), predicate.circumstances);
    return { subject, lacksSubject, front, action: predicate.action, circumstances };
  });
}

/** The clause of each keyword, by its span, where one can be read. A keyword in brackets has its clause inside them. */
export function clausesOf(
  sentence: string,
  spans: Span[],
  range: Span = [0, sentence.length],
  depth = 0,
): Map<Span, SentenceClause> {
  const tokens = tokenize(sentence, range[0], range[1]);
  const clauses = new Map<Span, SentenceClause>();
  const outer: Span[] = [];
  const frames: Frame[] = [];
  for (const span of spans) {
    const first = tokens.findIndex((token) => token.end > span[0]);
    const token = tokens[first];
    if (!token) continue;
    if (token.word !== BRACKET && !/^["“]/.test(token.word)) {
      const end = tokens.findLastIndex(({ start }) => start < span[1]) + 1;
      frames.push(frameOf(tokens, [first, end], frames.at(-1)?.keyword[1] ?? 0));
      outer.push(span);
    } else if (depth < MAX_NESTING) {
      const inner = spans.filter(([start]) => start >= token.start && start < token.end);
      if (span !== inner[0]) continue;
      // "The server sends it (and MAY repeat it)": the words outside are the clause's context.
      for (const [own, clause] of clausesOf(sentence, inner, [token.start + 1, token.end - 1], depth + 1)) {
        const lacksSubject = clause.lacksSubject && clause.action.length === 0;
        clauses.set(own, { ...clause, lacksSubject, front: [...tokens.slice(0, first), ...clause.front] });
      }
    }
  }
  readClauses(tokens, frames).forEach((clause, at) => clauses.set(outer[at] as Span, clause));
  return clauses;
}
