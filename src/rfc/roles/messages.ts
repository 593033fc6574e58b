/** Learns which side sends what, from sentences such as "the server returns a Retry packet". */
import { allBlocks } from '../blocks';
import { wordSet } from '../clauses/tokens';
import { DETERMINERS, isContent, singular } from '../clauses/words';
import type { Section } from '../model';
import { opposite, type Side, SIDES } from './kinship';

/** The side that sends what these words name, where all that are known agree. */
export type Senders = (words: string) => Side | undefined;

const SENDING =
  'sends?|sent|sending|returns?|includes?|generates?|issues?|(?:responds?|reply|replies) with|transmits?|submits?|creates?|constructs?|provides?|supplies|supply';
const RECEIVING =
  'receives?|received|receiving|ignores?|rejects?|discards?|validates?|verify|verifies|processes';
/** "a server that receives", "the client MUST also send", and then up to five words. */
const ACTIVE = new RegExp(
  String.raw` (?:(?:that|MUST|SHOULD|MAY|SHALL|will|can|may|must|should|then|also|has) ){0,2}(?:(${SENDING})|${RECEIVING})((?: [^ ]{1,40}){1,5})`,
  'g',
);
/** "… is sent by the server", "… from the client" */
const PASSIVE =
  / (?:(?:is|are|be) )?(?:(?:sent|returned|issued|generated) (?:by|from)|from) (?:the|an?) (?:[A-Z][\w.]{1,10} )?(client|server)\b(?!')/g;
const REACH = 60;

/** Both sides send these, whatever a few sentences say. */
const COMMON = wordSet(`
  message packet frame datagram data value field header option parameter attribute information type set list number
  name code flag bit new same other first single one more valid appropriate following corresponding empty additional
  extension element content body payload section it them`);
/** What holds until the RFC says otherwise. */
const USUAL: Record<Side, string[]> = {
  client: ['request', 'command', 'query'],
  server: ['response', 'reply'],
};
const USUAL_VOTES = 3;
const MIN_VOTES = 2;
/** One side must be named this many times as often as the other. */
const MIN_ODDS = 6;

function keysOf(words: string[]): string[] {
  return words
    .map((word) => singular(word.toLowerCase().replace(/^\W{1,3}|\W{1,3}$/g, '')))
    .filter((word) => word.length > 1 && !COMMON.has(word) && isContent(word));
}

/** The words up to the first that cannot be part of a name. */
function leadingName(words: string[]): string[] {
  const name = words.filter((word, at) => at > 1 || !DETERMINERS.has(word));
  const end = name.findIndex((word) => !isContent(word.toLowerCase()));
  const comma = name.findIndex((word) => /[,.;:]$/.test(word));
  return name.slice(0, Math.min(end < 0 ? name.length : end, comma < 0 ? name.length : comma + 1));
}

/** Proper names, and the last word: "Foo" and "token" in "a fresh Foo token". */
function telling(name: string[]): string[] {
  return keysOf(name.filter((word, at) => at === name.length - 1 || /[^a-z,.-]/.test(word)));
}

export function learnSenders(
  sections: Section[],
  sideNamed: (phrase: string, text: string) => Side | undefined,
): Senders {
  const votes = new Map<string, Record<Side, number>>();
  const vote = (keys: string[], side: Side, weight = 1): void => {
    for (const key of keys) {
      const tally = votes.get(key) ?? { client: 0, server: 0 };
      tally[side] += weight;
      votes.set(key, tally);
    }
  };
  for (const side of SIDES) vote(USUAL[side], side, USUAL_VOTES);
  for (const block of sections.flatMap(({ blocks }) => [...allBlocks(blocks)])) {
    if (block.type !== 'text') continue;
    const before = (index: number): string[] =>
      block.text.slice(Math.max(index - REACH, 0), index).split(' ');
    for (const { 1: sends, 2: object = '', index } of block.text.matchAll(ACTIVE)) {
      const subject = before(index).slice(-2).join(' ');
      const side = sideNamed(subject.toLowerCase(), subject);
      if (side) vote(telling(leadingName(object.trim().split(' '))), sends ? side : opposite(side));
    }
    for (const { 1: side, index } of block.text.matchAll(PASSIVE)) {
      vote(telling(leadingName(before(index).slice(-3).reverse()).reverse()), side as Side);
    }
  }
  const senderOf = (key: string): Side | undefined => {
    const tally = votes.get(key);
    return (
      tally && SIDES.find((side) => tally[side] >= Math.max(MIN_VOTES, MIN_ODDS * tally[opposite(side)]))
    );
  };
  return (words) => {
    const keys = keysOf(words.split(' '));
    // "the response to a Foo request": the first that is a request or a response decides.
    const usual = keys.find((key) => SIDES.some((side) => USUAL[side].includes(key)));
    if (usual) return senderOf(usual);
    const sides = new Set(keys.flatMap((key) => senderOf(key) ?? []));
    return sides.size === 1 ? [...sides][0] : undefined;
  };
}
