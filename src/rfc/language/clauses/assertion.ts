/** Reads a sentence that needs no keyword: "If the token has expired, our server answers 401". */
import { openerAt } from './circumstances';
import { isAdjunct } from './opening';
import { isPartyNoun } from './parties';
import { type Token, tokenize, trimMarks, wordAt } from './tokens';
import { MODALS } from './verb-phrases';
import { COPULAS, isBaseVerb, isFiniteVerb, isPresentParticiple, mainVerb } from './verbs';
import {
  isAdverb,
  isContent,
  isPlural,
  opensNounPhrase,
  PREPOSITIONS,
  singular,
  SUBORDINATORS,
} from './words';

export interface Assertion {
  subject: Token[];
  /** From the first auxiliary or verb on. Empty where no verb is found. */
  predicate: Token[];
  /** The words that say when, before and after the main clause. */
  circumstances: Token[];
}

const TIMES = /^(?:after|before|until|upon|during)$/;

function withoutContractions(sentence: string): string {
  return sentence
    .replace(/\b(?:can['’]t|cannot)\b/gi, 'can not')
    .replace(/\bwon['’]t\b/gi, 'will not')
    .replace(/n['’]t\b/gi, ' not')
    .replace(/['’]re\b/gi, ' are')
    .replace(/['’]ve\b/gi, ' have');
}

/** After an opening "If …" or "On …": at the comma, or else at the last "we" or "our" that is no object. */
function mainClauseStart(tokens: Token[]): number {
  // "It has no clock, so it sends no date"
  const so = tokens.findIndex(
    ({ word }, at) => word === 'so' && /^(?:we|it|our)$/.test(wordAt(tokens, at + 1)),
  );
  if (so > 0) return so + 1;
  if (!isAdjunct(tokens)) return 0;
  const comma = tokens.findIndex(({ word }, at) => word === ',' && verbAt(tokens.slice(at + 1)) > 0);
  if (comma > 0) return comma + 1;
  const subjectAt = (opener: RegExp): number =>
    tokens.findIndex(({ word }, at) => {
      const before = wordAt(tokens, at - 1);
      return (
        at > 1 &&
        opener.test(word) &&
        !PREPOSITIONS.has(before) &&
        !SUBORDINATORS.has(before) &&
        verbAt(tokens.slice(at)) > 0
      );
    });
  return [/^we$/, /^our$/, /^(?:the|it)$/].map(subjectAt).find((at) => at > 0) ?? 0;
}

/** People write verbs that no RFC has, so a word after the one who acts is taken for a verb by its form. */
function followsSubject(tokens: Token[], at: number): boolean {
  const { word = '', text } = tokens[at] ?? {};
  if (word !== text || !isContent(word) || isAdverb(word)) return false;
  const before = tokens.slice(0, at).findLast((token) => !isAdverb(token.word))?.word ?? '';
  if (isPlural(before) || /^[A-Z]+s$/.test(tokens[at - 1]?.text ?? ''))
    return !isPlural(word) && (isBaseVerb(word) || isPartyNoun(before)) && !isPresentParticiple(word);
  const next = wordAt(tokens, at + 1);
  if (
    !isPlural(word) ||
    !isContent(before) ||
    COPULAS.has(next) ||
    MODALS.has(next) ||
    /^(?:have|do)$/.test(next)
  )
    return false;
  return (
    isPartyNoun(before) ||
    opensNounPhrase(next) ||
    /^\d/.test(next) ||
    (word === 'defaults' && next === 'to') ||
    (wordAt(tokens, 0) === 'our' && at > 1 && isBaseVerb(singular(word)) && !isFiniteVerb(tokens, at + 1))
  );
}

function verbAt(clause: Token[]): number {
  if (/^(?:we|it)$/.test(wordAt(clause, 0))) return 1;
  // "Options we do not know are skipped": the verb after "we" is that of a relative clause.
  const we = clause.findIndex(({ word }, at) => word === 'we' && at > 0 && isContent(wordAt(clause, at - 1)));
  const from =
    we < 0
      ? 0
      : clause.findIndex(({ word }, at) => at > we && !isAdverb(word) && !/^(?:do|have|can)$/.test(word));
  const verb =
    (we < 0 || mainVerb(clause.slice(0, we)) > 0 ? undefined : verbAfter(clause, from)) ??
    verbAfter(clause, 0) ??
    -1;
  return verb < 0 ? verb : clause.findLastIndex(({ word }, at) => at < verb && !isAdverb(word)) + 1;
}

function verbAfter(clause: Token[], from: number): number | undefined {
  const rest = clause.slice(from);
  const listed = mainVerb(rest);
  const nameEnd = rest.findIndex(({ word }, at) => at > 0 && !isContent(word));
  const limit = listed < 0 ? rest.length : Math.min(listed, nameEnd < 0 ? listed : nameEnd);
  const unlisted = rest.slice(0, limit).findIndex((_, at) => at > 0 && followsSubject(rest, at));
  const verb = unlisted < 0 ? listed : unlisted;
  return verb < 0 ? undefined : from + verb;
}

export function readAssertion(sentence: string): Assertion {
  const tokens = tokenize(withoutContractions(sentence));
  const start = mainClauseStart(tokens);
  const main = tokens.slice(start);
  const verb = verbAt(main);
  if (verb < 0) return { subject: main, predicate: [], circumstances: tokens.slice(0, start) };
  const trailing = main.findIndex(({ word, text }, at) => {
    const isCount =
      word === 'once' && (at === main.length - 1 || /^(?:than|only)$/.test(wordAt(main, at - 1)));
    return (
      at > verb &&
      word === text &&
      !isCount &&
      (openerAt(main, at) || SUBORDINATORS.has(word) || TIMES.test(word))
    );
  });
  const end = trailing < 0 ? main.length : trailing;
  return {
    subject: trimMarks(main.slice(0, verb)),
    predicate: trimMarks(main.slice(verb, end)),
    circumstances: [...tokens.slice(0, start), ...main.slice(end)],
  };
}
