/** Reads the names of parties out of a phrase: "conforming SMTP clients and relay agents". */
import { ANYONE, isPartyNoun } from '../../language/clauses/parties';
import { CONJUNCTIONS, DETERMINERS, PREPOSITIONS, singular } from '../../language/clauses/words';
import { wordSet } from '../../language/terms';

/** A name as its last two words, the last one singular. */
export interface Name {
  modifier?: string;
  head: string;
}

/** After a party's name these add nothing: "server implementations", "the client side". */
const SUFFIXES = wordSet(`
  implementation implementer implementor software side system application program process transaction object
  vendor developer code library host device node entity endpoint peer core site`);
const MAX_ABBREVIATION = 5;

/** "UAs" is a plural, "UAS" is not; `text` tells which was written. */
function singularIn(word: string, text: string): string {
  if (word.length > MAX_ABBREVIATION || !word.endsWith('s') || isPartyNoun(word)) return singular(word);
  return text.includes(word.toUpperCase()) ? word : word.slice(0, -1);
}

function nameOf(words: string[], text: string, isParty: (word: string) => boolean): Name | undefined {
  const rest = words.filter((word) => !DETERMINERS.has(word)).map((word) => singularIn(word, text));
  const isOwner = (word: string): boolean =>
    isParty(word) && !ANYONE.has(word) && word !== 'user' && word !== 'relay';
  while (SUFFIXES.has(rest.at(-1) ?? '') && rest.slice(-3, -1).some(isOwner)) rest.pop();
  const head = rest.at(-1);
  return head ? { modifier: rest.at(-2), head } : undefined;
}

/**
 * The names that a lower-case noun phrase joins, whether or not they are parties.
 * @param text Where the phrase was written, in its own case.
 */
export function namesIn(phrase: string, text: string, isParty: (word: string) => boolean): Name[] {
  // "receiver-SMTP", "user-agent", "client/server"
  const spaced = phrase.replace(/and\/or|,|\/(?!\d)/g, ' and ').match(/[^ ]+/g) ?? [];
  const words = phrase.includes('-') ? spaced.flatMap((word) => splitHyphenated(word, isParty)) : spaced;
  const end = words.findIndex(
    (word, at) => at > 0 && PREPOSITIONS.has(word) && (word !== 'as' || !text.includes('AS')),
  );
  const groups: string[][] = [[]];
  for (const word of end < 0 ? words : words.slice(0, end)) {
    if (CONJUNCTIONS.has(word)) groups.push([]);
    else groups.at(-1)?.push(word);
  }
  const names = groups.map((group) => nameOf(group, text, isParty)).filter((name) => name !== undefined);
  // "implementations of SMTP servers"
  if (end < 0 || words[end] !== 'of' || !names.every(({ head }) => head.startsWith('implement')))
    return names;
  const implemented = nameOf(words.slice(end + 1), text, isParty);
  return implemented && isParty(implemented.head) ? [implemented] : names;
}

function splitHyphenated(word: string, isParty: (word: string) => boolean): string[] {
  const parts = word.split('-');
  if (parts.length !== 2 || isParty(singular(word)) || parts[0] === 'non') return [word];
  if (isParty(singular(parts[1] ?? ''))) return parts;
  return /^(?:client|server|sender|receiver)$/.test(parts[0] ?? '') && (parts[1] ?? '').length <= 4
    ? parts.slice(0, 1)
    : [word];
}
