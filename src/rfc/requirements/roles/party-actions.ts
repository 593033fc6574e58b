/** Finds the places where an RFC's prose says that a party does something, or that a message holds something. */
import { paragraphTexts } from '../../document/blocks';
import { COPULAS } from '../../language/clauses/verbs';
import { DETERMINERS, isAdverb, isContent } from '../../language/clauses/words';
import type { Section } from '../../document/model';
import { wordSet } from '../../language/terms';

/** "a STUN server MUST then send a Retry packet", "a Retry packet is sent by the server" */
interface PartyAction {
  /** Lower case: "server". */
  name: string;
  /** The abbreviation before the name: "STUN". */
  protocol?: string;
  verb: string;
  /** "Retry packet" */
  object: string[];
}

const HELPERS = wordSet('that which must shall should may will can not has have does with back');
const PASSIVE =
  / (?:(?:is|are|be) )?(?:(?:sent|returned|issued|generated) (?:by|from)|from) (?:the|an?) (?:[A-Z][\w.]{1,10} )?(client|server)\b(?!')/g;
const PROTOCOL = /([A-Z][A-Z\d+]{1,10}) $/;
const PROTOCOL_REACH = 12;
const REACH = 70;
const MAX_OBJECT_WORDS = 5;

/** The words up to the first that cannot be part of a name. */
function leadingName(words: string[]): string[] {
  const name = words.filter((word, at) => at > 1 || !DETERMINERS.has(word));
  const end = name.findIndex(
    (word, at) => !isContent(word.toLowerCase()) || /[,.;:]$/.test(name[at - 1] ?? ''),
  );
  return end < 0 ? name : name.slice(0, end);
}

function withoutHelpers(words: string[]): string[] {
  const start = words.findIndex((word) => !HELPERS.has(word.toLowerCase()) && !isAdverb(word));
  return start < 0 ? [] : words.slice(start);
}

function* partyActionsIn(text: string, subject: RegExp): Generator<PartyAction> {
  for (const { 0: whole, 1: name = '', index } of text.matchAll(subject)) {
    const end = index + whole.length;
    const [verb = '', ...rest] = withoutHelpers(text.slice(end, end + REACH).split(' '));
    if (!isContent(verb) || COPULAS.has(verb)) continue;
    const protocol = PROTOCOL.exec(text.slice(Math.max(index - PROTOCOL_REACH, 0), index))?.[1];
    yield {
      name: name.toLowerCase(),
      protocol,
      verb,
      object: leadingName(withoutHelpers(rest).slice(0, MAX_OBJECT_WORDS)),
    };
  }
  for (const { 1: name = '', index } of text.matchAll(PASSIVE)) {
    const before = text
      .slice(Math.max(index - REACH, 0), index)
      .split(' ')
      .slice(-3);
    yield { name, verb: 'send', object: leadingName(before.reverse()).reverse() };
  }
}

/** @param names Of letters, digits, spaces and hyphens only. */
export function* partyActionsOf(names: string[], sections: Section[]): Generator<PartyAction> {
  // A name that is no preposition's object, so that a verb after it is its own.
  const subject = new RegExp(
    `\\b(${names.join('|')})s? (?<!\\b(?:to|by|from|of|for|with|on|at|and|or) (?:the |an? )?\\1s? )`,
    'gi',
  );
  for (const { blocks } of sections) {
    for (const text of paragraphTexts(blocks)) yield* partyActionsIn(text, subject);
  }
}
