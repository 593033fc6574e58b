/** Reads one sentence of a statement: who acts, what is done, when, and how binding it is said to be. */
import type { Document, Role } from '../document/document';
import { headOf, splitNounPhrase } from '../language/clauses/noun-phrase';
import { INTERMEDIARIES, isPartyNoun } from '../language/clauses/parties';
import { plainClausesOf } from '../language/clauses/plain-clauses';
import { printed, type Token, tokenize, wordAt } from '../language/clauses/tokens';
import { findKeywords, type Level } from '../language/keywords';
import { findRole } from '../requirements/roles/filter';
import { type Action, kindOfParty, readAction } from './action';
import { type Detail, detailsOf } from './details';
import { reworded } from './vocabulary';

export interface Claim {
  /** The role that acts, where it names one that the RFC knows, and what else it says of that party. */
  party?: Role;
  actor: Detail[];
  /** The keyword that it uses, in capitals or not. */
  level?: Level;
  /** What is done; and for "sends A without B", also that B is not sent. None where no verb is found. */
  readings: Action[];
}

/** "An unknown frame makes us close" and "A bad token gets a 401" give a circumstance, and then what we do. */
const RECASTINGS: [RegExp, string][] = [
  [/^(.{1,200}?)( does not)? makes? (?:us|(our \w+)) /, 'when $1, $3 we do$2 '],
  [/^(?!we |our |if |when )(.{1,200}?) gets?(?= an? | [A-Z\d])/, 'when $1, we respond with'],
  [/^(?!we |our |if |when |the )([^,]{1,200}?) (?:kills|closes)(?= the connection)/, 'when $1, we close'],
  [/^(\w+ing .{1,200}) is optional\.?$/, 'we do not have to $1'],
  [/(?<=, our \w+) we(?= do)/, ''],
];

/** "our origin server", "clients": the longest ending that is a role. */
function roleIn(document: Document, name: Token[]): Role | undefined {
  return name.map((_, at) => findRole(document, printed(name.slice(at)))).find(Boolean);
}

function withLack(thing: Token[], predicate: Token[]): Action[] {
  const done = readAction(thing, predicate);
  const at = predicate.findIndex(({ word }) => word === 'without');
  if (at < 1 || done.isNegated) return [done];
  const verb = tokenize(wordAt(predicate, at + 1).endsWith('ing') ? 'not' : 'not send');
  const lack = readAction([], [...verb, ...predicate.slice(at + 1)]);
  const around = [...thing, ...predicate.slice(done.act === 'send' || done.isReply ? 1 : 0, at)];
  return [done, { ...lack, isReply: done.isReply, details: [...lack.details, ...detailsOf(around)] }];
}

export function readStatement(document: Document, text: string): Claim {
  const spoken = reworded(text.replace(/[()[\]]/g, ' ')).replace(/^[A-Z][a-z]* /, (word) =>
    word.toLowerCase(),
  );
  const plain = RECASTINGS.reduce((result, [from, to]) => result.replace(from, to), spoken);
  const tokens = tokenize(plain.replace(/ (?:from|by) (?:us|our \w+)\.?$/, ''));
  const main = plainClausesOf(tokens).find(({ isMain, predicate }) => isMain && predicate.length > 0);
  const { subject = [], predicate: [verb] = [] } = main ?? {};
  const { name } = splitNounPhrase(subject);
  const isParty = wordAt(name, 0) === 'we' || isPartyNoun(headOf(name)) || roleIn(document, name.slice(-1));
  const ours = tokenize(
    /(?<!\b(?:to|at) )\b(?:our|^as (?:an?|the)) ([\w-]+(?: [\w-]+)?)/.exec(plain)?.[1] ?? '',
  );
  const party = [isParty ? name : [], ours, ours.slice(0, 1)]
    .map((each) => roleIn(document, each))
    .find(Boolean);
  const predicate = verb ? tokens.slice(tokens.indexOf(verb)) : [];
  const opening = printed(predicate.slice(0, 4)).replace(/^.*\bnot (?:have|need) to\b/, 'may');
  const level = (findKeywords(text)[0] ?? findKeywords(opening.toUpperCase())[0])?.level;
  // A proxy in an RFC that has no rules on proxies is not just "we".
  const actor =
    !party && INTERMEDIARIES.has(headOf(name))
      ? detailsOf(name)
      : kindOfParty(isParty ? name : [], [party?.name ?? '']);
  const front = tokens.slice(0, tokens.length - predicate.length).filter((token) => !subject.includes(token));
  const around = [front, isParty ? subject.slice(name.length) : []].flatMap((part) =>
    detailsOf(part, { time: 'when' }),
  );
  const readings = verb && !text.endsWith('?') ? withLack(isParty ? [] : subject, predicate) : [];
  return {
    party,
    actor,
    level,
    readings: readings.map((each) => ({ ...each, details: [...around, ...each.details] })),
  };
}
