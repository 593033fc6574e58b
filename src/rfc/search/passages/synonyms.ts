/** Engineers' words and the RFCs' for the same thing. A word may stand in several groups. */
import { stem, wordSet } from '../../language/terms';
import { wordsIn } from '../../language/tokens';

/** A hyphen joins the words of a phrase. Before ">" stand words that lead to those after it, but not back. */
const GROUPS = `
  send emit transmit generate issue
  produce write originate > generate send
  return respond reply answer response
  return respond reply answer > send
  include contain carry
  advertise announce offer propose
  advertise announce signal tell say mean > indicate
  receive arrive incoming inbound
  outgoing outbound > send
  ignore skip disregard
  discard drop throw-away
  reject refuse deny decline
  close terminate abort disconnect tear-down
  kill drop hang-up > close terminate abort
  remove strip delete erase purge
  omit leave-out absent missing lack
  forbid prohibit disallow ban
  support implement
  understand recognize know
  parse decode > process interpret
  check verify validate
  remember save persist > store retain cache
  retry retransmit resend repeat
  reuse re-use
  stop cease
  increase raise grow increment bump
  decrease reduce lower shrink decrement
  split fragment divide
  combine coalesce merge concatenate join fold
  match equal identical same
  unknown unrecognized unsupported undefined
  invalid malformed bad incorrect wrong illegal corrupt
  broken garbage bogus > invalid malformed
  last final end trailing
  first initial beginning start leading
  empty blank zero-length
  duplicate repeated multiple twice more-than-once more-than-one
  several many two second > multiple more-than-one
  unique distinct
  unencrypted unprotected plaintext cleartext in-the-clear
  big large huge > size length larger exceed
  maximum max limit at-most exceed longer-than
  biggest largest longest cap > maximum limit
  minimum min at-least
  smallest shortest > minimum at-least
  byte octet
  char character
  body content payload
  header field
  uri url
  flag bit
  whitespace white-space space
  newline line-break line-ending crlf
  line-feed lf
  carriage-return cr
  dot period full-stop
  dash hyphen minus
  slash solidus
  backslash reverse-solidus
  quote quotation-mark dquote
  lowercase lower-case
  uppercase upper-case capital
  sensitive insensitive
  hex hexadecimal
  timestamp date time
  acknowledge ack acknowledgment acknowledgement
  timer timeout time-out
  expire expiration lifetime
  ttl time-to-live
  configure configurable configuration config
  disable turn-off
  enable turn-on
  error fail
  certificate cert
  idle inactivity inactive
  zero 0
  browser user-agent ua
  backend upstream > origin-server inbound
  load-balancer > gateway intermediary
  verb > method
  email e-mail mail
  hostname host-name domain-name
  nameserver name-server
  mime-type content-type media-type
  compress gzip > compress coding
  mandatory required
`;

/** By the stems of a word or phrase, with spaces between: the same of each synonym. */
const SYNONYMS = new Map<string, string[]>();
for (const group of GROUPS.trim().split('\n')) {
  const [sources = [], targets = sources] = group
    .split('>')
    .map((side) => [...wordSet(side)].map((phrase) => wordsIn(phrase).map(stem).join(' ')));
  for (const source of sources)
    SYNONYMS.set(source, [...synonymsOf(source), ...targets.filter((other) => other !== source)]);
}

export function synonymsOf(stems: string): string[] {
  return SYNONYMS.get(stems) ?? [];
}
