/** Puts wrapped lines back on one line. */
import type { Line } from './lines';

/** "pre-" over "and post-processing": the hyphen waits for a later word. */
const AFTER_SUSPENDED_HYPHEN = /^(?:and|or|and\/or|nor) /;
/** Any other line ends with a whole word, unless it opens a URL in brackets. */
const BREAKABLE_END = /[-/_=?&#]$/;
const URL_START = /^[("]?(?:<?[a-z]{2,10}:\/\/|<(?:urn|mailto|URL):)/;
/** "http://example.com/" may be a whole URL: what follows must look like the rest of one. */
const URL_REST = /^[\w%~-]{1,80}[/.#?=_-]\w/;

/** In "the /resource name/", the slash closes a name. */
const SLASHED_NAME = /(?:^|[ (])\/[A-Za-z][\w -]*\/$/;
const MAX_NAME = 40;

export function unwrapLines(lines: Line[]): string {
  return unwrap(lines.map((line) => line.text));
}

export function unwrap(lines: string[]): string {
  let inBracketedUrl = false;
  const pieces = lines.map((line, at) => {
    if (at === lines.length - 1) return line;
    if (!inBracketedUrl && !BREAKABLE_END.test(line) && !line.includes('<')) return `${line} `;
    const lastWord = line.slice(line.lastIndexOf(' ') + 1);
    const goesOn = inBracketedUrl && lastWord === line;
    const isUrl = goesOn || URL_START.test(lastWord);
    inBracketedUrl = isUrl && (goesOn || lastWord.includes('<')) && !lastWord.includes('>');
    const isInWord =
      breaksInWord(lastWord, lines[at + 1] ?? '', isUrl) && !SLASHED_NAME.test(line.slice(-MAX_NAME));
    return inBracketedUrl || isInWord ? line : `${line} `;
  });
  return pieces.join('').replace(/ {2,}/g, ' ').trim();
}

function breaksInWord(lastWord: string, next: string, isUrl: boolean): boolean {
  const ending = lastWord.slice(-2);
  if (isUrl && /[/_=?&#]$/.test(ending)) return ending === '//' || URL_REST.test(next);
  if (!/^[\p{L}\p{N})\]"'>][-/]$/u.test(ending)) return false;
  return ending.endsWith('/') || !AFTER_SUSPENDED_HYPHEN.test(next);
}
