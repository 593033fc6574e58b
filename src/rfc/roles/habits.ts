/** Learns what each side does and sends, from sentences such as "the server returns a Retry packet". */
import { stemmer } from 'stemmer';
import { allBlocks } from '../blocks';
import { wordSet } from '../clauses/tokens';
import { COPULAS } from '../clauses/verbs';
import { DETERMINERS, isAdverb, isContent, singular } from '../clauses/words';
import type { Role } from '../document';
import type { Section } from '../model';
import { countInto } from './cast';
import { opposite, RECIPIENTS, SENDERS, type Side, sideOf, SIDES } from './kinship';
import { remembered } from './remembered';

export interface Habits {
  /** The side that sends what these words name: "a Retry packet". */
  senderOf: (words: string) => Side | undefined;
  /** The side that alone is said to do this: "rejected". */
  doerOf: (verb: string) => Side | undefined;
  /** The side that a section's sentences are about. */
  activeIn: (sectionIndex: number) => Side | undefined;
  /** The side that "sender" or "receiver" means in this RFC: a receiver that only takes commands is the server. */
  sideOfHalf: (name: string) => Side | undefined;
}

const SENDING =
  /^(?:sen[dt]|return|includ|generat|issu|respond|repl|transmit|submit|construct|provid|suppl|broadcast)/;
const RECEIVING = /^(?:receiv|ignor|reject|discard|validat|verif|process)/;
const HELPERS = wordSet('that which must shall should may will can not has have does with back');
/** "… is sent by the server", "… from the client" */
const PASSIVE =
  / (?:(?:is|are|be) )?(?:(?:sent|returned|issued|generated) (?:by|from)|from) (?:the|an?) (?:[A-Z][\w.]{1,10} )?(client|server)\b(?!')/g;
const REACH = 70;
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
const USUAL_OF_SERVERS = ['challenge', 'error', 'status', 'result'];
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

class Tally {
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

/** The words up to the first that cannot be part of a name. */
function leadingName(words: string[]): string[] {
  const name = words.filter((word, at) => at > 1 || !DETERMINERS.has(word));
  const end = name.findIndex(
    (word, at) => !isContent(word.toLowerCase()) || /[,.;:]$/.test(name[at - 1] ?? ''),
  );
  return end < 0 ? name : name.slice(0, end);
}

/** Proper names, and the last word: "Foo" and "token" in "fresh Foo token". */
function tellingKeys(name: string[]): string[] {
  return keysOf(name.filter((word, at) => at === name.length - 1 || /[^a-z,.-]/.test(word)));
}

/** A "SearchRequest" and an "Access-Request" are requests. */
function withEnding(word: string): string[] {
  const ending = /.(request|response|reply)s?(?:$|\W)/i.exec(word)?.[1];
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

export function isUsual(word: string): boolean {
  return SIDES.some((side) => USUAL[side].includes(singular(word)));
}

function withoutHelpers(words: string[]): string[] {
  const start = words.findIndex((word) => !HELPERS.has(word.toLowerCase()) && !isAdverb(word));
  return start < 0 ? [] : words.slice(start);
}

export function learnHabits(sections: Section[], roles: Map<string, Role>): Habits {
  const [sent, done] = [new Tally(), new Tally()];
  for (const side of SIDES) sent.add(USUAL[side], side, USUAL_VOTES);
  sent.add(USUAL_OF_SERVERS, 'server', MIN_SENDINGS);
  const protocolNames = namesOfProtocol(sections);
  const active = new Tally();
  const stemOf = remembered(stemmer);
  const names = [...roles.keys()].filter(
    (name) => /^[a-z\d -]+$/.test(name) && (sideOf([name], roles) || EITHER_END.has(name) || isHalf(name)),
  );
  const halves = new Tally();
  // A party that is no preposition's object, so that a verb after it is its own.
  const party = new RegExp(
    `\\b(${names.slice(0, MAX_PARTIES).join('|')})s? (?<!\\b(?:to|by|from|of|for|with|on|at|and|or) (?:the |an? )?\\1s? )`,
    'gi',
  );
  for (const [block, section] of sections.flatMap(({ blocks }, index) =>
    [...allBlocks(blocks)].map((block) => [block, String(index)] as const),
  )) {
    if (block.type !== 'text') continue;
    for (const { 0: whole, 1: name = '', index } of block.text.matchAll(party)) {
      const side = sideOf([name.toLowerCase()], roles);
      // "a STUN server"
      const modifier = /([A-Z][A-Z\d+]{1,10}) $/.exec(block.text.slice(Math.max(index - 12, 0), index))?.[1];
      if (modifier) protocolNames.add(singular(modifier.toLowerCase()));
      const [verb = '', ...rest] = withoutHelpers(
        block.text.slice(index + whole.length, index + whole.length + REACH).split(' '),
      );
      if (!isContent(verb) || COPULAS.has(verb)) continue;
      const sends = SENDING.test(verb);
      const keys =
        sends || RECEIVING.test(verb) ? tellingKeys(leadingName(withoutHelpers(rest).slice(0, 5))) : [];
      if (isHalf(name.toLowerCase())) {
        const sender = SIDES.find((one) => keys.some((key) => USUAL[one].includes(key)));
        if (sender) halves.add([name.toLowerCase()], sends ? sender : opposite(sender));
        continue;
      }
      for (const one of side ? [side] : SIDES) {
        done.add([stemOf(verb)], one);
        active.add([section], one);
        sent.add(keys, sends ? one : opposite(one));
      }
    }
    for (const { 1: side, index } of block.text.matchAll(PASSIVE)) {
      const before = block.text
        .slice(Math.max(index - REACH, 0), index)
        .split(' ')
        .slice(-3);
      sent.add(tellingKeys(leadingName(before.reverse()).reverse()), side as Side);
    }
  }
  return {
    activeIn: (sectionIndex) => active.winner(String(sectionIndex), MIN_SENDINGS),
    sideOfHalf: (name) => halves.winner(name, MIN_DOINGS),
    doerOf: (verb) => done.winner(stemOf(verb), MIN_DOINGS),
    senderOf: remembered((words) => {
      // "the response to a Foo request" is a response.
      const name = words.split(/ (?:to|for) /, 1).join();
      const keys = keysOf(name.split(' ').flatMap(withEnding)).filter((key) => !protocolNames.has(key));
      const usual = keys.filter(isUsual);
      if (new Set(usual).size > 1 && / (?:or|and) /.test(words)) return undefined;
      const sides = new Set(
        (usual.length > 0 ? usual.slice(-1) : keys).flatMap((key) => sent.winner(key, MIN_SENDINGS) ?? []),
      );
      return sides.size === 1 ? [...sides][0] : undefined;
    }),
  };
}
