/** The few things that a party can do with a message or a field, and the verbs for each. */
import { stem } from '../../../language/terms';

const VERBS = {
  send: `send emit generate transmit include add put insert attach append prepend write set carry contain issue
    advertise announce offer propose provide appear occur list specify indicate encode originate produce submit have
    has had present place hold`,
  respond: 'respond reply answer return acknowledge echo',
  forward: 'forward relay pass propagate deliver',
  accept: `accept allow tolerate permit let process handle support implement understand parse recognize honor
    serve continue proceed take trust follow obey heed act know speak`,
  check: 'check verify validate inspect authenticate confirm compare',
  keep: 'keep retain preserve stay remain store cache remember maintain buffer save persist leave',
  change:
    'change sort modify alter rewrite reorder reset replace update touch convert overwrite restart switch reduce increase decrease increment decrement',
  use: `use reuse apply choose pick select start begin open initiate create treat interpret consider assume wait
    enable encrypt sign mark retry retransmit resend repeat make split go come run`,
  omit: 'omit lack miss bypass disable avoid suppress withhold stop cease refrain prevent',
  remove:
    'remove strip delete evict erase wipe purge forget exclude invalidate withdraw revoke clear destroy flush',
  ignore: 'ignore skip disregard',
  discard: 'discard drop',
  reject: 'reject refuse deny decline abort close terminate fail disconnect kill block abandon',
};
export type Act = keyof typeof VERBS;

const ACT_OF = new Map(
  Object.entries(VERBS).flatMap(([act, verbs]) => verbs.split(/\s+/).map((verb) => [stem(verb), act as Act])),
);

export function actOf(word: string): Act | undefined {
  return ACT_OF.get(stem(word));
}

/** Whether the act is a way of not doing something: "strip the header" is near to "do not send the header". */
export function withholds(act: Act | undefined): boolean {
  return act === 'omit' || act === 'remove' || act === 'ignore' || act === 'discard' || act === 'reject';
}
