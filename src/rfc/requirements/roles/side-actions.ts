/** Learns what each side does and sends, from sentences such as "the server returns a Retry packet". */
import { isContent, singular } from '../../language/clauses/words';
import { countInto } from '../../support/collections';
import type { Role } from '../../document/document';
import type { Section } from '../../document/model';
import { remembered } from '../../support/remembered';
import { regularStem, wordSet } from '../../language/terms';
import { opposite, RECIPIENTS, SENDERS, type Side, sideOf, SIDES, unanimous } from './sides';
import { partyActionsOf } from './party-actions';

export interface SideActions {
  /** The side that sends what these words name: "a Retry packet". */
  senderOf: (words: string) => Side | undefined;
  /** The side that alone is said to do this: "rejected". */
  doerOf: (verb: string) => Side | undefined;
  /** The side that "sender" or "receiver" means in this RFC: a receiver that only takes commands is the server. */
  sideOfHalf: (name: string) => Side | undefined;
}

const SENDING =
  /^(?:sen[dt]|return|includ|generat|issu|respond|repl|transmit|submit|construct|provid|suppl|broadcast)/;
const RECEIVING = /^(?:receiv|ignor|reject|discard|validat|verif|process)/;
const HOLDING = /^(?:contain|includ|carr)/;
/** "ClientHello", "server-final-message" */
const OWN_MESSAGE = /(?:^| )(client|server)[a-z-]{0,20}(?:hello|message|exchange)/i;
const MAX_PARTIES = 30;

/** Both sides send these, whatever a few sentences say. */
const COMMON = wordSet(`
  message packet frame datagram data value field header option parameter attribute information type set list number
  name code flag bit new same other first single one more valid appropriate following corresponding empty additional
  extension element content body payload section it them client server`);
/** What holds in any protocol, until the RFC says otherwise. */
const USUAL: Record<Side, string[]> = {
  client: ['request', 'command', 'query'],
  server: ['response', 'reply'],
};
const USUAL_VOTES = 8;
/** Less surely so. */
const USUAL_OF_SERVERS = ['challenge', 'status', 'result'];
/** A word in so many titles names the protocol, not one of its messages. */
const PROTOCOL_TITLES = 0.12;
const MIN_SENDINGS = 2;
const MIN_DOINGS = 3;
/** One side must be named this many times as often as the other. */
const MIN_ODDS = 4;

/** What these do, both sides do. */
const EITHER_END = wordSet('endpoint peer party side entity');

function isHalf(name: string): boolean {
  return SENDERS.has(name) || RECIPIENTS.has(name);
}

class Poll {
  private readonly votes = new Map<string, Record<Side, number>>();

  add(keys: string[], side: Side, weight = 1): void {
    for (const key of keys) {
      const votes = this.votes.get(key) ?? { client: 0, server: 0 };
      votes[side] += weight;
      this.votes.set(key, votes);
    }
  }

  winner(key: string, least: number): Side | undefined {
    const votes = this.votes.get(key);
    return votes && SIDES.find((side) => votes[side] >= Math.max(least, MIN_ODDS * votes[opposite(side)]));
  }
}

function keysOf(words: string[]): string[] {
  return words
    .map((word) => singular(word.toLowerCase().replace(/^\W{1,3}|\W{1,3}$/g, '')))
    .filter((word) => word.length > 1 && !COMMON.has(word) && isContent(word));
}

/** Proper names, and the last word: "Foo" and "token" in "fresh Foo token". */
function tellingKeys(name: string[]): string[] {
  return keysOf(name.filter((word, at) => at === name.length - 1 || /[^a-z,.-]/.test(word)));
}

/** A "SearchRequest" and an "Access-Request" are requests; a PATH_RESPONSE is just a frame. */
function withEnding(word: string): string[] {
  const ending = /[^_](request|response|reply)s?(?:$|\W)/i.exec(word)?.[1];
  return ending ? [word, ending] : [word];
}

function namesOfProtocol(sections: Section[]): Set<string> {
  const counts = new Map<string, number>();
  for (const { title } of sections)
    for (const key of new Set(keysOf(title.split(' ').filter((word) => /[A-Z]/.test(word.slice(1))))))
      countInto(counts, key);
  const least = Math.max(MIN_DOINGS, PROTOCOL_TITLES * sections.length);
  return new Set([...counts].filter(([key, count]) => count >= least && !isUsual(key)).map(([key]) => key));
}

function usualSender(word: string): Side | undefined {
  return SIDES.find((side) => USUAL[side].includes(singular(word)));
}

export function isUsual(word: string): boolean {
  return usualSender(word) !== undefined;
}

/** The keys that tell who sends what these words name: "the response to a Foo request" is a response. */
function decidingKeys(words: string, protocolNames: Set<string>, sentByPeers: Set<string>): string[] {
  const [name = ''] = words.split(/ (?:to|for) /, 1);
  const owner = OWN_MESSAGE.exec(name)?.[1]?.toLowerCase();
  // Such a message goes the way of that side's usual ones.
  if (owner) return USUAL[owner as Side].slice(0, 1);
  const keys = keysOf(name.split(' ').flatMap(withEnding)).filter((key) => !protocolNames.has(key));
  // Where either end sends a PING, either sends a "PING response".
  if (keys.some((key) => sentByPeers.has(key) && !isUsual(key))) return [];
  const usual = keys.filter(isUsual);
  if (usual.length === 0) return keys;
  return / (?:or|and) /.test(name) ? usual : usual.slice(-1);
}

export function learnSideActions(sections: Section[], roles: Map<string, Role>): SideActions {
  const [sent, done, halves] = [new Poll(), new Poll(), new Poll()];
  for (const side of SIDES) sent.add(USUAL[side], side, USUAL_VOTES);
  sent.add(USUAL_OF_SERVERS, 'server', MIN_SENDINGS);
  const protocolNames = namesOfProtocol(sections);
  const sentByPeers = new Set<string>();
  const stemOf = remembered(regularStem);
  const parties = [...roles.keys()].filter(
    (name) => /^[a-z\d -]+$/.test(name) && (sideOf([name], roles) || isHalf(name)),
  );
  const names = [...parties.slice(0, MAX_PARTIES), ...EITHER_END, ...USUAL.client, ...USUAL.server];

  for (const { name, protocol, verb, object } of partyActionsOf(names, sections)) {
    const holder = usualSender(name);
    if (holder) {
      // "The response contains a Retry token"
      if (HOLDING.test(verb))
        sent.add(
          tellingKeys(object).filter((key) => !isUsual(key)),
          holder,
        );
      continue;
    }
    if (protocol) protocolNames.add(singular(protocol.toLowerCase()));
    const sends = SENDING.test(verb);
    const keys = sends || RECEIVING.test(verb) ? tellingKeys(object) : [];
    if (isHalf(name)) {
      const sender = keys.map(usualSender).find(Boolean);
      if (sender) halves.add([name], sends ? sender : opposite(sender));
      continue;
    }
    const side = sideOf([name], roles);
    if (!side) for (const key of keys) sentByPeers.add(key);
    for (const one of side ? [side] : SIDES) {
      done.add([stemOf(verb)], one);
      sent.add(keys, sends ? one : opposite(one));
    }
  }
  return {
    sideOfHalf: (name) => halves.winner(name, MIN_DOINGS),
    doerOf: (verb) => done.winner(stemOf(verb), MIN_DOINGS),
    senderOf: remembered((words) =>
      unanimous(
        decidingKeys(words, protocolNames, sentByPeers).flatMap(
          (key) => sent.winner(key, MIN_SENDINGS) ?? [],
        ),
      ),
    ),
  };
}
