/** Words that protocol writers and implementers use for one another. A word may stand in several groups. */
import { stem } from '../../../language/terms';

const GROUPS = `
  send emit transmit generate issue write produce originate
  send return respond reply answer
  response reply answer respond
  include contain carry add put insert attach append prepend present appear list send
  advertise announce offer propose indicate signal send
  tell inform notify indicate report
  receive arrive get incoming inbound
  outgoing outbound send
  forward relay pass propagate redistribute
  ignore skip disregard discard drop
  reject refuse deny decline fail
  close terminate abort disconnect kill end drop
  remove strip delete drop evict erase purge discard wipe forget exclude omit
  accept allow permit tolerate let take
  support implement understand handle recognize parse process accept
  check verify validate inspect confirm ensure authenticate
  keep retain preserve maintain remember store stay remain
  store cache save persist
  change modify alter rewrite touch update replace convert
  update refresh
  reset restart
  retry retransmit resend repeat
  reuse repeat same duplicate
  choose pick select
  start begin initiate open
  create generate make establish
  stop cease
  wait delay defer
  treat interpret consider regard assume conclude
  increase raise grow increment
  decrease reduce lower shrink decrement
  split fragment divide
  combine coalesce merge pack bundle concatenate
  echo copy match same
  match equal identical same correspond
  differ different mismatch
  unknown unrecognized unsupported undefined unexpected
  invalid malformed bad incorrect wrong illegal corrupt
  valid correct
  missing absent lack omit
  new fresh
  old previous earlier prior
  subsequent following later further additional next
  last final end
  first initial beginning start
  empty null blank
  random unpredictable randomize shuffle
  unique distinct duplicate
  encrypt protect
  unencrypted unprotected plaintext cleartext
  length size long large big
  maximum max limit
  minimum min
  byte octet
  body content payload
  header field
  parameter argument param
  identifier id
  uri url
  flag bit
  packet datagram
  whitespace space
  acknowledge ack acknowledgment acknowledgement
  peer neighbor
  timer timeout
  lifetime expire age ttl
  configure configurable setting
  disable off
  error fail
  display show
  encode format serialize
  complete finish done
  certificate cert
  password credential secret
  quote dquote
  query request lookup
  bare lone raw
  idle inactivity inactive
  fire expire
  twice once duplicate multiple several
  require depend rely need
  later after greater
  earlier before less
  order reorder sort
  exist find
  zero 0
  one 1 single
  multiple several many
`;

const SYNONYMS = new Map<string, string[]>();
for (const line of GROUPS.trim().split('\n')) {
  const group = line.trim().split(' ').map(stem);
  for (const term of group) {
    const others = group.filter((other) => other !== term);
    SYNONYMS.set(term, [...new Set([...(SYNONYMS.get(term) ?? []), ...others])]);
  }
}

export function synonymsOf(term: string): string[] {
  return SYNONYMS.get(term) ?? [];
}
