/** RFCs that are named in words. A name in a program, such as `time.RFC3339` or "message/rfc822", cites nothing. */
import { lineAt, type RunningText } from './lines';
import { matchAt, type RfcMention, spanOf, type TextSpan } from './mention';

/** "RFC 9110", "rfc9110", "RFC-9110", "RFC\n9110", "参见RFC 9110的"; not "RFC 6265bis", "RFC822.SIZE" or "RFC 2024-01-05". */
const NAME =
  /(?<![\p{LC}\p{N}$@\\]|\w[-._]|[a-z]\/|\.\/|[("]#)rfc(s?)([ \u00A0\n~-]| ?#|&nbsp;)?(\d{1,5})(?![\p{LC}\p{N}]|_\w|[ -]bis\b|\.(?!s(?:ec|ection)?\b|txt,? (?:§|sec))[a-z]|-\d\d-\d)/dgiu;
/** The later ones of "RFCs 7230, 7231 and 7232". */
const NEXT_NUMBER = /(?:,|,? and|,? or| &)[ \n](\d{3,5})(?![\w-]|\.\d)/dy;
/** "test_rfc9110_section_15_5", "TestRFC9110Section15_5"; not a heading's anchor, "#rfc-9110-section-155". */
const IN_TEST_NAME =
  /(?<!#[\w-]{0,80})rfc[_-]?(\d{3,5})[_-]{0,2}(?:sec(?:tion)?|s)[_-]?(\d{1,2}(?:[_.]\d{1,2}){0,5})(?!\d)/dgi;
/** Projects that number their own RFCs. */
const OTHER_SERIES = /(?<=\b(?:Rust|React|Ember|Vue|npm|Yarn|Nix|PHP|ZeroMQ|ZMQ) )/y;
const CODE = /[;{}=]|^[\w.]+,$/;
/** How much of a line, on each side, tells whether it is code. */
const NEARBY = 120;

export function findNames(running: RunningText): RfcMention[] {
  const { text } = running;
  const mentions: RfcMention[] = [];
  for (const name of text.matchAll(NAME)) {
    if (matchAt(OTHER_SERIES, text, name.index)) continue;
    let match: RegExpExecArray | null = name;
    for (let group = 3; match; group = 1) {
      const digits = spanOf(match, group);
      const span: TextSpan = [match === name ? name.index : digits[0], digits[1]];
      mentions.push({ rfc: Number(match[group]), form: 'words', span, digits, sections: [] });
      match = name[1] ? matchAt(NEXT_NUMBER, text, digits[1]) : null;
    }
  }
  const named = new Set(mentions.map(({ digits }) => digits[0]));
  for (const name of text.matchAll(IN_TEST_NAME)) {
    const [span, digits] = [spanOf(name, 0), spanOf(name, 1)];
    if (named.has(digits[0])) continue;
    // The rest of the name may start with a number: "…_section_15_5_2_retries", "…_section_5_2_16bit".
    const isDoubtful = /^(?:_[A-Za-z]|[a-z])/.test(text.slice(span[1], span[1] + 2));
    const sections = [{ name: (name[2] ?? '').replaceAll('_', '.'), span: spanOf(name, 2), isDoubtful }];
    mentions.push({ rfc: Number(name[1]), form: 'identifier', span, digits, sections });
  }
  return mentions;
}

/** A name without a space or a section that a program uses: `rfc2047(text)`, `format = RFC3339;`, `'RFC822'`. */
export function isIdentifier(running: RunningText, { form, span, sections }: RfcMention): boolean {
  const { text, lines } = running;
  const [start, end] = span;
  if (form !== 'words' || sections.length > 0 || !/^rfc\d+$/i.test(text.slice(start, end))) return false;
  const [before, after] = [text.charAt(start - 1), text.charAt(end)];
  if (after === '(' || (before === after && /["'`]/.test(before))) return true;
  const line = lines[lineAt(running, start)];
  if (!line || line.isComment || before === '[') return false;
  const at = start - line.start;
  const [left, right] = [line.words.slice(Math.max(0, at - NEARBY), at), line.words.slice(at, at + NEARBY)];
  const isInSentence = /(?:\/\/|#|\/\*|["'`]\w+) [^"'`]*$/.test(left);
  return CODE.test(left + right) && !isInSentence;
}
