/** When two texts have the same words, in three degrees: the letters, the wording, and word for word. */
import { tokenize } from './tokens';

/** Letters and digits alone: wrapping, bullets, change bars, capitals and quotation marks do not count. */
export function letters(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');
}

/** The signs that change a value: "<=", "n + 1", "*2", "/2", "1.5", "0..9", "-1", "!=". A bullet is none. */
const OPERATOR = /[<>=+^%/&~×÷±≤≥≠]|\*(?<!^ *\*)|(?<=[\d.])\.(?=\d)|(?<!\p{L})-(?=\d)|!(?==)/u;
const MAY_HOLD_OPERATOR = /[<>=+^%/&~×÷±≤≥≠*]|[.-]\d/;
const NO_WORDING = new RegExp(String.raw` |(?!${OPERATOR.source})[^\p{L}\p{N}]`, 'gmu');

/** Words and operators, in lower case. Punctuation and hyphens do not count. */
export function wordingOf(text: string): string {
  if (!MAY_HOLD_OPERATOR.test(text)) return letters(text);
  return text.replace(STARRED, '$1').replace(NO_WORDING, '').toLowerCase();
}

/** "*must*", "**MUST**": emphasis as plain text and Markdown print it. "1*DIGIT", "2 * n" and `*WSP "*"` are not. */
const STARRED =
  /(?<![\w*/])\*{1,2}(?=["']?\w)([^*]{0,200}\w["'.:!?)]{0,3})\*{1,2}(?=["')\]]{0,3}(?:[\s.,;:!?-]|$))/g;
/** "case-insensitive", "case- insensitive", "implemen- tation": a wrapped hyphen cannot be told from a real one. */
const HYPHEN_IN_WORD = /(?<=\p{L})- ?(?=\p{L})/gu;
/** "client's", "max_age", "1.5", "65,535" */
const JOINER = /['_]|(?<=\d)[.,](?=\d)/y;

const PLAIN: [RegExp, string][] = [
  [/[\u00AD\u200B-\u200D\u2060\uFEFF]/g, ''],
  [/[‘’‚‛`´′“”„‟″«»‹›]/g, "'"],
  [/[‐‑‒–−]/g, '-'],
  [/[—―]/g, '--'],
  [/…/g, '...'],
  [/\s+/g, ' '],
];

/** Words and signs as printed, without quotation marks and what else typesetting and copying change. */
export function verbatim(text: string): string[] {
  const plain = /^[ -_a-~]*$/.test(text)
    ? text
    : PLAIN.reduce((result, [from, to]) => result.replace(from, to), text.normalize());
  return tokenize(plain.replace(STARRED, '$1').replace(HYPHEN_IN_WORD, ''), JOINER)
    .map((token) => token.text)
    .filter((token) => token !== '"' && token !== "'" && token !== '_');
}
