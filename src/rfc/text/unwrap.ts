/** Puts wrapped lines back on one line. */
import { oneLine } from '../blocks';

/** "pre-" and "and post-processing": the hyphen waits for a later word. */
const AFTER_SUSPENDED_HYPHEN = /^(?:and|or|and\/or|nor) /;
const URL_START = /^<?[a-z]{2,10}:\/\/|^<(?:urn|mailto|URL):/;

export function unwrap(lines: string[]): string {
  let inBracketedUrl = false;
  const pieces = lines.map((line, at) => {
    const lastWord = line.slice(line.lastIndexOf(' ') + 1);
    const goesOn = inBracketedUrl && lastWord === line;
    const isUrl = goesOn || URL_START.test(lastWord.replace(/^[("]/, ''));
    inBracketedUrl = isUrl && (goesOn || lastWord.includes('<')) && !lastWord.includes('>');
    const next = lines[at + 1] ?? '';
    return inBracketedUrl || breaksInWord(lastWord, next, isUrl) ? line : `${line} `;
  });
  return oneLine(pieces.join(''));
}

function breaksInWord(lastWord: string, next: string, isUrl: boolean): boolean {
  const ending = lastWord.slice(-2);
  // "http://example.com/" may be a whole URL: what follows must look like the rest of one.
  if (isUrl && /[/_=?&#]$/.test(ending)) return ending === '//' || /^[\w%~-]{1,80}[/.#?=_-]\w/.test(next);
  if (/^[\p{L}\p{N})\]"'>]-$/u.test(ending))
    return !AFTER_SUSPENDED_HYPHEN.test(next) || /\w-\w+-$/.test(lastWord.slice(-12));
  return /^[\p{L}\p{N})\]"]\/$/u.test(ending);
}
