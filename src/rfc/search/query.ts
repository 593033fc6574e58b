/** Reads what was typed. Nothing in it is syntax but a pair of quotation marks, so nothing can be an error. */
import { KEYWORD } from '../language/keywords';
import { splitSentences } from '../language/sentences';
import {
  compoundsIn,
  isSmallTalk,
  isStopWord,
  joined,
  namesIn,
  standAlone,
  stem,
  withoutOpeningCapitals,
} from '../language/terms';

export interface SearchTerm {
  /** The ways to write it, each a run of tokens: http 2, and http2. */
  forms: string[][];
  /** It was typed with a capital, where no sentence begins. */
  isName?: boolean;
  /** It was quoted, so every result has it. */
  required?: true;
}

export interface Query {
  /** For the retriever. */
  text: string;
  /** The sentence that the caller expects to find. It ranks, and nothing in it is required or names an RFC. */
  expected?: string;
  /** For the index. */
  terms: SearchTerm[];
  /** Runs of the expected sentence's words. A passage that has a run close together may be that sentence. */
  runs: SearchTerm[][];
  /** The words of each quoted phrase. */
  phrases: string[][];
  /** The query is one word or compound, which may be the name of a grammar rule. */
  name?: string;
  /** The words after MAX_TERMS were left out. */
  shortened: boolean;
}

export const MAX_TERMS = 20;
/** Each word costs the index as much as a run does, and runs find more. */
const MAX_TERMS_WITH_EXPECTED = 12;
const RUNS = { most: 7, words: 4 };

/** In a query of no more than these, every word was chosen: "too many requests". */
const FEW_WORDS = 4;

export const QUOTED = /["“”]([^"“”]*)["“”]/;
/** "RFC 9110", "rfc0793", "BCP 14", "STD-7" */
export const NAME = /\b(RFC|BCP|STD|FYI)[ _#-]{0,2}(\d{1,5})\b/gi;
/** "TLS1.3", which RFCs write as two words. */
const BEFORE_VERSION = /(?<=\p{L}{3})v?(?=\d\.\d)/gu;
const POSSESSIVE = /(?<=\p{L})['’]s\b/giu;
const QUESTION = /\?(?: |$)/;
const RULE_NAME = /^<?([A-Za-z][\w-]{0,60})>?$/;

const KEYWORDS = new RegExp(String.raw`\b${KEYWORD}\b`, 'g');

export function readQuery(typed: string, expect?: string): Query {
  const query = readTyped(typed);
  // In capitals, a keyword would count as a name, and it is the word that is most often wrong.
  const expected = expect && plainText(expect).replace(KEYWORDS, (keyword) => keyword.toLowerCase());
  if (!expected) return query;
  const quoted = query.terms.filter(({ required }) => required);
  const rank = ({ required, isName }: SearchTerm): number => (required ? 2 : Number(Boolean(isName)));
  const all = distinct([...quoted, ...looseTerms(expected), ...query.terms]);
  const terms = all.sort((a, b) => rank(b) - rank(a)).slice(0, MAX_TERMS_WITH_EXPECTED);
  return { ...query, expected, terms, runs: runsOf(expected) };
}

/** Spread over the sentences, so that a wrong word spoils only some. */
function runsOf(expected: string): SearchTerm[][] {
  const all = splitSentences(expected).flatMap(({ text }) => {
    const words = distinct(looseTerms(text)).filter(({ forms }) => forms.every((form) => form.length === 1));
    return words.slice(RUNS.words - 1).map((_, from) => words.slice(from, from + RUNS.words));
  });
  const count = Math.min(all.length, RUNS.most);
  return Array.from({ length: count }, (_, at) => all[Math.floor(((at + 0.5) * all.length) / count)] ?? []);
}

function plainText(typed: string): string {
  return typed.replace(NAME, '$1-$2').replace(BEFORE_VERSION, ' ').replace(POSSESSIVE, '').trim();
}

function readTyped(typed: string): Query {
  const text = plainText(typed);
  // Splitting leaves what was quoted at the odd places. In a question, one quoted word is only mentioned.
  const parts = typed.split(QUOTED);
  const isQuestion = parts.some((part, place) => place % 2 === 0 && QUESTION.test(part));
  const quoted = parts
    .filter((part, place) => place % 2 === 1 && (!isQuestion || part.trim().includes(' ')))
    .map(namesIn);
  const words = looseTerms(text);
  // "MUST NOT" or "to be or not to be": stop words alone are looked for as they stand.
  const phrases = (words.length + quoted.flat().length > 0 ? quoted : [namesIn(text)]).filter(
    ({ length }) => length > 0,
  );
  // A phrase's words are terms too: they find the RFCs that are about it, among all those that have it.
  const terms = distinct([
    ...phrases.map((tokens): SearchTerm => ({ forms: [tokens], required: true })),
    ...words,
  ]);
  const name = RULE_NAME.exec(text)?.[1]?.toLowerCase();
  const shortened = terms.length > MAX_TERMS;
  return { text, terms: terms.slice(0, MAX_TERMS), runs: [], phrases, name, shortened };
}

function looseTerms(text: string): SearchTerm[] {
  const compounds = compoundsIn(withoutOpeningCapitals(text));
  const telling = compounds.filter((word) => !isSmallTalk(word)).flatMap(wordTerms);
  return telling.length > FEW_WORDS ? telling : compounds.flatMap(wordTerms);
}

function wordTerms(compound: string): SearchTerm[] {
  const tokens = namesIn(compound);
  const isName = /\p{Lu}/u.test(compound);
  if (tokens.length === 1)
    return tokens.filter((word) => !isStopWord(word)).map((word) => singleWord(word, isName));
  const whole = { forms: /\p{L}/u.test(compound) ? [tokens, [joined(compound)]] : [tokens], isName };
  // "variable-length" is also two words, which an RFC may well set apart.
  return standAlone(tokens) ? [whole, ...tokens.map((word) => singleWord(word, false))] : [whole];
}

/** "sha256" is also "SHA-256". */
function singleWord(token: string, isName: boolean): SearchTerm {
  const parts = /^(\p{L}+)(\d+)$/u.exec(token)?.slice(1);
  return { forms: parts ? [parts, [token]] : [[token]], isName };
}

function distinct(terms: SearchTerm[]): SearchTerm[] {
  const keys = terms.map(({ forms }) => forms.flat().map(stem).join());
  return terms.filter((_, place) => keys.indexOf(keys[place] ?? '') === place);
}
