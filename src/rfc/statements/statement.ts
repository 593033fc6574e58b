/** Reads one sentence of a statement: who acts, what is done, when, and how binding it is said to be. */
import type { Document, Role } from '../document/document';
import { headOf, splitNounPhrase } from '../language/clauses/noun-phrase';
import { isPartyNoun } from '../language/clauses/parties';
import { type PlainClause, plainClausesOf } from '../language/clauses/plain-clauses';
import { printed, type Token, tokenize, wordAt } from '../language/clauses/tokens';
import { findKeywords, type Level } from '../language/keywords';
import { findRole } from '../requirements/roles/filter';
import { type Action, kindOfParty, readAction } from './action';
import { detailsOf } from './details';
import { reworded } from './vocabulary';

/** Its act is empty where no verb is found, or it is a question. */
export interface Claim extends Action {
  sentence: string;
  /** The role that acts, where it names one that the RFC knows. */
  party?: Role;
  /** The keyword that it uses, in capitals or not. */
  level?: Level;
  /** "No client …", "not every client …" */
  isSubjectDenied: boolean;
  /** What it implies. That can break a rule, but says nothing in favour of the whole. */
  implied?: Action;
}

/** "An unknown frame makes us close" gives a circumstance, and then what we do. */
const CAUSE = /^(.{1,200}?) makes? (?:us|(our \w+)) /;

const QUALIFIER = /\b(?:not|no|never|if|when|unless|only|after|before|until|except|between)\b/;

/** Who "does A and does B" does A. Who "sends A without B" does not send B in A. */
function impliedBy(predicate: Token[]): Token[] | undefined {
  const at = predicate.findIndex(({ word }) => word === 'and' || word === 'without');
  if (at < 2 || QUALIFIER.test(printed(predicate))) return undefined;
  const [head, tail] = [predicate.slice(0, at), predicate.slice(at + 1)];
  return wordAt(predicate, at) === 'and'
    ? head
    : tokenize(`not send ${printed(tail)} in ${printed(head.slice(1))}`);
}

function mainClauseOf(tokens: Token[]): PlainClause | undefined {
  return plainClausesOf(tokens).find(({ isMain, predicate }) => isMain && predicate.length > 0);
}

export function readStatement(document: Document, sentence: string): Claim {
  const plain = reworded(sentence.replace(/[()[\]]/g, ' '))
    .replace(/^[A-Z][a-z]* /, (word) => word.toLowerCase())
    .replace(
      CAUSE,
      (_, cause: string, party?: string) => `when ${cause}, ${party ? `${party} does` : 'we do'} `,
    );
  const written = tokenize(plain);
  // "The server masks its frames": a verb that no list has is known by its place, as it is after "our".
  const isUnlisted =
    !mainClauseOf(written) && wordAt(written, 0) === 'the' && isPartyNoun(wordAt(written, 1));
  const tokens = isUnlisted ? tokenize(plain.replace('the', 'our')) : written;
  const { subject = [], predicate: [verb] = [] } = mainClauseOf(tokens) ?? {};
  const { name } = splitNounPhrase(subject);
  // The longest ending that is a role: "our origin server", "clients".
  const roleIn = (words: Token[]): Role | undefined =>
    words.map((_, at) => findRole(document, printed(words.slice(at)))).find(Boolean);
  const isParty = wordAt(name, 0) === 'we' || isPartyNoun(headOf(name)) || roleIn(name.slice(-1));
  const party = roleIn(isParty ? name : tokenize(/(?<!\b(?:to|at) )\bour (\w+)/.exec(plain)?.[1] ?? ''));
  const predicate = verb && !sentence.endsWith('?') ? tokens.slice(tokens.indexOf(verb)) : [];
  const opening = printed(predicate.slice(0, 4)).replace(/^.*\bnot (?:have|need) to\b/, 'may');
  const level = (findKeywords(sentence)[0] ?? findKeywords(opening.toUpperCase())[0])?.level;
  const front = tokens.slice(0, tokens.length - predicate.length).filter((token) => !subject.includes(token));
  const around = [front, isParty ? subject.slice(name.length) : []].flatMap((part) =>
    detailsOf(part, { time: 'when' }),
  );
  const read = (words: Token[]): Action => {
    const action = readAction(isParty ? [] : subject, words);
    return {
      ...action,
      details: [...around, ...kindOfParty(isParty ? name : [], [party?.name ?? '']), ...action.details],
    };
  };
  const [whole, part] = [read(predicate), impliedBy(predicate)];
  const isSubjectDenied = tokens.some(
    (token, at) => /^not?$/.test(token.word) && (name.includes(token) || tokens[at + 1] === subject[0]),
  );
  return {
    ...whole,
    sentence,
    party,
    level,
    isSubjectDenied,
    implied: part && { ...read(part), isReply: whole.isReply },
  };
}
