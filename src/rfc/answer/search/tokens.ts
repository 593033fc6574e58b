/** Words as the search index cuts them, which is at every character that is no letter or digit. */

/** "Retry-After", "HTTP/2", "X.509", "RST_STREAM", "C++"; or a single word. */
export const COMPOUND =
  /[\p{L}\p{N}]+(?:[-/._][\p{L}\p{N}]+){0,5}(?:(?<=\p{L})(?:\+\+|#)(?![\p{L}\p{N}+#]))?/gu;

export function tokensOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** A compound as one token: "keep-alive" gives keepalive, "HTTP/2" http2, and "C++" cplusplus. */
export function joined(compound: string): string {
  return tokensOf(compound.replace(/\+\+$/, 'plusplus').replace(/#$/, 'sharp')).join('');
}

/** "keep-alive", "1.3", "C++". It starts at the mark, which is quick to find, and looks back for the word. */
const PAIR =
  /[-/._+#](?<=([\p{L}\p{N}]{1,40}).)(?:(?<=[-/._])[\p{L}\p{N}]+|(?:(?<=\p{L}\+)\+|(?<=\p{L}#))(?![\p{L}\p{N}+#]))/gu;

/**
 * Each pair of words that a text writes as one, joined: "HTTP/1.1" gives http1 and 11. Indexed beside the text,
 * they let "keepalive" find "keep-alive", and make a compound as quick to look up as a word.
 */
export function joinedPairs(text: string): string {
  const pairs = new Set(Array.from(text.matchAll(PAIR), ([rest, first]) => first + rest));
  return [...pairs].map(joined).join(' ');
}
