/** Engineers' words and the RFCs' for the same thing. A word may stand in several groups. */
import { stem } from '../../language/terms';
import { wordsIn } from '../../language/tokens';

/** A hyphen joins the words of a phrase. Before ">" stand words that lead to those after it, but not back. */
const GROUPS = `
  send emit transmit generate issue
  produce write originate > generate send
  return respond reply answer response
  return respond reply answer > send
  include contain carry
  add put insert attach append prepend > include add contain send
  advertise announce offer propose
  advertise announce signal tell say mean > indicate
  tell inform notify report
  receive arrive incoming inbound
  get see > receive
  outgoing outbound > send
  forward relay propagate
  pass > forward
  ignore skip disregard
  discard drop throw-away
  drop skip > ignore
  reject refuse deny decline
  reject refuse > error fail abort invalid
  close terminate abort disconnect tear-down
  kill drop hang-up > close terminate abort
  remove strip delete erase purge
  drop evict wipe forget > remove discard delete
  omit leave-out absent missing lack
  accept allow permit
  legal ok okay tolerate > allow permit valid accept
  forbid prohibit disallow ban
  support implement
  understand recognize know
  handle process treat
  parse decode > process interpret
  check verify validate
  keep retain preserve maintain remain
  remember save persist > store retain cache
  change modify alter rewrite transform
  update refresh replace
  retry retransmit resend repeat
  reuse re-use
  choose pick select
  start begin initiate
  open create establish set-up
  stop cease
  wait delay defer
  treat interpret consider
  increase raise grow increment bump
  decrease reduce lower shrink decrement
  split fragment divide
  combine coalesce merge concatenate join fold
  echo copy > same identical match
  match equal identical same
  differ different mismatch distinct
  unknown unrecognized unsupported undefined
  invalid malformed bad incorrect wrong illegal corrupt
  broken garbage bogus > invalid malformed
  old previous earlier prior
  subsequent later further next
  last final end trailing
  first initial beginning start leading
  empty blank zero-length
  random unpredictable
  duplicate repeated multiple twice more-than-once more-than-one
  several many two second > multiple more-than-one
  unique distinct
  encrypt protect
  unencrypted unprotected plaintext cleartext in-the-clear
  length size long
  big large huge > size length larger exceed
  maximum max limit at-most exceed longer-than
  biggest largest longest cap > maximum limit
  minimum min at-least
  smallest shortest > minimum at-least
  byte octet
  char character
  body content payload
  header field
  parameter param argument
  identifier id
  uri url
  link > uri
  flag bit
  packet datagram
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
  lowercase uppercase capital capitalization > case
  sensitive insensitive
  hex hexadecimal
  integer number numeric
  float fraction fractional decimal
  timestamp date time
  timezone time-zone offset
  acknowledge ack acknowledgment acknowledgement
  timer timeout time-out
  expire expiration lifetime
  expired stale
  ttl time-to-live
  configure configurable configuration config
  disable turn-off
  enable turn-on
  error fail
  display show
  encode serialize
  escape encode
  complete finish
  certificate cert
  password credential secret
  auth login > authentication authorization
  lookup look-up query
  idle inactivity inactive
  order sort reorder
  zero 0
  one 1 single
  two 2
  three 3
  four 4
  browser user-agent ua
  app application
  library parser > implementation
  backend upstream > origin-server inbound
  proxy intermediary gateway
  cdn > shared-cache
  load-balancer > gateway intermediary
  verb > method
  call > request
  email e-mail mail
  hostname host-name domain-name
  nameserver name-server
  mime-type content-type media-type
  redirect redirection 3xx
  compress gzip > compress coding
  mandatory required
  default absent omitted
`;

/** By the stems of a word or phrase, with spaces between: the words of each synonym. */
const SYNONYMS = new Map<string, string[][]>();
for (const group of GROUPS.trim().split('\n')) {
  const [sources = [], targets = sources] = group.split('>').map((side) =>
    side
      .trim()
      .split(' ')
      .map((phrase) => wordsIn(phrase)),
  );
  for (const source of sources) {
    const key = source.map(stem).join(' ');
    SYNONYMS.set(key, [...(SYNONYMS.get(key) ?? []), ...targets.filter((other) => other !== source)]);
  }
}

const STEMMED = new Map(
  [...SYNONYMS].map(([key, synonyms]) => [key, synonyms.map((words) => words.map(stem))]),
);

/** From the stems of a word or a phrase to those of each synonym. */
export function synonymsOf(stems: string[]): string[][] {
  return STEMMED.get(stems.join(' ')) ?? [];
}

/** As words, for an index that stems them itself. */
export function synonymsOfWord(word: string): string[][] {
  return SYNONYMS.get(stem(word)) ?? [];
}
