/** Reads what was typed. Nothing in it is syntax but a pair of quotation marks, so nothing can be an error. */
import { isRfcNumber, readRfcNumber } from '../../document/numbers';
import { compoundsIn, isStopWord, joined, stem } from '../../language/terms';
import { wordsIn } from '../../language/tokens';

export interface Term {
  /** The ways to write it, each a run of tokens: http 2, and http2. */
  forms: string[][];
  /** It was quoted, so every result has it. */
  required?: true;
}

export interface Query {
  terms: Term[];
  /** The words after MAX_TERMS were left out. */
  shortened: boolean;
}

/** The documents that a query names, and its other words. */
export interface Names {
  rfcs: number[];
  /** "BCP14", "STD7" */
  series: string[];
  rest: string;
}

export const MAX_TERMS = 12;

const QUOTED = /["“”]([^"“”]*)["“”]/;
/** "RFC 9110", "rfc0793", "BCP 14", "STD-7" */
const NAME = /\b(RFC|BCP|STD|FYI)[ _#-]{0,2}(\d{1,5})\b/gi;
/** "TLS1.3", which RFCs write as two words. */
const BEFORE_VERSION = /(?<=\p{L}{3})v?(?=\d\.\d)/gu;
const POSSESSIVE = /(?<=\p{L})['’]s\b/giu;

export function readNames(text: string): Names {
  // A number alone is an RFC's, but may also be a status code or a port.
  const names: Names = { rfcs: [readRfcNumber(text) ?? []].flat(), series: [], rest: '' };
  if (names.rfcs.length > 0) return { ...names, rest: /^\d+$/.test(text) ? text : '' };
  const takeName = (_: string, series: string, number: string): string => {
    if (series.toUpperCase() !== 'RFC') names.series.push(series.toUpperCase() + Number(number));
    else if (isRfcNumber(Number(number))) names.rfcs.push(Number(number));
    return ' ';
  };
  // Splitting leaves what was quoted at the odd places. A name among other quoted words is part of the phrase.
  names.rest = text
    .split(QUOTED)
    .map((part, place) =>
      place % 2 === 1 && wordsIn(part.replace(NAME, '')).length > 0
        ? `"${part}"`
        : part.replace(NAME, takeName),
    )
    .join(' ');
  return names;
}

export function readQuery(text: string): Query {
  const parts = text.split(QUOTED);
  const quoted = parts.filter((_, place) => place % 2 === 1);
  const loose = parts.filter((_, place) => place % 2 === 0).join(' ');
  const asked = distinct([...quoted.flatMap(phraseTerm), ...looseTerms(loose)]);
  // "MUST NOT" or "to be or not to be": stop words alone are looked for as they stand.
  if (asked.length === 0) return { terms: phraseTerm(loose), shortened: false };
  // A phrase's words are terms too: they find the RFCs that are about it, among all those that have it.
  const terms = distinct([...asked, ...quoted.flatMap(looseTerms)]);
  return { terms: terms.slice(0, MAX_TERMS), shortened: asked.length > MAX_TERMS };
}

function looseTerms(text: string): Term[] {
  const plain = text.replace(NAME, '$1-$2').replace(BEFORE_VERSION, ' ').replace(POSSESSIVE, '');
  return compoundsIn(plain).flatMap(wordTerms);
}

function phraseTerm(phrase: string): Term[] {
  const tokens = /^\p{L}+(?:\+\+|#)$/u.test(phrase) ? [joined(phrase)] : wordsIn(phrase);
  return tokens.length > 0 ? [{ forms: [tokens], required: true }] : [];
}

function wordTerms(compound: string): Term[] {
  const tokens = wordsIn(compound);
  if (/[+#]$/.test(compound)) return [{ forms: [[joined(compound)]] }];
  if (tokens.length === 1) return tokens.filter((word) => !isStopWord(word)).map(singleWord);
  const whole = { forms: /\p{L}/u.test(compound) ? [tokens, [joined(compound)]] : [tokens] };
  // "variable-length" is also two words, which an RFC may well set apart. "HTTP/2" and "If-Match" are not.
  return tokens.every(standsAlone) ? [whole, ...tokens.map(singleWord)] : [whole];
}

function standsAlone(token: string): boolean {
  return token.length > 1 && /^\p{L}/u.test(token) && !isStopWord(token);
}

/** "sha256" is also "SHA-256". */
function singleWord(token: string): Term {
  const parts = /^(\p{L}+)(\d+)$/u.exec(token)?.slice(1);
  return { forms: parts ? [parts, [token]] : [[token]] };
}

function distinct(terms: Term[]): Term[] {
  const keys = terms.map(({ forms }) => forms.flat().map(stem).join());
  return terms.filter((_, place) => keys.indexOf(keys[place] ?? '') === place);
}
