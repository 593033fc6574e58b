/** Text as a row of words and signs, without what typesetting and copying change. */

/** "*must*", "**MUST**": emphasis as plain text and Markdown print it. "1*DIGIT" and "2 * n" are not. */
const STARRED = /(?<![\w*])\*{1,2}(?=[\w"])([^*]{0,200}[\w".:!?])\*{1,2}(?![\w*(])/g;
/** "case-insensitive", "case- insensitive", "implemen- tation": a wrapped hyphen cannot be told from a real one. */
const HYPHEN_IN_WORD = /(?<=\p{L})- ?(?=\p{L})/gu;
/** A word ("client's", "max_age"), a number ("1.5", "65,535") or a sign. Quotation marks are none of these. */
const TOKEN = /[\p{L}\p{N}]+(?:(?:['_]|(?<=\d)[.,](?=\d))[\p{L}\p{N}]+)*|[^\s"'_]/gu;

const PLAIN: [RegExp, string][] = [
  [/[\u00AD\u200B-\u200D\u2060\uFEFF]/g, ''],
  [/[‘’‚‛`´′“”„‟″«»‹›]/g, "'"],
  [/[‐‑‒–−]/g, '-'],
  [/[—―]/g, '--'],
  [/…/g, '...'],
  [/\s+/g, ' '],
];

export function tokensOf(text: string): string[] {
  const plain = /^[ -_a-~]*$/.test(text)
    ? text
    : PLAIN.reduce((result, [from, to]) => result.replace(from, to), text.normalize());
  return plain.replace(STARRED, '$1').replace(HYPHEN_IN_WORD, '').match(TOKEN) ?? [];
}

export function isWord(token: string): boolean {
  return /^[\p{L}\p{N}]/u.test(token);
}
