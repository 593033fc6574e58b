/**
 * Keeps an RFC's words from being read as Markdown. Models read the raw Markdown too, so a character gets
 * a backslash only where CommonMark or GitHub could give it a meaning: "[RFC2119]", "max_age" and "a < b"
 * stay as they are.
 */
import { oneLine } from './blocks';

const INLINE_SYNTAX = new RegExp(
  [
    /\*+|_+|~+/, // *emphasis*, _emphasis_, ~struck~
    /`/,
    /\\(?=[!-/:-@[-`{-~]|$)/, // \" would lose its backslash
    /(?<=\])\(/, // [text](target)
    /<(?=[A-Za-z/!?]|[^\s<>@]{1,254}@)/, // <CRLF>, </a>, <1234@example.com>
    /&(?=#?\w{1,32};)/, // &amp;
  ]
    .map((pattern) => pattern.source)
    .join('|'),
  'g',
);

/** "# x", "> x", "- x", "+ x", "* x", "---", "===", "[tag]: target", "[x] done" */
const BLOCK_MARK = /^(?:#{1,6}(?: |$)|>|[-+*_](?: |$)|[-=][-= ]*$|\[(?:[^\]]|\\\]){0,999}\]:|\[[ xX]\] )/;
/** "1. x", "2) x" */
const LIST_NUMBER = /^\d{1,9}(?=[.)](?: |$))/;
const ALPHANUMERIC = /[\p{L}\p{N}]/u;

/** The text on one line, safe at the start of a line or within one. */
export function escapeMarkdown(text: string): string {
  const escaped = escapeInline(text);
  return BLOCK_MARK.test(escaped) ? `\\${escaped}` : escaped.replace(LIST_NUMBER, '$&\\');
}

/** The text on one line, safe where no block can start: in a heading, or between "**". */
export function escapeInline(text: string): string {
  const line = oneLine(text);
  return line.replace(INLINE_SYNTAX, (mark: string, at: number) =>
    isInert(mark, line[at - 1] ?? '', line[at + mark.length] ?? '') ? mark : mark.replace(/./g, '\\$&'),
  );
}

/** Emphasis needs a mark that touches a word ("2 * n" has none), and "_" has no effect inside one. */
function isInert(mark: string, before: string, after: string): boolean {
  if (/^[*_~]/.test(mark) && before === ' ' && after === ' ') return true;
  return /^_+$/.test(mark) && ALPHANUMERIC.test(before) && ALPHANUMERIC.test(after);
}
