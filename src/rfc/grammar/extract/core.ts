/** The core rules of RFC 5234, Appendix B.1, which grammars use without defining them. */

export const CORE_RULES = new Map([
  ['ALPHA', '%x41-5A / %x61-7A'],
  ['BIT', '"0" / "1"'],
  ['CHAR', '%x01-7F'],
  ['CR', '%x0D'],
  ['CRLF', 'CR LF'],
  ['CTL', '%x00-1F / %x7F'],
  ['DIGIT', '%x30-39'],
  ['DQUOTE', '%x22'],
  ['HEXDIG', 'DIGIT / "A" / "B" / "C" / "D" / "E" / "F"'],
  ['HTAB', '%x09'],
  ['LF', '%x0A'],
  ['LWSP', '*(WSP / CRLF WSP)'],
  ['OCTET', '%x00-FF'],
  ['SP', '%x20'],
  ['VCHAR', '%x21-7E'],
  ['WSP', 'SP / HTAB'],
]);
