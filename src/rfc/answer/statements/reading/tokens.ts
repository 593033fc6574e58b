/** A statement or a rule as words, each with the terms that it is matched by. */
import type { Word } from '../../../language/clauses/tokens';
import { stem, stems, wordSet } from '../../../language/terms';
import { endOf, tokenize as plainTokens } from '../../../language/tokens';
import { withCompoundsInDigits } from './number-words';
import { withPlainWords } from './phrases';

export interface Token extends Word {
  /** The stems of its parts, none for a stop word: content, length. */
  parts: string[];
  /** For a name of several parts, the whole of it. */
  whole?: string;
}

const JOINER = /[-_./^]/y;
const MINUS = /(?<![^\s(])-(?=\d)/y;
const CAMEL_HUMP = /(?<=[a-z]{2})(?=[A-Z])/g;
const DECIMAL = /^\d+\.\d+$/;

/** Words that colour a sentence but do not say what it is about. */
const FILLERS = wordSet(
  `actually again all already always anyway anything automatically back cannot else even ever everything
  happily instead like merely never nothing now once only optional ought out own quite really recommended
  required simply something sometimes still there though too unless until up very without yet although
  except after before during over`,
);

/** "Section 4.2", "[RFC3629]", "RFC 793" and "(MUST-10)" point elsewhere; their numbers are no values. */
const POINTER =
  /\b(?:Sections?|Appendix|Figure|Table) [A-Z\d][\d.]{0,12}|\[[\w.-]{1,40}\]|\((?:MUST|SHLD|MAY|REC)-\d{1,3}\)|\b(?:e\.g|i\.e)\./g;

/** "frames that we do not recognize are skipped", "claims that are not understood" */
const NOT_KNOWN =
  /(?<=\w)(?<!\b(?:[Ii]f|[Ww]hen|and|but|so|because))(?: that| which)?(?: (?:we|it|they|our [a-z]{1,20}) (?:do|does|have|has)| are| is) (?:not|never) (?:know|recogni[sz]e|underst(?:an|oo)d|support|implement|heard of|seen)(?:e?d|n)?(?: about)?(?=$|[,.;)]| (?:are|is|makes?|gets?|causes?|and|like|as|in|with|MUST|SHOULD|MAY)\b)/g;

function spelledOut(text: string): string {
  return withCompoundsInDigits(text)
    .replace(POINTER, ' ')
    .replace(/!=/g, ' other than ')
    .replace(/\b(?:can['’]t|cannot)\b/gi, 'can not')
    .replace(/\bwon['’]t\b/gi, 'will not')
    .replace(/n['’]t\b/gi, ' not')
    .replace(/['’](?:s|re|ve|ll|d)\b/g, '')
    .replace(NOT_KNOWN, (clause) => (/^ (?:is|are) /.test(clause) ? ' is unknown' : ' unknown'))
    .replace(/(\d)(?:\^|\*\*)(\d{1,3})(?: ?(-) ?(1)\b)?/g, '$1^$2$3$4')
    .replace(/(?<=\d),(?=\d{3}\b)/g, '');
}

function toToken(text: string): Token {
  const word = text.toLowerCase();
  if (FILLERS.has(word)) return { text, word, parts: [] };
  if (DECIMAL.test(word)) return { text, word, parts: [word] };
  const parted = text.replace(CAMEL_HUMP, '-');
  const parts = stems(parted);
  if (!/[-_./^]/.test(parted)) return { text, word, parts };
  return { text, word, parts, whole: stem(word.replace(/[-_]/g, '')) };
}

export function tokenize(text: string): Token[] {
  // The capital that opens a sentence marks no name.
  const plain = spelledOut(text).replace(/^\s?[A-Z](?=[a-z]{0,30}[ ,])/, (letter) => letter.toLowerCase());
  const written = plainTokens(plain, JOINER)
    .filter((token) => token.isWord || ',;:()'.includes(token.text))
    .map(({ text, start }) => (start > 0 && endOf(MINUS, plain, start - 1) === start ? `-${text}` : text));
  return withPlainWords(written).map(toToken);
}

/** PING, Content-Length, client_secret, 405: written as a protocol's own name for something. */
export function isName({ text, word, parts }: Token): boolean {
  return parts.length > 0 && (text !== word || /_|^[1-6]\.?\d\d$/.test(word));
}

export function partsOf(tokens: Token[]): string[] {
  return tokens.flatMap(({ parts }) => parts);
}

export function termsOf(tokens: Token[]): string[] {
  return tokens.flatMap(({ parts, whole }) => (whole ? [whole, ...parts] : parts));
}

export function wordsOf(tokens: Token[]): string {
  return tokens.map(({ word }) => word).join(' ');
}
