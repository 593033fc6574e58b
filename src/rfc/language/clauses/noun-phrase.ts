/** The parts of a noun phrase: what it names, and the clause that narrows it. */
import { wordSet } from '../terms';
import { isPartyNoun } from './parties';
import { BRACKET, isMark, lastWord, printed, type Token, trimMarks, withoutRemarks, wordAt } from './tokens';
import { isPastParticiple, isPresentParticiple, mainVerbIndex } from './verbs';
import {
  ARTICLES,
  CONJUNCTIONS,
  DEMONSTRATIVES,
  DETERMINERS,
  isAdverb,
  isContent,
  isPlural,
  PREPOSITIONS,
  PRONOUNS,
  QUANTIFIERS,
  RELATIVES,
  SUBORDINATORS,
} from './words';

export interface NounPhrase {
  /** "a server" in "a server that receives a request" */
  name: Token[];
  /** "receives a request" */
  restriction: Token[];
}

const MAX_NAME_WORDS = 14;
const MAX_LIST_WORDS = 40;
const POSTPOSED_ADJECTIVES = wordSet(`
  unable able capable compliant conformant present unknown willing unwilling aware responsible larger greater
  smaller longer shorter less other`);

/** Whether a clause on the noun before it starts here: "servers [that]…", "frames [sent] by…". */
function startsRestriction(tokens: Token[], at: number): boolean {
  const before = wordAt(tokens, at - 1);
  if (!isContent(before) && before !== 'those') return false;
  const word = wordAt(tokens, at);
  const after = wordAt(tokens, at + 1);
  if (RELATIVES.has(word) || SUBORDINATORS.has(word) || PRONOUNS.has(word)) return true;
  if (PREPOSITIONS.has(word) && RELATIVES.has(after) && after !== 'that') return true;
  if (tokens[at]?.text !== word) return false;
  if (word === 'as') return isPastParticiple(after);
  if (word === 'with' || word === 'without') return isPartyNoun(before);
  if (word === 'not' || (isAdverb(word) && isPastParticiple(after))) return after !== '';
  if (POSTPOSED_ADJECTIVES.has(word)) return PREPOSITIONS.has(after);
  // "a bit set to 1", but "a route set with one entry"
  if (word === 'set') return after === 'to' || after === 'by';
  if (isPastParticiple(word)) return PREPOSITIONS.has(after) && after !== 'of';
  if (!isPresentParticiple(word) || after === '' || after === 'of') return false;
  // "servers supporting TLS", but "the flow labelling rules"
  return isPlural(before) || isPartyNoun(before) || !(isContent(after) || CONJUNCTIONS.has(after));
}

function maxWordsIn(name: Token[]): number {
  return name.some(({ word }) => word === ',') ? MAX_LIST_WORDS : MAX_NAME_WORDS;
}

export function splitNounPhrase(phrase: Token[]): NounPhrase {
  const tokens = trimMarks(phrase);
  const words = withoutRemarks(tokens);
  let first = words.find((_, at) => at > 0 && startsRestriction(words, at));
  // A name too long to be of use ends at its first preposition.
  if ((first ? words.indexOf(first) : words.length) > maxWordsIn(words))
    first = words.find(({ word }, at) => at > 0 && PREPOSITIONS.has(word)) ?? first;
  if (!first) return { name: words, restriction: [] };
  const keepsWord = !['that', 'which', 'who', 'if', 'when'].includes(first.word);
  return {
    name: words.slice(0, words.indexOf(first)),
    restriction: tokens.slice(tokens.indexOf(first) + (keepsWord ? 0 : 1)),
  };
}

/** The last word before any preposition: "value" in "the value of the field". */
export function headOf(name: Token[]): string {
  const end = name.findIndex(({ word }, at) => at > 0 && PREPOSITIONS.has(word));
  return wordAt(name, (end < 0 ? name.length : end) - 1);
}

/** Lower case, without articles: "Both the client and the server" → "client and server". */
export function subjectText(name: Token[]): string | undefined {
  const namesParty = isPartyNoun(headOf(name));
  let opening = true;
  const kept = name.filter(({ word }, at) => {
    const isDeterminer =
      ARTICLES.has(word) || QUANTIFIERS.has(word) || (namesParty && DEMONSTRATIVES.has(word));
    const after = wordAt(name, at + 1);
    if (opening && isDeterminer && after !== 'of' && after !== '') return false;
    opening = namesParty && (CONJUNCTIONS.has(word) || word === ',');
    return true;
  });
  const last = lastWord(kept);
  if (last === 'following' || !isContent(last) || kept.length > maxWordsIn(kept)) return undefined;
  const text = printed(kept).toLowerCase();
  // Quotation marks and bars only set a name off: the "state" parameter, the |Host| field.
  return text.replace(/["“”|]/g, '').replace(/(?<=^| )'([^']{1,60})'(?=$|[ ,])/g, '$1') || undefined;
}

/** The noun phrase that starts here, up to the next word that cannot be part of a name. */
export function nounPhraseAt(tokens: Token[], start: number): Token[] {
  let end = start;
  while (DETERMINERS.has(wordAt(tokens, end))) end++;
  const first = end;
  while (end - first < MAX_NAME_WORDS && isContent(wordAt(tokens, end)) && wordAt(tokens, end) !== BRACKET) {
    if (end > first && (startsRestriction(tokens, end) || isAdverb(wordAt(tokens, end)))) break;
    end++;
  }
  const phrase = end > first ? tokens.slice(start, end) : [];
  const verb = mainVerbIndex(tokens.slice(start, end + 1));
  return verb < 0 ? phrase : phrase.slice(0, verb);
}

/** The noun phrase that these tokens end with: "a Foo field" in "it carries a Foo field". */
export function lastNounPhrase(phrase: Token[]): Token[] {
  const tokens = trimMarks(withoutRemarks(phrase)).slice(-MAX_NAME_WORDS);
  const edge = tokens.findLastIndex(({ word }) => !isContent(word) || isMark(word));
  // Without a determiner, where the name starts cannot be told.
  if (edge < 0 && mainVerbIndex(tokens) < 0) return tokens;
  return DETERMINERS.has(wordAt(tokens, edge)) ? tokens.slice(edge) : [];
}
