/** Early RFCs were written for line printers. This gives the text that one would have printed. */
import { UnreadableError } from '../../document/model';

const MAX_CONTROL_SHARE = 0.05;

/* eslint-disable no-control-regex -- control characters are this file's subject */
/** All but backspace, tab, form feed and the line ends. NUL pads the lines of a few early RFCs. */
const CONTROL = /[\x01-\x07\x0e-\x1f\x7f-\x9f]/g;
/** NUL, a second byte-order mark, and the colour codes of text that was saved from a terminal. */
const PADDING = /[\0\ufeff]|\x1b\[[\d;]{0,20}m/g;
/** Most files have nothing that the steps below would change. */
const UNPRINTABLE = /[\0-\x08\r-\x1f\x7f-\x9f\ufeff]/;
const BACKSPACES = /(\x08+)/;
/* eslint-enable no-control-regex */

export function asPrinted(source: string): string {
  if (/^%(?:PDF-|!PS)/.test(source)) throw new UnreadableError('The file is PDF or PostScript, not text.');
  if (!UNPRINTABLE.test(source) && source.trim()) return source;
  const unpadded = source.replace(PADDING, '');
  const printable = unpadded.replace(CONTROL, '');
  if (unpadded.length - printable.length > unpadded.length * MAX_CONTROL_SHARE) {
    throw new UnreadableError('The file holds binary data, not text.');
  }
  if (!printable.trim()) throw new UnreadableError('The file is empty.');
  // CR CR LF is what a CRLF file becomes when it is converted a second time.
  const text = printable.replace(/\r\r?\n|\r/g, '\n');
  return text.includes('\b') ? text.split('\n').map(withoutOverstrike).join('\n') : text;
}

/** Printers made bold by "B\bB", and underlined by "_\bu" or "word\b\b\b\b____". The letters stay. */
function withoutOverstrike(line: string): string {
  const printed: string[] = [];
  let column = 0;
  for (const run of line.split(BACKSPACES)) {
    if (run.startsWith('\b')) {
      column = Math.max(0, column - run.length);
      continue;
    }
    for (const character of run) {
      const under = printed[column] ?? ' ';
      if (under === ' ' || (character !== '_' && character !== ' ')) printed[column] = character;
      column++;
    }
  }
  return printed.join('');
}
