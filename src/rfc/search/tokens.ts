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
