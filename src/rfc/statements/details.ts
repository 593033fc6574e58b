/** The details of a phrase: each word or number that restricts it, with what the words around it make of it. */
import { isPartyNoun } from '../language/clauses/parties';
import { BRACKET, isMark, printed, type Token, wordAt } from '../language/clauses/tokens';
import { PREPOSITIONS, RELATIVES, SUBORDINATORS } from '../language/clauses/words';
import { stem } from '../language/terms';
import { letters } from '../language/wording';
import { type Quantity, quantityAt } from './quantities';
import { FILLERS, keyOf } from './vocabulary';

export interface Detail {
  key: string;
  text: string;
  /** "PING", "If-Range", "HTTP/1.0", "client_id", or a number. */
  isName?: boolean;
  isNegated?: boolean;
  /** It is what the act is done to. */
  isObject?: boolean;
  /** What opens its clause ("when", "after", "before", "until"), and its phrase ("from", "to", "than"). */
  time?: string;
  direction?: string;
  /** The details of its noun phrase, and those that "or" joins it to. It is one of both. */
  phrase: Detail[];
  choices: Detail[];
  quantity?: Quantity;
}

const TIME = /^(?:(after|before|until)|if|when|whenever|upon|once|where|while|during)$/;
const DIRECTIONS: Record<string, string> = { from: 'from', by: 'from', to: 'to', into: 'to', than: 'than' };
const NEGATION = /^(?:not|no|never|without|lacks?|lacking)$/;
/** "nonzero", "unmasked", "invalid" */
const DENIAL = /^(?:non(?!ce|e$)|un(?=\w{3,}ed$|known)(?!der)|in(?=valid|correct|complete|sensitive))(.+)/;

function wordsOf({ text, word, start }: Token): Omit<Detail, 'phrase' | 'choices'>[] {
  if (isMark(word) || word === BRACKET || NEGATION.test(word)) return [];
  if (FILLERS.has(word) && !/.[A-Z]/.test(text)) return [];
  // The capital that opens a sentence makes no name, and the method GET is not the verb.
  if (/[A-Z\d_]/.test(text.slice(start === 0 ? 1 : 0)))
    return [{ key: /^[A-Z][a-z]+$/.test(text) ? keyOf(word) : stem(letters(text)), text, isName: true }];
  return word.split(/(?<!^non)-/).flatMap((part) => {
    const denied = DENIAL.exec(part.replace('-', ''))?.[1];
    const key = keyOf(denied ?? part);
    return key === 'contain' && !denied ? [] : { key, text: part, isNegated: denied !== undefined };
  });
}

/** "A 206 response" is no case of "more than one part". */
export function countsAlike(given: Detail, limit: Detail): boolean {
  const [said, asked] = [given, limit].map((each) => each.phrase[each.phrase.indexOf(each) + 1]?.key);
  return limit.quantity?.bound === '=' || !!limit.quantity?.dimension || !asked || !said || said === asked;
}

/** With `isObject`, that holds up to the first preposition or relative clause. */
export function detailsOf(tokens: Token[], { isObject = false, time }: Partial<Detail> = {}): Detail[] {
  const details: Detail[] = [];
  const quantities = tokens.flatMap((_, at) => quantityAt(tokens, at) ?? []);
  let phrase: Detail[] = [];
  let direction: string | undefined;
  /** The negation that is in force, as the number of details that came before it. */
  let negation: number | undefined;
  for (const [at, token] of [...tokens, undefined].entries()) {
    const word = token?.word ?? ',';
    const quantity = token && quantities.find((each) => each.tokens.includes(token));
    const isLink = word !== 'of' && [PREPOSITIONS, RELATIVES, SUBORDINATORS].some((set) => set.has(word));
    const last = details.at(-1);
    if (!quantity && (isLink || isMark(word) || word === 'and')) {
      // "if the flag is not set" denies what came before.
      if (last && negation === details.length) last.isNegated = !last.isNegated;
      [negation, direction, phrase] = [undefined, isLink ? DIRECTIONS[word] : undefined, []];
    }
    if (last && !quantity && (isLink || /^(?:it|we|they|containing|carrying)$/.test(word))) isObject = false;
    // What "the server sends" comes from the server.
    if (last && isPartyNoun(last.text) && word.endsWith('s') && keyOf(word) === 'send')
      last.direction ??= 'from';
    if (TIME.test(word)) time = TIME.exec(word)?.[1] ?? 'when';
    if (!quantity && NEGATION.test(word)) negation = negation === undefined ? details.length : undefined;
    if (!token || (quantity && token !== quantity.tokens[0])) continue;
    const joinsNames =
      !time && last?.isName && /^(?:,|and)$/.test(wordAt(tokens, at - 1)) && /[A-Z\d]/.test(token.text);
    const isChoice = negation === undefined && (wordAt(tokens, at - 1) === 'or' || joinsNames);
    const number = quantity && [{ key: '#', text: printed(quantity.tokens), isName: true, quantity }];
    for (const each of (number as Detail[] | undefined) ?? wordsOf(token)) {
      const choices = (isChoice && last?.choices) || [];
      const isNegated = Boolean(each.isNegated) !== (negation !== undefined);
      const detail = { ...each, isNegated, isObject, time, direction, phrase, choices };
      for (const list of [details, phrase, choices]) list.push(detail);
    }
  }
  return details;
}
