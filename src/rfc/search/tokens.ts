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

/** Starts at the mark, which is quick to find, and looks back for the word before it. */
const JOINABLE =
  /[-/._+#](?<=\b([a-z][a-z\d]{0,20}).)(?:(?<=[-/._])[a-z\d]{1,20}\b|(?<=\+)\+(?![\w+])|(?<=#)(?![\w#]))/gi;

/** The joined form of each pair of words in a text that is written as one, so that "keepalive" finds it. */
export function joinedWords(text: string): string {
  const compounds = new Set(Array.from(text.matchAll(JOINABLE), ([rest, first]) => first + rest));
  return [...compounds].map(joined).join(' ');
}
